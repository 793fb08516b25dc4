//! How much a file may hold, and the building of [`Data`] from serde within that.

use super::Data;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::cell::Cell;

/// How deep a file may nest, and how many values it may hold.
pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_VALUES: usize = 20_000_000;

/// A file of more bytes than this is counted before it is built, so that refusing it takes no memory.
pub(super) const COUNT_FIRST: usize = 16 << 20;

/// Refuses a file that holds too many values.
pub(crate) fn check_values(count: usize) -> Result<(), String> {
    if count > MAX_VALUES { Err(format!("it is past the limit of {MAX_VALUES} values")) } else { Ok(()) }
}

pub(super) fn check_depth(depth: usize) -> Result<(), String> {
    if depth > MAX_DEPTH { Err(format!("it nests deeper than the limit of {MAX_DEPTH} levels")) } else { Ok(()) }
}

/// An entity can stand for many others, so that a few lines expand to gigabytes.
pub(super) fn check_no_entities(xml: &str) -> Result<(), String> {
    if xml.contains("<!ENTITY") { Err("it declares XML entities, which are not supported".into()) } else { Ok(()) }
}

/// All of a file.
pub(super) struct Whole(pub Data);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Limited { depth: 0, count: &Cell::new(0), most: MAX_VALUES, keeps: true }.deserialize(reader).map(Self)
    }
}

/// How many values a file holds, if that is no more than `MOST`.
pub(super) struct Count<const MOST: usize>(pub usize);

impl<'de, const MOST: usize> Deserialize<'de> for Count<MOST> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let count = Cell::new(0);
        Limited { depth: 0, count: &count, most: MOST, keeps: false }.deserialize(reader)?;
        Ok(Self(count.get()))
    }
}

#[derive(Clone, Copy)]
struct Limited<'a> {
    depth: usize,
    count: &'a Cell<usize>,
    most: usize,
    /// If not, it only counts, and what it returns is empty.
    keeps: bool,
}

impl Limited<'_> {
    fn spend<E: Error>(self, values: usize) -> Result<(), E> {
        self.count.set(self.count.get().saturating_add(values));
        if self.count.get() > self.most {
            return Err(E::custom(format!("it is past the limit of {} values", self.most)));
        }
        Ok(())
    }

    /// Counts long text as many values, since a binary property list can name one text again and again.
    fn weigh<E: Error>(self, bytes: usize) -> Result<(), E> {
        self.spend(bytes / 32)
    }

    /// Counts the members of a list or a map as they come. A binary property list says how many there will be, and
    /// its reader has made room for them by now, so those are counted at once.
    fn collect<T, E: Error>(
        self,
        promised: Option<usize>,
        mut next: impl FnMut() -> Result<Option<T>, E>,
    ) -> Result<Vec<T>, E> {
        self.spend(promised.unwrap_or(0))?;
        let mut members = Vec::new();
        while let Some(member) = next()? {
            self.spend(usize::from(promised.is_none()))?;
            if self.keeps {
                members.push(member);
            }
        }
        members.shrink_to_fit();
        Ok(members)
    }
}

impl<'de> DeserializeSeed<'de> for Limited<'_> {
    type Value = Data;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Data, D::Error> {
        check_depth(self.depth).map_err(D::Error::custom)?;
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

    fn visit_str<E: Error>(self, value: &str) -> Result<Data, E> {
        self.weigh(value.len())?;
        Ok(Data::Text(if self.keeps { value.into() } else { String::new() }))
    }

    fn visit_bytes<E: Error>(self, value: &[u8]) -> Result<Data, E> {
        self.weigh(value.len())?;
        Ok(Data::Bytes(if self.keeps { value.into() } else { Vec::new() }))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Data, A::Error> {
        self.collect(items.size_hint(), || items.next_element_seed(self)).map(Data::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Data, A::Error> {
        let promised = entries.size_hint();
        let next = || match entries.next_key_seed(self)? {
            Some(Data::Text(key)) => Ok(Some((key.into(), entries.next_value_seed(self)?))),
            Some(_) => Err(A::Error::custom("a key is not text")),
            None => Ok(None),
        };
        self.collect(promised, next).map(Data::Map)
    }
}
