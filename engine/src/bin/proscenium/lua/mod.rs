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

pub use pack::packed_game;
pub use play::play_packed;

use proscenium::{Error, Result};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a small working game
    New {
        /// The folder to put it in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Play a game, and reload its files as they are saved
    Run {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        #[command(flatten)]
        options: play::Options,
    },
    /// Run the tests in a game's folder `tests`
    Test {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        /// Run only the tests that have this in their names
        filter: Option<String>,
    },
    /// Make one executable that holds a game and plays it
    Pack {
        /// The folder that holds main.lua
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The executable to write
        out: PathBuf,
    },
}

impl Command {
    pub fn obey(self) -> Result<ExitCode> {
        match self {
            Self::New { folder } => new::make(&folder)?,
            Self::Run { folder, options } => play::play_folder(&folder, options)?,
            Self::Test { folder, filter } => return test::test(&folder, filter.as_deref()),
            Self::Pack { folder, out } => pack::pack(&folder, &out)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// For `map_err`: names the file that an error is about.
fn in_file<E: Display>(file: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::file(file.display(), cause)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
