//! `proscenium dev`: builds a Rust game whenever its source is saved, and resumes it where it was.

mod cargo;
mod game;
mod process;
mod sources;
mod watcher;

pub use cargo::{RUNNER, describe};

use cargo::{Build, Cargo, Launch};
use game::Game;
use proscenium::Result;
use sources::Sources;
use std::ffi::OsString;
use std::time::{Duration, Instant};
use watcher::Watcher;

pub const ABOUT: &str = "Play a Rust game, rebuild it as it is saved, and keep your place";
const USAGE: &str = "Usage: proscenium dev [--fresh] [CARGO OPTIONS] [-- GAME OPTIONS]

Options:
      --fresh  Start from the beginning, and forget the place that was kept
  -h, --help   Print help

Any other option is one of `cargo run`, such as --release, --bin, --example, -p or --features.";

/// How often the build and the game are looked at.
const TICK: Duration = Duration::from_millis(10);

pub fn print_help() {
    println!("{ABOUT}\n\n{USAGE}");
}

pub fn obey(arguments: &[OsString]) -> Result<()> {
    let mut halves = arguments.splitn(2, |argument| argument == "--");
    let mut for_cargo = halves.next().unwrap_or_default().to_vec();
    let for_game = halves.next().unwrap_or_default().to_vec();
    if for_cargo.iter().any(|argument| argument == "--help" || argument == "-h") {
        print_help();
        return Ok(());
    }
    let fresh = for_cargo.extract_if(.., |argument| argument == "--fresh").count() > 0;
    let cargo = Cargo::find(for_cargo)?;
    let mut sources = Sources::default();
    let watcher = Watcher::new(sources.after_failure(&cargo));
    Session { cargo, sources, watcher, game: Game::new(for_game, fresh) }.run()
}

fn say(text: &str) {
    eprintln!("proscenium dev: {text}");
}

struct Session {
    cargo: Cargo,
    sources: Sources,
    watcher: Watcher,
    game: Game,
}

impl Session {
    /// Goes on until the game ends of its own accord.
    fn run(mut self) -> Result<()> {
        let mut build = Some(self.cargo.build(None)?);
        loop {
            std::thread::sleep(TICK);
            match self.game.ending()? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => say(&format!("the game failed ({status}); save a fix to resume, or use --fresh")),
                None => {}
            }
            // With nothing running, saving a file unchanged is the way to try again.
            self.watcher.look(build.is_none() && !self.game.is_running());
            if let Some(done) = build.take_if(Build::is_done) {
                self.follow(done)?;
            }
            if build.is_none()
                && let Some(edited) = self.watcher.take_edit()
            {
                build = Some(self.cargo.build(Some(edited))?);
            }
        }
    }

    /// Acts on a build that is done. What is watched is settled first, so that no edit made after a message is missed.
    fn follow(&mut self, build: Build) -> Result<()> {
        let (started, edited) = (build.started, build.edited);
        let Some(launch) = build.finish()? else {
            self.watcher.watch(self.sources.after_failure(&self.cargo), started);
            let meanwhile = if self.game.is_running() { "the game plays on" } else { "waiting for a fix" };
            say(&format!("the build failed; {meanwhile}"));
            return Ok(());
        };
        self.watcher.watch(self.sources.after_success(&self.cargo, &launch)?, started);
        self.play(&launch, edited)
    }

    fn play(&mut self, launch: &Launch, edited: Option<Instant>) -> Result<()> {
        match (self.game.replace(launch)?, edited) {
            (false, _) => say("the program is the same; the game plays on"),
            (true, Some(edited)) => say(&format!("started {:.2} s after the edit", edited.elapsed().as_secs_f32())),
            (true, None) => say("started; watching for edits"),
        }
        Ok(())
    }
}
