//! The ways to start a game: in a window, headless, or under test.

use super::launch::Start;
use super::{App, platform, runner};
use crate::base::Result;
use crate::director::{Behavior, Director};
use crate::tester::Tester;
use crate::tree::Id;
#[cfg(travel)]
use std::rc::Rc;

impl App {
    /// A Director with these settings, no window and no scene, for a loop of your own to [step](Director::step).
    pub fn director(&self) -> Director {
        self.configure(self.pick_seed())
    }

    /// Starts the game for a test, with no window and no GPU, and runs its first frame.
    pub fn test<B: Behavior>(self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static) -> Result<Tester> {
        let app = self.for_test();
        let (d, start) = app.prepare(new)?;
        Tester::start(d, app.headless_dt(), start)
    }

    /// Starts a [test](Self::test) that can [seek](Tester::seek) backwards, which calls `new` again.
    #[cfg(travel)]
    pub fn test_rewindable<B: Behavior>(
        self,
        new: impl Fn(&mut Director, Id<B>) -> Result<B> + 'static,
    ) -> Result<Tester> {
        let (app, new) = (Self { is_rewindable: true, ..self.for_test() }, Rc::new(new));
        let restart = app.restart(new.clone());
        let mut tester = app.test(move |d, me| new(d, me))?;
        tester.restart = Some(restart);
        Ok(tester)
    }

    fn for_test(self) -> Self {
        Self { seed: self.seed.or(Some(0)), headless: true, is_test: true, ..self }
    }

    /// Runs the game, from the scene that `new` builds, until it ends. A window can only be opened
    /// from the main thread, and once in a process. In a browser, this returns at once.
    ///
    /// These environment variables take the place of the settings with the same names: `PROSCENIUM_RECORD`,
    /// `PROSCENIUM_REPLAY`, `PROSCENIUM_RESUME`, `PROSCENIUM_SCREENSHOT`, `PROSCENIUM_FRAMES`, `PROSCENIUM_SEED`, and as 0 or 1,
    /// `PROSCENIUM_HEADLESS`, `PROSCENIUM_RECORD_DETAIL` and `PROSCENIUM_STRICT_REPLAY`. `PROSCENIUM_FILM` films the replay, as
    /// `App::film` does.
    ///
    /// Unless the program has a logger already, warnings go to standard error; `RUST_LOG` changes that.
    pub fn run<B: Behavior>(self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B> + 'static) -> Result<()> {
        platform::start_logging();
        let app = self.with_environment().inspect_err(platform::report)?;
        let (d, start) = app.prepare(new).inspect_err(platform::report)?;
        if app.headless { app.run_headless(d, start) } else { runner::Runner::new(app, d, start).run() }
    }

    /// [Runs](Self::run) a game that the inspector can rewind, whether it is played or replayed. To go back, the game starts
    /// over, so `new` is called again and must not depend on what an earlier call did.
    ///
    /// It is just the same as `run` where there is no inspector, as in a release build, and in a browser or on a phone.
    pub fn run_rewindable<B: Behavior>(self, new: impl Fn(&mut Director, Id<B>) -> Result<B> + 'static) -> Result<()> {
        #[cfg(all(travel, feature = "ui"))]
        {
            platform::start_logging();
            let app = Self { is_rewindable: true, ..self.with_environment()? };
            if app.headless || !app.has_tools() {
                return Self { is_rewindable: false, ..app }.run(new);
            }
            let new = Rc::new(new);
            let restart = app.restart(new.clone());
            let (d, start) = app.prepare(move |d, me| new(d, me))?;
            let mut runner = runner::Runner::new(app, d, start);
            runner.restart = Some(restart);
            runner.run()
        }
        #[cfg(not(all(travel, feature = "ui")))]
        self.run(new)
    }

    fn run_headless(self, mut d: Director, start: Start) -> Result<()> {
        #[cfg(films)]
        if let Some(film) = &self.film {
            return crate::film::shoot(film, &mut d, start);
        }
        d.set_painting(!d.is_replaying());
        start(&mut d);
        crate::tester::run_to_end(&mut d, self.headless_dt())
    }
}
