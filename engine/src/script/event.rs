//! Events that go by a name, between Rust and Lua.

use super::bind::{Fallible, Vm};
use super::data;
use super::limits::Weight;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::tree::Id;
use mlua::Value;
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// What the engine is taken to need for an event that waits to be heard.
const BYTES: usize = 256;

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
    Lua { value: Value, _weight: Rc<Weight> },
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
            Payload::Lua { value, .. } => data::read(value).map_err(|cause| cause.to_string()),
        };
        value.map_err(|cause| Error::Invalid(format!("the value of the event {:?} cannot be read: {cause}", self.name)))
    }

    pub(super) fn for_script(&self, vm: &Vm) -> Fallible<Value> {
        match &self.value {
            Payload::Lua { value, .. } => Ok(value.clone()),
            Payload::Rust(value) => data::write(&vm.lua, value),
        }
    }

    /// Sends a script's event: as the game's own type if that has the name, and otherwise as one of these.
    pub(super) fn emit(d: &mut Director, source: Option<Id>, name: String, value: Value) -> Fallible<()> {
        let vm = Vm::running(d)?;
        let of_game = vm.listeners.game_events.borrow().get(&name).copied();
        if let Some(event) = of_game {
            return (event.emit)(d, source, &value)
                .map_err(|fault| format!("bad value for the event {name:?}: {fault}").into());
        }
        let weight = Rc::new(vm.limits.weight(BYTES + name.len()));
        emit_from(d, source, Self { name, value: Payload::Lua { value, _weight: weight } });
        Ok(())
    }
}

pub(super) fn emit_from<E: 'static>(d: &mut Director, source: Option<Id>, event: E) {
    match source {
        Some(source) => d.emit_from(source, event),
        None => d.emit(event),
    }
}
