//! Lua scripts as the behaviour of nodes.

mod actions;
mod classes;
mod doors;
mod modules;
mod nodes;
mod signals;
mod values;
mod vm;

use crate::base::{Error, Result};
use crate::director::{Behavior, Director};
use crate::tree::Id;
use mlua::{LuaSerdeExt, Table, Value};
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
        d.load::<modules::Source>(&path)?;
        let state = vm.lua.create_table().map_err(vm::to_error)?;
        vm.states.borrow_mut().insert(id, state.clone());
        let script = Self { vm: Rc::downgrade(&vm), id, path, state };
        vm.construct(d, id, &script.path, argument).map(|()| script)
    }

    /// A field of the script's `self`.
    pub fn get<T: DeserializeOwned>(&self, field: &str) -> Result<T> {
        let value = self.state.raw_get(field).and_then(|value| T::deserialize(mlua::serde::Deserializer::new(value)));
        value.map_err(|cause| Error::file(&self.path, format!("the field `{field}` cannot be read: {cause}")))
    }

    /// Sets a field of the script's `self`.
    pub fn set(&mut self, field: &str, value: &impl Serialize) -> Result<()> {
        let set = |vm: Rc<Vm>| self.state.raw_set(field, vm.lua.to_value_with(value, values::NONE_IS_NIL)?);
        self.vm
            .upgrade()
            .map_or(Ok(()), set)
            .map_err(|cause| Error::file(&self.path, format!("the field `{field}` cannot be set: {cause}")))
    }

    fn hook(&self, d: &mut Director, name: &str) -> Result<()> {
        let class = self.state.metatable().and_then(|meta| meta.raw_get::<Table>("__index").ok());
        let Some(function) = class.and_then(|class| class.raw_get(name).ok()) else { return Ok(()) };
        vm::Callback { function, state: Some(self.state.clone()) }.call(d, ())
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
        }
    }
}

/// An event that crosses between Rust and Lua. A script sends one with `d:emit(name, value)`, and
/// hears one with `d:listen(me, name, callback)`.
#[derive(Clone, Debug)]
pub struct ScriptEvent {
    name: String,
    value: Payload,
}

#[derive(Clone, Debug)]
enum Payload {
    Rust(serde_json::Value),
    Lua(Value),
}

impl ScriptEvent {
    /// An event for [`Director::emit`].
    pub fn new(name: &str, value: &impl Serialize) -> Result<Self> {
        Ok(Self { name: name.into(), value: Payload::Rust(serde_json::to_value(value).map_err(Error::game)?) })
    }

    /// The name that the event is sent and heard under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value that came with the event, read as a `T`.
    pub fn value<T: DeserializeOwned>(&self) -> Result<T> {
        let value = match &self.value {
            Payload::Rust(value) => T::deserialize(value).map_err(|cause| cause.to_string()),
            Payload::Lua(value) => {
                T::deserialize(mlua::serde::Deserializer::new(value.clone())).map_err(|cause| cause.to_string())
            }
        };
        value.map_err(|cause| Error::Invalid(format!("the value of the event {:?} cannot be read: {cause}", self.name)))
    }
}
