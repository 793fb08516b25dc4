//! The demo, as a player and as a script meets it.

use proscenium::Pixels;
use proscenium_tests::desktop::{Desktop, count};
use serde_json::{Value, json};
use std::process::{Command, Output};

const GOLD: u32 = 0xffe27a;
const RED: u32 = 0xe5484d;
const GRAPH: u32 = 0x5fd38a;

fn demo(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demo-game"));
    command.args(flags.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn summary(command: &mut Command) -> Value {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{run:?}");
    serde_json::from_str(String::from_utf8(run.stdout).unwrap().lines().last().unwrap()).unwrap()
}

fn play_in_a_window(backend: &str) {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    let (mut game, window) =
        desktop.open(demo("--seed 1").env("WGPU_BACKEND", backend).env("WINIT_X11_SCALE_FACTOR", "1"), "Last Light");
    let hearts = |picture: &Pixels| count(picture, [0, 10, 160, 40], RED);
    window.wait_until("the title", |picture| count(picture, [250, 40, 460, 90], GOLD) > 3000);
    window.run("key Return");
    window.wait_until("the game", |picture| hearts(picture) > 100);

    // At the edge of the moor the camera stops, and the hero leaves the middle.
    window.run("keydown a");
    window.wait_until("the hero to walk left", |picture| count(picture, [0, 240, 400, 60], RED) > 40);
    window.run("keyup a key F3");
    window.wait_until("the overlay", |picture| {
        count(picture, [0, 380, 160, 160], GRAPH) + count(picture, [0, 380, 160, 160], 0xff5a5a) > 50
    });
    window.run("key F3 Escape");
    window.wait_until("the pause menu", |picture| {
        count(picture, [350, 160, 260, 80], GOLD) > 1000 && count(picture, [0, 380, 160, 160], GRAPH) == 0
    });

    window.run("windowsize WINDOW 480 470");
    window.wait_until("bars around a smaller picture", |picture| {
        [0, 370].map(|top| count(picture, [0, top, 480, 100], 0)) == [48_000; 2]
            && count(picture, [175, 180, 130, 40], GOLD) > 150
    });
    window.run("key alt+F4");
    assert!(game.finish().success());
}

#[test]
fn it_plays_in_a_window_on_vulkan() {
    play_in_a_window("vulkan");
}

#[test]
fn it_plays_in_a_window_on_gl() {
    play_in_a_window("gl");
}

#[test]
fn the_bot_scores_and_a_seed_repeats_its_game_with_no_gpu() {
    let play = |seed: u32| {
        summary(demo(&format!("--headless --autoplay --frames 2400 --seed {seed}")).env("WGPU_BACKEND", "none"))
    };
    let first = play(1);
    assert!(first["frames"] == 2400 && first["score"].as_u64() > Some(100), "{first}");
    assert_eq!(first, play(1));
    assert_ne!(first, play(2));
}

#[test]
fn without_a_frame_count_a_headless_run_is_one_game() {
    assert!(summary(&mut demo("--headless --seed 1"))["frames"].as_u64() > Some(600));
    assert_eq!(summary(&mut demo("--headless --frames 0")), json!({"frames": 0, "score": 0}));
}

#[test]
fn the_last_frame_is_saved_with_or_without_a_window() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("last frame.png"));
    for flags in ["--frames 3 --stats", "--frames 3 --stats --headless"] {
        assert_eq!(summary(desktop.command(&mut demo(flags)).arg("--screenshot").arg(&file))["frames"], 3);
        let picture = Pixels::decode("shot", &std::fs::read(&file).unwrap()).unwrap();
        assert!(count(&picture, [440, 230, 80, 80], RED) > 200 && count(&picture, [0, 380, 160, 160], 0xa8b2c0) > 20);
        std::fs::remove_file(&file).unwrap();
    }
}

#[test]
fn what_stops_it_from_starting_is_a_message_and_exit_code_one() {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    let check = |run: Output, message: &str| {
        let said = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(1) && said.contains(message) && !said.contains("panicked"), "{run:?}");
    };
    check(demo("").output().unwrap(), "there is no display");
    check(demo("").env("DISPLAY", folder.path().join("none")).output().unwrap(), "names a running desktop");
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"]
        .map(|name| (name, folder.path().join("none.json")));
    check(
        desktop.command(&mut demo("")).env_remove("WGPU_BACKEND").envs(no_drivers).output().unwrap(),
        "install a Vulkan or OpenGL driver",
    );
    check(
        demo("--headless --frames 1 --screenshot").arg(folder.path().join("no/such.png")).output().unwrap(),
        "such.png",
    );
}
