//! Lights and occluders: where they are, and what they reach. `compose` draws them, and nothing here needs a GPU.

mod bins;
mod caster;
mod node;
mod occluder;
mod outline;
mod placed;
mod query;
mod stage;
mod trace;
#[cfg(feature = "tiled")]
mod union;

#[cfg(feature = "tiled")]
pub(crate) use caster::{WallKey, Walls};
pub(crate) use node::Kind;
pub use node::Light;
pub use occluder::Occluder;
pub(crate) use placed::{Piece, PlacedLight};
pub(crate) use stage::{Lights, World};
#[cfg(feature = "tiled")]
pub(crate) use {
    outline::{Edge, Outline},
    union::{closed, exposed},
};
