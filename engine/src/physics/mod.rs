//! Rigid bodies on nodes, in pixels. The only user of rapier.
//!
//! `system` is the global that takes part in the frame. It holds a `link` for each body and a `world` for each scene.
//! `follow` carries what the game does to nodes over to bodies, `step` moves the bodies, and `show` carries that back.

pub(crate) mod body;
mod character;
mod collider;
pub(crate) mod commands;
mod contacts;
mod events;
mod filters;
mod follow;
mod form;
mod joint;
mod link;
#[cfg(feature = "tiled")]
mod map;
mod part;
mod place;
pub(crate) mod queries;
mod show;
mod speed;
mod step;
mod strain;
mod system;
pub(crate) mod ties;
mod touch;
mod trail;
mod world;

pub use body::Body;
pub use collider::{Collider, ColliderId};
pub use events::{Contact, ContactEnded, Impact, JointBroken, Overlap, OverlapEnded};
pub use joint::{Joint, JointId};
pub use queries::RayHit;

use glam::Vec2;
use rapier2d::math::Vector;

/// Lengths and speeds beyond this are refused, long before rapier's arithmetic would fail.
const LIMIT: f32 = 1e7;

fn is_sane(numbers: impl IntoIterator<Item = f32>) -> bool {
    numbers.into_iter().all(|number| number.abs() <= LIMIT)
}

/// Whether `value` can be given to rapier. If not, there is a warning.
fn accept(name: &str, value: Vec2) -> bool {
    let sane = is_sane(value.to_array());
    if !sane {
        log::warn!("a {name} of {value} is ignored");
    }
    sane
}

// rapier is on another version of glam.
fn theirs(vector: Vec2) -> Vector {
    vector.to_array().into()
}

fn ours(vector: Vector) -> Vec2 {
    vector.to_array().into()
}
