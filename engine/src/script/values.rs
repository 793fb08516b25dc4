//! Values on their way between Rust and Lua.

use super::vm::director;
use crate::base::Color;
use crate::input::AnyButton;
use crate::tree::Id;
use glam::Vec2;
use mlua::{FromLua, IntoLua, Lua, Table, Value};
use serde::de::{DeserializeOwned, value::StrDeserializer};

pub(super) const NONE_IS_NIL: mlua::serde::SerializeOptions =
    mlua::serde::SerializeOptions::new().serialize_none_to_null(false).serialize_unit_to_null(false);
/// The registry's table of the handles that Lua holds, so that one node is always one value.
pub(super) const HANDLES: &str = "handles";

fn wrong(wanted: &str, got: &Value) -> mlua::Error {
    mlua::Error::runtime(format!(
        "expected {wanted}, got {}",
        if got.is_userdata() { "another kind of object" } else { got.type_name() }
    ))
}

/// An engine's value as an object of Lua's.
pub(super) struct Wrapped<T>(pub T);

impl<T: 'static> IntoLua for Wrapped<T> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.create_any_userdata(self.0).map(Value::UserData)
    }
}

impl<T: Clone + 'static> FromLua for Wrapped<T> {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        let held = value.as_userdata().and_then(|data| data.borrow_scoped(T::clone).ok());
        held.map(Self).ok_or_else(|| wrong(std::any::type_name::<T>().rsplit("::").next().unwrap_or_default(), &value))
    }
}

/// A node that has not been freed.
#[derive(Clone, Copy)]
pub(super) struct Handle(pub Id);

pub(super) fn held(d: &crate::Director, id: Id) -> mlua::Result<Id> {
    d.tree
        .held(id)
        .map(|_| id)
        .ok_or_else(|| mlua::Error::runtime("the node has been freed; `d:get(node)` tells whether it is still there"))
}

impl IntoLua for Handle {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        let known = lua.named_registry_value::<Table>(HANDLES)?;
        let key = i64::from(self.0.generation().get()) << 32 | i64::from(self.0.index());
        if let handle @ Value::UserData(_) = known.raw_get(key)? {
            return Ok(handle);
        }
        let handle = Wrapped(self.0).into_lua(lua)?;
        known.raw_set(key, &handle).map(|()| handle)
    }
}

impl FromLua for Handle {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let id = value
            .as_userdata()
            .and_then(|data| data.borrow_scoped(Id::clone).ok())
            .ok_or_else(|| wrong("a node", &value))?;
        director(lua, |d| held(d, id)).map(Self)
    }
}

/// A `vec2`, a pair such as `{3, 4}`, or one number for both.
#[derive(Clone, Copy)]
pub(super) struct Pair(pub Vec2);

impl IntoLua for Pair {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Wrapped(self.0).into_lua(lua)
    }
}

impl FromLua for Pair {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        Ok(Self(match &value {
            Value::Table(pair) => {
                pair.get(1).and_then(|x| Ok(Vec2::new(x, pair.get(2)?))).map_err(|_| wrong("two numbers", &value))?
            }
            Value::Integer(_) | Value::Number(_) => Vec2::splat(f32::from_lua(value, lua)?),
            _ => Wrapped::from_lua(value, lua)?.0,
        }))
    }
}

/// A colour is a number such as `0xff8800`.
#[derive(Clone, Copy)]
pub(super) struct Hex(pub Color);

impl IntoLua for Hex {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        (u32::from_be_bytes(self.0.to_bytes()) >> 8).into_lua(lua)
    }
}

impl FromLua for Hex {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        u32::from_lua(value, lua).map(|rgb| Self(Color::hex(rgb & 0xff_ffff)))
    }
}

/// A button is a string such as `"Key.Space"`, which is what `Key.Space` gives.
pub(super) fn button_name(button: AnyButton) -> String {
    match button {
        AnyButton::Key(key) => format!("Key.{key:?}"),
        AnyButton::Mouse(button) => format!("MouseButton.{button:?}"),
        AnyButton::Pad(button) => format!("PadButton.{button:?}"),
    }
}

pub(super) fn button_named(name: &str) -> Option<AnyButton> {
    fn variant<T: DeserializeOwned + Into<AnyButton>>(name: &str) -> Option<AnyButton> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok().map(T::into)
    }
    match name.split_once('.')? {
        ("Key", name) => variant::<crate::Key>(name),
        ("MouseButton", name) => variant::<crate::MouseButton>(name),
        ("PadButton", name) => variant::<crate::PadButton>(name),
        _ => None,
    }
}
