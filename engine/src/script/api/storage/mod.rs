//! Data that outlasts a game or comes with it: saves, JSON and text files.

mod files;
mod plain;
mod reading;
#[cfg(hot_reload)]
mod renewing;
mod writing;

use crate::script::bind::*;
use mlua::Value;
use plain::{Format, Plain};
pub(in crate::script) use reading::is_name;

/// The owner of the functions for JSON.
enum Json {}

pub(super) fn declare(api: &mut Api) {
    files::declare(api);
    bind!(api, Json with d {
        /// A value as JSON, with its keys in order, and on many lines if `pretty`. A table is a list or has only strings
        /// for keys. An empty one, a vec2 and a colour become lists.
        fn encode(value: Value, pretty: Option<bool>) -> String = encode(&*Vm::running(d)?, &value, pretty == Some(true))?;
        /// The value that a string of JSON holds. `null` is nil.
        fn decode(text: &str) -> Value = decode(&*Vm::running(d)?, text)?;
    });
    #[cfg(feature = "saves")]
    saves::declare(api);
}

/// Adds all that a table of plain data holds to what the running binding has been given.
pub(super) fn weigh_data(value: &Value, vm: &Vm) -> Fallible<()> {
    reading::read(value, vm, Format::Save).map(drop)
}

fn encode(vm: &Vm, value: &Value, pretty: bool) -> Fallible<String> {
    let plain = reading::read(value, vm, Format::Json).map_err(|fault| format!("it cannot be made JSON: {fault}"))?;
    let text = if pretty { serde_json::to_string_pretty(&plain) } else { serde_json::to_string(&plain) };
    Ok(text.map_err(|cause| cause.to_string())?)
}

fn decode(vm: &Vm, text: &str) -> Fallible<Value> {
    let plain = Plain::from_json(text.strip_prefix('\u{feff}').unwrap_or(text))?;
    writing::write(&plain, vm, Format::Json)
}

#[cfg(feature = "saves")]
mod saves {
    use super::*;
    use crate::{Director, SaveInfo};

    record!(SaveInfo as save { name: String, modified: f64 = save.modified.as_secs_f64() });

    pub(super) fn declare(api: &mut Api) {
        bind!(api, Director as d {
            /// Saves `value` under `name`, which may have letters, digits, spaces, `-` and `_`. It is a boolean, a number,
            /// a string, a vec2, a colour or a table of those. Metatables are not saved.
            fn save(name: &str, value: Value) = save(d, name, &value)?;
            fn saved(name: &str) -> Value = saved(d, name)?;
            /// All the saves, in the order of their names. `modified` is in seconds since 1970, or 0 if it is not known.
            fn list_saves() -> Vec<SaveInfo> = Vm::running(d)?.limits.untimed(|| d.list_saves())?;
            fn delete_save(name: &str) = Vm::running(d)?.limits.untimed(|| d.delete_save(name))?;
        });
    }

    fn save(d: &Director, name: &str, value: &Value) -> Fallible<()> {
        if value.is_nil() {
            return Err("`d:save(name, value)` has nothing to save; `d:delete_save(name)` removes a save".into());
        }
        let vm = Vm::running(d)?;
        let plain =
            reading::read(value, &vm, Format::Save).map_err(|fault| format!("{name:?} cannot be saved: {fault}"))?;
        Ok(vm.limits.untimed(|| d.save(name, &plain))?)
    }

    fn saved(d: &Director, name: &str) -> Fallible<Value> {
        let vm = Vm::running(d)?;
        let plain: Option<Plain> = vm.limits.untimed(|| d.saved(name))?;
        let value = writing::write(&plain.unwrap_or(Plain::Nil), &vm, Format::Save);
        Ok(value.map_err(|fault| format!("the save {name:?} cannot be read: {fault}"))?)
    }
}
