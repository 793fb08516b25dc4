//! Particle effects, built on `Drawable` and a timer as a game's own could be.

#[cfg(feature = "particles")]
mod designer;
mod effect;
mod emitter;
mod frames;
mod over_life;
mod particle;
mod source;

pub use effect::{Effect, Motion, Spread};
pub use emitter::Emitter;
pub use frames::ParticleFrames;
