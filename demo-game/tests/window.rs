//! The demo in a real window, as a player meets it.

mod common;

use common::{demo, summary};
use proscenium::Pixels;
use proscenium_tests::desktop::{Desktop, Process, Window, count, wait_for};
use proscenium_tests::programs::recording;
use std::path::Path;
use std::process::Output;
use std::time::Instant;

const GOLD: u32 = 0xf4d56e;
const RED: u32 = 0xe5484d;
const CAPTION: u32 = 0xa8b2c0;

fn hearts(picture: &Pixels) -> usize {
    count(picture, [0, 20, 160, 30], RED)
}

fn is_paused(picture: &Pixels) -> bool {
    count(picture, [520, 230, 240, 90], GOLD) > 1500
}

fn start_playing<'a>(desktop: &'a Desktop, flags: &str, backend: &str) -> (Process, Window<'a>) {
    let (game, window) =
        desktop.open(demo(flags).env("WGPU_BACKEND", backend).env("WINIT_X11_SCALE_FACTOR", "1"), "Last Light");
    window.wait_until("the title", |picture| count(picture, [280, 40, 720, 110], GOLD) > 10_000);
    window.run("key Return");
    window.wait_until("the game", |picture| hearts(picture) > 400);
    (game, window)
}

#[test]
fn it_plays_in_a_window_and_the_recording_replays_to_the_same_hash() {
    for backend in ["vulkan", "gl"] {
        let folder = tempfile::tempdir().unwrap();
        let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay").display().to_string());
        let (mut game, window) = start_playing(&desktop, &format!("--seed 1 --record {file}"), backend);
        window.run("keydown a sleep 0.5 keyup a key F3");
        window.wait_until("the overlay", |picture| count(picture, [0, 560, 160, 160], CAPTION) > 20);
        window.run("key F3 Escape");
        window.wait_until("the pause menu", |picture| {
            is_paused(picture) && count(picture, [0, 560, 160, 160], CAPTION) == 0
        });
        window.run("windowsize WINDOW 640 560");
        window.wait_until("bars around a smaller picture", |picture| {
            [0, 460].map(|top| count(picture, [0, top, 640, 100], 0)) == [64_000; 2]
                && count(picture, [260, 215, 120, 45], GOLD) > 300
        });
        window.run("key alt+F4");
        let played: serde_json::Value = serde_json::from_str(&format!("{{{}", game.expect("{"))).unwrap();
        assert!(game.finish().success());
        assert_eq!(summary(&mut demo(&format!("--headless --replay {file}"))), played);
    }
}

#[test]
fn a_replay_in_a_window_needs_no_other_flag() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay").display().to_string());
    let played = summary(&mut demo(&format!("--headless --autoplay --frames 100 --record {file}")));
    assert_eq!(summary(desktop.command(&mut demo(&format!("--replay {file}")))), played);
}

/// Where in its recording the game was hidden and how many frames it has run since, if it still is hidden.
fn hidden_frames(file: &Path) -> Option<(usize, usize)> {
    let text = recording(file);
    let (before, since) = text.rsplit_once(r#"{"Hidden":"#)?;
    since.starts_with("true").then(|| (before.len(), since.matches(r#"{"frame":"#).count()))
}

/// A hidden window runs ten frames a second. A slow machine only runs fewer, so it cannot fail this.
fn assert_rests(file: &Path) {
    let (frames, seconds) = wait_for("a spell of being hidden", || {
        let start = Instant::now();
        let (spell, first) = hidden_frames(file)?;
        // A game that is behind with its events may be shown again, and then the count starts anew.
        let frames = wait_for("twenty hidden frames", || match hidden_frames(file) {
            Some((same, last)) if same == spell => (last >= first + 20).then_some(Some(last - first)),
            _ => Some(None),
        })?;
        Some((frames, start.elapsed().as_secs_f64()))
    });
    // One frame may have been under way at the start, the next overdue, and a third due at the very end.
    assert!(frames as f64 <= seconds * 10.0 + 3.0, "hidden, it ran {frames} frames in {seconds} s");
}

#[test]
fn it_plays_through_a_storm_of_window_changes_and_rests_while_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay"));
    let (mut game, window) = start_playing(&desktop, &format!("--seed 1 --record {}", file.display()), "vulkan");
    for round in 0..120u32 {
        window.run(&match round % 6 {
            0 => "windowminimize WINDOW sleep 0.02 windowactivate WINDOW".into(),
            1 => "windowunmap WINDOW sleep 0.02 windowmap --sync WINDOW".into(),
            2 => "windowsize WINDOW 1 1".into(),
            _ => format!("windowsize WINDOW {} {} sleep 0.02", 1 + round * 397 % 1280, 1 + round * 211 % 900),
        });
    }
    window.run("windowsize WINDOW 1280 720 windowmove WINDOW 0 0 windowminimize --sync WINDOW");
    assert_rests(&file);
    window.run("windowactivate --sync WINDOW");
    window.wait_until("the pause menu, which hiding opens", is_paused);
    window.run("key Escape");
    window.wait_until("the game", |picture| hearts(picture) > 80);
    window.run("key alt+F4");
    assert!(game.finish().success());
}

#[test]
fn the_last_frame_is_saved_with_a_window_on_x11_or_wayland_or_with_none() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("last frame.png"));
    let mut weston = std::process::Command::new("weston");
    let _weston = Process::start(desktop.command(&mut weston).args([
        "--backend=headless-backend.so",
        "--use-pixman",
        "--no-config",
        "--socket=wayland",
        "--log=/dev/null",
        "--width=1280",
        "--height=720",
    ]));
    wait_for("the compositor", || folder.path().join("wayland").exists().then_some(()));
    for (flags, wayland) in [("", false), ("", true), ("--headless", false)] {
        let mut command = demo(&format!("--frames 20 --stats {flags}"));
        desktop.command(&mut command).arg("--screenshot").arg(&file);
        if wayland {
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland");
        }
        assert_eq!(summary(&mut command)["frames"], 20);
        let picture = Pixels::decode("shot", &std::fs::read(&file).unwrap()).unwrap();
        assert!(count(&picture, [600, 280, 80, 100], RED) > 200 && count(&picture, [0, 560, 160, 160], CAPTION) > 20);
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
