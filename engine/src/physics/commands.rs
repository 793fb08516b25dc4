//! What the Director's methods for bodies do. `doors/physics.rs` documents each.

use super::body::BodyKind;
use super::link::{Link, Motion};
use super::place::Space;
use super::system::Physics;
use super::world::World;
use super::{Body, Collider, ColliderId, accept, ours, theirs};
use crate::{Director, Id, Result};
use glam::Vec2;
use rapier2d::prelude::DebugRenderPipeline;

/// A node's link, and its world if it is in one.
pub(super) fn link_of(d: &Director, node: Id<impl Sized>) -> Option<(&Link, Option<&World>)> {
    d.get(node)?;
    let physics = d.get_global::<Physics>()?;
    let link = physics.links.of(node.untyped())?;
    Some((link, link.seat.and_then(|seat| physics.worlds.get(seat.root))))
}

fn change_link(d: &mut Director, node: Id<impl Sized>, change: impl FnOnce(&mut Link, Option<&mut World>)) {
    Physics::with(d, |Physics { links, worlds, .. }, _| {
        if let Some(&key) = links.keys.get(&node.untyped()) {
            let link = &mut links.all[key];
            change(link, worlds.of(link));
        }
    });
}

fn change_world(d: &mut Director, node: Id<impl Sized>, change: impl FnOnce(&mut World)) {
    if d.get(node).is_some() {
        Physics::with(d, |physics, d| change(physics.worlds.get_or_make(Space::around(d, node.untyped()).root)));
    }
}

fn motion(link: &Link, world: Option<&World>) -> Motion {
    match (&link.character, world) {
        (Some(character), _) => Motion { linear: character.velocity, angular: 0.0 },
        (None, Some(world)) => world.motion(link),
        (None, None) => link.motion,
    }
}

/// Changes the velocity of a dynamic body or a character, unless the new one is out of range.
fn change_motion(d: &mut Director, node: Id<impl Sized>, change: impl FnOnce(&mut Motion, &Link)) {
    change_link(d, node, |link, world| {
        let mut changed = motion(link, world.as_deref());
        change(&mut changed, link);
        if !link.kind.is_free() || !accept("velocity", changed.linear) || !accept("spin", Vec2::splat(changed.angular))
        {
            return;
        }
        match (&mut link.character, world) {
            (Some(character), _) => character.velocity = changed.linear,
            (None, Some(world)) => world.set_motion(link, changed),
            (None, None) => link.motion = changed,
        }
    });
}

pub(crate) fn add_body(d: &mut Director, node: Id<impl Sized>, body: Body) -> Result<()> {
    Physics::with(d, |physics, d| physics.add(d, node.untyped(), body))
}

pub(crate) fn remove_body(d: &mut Director, node: Id<impl Sized>) {
    d.unwatch::<Physics>(node);
    Physics::with(d, |physics, _| physics.remove(node.untyped()));
}

pub(crate) fn set_gravity(d: &mut Director, node: Id<impl Sized>, gravity: impl Into<Vec2>) {
    let gravity = gravity.into();
    if accept("gravity", gravity) {
        change_world(d, node, |world| {
            world.rapier.gravity = theirs(gravity);
            world.rapier.wake_up_all(true);
        });
    }
}

pub(crate) fn set_bodies_visible(d: &mut Director, node: Id<impl Sized>, visible: bool) {
    change_world(d, node, |world| world.outlines = visible.then(DebugRenderPipeline::default));
}

pub(crate) fn collider(d: &Director, id: ColliderId) -> Option<&Collider> {
    link_of(d, id.node)?.0.recipe.colliders.get(id.index)
}

#[cfg(scripts)]
pub(crate) fn kind(d: &Director, node: Id) -> Option<BodyKind> {
    link_of(d, node).map(|(link, _)| link.kind)
}

pub(crate) fn mass(d: &Director, node: Id<impl Sized>) -> f32 {
    link_of(d, node).map_or(0.0, |(link, _)| link.mass.mass())
}

pub(crate) fn velocity(d: &Director, node: Id<impl Sized>) -> Vec2 {
    link_of(d, node).map_or(Vec2::ZERO, |(link, world)| motion(link, world).linear)
}

pub(crate) fn set_velocity(d: &mut Director, node: Id<impl Sized>, velocity: impl Into<Vec2>) {
    change_motion(d, node, |motion, _| motion.linear = velocity.into());
}

pub(crate) fn spin(d: &Director, node: Id<impl Sized>) -> f32 {
    link_of(d, node).map_or(0.0, |(link, world)| motion(link, world).angular)
}

pub(crate) fn set_spin(d: &mut Director, node: Id<impl Sized>, spin: f32) {
    change_motion(d, node, |motion, _| motion.angular = spin);
}

pub(crate) fn apply_impulse(d: &mut Director, node: Id<impl Sized>, impulse: impl Into<Vec2>) {
    change_motion(d, node, |motion, link| motion.linear += impulse.into() * link.mass.inv_mass);
}

pub(crate) fn apply_impulse_at(
    d: &mut Director,
    node: Id<impl Sized>,
    impulse: impl Into<Vec2>,
    point: impl Into<Vec2>,
) {
    let (impulse, point) = (impulse.into(), point.into());
    change_motion(d, node, |motion, link| {
        // The game aims at the body as it is drawn.
        let arm = point - ours(link.mass.world_com(&link.drawn.pose()));
        motion.linear += impulse * link.mass.inv_mass;
        motion.angular += arm.perp_dot(impulse) * link.inverse_inertia();
    });
}

fn push(d: &mut Director, node: Id<impl Sized>, force: Vec2, torque: f32) {
    let dt = d.dt_of(node);
    change_link(d, node, |link, world| {
        let Some(world) = world.filter(|_| link.kind.is_free() && !link.paused) else { return };
        let linear = link.push.linear + force * dt;
        let angular = link.push.angular + torque * dt;
        if accept("push", linear * link.mass.inv_mass) && accept("twist", Vec2::splat(angular * link.inverse_inertia()))
        {
            link.push = Motion { linear, angular };
            if link.kind == BodyKind::Dynamic {
                world.stir(link);
            }
        }
    });
}

pub(crate) fn apply_force(d: &mut Director, node: Id<impl Sized>, force: impl Into<Vec2>) {
    push(d, node, force.into(), 0.0);
}

pub(crate) fn apply_torque(d: &mut Director, node: Id<impl Sized>, torque: f32) {
    push(d, node, Vec2::ZERO, torque);
}

pub(crate) fn is_on_ground(d: &Director, node: Id<impl Sized>) -> bool {
    link_of(d, node).and_then(|(link, _)| link.character.as_ref()).is_some_and(|character| character.on_ground)
}

pub(crate) fn drop_through(d: &mut Director, node: Id<impl Sized>) {
    change_link(d, node, |link, _| {
        if let Some(character) = &mut link.character {
            character.drop_through();
        }
    });
}
