//! The program `proscenium`. A copy of it that carries a game plays that game instead.

// It comes with the default features, and must not keep those from building for a browser.
#![cfg_attr(web, no_main)]
#![cfg(not(web))]

mod dev;
#[cfg_attr(not(all(feature = "lua", feature = "saves")), path = "no_lua.rs")]
mod lua;

use proscenium::{Error, Result};
use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

const ABOUT: &str = "Rebuilds Rust games as they are edited, and makes, plays, tests and packs Lua games";

fn main() -> ExitCode {
    obey().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn obey() -> Result<ExitCode> {
    if lua::play_if_packed()? {
        return Ok(ExitCode::SUCCESS);
    }
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [command, rest @ ..] if command == "dev" => dev::obey(rest)?,
        [help, command] if help == "help" && command == "dev" => dev::print_help(),
        [command, program] if command == dev::RUNNER => dev::describe(Path::new(program))?,
        _ => return lua::obey(),
    }
    Ok(ExitCode::SUCCESS)
}

/// For `map_err`: names the file that an error is about.
fn in_file<E: Display>(file: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::file(file.display(), cause)
}
