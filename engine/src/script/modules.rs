//! Script files: loading each once.

use super::vm::{Vm, director};
use crate::asset::{Asset, Assets, normalize};
use crate::base::{Error, Result};
use mlua::{Function, Lua, Table, Value, chunk::ChunkMode};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

/// A script's text. It is only compiled when it is run, so that a file with a mistake is still watched.
#[derive(Clone)]
pub(super) struct Source(Arc<str>);

impl Asset for Source {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let bytes = assets.read(path)?;
        let text = crate::format::text(path, &bytes)?;
        // A first line such as `#!/usr/bin/env lua` becomes a comment.
        Ok(Self(if text.starts_with('#') { format!("--{text}").into() } else { text.into() }))
    }

    /// Sources are small, and must stay in the cache to be reloaded.
    fn is_shared(&self) -> bool {
        true
    }
}

/// Refuses a path that leaves the game's assets.
pub(super) fn path_inside(path: &str) -> Result<String> {
    let plain = normalize(path);
    if plain.starts_with('/') || plain.contains(':') || plain.split('/').any(|part| part == "..") {
        return Err(Error::file(path, "a script can only read the game's assets, and this is outside them"));
    }
    Ok(plain)
}

pub(super) struct Modules {
    /// What each file returned. `None` is a file that is running.
    pub loaded: RefCell<FxHashMap<String, Option<Value>>>,
    /// For each function that a reload has replaced, the one that took its place.
    pub successors: Table,
    pub reloaded: Cell<bool>,
}

pub(super) fn run(vm: &Vm, path: &str) -> mlua::Result<Value> {
    let Source(text) = director(|d| Ok(d.load(path)?)).flatten().map_err(|fault| fault.raise(&vm.lua))?;
    vm.lua.load(&*text).set_name(format!("@{path}")).set_mode(ChunkMode::Text).call(())
}

impl Modules {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self { loaded: Default::default(), successors: lua.create_table()?, reloaded: Cell::new(false) })
    }

    pub fn require(&self, vm: &Vm, path: &str) -> mlua::Result<Value> {
        if let Some(known) = self.loaded.borrow().get(path) {
            return known
                .clone()
                .ok_or_else(|| mlua::Error::runtime(format!("{path} requires itself, by way of others or not")));
        }
        self.loaded.borrow_mut().insert(path.into(), None);
        let value = run(vm, path).inspect_err(|_| drop(self.loaded.borrow_mut().remove(path)))?;
        self.loaded.borrow_mut().insert(path.into(), Some(value.clone()));
        Ok(value)
    }

    /// The function that has taken the place of `function`, or else that itself.
    #[inline]
    pub fn newest<'a>(&self, function: &'a Function) -> mlua::Result<Cow<'a, Function>> {
        let mut newest = Cow::Borrowed(function);
        while self.reloaded.get()
            && let Some(next) = self.successors.raw_get(&*newest)?
        {
            newest = Cow::Owned(next);
        }
        Ok(newest)
    }
}
