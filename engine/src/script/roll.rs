//! The nodes of one script, kept in Lua too, so that going through them all needs no call from Rust for each.

use super::bind::handle;
use crate::tree::Id;
use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;

pub(super) struct Roll {
    /// It has removed nodes until they are freed.
    pub ids: Vec<Id>,
    places: FxHashMap<Id, usize>,
    /// The handle and the `self` of each of `ids`, in turn.
    pub pairs: Table,
}

impl Roll {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self { ids: Vec::new(), places: FxHashMap::default(), pairs: lua.create_table()? })
    }

    pub fn add(&mut self, id: Id, state: &Table) -> mlua::Result<()> {
        let place = self.ids.len();
        self.pairs.raw_set(2 * place + 1, handle(id))?;
        self.pairs.raw_set(2 * place + 2, state)?;
        self.places.insert(id, place);
        self.ids.push(id);
        Ok(())
    }

    /// The last node takes its place.
    pub fn remove(&mut self, id: Id) -> mlua::Result<()> {
        let Some(place) = self.places.remove(&id) else { return Ok(()) };
        self.ids.swap_remove(place);
        if let Some(&moved) = self.ids.get(place) {
            self.places.insert(moved, place);
        }
        for part in 1..=2 {
            let last = 2 * self.ids.len() + part;
            self.pairs.raw_set(2 * place + part, self.pairs.raw_get::<Value>(last)?)?;
            self.pairs.raw_set(last, Value::Nil)?;
        }
        Ok(())
    }
}
