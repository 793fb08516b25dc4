//! What our benchmark and the peers share: the command line, the scenes and the measurements.

pub mod horde;
mod measure;
mod scene;

pub use measure::{DriverName, Meter, starting_driver};
pub use scene::*;

use std::time::Instant;

/// The command line, `SCENE COUNT FRAMES`, and the `NOOP` environment variable.
#[derive(Clone, Copy)]
pub struct Args {
    pub scene: Scene,
    pub count: usize,
    pub frames: usize,
    /// Draw on a graphics backend that discards its work.
    pub noop: bool,
    pub started: Instant,
}

impl Args {
    /// Call this first in `main`: it starts the clock for `first_frame_ms`.
    pub fn parse(offered: &[Scene]) -> Self {
        let started = Instant::now();
        let words: Vec<String> = std::env::args().skip(1).collect();
        let positive = |word: &str| word.parse().ok().filter(|&n: &usize| n > 0);
        if let [scene, count, frames] = &words[..]
            && let Some(scene) = offered.iter().copied().find(|s| s.name() == scene)
            && let (Some(count), Some(frames)) = (positive(count), positive(frames))
        {
            let noop = std::env::var("NOOP").is_ok_and(|value| value == "1");
            return Self { scene, count, frames, noop, started };
        }
        let scenes = offered.iter().map(|scene| scene.name()).collect::<Vec<_>>().join("|");
        fail(&format!("usage: {scenes} COUNT FRAMES (both at least 1)"))
    }
}

/// Reports a command that cannot be run, and exits.
pub fn fail(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(2)
}
