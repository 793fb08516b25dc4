//! Named animations of frames and of keyframes. It is built on the public API alone.

mod channel;
mod keyframes;
mod mixer;
mod recipe;
mod set;
pub(crate) mod slices;

pub use keyframes::Keyframes;
pub use set::Animations;
