//! Starting a game: its settings, its window and its loop. The only user of winit.

#[cfg(target_os = "android")]
pub mod android;
#[cfg(black_box)]
mod black_box;
#[cfg(films)]
mod filming;
#[cfg(gamepads)]
mod gamepads;
mod launch;
#[cfg(not(web))]
mod native;
mod pacing;
mod placement;
#[cfg(readers)]
mod reader;
mod runner;
mod running;
#[cfg(feature = "replay")]
mod taping;
mod translate;
#[cfg(web)]
mod web;
mod window;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(web))]
use native as platform;
#[cfg(web)]
use web as platform;

use crate::asset::Files;
use crate::compose::Resolution;
use crate::director::{Director, FrameRate};
use glam::UVec2;
use std::path::PathBuf;

/// Makes a function such as `main` the entry point of a game's library on Android. On every other platform, iOS included, it
/// does nothing, and the program's own `main` is the entry point.
///
/// ```no_run
/// # use proscenium::prelude::*;
/// proscenium::android_main!(main);
///
/// fn main() -> Result<()> {
///     App::new("Hello").run(|_, _| Ok(()))
/// }
/// ```
#[macro_export]
macro_rules! android_main {
    ($main:path) => {
        #[cfg(target_os = "android")]
        #[unsafe(no_mangle)]
        fn android_main(app: $crate::__android::AndroidApp) {
            $crate::__android::start(app, $main)
        }
    };
}

/// The settings that a game starts with.
///
/// ```no_run
/// # use proscenium::prelude::*;
/// struct Title;
/// impl Behavior for Title {}
///
/// fn main() -> Result<()> {
///     App::new("Hello").design_size(800, 600).run(|d, me| {
///         d.add(me, Label::new("Hello").at(d.screen().center()));
///         Ok(Title)
///     })
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use = "an app does nothing until it is run"]
pub struct App {
    title: String,
    design_size: UVec2,
    window_size: Option<UVec2>,
    resolution: Resolution,
    pixel_art: bool,
    files: Option<Files>,
    seed: Option<u64>,
    vsync: bool,
    frame_rate: FrameRate,
    fixed_dt: Option<f32>,
    headless: bool,
    frames: Option<u64>,
    screenshot: Option<PathBuf>,
    #[cfg(feature = "saves")]
    saves: Option<crate::save::Saves>,
    #[cfg(feature = "replay")]
    record: Option<PathBuf>,
    #[cfg(feature = "replay")]
    replay: Option<PathBuf>,
    #[cfg(feature = "replay")]
    strict_replay: bool,
    #[cfg(feature = "replay")]
    #[cfg_attr(web, allow(dead_code, reason = "a browser records no detail"))]
    record_detail: Option<bool>,
    #[cfg(feature = "replay")]
    resume: Option<PathBuf>,
    #[cfg(black_box)]
    black_box: Option<black_box::Wish>,
    #[cfg_attr(not(feature = "replay"), allow(dead_code, reason = "nothing is recorded"))]
    is_rewindable: bool,
    #[cfg_attr(not(travel), allow(dead_code, reason = "only rewinding reads it"))]
    is_test: bool,
    #[cfg(films)]
    film: Option<crate::film::Film>,
    dev_tools: Option<bool>,
    end_on_script_error: bool,
    /// A pointer, so that a release build that never asks for the tools is linked without them.
    install_tools: fn(&mut Director, launch::Tool),
    system_languages: Option<Vec<String>>,
}

impl App {
    /// A game with this title, 800 by 600, whose assets are in the folder `assets`.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            design_size: UVec2::new(800, 600),
            window_size: None,
            resolution: Resolution::Fit,
            pixel_art: false,
            files: None,
            seed: None,
            vsync: true,
            frame_rate: FrameRate::Fixed(60),
            fixed_dt: None,
            headless: false,
            frames: None,
            screenshot: None,
            #[cfg(feature = "saves")]
            saves: None,
            #[cfg(feature = "replay")]
            record: None,
            #[cfg(feature = "replay")]
            replay: None,
            #[cfg(feature = "replay")]
            strict_replay: false,
            #[cfg(feature = "replay")]
            record_detail: None,
            #[cfg(feature = "replay")]
            resume: None,
            #[cfg(black_box)]
            black_box: black_box::Wish::of_packer(),
            is_rewindable: false,
            is_test: false,
            #[cfg(films)]
            film: None,
            dev_tools: None,
            end_on_script_error: false,
            install_tools: if cfg!(debug_assertions) { launch::install_tools } else { |_, _| {} },
            system_languages: None,
        }
    }

    /// Sets the size that the game is laid out for. It holds whatever happens to the window.
    pub fn design_size(self, width: u32, height: u32) -> Self {
        Self { design_size: UVec2::new(width, height), ..self }
    }

    /// Sets the window's first size, before the display's scale factor. The default is the design size.
    pub fn window_size(self, width: u32, height: u32) -> Self {
        Self { window_size: Some(UVec2::new(width, height)), ..self }
    }

    /// Sets how the design size is fitted to the window.
    pub fn resolution(self, resolution: Resolution) -> Self {
        Self { resolution, ..self }
    }

    /// Draws images with crisp pixels at any scale, and moves cameras by whole pixels of the window.
    /// [`Director::set_pixel_art`] changes that later.
    pub fn pixel_art(self) -> Self {
        Self { pixel_art: true, ..self }
    }

    /// Sets where assets are loaded from.
    pub fn files(self, files: Files) -> Self {
        Self { files: Some(files), ..self }
    }

    /// Seeds the random numbers. With `None`, the default, each run is different.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Sets whether frames wait for the display. They do by default.
    pub fn vsync(self, vsync: bool) -> Self {
        Self { vsync, ..self }
    }

    /// Sets how often frames are run. The default is 60 a second, and [`FrameRate::Display`] is the smoothest.
    /// [`Director::set_frame_rate`] changes it later.
    pub fn frame_rate(self, frame_rate: FrameRate) -> Self {
        Self { frame_rate, ..self }
    }

    /// Gives every frame this dt, however long it took. One under a millisecond counts as that.
    pub fn fixed_dt(self, seconds: f32) -> Self {
        Self { fixed_dt: Some(seconds.max(1e-3)), ..self }
    }

    /// Runs with no window, as fast as it goes, in steps of 1/60 s or the [fixed dt](Self::fixed_dt).
    /// The GPU is only opened for a screenshot.
    pub fn headless(self, headless: bool) -> Self {
        Self { headless, ..self }
    }

    /// Ends the game after this many frames.
    pub fn frames(self, frames: impl Into<Option<u64>>) -> Self {
        Self { frames: frames.into(), ..self }
    }

    /// Saves the game's last frame to this PNG file.
    pub fn screenshot(self, file: impl Into<PathBuf>) -> Self {
        Self { screenshot: Some(file.into()), ..self }
    }

    /// Sets where saves are kept. By default, [`run`](Self::run) uses a folder named after the title, and tests use memory.
    #[cfg(feature = "saves")]
    pub fn saves(self, saves: crate::save::Saves) -> Self {
        Self { saves: Some(saves), ..self }
    }

    /// Writes all that enters the game to this file, as it happens.
    #[cfg(feature = "replay")]
    pub fn record(self, file: impl Into<PathBuf>) -> Self {
        Self { record: Some(file.into()), ..self }
    }

    /// Has a recording hold what changes in each frame, so that a replay that differs can name the node and the property.
    /// It makes the file many times larger, and a browser leaves it out.
    ///
    /// By default it is off, but a game that is [resumed](Self::resume) from such a recording goes on with it.
    #[cfg(feature = "replay")]
    pub fn record_detail(self, detail: bool) -> Self {
        Self { record_detail: Some(detail), ..self }
    }

    /// Plays a recording in place of the player, and ends when it does.
    ///
    /// A frame that differs is an error. But another version of the engine may have made the recording, and a result
    /// may have been corrected since. The first difference is then a warning, and the recording plays to its end.
    #[cfg(feature = "replay")]
    pub fn replay(self, file: impl Into<PathBuf>) -> Self {
        Self { replay: Some(file.into()), ..self }
    }

    /// Makes a frame that differs from the [replay](Self::replay) an error, even if another version of the engine recorded it.
    #[cfg(feature = "replay")]
    pub fn strict_replay(self, strict: bool) -> Self {
        Self { strict_replay: strict, ..self }
    }

    /// Plays this recording back, unseen and unheard, hands the player the game at its last frame, and goes on recording.
    /// If there is no such file, the game starts afresh and makes it.
    ///
    /// The game's code may have changed, so a frame that differs is no error. No save is written a second time. It needs a
    /// desktop.
    #[cfg(feature = "replay")]
    pub fn resume(self, file: impl Into<PathBuf>) -> Self {
        Self { resume: Some(file.into()), ..self }
    }

    /// Turns hot reload and the inspector on or off. By default they are on in the window of a debug build. With
    /// `record` or `replay` they are off, but for the inspector of a game that is [rewindable](Self::run_rewindable).
    pub fn dev_tools(self, on: bool) -> Self {
        Self { dev_tools: Some(on), install_tools: launch::install_tools, ..self }
    }

    /// Has an error in a [`Script`](crate::Script) end the game, as any other error does. By default, a game in a window
    /// shows it and waits for a fix.
    #[cfg(scripts)]
    pub fn end_on_script_error(self, end: bool) -> Self {
        Self { end_on_script_error: end, ..self }
    }

    /// Has the game start as if the system asked for the languages with these tags, best first. By default,
    /// [`run`](Self::run) asks the system, and tests have none.
    #[cfg(feature = "languages")]
    pub fn system_languages(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { system_languages: Some(tags.into_iter().map(Into::into).collect()), ..self }
    }
}
