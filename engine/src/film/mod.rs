//! Filming a replay, as numbered PNG files and a WAV file, or as a GIF.
//!
//! `shoot` steps the game, `schedule` says which of its frames each picture shows, and `folder` and `gif` write the files.
//! `changes` makes a GIF's frames, with colours from `palette` and compressed by `phrases`.

mod changes;
mod folder;
mod gif;
mod palette;
mod schedule;
mod shoot;
mod soundtrack;

pub(crate) use shoot::shoot;

use crate::base::{Error, Result};
use glam::UVec2;
use std::ops::{Bound, RangeBounds};
use std::path::PathBuf;

/// Viewers slow down a GIF whose pictures last under two hundredths of a second.
const FASTEST_GIF: f64 = 50.0;
/// What people may hope for, and would get a folder of that name for.
const OTHER_FORMATS: [&str; 10] = ["apng", "avi", "jpg", "mkv", "mov", "mp4", "ogv", "png", "webm", "webp"];

/// Where and how [`App::film`](crate::App::film) films a replay.
///
/// ```no_run
/// # use proscenium::prelude::*;
/// let trailer = Film::new("trailer").size(1920, 1080).rate(30.0).seconds(12.0..20.0);
/// App::new("Hello").replay("best.replay").film(trailer).run(|_, _| Ok(()))?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a film is only made once it is given to `App::film`"]
pub struct Film {
    pub(crate) path: PathBuf,
    size: Option<UVec2>,
    rate: Option<f64>,
    from: f64,
    to: f64,
}

impl Film {
    /// A film of the whole replay. A path that ends in `.gif` is a GIF. Any other is a folder, for numbered PNG files and
    /// a WAV file.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), size: None, rate: None, from: 0.0, to: f64::INFINITY }
    }

    /// Sets the size of the pictures, in pixels. The default is the size that the recorded window began with.
    ///
    /// The game still sees the recorded window. Where that has another shape, the pictures have black bars.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Some(UVec2::new(width, height)), ..self }
    }

    /// Sets the pictures a second, from 0.01 to 1,000. The default is 60, or 25 for a GIF. A GIF has at most 50, and a
    /// higher rate counts as that.
    pub fn rate(self, rate: f64) -> Self {
        Self { rate: Some(rate), ..self }
    }

    /// Films only these seconds of the recording, such as `12.0..20.0` or `60.0..`. They are the player's seconds, which go
    /// on through a pause and ignore the time scale.
    pub fn seconds(self, seconds: impl RangeBounds<f64>) -> Self {
        let or = |bound: Bound<&f64>, open: f64| match bound {
            Bound::Included(&second) | Bound::Excluded(&second) => second,
            Bound::Unbounded => open,
        };
        Self { from: or(seconds.start_bound(), 0.0), to: or(seconds.end_bound(), f64::INFINITY), ..self }
    }

    fn has_extension(&self, wanted: &str) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    fn is_gif(&self) -> bool {
        self.has_extension("gif")
    }

    fn pictures_a_second(&self) -> f64 {
        if self.is_gif() { self.rate.unwrap_or(25.0).min(FASTEST_GIF) } else { self.rate.unwrap_or(60.0) }
    }

    fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::file(self.path.display(), cause)
    }

    /// Refuses settings that can make no film on any GPU.
    fn check(&self) -> Result<()> {
        let Self { from, to, .. } = *self;
        if let Some(rate) = self.rate.filter(|rate| !(0.01..=1000.0).contains(rate)) {
            return Err(self.error(format!("a film has from 0.01 to 1000 pictures a second, not {rate}")));
        }
        if !(0.0..to).contains(&from) {
            return Err(
                self.error(format!("a film's seconds start at 0 or later and end after that, unlike {from}..{to}"))
            );
        }
        if OTHER_FORMATS.iter().any(|format| self.has_extension(format)) && !self.path.is_dir() {
            return Err(
                self.error("a film is a .gif file, or a folder of PNG files from which ffmpeg makes other formats")
            );
        }
        Ok(())
    }
}
