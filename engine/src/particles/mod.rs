//! Particle effects, built on `Drawable` and a timer as a game's own could be.

#[cfg(feature = "particles")]
mod designer;
mod effect;
mod emitter;

pub use effect::{Effect, Motion, Spread};
pub use emitter::Emitter;
