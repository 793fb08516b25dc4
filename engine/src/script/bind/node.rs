//! Nodes in Lua.
//!
//! A handle is light userdata whose address is the node's id. So it needs no memory, and one node is always one value.

use super::vectors::number;
use super::{Cx, Fallible, FromScript, IntoScript, Kind, Typed, Vm, expected};
use crate::director::Director;
use crate::tree::Id;
use mlua::{LightUserData, Value};
use std::num::NonZeroU32;

/// The low bits of an address are the index, and the others as much of the generation as fits.
const INDEX_BITS: u32 = if usize::BITS < 64 { 22 } else { 32 };
const FREED: &str = "the node has been freed; `d:get(node)` tells whether it is still there";

fn address(id: Id) -> usize {
    (id.generation().get() as usize) << INDEX_BITS | id.index() as usize
}

pub(in crate::script) fn handle(id: Id) -> Value {
    Value::LightUserData(LightUserData(std::ptr::without_provenance_mut(address(id))))
}

#[inline]
fn id_at(handle: LightUserData, d: Option<&Director>) -> Id {
    let bits = handle.0.addr();
    let index = (bits & ((1 << INDEX_BITS) - 1)) as u32;
    if usize::BITS < 64
        && let Some(id) = d.and_then(|d| d.tree.id_at(index)).filter(|&id| address(id) == bits)
    {
        return id;
    }
    Id::new(index, NonZeroU32::new((bits >> INDEX_BITS) as u32).unwrap_or(NonZeroU32::MAX))
}

/// The node that `value` names, freed or not.
pub(in crate::script) fn node_of(value: &Value, d: &Director) -> Option<Id> {
    value.as_light_userdata().map(|handle| id_at(handle, Some(d)))
}

/// The node that `value` names. With a Director to ask, one that has been freed is an error.
pub(in crate::script) fn id_in(value: &Value, d: Option<&Director>) -> Fallible<Id> {
    let id = id_at(value.as_light_userdata().ok_or_else(|| expected("a node", value))?, d);
    if d.is_none_or(|d| d.tree.held(id).is_some()) { Ok(id) } else { Err(FREED.into()) }
}

impl<T> Typed for Id<T> {
    const KIND: Kind = Kind::Named("Node");
}

impl FromScript for Id {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let Unchecked(id) = Unchecked::from_script(value, cx)?;
        cx.d.tree.held(id).map(|_| id).ok_or_else(|| FREED.into())
    }
}

impl<T> IntoScript for Id<T> {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(handle(self.untyped()))
    }
}

/// A node that may have been freed.
pub(in crate::script) struct Unchecked(pub Id);

impl Typed for Unchecked {
    const KIND: Kind = <Id>::KIND;
}

impl FromScript for Unchecked {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        node_of(value, cx.d).map(Self).ok_or_else(|| {
            if super::Object::holds::<crate::NodeBuilder<super::AnyVisual>>(value, |_| true) {
                return "expected a node, got a NodeBuilder; `d:add(parent, builder)` makes a node of it".into();
            }
            expected("a node", value)
        })
    }
}

/// The fields that are numbers have this short way, since a swarm's updates are little else.
#[inline]
pub(super) fn get_number(d: &Director, handle: LightUserData, field: &[u8]) -> Option<f32> {
    let node = d.tree.node(d.tree.held(id_at(handle, Some(d)))?);
    match field {
        b"x" => Some(node.position.x),
        b"y" => Some(node.position.y),
        b"rotation" => Some(node.rotation),
        b"opacity" => Some(node.opacity),
        _ => None,
    }
}

/// As [`get_number`]. `None` if that is not enough.
#[inline]
pub(super) fn set_number(d: &mut Director, handle: LightUserData, field: &[u8], value: &Value) -> Option<()> {
    let (id, value) = (id_at(handle, Some(d)), number(value)?);
    d.tree.held(id)?;
    match field {
        b"x" => d[id].position.x = value,
        b"y" => d[id].position.y = value,
        b"rotation" => d[id].rotation = value,
        b"opacity" => d[id].opacity = value,
        _ => return None,
    }
    Some(())
}
