//! Starting a game: its settings, its window and its loop. The only user of winit.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
mod pacing;
mod runner;
mod translate;
mod window;

use crate::asset::Files;
use crate::base::Result;
use crate::compose::Resolution;
use crate::director::{Behavior, Director};
use crate::tree::Id;
use glam::UVec2;
use std::hash::{BuildHasher, RandomState};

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
    fixed_dt: Option<f32>,
    headless: bool,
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
            fixed_dt: None,
            headless: false,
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

    /// See [`Director::set_pixel_art`].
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

    /// Gives every frame this dt, however long it took. One under a millisecond counts as that.
    pub fn fixed_dt(self, seconds: f32) -> Self {
        Self { fixed_dt: Some(seconds.max(1e-3)), ..self }
    }

    /// Runs with no window, as fast as it goes, in steps of 1/60 s or the [fixed dt](Self::fixed_dt).
    /// The GPU is only opened for a screenshot.
    pub fn headless(self, headless: bool) -> Self {
        Self { headless, ..self }
    }

    /// A Director with these settings, no window and no scene, for a test to [step](Director::step).
    pub fn director(&self) -> Director {
        let mut d = Director::new();
        d.set_title(&self.title);
        d.set_design_size(self.design_size.as_vec2(), self.resolution);
        d.output.screen.pixels = self.window_size.unwrap_or(self.design_size).max(UVec2::ONE);
        d.set_pixel_art(self.pixel_art);
        d.set_seed(self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
        self.files.iter().for_each(|files| d.set_files(files.clone()));
        d
    }

    /// Runs the game, from the scene that `new` builds, until it ends. A window can only be opened
    /// from the main thread, and once in a process.
    ///
    /// Unless the program has a logger already, warnings go to standard error; `RUST_LOG` changes that.
    pub fn run<B: Behavior>(self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static) -> Result<()> {
        _ = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("warn,wgpu=off")).try_init();
        let start = move |d: &mut Director| {
            if let Err(error) = d.run_scene(new) {
                d.fail(error);
            }
        };
        let mut d = self.director();
        if !self.headless {
            return runner::run(self, d, Box::new(start));
        }
        start(&mut d);
        while !d.has_ended() {
            if !d.is_animating() && !d.is_ending() {
                d.fail(crate::Error::Invalid(
                    "animation was stopped in a headless run, where nothing can start it again".into(),
                ));
            }
            d.step(self.fixed_dt.unwrap_or(1.0 / 60.0))?;
        }
        Ok(())
    }
}
