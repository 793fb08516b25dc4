//! Buses, effects, distance and position, checked against the samples that are mixed.

use super::*;
use std::f64::consts::TAU;

/// A loop of one second, at a quarter of full level.
fn tone(hertz: f64) -> Sound {
    let wave = (0..48_000).map(|at| [(f64::from(at) * hertz / 48_000.0 * TAU).sin() as f32 * 0.25; 2]);
    Sound::from_samples(&hertz.to_string(), 48_000, wave).looped(true)
}

/// How much of a `tone` is on each side, over the last 50 ms of the next `seconds`.
fn hear(game: &mut Tester, hertz: f64, seconds: f32) -> Vec2 {
    let samples = game.record_sound(seconds).unwrap();
    let side = |side: usize| {
        let turn = |at: u32| Vec2::from_angle((f64::from(at) * hertz / 48_000.0 * TAU % TAU) as f32);
        let turned = samples.last_chunk::<2400>().unwrap().iter().zip(0..).map(|(frame, at)| turn(at) * frame[side]);
        turned.sum::<Vec2>().length() / 1200.0 / 0.25
    };
    vec2(side(0), side(1))
}

fn peak(game: &mut Tester, seconds: f32) -> f32 {
    game.record_sound(seconds).unwrap().into_iter().flatten().map(f32::abs).fold(0.0, f32::max)
}

#[track_caller]
fn about(value: f32, wanted: f32) {
    assert!((value - wanted).abs() < 0.02, "{value} is not {wanted}");
}

fn game() -> (Tester, Id) {
    tested(App::new("").design_size(800, 600))
}

#[test]
fn a_pause_holds_whatever_else_was_set_in_its_frame_and_the_voice_goes_on_from_there() -> Result<()> {
    let (mut game, _) = game();
    let voice = game.play(&tone(400.0));
    about(hear(&mut game, 400.0, 0.2).x, 1.0);
    game.set_bus_paused(Bus::Sounds, false);
    game.set_bus_volume(Bus::Sounds, 0.5);
    game.set_bus_paused(Bus::Sounds, true);
    let position = game.voice_position(voice);
    game.frames(2)?;
    game.play(&tone(800.0));
    assert_eq!(
        (peak(&mut game, 0.3), game.voice_position(voice), game.voice_volume(voice)),
        (0.0, position, Some(0.0))
    );
    game.set_bus_paused(Bus::Sounds, false);
    about(hear(&mut game, 400.0, 0.1).x, 0.5);
    Ok(())
}

#[test]
fn a_games_bus_takes_the_volume_pause_and_stop_of_those_that_it_feeds() -> Result<()> {
    let (mut game, _) = game();
    let world = game.add_bus("world", Bus::Sounds)?;
    let steps = game.add_bus("steps", world)?;
    let (step, click) = (game.play(&tone(400.0).bus(steps)), game.play(&tone(800.0)));
    for bus in [steps, world, Bus::Master] {
        game.set_bus_volume(bus, 0.5);
    }
    about(hear(&mut game, 400.0, 0.1).x, 0.125);
    assert_eq!([step, click].map(|voice| game.voice_volume(voice)), [Some(0.125), Some(0.5)]);
    game.set_bus_paused(world, true);
    about(hear(&mut game, 400.0, 0.1).x, 0.0);
    about(hear(&mut game, 800.0, 0.1).x, 0.5);
    game.stop_bus(world, 0.0);
    game.frames(2)?;
    game.set_bus_paused(world, false);
    about(hear(&mut game, 400.0, 0.05).x, 0.0);
    assert!(!game.is_playing(step) && game.voice("800") == Some(click));
    Ok(())
}

#[test]
fn a_bus_is_found_again_by_its_name_and_there_is_a_limit() -> Result<()> {
    let (mut game, _) = game();
    let first = game.add_bus("speech", Bus::Master)?;
    assert_eq!(game.add_bus("speech", Bus::Master)?, first);
    assert_fails(game.add_bus("speech", Bus::Music), &["speech", "another parent"]);
    let last = (1..32).try_fold(first, |parent, number| game.add_bus(&number.to_string(), parent))?;
    assert_fails(game.add_bus("more", last), &["more", "32"]);
    game.play(&tone(400.0).bus(last));
    about(hear(&mut game, 400.0, 0.1).x, 1.0);
    assert_eq!([Bus::Sounds, Bus::Music, Bus::Master].map(|bus| bus as usize), [0, 1, 2]);
    Ok(())
}

#[test]
fn a_low_pass_filter_takes_the_highs_and_leaves_no_trace_once_it_is_open() -> Result<()> {
    let [(mut game, _), (mut plain, _)] = [game(), game()];
    for game in [&mut game, &mut plain] {
        game.play(&tone(100.0));
        game.play(&tone(8000.0));
    }
    game.set_bus_low_pass(Bus::Sounds, 800.0, 0.2);
    about(hear(&mut game, 100.0, 0.3).x, 1.0);
    about(hear(&mut game, 8000.0, 0.1).x, 0.0);
    game.set_bus_low_pass(Bus::Sounds, None, 0.2);
    assert!(peak(&mut game, 0.4) < 0.52);
    plain.record_sound(0.8)?;
    assert!(game.record_sound(0.1)? == plain.record_sound(0.1)?);
    Ok(())
}

#[test]
fn reverb_rings_for_its_decay_and_is_silenced_by_the_bus_volume() -> Result<()> {
    let tail = |decay: f32, change: fn(&mut Tester)| {
        let (mut game, _) = game();
        game.set_bus_reverb(Bus::Sounds, 0.5, decay, 0.0);
        game.play(&tone(400.0).looped(false));
        game.record_sound(1.1).unwrap();
        change(&mut game);
        game.seconds(0.5).unwrap();
        peak(&mut game, 0.1)
    };
    assert!(tail(0.4, |_| {}) < 1e-4 && tail(4.0, |_| {}) > 0.005);
    assert_eq!(tail(4.0, |game| game.set_bus_volume(Bus::Sounds, 0.0)), 0.0);
    let off_and_on = |game: &mut Tester| {
        game.set_bus_reverb(Bus::Sounds, 0.0, 4.0, 0.0);
        game.frames(3).unwrap();
        game.set_bus_reverb(Bus::Sounds, 0.5, 4.0, 0.0);
    };
    assert!(tail(4.0, off_and_on) < 1e-9);
    Ok(())
}

#[test]
fn a_bus_ducks_while_another_plays_and_keeps_the_volume_that_the_player_chose() -> Result<()> {
    for rate in [30.0, 60.0, 240.0] {
        let (mut game, _) = tested(App::new("").fixed_dt(1.0 / rate));
        let speech = game.add_bus("speech", Bus::Master)?;
        game.set_bus_volume(Bus::Music, 0.8);
        game.set_bus_ducking(Bus::Music, speech, 0.25, 0.4);
        let tune = game.play(&tone(400.0).bus(Bus::Music));
        about(hear(&mut game, 400.0, 0.1).x, 0.8);
        game.play(&tone(800.0).looped(false).bus(speech));
        game.seconds(0.2)?;
        about(game.voice_volume(tune).unwrap(), 0.5);
        about(hear(&mut game, 400.0, 0.5).x, 0.2);
        assert_eq!(game.bus_volume(Bus::Music), 0.8);
        about(hear(&mut game, 400.0, 0.9).x, 0.8);
    }
    Ok(())
}

#[test]
fn a_sound_fades_with_its_distance_from_the_middle_of_the_view_or_from_the_listener() -> Result<()> {
    let (mut game, scene) = game();
    let fire = game.add(scene, Node::group().at([400.0, 350.0]));
    let voice = game.play_on(fire, &tone(400.0).range(100.0, 500.0));
    for (y, wanted) in [(350.0, 1.0), (600.0, 0.25), (900.0, 0.0), (600.0, 0.25)] {
        game[fire].position.y = y;
        about(hear(&mut game, 400.0, 0.1).x, wanted);
        about(game.voice_volume(voice).unwrap(), wanted);
    }
    let ear = game.add(scene, Node::group().at([500.0, 600.0]));
    game.set_sound_listener(ear);
    let heard = hear(&mut game, 400.0, 0.1);
    about(game.voice_pan(voice).unwrap(), -0.2);
    assert!(heard.abs_diff_eq(vec2(1.2f32.sqrt(), 0.8f32.sqrt()), 0.02), "{heard}");
    game.remove(ear);
    about(hear(&mut game, 400.0, 0.1).x, 0.25);
    game.add(scene, Camera::new().at([400.0, 600.0]));
    about(hear(&mut game, 400.0, 0.1).x, 1.0);
    Ok(())
}

#[test]
fn sounds_out_of_range_are_silent_from_their_first_sample_and_crowd_out_none_that_is_near() -> Result<()> {
    let (mut game, _) = game();
    let (torch, bang) = (tone(400.0).range(50.0, 200.0), tone(800.0).looped(false).range(50.0, 200.0));
    let torches: Vec<_> = (1..=100).map(|at| game.play_at([400.0, 300.0 + at as f32 * 1000.0], &torch)).collect();
    assert_eq!(peak(&mut game, 0.1), 0.0);
    let bangs = [9000.0, 450.0, 8000.0, 300.0].map(|y| game.play_at([400.0, y], &bang));
    assert_eq!(bangs.map(|voice| game.is_playing(voice)), [false, true, false, true]);
    assert!(torches.iter().all(|&voice| game.is_playing(voice)));
    Ok(())
}

#[test]
fn the_volume_that_a_test_reads_in_a_fade_is_the_one_that_is_mixed() -> Result<()> {
    let (mut game, _) = game();
    let voice = game.play(&Sound::from_samples("level", 48_000, [[0.5; 2]; 100]).looped(true).fade_in(1.0));
    for step in 0..8 {
        if step == 4 {
            game.set_voice_volume(voice, 0.1, 1.0);
        }
        // The first frame of a voice is mixed before any of its time has passed.
        let heard = game.record_sound(0.25)?.last().unwrap()[0] / 0.5;
        assert!((heard - game.voice_volume(voice).unwrap()).abs() < 0.04, "{step}: {heard}");
    }
    Ok(())
}

#[test]
fn the_position_follows_pitch_and_loop_points_alike_at_any_frame_rate_heard_or_not() -> Result<()> {
    for (rate, is_heard) in [(20.0, true), (60.0, false), (200.0, true)] {
        let (mut game, _) = tested(App::new("").fixed_dt(1.0 / rate));
        // Each sample tells how far into the file it is.
        let clock = Sound::from_samples("clock", 8000, (0..32_000).map(|at| [at as f32 / 80_000.0; 2]));
        let voice = game.play(&clock.loop_points(1.0..3.0));
        if is_heard {
            game.record_sound(0.0)?;
        }
        game.frames(1)?;
        game.set_voice_pitch(voice, 3.0, 1.0);
        game.seconds(1.5)?;
        assert!((game.voice_position(voice).unwrap() - 1.5).abs() < 1e-4);
        let heard = game.record_sound(0.2)?.last().unwrap()[0] * 10.0;
        assert!((heard - 2.1).abs() < 0.02 + 3.0 / rate, "{heard}");
    }
    Ok(())
}

#[test]
fn numbers_that_make_no_sense_do_no_harm() -> Result<()> {
    let (mut game, _) = game();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30] {
        let sound = tone(400.0).loop_points(f64::from(bad)..f64::from(bad)).range(bad, bad);
        let voice = game.play_at([bad, 0.0], &sound);
        game.seek_voice(voice, bad);
        game.set_bus_low_pass(Bus::Sounds, bad, bad);
        game.set_bus_reverb(Bus::Sounds, bad, bad, bad);
        game.set_bus_ducking(Bus::Master, Bus::Sounds, bad, bad);
        assert!(game.record_sound(0.1)?.iter().flatten().all(|sample| sample.abs() <= 1.0), "{bad}");
        assert!((0.0..=1.0).contains(&game.voice_position(voice).unwrap()), "{bad}");
    }
    let once = game.play(&tone(400.0).looped(false));
    game.seek_voice(once, 5.0);
    game.frames(1)?;
    assert!(!game.is_playing(once));
    Ok(())
}

#[test]
fn music_on_a_bus_of_its_own_plays_beside_other_music() -> Result<()> {
    let file = include_bytes!("../../fixtures/sound/second.ogg").to_vec();
    let (mut game, _) = tested(App::new("").files(Files::memory(["a", "b", "wind"].map(|name| (name, file.clone())))));
    let weather = game.add_bus("weather", Bus::Music)?;
    let [a, b, wind]: [Music; 3] = [game.load("a")?, game.load("b")?, game.load("wind")?];
    let voices = [a, wind.bus(weather), b].map(|music| game.play_music(&music, 0.0));
    assert_eq!(voices.map(|voice| game.is_playing(voice)), [false, true, true]);
    Ok(())
}

#[test]
fn pauses_do_not_put_the_sound_ahead_of_its_position() -> Result<()> {
    let (mut game, _) = game();
    // Each sample is its own time, in tens of seconds.
    let voice = game.play(&Sound::from_samples("ramp", 8000, (0..40_000).map(|sample| [sample as f32 / 80_000.0; 2])));
    for _ in 0..20 {
        game.set_bus_paused(Bus::Sounds, true);
        game.record_sound(0.05)?;
        game.set_bus_paused(Bus::Sounds, false);
        let heard = game.record_sound(0.1)?.last().unwrap()[0] * 10.0;
        assert!((heard - game.voice_position(voice).unwrap()).abs() < 0.025, "{heard}");
    }
    Ok(())
}

#[test]
fn a_hail_of_sounds_does_not_cut_off_one_on_another_bus() -> Result<()> {
    let (mut game, _) = game();
    let long = Sound::from_samples("long", 8000, [[0.0; 2]; 16_000]);
    let speech = game.add_bus("speech", Bus::Master)?;
    let line = game.play(&long.bus(speech));
    for _ in 0..40 {
        game.play(&long);
        game.frames(1)?;
    }
    assert!(game.is_playing(line));
    Ok(())
}
