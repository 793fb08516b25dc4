//! Running a script again when its file changes.

mod editions;
mod marks;

pub(super) use editions::Editions;

use super::faults::to_error;
use super::modules::{compile, module_name, run};
use super::vm::{NOTICE, Vm};
use crate::base::Result;
use crate::director::{Director, TokenKind};
use editions::RETURNED;
use mlua::{Function, Table, Value};
use std::collections::BTreeMap;

impl Vm {
    /// Runs a script that may be run again, and gives it the state of its last run.
    pub(super) fn run_noted(&self, path: &str, source: &str) -> mlua::Result<Value> {
        // The mark may have landed where it cannot stand, and an error must speak of the file as it was written.
        let chunk = compile(self, path, &marks::marked(source)).or_else(|_| compile(self, path, source))?;
        let merge: Function = self.helper("merge")?.call((path, self.modules.values()))?;
        let told = self.lua.create_table()?;
        let returned: Value = chunk.call((module_name(path), &told))?;

        let mut named = BTreeMap::from([(RETURNED.to_owned(), returned.clone())]);
        for at in (1..told.raw_len()).step_by(2) {
            named.insert(told.raw_get(at)?, told.raw_get::<Function>(at + 1)?.call(())?);
        }
        let renewals = self.editions.add(&self.lua, path, named)?;
        let kept = merge.call((told, returned))?;
        self.editions.renew_classes(renewals)?;
        Ok(kept)
    }

    /// Runs a file again, if it has run.
    fn renew(&self, path: &str) -> mlua::Result<()> {
        if self.modules.value(path).is_none() {
            return Ok(());
        }
        self.modules.replace(path, run(self, path)?);
        let mut tables: Vec<Table> = self.helper("classes")?.call(())?;
        tables.extend(self.states.borrow().values().cloned());
        self.editions.renew_copies(tables)
    }

    /// Takes in a changed file. A game that was halted by an error carries on.
    pub(super) fn reload(&self, d: &mut Director, path: &str) -> Result<()> {
        if let Err(error) = self.enter(d, || self.renew(path)) {
            let fault = to_error(error).to_string();
            log::warn!("{fault}");
            d.set_notice(path, Some(&fault));
            return Ok(());
        }
        if self.halted.take() == Some(false) {
            d.resume();
        }
        #[cfg(travel)]
        d.set_waiting_for_fix(false);
        d.set_notice(NOTICE, None);
        for (id, path, argument) in self.unbuilt.take() {
            d.remove_children(id);
            for kind in TokenKind::OWNED {
                d.cancel_all(id, kind);
            }
            self.construct(d, id, &path, argument)?;
        }
        Ok(())
    }
}
