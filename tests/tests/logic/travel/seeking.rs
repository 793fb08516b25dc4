use super::*;

/// Plays 100 frames of uneven length, with a poll among them. Returns the hash after each, from frame 1 on.
fn play(game: &mut Tester) -> Result<Vec<u64>> {
    let mut hashes = vec![game.state_hash()];
    for frame in 2..=100u8 {
        game.feed(if frame % 14 < 9 { InputEvent::KeyDown(Key::Right) } else { InputEvent::KeyUp(Key::Right) });
        if frame % 5 == 0 {
            game.poll_input();
        }
        game.step(f32::from(frame % 7 + 5) / 500.0)?;
        hashes.push(game.state_hash());
    }
    Ok(hashes)
}

#[test]
fn a_played_game_and_its_replay_seek_to_any_frame_in_any_order() -> Result<()> {
    let (_folder, file) = place();
    let mut played = app().test_rewindable(walk(1.0))?;
    let hashes = play(&mut played)?;
    play(&mut app().record(&file).test(walk(1.0))?)?;
    for mut game in [played, app().replay(&file).test_rewindable(walk(1.0))?] {
        for frame in [100, 99, 98, 1, 2, 60, 60, 35, 100, 34] {
            game.seek(frame)?;
            assert_eq!((game.frame_count(), game.state_hash()), (frame, hashes[frame as usize - 1]));
        }
        game.seek(0)?;
        assert_eq!(game.frame_count(), 0);
        assert_fails(game.seek(101), &["frame 101", "only 100"]);
    }
    Ok(())
}

#[test]
fn playing_on_drops_the_old_future_from_the_history_and_from_the_file() -> Result<()> {
    let (_folder, file) = place();
    let mut game = app().record(&file).test_rewindable(walk(1.0))?;
    game.hold(Key::Right)?;
    game.frames(98)?;
    game.seek(21)?;
    game.frames(4)?;
    game.release(Key::Right)?;
    game.press(Key::Up)?;
    assert_eq!(hero(&game), vec2(24.0, 1.0));
    assert_fails(game.seek(29), &["only 28"]);
    game.seek(3)?;
    game.seek(28)?;
    assert_eq!(hero(&game), vec2(24.0, 1.0));
    drop(game);
    assert_eq!(replayed(app(), &file, walk(1.0))?, 28);
    Ok(())
}

#[test]
fn a_replay_plays_on_after_a_seek_and_can_go_back_once_it_has_ended() -> Result<()> {
    let (_folder, file) = place();
    let hash = record_walk(&file)?;
    let mut game = app().replay(&file).test_rewindable(walk(1.0))?;
    game.finish()?;
    game.seek(50)?;
    game.press(Key::Up)?;
    game.frames(48)?;
    assert_eq!(game.state_hash(), hash);
    Ok(())
}

#[test]
fn without_a_constructor_to_call_again_only_a_replay_seeks_and_only_forward() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    let mut game = app().replay(&file).test(walk(1.0))?;
    game.seek(41)?;
    assert_eq!(hero(&game).x, 40.0);
    assert_fails(game.seek(40), &["test_rewindable"]);
    assert_fails(app().test(walk(1.0))?.seek(0), &["test_rewindable"]);
    Ok(())
}

#[test]
fn a_resumed_game_goes_back_into_its_earlier_runs() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    let mut game = app().resume(&file).test_rewindable(walk(2.0))?;
    game.frames(5)?;
    game.seek(11)?;
    assert_eq!(hero(&game).x, 20.0);
    game.frames(1)?;
    drop(game);
    assert_eq!(replayed(app(), &file, walk(2.0))?, 12);
    Ok(())
}

#[test]
fn going_back_writes_no_save_runs_no_exit_hook_and_plays_no_sound() -> Result<()> {
    let log = Log::default();
    let hooks = log.clone();
    let mut game = app().test_rewindable(move |d, me| {
        let beep = Sound::from_samples("tone", 48_000, [[0.5; 2]; 100]);
        d.spawn(me, Node::group(), |_, _| Ok(hooks.hooks("child")))?;
        d.listen(me, move |_, d, _: &KeyDown| {
            d.play(&beep);
            d.save("count", &(d.saved("count")?.unwrap_or(0) + 1))
        });
        Ok(())
    })?;
    (0..5).try_for_each(|_| game.press(Key::Space))?;
    game.seek(5)?;
    assert!(game.sounds().is_empty() && !log.take().contains("exit"));
    game.press(Key::Space)?;
    assert_eq!((game.saved("count")?, game.sounds().len()), (Some(6), 1));
    Ok(())
}

#[test]
fn a_bot_plays_on_after_a_seek() -> Result<()> {
    let mut game = app().test_rewindable(walk(1.0))?;
    game.set_bot(|d, events| events.extend((d.frame_count() == 10).then_some(InputEvent::KeyDown(Key::Up))));
    game.frames(19)?;
    let hash = game.state_hash();
    game.seek(5)?;
    game.frames(15)?;
    assert_eq!((hero(&game).y, game.state_hash()), (10.0, hash));
    Ok(())
}

#[test]
fn a_game_that_does_not_come_out_the_same_again_is_an_error() -> Result<()> {
    let mut game = app().test_rewindable(walk(1.0))?;
    game.frames(9)?;
    let hero = game.node("hero")?;
    game.translate(hero, [5.0, 0.0]);
    game.frames(9)?;
    assert_fails(game.seek(15), &["differs from its recording in frame 11"]);
    Ok(())
}

#[test]
fn the_inspectors_edits_happen_again_to_their_node_wherever_that_is_now_and_to_no_other() -> Result<()> {
    let (_folder, file) = place();
    app().record(&file).test(walk(1.0))?;
    let edits = r#"{"edit":[[0,0],"Shape #hero","y",7.5]}
{"edit":[[0,4],"Shape #hero","y",8.5]}
{"edit":[[0,0],"Shape #ghost","x",1.0]}
{"edit":[[9,9],"Node","x",1.0]}
{"edit":[[1],"Node","time scale",0.5]}
"#;
    fs::write(&file, pack(&(unpack(&file) + edits)))?;
    for _ in 0..2 {
        let mut game = app().resume(&file).test(walk(1.0))?;
        assert_eq!((hero(&game), game.time_scale()), (vec2(0.0, 8.5), 0.5));
        game.frames(1)?;
    }
    assert_eq!(replayed(app(), &file, walk(1.0))?, 3);
    Ok(())
}

#[test]
fn the_frame_in_which_a_black_boxs_game_failed_cannot_be_sought() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    fs::write(&file, pack(&(unpack(&file) + "{\"crash\":{\"error\":\"oh\",\"frame\":100,\"recorded\":100}}\n")))?;
    let mut game = app().replay(&file).test(walk(1.0))?;
    assert_fails(game.seek(100), &["only 99"]);
    game.seek(99)?;
    game.finish()?;
    assert_eq!(game.frame_count(), 100);
    Ok(())
}
