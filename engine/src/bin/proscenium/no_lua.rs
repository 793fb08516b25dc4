//! What takes the place of `lua` in a program that is built without it.

use proscenium::Result;
use std::process::ExitCode;

const HOW: &str =
    "The commands for Lua games (new, run, test and pack) are not in this build. To get them, from a checkout:
  cargo install --path engine --features lua,physics,skeleton,languages";

pub fn play_if_packed() -> Result<bool> {
    Ok(false)
}

pub fn obey() -> Result<ExitCode> {
    let command = std::env::args_os().nth(1).unwrap_or_default();
    let help = format!("Usage: proscenium <COMMAND>\n\nCommands:\n  dev  {}\n\n{HOW}", super::dev::ABOUT);
    match &*command.to_string_lossy() {
        "--version" | "-V" => println!("proscenium {}", env!("CARGO_PKG_VERSION")),
        "--help" | "-h" | "help" => println!("{}\n\n{help}", super::ABOUT),
        command @ ("new" | "run" | "test" | "pack") => return Err(format!("`{command}` needs Lua\n\n{HOW}").into()),
        "" => return Err(format!("a command is needed\n\n{help}").into()),
        other => return Err(format!("there is no command `{other}`\n\n{help}").into()),
    }
    Ok(ExitCode::SUCCESS)
}
