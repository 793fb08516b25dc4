//! From serde's values to Lua's.

use crate::script::bind::{Fallible, Fault, handle};
use crate::tree::{Id, NODE_KEY};
use glam::Vec2;
use mlua::{IntoLua, Lua, Table, Value};
use serde::ser::{self, Serialize, Serializer};

impl ser::Error for Fault {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        message.to_string().into()
    }
}

/// A `Vec2` becomes a list of two numbers.
pub(in crate::script) fn write(lua: &Lua, value: &impl Serialize) -> Fallible<Value> {
    value.serialize(Writer { lua, makes_vectors: false })
}

/// A `Vec2` becomes a `vec2`.
pub(in crate::script) fn write_with_vectors(lua: &Lua, value: &impl Serialize) -> Fallible<Value> {
    value.serialize(Writer { lua, makes_vectors: true })
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    lua: &'a Lua,
    makes_vectors: bool,
}

/// A table that is being filled.
struct Filling<'a> {
    writer: Writer<'a>,
    table: Table,
    /// The length of a list, whose items may be nil.
    length: usize,
    /// The key whose value comes next.
    key: Value,
    wrapping: Wrapping,
}

#[derive(Clone, Copy)]
enum Wrapping {
    Bare,
    Vector,
    Variant(&'static str),
}

impl<'a> Writer<'a> {
    fn begin(self, wrapping: Wrapping) -> Fallible<Filling<'a>> {
        Ok(Filling { writer: self, table: self.lua.create_table()?, length: 0, key: Value::Nil, wrapping })
    }

    fn variant(self, name: &str, value: Value) -> Fallible<Value> {
        Ok(Value::Table(self.lua.create_table_from([(name, value)])?))
    }
}

impl Filling<'_> {
    fn push(&mut self, item: &(impl Serialize + ?Sized)) -> Fallible<()> {
        self.length += 1;
        self.set(self.length, item)
    }

    fn set(&self, key: impl IntoLua, item: &(impl Serialize + ?Sized)) -> Fallible<()> {
        Ok(self.table.raw_set(key, item.serialize(self.writer)?)?)
    }

    fn finish(self) -> Fallible<Value> {
        if let Value::Table(parts) = self.table.raw_get(NODE_KEY)? {
            let generation = parts.raw_get::<u32>(2)?.try_into().map_err(|_| "it is not a node")?;
            return Ok(handle(Id::new(parts.raw_get(1)?, generation)));
        }
        match (self.wrapping, self.table.raw_get(1), self.table.raw_get(2)) {
            (Wrapping::Vector, Ok(x), Ok(y)) => {
                Ok(Value::UserData(self.writer.lua.create_any_userdata(Vec2::new(x, y))?))
            }
            (Wrapping::Variant(name), ..) => self.writer.variant(name, Value::Table(self.table)),
            _ => Ok(Value::Table(self.table)),
        }
    }
}

macro_rules! scalars {
    ($($method:ident: $Type:ty),*) => {$(
        fn $method(self, value: $Type) -> Fallible<Value> {
            Ok(value.into_lua(self.lua)?)
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = Value;
    type Error = Fault;
    type SerializeSeq = Filling<'a>;
    type SerializeTuple = Filling<'a>;
    type SerializeTupleStruct = Filling<'a>;
    type SerializeTupleVariant = Filling<'a>;
    type SerializeMap = Filling<'a>;
    type SerializeStruct = Filling<'a>;
    type SerializeStructVariant = Filling<'a>;

    scalars!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128);
    scalars!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128);
    scalars!(serialize_f32: f32, serialize_f64: f64, serialize_bool: bool, serialize_char: char, serialize_str: &str);

    fn serialize_bytes(self, bytes: &[u8]) -> Fallible<Value> {
        Ok(Value::String(self.lua.create_string(bytes)?))
    }

    fn serialize_none(self) -> Fallible<Value> {
        Ok(Value::Nil)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Fallible<Value> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Fallible<Value> {
        Ok(Value::Nil)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Fallible<Value> {
        Ok(Value::Nil)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, name: &'static str) -> Fallible<Value> {
        self.serialize_str(name)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Fallible<Value> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Fallible<Value> {
        self.variant(name, value.serialize(self)?)
    }

    fn serialize_seq(self, _: Option<usize>) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Bare)
    }

    fn serialize_tuple(self, _: usize) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Bare)
    }

    fn serialize_tuple_struct(self, name: &'static str, _: usize) -> Fallible<Filling<'a>> {
        self.begin(if self.makes_vectors && name.ends_with("Vec2") { Wrapping::Vector } else { Wrapping::Bare })
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Variant(name))
    }

    fn serialize_map(self, _: Option<usize>) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Bare)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Bare)
    }

    fn serialize_struct_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Fallible<Filling<'a>> {
        self.begin(Wrapping::Variant(name))
    }
}

/// Serde has a trait for each kind of list and of struct.
macro_rules! fillings {
    ($($Trait:ident $method:ident($($key:ident)?);)*) => {$(
        impl ser::$Trait for Filling<'_> {
            type Ok = Value;
            type Error = Fault;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? item: &T) -> Fallible<()> {
                fillings!(@add self item $($key)?)
            }

            fn end(self) -> Fallible<Value> {
                self.finish()
            }
        }
    )*};
    (@add $filling:ident $item:ident) => { $filling.push($item) };
    (@add $filling:ident $item:ident $key:ident) => { $filling.set($key, $item) };
}

fillings! {
    SerializeSeq serialize_element();
    SerializeTuple serialize_element();
    SerializeTupleStruct serialize_field();
    SerializeTupleVariant serialize_field();
    SerializeStruct serialize_field(key);
    SerializeStructVariant serialize_field(key);
}

impl ser::SerializeMap for Filling<'_> {
    type Ok = Value;
    type Error = Fault;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Fallible<()> {
        self.key = key.serialize(self.writer)?;
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, item: &T) -> Fallible<()> {
        self.set(&self.key, item)
    }

    fn end(self) -> Fallible<Value> {
        self.finish()
    }
}
