//! Serde's calls, passed on to a [`Marker`]. What is generic here is compiled for each type of a game's, so it is kept thin.

use super::marks::{Marker, NOTHING, Role, hash};
use serde::ser::{self, Serialize};
use std::fmt::{Display, Error, Result};

/// Whether `T` is a bare `str`. Serde gives tags and flattened fields' names so, and a game's own texts as `String` or `&str`.
const fn is_bare<T: ?Sized>() -> bool {
    size_of::<&T>() > size_of::<&()>()
}

impl Marker<'_> {
    /// Reading may round a number to any type, so numbers are the same if they are as `f32`.
    #[inline(never)]
    fn number(&mut self, what: &'static str, number: f64, text: &dyn Display) -> Result {
        let rounded = if number.is_nan() { u32::MAX } else { (number as f32 + 0.0).to_bits() };
        self.leaf(what, 0, hash(&rounded.to_le_bytes()), text)
    }

    #[inline(never)]
    fn word(&mut self, what: &'static str, index: u32, word: &str) -> Result {
        self.leaf(what, index, hash(word.as_bytes()), &word)
    }
}

type Name = &'static str;
type Opened<T> = std::result::Result<T, Error>;

macro_rules! numbers {
    ($($method:ident $Type:ident)*) => {$(
        fn $method(self, number: $Type) -> Result {
            self.number(stringify!($Type), number as f64, &number)
        }
    )*};
}

impl ser::Serializer for &mut Marker<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers! {
        serialize_i8 i8 serialize_i16 i16 serialize_i32 i32 serialize_i64 i64 serialize_i128 i128 serialize_f32 f32
        serialize_u8 u8 serialize_u16 u16 serialize_u32 u32 serialize_u64 u64 serialize_u128 u128 serialize_f64 f64
    }

    fn serialize_bool(self, truth: bool) -> Result {
        self.word("bool", 0, if truth { "true" } else { "false" })
    }

    fn serialize_char(self, letter: char) -> Result {
        self.word("char", 0, letter.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result {
        self.word("str", 0, text)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result {
        self.leaf("bytes", 0, hash(bytes), &"...")
    }

    fn serialize_none(self) -> Result {
        self.serialize_unit_struct("None")
    }

    fn serialize_unit(self) -> Result {
        self.serialize_unit_struct("()")
    }

    fn serialize_unit_struct(self, name: Name) -> Result {
        self.leaf(name, 0, NOTHING, &name)
    }

    fn serialize_unit_variant(self, name: Name, index: u32, variant: Name) -> Result {
        self.word(name, index, variant)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        self.serialize_newtype_struct("Some", value)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Name, value: &T) -> Result {
        self.wrap(name);
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        index: u32,
        variant: Name,
        value: &T,
    ) -> Result {
        self.open(name, Some((index, variant)));
        self.item();
        value.serialize(&mut *self)?;
        self.close()
    }

    fn serialize_seq(self, _: Option<usize>) -> Opened<Self> {
        self.open_collection("list", false);
        Ok(self)
    }

    fn serialize_map(self, length: Option<usize>) -> Opened<Self> {
        self.open_collection(if length.is_some() { "map" } else { "flattened struct" }, length.is_none());
        Ok(self)
    }

    fn serialize_tuple(self, length: usize) -> Opened<Self> {
        self.serialize_struct("tuple", length)
    }

    fn serialize_tuple_struct(self, name: Name, length: usize) -> Opened<Self> {
        self.serialize_struct(name, length)
    }

    fn serialize_struct(self, name: Name, _: usize) -> Opened<Self> {
        self.open(name, None);
        Ok(self)
    }

    fn serialize_tuple_variant(self, name: Name, index: u32, variant: Name, length: usize) -> Opened<Self> {
        self.serialize_struct_variant(name, index, variant, length)
    }

    fn serialize_struct_variant(self, name: Name, index: u32, variant: Name, _: usize) -> Opened<Self> {
        self.open(name, Some((index, variant)));
        Ok(self)
    }
}

macro_rules! members {
    ($($Trait:ident)* => $methods:tt) => {$(members!($Trait $methods);)*};
    ($Trait:ident { $($methods:tt)* }) => {
        impl ser::$Trait for &mut Marker<'_> {
            type Ok = ();
            type Error = Error;

            $($methods)*

            fn end(self) -> Result {
                self.close()
            }
        }
    };
}

members!(SerializeSeq SerializeTuple => {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
        self.item();
        value.serialize(&mut **self)
    }
});

members!(SerializeTupleStruct SerializeTupleVariant => {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
        ser::SerializeSeq::serialize_element(self, value)
    }
});

members!(SerializeStruct SerializeStructVariant => {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Result {
        self.field(name, Role::Written);
        value.serialize(&mut **self)?;
        self.note_tag(is_bare::<T>());
        Ok(())
    }

    fn skip_field(&mut self, name: Name) -> Result {
        self.field(name, Role::LeftOut);
        Ok(())
    }
});

members!(SerializeMap {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result {
        ser::SerializeSeq::serialize_element(self, key)?;
        self.value(is_bare::<T>());
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
        value.serialize(&mut **self)?;
        self.note_tag(is_bare::<T>());
        Ok(())
    }
});
