//! The Director's methods for physics.

use super::collider::groups;
use super::world::{Link, World};
use super::{Body, Joint, is_sane, ours, theirs};
use crate::base::{Error, Result};
use crate::director::Director;
use crate::tree::Id;
use glam::Vec2;
use rapier2d::prelude::{Collider, ColliderHandle, DebugRenderPipeline, QueryFilter, Ray, RigidBody};

/// What a ray met first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The node of the body.
    pub node: Id,
    /// Where, in the world.
    pub point: Vec2,
    /// The direction in which the surface faces there.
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

impl Director {
    fn world_with(&self, node: Id) -> Option<Id<World>> {
        self.each::<World>().find(|(_, world)| world.by_node.contains_key(&node)).map(|(id, _)| id)
    }

    fn body(&self, node: Id) -> Option<(&Link, &RigidBody)> {
        let world = self.content(self.world_with(node)?).filter(|_| self.get(node).is_some())?;
        let link = &world.links[world.by_node[&node]];
        Some((link, &world.rapier.bodies[link.handle]))
    }

    fn change_body(&mut self, node: Id, change: impl FnOnce(&mut Link, &mut RigidBody)) {
        if let Some(world) = self.world_with(node).and_then(|world| self.content_mut(world)) {
            let link = &mut world.links[world.by_node[&node]];
            change(link, &mut world.rapier.bodies[link.handle]);
        }
    }

    /// Gives a node a body, in place of any that it has, for as long as the node lasts. The node must be in its
    /// scene already: each scene has its own physics, which runs in [fixed steps](Self::set_fixed_step).
    ///
    /// A degenerate shape is an error. So is a position that is NaN or beyond ten million, now or later.
    pub fn add_body(&mut self, node: Id<impl Sized>, body: Body) -> Result<()> {
        World::add(self, node.untyped(), &body)
    }

    /// Takes a node's body away, with its joints.
    pub fn remove_body(&mut self, node: Id<impl Sized>) {
        self.world_with(node.untyped())
            .and_then(|world| self.content_mut(world))
            .into_iter()
            .for_each(|world| world.remove(node.untyped()));
    }

    /// Sets the gravity of the scene that holds `node`, in pixels a second squared. The default is 980 downwards.
    pub fn set_gravity(&mut self, node: Id<impl Sized>, gravity: impl Into<Vec2>) {
        let gravity = gravity.into();
        if let Some(world) = World::make(self, node.untyped())
            .and_then(|world| self.content_mut(world))
            .filter(|_| accept("gravity", gravity))
        {
            world.rapier.gravity = theirs(gravity);
            world.rapier.wake_up_all(true);
        }
    }

    /// Draws, or stops drawing, the outlines of all bodies and joints in the scene that holds `node`.
    pub fn set_bodies_visible(&mut self, node: Id<impl Sized>, visible: bool) {
        if let Some(world) = World::make(self, node.untyped()).and_then(|world| self.content_mut(world)) {
            world.outlines = visible.then(DebugRenderPipeline::default);
        }
    }

    /// The velocity of a node's body, in pixels a second. With no body it is zero.
    pub fn velocity(&self, node: Id<impl Sized>) -> Vec2 {
        self.body(node.untyped()).map_or(Vec2::ZERO, |(link, body)| {
            link.character.as_ref().map_or(ours(body.linvel()), |character| character.velocity)
        })
    }

    /// Sets the velocity of a dynamic body or a character. One that is NaN or beyond ten million is ignored.
    pub fn set_velocity(&mut self, node: Id<impl Sized>, velocity: impl Into<Vec2>) {
        let velocity = velocity.into();
        self.change_body(node.untyped(), |link, body| match &mut link.character {
            _ if !accept("velocity", velocity) => {}
            Some(character) => character.velocity = velocity,
            None => body.set_linvel(theirs(velocity), true),
        });
    }

    /// Adds `impulse`, divided by its mass, to the velocity of a dynamic body or a character. For a force,
    /// give it in each fixed update, times dt.
    pub fn apply_impulse(&mut self, node: Id<impl Sized>, impulse: impl Into<Vec2>) {
        if let Some(mass) = self.body(node.untyped()).map(|(_, body)| body.mass()).filter(|&mass| mass > 0.0) {
            self.set_velocity(node, self.velocity(node) + impulse.into() / mass);
        }
    }

    /// How fast a node's body turns, in radians a second.
    pub fn spin(&self, node: Id<impl Sized>) -> f32 {
        self.body(node.untyped()).map_or(0.0, |(_, body)| body.angvel())
    }

    /// Sets that for a dynamic body.
    pub fn set_spin(&mut self, node: Id<impl Sized>, spin: f32) {
        if accept("spin", Vec2::splat(spin)) {
            self.change_body(node.untyped(), |_, body| body.set_angvel(spin, true));
        }
    }

    /// Whether a character stands on something.
    pub fn is_on_ground(&self, node: Id<impl Sized>) -> bool {
        self.body(node.untyped())
            .and_then(|(link, _)| link.character.as_ref())
            .is_some_and(|character| character.on_ground)
    }

    /// Lets a character fall through the one-way platform that it stands on.
    pub fn drop_through(&mut self, node: Id<impl Sized>) {
        self.change_body(node.untyped(), |link, _| {
            link.character.iter_mut().for_each(|character| character.dropping = 0.12)
        });
    }

    /// Ties the bodies of two nodes of one scene together, until either goes.
    pub fn add_joint(&mut self, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<()> {
        let refused =
            |cause: &str| Error::Invalid(format!("{first:?} and {second:?} cannot have the joint {joint:?}: {cause}"));
        let (world, handles) =
            self.pair(first.untyped(), second.untyped()).ok_or_else(|| refused("it takes two bodies of one scene"))?;
        let [a, b] = handles.map(|handle| world.rapier.bodies[handle].position());
        let built = joint.build(a, b).ok_or_else(|| refused("a number is NaN or out of range"))?;
        world.ties.push(super::joint::Tie { bodies: handles, joint: built, handle: None });
        Ok(())
    }

    /// Undoes every joint between the bodies of two nodes.
    pub fn remove_joints(&mut self, first: Id<impl Sized>, second: Id<impl Sized>) {
        if let Some((world, [a, b])) = self.pair(first.untyped(), second.untyped()) {
            let between = world.ties.extract_if(.., |tie| tie.bodies == [a, b] || tie.bodies == [b, a]);
            between.for_each(|mut tie| tie.undo(&mut world.rapier));
        }
    }

    fn pair(&mut self, first: Id, second: Id) -> Option<(&mut World, [rapier2d::prelude::RigidBodyHandle; 2])> {
        let world = self.content_mut(self.world_with(first).filter(|_| first != second)?)?;
        let handles = [*world.by_node.get(&first)?, *world.by_node.get(&second)?].map(|key| world.links[key].handle);
        Some((world, handles))
    }

    /// The first body of the running scene, on one of these `layers`, that the line from one point to another meets.
    /// Sensors are passed over, and so is whatever the line starts in.
    pub fn cast_ray(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: u32) -> Option<RayHit> {
        let (from, to) = (from.into(), to.into());
        let id = World::of(self, self.scene().or(self.scenes().last().copied())?)
            .filter(|_| from != to && accept("ray", from) && accept("ray", to))?;
        self.content_mut(id)?.sort();
        let world = self.content(id)?;
        let node_of = |collider: &Collider| world.links[collider.user_data as usize].node;
        let counts = |_: ColliderHandle, collider: &Collider| {
            self.is_running(node_of(collider)) && !collider.shape().contains_point(collider.position(), theirs(from))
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
}
