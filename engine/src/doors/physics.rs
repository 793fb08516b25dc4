//! The Director's methods for physics.

use crate::physics::{commands, queries, ties};
use crate::{Body, Collider, ColliderId, Contact, Director, Id, Joint, JointId, RayHit, Result, Vec2};
use std::ops::RangeInclusive;

/// # Bodies
impl Director {
    /// Gives a node a body, in place of any that it has, for as long as the node lasts. The body takes part in the physics
    /// of whichever scene the node is in, which runs in [fixed steps](Self::set_fixed_step), and waits while it is in none.
    ///
    /// A degenerate shape is an error. So is a position that is beyond ten million now, or NaN now or later.
    pub fn add_body(&mut self, node: Id<impl Sized>, body: Body) -> Result<()> {
        commands::add_body(self, node, body)
    }

    /// Takes a node's body away, with its joints.
    pub fn remove_body(&mut self, node: Id<impl Sized>) {
        commands::remove_body(self, node)
    }

    /// Sets the gravity of the scene that holds `node`, in pixels a second squared. The default is 980 downwards.
    pub fn set_gravity(&mut self, node: Id<impl Sized>, gravity: impl Into<Vec2>) {
        commands::set_gravity(self, node, gravity)
    }

    /// Draws, or stops drawing, the outlines of all bodies and joints in the scene that holds `node`.
    pub fn set_bodies_visible(&mut self, node: Id<impl Sized>, visible: bool) {
        commands::set_bodies_visible(self, node, visible)
    }

    /// The velocity of a node's body, in pixels a second. With no body it is zero.
    pub fn velocity(&self, node: Id<impl Sized>) -> Vec2 {
        commands::velocity(self, node)
    }

    /// Sets the velocity of a dynamic body or a character. One that is NaN or beyond ten million is ignored.
    pub fn set_velocity(&mut self, node: Id<impl Sized>, velocity: impl Into<Vec2>) {
        commands::set_velocity(self, node, velocity)
    }

    /// The mass of a node's body. With no body it is zero.
    pub fn mass(&self, node: Id<impl Sized>) -> f32 {
        commands::mass(self, node)
    }

    /// Adds `impulse`, divided by its mass, to the velocity of a dynamic body or a character.
    pub fn apply_impulse(&mut self, node: Id<impl Sized>, impulse: impl Into<Vec2>) {
        commands::apply_impulse(self, node, impulse)
    }

    /// Gives a dynamic body an [impulse](Self::apply_impulse) at a point of the world, which also sets it turning.
    pub fn apply_impulse_at(&mut self, node: Id<impl Sized>, impulse: impl Into<Vec2>, point: impl Into<Vec2>) {
        commands::apply_impulse_at(self, node, impulse, point)
    }

    /// Pushes a dynamic body or a character for as long as this fixed step or frame lasts. A force of its mass times 980,
    /// given in every fixed update, holds a body up against the default gravity.
    pub fn apply_force(&mut self, node: Id<impl Sized>, force: impl Into<Vec2>) {
        commands::apply_force(self, node, force)
    }

    /// Turns a dynamic body anticlockwise for as long as this fixed step or frame lasts. A torque is a
    /// [force](Self::apply_force) times its distance from the centre of mass.
    pub fn apply_torque(&mut self, node: Id<impl Sized>, torque: f32) {
        commands::apply_torque(self, node, torque)
    }

    /// How fast a node's body turns, in radians a second.
    pub fn spin(&self, node: Id<impl Sized>) -> f32 {
        commands::spin(self, node)
    }

    /// Sets how fast a dynamic body turns, in radians a second.
    pub fn set_spin(&mut self, node: Id<impl Sized>, spin: f32) {
        commands::set_spin(self, node, spin)
    }

    /// Whether a character stands on something.
    pub fn is_on_ground(&self, node: Id<impl Sized>) -> bool {
        commands::is_on_ground(self, node)
    }

    /// Lets a character fall through the one-way platform that it stands on.
    pub fn drop_through(&mut self, node: Id<impl Sized>) {
        commands::drop_through(self, node)
    }

    /// All that a node's body touched in the last step, sensors too. Their normals tell a character's walls from its ceiling.
    pub fn contacts(&self, node: Id<impl Sized>) -> Vec<Contact> {
        queries::contacts(self, node)
    }

    /// The collider that an event or a query has named. It is `None` if the body is gone.
    pub fn collider(&self, id: ColliderId) -> Option<&Collider> {
        commands::collider(self, id)
    }
}

/// # Joints
impl Director {
    /// Ties the bodies of two nodes of one scene together, until either goes, and returns the joint.
    pub fn join(&mut self, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<JointId> {
        ties::join(self, first, second, joint)
    }

    /// Ties the bodies of two nodes of one scene together, until either goes. [`join`](Self::join) also returns the joint.
    pub fn add_joint(&mut self, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<()> {
        ties::add_joint(self, first, second, joint)
    }

    /// Undoes one joint.
    pub fn remove_joint(&mut self, joint: JointId) {
        ties::remove_joint(self, joint)
    }

    /// Undoes every joint between the bodies of two nodes.
    pub fn remove_joints(&mut self, first: Id<impl Sized>, second: Id<impl Sized>) {
        ties::remove_joints(self, first, second)
    }

    /// Limits how far a joint's second body can go from where it was when they were joined: in radians for a hinge, up
    /// to half a turn either way, and in pixels for a rail.
    pub fn set_joint_limits(&mut self, joint: JointId, range: RangeInclusive<f32>) {
        ties::set_joint_limits(self, joint, range)
    }

    /// Drives a joint's second body: round a hinge in radians a second, or along a rail in pixels a second. The motor
    /// gives at most `max_force`, which for a hinge is a torque. At a speed of 0 it is a brake, and with no force it is off.
    pub fn set_joint_motor(&mut self, joint: JointId, speed: f32, max_force: f32) {
        ties::set_joint_motor(self, joint, speed, max_force)
    }

    /// Has a joint break, with a [`JointBroken`](crate::JointBroken), once it has to bear more than this
    /// [force](Self::apply_force).
    pub fn set_joint_strength(&mut self, joint: JointId, force: f32) {
        ties::set_joint_strength(self, joint, force)
    }
}

/// # Looking for bodies
impl Director {
    /// The first body of the running scene, on one of these `layers`, that the line from one point to another meets.
    /// Sensors are passed over, and so is whatever the line starts in.
    pub fn cast_ray(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: u32) -> Option<RayHit> {
        queries::cast_ray(self, from, to, layers)
    }

    /// The first body of the running scene, on one of these `layers`, that a shape meets as it slides from one point to
    /// another. Sensors are passed over, and so is whatever the shape overlaps at the start.
    pub fn cast_shape(
        &mut self,
        shape: &Collider,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        layers: u32,
    ) -> Option<RayHit> {
        queries::cast_shape(self, shape, from, to, layers)
    }

    /// The colliders of the running scene, on one of these `layers`, that lie on a point. Sensors count.
    pub fn colliders_at(&mut self, point: impl Into<Vec2>, layers: u32) -> Vec<ColliderId> {
        queries::colliders_at(self, point, layers)
    }

    /// The colliders of the running scene, on one of these `layers`, that overlap a shape at a point. Sensors count.
    pub fn colliders_in(&mut self, shape: &Collider, at: impl Into<Vec2>, layers: u32) -> Vec<ColliderId> {
        queries::colliders_in(self, shape, at, layers)
    }
}
