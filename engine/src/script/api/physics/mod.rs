//! What the Director does with bodies: commands, queries and events.

mod bodies;
mod crowding;
mod joints;
#[cfg(feature = "tiled")]
mod map;

use crate::physics::body::BodyKind::{self, Character, Dynamic};
use crate::physics::commands;
use crate::script::bind::*;
use crate::{Body, Collider, ColliderId, Contact, ContactEnded, Director, Id, Impact, Overlap, OverlapEnded};
use crate::{RayHit, Vec2};
use bodies::Layers;

/// The bodies that go at a velocity of their own.
const FREE: &[BodyKind] = &[Dynamic, Character];

object!(ColliderId: eq);
record!(RayHit { node: Id, point: Vec2, normal: Vec2, collider: ColliderId, distance: f32 });
record!(Contact {
    node: Id,
    other: Id,
    normal: Vec2,
    point: Vec2,
    impulse: f32,
    collider: ColliderId,
    other_collider: ColliderId
});
record!(ContactEnded { node: Id, other: Id });
record!(Impact { contact: Contact, speed: f32 });
record!(Overlap as it {
    node: Id = it.collider.node,
    other: Id = it.other_collider.node,
    collider: ColliderId,
    other_collider: ColliderId,
});
record!(OverlapEnded as it {
    node: Id = it.collider.node,
    other: Id = it.other_collider.node,
    collider: ColliderId,
    other_collider: ColliderId,
});

pub(super) fn declare(api: &mut Api) {
    heard!(api, Contact, ContactEnded, Impact, Overlap, OverlapEnded);
    bodies::declare(api);
    joints::declare(api);
    #[cfg(feature = "tiled")]
    map::declare(api);
    motion(api);
    queries(api);
}

/// The error for a body of the wrong kind.
fn misfit(wanted: &[BodyKind], found: Option<BodyKind>) -> Fault {
    let name = |kind: &BodyKind| format!("a `Body.{}`", format!("{kind:?}").to_lowercase());
    let wanted: Vec<String> = wanted.iter().map(name).collect();
    let found = found
        .map_or("the node has no body; `d:add_body` gives it one".into(), |kind| format!("this is {}", name(&kind)));
    format!("that is for {}, and {found}", wanted.join(" or ")).into()
}

/// The node, if its body is of one of these kinds. One that has been removed passes, and commands do nothing to it.
fn with_body(d: &Director, node: Id, kinds: &[BodyKind]) -> Fallible<Id> {
    let kind = commands::kind(d, node);
    let fits = d.get(node).is_none() || kind.is_some_and(|kind| kinds.contains(&kind));
    if fits { Ok(node) } else { Err(misfit(kinds, kind)) }
}

fn motion(api: &mut Api) {
    bind!(api, Director as d {
        fn add_body(node: Id, body: Body) = crowding::add_body(d, node, body)?;
        fn remove_body(node: Id);
        fn set_gravity(node: Id, gravity: Vec2);
        fn set_bodies_visible(node: Id, visible: bool);
        fn velocity(node: Id) -> Vec2;
        fn spin(node: Id) -> f32;
        fn mass(node: Id) -> f32;
        fn set_velocity(node: Id, velocity: Vec2) = d.set_velocity(with_body(d, node, FREE)?, velocity);
        fn set_spin(node: Id, spin: f32) = d.set_spin(with_body(d, node, &[Dynamic])?, spin);
        fn apply_impulse(node: Id, impulse: Vec2) = d.apply_impulse(with_body(d, node, FREE)?, impulse);
        fn apply_impulse_at(node: Id, impulse: Vec2, point: Vec2) =
            d.apply_impulse_at(with_body(d, node, FREE)?, impulse, point);
        fn apply_force(node: Id, force: Vec2) = d.apply_force(with_body(d, node, FREE)?, force);
        fn apply_torque(node: Id, torque: f32) = d.apply_torque(with_body(d, node, &[Dynamic])?, torque);
        fn is_on_ground(node: Id) -> bool = d.is_on_ground(with_body(d, node, &[Character])?);
        fn drop_through(node: Id) = d.drop_through(with_body(d, node, &[Character])?);
    });
}

fn or_all(layers: Option<Layers>) -> u32 {
    layers.map_or(u32::MAX, |layers| layers.0)
}

fn queries(api: &mut Api) {
    bind!(api, Director as d {
        fn contacts(node: Id) -> Vec<Contact>;
        fn collider(id: ColliderId) -> Option<Collider> = bodies::copy_of(d, id)?;
        fn cast_ray(from: Vec2, to: Vec2, layers: Option<Layers>) -> Option<RayHit> = d.cast_ray(from, to, or_all(layers));
        fn cast_shape(shape: &Collider, from: Vec2, to: Vec2, layers: Option<Layers>) -> Option<RayHit> =
            d.cast_shape(shape, from, to, or_all(layers));
        fn colliders_at(point: Vec2, layers: Option<Layers>) -> Vec<ColliderId> = d.colliders_at(point, or_all(layers));
        fn colliders_in(shape: &Collider, at: Vec2, layers: Option<Layers>) -> Vec<ColliderId> =
            d.colliders_in(shape, at, or_all(layers));
    });
    bind!(api, ColliderId {
        fn first(node: Id) -> Self;
    });
    entries!(
        api,
        ColliderId,
        entry!(ColliderId, [plain d], Get, [] node(this: Self) -> Id = this.node),
        entry!(ColliderId, [plain d], Get, ["Which of the body's colliders it is, counted from 1."]
            index(this: Self) -> Index = Index(this.index))
    );
}
