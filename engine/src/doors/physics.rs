//! The Director's methods for physics.

use crate::physics::commands;
use crate::{Body, Director, Id, Joint, RayHit, Result, Vec2};

/// # Physics
impl Director {
    /// Gives a node a body, in place of any that it has, for as long as the node lasts. The node must be in its
    /// scene already: each scene has its own physics, which runs in [fixed steps](Self::set_fixed_step).
    ///
    /// A degenerate shape is an error. So is a position that is NaN or beyond ten million, now or later.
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

    /// Adds `impulse`, divided by its mass, to the velocity of a dynamic body or a character. For a force,
    /// give it in each fixed update, times dt.
    pub fn apply_impulse(&mut self, node: Id<impl Sized>, impulse: impl Into<Vec2>) {
        commands::apply_impulse(self, node, impulse)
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

    /// Ties the bodies of two nodes of one scene together, until either goes.
    pub fn add_joint(&mut self, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<()> {
        commands::add_joint(self, first, second, joint)
    }

    /// Undoes every joint between the bodies of two nodes.
    pub fn remove_joints(&mut self, first: Id<impl Sized>, second: Id<impl Sized>) {
        commands::remove_joints(self, first, second)
    }

    /// The first body of the running scene, on one of these `layers`, that the line from one point to another meets.
    /// Sensors are passed over, and so is whatever the line starts in.
    pub fn cast_ray(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: u32) -> Option<RayHit> {
        commands::cast_ray(self, from, to, layers)
    }
}
