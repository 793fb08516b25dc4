//! The program `proscenium`, in folders outside the checkout.

mod dev;
mod new;
mod pack;
mod resume;
mod run;
mod test;

use super::*;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder that programs start in, and that holds the player's data.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a game in the folder `game`, whose `new` is `body`, on line 3.
    fn with_game(body: &str) -> Self {
        let home = Self::new();
        home.set_game(body);
        home
    }

    fn set_game(&self, body: &str) {
        self.write("game/main.lua", format!("local Game = {{}}\nfunction Game:new(d, me)\n{body}\nend\nreturn Game"));
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let file = self.path(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in one of its folders, in order.
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(self.path(program));
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command.env_remove("CARGO_MANIFEST_DIR").env("XDG_DATA_HOME", self.path("data"));
        command
    }

    fn proscenium(&self, arguments: &str) -> Output {
        output(&mut self.command(program(), arguments))
    }

    /// Plays a packed game for a few frames.
    fn play(&self, game: &str) -> Output {
        output(&mut self.command(game, "--headless --frames 3"))
    }
}

fn program() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let program = test.with_file_name("../proscenium").with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.exists(), "{} is missing; run `cargo build --workspace`", program.display());
    program
}

/// A program that a test has just written is busy while another test's child, not yet started, shares the handle.
fn output(command: &mut Command) -> Output {
    wait_for("the program to start", || match command.output() {
        Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => None,
        result => Some(result.unwrap()),
    })
}

/// The standard output of a run that must succeed.
#[track_caller]
fn printed(run: Output) -> String {
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

#[track_caller]
fn assert_refused(run: Output, words: &[&str]) {
    assert!(run.status.code() == Some(1) && words.iter().all(|word| said(&run).contains(word)), "{words:?}: {run:?}");
}

#[test]
fn a_game_goes_from_an_empty_folder_to_a_file_that_plays_anywhere() {
    let home = Home::new();
    printed(home.proscenium("new moths"));
    printed(home.proscenium("run moths --headless --frames 30"));
    assert!(printed(home.proscenium("test moths")).contains("test result: ok. 2 passed; 0 failed"));
    printed(home.proscenium("pack moths dist/moths"));

    let friend = Home::new();
    let gift = Path::new("my downloads/Moths (1).bin");
    fs::create_dir(friend.path("my downloads")).unwrap();
    fs::rename(home.path("dist/moths"), friend.path(gift)).unwrap();
    drop(home);
    printed(output(&mut friend.command(gift, "--headless --frames 30")));
    let desktop = Desktop::start(friend.0.path());
    let (_game, window) = desktop.open(&mut friend.command(gift, ""), "moths");
    window.wait_until("the first coin", |picture| count(picture, [545, 295, 10, 10], 0xffd54f) == 100);
    window.run("keydown Right");
    window.wait_until("the player at the edge", |picture| count(picture, [785, 290, 10, 20], 0x6ec6ff) == 200);
}
