//! Finding the engine's examples, which `cargo test --workspace` builds, and reading what a program records.

use std::io::{ErrorKind, Read};
use std::path::Path;
use std::process::Command;

/// A command that runs the example with this name.
pub fn example(name: &str) -> Command {
    let test = std::env::current_exe().expect("a test knows its own path");
    let program = test.with_file_name("../examples").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.exists(), "{} is missing; run `cargo build --workspace --examples`", program.display());
    let mut command = Command::new(program);
    command.env("CARGO_MANIFEST_DIR", concat!(env!("CARGO_MANIFEST_DIR"), "/../engine"));
    command
}

/// Has `game` replay what `tests/remake-replays` recorded of the game of this `name`. It must not differ in any frame.
pub fn replay_from_chromium(game: &mut Command, name: &str) {
    let file = format!("{}/fixtures/replays/{name}-in-chromium.replay", env!("CARGO_MANIFEST_DIR"));
    let text = recording(file.as_ref());
    assert!(text.contains(r#""host":"browser""#) && text.matches(r#"{"check":"#).count() > 500);
    game.env("PROSCENIUM_REPLAY", file).env("PROSCENIUM_HEADLESS", "1").env("PROSCENIUM_STRICT_REPLAY", "1");
    let run = game.output().expect("the game can be started");
    assert!(run.status.success(), "if the game is meant to play differently, run tests/remake-replays: {run:?}");
}

/// The text of a recording so far. The game may still be writing it.
pub fn recording(file: &Path) -> String {
    let (packed, mut text) = (std::fs::read(file).expect("the game has begun its recording"), Vec::new());
    if let Err(error) = flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut text) {
        assert_eq!(error.kind(), ErrorKind::UnexpectedEof, "{}: {error}", file.display());
    }
    String::from_utf8_lossy(&text).into()
}
