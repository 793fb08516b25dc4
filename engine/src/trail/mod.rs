//! Trails, built on `Drawable` and frame hooks as a game's own could be.
//!
//! `system` tells each trail where its node is, and `track` remembers that. To draw it, `bands` lays cross sections
//! along a smooth line through the track, `ribbon` fills the room between them, and `overlap` cuts away what would be
//! drawn twice.

mod bands;
mod overlap;
mod ribbon;
mod system;
mod track;
mod visual;

pub use visual::Trail;
