use super::*;

#[test]
fn a_game_resumes_in_the_state_that_it_was_left_in() -> Result<()> {
    let (_folder, file) = place();
    let hash = record_walk(&file)?;
    let game = app().seed(99).resume(&file).test(walk(1.0))?;
    assert_eq!((game.frame_count(), game.state_hash(), game.is_replaying()), (100, hash, false));
    Ok(())
}

#[test]
fn changed_code_is_given_the_same_input_and_the_recording_is_then_of_that_code() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    let mut game = app().resume(&file).test(walk(2.0))?;
    assert_eq!(hero(&game), vec2(198.0, 0.0));
    game.press(Key::Up)?;
    drop(game);
    assert_eq!(replayed(app(), &file, walk(2.0))?, 102);
    assert_fails(replayed(app(), &file, walk(1.0)), &["in frame 2"]);
    Ok(())
}

#[test]
fn a_missing_or_empty_file_starts_afresh_and_each_run_adds_to_it() -> Result<()> {
    let (folder, file) = place();
    for is_empty in [false, true] {
        if is_empty {
            fs::write(&file, "")?;
        }
        for run in 1..=3 {
            let mut game = app().resume(&file).test(walk(1.0))?;
            game.press(Key::Right)?;
            assert_eq!((game.frame_count(), hero(&game).x), (1 + run * 2, run as f32));
        }
    }
    assert_eq!(fs::read_dir(folder.path())?.count(), 1);
    Ok(())
}

#[test]
fn what_the_recorded_player_held_is_let_go_without_a_click() -> Result<()> {
    let (_folder, file) = place();
    let log = Log::default();
    let with_button = |log: &Log| {
        let log = log.clone();
        move |d: &mut Director, me: Id<()>| {
            let button = d.add(me, Shape::rect([50.0, 50.0]).at([300.0, 300.0]));
            d.on_click(button, me, log.timer("click"));
            d.listen(me, log.listener::<Focus>("focus"));
            walk(1.0)(d, me)
        }
    };
    let mut game = app().record(&file).test(with_button(&log))?;
    game.feed(InputEvent::MouseMove(vec2(300.0, 300.0)));
    game.feed(InputEvent::PadStick(0, Stick::Left, vec2(0.0, 1.0)));
    game.hold(MouseButton::Left)?;
    game.hold(Key::Right)?;
    drop(game);
    let mut game = app().resume(&file).test(with_button(&log))?;
    let resumed_at = hero(&game);
    game.frames(5)?;
    assert!(hero(&game) == resumed_at && resumed_at != Vec2::ZERO && !game.input().down(Control::Pointer));
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn a_game_that_the_player_quit_goes_on_and_so_does_its_replay() -> Result<()> {
    for (quit, between_frames) in [
        (InputEvent::KeyDown(Key::Escape), false),
        (InputEvent::CloseRequested, false),
        (InputEvent::CloseRequested, true),
    ] {
        let (_folder, file) = place();
        let mut frames = 0;
        for run in 1..=3 {
            let mut game = app().resume(&file).test(walk(1.0))?;
            game.press(Key::Right)?;
            assert_eq!(hero(&game).x, run as f32);
            game.feed(quit.clone());
            if between_frames {
                game.poll_input();
            }
            game.finish()?;
            frames = game.frame_count();
        }
        assert_eq!(replayed(app(), &file, walk(1.0))?, frames);
    }
    Ok(())
}

/// Each Space adds one to a save, and shows it. So does leaving.
struct Counts;

impl Counts {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let hero = d.add(me, Node::group().name("hero"));
        d.listen(me, move |_, d, _: &KeyDown| Self::count(d).map(|count| d[hero].position.x = count));
        Ok(Self)
    }

    fn count(d: &Director) -> Result<f32> {
        let count = d.saved("count")?.unwrap_or(0.0) + 1.0;
        d.delete_save("other")?;
        d.save("count", &count).map(|()| count)
    }
}

impl Behavior for Counts {
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        Self::count(d).map(drop)
    }
}

#[test]
fn no_save_is_written_or_deleted_a_second_time() -> Result<()> {
    let (_folder, file) = place();
    let app = app().saves(Saves::memory());
    let mut game = app.clone().resume(&file).test(Counts::new)?;
    game.press(Key::Space)?;
    game.press(Key::Space)?;
    game.end();
    game.finish()?;
    drop(game);
    let player = app.director();
    player.save("count", &50.0)?;
    player.save("other", &1)?;

    let mut game = app.resume(&file).test(Counts::new)?;
    assert_eq!((hero(&game).x, player.saved("count")?, player.saved("other")?), (2.0, Some(50.0), Some(1)));
    game.press(Key::Space)?;
    assert_eq!((hero(&game).x, player.saved("count")?), (51.0, Some(51.0)));
    Ok(())
}

#[test]
fn new_code_may_read_saves_in_another_order_and_ones_that_the_old_did_not() -> Result<()> {
    let (_folder, file) = place();
    let app = app().saves(Saves::memory());
    let (player, log) = (app.director(), Log::default());
    let reads = |names: &'static [&str]| {
        let log = log.clone();
        move |d: &mut Director, _: Id<()>| {
            names.iter().try_for_each(|name| d.saved(name).map(|value| log.push(value.unwrap_or(0))))
        }
    };
    let save_all =
        |value: u32| ["a", "b", "c"].iter().zip(value..).try_for_each(|(name, value)| player.save(name, &value));
    save_all(1)?;
    app.clone().resume(&file).test(reads(&["a", "b"]))?;
    save_all(11)?;
    app.clone().resume(&file).test(reads(&["b", "c", "a"]))?;
    save_all(21)?;
    replayed(app, &file, reads(&["b", "c", "a"]))?;
    assert_eq!(log.take(), "1 2 2 13 1 2 13 1");
    Ok(())
}

#[test]
fn code_that_fails_or_panics_on_the_way_leaves_the_recording_as_it_was() -> Result<()> {
    let (folder, file) = place();
    record_walk(&file)?;
    let before = fs::read(&file)?;
    let breaks = |panics: bool| {
        move |d: &mut Director, me: Id<()>| {
            d.schedule(me, Timer::once(0.5), move |_, _| if panics { panic!("broken") } else { Err("broken".into()) });
            Ok(())
        }
    };
    assert_fails(app().resume(&file).test(breaks(false)), &["broken"]);
    assert_fails(app().resume(&file).test(|_, _: Id<()>| Err("no scene".into())), &["no scene"]);
    assert!(std::panic::catch_unwind(|| app().resume(&file).test(breaks(true)).is_ok()).is_err());
    assert!(fs::read(&file)? == before && fs::read_dir(folder.path())?.count() == 1);
    Ok(())
}

#[test]
fn the_file_is_whole_after_every_frame_for_a_game_that_is_killed() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    let mut game = app().resume(&file).test(walk(1.0))?;
    for frames in 100..110 {
        assert_eq!(unpack(&file).matches("\"frame\"").count(), frames);
        game.frames(1)?;
    }
    Ok(())
}

#[test]
fn a_limit_on_frames_counts_those_that_are_resumed() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    for (limit, frames) in [(40, 100), (100, 100), (130, 130)] {
        app().saves(Saves::memory()).headless(true).frames(limit).resume(&file).run(walk(1.0))?;
        assert_eq!(replayed(app(), &file, walk(1.0))?, frames);
    }
    Ok(())
}

#[test]
fn old_sounds_are_not_heard_and_music_is_where_it_had_got_to() -> Result<()> {
    let (_folder, file) = place();
    let plays = |d: &mut Director, _: Id<()>| {
        // It is silent for its first second.
        let tune = Sound::from_samples("tone", 48_000, (0..96_000).map(|at| [if at < 48_000 { 0.0 } else { 0.25 }; 2]));
        d.play(&tune);
        Ok(())
    };
    app().record(&file).test(plays)?.seconds(1.2)?;
    let mut game = app().resume(&file).test(plays)?;
    assert!(game.sounds().is_empty());
    assert!(game.record_sound(0.2)?.last().is_some_and(|sample| sample[0] > 0.1));
    Ok(())
}

/// Preloads these files at its start, and logs when each is done.
fn loads(names: &'static [&str], log: &Log) -> impl Fn(&mut Director, Id<()>) -> Result<()> + use<> {
    let log = log.clone();
    move |d, me| {
        log.hear(d, d.notification_node(), |loaded: &Loaded| format!("{}:{}", loaded.path, loaded.error.is_none()));
        d.schedule(me, Timer::once(0.1), move |_, d| names.iter().for_each(|name| d.preload::<Image>(name)));
        Ok(())
    }
}

#[test]
fn each_load_ends_once_whether_it_was_under_way_is_new_or_has_been_mended() -> Result<()> {
    let (_folder, file) = place();
    let (log, dot) = (Log::default(), Pixels::from_fn(1, 1, |_, _| Color::RED)?.to_png()?);
    let mut game = app().resume(&file).test(loads(&["a.png", "b.png"], &log))?;
    game.until(1.0, |d| d.load_progress() < 1.0)?;
    drop(game);
    assert_eq!(log.take(), "");
    app().resume(&file).test(loads(&["a.png", "b.png"], &log))?.frames(9)?;
    assert_eq!(log.take(), "a.png:false b.png:false");

    let mended = app().files(Files::memory([("b.png", dot.clone()), ("c.png", dot)]));
    let mut game = mended.resume(&file).test(loads(&["b.png", "c.png"], &log))?;
    assert_eq!(log.take(), "b.png:true c.png:true");
    game.frames(9)?;
    assert_eq!((log.take().as_str(), game.load_progress()), ("", 1.0));
    Ok(())
}

#[test]
fn new_code_that_stops_its_frames_still_hears_what_starts_them() -> Result<()> {
    let (_folder, file) = place();
    let mut game = app().record(&file).test(walk(1.0))?;
    game.frames(20)?;
    game.hold(Key::Right)?;
    game.frames(10)?;
    drop(game);
    let waits = |d: &mut Director, me: Id<()>| {
        d.schedule(me, Timer::once(0.0), |_, d| d.stop_animation());
        d.listen(me, |_, d, _: &KeyDown| d.start_animation());
        walk(1.0)(d, me)
    };
    let game = app().resume(&file).test(waits)?;
    assert_eq!(hero(&game).x, 10.0);
    let frames = game.frame_count();
    drop(game);
    assert_eq!(replayed(app(), &file, waits)?, frames);
    Ok(())
}

#[test]
fn a_resumed_game_cannot_record_or_replay_too() {
    assert_fails(app().resume("a").record("b").test(walk(1.0)), &["resumed cannot also"]);
    assert_fails(app().resume("a").replay("b").test(walk(1.0)), &["resumed cannot also"]);
}
