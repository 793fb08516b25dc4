use super::*;
use std::fs;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

const SMALL: usize = 16 << 10;
const LARGE: usize = 1 << 20;

/// A game that fails at E, panics at P, and has read a save in the frame before either.
fn walk(d: &mut Director, me: Id<()>) -> Result<()> {
    let hero = d.add(me, Node::group().name("hero").at(d.random(d.screen())));
    d.schedule_update(me, move |_, d, _| d.translate(hero, d.input().arrows()));
    d.listen(me, move |_, d, key: &KeyDown| {
        d[hero].z = d.saved::<String>("notes")?.map_or(0, |notes| notes.len() as i32);
        match key.code {
            Key::E => return Err(format!("a pit at {}", d[hero].position).into()),
            Key::P => panic!("a wall at {}", d[hero].position),
            Key::L => return Err("\u{1}é".repeat(100_000).into()),
            Key::S => d.save_black_box(),
            _ => {}
        }
        Ok::<(), Error>(())
    });
    Ok(())
}

struct Player(tempfile::TempDir);

impl Player {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn app(&self, max_bytes: usize) -> App {
        App::new("Walk").seed(5).saves(Saves::folder(self.0.path())).black_box(max_bytes)
    }

    fn file(&self, number: u32) -> PathBuf {
        self.0.path().join(format!("crashes/{number}.replay"))
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join("crashes")).into_iter().flatten();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// This checks gzip's own checksum too.
fn text(file: &Path) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(fs::File::open(file).unwrap())).unwrap()
}

fn crash(file: &Path) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(text(file).lines().last().unwrap()).unwrap()["crash"].take()
}

fn replay(file: &Path) -> Result<Tester> {
    App::new("Walk").replay(file).test(walk)
}

/// Frames that pack badly.
fn fidget(game: &mut Tester, frames: u32) -> Result<()> {
    let mut random = oorandom::Rand32::new(1);
    for _ in 0..frames {
        game.feed(InputEvent::MouseMove(vec2(random.rand_float(), random.rand_float())));
        game.frames(1)?;
    }
    Ok(())
}

fn noise(length: usize) -> String {
    let mut random = oorandom::Rand32::new(2);
    (0..length).map(|_| char::from(b'a' + random.rand_range(0..26) as u8)).collect()
}

#[test]
fn an_error_leaves_a_file_that_has_its_text_and_replays_into_it() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(walk)?;
    game.hold(Key::Right)?;
    game.frames(40)?;
    assert!(player.files().is_empty());
    let error = game.hold(Key::E).unwrap_err().to_string();
    assert_eq!(crash(&player.file(1)), serde_json::json!({"error": error, "frame": 43, "recorded": 43}));
    let mut again = replay(&player.file(1))?;
    assert_eq!((again.finish().unwrap_err().to_string(), again.frame_count()), (error, 43));
    Ok(())
}

#[test]
fn a_game_that_has_been_mended_replays_the_frame_that_failed_and_ends_well() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(|d, me| {
        d.listen(me, |_, _, _: &KeyDown| Err::<(), Error>("a bug".into()));
        Ok(())
    })?;
    game.hold(Key::E).unwrap_err();
    let mut mended = App::new("Walk").replay(player.file(1)).test(|_, _| Ok(()))?;
    mended.finish()?;
    assert_eq!(mended.frame_count(), 2);
    Ok(())
}

#[test]
fn an_error_in_the_first_scene_leaves_a_file_of_no_frames() {
    let player = Player::new();
    player.app(LARGE).test(|_, _: Id<()>| Err("no level".into())).unwrap_err();
    assert_eq!(crash(&player.file(1)), serde_json::json!({"error": "no level", "frame": 0, "recorded": 0}));
}

#[test]
fn a_panic_leaves_a_file_that_has_its_text_and_place_and_replays_into_it() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(walk)?;
    game.hold(Key::Up)?;
    let panic = catch_unwind(AssertUnwindSafe(move || game.hold(Key::P))).unwrap_err().downcast::<String>().unwrap();
    let told = crash(&player.file(1))["error"].as_str().unwrap().to_owned();
    assert!(told.contains(&*panic) && told.contains("black_box.rs:"), "{told}");
    let again = catch_unwind(|| replay(&player.file(1))?.finish()).unwrap_err();
    assert_eq!(again.downcast::<String>().unwrap(), panic);
    Ok(())
}

#[test]
fn an_error_that_is_then_unwrapped_leaves_one_file() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(walk)?;
    catch_unwind(AssertUnwindSafe(move || game.hold(Key::E).unwrap())).unwrap_err();
    assert_eq!(player.files(), ["1.replay"]);
    Ok(())
}

#[test]
fn a_lua_error_that_ends_the_game_leaves_its_place() {
    let player = Player::new();
    let script = "return { new = function(self, d, me) d:schedule_update(me, function() error('no fuel') end) end }";
    let app = player.app(LARGE).files(Files::memory([("main.lua", script.as_bytes())]));
    app.test(Script::file("main.lua")).and_then(|mut game| game.frames(2)).unwrap_err();
    let told = crash(&player.file(1))["error"].to_string();
    assert!(told.contains("main.lua:1") && told.contains("no fuel"), "{told}");
}

#[test]
fn a_clean_end_leaves_nothing_even_after_panics_that_the_game_survived() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(|d, me| {
        d.listen(me, |_, _, _: &KeyDown| {
            std::thread::spawn(|| panic!("another thread's")).join().unwrap_err();
            catch_unwind(|| panic!("a caught one")).unwrap_err();
        });
        Ok(())
    })?;
    game.press(Key::P)?;
    game.end();
    game.finish()?;
    drop(game);
    assert!(player.files().is_empty());
    Ok(())
}

#[test]
fn a_full_box_stops_at_a_whole_frame_and_still_tells_the_error() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(SMALL).test(walk)?;
    fidget(&mut game, 2000)?;
    assert_eq!(allocation_counter::measure(|| game.frames(500).unwrap()).bytes_current, 0);
    game.hold(Key::L).unwrap_err();
    let size = fs::metadata(player.file(1))?.len() as usize;
    assert!((SMALL * 3 / 4..=SMALL).contains(&size), "{size}");
    let crash = crash(&player.file(1));
    let error = crash["error"].as_str().unwrap();
    assert!(error.starts_with("\u{1}é\u{1}é") && error.ends_with('…'));
    let mut again = replay(&player.file(1))?;
    again.finish()?;
    assert_eq!((&crash["frame"], &crash["recorded"]), (&2502.into(), &again.frame_count().into()));
    assert!((200..2000).contains(&again.frame_count()), "{}", again.frame_count());
    Ok(())
}

#[test]
fn a_save_that_does_not_fit_ends_the_recording_before_its_frame_and_one_that_packs_well_fits() -> Result<()> {
    for (notes, recorded) in [(noise(20_000), 11), (noise(200_000), 11), ("a".repeat(20_000), 14)] {
        let player = Player::new();
        player.app(SMALL).director().save("notes", &notes)?;
        let mut game = player.app(SMALL).test(walk)?;
        game.frames(10)?;
        game.press(Key::Up)?;
        game.hold(Key::E).unwrap_err();
        assert_eq!(crash(&player.file(1))["recorded"], recorded);
        let mut again = replay(&player.file(1))?;
        assert_eq!((again.finish().is_err(), again.frame_count()), (recorded == 14, recorded));
    }
    Ok(())
}

#[test]
fn earlier_files_stay_until_the_folder_would_pass_the_size_and_other_files_stay_always() -> Result<()> {
    let player = Player::new();
    let fail = |frames| {
        let mut game = player.app(SMALL).test(walk).unwrap();
        fidget(&mut game, frames).unwrap();
        game.hold(Key::E).unwrap_err();
    };
    fail(1);
    fail(2000);
    assert_eq!(player.files(), ["1.replay", "2.replay"]);
    for kept in ["01.replay", "sent.replay"] {
        fs::copy(player.file(2), player.file(2).with_file_name(kept))?;
    }
    fail(2000);
    fail(2000);
    assert_eq!(player.files(), ["01.replay", "4.replay", "sent.replay"]);
    Ok(())
}

#[test]
fn a_box_that_cannot_be_written_changes_nothing() -> Result<()> {
    let player = Player::new();
    fs::write(player.0.path().join("crashes"), "in the way")?;
    let play = |app: App| {
        let mut game = app.test(walk).unwrap();
        game.press(Key::S).unwrap();
        (game.state_hash(), game.hold(Key::E).unwrap_err().to_string())
    };
    assert_eq!(play(player.app(LARGE)), play(App::new("Walk").seed(5)));
    Ok(())
}

#[test]
fn the_game_can_ask_for_the_file_and_go_on_and_a_replay_leaves_none() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test(walk)?;
    game.hold(Key::Right)?;
    game.hold(Key::S)?;
    let hash = game.state_hash();
    game.frames(5)?;
    game.hold(Key::E).unwrap_err();
    assert!(crash(&player.file(1)).is_null());
    let mut asked = replay(&player.file(1))?;
    asked.frames(2)?;
    assert_eq!(asked.state_hash(), hash);
    let error = player.app(LARGE).replay(player.file(2)).test(walk)?.finish().unwrap_err();
    assert!(error.to_string().starts_with("a pit"), "{error}");
    assert_eq!(player.files(), ["1.replay", "2.replay"]);
    Ok(())
}

#[test]
fn beside_record_and_resume_it_has_the_whole_run() -> Result<()> {
    let player = Player::new();
    let file = player.0.path().join("run.replay");
    let mut game = player.app(LARGE).record(&file).test(walk)?;
    game.hold(Key::Right)?;
    game.press(Key::S)?;
    game.frames(20)?;
    game.save_black_box();
    drop(game);
    assert_eq!(text(&player.file(2)), text(&file));

    let mut game = player.app(LARGE).seed(6).resume(&file).test(walk)?;
    game.hold(Key::Up)?;
    let error = game.hold(Key::E).unwrap_err().to_string();
    assert_eq!(player.files().len(), 3, "resuming asks for no file again");
    assert_eq!(replay(&player.file(3))?.finish().unwrap_err().to_string(), error);
    Ok(())
}

#[test]
fn a_game_that_was_rewound_leaves_the_way_that_it_went_in_the_end() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).test_rewindable(walk)?;
    game.hold(Key::Right)?;
    game.frames(50)?;
    game.seek(10)?;
    game.hold(Key::Up)?;
    let error = game.hold(Key::E).unwrap_err().to_string();
    assert_eq!((player.files().len(), &crash(&player.file(1))["frame"]), (1, &12.into()));
    assert_eq!(replay(&player.file(1))?.finish().unwrap_err().to_string(), error);
    Ok(())
}

#[test]
fn the_tools_stay_on_and_leave_no_trace_until_they_are_used() -> Result<()> {
    let player = Player::new();
    let mut game = player.app(LARGE).dev_tools(true).test(walk)?;
    game.frames(5)?;
    game.save_black_box();
    replay(&player.file(1))?.finish()?;
    game.press(Key::F4)?;
    game.node("inspector").map(drop)
}

fn write(file: &Path, lines: &[&str]) -> Result<()> {
    let mut packer = flate2::write::GzEncoder::new(fs::File::create(file)?, Default::default());
    writeln!(packer, "{}", lines.join("\n"))?;
    Ok(packer.finish().map(drop)?)
}

const FROM_A_BROWSER: &str = r#"{"proscenium_replay":1,"game":"Walk","seed":1,"pixels":[800,600],"host":"browser"}"#;

#[test]
fn a_recording_that_goes_on_after_its_crash_is_damaged() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    write(&file, &[FROM_A_BROWSER, r#"{"crash":{"error":"x","frame":0,"recorded":0}}"#, r#"{"frame":[0.01,[]]}"#])?;
    let error = replay(&file).unwrap_err().to_string();
    assert!(error.contains("goes on after its crash"), "{error}");
    Ok(())
}

#[test]
fn a_game_is_told_the_host_that_it_was_recorded_on_even_once_it_is_resumed() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    write(&file, &[FROM_A_BROWSER, r#"{"frame":[0.01,[]]}"#])?;
    assert_eq!(App::new("Walk").test(walk)?.host(), HostKind::Desktop);
    assert_eq!(App::new("Walk").resume(&*file).test(walk)?.host(), HostKind::Browser);
    assert_eq!(replay(&file)?.host(), HostKind::Browser);
    Ok(())
}
