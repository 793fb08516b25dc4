//! Rigid bodies on nodes, in pixels. The only user of rapier.

mod body;
mod character;
mod collider;
mod contacts;
mod doors;
mod joint;
#[cfg(feature = "tiled")]
mod map;
mod world;

pub use body::Body;
pub use collider::Collider;
pub use doors::RayHit;
pub use joint::Joint;

use crate::event::types::events;
use crate::tree::Id;
use glam::Vec2;
use rapier2d::math::Vector;

events! {
    /// Two bodies have begun to touch, or one has entered a sensor. It is sent from each of the two nodes, for
    /// [`listen_to`](crate::Director::listen_to).
    Contact {
        /// The node that it is sent from.
        node: Id,
        /// The other.
        other: Id,
        /// The direction in which the other pushes this one. With a sensor it is zero.
        normal: Vec2,
    }
    /// The end of a [`Contact`], also when one of the two is removed.
    ContactEnded {
        /// The node that it is sent from.
        node: Id,
        /// The other, which may be gone.
        other: Id,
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
