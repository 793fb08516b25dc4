//! Keeping the tables that scripts have loaded in step with their files.

use super::files::DataFile;
use super::plain::Format;
use super::writing::write;
use crate::script::bind::*;
use crate::{Director, Reloaded};
use mlua::{Table, Value};

/// The name, in Lua's registry, of a table with the path of each table that has been loaded. Its keys are weak.
const PATHS: &str = "paths of data";

pub(super) fn follow(d: &Director, vm: &Vm, table: &Table, path: &str) -> Fallible<()> {
    if vm.lua.named_registry_value::<Option<Table>>(PATHS)?.is_none() {
        let paths = vm.lua.create_table()?;
        paths.set_metatable(Some(vm.lua.create_table_from([("__mode", "k")])?))?;
        vm.lua.set_named_registry_value(PATHS, paths)?;
        // A load cannot change the Director.
        d.poster().post(|d| {
            let listener = d.listen(d.notification_node(), |_, d, file: &Reloaded| Ok(renew(d, &file.path)?));
            d.set_priority(listener, i32::MIN);
        });
    }
    Ok(vm.lua.named_registry_value::<Table>(PATHS)?.raw_set(table, path)?)
}

fn renew(d: &Director, path: &str) -> Fallible<()> {
    let vm = Vm::running(d)?;
    for pair in vm.lua.named_registry_value::<Table>(PATHS)?.pairs::<Table, String>() {
        let (old, source) = pair?;
        if source == path
            && let Ok(DataFile(data)) = d.load(path)
            && let Value::Table(new) = write(&data, &vm, Format::Json)?
        {
            copy(&new, &old)?;
        }
    }
    Ok(())
}

/// Makes `old` say what `new` does. Its inner tables stay the same ones, since scripts may hold those too.
fn copy(new: &Table, old: &Table) -> mlua::Result<()> {
    old.for_each(|key: Value, _: Value| match new.raw_get(&key)? {
        Value::Nil => old.raw_set(key, Value::Nil),
        _ => Ok(()),
    })?;
    new.for_each(|key: Value, value: Value| match (&value, old.raw_get(&key)?) {
        (Value::Table(new), Value::Table(old)) => copy(new, &old),
        _ => old.raw_set(key, value),
    })
}
