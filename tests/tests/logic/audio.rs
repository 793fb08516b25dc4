use super::*;

fn wav(seconds: f32) -> Vec<u8> {
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..(seconds * 8000.0) as u32).for_each(|at| writer.write_sample((at % 20 * 800) as i16).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn with_sounds() -> (Tester, Id, Sound) {
    let (game, scene) = tested(App::new("").files(Files::memory([("a.wav", wav(1.0)), ("b.wav", wav(1.0))])));
    let sound = game.load("a.wav").unwrap();
    (game, scene, sound)
}

#[test]
fn a_voice_lasts_as_its_pitch_and_loop_and_bus_say_whatever_the_time_scale() -> Result<()> {
    let (mut game, _, sound) = with_sounds();
    game.set_time_scale(0.0);
    let voices = [sound.pitch(2.0), sound.clone(), sound.looped(true)].map(|sound| game.play(&sound));
    game.seconds(0.6)?;
    assert_eq!(voices.map(|voice| game.is_playing(voice)), [false, true, true]);
    game.set_bus_paused(Bus::Sounds, true);
    game.seconds(5.0)?;
    assert!(game.is_playing(voices[1]));
    game.set_bus_paused(Bus::Sounds, false);
    game.seconds(0.5)?;
    assert_eq!(voices.map(|voice| game.is_playing(voice)), [false, false, true]);
    game.set_voice_volume(voices[2], f32::NAN, f32::NAN);
    game.set_voice_pan(voices[2], 9.0, -1.0);
    game.set_voice_pitch(voices[2], 0.0, f32::INFINITY);
    game.stop_voice(voices[2], 0.2);
    assert!(!game.is_playing(voices[2]));
    Ok(())
}

#[test]
fn voices_are_capped_and_loops_give_way_last() -> Result<()> {
    let (mut game, _, sound) = with_sounds();
    let (hum, mut hits) = (game.play(&sound.looped(true)), Vec::new());
    for _ in 0..30 {
        game.frames(1)?;
        hits.extend((0..500).map(|_| game.play(&sound)));
    }
    assert!(game.is_playing(hum));
    assert_eq!(hits.into_iter().filter(|&hit| game.is_playing(hit)).count(), 31);
    Ok(())
}

#[test]
fn a_sound_ends_with_its_node_and_can_be_an_action() -> Result<()> {
    let (mut game, scene, sound) = with_sounds();
    let node = game.add(scene, Node::group());
    let voice = game.play_on(node, &sound.looped(true).fade_in(0.1));
    let action = delay(0.5).then(play(&game.load("b.wav")?)).then(remove_self());
    game.run(node, action);
    game.seconds(0.4)?;
    assert!(game.is_playing(voice) && game.sounds() == ["a.wav"]);
    game.seconds(0.2)?;
    assert!(!game.is_playing(voice) && game.sounds() == ["b.wav"]);
    Ok(())
}

#[test]
fn music_replaces_other_music_and_does_not_restart_itself() -> Result<()> {
    let (mut game, _, _) = with_sounds();
    let [a, b]: [Music; 2] = [game.load("a.wav")?, game.load("b.wav")?];
    let first = game.play_music(&a, 0.5);
    game.seconds(3.0)?;
    assert_eq!(game.play_music(&a, 0.5), first);
    let second = game.play_music(&b, 0.5);
    assert!(!game.is_playing(first) && game.is_playing(second));
    Ok(())
}

#[test]
fn a_damaged_sound_is_an_error_that_names_it() {
    let mut no_rate = wav(1.0);
    no_rate[24..28].fill(0);
    for bytes in
        [Vec::new(), b"not a sound at all".to_vec(), wav(1.0)[..30].to_vec(), wav(1.0)[..5000].to_vec(), no_rate]
    {
        let assets = Assets::new(Files::memory([("bad.wav", bytes)]));
        assert_fails(assets.load::<Sound>("bad.wav"), &["bad.wav", "damaged"]);
        assert_fails(assets.load::<Music>("bad.wav"), &["bad.wav", "damaged"]);
    }
    assert_fails(
        Assets::new(Files::memory([("long.wav", wav(601.0))])).load::<Sound>("long.wav"),
        &["limit of 10 minutes"],
    );
}
