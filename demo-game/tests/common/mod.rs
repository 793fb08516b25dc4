//! Running the demo's program.

use std::process::Command;

pub fn demo(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demo-game"));
    command.args(flags.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Its last line of output.
pub fn summary(command: &mut Command) -> serde_json::Value {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{run:?}");
    serde_json::from_str(String::from_utf8(run.stdout).unwrap().lines().last().unwrap()).unwrap()
}
