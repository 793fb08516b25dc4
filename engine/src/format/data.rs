//! One tree for JSON, property lists and XML, so that a format with several spellings is read by one piece of code.

use crate::base::{Error, Result};
use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::cell::Cell;

/// How deep a file may nest, and how many values it may hold.
pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_VALUES: usize = 20_000_000;

#[derive(Debug)]
pub(crate) enum Data {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Data>),
    /// In the file's order. An XML element has its attributes, its children by tag, `#text` and `#line`.
    Map(Vec<(Cow<'static, str>, Data)>),
}

/// The text of a file, without any byte order mark.
pub(crate) fn text<'a>(path: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Error::file(path, "it is not UTF-8 text; save it as that")),
    }
}

impl Data {
    #[cfg(any(feature = "atlas", feature = "tiled"))]
    pub fn from_json(path: &str, text: &str) -> Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let data = Limited { depth: 0, count: &Cell::new(0) }.deserialize(&mut reader);
        data.and_then(|data| reader.end().map(|()| data))
            .map_err(|cause| Error::file(path, format!("damaged JSON: {cause}")))
    }

    /// Reads a property list, in XML or binary.
    #[cfg(any(feature = "atlas", feature = "particles"))]
    pub fn from_plist(path: &str, bytes: &[u8]) -> Result<Self> {
        struct Whole(Data);
        impl<'de> serde::Deserialize<'de> for Whole {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                Limited { depth: 0, count: &Cell::new(0) }.deserialize(reader).map(Self)
            }
        }
        let read = if bytes.starts_with(b"bplist") {
            plist::from_bytes(bytes)
        } else {
            plist::from_reader_xml(text(path, bytes)?.trim_start().as_bytes())
        };
        read.map(|Whole(data)| data).map_err(|cause| Error::file(path, format!("damaged property list: {cause}")))
    }
}

#[derive(Clone, Copy)]
struct Limited<'a> {
    depth: usize,
    count: &'a Cell<usize>,
}

impl Limited<'_> {
    /// Counts long text as many values, since a binary property list can name one text again and again.
    fn weigh(self, bytes: usize) {
        self.count.set(self.count.get() + bytes / 32);
    }
}

impl<'de> DeserializeSeed<'de> for Limited<'_> {
    type Value = Data;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Data, D::Error> {
        self.count.set(self.count.get() + 1);
        if self.depth > MAX_DEPTH || self.count.get() > MAX_VALUES {
            return Err(D::Error::custom(format!("it is past the limit of {MAX_DEPTH} levels or {MAX_VALUES} values")));
        }
        reader.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> Visitor<'de> for Limited<'_> {
    type Value = Data;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Data, E> {
        Ok(Data::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Data, E> {
        Ok(Data::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Data, E> {
        Ok(Data::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Data, E> {
        Ok(Data::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Data, E> {
        self.weigh(value.len());
        Ok(Data::Text(value.into()))
    }

    fn visit_bytes<E>(self, value: &[u8]) -> Result<Data, E> {
        self.weigh(value.len());
        Ok(Data::Bytes(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Data, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect::<Result<_, _>>().map(Data::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Data, A::Error> {
        let mut map = Vec::new();
        while let Some(key) = entries.next_key::<String>()? {
            self.weigh(key.len());
            map.push((key.into(), entries.next_value_seed(self)?));
        }
        Ok(Data::Map(map))
    }
}
