//! The small value types that every other module uses.

mod color;
mod error;
pub(crate) mod parallel;
mod polygon;
mod prefetch;
mod rect;
mod registry;
mod reloadable;
mod shelf;

pub use color::Color;
pub use error::{Error, Result};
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

/// The clock that a node's timers and actions follow. It indexes pairs of values, one a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Scaled by the time scale, and stopped while the game is paused.
    Game,
    /// Neither scaled nor paused.
    Real,
}

/// How far each [`Clock`] moves in a frame: `None` while it is paused.
pub(crate) type Tick = [Option<f32>; 2];

/// How long ago, within this frame, a moment was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lag {
    pub seconds: f64,
    pub clock: Clock,
}

impl Lag {
    /// The same share of the frame in the seconds of any clock.
    pub fn on(self, clock: Clock, tick: Tick) -> f64 {
        match (tick[self.clock as usize], tick[clock as usize]) {
            _ if clock == self.clock => self.seconds,
            (Some(own), Some(other)) if own > 0.0 => self.seconds * (f64::from(other) / f64::from(own)),
            _ => 0.0,
        }
    }
}

/// Times closer than this count as equal, since sums of `f32` frame times miss round numbers.
pub(crate) const TIME_TOLERANCE: f64 = 1e-6;

/// For a check of invariants: unless it `holds`, an error that names the invariant and where it fails.
pub(crate) fn require(holds: bool, invariant: &str, place: impl std::fmt::Debug) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the invariant \"{invariant}\" fails at {place:?}")) }
}

/// A type's name without its modules and its parameters.
pub(crate) fn short_type_name(name: &str) -> &str {
    name.split('<').next().and_then(|name| name.rsplit("::").next()).unwrap_or(name)
}
