//! What the Director's methods for physics do. `doors/physics.rs` documents each.

use super::collider::groups;
use super::world::{Link, World};
use super::{Body, Joint, is_sane, ours, theirs};
use crate::{Director, Error, Id, Result};
use glam::Vec2;
use rapier2d::prelude::{Collider, ColliderHandle, DebugRenderPipeline, QueryFilter, Ray, RigidBody};

/// What a ray met first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The node of the body.
    pub node: Id,
    /// Where the ray met the body, in the world.
    pub point: Vec2,
    /// The direction in which the surface faces where the ray met it.
    pub normal: Vec2,
}

/// Whether `value` can be given to rapier. If not, there is a warning.
fn accept(name: &str, value: Vec2) -> bool {
    let sane = is_sane(value.to_array());
    if !sane {
        log::warn!("a {name} of {value} is ignored");
    }
    sane
}

fn world_with(d: &Director, node: Id) -> Option<Id<World>> {
    d.each::<World>().find(|(_, world)| world.by_node.contains_key(&node)).map(|(id, _)| id)
}

fn body(d: &Director, node: Id) -> Option<(&Link, &RigidBody)> {
    d.get(node)?;
    let world = d.content(world_with(d, node)?)?;
    let link = &world.links[world.by_node[&node]];
    Some((link, &world.rapier.bodies[link.handle]))
}

fn change_body(d: &mut Director, node: Id, change: impl FnOnce(&mut Link, &mut RigidBody)) {
    if let Some(world) = world_with(d, node).and_then(|world| d.content_mut(world)) {
        let link = &mut world.links[world.by_node[&node]];
        change(link, &mut world.rapier.bodies[link.handle]);
    }
}

pub(crate) fn add_body(d: &mut Director, node: Id<impl Sized>, body: Body) -> Result<()> {
    World::add(d, node.untyped(), &body)
}

pub(crate) fn remove_body(d: &mut Director, node: Id<impl Sized>) {
    if let Some(world) = world_with(d, node.untyped()).and_then(|world| d.content_mut(world)) {
        world.remove(node.untyped());
    }
}

pub(crate) fn set_gravity(d: &mut Director, node: Id<impl Sized>, gravity: impl Into<Vec2>) {
    let gravity = gravity.into();
    if let Some(world) = World::make(d, node.untyped()).and_then(|world| d.content_mut(world))
        && accept("gravity", gravity)
    {
        world.rapier.gravity = theirs(gravity);
        world.rapier.wake_up_all(true);
    }
}

pub(crate) fn set_bodies_visible(d: &mut Director, node: Id<impl Sized>, visible: bool) {
    if let Some(world) = World::make(d, node.untyped()).and_then(|world| d.content_mut(world)) {
        world.outlines = visible.then(DebugRenderPipeline::default);
    }
}

pub(crate) fn velocity(d: &Director, node: Id<impl Sized>) -> Vec2 {
    body(d, node.untyped()).map_or(Vec2::ZERO, |(link, body)| {
        link.character.as_ref().map_or(ours(body.linvel()), |character| character.velocity)
    })
}

pub(crate) fn set_velocity(d: &mut Director, node: Id<impl Sized>, velocity: impl Into<Vec2>) {
    let velocity = velocity.into();
    change_body(d, node.untyped(), |link, body| match &mut link.character {
        _ if !accept("velocity", velocity) => {}
        Some(character) => character.velocity = velocity,
        None => body.set_linvel(theirs(velocity), true),
    });
}

pub(crate) fn apply_impulse(d: &mut Director, node: Id<impl Sized>, impulse: impl Into<Vec2>) {
    if let Some(mass) = body(d, node.untyped()).map(|(_, body)| body.mass()).filter(|&mass| mass > 0.0) {
        set_velocity(d, node, velocity(d, node) + impulse.into() / mass);
    }
}

pub(crate) fn spin(d: &Director, node: Id<impl Sized>) -> f32 {
    body(d, node.untyped()).map_or(0.0, |(_, body)| body.angvel())
}

pub(crate) fn set_spin(d: &mut Director, node: Id<impl Sized>, spin: f32) {
    if accept("spin", Vec2::splat(spin)) {
        change_body(d, node.untyped(), |_, body| body.set_angvel(spin, true));
    }
}

pub(crate) fn is_on_ground(d: &Director, node: Id<impl Sized>) -> bool {
    body(d, node.untyped()).and_then(|(link, _)| link.character.as_ref()).is_some_and(|character| character.on_ground)
}

pub(crate) fn drop_through(d: &mut Director, node: Id<impl Sized>) {
    change_body(d, node.untyped(), |link, _| {
        if let Some(character) = &mut link.character {
            character.dropping = 0.12;
        }
    });
}

pub(crate) fn add_joint(d: &mut Director, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<()> {
    let refused =
        |cause: &str| Error::Invalid(format!("{first:?} and {second:?} cannot have the joint {joint:?}: {cause}"));
    let (world, handles) =
        pair(d, first.untyped(), second.untyped()).ok_or_else(|| refused("it takes two bodies of one scene"))?;
    let [a, b] = handles.map(|handle| world.rapier.bodies[handle].position());
    let built = joint.build(a, b).ok_or_else(|| refused("a number is NaN or out of range"))?;
    world.ties.push(super::joint::Tie { bodies: handles, joint: built, handle: None });
    Ok(())
}

pub(crate) fn remove_joints(d: &mut Director, first: Id<impl Sized>, second: Id<impl Sized>) {
    if let Some((world, [a, b])) = pair(d, first.untyped(), second.untyped()) {
        for mut tie in world.ties.extract_if(.., |tie| tie.bodies == [a, b] || tie.bodies == [b, a]) {
            tie.undo(&mut world.rapier);
        }
    }
}

fn pair(d: &mut Director, first: Id, second: Id) -> Option<(&mut World, [rapier2d::prelude::RigidBodyHandle; 2])> {
    if first == second {
        return None;
    }
    let world = d.content_mut(world_with(d, first)?)?;
    let handles = [*world.by_node.get(&first)?, *world.by_node.get(&second)?].map(|key| world.links[key].handle);
    Some((world, handles))
}

pub(crate) fn cast_ray(d: &mut Director, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: u32) -> Option<RayHit> {
    let (from, to) = (from.into(), to.into());
    let id = World::of(d, d.scene().or(d.scenes().last().copied())?)?;
    if from == to || !accept("ray", from) || !accept("ray", to) {
        return None;
    }
    d.content_mut(id)?.sort();
    let world = d.content(id)?;
    let node_of = |collider: &Collider| world.links[collider.user_data as usize].node;
    let counts = |_: ColliderHandle, collider: &Collider| {
        d.is_running(node_of(collider)) && !collider.shape().contains_point(collider.position(), theirs(from))
    };
    let filter = QueryFilter::new().exclude_sensors().groups(groups(u32::MAX, layers)).predicate(&counts);
    let (collider, hit) =
        world.rapier.cast_ray_and_get_normal(&Ray::new(theirs(from), theirs(to - from)), 1.0, true, filter)?;
    Some(RayHit {
        node: node_of(&world.rapier.colliders[collider]),
        point: from.lerp(to, hit.time_of_impact),
        normal: ours(hit.normal),
    })
}
