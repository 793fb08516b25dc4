//! Plain data, between Lua and a file.
//!
//! Games keep their saves for good, so this is how they stay. A table whose keys are 1 to n is a list, and any other is
//! a map: booleans first, then numbers, then strings. A vec2 is `{"$vec2": [x, y]}`, and a colour `{"$color": [r, g, b, a]}`.
//! A key of the script's that starts with `$` has another put before it.

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::Cell;

/// How deep tables nest. RON's own limit is a little more.
pub(super) const MAX_DEPTH: usize = 50;
/// As many values as fit the scripts' memory, at [`VALUE_BYTES`] each.
const MAX_VALUES: usize = crate::script::limits::MAX_MEMORY / VALUE_BYTES;
pub(super) const VALUE_BYTES: usize = 64;

pub(super) const VEC2: &str = "$vec2";
pub(super) const COLOR: &str = "$color";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Save,
    Json,
}

pub(super) enum Plain {
    Nil,
    /// JSON's `null`. In a save it is all that serde tells of a variant of a Rust enum.
    Unit,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    /// A string that is not UTF-8.
    Bytes(Vec<u8>),
    List(Vec<Plain>),
    Map(Vec<(Plain, Plain)>),
}

impl Plain {
    pub fn from_json(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|cause| format!("damaged JSON: {cause}"))
    }

    /// The value of a key, if this is a map that has it.
    #[cfg(feature = "atlas")]
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Map(pairs) = self else { return None };
        pairs.iter().find(|(key, _)| matches!(key, Self::Text(key) if key == name)).map(|(_, value)| value)
    }
}

impl Serialize for Plain {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil => writer.serialize_none(),
            Self::Unit => writer.serialize_unit(),
            Self::Bool(truth) => writer.serialize_bool(*truth),
            Self::Integer(number) => writer.serialize_i64(*number),
            Self::Float(number) => writer.serialize_f64(*number),
            Self::Text(text) => writer.serialize_str(text),
            Self::Bytes(bytes) => writer.serialize_bytes(bytes),
            Self::List(items) => writer.collect_seq(items),
            Self::Map(pairs) => writer.collect_map(pairs.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Plain {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Limited { depth: 0, count: &Cell::new(0) }.deserialize(reader)
    }
}

#[derive(Clone, Copy)]
struct Limited<'a> {
    /// How many lists and maps are around the value.
    depth: usize,
    count: &'a Cell<usize>,
}

impl Limited<'_> {
    fn inside<E: Error>(self) -> Result<Self, E> {
        // A vec2 in the deepest table is two more.
        if self.depth == MAX_DEPTH + 2 {
            return Err(E::custom(format!("it nests deeper than the limit of {MAX_DEPTH} levels")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Limited<'_> {
    type Value = Plain;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Plain, D::Error> {
        if self.count.replace(self.count.get() + 1) == MAX_VALUES {
            return Err(D::Error::custom(format!("it is past the limit of {MAX_VALUES} values")));
        }
        reader.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($($value:ident: $Type:ty)?) = $plain:expr;)*) => {$(
        fn $method<E>(self $(, $value: $Type)?) -> Result<Plain, E> {
            Ok($plain)
        }
    )*};
}

impl<'de> Visitor<'de> for Limited<'_> {
    type Value = Plain;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("plain data")
    }

    scalars! {
        visit_none() = Plain::Nil;
        visit_unit() = Plain::Unit;
        visit_bool(truth: bool) = Plain::Bool(truth);
        visit_i64(number: i64) = Plain::Integer(number);
        visit_u64(number: u64) = i64::try_from(number).map_or(Plain::Float(number as f64), Plain::Integer);
        visit_f64(number: f64) = Plain::Float(number);
        visit_str(text: &str) = Plain::Text(text.into());
        visit_bytes(bytes: &[u8]) = Plain::Bytes(bytes.into());
    }

    fn visit_some<D: Deserializer<'de>>(self, reader: D) -> Result<Plain, D::Error> {
        self.inside()?.deserialize(reader)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Plain, A::Error> {
        let (inside, mut items) = (self.inside()?, Vec::new());
        while let Some(item) = list.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(Plain::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Plain, A::Error> {
        let (inside, mut pairs) = (self.inside()?, Vec::new());
        while let Some(pair) = map.next_entry_seed(inside, inside)? {
            pairs.push(pair);
        }
        Ok(Plain::Map(pairs))
    }
}
