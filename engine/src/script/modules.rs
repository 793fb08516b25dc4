//! Script files: loading each once, and again when it changes.

use super::vm::{NOTICE, Vm};
use crate::asset::{Asset, Assets, normalize};
use crate::base::{Error, Result};
use crate::director::{Director, TokenKind};
use mlua::{Function, Lua, Table, Value, chunk::ChunkMode};
use rustc_hash::FxHashMap;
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
    loaded: RefCell<FxHashMap<String, Option<Value>>>,
    /// For each function that a reload has replaced, the one that took its place.
    successors: Table,
    reloaded: Cell<bool>,
}

fn run(lua: &Lua, path: &str) -> mlua::Result<Value> {
    let Source(text) = super::vm::director(lua, |d| d.load(path).map_err(mlua::Error::external))?;
    lua.load(&*text).set_name(format!("@{path}")).set_mode(ChunkMode::Text).call(())
}

impl Modules {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self { loaded: Default::default(), successors: lua.create_table()?, reloaded: Cell::new(false) })
    }

    pub fn require(&self, lua: &Lua, path: &str) -> mlua::Result<Value> {
        if let Some(known) = self.loaded.borrow().get(path) {
            return known
                .clone()
                .ok_or_else(|| mlua::Error::runtime(format!("{path} requires itself, by way of others or not")));
        }
        self.loaded.borrow_mut().insert(path.into(), None);
        let value = run(lua, path).inspect_err(|_| drop(self.loaded.borrow_mut().remove(path)))?;
        self.loaded.borrow_mut().insert(path.into(), Some(value.clone()));
        Ok(value)
    }

    pub fn newest(&self, function: &Function) -> mlua::Result<Function> {
        let mut newest = function.clone();
        while self.reloaded.get()
            && let Some(next) = self.successors.raw_get(&newest)?
        {
            newest = next;
        }
        Ok(newest)
    }

    /// Runs a file again, and copies what it returns into the table that the game already holds.
    fn renew(&self, lua: &Lua, path: &str) -> mlua::Result<()> {
        let Some(Some(old)) = self.loaded.borrow().get(path).cloned() else { return Ok(()) };
        match (old, run(lua, path)?) {
            (Value::Table(old), Value::Table(new)) => new.for_each(|key: Value, value: Value| {
                if let (Value::Function(was), Value::Function(now)) = (old.raw_get(&key)?, &value)
                    && self.newest(&was)? != self.newest(now)?
                {
                    self.successors.raw_set(self.newest(&was)?, now)?;
                    self.reloaded.set(true);
                }
                old.raw_set(key, value)
            }),
            (_, new) => {
                self.loaded.borrow_mut().insert(path.into(), Some(new));
                Ok(())
            }
        }
    }
}

impl Vm {
    /// Takes in a changed file. A game that was halted by an error carries on.
    pub(super) fn reload(&self, d: &mut Director, path: &str) -> Result<()> {
        if let Err(error) = self.enter(d, || self.modules.renew(&self.lua, path)) {
            let fault = super::vm::to_error(error).to_string();
            log::warn!("{fault}");
            d.set_notice(path, Some(&fault));
            return Ok(());
        }
        if self.halted.take() == Some(false) {
            d.resume();
        }
        d.set_notice(NOTICE, None);
        for (id, path, argument) in self.unbuilt.take() {
            d.remove_children(id);
            for kind in TokenKind::OWNED {
                d.cancel_all(id, kind);
            }
            self.construct(d, id, &path, argument)?;
        }
        Ok(())
    }
}
