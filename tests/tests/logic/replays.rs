use super::*;
use std::{fs, io::Write, path::Path};

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/replays/format-1.replay");
/// The frames and the state hash with which that game ended.
const FROZEN_END: &str = "105:11cbf9759bfdc472";

/// A game that takes in all that a recording holds, and whose hash at the end is logged. The frozen fixture is of it.
fn wander(log: &Log) -> impl FnOnce(&mut Director, Id<()>) -> Result<()> + use<> {
    let log = log.clone();
    move |d, me| {
        let best: f32 = d.saved("best")?.unwrap_or(0.0);
        d.save("best", &(best + 1.0))?;
        let hero = d.add(me, Node::group().at([best, 0.0]));
        d.preload::<Image>("dot.png");
        d.run(hero, move_by(0.5, [0.0, 64.0]).times(3));
        d.schedule_update(me, move |_, d, dt| d.translate(hero, d.input().arrows() * 100.0 * dt));
        d.schedule(me, Timer::every(0.25), move |_, d| _ = d.add(me, Node::group().at(d.random(d.screen()))));
        d.listen(me, move |_, d, _: &Loaded| d[hero].z = d.frame_count() as i32);
        d.listen(me, move |_, d, pointer: &Pointer| d[hero].size = pointer.position);
        d.listen(me, move |_, d, text: &TextInput| d[hero].skew.x += text.text.len() as f32);
        d.listen(me, move |_, d, _: &BeforeEnd| log.push(format!("{}:{:x}", d.frame_count(), d.state_hash())));
        Ok(())
    }
}

fn app() -> App {
    let dot = Pixels::from_fn(1, 1, |_, _| Color::RED).unwrap().to_png().unwrap();
    App::new("Wander").resolution(Resolution::FixedHeight).files(Files::memory([("dot.png", dot)]))
}

fn record(file: &Path, seed: u64) -> Result<String> {
    let (log, saves) = (Log::default(), Saves::memory());
    app().saves(saves.clone()).director().save("best", &7.5f32)?;
    let mut game = app().seed(seed).saves(saves).record(file).test(wander(&log))?;
    game.set_stats_visible(true);
    game.set_bot(|d, events| events.extend((d.random(0..20) == 0).then_some(InputEvent::KeyDown(Key::Up))));
    game.hold(Key::Right)?;
    (1..40).try_for_each(|frame| game.step(frame as f32 / 1000.0))?;
    game.feed(InputEvent::Resized(uvec2(1000, 500)));
    game.feed(InputEvent::Focus(false));
    game.poll_input();
    game.feed(InputEvent::PadStick(0, Stick::Left, vec2(-1.0, 0.0)));
    game.feed(InputEvent::Touch(3, Phase::Down, vec2(9.0, 9.0)));
    game.type_text("é\"")?;
    game.click_at([30.5, 40.0])?;
    while game.load_progress() < 1.0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
        game.frames(1)?;
    }
    game.seconds(1.0)?;
    game.end();
    game.finish().map(|()| log.take())
}

fn replay(file: &Path) -> Result<String> {
    let log = Log::default();
    app().replay(file).test(wander(&log))?.finish().map(|()| log.take())
}

fn rewrite(file: &Path, change: impl FnOnce(String) -> String) -> Result<()> {
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(fs::File::open(file)?))?;
    Ok(flate2::write::GzEncoder::new(fs::File::create(file)?, Default::default()).write_all(change(text).as_bytes())?)
}

#[test]
fn a_recording_replays_to_the_same_hash_without_the_bot_the_overlay_or_the_saves() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("run.replay");
    let (other, recorded) = (record(&file, 2)?, record(&file, 1)?);
    assert!(replay(&file)? == recorded && recorded != other);
    app().saves(Saves::folder(folder.path().join("saves"))).replay(&file).test(wander(&Log::default()))?.finish()?;
    assert!(!folder.path().join("saves").exists());
    Ok(())
}

#[test]
fn the_frozen_recording_still_plays() -> Result<()> {
    let log = Log::default();
    app().replay(FROZEN).strict_replay(true).test(wander(&log))?.finish()?;
    assert_eq!(log.take(), FROZEN_END);
    Ok(())
}

#[test]
fn a_replay_names_the_first_frame_that_differs() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    record(&file, 1)?;
    rewrite(&file, |text| text.replacen("[0.01,", "[0.02,", 1))?;
    assert_fails(replay(&file), &["differs from its recording in frame 12"]);
    Ok(())
}

#[test]
fn a_recording_cut_short_plays_up_to_the_cut() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut game = app().record(&file).test(wander(&Log::default()))?;
    game.frames(99)?;
    let unfinished = fs::read(&file)?;
    drop(game);
    let frames = |length: usize| {
        fs::write(&file, &unfinished[..length]).unwrap();
        replay(&file).unwrap().split(':').next().unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(frames(unfinished.len()), 100);
    assert!((unfinished.len() / 2..).take(40).all(|length| (20..80).contains(&frames(length))));
    Ok(())
}

#[test]
fn a_damaged_foreign_or_newer_recording_says_so() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let name = file.display().to_string();
    for (old, new, cause) in [
        ("Wander", "Chess", "another game, \"Chess\""),
        ("replay\":1", "replay\":2", "newer engine"),
        ("\"check\"", "\"cheque\"", "damaged"),
    ] {
        record(&file, 1)?;
        rewrite(&file, |text| text.replacen(old, new, 1))?;
        assert_fails(replay(&file), &[&name, cause]);
    }
    record(&file, 1)?;
    let mut flipped = fs::read(&file)?;
    flipped[300] ^= 0x10;
    for bytes in [&flipped[..], b"", b"plain text, and more of it\n"] {
        fs::write(&file, bytes)?;
        assert_fails(replay(&file), &[&name, "damaged"]);
    }
    Ok(())
}

#[test]
fn a_recording_of_another_version_plays_to_its_end_unless_it_is_strict() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let named = format!(r#""engine":"{}","#, env!("CARGO_PKG_VERSION"));
    let fresh = record(&file, 1)?;
    rewrite(&file, |text| text.replacen(&named, r#""engine":"0.9.3","#, 1))?;
    for (bytes, version, recorded) in [(fs::read(FROZEN)?, "0.1.0", FROZEN_END), (fs::read(&file)?, "0.9.3", &fresh)] {
        fs::write(&file, bytes)?;
        assert_eq!(replay(&file)?, recorded);

        rewrite(&file, |text| text.replacen("[0.01,", "[0.02,", 1))?;
        let frames = |outcome: &str| outcome.split(':').next().unwrap().to_owned();
        assert_eq!(frames(&replay(&file)?), frames(recorded));
        let strict = app().replay(&file).strict_replay(true).test(wander(&Log::default()))?.finish();
        assert_fails(strict, &["in frame 12", version]);
    }
    Ok(())
}

#[test]
fn an_old_recording_plays_on_when_the_game_reads_its_saves_at_other_times() -> Result<()> {
    let saves = Saves::memory();
    app().saves(saves.clone()).director().save("other", &1.0f32)?;
    let log = Log::default();
    let own = log.clone();
    let reads_late = move |d: &mut Director, me: Id<()>| {
        d.schedule(me, Timer::once(0.5), move |_, d| {
            own.push(format!("{:?} {:?}", d.saved::<f32>("best")?, d.saved::<f32>("other")?));
            Ok(())
        });
        Ok(())
    };
    let mut game = app().saves(saves).replay(FROZEN).test(reads_late)?;
    game.finish()?;
    assert_eq!((log.take().as_str(), game.frame_count()), ("Some(7.5) None", 105));
    Ok(())
}
