use super::*;
use std::f32::consts::TAU;
use std::path::Path;

fn tone(folder: &Path) -> Command {
    std::fs::create_dir_all(folder.join("assets")).unwrap();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 22_050,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut music = hound::WavWriter::create(folder.join("assets/music.wav"), spec).unwrap();
    (0..2205).for_each(|at| music.write_sample((at as f32 * 1000.0 / 22_050.0 * TAU).sin() * 0.25).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_tone"));
    command.current_dir(folder);
    command
}

/// A private sound server, which remembers each program's volume as a desktop's does.
fn server(desktop: &Desktop, folder: &Path) -> Process {
    let socket = folder.join("sound");
    _ = std::fs::remove_file(&socket);
    let server = Process::start(
        desktop
            .command(&mut Command::new("pulseaudio"))
            .env("HOME", folder)
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .args([
                "-n",
                "--exit-idle-time=-1",
                "--log-level=error",
                "-L",
                "module-null-sink sink_name=null format=float32le rate=48000",
                "-L",
                "module-stream-restore",
                "-L",
            ])
            .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display())),
    );
    wait_for("the sound server", || socket.exists().then_some(()));
    server
}

/// The amplitude of one frequency on each side.
fn amplitude(frames: &[Vec2], hertz: f32) -> Vec2 {
    let side = |side: usize| {
        let turned = frames
            .iter()
            .zip(0..)
            .map(|(frame, at)| Vec2::from_angle(at as f32 * hertz / 48_000.0 * TAU) * frame[side]);
        turned.sum::<Vec2>().length() * 2.0 / frames.len() as f32
    };
    vec2(side(0), side(1))
}

#[test]
fn sounds_and_streamed_music_reach_a_sound_server_and_a_crowd_of_hits_does_not_clip() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, tape) = (Desktop::start(folder.path()), folder.path().join("tape"));
    let _server = server(&desktop, folder.path());
    let _recorder = Process::start(
        desktop
            .command(&mut Command::new("parec"))
            .env("HOME", folder.path())
            .args([
                "--device=null.monitor",
                "--format=float32le",
                "--rate=48000",
                "--channels=2",
                "--latency-msec=40",
                "--raw",
            ])
            .arg(&tape),
    );
    let recorded = || -> Vec<Vec2> {
        let bytes = std::fs::read(&tape).unwrap_or_default();
        bytes.as_chunks::<4>().0.as_chunks::<2>().0.iter().map(|frame| frame.map(f32::from_le_bytes).into()).collect()
    };
    let hear = |what: &str, test: &dyn Fn(&[Vec2]) -> bool| {
        wait_for(what, || test(recorded().last_chunk::<4800>()?).then_some(()))
    };
    let (mut game, window) = desktop.open(&mut tone(folder.path()), "Tone");
    game.expect("ready");

    window.run("key s");
    hear("440 Hz on the left alone", &|frames| amplitude(frames, 440.0).x > 0.45 && amplitude(frames, 440.0).y < 0.01);
    window.run("key m");
    hear("only the music, looping", &|frames| {
        amplitude(frames, 1000.0).abs_diff_eq(Vec2::splat(0.25), 0.02) && amplitude(frames, 440.0).x < 0.01
    });
    window.run("key h");
    hear("the hits", &|frames| frames.iter().any(|frame| frame.y > 0.9));
    let heard = recorded().len();
    wait_for("a second of them", || (recorded().len() > heard + 48_000).then_some(()));
    assert!(recorded().iter().all(|frame| frame.abs().max_element() < 0.96));
    window.run("key q");
    assert!(game.finish().success());
}

#[test]
fn with_no_sound_server_there_is_one_warning_and_the_game_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, log) = (Desktop::start(folder.path()), folder.path().join("log"));
    let (mut game, window) = desktop.open(tone(folder.path()).stderr(std::fs::File::create(&log).unwrap()), "Tone");
    let warnings = || std::fs::read_to_string(&log).unwrap().matches("there is no sound").count();
    game.expect("ready");
    window.run("key s");
    wait_for("the warning", || (warnings() > 0).then_some(()));
    window.run("key m sleep 1.5 key q");
    assert!(game.finish().success() && warnings() == 1);
}

#[test]
fn a_server_that_comes_late_or_comes_back_is_used_and_the_volume_that_the_player_chose_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, log) = (Desktop::start(folder.path()), folder.path().join("log"));
    let pactl = |args: &[&str]| {
        let mut command = Command::new("pactl");
        let output = desktop.command(&mut command).env("HOME", folder.path()).env("LC_ALL", "C").args(args).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let stream = || {
        wait_for("the game's stream", || Some(pactl(&["list", "short", "sink-inputs"]).split_once('\t')?.0.to_owned()))
    };
    let warnings = || std::fs::read_to_string(&log).unwrap().matches("there is no sound").count();
    let (mut game, window) = desktop.open(tone(folder.path()).stderr(std::fs::File::create(&log).unwrap()), "Tone");
    game.expect("ready");
    window.run("key m");
    wait_for("the warning", || (warnings() > 0).then_some(()));
    let first = server(&desktop, folder.path());
    stream();
    drop(first);
    let _second = server(&desktop, folder.path());
    pactl(&["set-sink-input-volume", &stream(), "40%"]);
    window.run("key q");
    assert!(game.finish().success() && warnings() == 1);

    wait_for("the stream to end", || pactl(&["list", "short", "sink-inputs"]).is_empty().then_some(()));
    let (game, window) = desktop.open(&mut tone(folder.path()), "Tone");
    game.expect("ready");
    window.run("key m");
    stream();
    assert!(pactl(&["list", "sink-inputs"]).contains(" 40% "));
}
