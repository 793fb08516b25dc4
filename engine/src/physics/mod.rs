//! Rigid bodies on nodes, in pixels. The only user of rapier.

mod body;
mod character;
mod collider;
pub(crate) mod commands;
mod contacts;
mod joint;
#[cfg(feature = "tiled")]
mod map;
mod world;

pub use body::Body;
pub use collider::Collider;
pub use commands::RayHit;
pub use joint::Joint;

use crate::Id;
use glam::Vec2;
use rapier2d::math::Vector;

/// Two bodies have begun to touch, or one has entered a sensor. It is sent from each of the two nodes, for
/// [`listen_to`](crate::Director::listen_to).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The node that the event is sent from.
    pub node: Id,
    /// The node that it has met.
    pub other: Id,
    /// The direction in which the other pushes this one. With a sensor it is zero.
    pub normal: Vec2,
}

impl Contact {
    /// Makes the event, for a test to emit.
    pub fn new(node: Id, other: Id, normal: Vec2) -> Self {
        Self { node, other, normal }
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

/// Lengths and speeds beyond this are refused, long before rapier's arithmetic would fail.
const LIMIT: f32 = 1e7;

fn is_sane(numbers: impl IntoIterator<Item = f32>) -> bool {
    numbers.into_iter().all(|number| number.abs() <= LIMIT)
}

// rapier is on another version of glam.
fn theirs(vector: Vec2) -> Vector {
    vector.to_array().into()
}

fn ours(vector: Vector) -> Vec2 {
    vector.to_array().into()
}
