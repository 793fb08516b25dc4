//! The methods that `particles`, `tile_map` and `physics` add to the Director and to `NodeBuilder`.
//!
//! Those parts use only the public API, and another crate could not write these as inherent methods. So they are here,
//! and each only forwards.

mod particles;
#[cfg(feature = "physics")]
mod physics;
#[cfg(feature = "tiled")]
mod tile_map;
