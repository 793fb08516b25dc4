//! Lua's `math`, with the engine's functions in place of those that call the C library, whose results differ between
//! platforms. The operator `^` is part of the interpreter, and cannot be replaced.

use super::faults::Fault;
use crate::math;
use mlua::{Lua, Table, Value};

pub(super) fn install(lua: &Lua) -> mlua::Result<()> {
    let library = Library { lua, table: lua.globals().raw_get("math")? };
    library.of_one("sin", math::sin)?;
    library.of_one("cos", math::cos)?;
    library.of_one("tan", math::tan)?;
    library.of_one("asin", math::asin)?;
    library.of_one("acos", math::acos)?;
    library.of_one("sinh", math::sinh)?;
    library.of_one("cosh", math::cosh)?;
    library.of_one("tanh", math::tanh)?;
    library.of_one("exp", math::exp)?;
    library.of_one("log10", math::log10)?;
    library.of_one_or_two("log", logarithm)?;
    for name in ["atan", "atan2"] {
        library.of_one_or_two(name, |y, x| math::atan2(y, x.unwrap_or(1.0)))?;
    }
    library.of_two("pow", math::powf)
}

/// As in Lua, bases 2 and 10 have functions of their own, which are exact for their powers.
fn logarithm(x: f64, base: Option<f64>) -> f64 {
    match base {
        None => math::ln(x),
        Some(2.0) => math::log2(x),
        Some(10.0) => math::log10(x),
        Some(base) => math::ln(x) / math::ln(base),
    }
}

struct Library<'a> {
    lua: &'a Lua,
    table: Table,
}

impl Library<'_> {
    fn of_one(&self, name: &'static str, work: fn(f64) -> f64) -> mlua::Result<()> {
        let function = move |lua: &Lua, x: Value| Ok(work(number(lua, name, 1, x)?));
        self.table.raw_set(name, self.lua.create_function(function)?)
    }

    fn of_two(&self, name: &'static str, work: fn(f64, f64) -> f64) -> mlua::Result<()> {
        let function =
            move |lua: &Lua, (x, y): (Value, Value)| Ok(work(number(lua, name, 1, x)?, number(lua, name, 2, y)?));
        self.table.raw_set(name, self.lua.create_function(function)?)
    }

    fn of_one_or_two(&self, name: &'static str, work: fn(f64, Option<f64>) -> f64) -> mlua::Result<()> {
        let function = move |lua: &Lua, (x, y): (Value, Value)| {
            let x = number(lua, name, 1, x)?;
            let y = if y.is_nil() { None } else { Some(number(lua, name, 2, y)?) };
            Ok(work(x, y))
        };
        self.table.raw_set(name, self.lua.create_function(function)?)
    }
}

/// The argument at `position` of the function `name`.
#[inline]
fn number(lua: &Lua, name: &str, position: u8, value: Value) -> mlua::Result<f64> {
    match value {
        Value::Number(number) => Ok(number),
        Value::Integer(whole) => Ok(whole as f64),
        other => converted(lua, name, position, other),
    }
}

/// A string of digits counts as a number. Anything else gets Lua's own message.
#[cold]
fn converted(lua: &Lua, name: &str, position: u8, value: Value) -> mlua::Result<f64> {
    if let Some(number) = lua.coerce_number(value.clone())? {
        return Ok(number);
    }
    let given_name = match &value {
        Value::Table(table) => table.metatable().and_then(|meta| meta.raw_get::<String>("__name").ok()),
        Value::UserData(data) => data.metatable().and_then(|meta| meta.get::<String>("__name")).ok(),
        Value::LightUserData(_) => Some("light userdata".into()),
        _ => None,
    };
    let kind = given_name.as_deref().unwrap_or(value.type_name());
    Err(Fault::from(format!("bad argument #{position} to '{name}' (number expected, got {kind})")).raise(lua))
}
