//! Sound: files, the voices that are playing, and the way out to the speakers. The only user of kira.
//!
//! `voices`, `playing` and `buses` keep what a game can read, by the game's clock. `mixer` passes that on to kira, where
//! `player` and the effects make the samples, and an output carries them to a device. Nothing flows back.

mod buses;
mod decode;
#[cfg(not(any(web, target_os = "linux")))]
mod device;
mod glide;
mod insert;
mod limiter;
mod mixer;
#[cfg(not(web))]
mod output;
mod player;
mod playing;
#[cfg(target_os = "linux")]
mod pulse;
mod recorder;
mod sound;
mod tags;
mod tape;
mod voices;
#[cfg(web)]
mod web;

pub use buses::Bus;
pub(crate) use playing::{Place, Source, Spot};
#[cfg(films)]
pub(crate) use recorder::Recorder;
pub use sound::{Music, Sound};
pub(crate) use voices::Audio;
pub use voices::Voice;

#[cfg(not(web))]
use output::Output;
#[cfg(web)]
use web::Output;

/// The frames a second that are mixed, unless a device wants otherwise.
const RATE: u32 = 48_000;
