//! Turning an app's settings into a Director that is ready to start.

use super::App;
use crate::base::{Error, Result};
use crate::director::{Behavior, Director};
use crate::event::types::{AfterDraw, BeforeEnd};
use crate::tree::Id;
use glam::UVec2;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
#[cfg(travel)]
use {crate::director::Restart, crate::replay::Rigour, std::rc::Rc};

/// Runs the first scene. It waits until the window, if there is one, has a size and a GPU.
pub(super) type Start = Box<dyn FnOnce(&mut Director)>;

pub(super) fn path_in(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn number_in(name: &str) -> Result<Option<u64>> {
    let parse = |value: PathBuf| {
        let number = value.to_string_lossy().parse();
        number.map_err(|_| Error::Invalid(format!("{name} is {value:?}, which is not a whole number")))
    };
    path_in(name).map(parse).transpose()
}

#[derive(PartialEq)]
pub(super) enum Tool {
    HotReload,
    Inspector,
}

#[cfg_attr(not(any(hot_reload, feature = "ui")), allow(unused_variables, reason = "there is no tool"))]
pub(super) fn install_tools(d: &mut Director, tool: Tool) {
    #[cfg(hot_reload)]
    if tool == Tool::HotReload {
        crate::reload::install(d);
    }
    #[cfg(feature = "ui")]
    if tool == Tool::Inspector {
        crate::inspector::install(d);
    }
}

impl App {
    pub(super) fn with_environment(self) -> Result<Self> {
        let app = Self {
            seed: number_in("PROSCENIUM_SEED")?.or(self.seed),
            frames: number_in("PROSCENIUM_FRAMES")?.or(self.frames),
            headless: number_in("PROSCENIUM_HEADLESS")?.map_or(self.headless, |number| number != 0),
            screenshot: path_in("PROSCENIUM_SCREENSHOT").or(self.screenshot),
            #[cfg(feature = "languages")]
            system_languages: self.system_languages.or_else(|| Some(sys_locale::get_locales().collect())),
            #[cfg(feature = "saves")]
            saves: self.saves.or_else(|| Some(crate::save::Saves::for_game(&self.title))),
            #[cfg(feature = "replay")]
            record: path_in("PROSCENIUM_RECORD").or(self.record),
            #[cfg(feature = "replay")]
            replay: path_in("PROSCENIUM_REPLAY").or(self.replay),
            #[cfg(feature = "replay")]
            strict_replay: number_in("PROSCENIUM_STRICT_REPLAY")?.map_or(self.strict_replay, |number| number != 0),
            #[cfg(feature = "replay")]
            record_detail: number_in("PROSCENIUM_RECORD_DETAIL")?.map(|number| number != 0).or(self.record_detail),
            #[cfg(feature = "replay")]
            resume: path_in("PROSCENIUM_RESUME").or(self.resume),
            ..self
        };
        #[cfg(films)]
        let app = app.with_film_environment()?;
        Ok(app)
    }

    pub(super) fn headless_dt(&self) -> f32 {
        self.fixed_dt.unwrap_or(1.0 / 60.0)
    }

    pub(super) fn pick_seed(&self) -> u64 {
        // In a browser, the hasher's keys are always the same.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(web_time::SystemTime::now()))
    }

    pub(super) fn configure(&self, seed: u64) -> Director {
        let mut d = Director::new();
        d.set_title(&self.title);
        d.set_design_size(self.design_size.as_vec2(), self.resolution);
        d.output.screen.pixels = self.window_size.unwrap_or(self.design_size).max(UVec2::ONE);
        d.set_pixel_art(self.pixel_art);
        d.set_frame_rate(self.frame_rate);
        d.set_seed(seed);
        d.system_languages = self.system_languages.clone().unwrap_or_default();
        #[cfg(feature = "screen-reader")]
        {
            d.hear_reader = crate::access::deliver;
        }
        #[cfg(all(feature = "replay", not(web)))]
        {
            d.detail.is_wanted = self.record_detail;
        }
        if let Some(files) = &self.files {
            d.set_files(files.clone());
        }
        #[cfg(feature = "saves")]
        if let Some(saves) = &self.saves {
            d.saves = saves.clone();
        }
        d
    }

    pub(super) fn prepare<B: Behavior>(
        &self,
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static,
    ) -> Result<(Director, Start)> {
        let (app, seed) = (self.clone(), self.pick_seed());
        #[allow(unused_mut, reason = "only a replay changes it")]
        let mut d = self.configure(seed);
        #[cfg(feature = "replay")]
        let taping = self.open_tape(&mut d)?;
        let start = move |d: &mut Director| {
            #[cfg(feature = "replay")]
            if let Err(error) = app.start_tape(d, taping, seed) {
                return d.fail(error);
            }
            app.begin(d, seed, new);
        };
        Ok((d, Box::new(start)))
    }

    /// A test's game must come out the same again. One in a window may not, if a file has been reloaded.
    #[cfg(travel)]
    pub(super) fn restart<B: Behavior>(
        &self,
        new: Rc<impl Fn(&mut Director, Id<B>) -> Result<B> + 'static>,
    ) -> Restart {
        let app = self.clone();
        Box::new(move |d| {
            d.start_over(app.configure(0), if app.is_test { Rigour::Fail } else { Rigour::Warn })?;
            let new = new.clone();
            app.begin(d, 0, move |d, me| new(d, me));
            Ok(())
        })
    }

    /// The `seed` is the one that the game was given, unless it has taken a recording's.
    #[cfg_attr(not(black_box), allow(unused_variables, reason = "only a black box needs the seed"))]
    fn begin<B: Behavior>(
        &self,
        d: &mut Director,
        seed: u64,
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static,
    ) {
        #[cfg(black_box)]
        self.start_black_box(d, seed);
        self.equip(d);
        let started = d.run_scene(new).map(drop);
        d.note(started);
    }

    pub(super) fn has_tools(&self) -> bool {
        self.dev_tools.unwrap_or(cfg!(debug_assertions) && !self.headless)
    }

    /// Whether the game is recorded, if only in memory, so that it can be rewound.
    #[cfg(feature = "replay")]
    pub(super) fn keeps_history(&self) -> bool {
        cfg!(travel) && self.is_rewindable
    }

    /// Whether the game's recording must hold for its files as they are.
    fn forbids_reloading(&self) -> bool {
        #[cfg(feature = "replay")]
        return self.record.is_some() || self.replay.is_some();
        #[cfg(not(feature = "replay"))]
        false
    }

    /// Its nodes would be in a recording, so a desktop's window has it stand apart instead. Where it cannot, a black box
    /// is no reason to go without it.
    #[cfg_attr(not(feature = "replay"), allow(unused_variables, reason = "nothing is recorded"))]
    fn has_inspector_in_tree(&self, d: &Director) -> bool {
        #[cfg(feature = "replay")]
        if d.is_recording() || d.is_replaying() {
            let tape = d.tape.borrow();
            return tape.recorder.is_none() && tape.playback.is_none() && (self.headless || !cfg!(travel));
        }
        true
    }

    fn equip(&self, d: &mut Director) {
        d.loader.waits = self.headless;
        let tools = self.has_tools();
        d.output.shows_errors = !self.end_on_script_error && (tools || !self.headless);
        if tools && !self.forbids_reloading() {
            (self.install_tools)(d, Tool::HotReload);
        }
        if tools && self.has_inspector_in_tree(d) {
            (self.install_tools)(d, Tool::Inspector);
        }
        let top = d.notification_node();
        match self.frames {
            Some(0) => d.stop(),
            Some(last) => {
                _ = d.listen(top, move |_, d, _: &AfterDraw| {
                    if d.frame_count() + 1 >= last {
                        d.stop()
                    }
                })
            }
            None => {}
        }
        if let Some(file) = self.screenshot.clone() {
            d.listen(top, move |_, d, _: &BeforeEnd| d.screenshot()?.save(&file));
        }
    }
}
