//! Custom properties as plain tables.

use crate::Color;
use crate::script::bind::*;
use crate::tiled::{Properties, Property};
use mlua::{Table, Value};

/// How deeply a script can nest the tables of a property.
const MAX_DEPTH: u32 = 16;
/// What the engine is taken to need for a property.
const BYTES: usize = 128;

impl Typed for Properties {
    const KIND: Kind = Kind::Named("table<string, any>");
}

impl IntoScript for Properties {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        table_of(&self, vm, false)
    }
}

/// With `nulls`, a class with no members is LDtk's null, and so nil.
pub(super) fn table_of(properties: &Properties, vm: &Vm, nulls: bool) -> Fallible<Value> {
    let table = vm.lua.create_table()?;
    for (name, property) in properties.iter() {
        table.raw_set(name, value_of(property, vm, nulls)?)?;
    }
    Ok(Value::Table(table))
}

fn value_of(property: &Property, vm: &Vm, nulls: bool) -> Fallible<Value> {
    match property {
        Property::Text(text) | Property::File(text) => text.as_str().into_script(vm),
        // A whole number must print, and index a table, as one.
        &Property::Number(number) if number as i64 as f64 == number => (number as i64).into_script(vm),
        Property::Number(number) => number.into_script(vm),
        Property::Bool(flag) => flag.into_script(vm),
        Property::Color(color) => color.into_script(vm),
        &Property::Object(id) => Some(id).filter(|&id| id != 0).into_script(vm),
        Property::Class(members) if nulls && members.iter().next().is_none() => Ok(Value::Nil),
        Property::Class(members) => table_of(members, vm, nulls),
        Property::List(items) => {
            // A nil would end the list.
            let filled = |value: Value| if value.is_nil() { Value::Boolean(false) } else { value };
            let items = items.iter().map(|item| value_of(item, vm, nulls).map(filled));
            items.collect::<Fallible<Vec<_>>>()?.into_script(vm)
        }
    }
}

impl FromScript for Properties {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        members(value.as_table().ok_or_else(|| expected("a table of properties", value))?, cx, 0)
    }
}

fn members(table: &Table, cx: Cx, depth: u32) -> Fallible<Properties> {
    let mut named = Vec::new();
    for pair in table.pairs::<Value, Value>() {
        let (key, value) = pair?;
        if !key.is_string() {
            return Err("the name of a property is a string".into());
        }
        named.push((String::from_script(&key, cx)?, value));
    }
    named.sort_by(|a, b| a.0.cmp(&b.0));
    let read = |(name, value): (String, Value)| match property(&value, cx, depth) {
        Ok(property) => Ok((name, property)),
        Err(fault) => Err(format!("`{name:.40}`: {fault}").into()),
    };
    named.into_iter().map(read).collect()
}

fn property(value: &Value, cx: Cx, depth: u32) -> Fallible<Property> {
    cx.vm.limits.weigh(BYTES)?;
    Ok(match value {
        &Value::Boolean(flag) => flag.into(),
        Value::Integer(_) | Value::Number(_) => f64::from_script(value, cx)?.into(),
        Value::String(_) => String::from_script(value, cx)?.into(),
        Value::Table(_) if depth == MAX_DEPTH => {
            return Err(format!("tables are nested past the limit of {MAX_DEPTH}, or one holds itself").into());
        }
        Value::Table(list) if list.raw_len() > 0 => {
            let items = list.sequence_values().map(|item| property(&item?, cx, depth + 1));
            Property::List(items.collect::<Fallible<_>>()?)
        }
        Value::Table(table) => Property::Class(members(table, cx, depth + 1)?),
        _ => match Color::from_script(value, cx) {
            Ok(color) => color.into(),
            Err(_) => return Err(expected("a string, a number, a boolean, a Color or a table", value)),
        },
    })
}
