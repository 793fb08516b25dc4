//! The small value types that every other module uses.

mod clock;
mod color;
mod error;
mod host;
#[cfg(target_os = "android")]
mod package;
pub(crate) mod parallel;
mod polygon;
mod prefetch;
mod rect;
mod registry;
mod reloadable;
mod shelf;

pub(crate) use clock::{Clock, Lag, Now, Start, TIME_TOLERANCE, Tick, in_steps};
pub use color::Color;
pub use error::{Error, Result};
pub use host::HostKind;
#[cfg(target_os = "android")]
pub(crate) use package::Package;
pub(crate) use polygon::{Polygon, keep_side};
pub(crate) use prefetch::{Ahead, prefetch, prefetch_whole};
pub use rect::Rect;
pub(crate) use registry::{Registry, Roster, Ticket, Tickets};
pub use reloadable::Reloadable;
pub(crate) use shelf::Shelf;

use glam::{Affine2, Vec2};

/// "No such index", in tables where an `Option<u32>` would cost twice the room.
pub(crate) const NONE: u32 = u32::MAX;

/// How much a transform stretches the axis that it stretches more.
#[inline]
pub(crate) fn largest_scale(transform: Affine2) -> f32 {
    transform.matrix2.x_axis.length().max(transform.matrix2.y_axis.length())
}

/// A scale: one number for both axes, or one for each.
pub trait IntoScale {
    /// The factor on each axis.
    fn into_scale(self) -> Vec2;
}

impl IntoScale for f32 {
    fn into_scale(self) -> Vec2 {
        Vec2::splat(self)
    }
}

impl IntoScale for [f32; 2] {
    fn into_scale(self) -> Vec2 {
        self.into()
    }
}

impl IntoScale for Vec2 {
    fn into_scale(self) -> Vec2 {
        self
    }
}

/// For a check of invariants: unless it `holds`, an error that names the invariant and where it fails.
pub(crate) fn require(holds: bool, invariant: &str, place: impl std::fmt::Debug) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the invariant \"{invariant}\" fails at {place:?}")) }
}

/// A type's name without its modules and its parameters.
pub(crate) fn short_type_name(name: &str) -> &str {
    name.split('<').next().and_then(|name| name.rsplit("::").next()).unwrap_or(name)
}

/// Names for an error to list, such as `"idle", "walk"`. Of very many, it gives the first and a count.
pub(crate) fn some_names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let first: Vec<String> = names.by_ref().take(40).map(|name| format!("{name:?}")).collect();
    match (first.len(), names.count()) {
        (0, _) => "none".into(),
        (_, 0) => first.join(", "),
        (_, more) => format!("{} and {more} more", first.join(", ")),
    }
}
