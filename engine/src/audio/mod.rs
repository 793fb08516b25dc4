//! Sound: files, the voices that are playing, and the way out to the speakers. The only user of kira.

mod decode;
mod limiter;
mod mixer;
mod player;
#[cfg(target_os = "linux")]
mod pulse;
mod sound;
mod voices;

pub use sound::{Music, Sound};
pub(crate) use voices::{Audio, Source};
pub use voices::{Bus, Voice};
