//! Lua scripts as the behaviour of nodes.

mod advice;
mod api;
mod bind;
mod callback;
mod class;
mod data;
mod event;
mod faults;
mod game;
mod limits;
mod listening;
mod math_library;
mod modules;
mod reloading;
mod roll;
mod testing;
mod vm;
mod waiting;

pub use event::ScriptEvent;

use crate::base::{Error, Result};
use crate::director::{Behavior, Director};
use crate::tree::Id;
use mlua::{Table, Value};
use serde::{Serialize, de::DeserializeOwned};
use std::rc::{Rc, Weak};
use vm::Vm;

/// A node's behaviour that is written in Lua. The file returns a table of functions, of which `new` runs at once.
///
/// ```no_run
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// let bat = d.spawn(scene, Sprite::new(d.load("bat.png")?), Script::file("bat.lua"))?;
/// d.send(bat, |script, _| script.set("speed", &80.0));
/// # Ok(()) }
/// # fn main() -> Result<()> {
/// App::new("A whole game").run(Script::file("main.lua"))
/// # }
/// ```
pub struct Script {
    vm: Weak<Vm>,
    id: Id,
    path: String,
    /// What the script calls `self`.
    state: Table,
}

impl Script {
    /// A constructor for [`Director::spawn`], a scene or [`App::run`](crate::App::run).
    pub fn file(path: &str) -> impl FnOnce(&mut Director, Id<Self>) -> Result<Self> + use<> {
        let path = path.to_owned();
        move |d, me| Self::make(d, me, &path, Value::Nil)
    }

    fn make(d: &mut Director, me: Id<Self>, path: &str, argument: Value) -> Result<Self> {
        let vm = Vm::of(d)?;
        let id = me.untyped();
        let path = modules::path_inside(path)?;
        d.load::<modules::Source>(&path).map_err(|error| match d.load::<modules::Source>(&format!("{path}.lua")) {
            Ok(_) => Error::game(format!("{error}; did you mean \"{path}.lua\"?")),
            Err(_) => error,
        })?;
        let state = vm.lua.create_table().map_err(faults::to_error)?;
        vm.states.borrow_mut().insert(id, state.clone());
        let script = Self { vm: Rc::downgrade(&vm), id, path, state };
        vm.enrol(&script.path, id, &script.state).map_err(faults::to_error)?;
        vm.construct(d, id, &script.path, argument).map(|()| script)
    }

    /// A field of the script's `self`.
    pub fn get<T: DeserializeOwned>(&self, field: &str) -> Result<T> {
        let value = self.state.raw_get(field).map_err(faults::Fault::from).and_then(|value| data::read(&value));
        value.map_err(|cause| Error::file(&self.path, format!("the field `{field}` cannot be read: {cause}")))
    }

    /// Sets a field of the script's `self`.
    pub fn set(&mut self, field: &str, value: &impl Serialize) -> Result<()> {
        let set = |vm: Rc<Vm>| -> faults::Fallible<()> { Ok(self.state.raw_set(field, data::write(&vm.lua, value)?)?) };
        self.vm
            .upgrade()
            .map_or(Ok(()), set)
            .map_err(|cause| Error::file(&self.path, format!("the field `{field}` cannot be set: {cause}")))
    }

    fn hook(&self, d: &mut Director, name: &str) -> Result<()> {
        let Some(vm) = self.vm.upgrade().filter(|vm| vm.halted.get().is_none()) else { return Ok(()) };
        let Some(meta) = self.state.metatable() else { return Ok(()) };
        let called = vm.enter(d, || match vm.helper("inherited")?.call((&self.state, meta, name))? {
            Value::Function(hook) => vm::call(&*vm.editions.newest(&hook)?, (&self.state, &vm.d)),
            _ => Ok(()),
        });
        called.or_else(|error| vm.report(d, error))
    }
}

impl Behavior for Script {
    fn on_enter(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, "on_enter")
    }

    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, "on_enter_finished")
    }

    fn on_exit_started(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, "on_exit_started")
    }

    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, "on_exit")
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        if let Some(vm) = self.vm.upgrade() {
            drop(vm.states.borrow_mut().remove(&self.id));
            if let Some(Err(error)) = vm.rolls.borrow_mut().get_mut(&self.path).map(|roll| roll.remove(self.id)) {
                log::warn!("{error}");
            }
        }
    }
}
