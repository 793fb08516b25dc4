//! Running a script again when its file changes.

use super::faults::to_error;
use super::modules::{Modules, run};
use super::vm::{NOTICE, Vm};
use crate::base::Result;
use crate::director::{Director, TokenKind};
use mlua::Value;

impl Modules {
    /// Runs a file again, and copies what it returns into the table that the game already holds.
    fn renew(&self, vm: &Vm, path: &str) -> mlua::Result<()> {
        let Some(Some(old)) = self.loaded.borrow().get(path).cloned() else { return Ok(()) };
        match (old, run(vm, path)?) {
            (Value::Table(old), Value::Table(new)) => new.for_each(|key: Value, value: Value| {
                if let (Value::Function(was), Value::Function(now)) = (old.raw_get(&key)?, &value)
                    && self.newest(&was)? != self.newest(now)?
                {
                    self.successors.raw_set(&*self.newest(&was)?, now)?;
                    self.reloaded.set(true);
                }
                old.raw_set(key, value)
            }),
            (_, new) => {
                self.loaded.borrow_mut().insert(path.into(), Some(new));
                Ok(())
            }
        }
    }
}

impl Vm {
    /// Takes in a changed file. A game that was halted by an error carries on.
    pub(super) fn reload(&self, d: &mut Director, path: &str) -> Result<()> {
        if let Err(error) = self.enter(d, || self.modules.renew(self, path)) {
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
