//! Runs a Lua script as a game. Its assets are in its own folder.
//!
//! `cargo run --example lua --features lua -- FILE [--frames N] [--headless]`

use proscenium::prelude::*;
use std::path::PathBuf;

const USAGE: &str = "usage: lua FILE [--frames N] [--headless]; try engine/assets/invaders.lua";

fn main() -> Result<()> {
    let (mut file, mut frames, mut headless) = (None, None, false);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--headless" => headless = true,
            "--frames" => frames = Some(arguments.next().and_then(|count| count.parse::<u64>().ok()).ok_or(USAGE)?),
            _ if file.is_none() && !argument.starts_with("--") => file = Some(PathBuf::from(argument)),
            _ => return Err(USAGE.into()),
        }
    }
    let file = std::path::absolute(file.ok_or(USAGE)?)?;
    let folder = file.parent().ok_or(USAGE)?;
    let name = file.file_name().ok_or(USAGE)?.to_string_lossy();
    let app =
        App::new(&*name).frame_rate(FrameRate::Display).files(Files::folder(folder)).frames(frames).headless(headless);
    app.dev_tools(!headless).run(Script::file(&name))
}
