//! Script files: loading each once.

use super::vm::{Vm, director};
use crate::asset::{Asset, Assets, lock, normalize};
use crate::base::{Error, Result};
use mlua::{Function, Value, chunk::ChunkMode};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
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

#[derive(Default)]
pub(super) struct Modules {
    /// What each file returned. `None` is a file that is running.
    loaded: RefCell<FxHashMap<String, Option<Value>>>,
}

/// What `require` calls a file, which is the `...` that it is given.
pub(super) fn module_name(path: &str) -> String {
    path.trim_end_matches(".lua").trim_end_matches("/init").replace('/', ".")
}

pub(super) fn compile(vm: &Vm, path: &str, source: &str) -> mlua::Result<Function> {
    vm.lua.load(source).set_name(format!("@{path}")).set_mode(ChunkMode::Text).into_function()
}

pub(super) fn run(vm: &Vm, path: &str) -> mlua::Result<Value> {
    let loaded = director(|d| Ok((d.load(path)?, lock(&d.assets.asked).is_some())));
    let (Source(source), is_watched) = loaded.flatten().map_err(|fault| fault.raise(&vm.lua))?;
    if is_watched { vm.run_noted(path, &source) } else { compile(vm, path, &source)?.call(module_name(path)) }
}

impl Modules {
    pub fn require(&self, vm: &Vm, path: &str) -> mlua::Result<Value> {
        if let Some(known) = self.loaded.borrow().get(path) {
            return known
                .clone()
                .ok_or_else(|| mlua::Error::runtime(format!("{path} requires itself, by way of others or not")));
        }
        self.loaded.borrow_mut().insert(path.into(), None);
        let value = run(vm, path).inspect_err(|_| drop(self.loaded.borrow_mut().remove(path)))?;
        self.replace(path, value.clone());
        Ok(value)
    }

    /// What a file returned, if it has run.
    pub fn value(&self, path: &str) -> Option<Value> {
        self.loaded.borrow().get(path)?.clone()
    }

    pub fn values(&self) -> Vec<Value> {
        self.loaded.borrow().values().flatten().cloned().collect()
    }

    pub fn replace(&self, path: &str, value: Value) {
        self.loaded.borrow_mut().insert(path.into(), Some(value));
    }
}
