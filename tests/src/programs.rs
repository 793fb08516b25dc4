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

/// The text of a recording so far. The game may still be writing it.
pub fn recording(file: &Path) -> String {
    let (packed, mut text) = (std::fs::read(file).expect("the game has begun its recording"), Vec::new());
    if let Err(error) = flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut text) {
        assert_eq!(error.kind(), ErrorKind::UnexpectedEof, "{}: {error}", file.display());
    }
    String::from_utf8_lossy(&text).into()
}
