//! From plain data to Lua's values.

use super::plain::{COLOR, Format, Plain, VEC2};
use crate::script::bind::*;
use crate::{Color, Vec2};
use mlua::Value;

pub(super) fn write(plain: &Plain, vm: &Vm, format: Format) -> Fallible<Value> {
    Ok(match plain {
        Plain::Unit if format == Format::Save => return Err("it holds a Rust enum, whose name is lost to Lua".into()),
        Plain::Nil | Plain::Unit => Value::Nil,
        Plain::Bool(truth) => Value::Boolean(*truth),
        Plain::Integer(number) => Value::Integer(*number),
        Plain::Float(number) => Value::Number(*number),
        Plain::Text(text) => Value::String(vm.lua.create_string(text)?),
        Plain::Bytes(bytes) => Value::String(vm.lua.create_string(bytes)?),
        Plain::List(items) => {
            let list = vm.lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                list.raw_set(index + 1, write(item, vm, format)?)?;
            }
            Value::Table(list)
        }
        Plain::Map(pairs) => match &pairs[..] {
            [(Plain::Text(tag), numbers)] if format == Format::Save && (tag == VEC2 || tag == COLOR) => {
                object(tag, numbers, vm)?
            }
            _ => map(pairs, vm, format)?,
        },
    })
}

fn map(pairs: &[(Plain, Plain)], vm: &Vm, format: Format) -> Fallible<Value> {
    let table = vm.lua.create_table_with_capacity(0, pairs.len())?;
    for (key, value) in pairs {
        let key = match key {
            Plain::Text(name) if format == Format::Save && name.starts_with("$$") => name[1..].into_script(vm)?,
            Plain::Bool(_) | Plain::Integer(_) | Plain::Text(_) | Plain::Bytes(_) => write(key, vm, format)?,
            Plain::Float(number) if !number.is_nan() => Value::Number(*number),
            _ => return Err("it has a key that is no string, number or boolean".into()),
        };
        table.raw_set(key, write(value, vm, format)?)?;
    }
    Ok(Value::Table(table))
}

fn object(tag: &str, numbers: &Plain, vm: &Vm) -> Fallible<Value> {
    let number = |item: &Plain| match *item {
        Plain::Integer(number) => Some(number as f32),
        Plain::Float(number) => Some(number as f32),
        _ => None,
    };
    let numbers: Option<Vec<f32>> =
        if let Plain::List(items) = numbers { items.iter().map(number).collect() } else { None };
    match (tag, numbers.as_deref()) {
        (VEC2, Some(&[x, y])) => Vec2::new(x, y).into_script(vm),
        (COLOR, Some(&[r, g, b, a])) => Color { r, g, b, a }.into_script(vm),
        _ => Err(format!("it has a {tag:?} without the numbers for one").into()),
    }
}
