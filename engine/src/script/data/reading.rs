//! From Lua's values to serde's.

use crate::director::Director;
use crate::script::bind::{Fallible, Fault, expected, id_in};
use crate::tree::NODE_KEY;
use glam::Vec2;
use mlua::{Table, Value};
use serde::Deserializer;
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use std::cell::Cell;

const MAX_DEPTH: u32 = 100;
/// A table can hold another twice, and so stand for far more values than it takes memory.
const MAX_VALUES: u32 = 10_000_000;

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        message.to_string().into()
    }
}

pub(in crate::script) fn read<T: DeserializeOwned>(value: &Value) -> Fallible<T> {
    T::deserialize(Reader { value: value.clone(), depth: 0, whole: &Whole::new(None) })
}

/// As [`read`], and a node that has been freed is an error, so that the game can index with it.
pub(in crate::script) fn read_checked<T: DeserializeOwned>(value: &Value, d: &Director) -> Fallible<T> {
    T::deserialize(Reader { value: value.clone(), depth: 0, whole: &Whole::new(Some(d)) })
}

/// Reads a tuple from all of `values`, and any other type from the first.
pub(in crate::script) fn read_arguments<T: DeserializeOwned>(values: &[Value], d: &Director) -> Fallible<T> {
    let whole = Whole { arguments: Some(values), ..Whole::new(Some(d)) };
    let arguments =
        T::deserialize(Reader { value: values.first().cloned().unwrap_or_default(), depth: 0, whole: &whole })
            .map_err(|fault| format!("bad argument {}: {fault}", whole.argument.get()))?;
    let (given, taken) =
        (values.iter().rposition(|value| !value.is_nil()).map_or(0, |last| last + 1), whole.arity.get());
    if given > taken { Err(format!("it was given {given} arguments, and takes {taken}").into()) } else { Ok(arguments) }
}

/// What all parts of one reading share.
struct Whole<'a> {
    d: Option<&'a Director>,
    arguments: Option<&'a [Value]>,
    /// How many of those the type takes.
    arity: Cell<usize>,
    /// Which of them is being read, from 1.
    argument: Cell<usize>,
    values: Cell<u32>,
}

impl<'a> Whole<'a> {
    fn new(d: Option<&'a Director>) -> Self {
        Self { d, arguments: None, arity: Cell::new(1), argument: Cell::new(1), values: Cell::new(0) }
    }
}

/// Only what a type asks for is read, so a table may also hold functions, or itself.
struct Reader<'a> {
    value: Value,
    depth: u32,
    whole: &'a Whole<'a>,
}

impl<'a> Reader<'a> {
    fn inner(&self, values: impl Iterator<Item = mlua::Result<Value>>) -> Fallible<Vec<Self>> {
        if self.depth == MAX_DEPTH {
            return Err(format!("tables are nested past the limit of {MAX_DEPTH}, or one holds itself").into());
        }
        let read = |value: mlua::Result<Value>| {
            self.whole.values.set(self.whole.values.get() + 1);
            if self.whole.values.get() > MAX_VALUES {
                return Err(format!("there are more values than the limit of {MAX_VALUES}").into());
            }
            Ok(Self { value: value?, depth: self.depth + 1, whole: self.whole })
        };
        values.map(read).collect()
    }

    fn list<'de, V: Visitor<'de>>(
        &self,
        items: impl Iterator<Item = mlua::Result<Value>>,
        visitor: V,
    ) -> Fallible<V::Value> {
        SeqDeserializer::new(self.inner(items)?.into_iter()).deserialize_any(visitor)
    }

    /// A table's keys and values, in an order that is the same in every run.
    fn map<'de>(&self, table: &Table) -> Fallible<MapDeserializer<'de, std::vec::IntoIter<(Self, Self)>, Fault>> {
        let mut pairs = table.pairs::<Value, Value>().collect::<mlua::Result<Vec<_>>>()?;
        pairs.sort_by_cached_key(|(key, _)| {
            (
                key.as_integer(),
                key.as_string().map(|text| text.as_bytes().to_vec()),
                key.as_light_userdata().map(|node| node.0),
            )
        });
        let (keys, items): (Vec<Value>, Vec<Value>) = pairs.into_iter().unzip();
        let pairs = self.inner(keys.into_iter().map(Ok))?.into_iter().zip(self.inner(items.into_iter().map(Ok))?);
        Ok(MapDeserializer::new(pairs.collect::<Vec<_>>().into_iter()))
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// `10 / 2` is a float in Lua, and is still a whole number.
macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
            match self.value {
                Value::Number(number) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        match &self.value {
            Value::Nil => visitor.visit_unit(),
            Value::Boolean(truth) => visitor.visit_bool(*truth),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Number(number) => visitor.visit_f64(*number),
            Value::String(text) => match text.to_str() {
                Ok(text) => visitor.visit_str(&text),
                Err(_) => visitor.visit_bytes(&text.as_bytes()),
            },
            Value::Table(list) if list.raw_len() > 0 => self.list(list.sequence_values(), visitor),
            Value::Table(table) => self.map(table)?.deserialize_any(visitor),
            Value::LightUserData(_) => {
                let id = id_in(&self.value, self.whole.d)?;
                MapDeserializer::new([(NODE_KEY, vec![id.index(), id.generation().get()])].into_iter())
                    .deserialize_any(visitor)
            }
            Value::UserData(data) if data.is::<Vec2>() => {
                SeqDeserializer::new(data.borrow::<Vec2>()?.to_array().into_iter()).deserialize_any(visitor)
            }
            other => Err(expected("plain data, a vec2 or a node", other)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        if self.value.is_nil() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        if self.depth == 0 {
            self.whole.arity.set(0);
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Fallible<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        match &self.value {
            Value::Table(list) => self.list(list.sequence_values(), visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Fallible<V::Value> {
        let Some(values) = self.whole.arguments.filter(|_| self.depth == 0) else {
            return self.deserialize_seq(visitor);
        };
        self.whole.arity.set(length);
        let arguments = self.inner((0..length).map(|at| Ok(values.get(at).cloned().unwrap_or_default())))?;
        let counted = arguments.into_iter().zip(1..).map(|(argument, place)| {
            self.whole.argument.set(place);
            argument
        });
        SeqDeserializer::new(counted).deserialize_any(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &'static str, _: usize, visitor: V) -> Fallible<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        match &self.value {
            Value::Table(table) => self.map(table)?.deserialize_any(visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Fallible<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Fallible<V::Value> {
        match &self.value {
            Value::String(name) => visitor.visit_enum(name.to_string_lossy().into_deserializer()),
            Value::Table(table) if table.pairs::<Value, Value>().count() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.map(table)?))
            }
            other => Err(expected("a name, or a table with one as its only key", other)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Fallible<V::Value> {
        visitor.visit_unit()
    }

    whole_numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128);
    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128);

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Fallible<V::Value> {
        if self.value.is_table() { visitor.visit_unit() } else { self.deserialize_any(visitor) }
    }

    serde::forward_to_deserialize_any!(bool f32 f64 char str string bytes byte_buf identifier);
}
