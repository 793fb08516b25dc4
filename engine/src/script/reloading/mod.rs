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
    /// Runs a script that may be run again, and notes its classes and functions.
    pub(super) fn run_noted(&self, path: &str, source: &str) -> mlua::Result<Value> {
        let told = self.lua.create_table()?;
        let list = told.clone();
        let tell = self.lua.create_function(move |_, (name, read): (String, Function)| {
            list.raw_push(name)?;
            list.raw_push(read)
        })?;
        // A mark may have split a statement, and an error must speak of the file as it was written.
        let chunk = compile(self, path, &marks::marked(source)).or_else(|_| compile(self, path, source))?;
        let returned: Value = chunk.call((module_name(path), tell))?;

        let mut named = BTreeMap::from([(RETURNED.to_owned(), returned.clone())]);
        for at in (1..told.raw_len()).step_by(2) {
            let value: Value = told.raw_get::<Function>(at + 1)?.call(()).unwrap_or_default();
            // A name that has stood for several values is left alone.
            let known = named.entry(told.raw_get(at)?).or_insert_with(|| value.clone());
            if *known != value {
                *known = Value::Nil;
            }
        }
        self.editions.add(&self.lua, path, named)?;
        Ok(returned)
    }

    /// Runs a file again, if it has run. A table that the game already holds stays the one that it is given.
    fn renew(&self, path: &str) -> mlua::Result<()> {
        let Some(old) = self.modules.value(path) else { return Ok(()) };
        let new = run(self, path)?;
        if !(old.is_table() && new.is_table()) {
            self.modules.replace(path, new);
        }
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
