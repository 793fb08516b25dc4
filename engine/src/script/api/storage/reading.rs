//! From Lua's values to plain data. An error names the place, such as `value.party[2].sprite`.

use super::plain::{COLOR, Format, MAX_DEPTH, Plain, VALUE_BYTES, VEC2};
use super::writing::write;
use crate::script::bind::*;
use crate::{Color, Vec2};
use mlua::{Table, Value};
use std::cmp::Ordering;

pub(super) fn read(value: &Value, vm: &Vm, format: Format) -> Fallible<Plain> {
    let mut reader = Reader { vm, format, place: "value".into(), around: Vec::new() };
    reader.value(value).map_err(|fault| format!("`{}`: {fault}", reader.place).into())
}

struct Reader<'a> {
    vm: &'a Vm,
    format: Format,
    /// The way to the value that is being read. After an error it stays at that value.
    place: String,
    /// The tables on that way, each with the length of its own `place`.
    around: Vec<(Table, usize)>,
}

impl Reader<'_> {
    fn value(&mut self, value: &Value) -> Fallible<Plain> {
        // A table can hold another twice, and so stand for far more values than it takes memory.
        self.vm.limits.weigh(VALUE_BYTES)?;
        let is_json = self.format == Format::Json;
        Ok(match value {
            Value::Nil => Plain::Nil,
            Value::Boolean(truth) => Plain::Bool(*truth),
            Value::Integer(number) => Plain::Integer(*number),
            Value::Number(number) if is_json && !number.is_finite() => return Err(expected("a finite number", value)),
            Value::Number(number) => Plain::Float(*number),
            Value::String(text) => {
                self.vm.limits.weigh(text.as_bytes().len())?;
                match String::from_utf8(text.as_bytes().to_vec()) {
                    Ok(text) => Plain::Text(text),
                    Err(_) if is_json => return Err("the string is not UTF-8".into()),
                    Err(other) => Plain::Bytes(other.into_bytes()),
                }
            }
            Value::Table(table) => self.table(table)?,
            _ => self.object(value)?,
        })
    }

    fn object(&mut self, value: &Value) -> Fallible<Plain> {
        let data = value.as_userdata();
        let vector = data.and_then(|data| data.borrow::<Vec2>().ok()).map(|vector| (VEC2, vector.to_array().to_vec()));
        let color = || {
            let Color { r, g, b, a } = *data?.borrow::<Object>().ok()?.value.downcast_ref()?;
            Some((COLOR, vec![r, g, b, a]))
        };
        let (tag, numbers) = vector.or_else(color).ok_or_else(|| expected("plain data, a vec2 or a colour", value))?;
        let numbers = numbers.into_iter().map(|number| self.value(&Value::Number(number.into())));
        let numbers = Plain::List(numbers.collect::<Fallible<_>>()?);
        Ok(if self.format == Format::Json { numbers } else { Plain::Map(vec![(Plain::Text(tag.into()), numbers)]) })
    }

    fn table(&mut self, table: &Table) -> Fallible<Plain> {
        if let Some(&(_, length)) = self.around.iter().find(|(outer, _)| outer.to_pointer() == table.to_pointer()) {
            return Err(format!("it is `{}` again, and a table cannot hold itself", &self.place[..length]).into());
        } else if self.around.len() == MAX_DEPTH {
            return Err(format!("tables are nested past the limit of {MAX_DEPTH}").into());
        }
        self.vm.limits.check_time()?;
        let keys = self.keys(table)?;
        let is_list = keys.iter().zip(1..).all(|(key, place)| matches!(*key, Plain::Integer(key) if key == place));
        if self.format == Format::Json && !is_list && !keys.iter().all(|key| matches!(key, Plain::Text(_))) {
            return Err("a table must be a list with no gaps, or have only strings for keys".into());
        }
        let length = self.place.len();
        self.around.push((table.clone(), length));
        let mut values = Vec::with_capacity(keys.len());
        for key in &keys {
            self.place += &step(key);
            values.push(self.value(&table.raw_get(write(key, self.vm, Format::Json)?)?)?);
            self.place.truncate(length);
        }
        self.around.pop();
        let keys = keys.into_iter().map(|key| self.escaped(key));
        Ok(if is_list { Plain::List(values) } else { Plain::Map(keys.zip(values).collect()) })
    }

    /// A table's keys, in order.
    fn keys(&mut self, table: &Table) -> Fallible<Vec<Plain>> {
        let mut keys = Vec::new();
        for pair in table.pairs::<Value, Value>() {
            keys.push(match pair?.0 {
                Value::Integer(number) => Plain::Integer(number),
                key @ (Value::Boolean(_) | Value::Number(_) | Value::String(_)) => self.value(&key)?,
                _ => return Err("it has a key that is no string, number or boolean".into()),
            });
        }
        keys.sort_by(order);
        Ok(keys)
    }

    fn escaped(&self, key: Plain) -> Plain {
        match key {
            Plain::Text(name) if self.format == Format::Save && name.starts_with('$') => {
                Plain::Text(format!("${name}"))
            }
            key => key,
        }
    }
}

fn order(a: &Plain, b: &Plain) -> Ordering {
    fn rank(key: &Plain) -> (u8, f64, i64, &[u8]) {
        match key {
            Plain::Bool(truth) => (0, 0.0, i64::from(*truth), &[]),
            Plain::Integer(number) => (1, *number as f64, *number, &[]),
            Plain::Float(number) => (1, *number, i64::MAX, &[0]),
            Plain::Text(text) => (2, 0.0, 0, text.as_bytes()),
            Plain::Bytes(bytes) => (2, 0.0, 0, bytes),
            _ => (3, 0.0, 0, &[]),
        }
    }
    // No key is NaN.
    rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal)
}

/// Whether it is spelt as a name in Lua is.
pub(in crate::script) fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// How a script writes the step to a key's value.
fn step(key: &Plain) -> String {
    match key {
        Plain::Text(name) if name.len() <= 40 && is_name(name) => format!(".{name}"),
        Plain::Text(text) => format!("[{:?}]", text.chars().take(40).collect::<String>()),
        Plain::Bool(truth) => format!("[{truth}]"),
        Plain::Integer(number) => format!("[{number}]"),
        Plain::Float(number) => format!("[{number:?}]"),
        _ => "[...]".into(),
    }
}
