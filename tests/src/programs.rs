//! Finding the engine's examples, which `cargo test --workspace` builds.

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
