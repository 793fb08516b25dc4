//! The commands for a game that is a folder of Lua.

mod annotations;
mod archive;
mod contents;
mod executable;
mod game;
mod new;
mod pack;
mod play;
mod settings;
mod test;

use super::in_file;
use clap::Parser;
use proscenium::Result;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "proscenium", version, about = super::ABOUT)]
enum Command {
    // It is here for the help. `main` has taken it before the command line is parsed.
    #[command(about = super::dev::ABOUT)]
    Dev,
    /// Make a small working game in Lua
    New {
        /// The folder to put it in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Play a Lua game, and reload its files as they are saved
    Run {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        #[command(flatten)]
        options: play::Options,
    },
    /// Run the tests in a Lua game's folder `tests`
    Test {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        /// Run only the tests that have this in their names
        filter: Option<String>,
    },
    /// Make one executable that holds a Lua game and plays it
    Pack {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The executable to write
        out: PathBuf,
    },
}

/// Plays the game that this executable carries. Returns whether there was one.
pub fn play_if_packed() -> Result<bool> {
    let Some(game) = pack::packed_game()? else { return Ok(false) };
    play::play_packed(&game).map(|()| true)
}

pub fn obey() -> Result<ExitCode> {
    match Command::parse() {
        Command::Dev => return Err("`dev` must be the first argument".into()),
        Command::New { folder } => new::make(&folder)?,
        Command::Run { folder, options } => play::play_folder(&folder, options)?,
        Command::Test { folder, filter } => return test::test(&folder, filter.as_deref()),
        Command::Pack { folder, out } => pack::pack(&folder, &out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
