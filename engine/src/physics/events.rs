//! The events that bodies send.

use super::touch::Touch;
use super::{ColliderId, JointId};
use crate::Id;
use glam::Vec2;

/// Two bodies have begun to touch, or one has entered a sensor. It is sent from each of the two nodes, for
/// [`listen_to`](crate::Director::listen_to). There is no other until they have parted: see [`Impact`] and [`Overlap`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The node that the event is sent from.
    pub node: Id,
    /// The node that it has met.
    pub other: Id,
    /// The direction in which the other pushes this one. With a sensor it is zero.
    pub normal: Vec2,
    /// Where they touch, in the world.
    pub point: Vec2,
    /// How hard they met: mass times the change of speed along the normal. With a sensor it is zero.
    pub impulse: f32,
    /// The collider of `node` that touches.
    pub collider: ColliderId,
    /// The collider of `other` that touches.
    pub other_collider: ColliderId,
}

impl Contact {
    /// Makes the event, for a test to emit. It is between the first colliders, at the origin, with no impulse.
    pub fn new(node: Id, other: Id, normal: Vec2) -> Self {
        Self::of(&Touch { normal, ..Touch::between([node, other].map(ColliderId::first)) })
    }

    pub(super) fn of(touch: &Touch) -> Self {
        let Touch { colliders: [collider, other_collider], normal, point, impulse, .. } = *touch;
        Self { node: collider.node, other: other_collider.node, normal, point, impulse, collider, other_collider }
    }
}

/// The end of a [`Contact`], also when one of the two is removed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactEnded {
    /// The node that the event is sent from.
    pub node: Id,
    /// The node that it has left, which may be gone.
    pub other: Id,
}

impl ContactEnded {
    /// Makes the event, for a test to emit.
    pub fn new(node: Id, other: Id) -> Self {
        Self { node, other }
    }
}

/// Two solid colliders have struck each other at more than 20 pixels a second, whether or not their bodies were touching
/// already. It is sent from each of the two nodes. Pushing on and on is one impact.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Who struck whom, where, and how hard.
    pub contact: Contact,
    /// How fast they were closing along the normal, in pixels a second.
    pub speed: f32,
}

impl Impact {
    /// Makes the event, for a test to emit.
    pub fn new(contact: Contact, speed: f32) -> Self {
        Self { contact, speed }
    }
}

/// A sensor and another collider have begun to overlap. It is sent from each of the two nodes. Unlike [`Contact`], there
/// is one for each pair of colliders, so the sensors of one map can be told apart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// The collider of the node that the event is sent from.
    pub collider: ColliderId,
    /// The collider that it overlaps.
    pub other_collider: ColliderId,
}

impl Overlap {
    /// Makes the event, for a test to emit.
    pub fn new(collider: ColliderId, other_collider: ColliderId) -> Self {
        Self { collider, other_collider }
    }
}

/// The end of an [`Overlap`], also when one of the two is removed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OverlapEnded {
    /// The collider of the node that the event is sent from.
    pub collider: ColliderId,
    /// The collider that it has left, which may be gone.
    pub other_collider: ColliderId,
}

impl OverlapEnded {
    /// Makes the event, for a test to emit.
    pub fn new(collider: ColliderId, other_collider: ColliderId) -> Self {
        Self { collider, other_collider }
    }
}

/// A joint has had to bear more than its [strength](crate::Director::set_joint_strength), and is gone. It is sent from
/// each of the two nodes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JointBroken {
    /// The joint that broke.
    pub joint: JointId,
    /// The node that the event is sent from.
    pub node: Id,
    /// The node that it was tied to.
    pub other: Id,
}

impl JointBroken {
    /// Makes the event, for a test to emit.
    pub fn new(joint: JointId, node: Id, other: Id) -> Self {
        Self { joint, node, other }
    }
}
