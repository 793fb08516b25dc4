//! Playing a game, from its folder or as a packed one.

use super::annotations;
use super::game::Game;
use clap::{Args, FromArgMatches};
use proscenium::{App, Result};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Options {
    /// Run with no window, as fast as it goes
    #[arg(long)]
    headless: bool,
    /// End after N frames
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Seed the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the last frame as PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Record the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a recording, and end when it does
    #[arg(long, value_name = "FILE", conflicts_with = "record")]
    replay: Option<PathBuf>,
    /// Go on from the end of a recording, and add to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "replay"])]
    resume: Option<PathBuf>,
}

/// Whether the environment variable, which takes the place of an option, turns that on. `None` if it is not set.
fn variable(name: &str) -> Option<bool> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(|value| value != "0")
}

impl Options {
    fn app(self, game: &Game) -> App {
        let saves = game.settings.saves(&game.folder_name);
        let mut app = game.app().saves(saves).headless(self.headless).frames(self.frames).seed(self.seed);
        app = self.screenshot.iter().fold(app, App::screenshot);
        app = self.record.iter().fold(app, App::record);
        app = self.resume.iter().fold(app, App::resume);
        self.replay.iter().fold(app, App::replay)
    }

    fn has_window(&self) -> bool {
        !variable("PROSCENIUM_HEADLESS").unwrap_or(self.headless)
    }

    /// Files are not reloaded while a game is recorded or replayed.
    fn has_recording(&self) -> bool {
        let from_environment = variable("PROSCENIUM_RECORD").or(variable("PROSCENIUM_REPLAY"));
        self.record.is_some() || self.replay.is_some() || from_environment.is_some()
    }
}

pub fn play_folder(folder: &Path, options: Options) -> Result<()> {
    let game = Game::in_folder(folder)?;
    if let Err(error) = annotations::keep_current(folder) {
        eprintln!("warning: {error}; it stays out of date");
    }
    let tools = options.has_window();
    // An error only waits where a fix can reach the game, and the run is not one whose exit code is the result.
    let waits = tools && !options.has_recording() && options.frames.is_none();
    options.app(&game).dev_tools(tools).end_on_script_error(!waits).run_rewindable(game.start())
}

/// Plays the game that this executable carries, with the options on its command line.
pub fn play_packed(game: &Game) -> Result<()> {
    let command = Options::augment_args(clap::Command::new("game")).about(game.title().to_owned());
    let options = Options::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    options.app(game).dev_tools(false).end_on_script_error(true).run(game.start())
}
