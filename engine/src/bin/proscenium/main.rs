//! The program `proscenium`. A copy of it that carries a game plays that game instead.

mod lua;

use clap::Parser;
use proscenium::Result;
use std::process::ExitCode;

/// Makes, plays, tests and packs games that are written in Lua.
#[derive(Parser)]
#[command(name = "proscenium", version)]
enum Command {
    #[command(flatten)]
    Lua(lua::Command),
}

fn main() -> ExitCode {
    obey().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn obey() -> Result<ExitCode> {
    if let Some(game) = lua::packed_game()? {
        return lua::play_packed(&game).map(|()| ExitCode::SUCCESS);
    }
    match Command::parse() {
        Command::Lua(command) => command.obey(),
    }
}
