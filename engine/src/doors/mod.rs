//! The methods that `particles`, `tile_map`, `physics` and `ui` add to the Director and to `NodeBuilder`.
//!
//! Those parts use only the public API, and another crate could not write these as inherent methods. So they are here,
//! and each only forwards.

mod animations;
#[cfg(feature = "ui")]
mod drag;
mod particles;
#[cfg(feature = "physics")]
mod physics;
#[cfg(feature = "ui")]
mod scroll;
#[cfg(feature = "skeleton")]
mod skeleton;
#[cfg(feature = "ui")]
mod text_edit;
#[cfg(feature = "tiled")]
mod tile_map;
mod trail;
#[cfg(feature = "ui")]
mod ui;
