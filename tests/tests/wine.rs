//! Programs built for Windows, played under Wine on a private desktop. `tests/windows` builds them and runs this.

use proscenium::Pixels;
use proscenium_tests::desktop::{Desktop, Process, Window, count, wait_for};
use proscenium_tests::programs::replay_from_chromium;
use std::path::{Path, PathBuf};
use std::process::Command;

const GOLD: u32 = 0xf4d56e;
const RED: u32 = 0xe5484d;

fn from_script(variable: &str) -> PathBuf {
    std::env::var_os(variable).expect("tests/windows sets it").into()
}

/// Wine's own processes keep the desktop that they were first given, so they end with it.
struct Machine {
    desktop: Desktop,
    folder: tempfile::TempDir,
}

impl Machine {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { desktop: Desktop::start(folder.path()), folder }
    }

    fn program(&self, name: &str, flags: &str) -> Command {
        let mut command = Command::new("wine");
        command.arg(from_script("WINDOWS_PROGRAMS").join(name)).args(flags.split_whitespace());
        // Wine's HLSL compiler is too old for wgpu's Direct3D 12.
        command.env("WGPU_BACKEND", "vulkan").env("WINEPREFIX", from_script("WINEPREFIX"));
        self.desktop.command(&mut command).current_dir(self.folder.path());
        command
    }

    fn demo(&self, flags: &str) -> (Process, Window<'_>) {
        let (game, window) = self.desktop.open(&mut self.program("demo-game.exe", flags), "Last Light");
        window.wait_until("the title", |picture| count(picture, [280, 40, 720, 110], GOLD) > 10_000);
        (game, window)
    }

    /// A sound server, and a recorder that writes what it plays to `tape` as stereo floats.
    fn record_sound(&self, tape: &Path) -> [Process; 2] {
        let start =
            |command: &mut Command| Process::start(self.desktop.command(command).env("HOME", self.folder.path()));
        let socket = self.folder.path().join("sound");
        let listen = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let flags =
            ["-n", "--exit-idle-time=-1", "--log-level=error", "-L", "module-null-sink sink_name=null", "-L", &listen];
        let server = start(Command::new("pulseaudio").args(flags));
        wait_for("the sound server", || socket.exists().then_some(()));
        let flags = "--device=null.monitor --format=float32le --rate=48000 --channels=2 --latency-msec=40 --raw";
        [start(Command::new("parec").args(flags.split(' ')).arg(tape)), server]
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            _ = Command::new("wineserver").arg(flag).env("WINEPREFIX", from_script("WINEPREFIX")).status();
        }
    }
}

/// The peak on each side in the last tenth of a second.
fn peaks(tape: &Path) -> Option<[f32; 2]> {
    let bytes = std::fs::read(tape).ok()?;
    let frames = bytes.as_chunks::<4>().0.as_chunks::<2>().0.last_chunk::<4800>()?;
    Some([0, 1].map(|side| frames.iter().map(|frame| f32::from_le_bytes(frame[side]).abs()).fold(0.0, f32::max)))
}

fn close(mut game: Process, window: &Window) {
    window.run("key alt+F4");
    assert!(game.finish().success());
}

#[test]
fn the_demo_plays_and_resizes_and_its_recording_replays_to_the_same_hash() {
    let machine = Machine::start();
    let _sound = machine.record_sound(&machine.folder.path().join("tape"));
    let (mut game, window) = machine.demo("--seed 1 --record run.replay");
    window.run("key Return");
    window.wait_until("the game", |picture| count(picture, [0, 20, 160, 30], RED) > 400);
    window.run("keydown a sleep 0.5 keyup a key Escape");
    window.wait_until("the pause menu", |picture| count(picture, [520, 230, 240, 90], GOLD) > 1500);
    window.run("windowsize WINDOW 640 560");
    window.wait_until("bars around a smaller picture", |picture| {
        count(picture, [0, 0, 640, 100], 0) == 64_000 && count(picture, [260, 215, 120, 45], GOLD) > 300
    });
    window.run("key alt+F4");
    let played = game.expect("{");
    assert_eq!(game.finish().code(), Some(0));
    let mut replay = Process::start(&mut machine.program("demo-game.exe", "--headless --replay run.replay"));
    assert_eq!(replay.expect("{"), played);
    assert!(replay.finish().success());
}

#[test]
fn what_was_recorded_in_chromium_replays_with_no_difference() {
    let machine = Machine::start();
    replay_from_chromium(&mut machine.program("demo-game.exe", ""), "demo");
    let engine = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine");
    replay_from_chromium(machine.program("adventure.exe", "").env("CARGO_MANIFEST_DIR", engine), "adventure");
}

/// The folders of the demo's saves, for each user that Windows knows.
fn save_folders() -> impl Iterator<Item = PathBuf> {
    let users = std::fs::read_dir(from_script("WINEPREFIX").join("drive_c/users")).unwrap();
    users.map(|user| user.unwrap().path().join("AppData/Roaming/last-light")).filter(|folder| folder.exists())
}

#[test]
fn the_demo_plays_music_and_keeps_its_volume_in_app_data() {
    let machine = Machine::start();
    save_folders().for_each(|folder| std::fs::remove_dir_all(folder).unwrap());
    let tape = machine.folder.path().join("tape");
    let _sound = machine.record_sound(&tape);
    let is_title = |picture: &Pixels| count(picture, [280, 40, 720, 30], GOLD) > 1000;
    for left in ["0.4", "0.1"] {
        let (game, window) = machine.demo("");
        wait_for("the music", || peaks(&tape).filter(|peaks| peaks[0] > 0.005));
        window.run("key Down sleep 0.5 key Return");
        window.wait_until("the settings", |picture| !is_title(picture));
        window.run("sleep 1 key --delay 300 Left Left Left Escape");
        let saved = || std::fs::read_to_string(save_folders().next()?.join("settings.ron")).ok();
        wait_for(&format!("music at {left}"), || saved().filter(|text| text.contains(&format!("music: {left}"))));
        close(game, &window);
    }
}

#[test]
fn a_panned_tone_comes_out_of_one_side() {
    let machine = Machine::start();
    let tape = machine.folder.path().join("tape");
    let _sound = machine.record_sound(&tape);
    let (game, window) = machine.desktop.open(&mut machine.program("tone.exe", ""), "Tone");
    game.expect("ready");
    window.run("key s");
    wait_for("a tone on the left alone", || peaks(&tape).filter(|[left, right]| *left > 0.45 && *right < 0.01));
    close(game, &window);
}

#[test]
fn a_lua_game_shows_its_error_and_takes_up_the_fix() {
    let machine = Machine::start();
    let save = |color: &str| {
        let paint = format!("function Game:paint(d) d:set_background({color}) end");
        let lines = [
            "local Game = {}",
            "function Game:new(d, me) d:schedule_update(me, Game.paint) end",
            &paint,
            "return Game",
        ];
        std::fs::write(machine.folder.path().join("game.lua"), lines.join("\r\n")).unwrap();
    };
    save("0x0000ff");
    let (game, window) = machine.desktop.open(&mut machine.program("lua.exe", "game.lua"), "game.lua");
    window.wait_until("the script's blue", |picture| count(picture, [0, 590, 10, 10], 0x0000ff) == 100);
    save("nil + 1");
    window.wait_until("the error", |picture| count(picture, [0, 0, 4, 4], 0x701818) > 0);
    save("0x00ff00");
    window.wait_until("the fix", |picture| count(picture, [0, 590, 10, 10], 0x00ff00) == 100);
    close(game, &window);
}

#[test]
fn a_new_lua_game_passes_its_tests_and_plays_once_packed() {
    let machine = Machine::start();
    let succeeds = |mut command: Command| {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    for flags in ["new moths", "test moths", "pack moths given"] {
        succeeds(machine.program("proscenium.exe", flags));
    }
    std::fs::remove_dir_all(machine.folder.path().join("moths")).unwrap();
    let packed = machine.folder.path().join("given.exe");
    let (game, window) = machine.desktop.open(&mut machine.program(packed.to_str().unwrap(), ""), "moths");
    window.wait_until("the player", |picture| count(picture, [240, 290, 10, 10], 0x6ec6ff) == 100);
    close(game, &window);
}
