//! The description of a body.

use super::{Collider, is_sane};
use glam::Vec2;
use rapier2d::prelude::RigidBodyBuilder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BodyKind {
    Dynamic,
    Fixed,
    Kinematic,
    Character,
}

impl BodyKind {
    /// Whether the node follows the body, and not the body the node.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Dynamic | Self::Character)
    }
}

/// How a node takes part in its scene's physics. Give it to [`add_body`](crate::Director::add_body).
///
/// ```
/// # use proscenium::prelude::*;
/// fn drop_ball(d: &mut Director, scene: Id) -> Result<()> {
///     let ball = d.add(scene, Shape::circle(16.0).at([400.0, 500.0]));
///     d.add_body(ball, Body::dynamic(Collider::circle(16.0).bounce(0.7)))
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Body {
    pub(crate) kind: BodyKind,
    pub(super) colliders: Vec<Collider>,
    pub(super) velocity: Vec2,
    pub(super) gravity_scale: f32,
    pub(super) max_slope: f32,
    pub(super) top_down: bool,
    pub(super) mass: Option<f32>,
    damping: f32,
    pub(super) upright: bool,
    #[cfg(feature = "tiled")]
    pub(super) map: Option<super::map::Source>,
}

impl Body {
    pub(super) fn of(kind: BodyKind, colliders: Vec<Collider>) -> Self {
        Self {
            kind,
            colliders,
            velocity: Vec2::ZERO,
            gravity_scale: 1.0,
            max_slope: 50f32.to_radians(),
            damping: 0.0,
            upright: false,
            top_down: false,
            mass: None,
            #[cfg(feature = "tiled")]
            map: None,
        }
    }

    /// A body that falls, bounces and is pushed. Its node follows it, and setting the node's position puts it
    /// there at once.
    pub fn dynamic(collider: Collider) -> Self {
        Self::of(BodyKind::Dynamic, vec![collider])
    }

    /// A body that stands where its node is, as a wall does.
    pub fn fixed(collider: Collider) -> Self {
        Self::of(BodyKind::Fixed, vec![collider])
    }

    /// A body that follows its node, pushing and carrying others, as a moving platform does.
    pub fn kinematic(collider: Collider) -> Self {
        Self::of(BodyKind::Kinematic, vec![collider])
    }

    /// A body that falls, goes at the velocity that it is given, walks up and down slopes, and slides along walls.
    /// It rides what it stands on, pushes dynamic bodies, and is pushed by kinematic ones and by heavier dynamic ones.
    /// Nothing knocks it over, and its node follows it.
    pub fn character(collider: Collider) -> Self {
        Self::of(BodyKind::Character, vec![collider])
    }

    /// Adds another shape. A character is only stopped by its first.
    pub fn and(mut self, collider: Collider) -> Self {
        self.colliders.push(collider);
        self
    }

    /// Sets the body's first velocity, in pixels a second.
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Multiplies the pull of gravity on the body.
    pub fn gravity_scale(self, gravity_scale: f32) -> Self {
        Self { gravity_scale, ..self }
    }

    /// Slows a dynamic body as air would: at 1, by about two thirds in a second.
    pub fn damping(self, damping: f32) -> Self {
        Self { damping, ..self }
    }

    /// Keeps a dynamic body from turning.
    pub fn upright(self) -> Self {
        Self { upright: true, ..self }
    }

    /// Sets the steepest slope that a character can stand on, in radians. The default is 50°.
    pub fn max_slope(self, max_slope: f32) -> Self {
        Self { max_slope, ..self }
    }

    /// Makes a character one that is seen from above: it has no floor and does not fall, whatever the scene's gravity.
    pub fn top_down(self) -> Self {
        Self { top_down: true, ..self }
    }

    /// Sets the mass of the whole body, in place of what its colliders' densities give.
    pub fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// The error is a cause, to follow a colon.
    pub(super) fn build(&self) -> Result<RigidBodyBuilder, String> {
        if !is_sane([self.velocity.x, self.velocity.y, self.gravity_scale, self.max_slope, self.damping])
            || self.damping < 0.0
        {
            return Err("its velocity, gravity scale, slope or damping is NaN or out of range".into());
        }
        if self.mass.is_some_and(|mass| !is_sane([mass]) || mass < 1e-6) {
            return Err("its mass is NaN or out of range".into());
        }
        let builder = match self.kind {
            BodyKind::Dynamic => RigidBodyBuilder::dynamic(),
            BodyKind::Fixed => return Ok(RigidBodyBuilder::fixed()),
            BodyKind::Kinematic | BodyKind::Character => return Ok(RigidBodyBuilder::kinematic_velocity_based()),
        };
        let builder =
            builder.gravity_scale(self.gravity_scale).linear_damping(self.damping).angular_damping(self.damping);
        Ok(if self.upright { builder.lock_rotations() } else { builder })
    }
}
