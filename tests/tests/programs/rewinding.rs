//! Resuming and the inspector's timeline, in a real window.

use super::*;
use std::path::{Path, PathBuf};

/// Places in a window of 800 by 600.
const TRACK_START: &str = "8 560";
const TRACK_END: &str = "501 560";
const BACK: &str = "25 583";
const FORWARD: &str = "78 583";
const PLAY_ON: &str = "138 583";
const PICK: &str = "780 17";
const Y_FIELD: &str = "760 252";
const PANEL_COLOR: u32 = 0x1f2533;

fn walker() -> Command {
    Command::new(env!("CARGO_BIN_EXE_walker"))
}

/// One whose picture counts frames from 6,000 on. A replay takes longer to get there than a test takes to stop it.
fn late_walker() -> Command {
    let mut walker = walker();
    walker.env("WALKER_FROM", "6000");
    walker
}

fn recorded(mut run: Command, folder: &Path, frames: u32) -> PathBuf {
    let file = folder.join("walk.replay");
    run.env("PROSCENIUM_RECORD", &file).env("PROSCENIUM_HEADLESS", "1").env("PROSCENIUM_FRAMES", frames.to_string());
    assert!(run.output().unwrap().status.success());
    file
}

fn click(window: &Window, place: &str) {
    window.run(&format!("mousemove --window WINDOW {place} click 1"));
}

fn frame_shown(picture: &Pixels) -> usize {
    count(picture, [0, 0, 400, 1], 0xff0000)
}

fn wait_for_frame(window: &Window, frame: usize) {
    window.wait_until(&format!("frame {frame}"), |picture| frame_shown(picture) == frame);
}

fn wait_for_hero(window: &Window, y: u32) {
    window.wait_until(&format!("the hero at {y}"), |picture| count(picture, [95, 595 - y, 10, 10], 0x00ff00) > 50);
}

fn open_inspector(window: &Window) {
    window.run("key F4");
    window.wait_until("the timeline", |picture| count(picture, [400, 575, 50, 10], PANEL_COLOR) == 500);
}

#[test]
fn a_resumed_game_is_rewound_edited_and_played_on_and_its_recording_has_only_the_edit_of_all_that() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), recorded(walker(), folder.path(), 200));
    let (mut process, window) = desktop.open(walker().env("PROSCENIUM_RESUME", &file), "Walker");
    process.expect("live 201 200");
    window.run("key Up");
    wait_for_hero(&window, 300);

    open_inspector(&window);
    click(&window, TRACK_START);
    wait_for_frame(&window, 0);
    for frame in 1..=3 {
        click(&window, FORWARD);
        wait_for_frame(&window, frame);
    }
    click(&window, BACK);
    wait_for_frame(&window, 2);
    wait_for_hero(&window, 200);

    click(&window, PICK);
    window.wait_until("picking", |picture| count(picture, [770, 10, 26, 14], 0x4c9aff) > 20);
    click(&window, "100 400");
    window.wait_until("the outline", |picture| count(picture, [85, 385, 30, 30], 0x00ff00) < 400);
    click(&window, Y_FIELD);
    window.run("key End BackSpace BackSpace 5 0");
    wait_for_hero(&window, 250);
    click(&window, PLAY_ON);
    process.expect("live 3 250");
    window.run("key F4");
    window.ask_to_close();
    assert!(process.finish().success());

    let text = std::io::read_to_string(flate2::read::GzDecoder::new(std::fs::File::open(&file).unwrap())).unwrap();
    assert!(
        text.contains(r#""y",250.0"#) && !["F4", "MouseDown", "\"Up\"", "Text"].iter().any(|word| text.contains(word)),
        "{text}"
    );
    let replay = walker().env("PROSCENIUM_REPLAY", &file).env("PROSCENIUM_HEADLESS", "1").output().unwrap();
    assert!(replay.status.success(), "{}", said(&replay));
}

#[test]
fn a_replay_that_is_inspected_waits_at_its_end_and_before_an_error() {
    for (backend, fails, last) in [("gl", "0", 250), ("vulkan", "6240", 239)] {
        let folder = tempfile::tempdir().unwrap();
        let (desktop, file) = (Desktop::start(folder.path()), recorded(late_walker(), folder.path(), 6250));
        let mut game = late_walker();
        game.env("PROSCENIUM_REPLAY", &file).env("WGPU_BACKEND", backend).env("WALKER_FAILS", fails);
        let (mut process, window) = desktop.open(&mut game, "Walker");
        open_inspector(&window);
        click(&window, TRACK_END);
        wait_for_frame(&window, last);
        click(&window, BACK);
        wait_for_frame(&window, last - 1);
        window.ask_to_close();
        assert!(process.finish().success());
    }
}

#[test]
fn a_window_answers_while_its_game_catches_up_and_the_game_then_learns_its_size() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), recorded(walker(), folder.path(), 100));
    let before = std::fs::read(&file).unwrap();
    let resume =
        |sleep: &str| desktop.open(walker().env("PROSCENIUM_RESUME", &file).env("WALKER_SLEEPS", sleep), "Walker");

    // It would take far longer than a test waits.
    let (mut process, window) = resume("1500");
    wait_for("the title to tell", || window.run("getwindowname WINDOW").contains("(catching up: ").then_some(()));
    window.ask_to_close();
    assert!(process.finish().success() && std::fs::read(&file).unwrap() == before);

    let (mut process, window) = resume("20");
    window.run("windowsize WINDOW 400 300");
    process.expect("resized [400, 300]");
    window.ask_to_close();
    assert!(process.finish().success());

    let (_process, window) = resume("0");
    window.wait_until("the last size", |picture| picture.width() == 400);
    wait_for("the plain title", || (window.run("getwindowname WINDOW") == "Walker").then_some(()));
}
