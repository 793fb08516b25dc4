//! The small value types that every other module uses.

mod color;
mod error;
pub(crate) mod parallel;
mod polygon;
mod prefetch;
mod rect;
mod registry;
mod shared;

pub use color::Color;
pub use error::{Error, Result};
pub(crate) use polygon::{Polygon, keep_side};
pub(crate) use prefetch::{prefetch, prefetch_whole};
pub use rect::Rect;
pub(crate) use registry::{Registry, Roster, Ticket};

pub(crate) use shared::Shared;

use glam::Vec2;

/// "No such index", in tables where an `Option<u32>` would cost twice the room.
pub(crate) const NONE: u32 = u32::MAX;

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

/// Times closer than this count as equal, since sums of `f32` frame times miss round numbers.
pub(crate) const TIME_TOLERANCE: f64 = 1e-6;
