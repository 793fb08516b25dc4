use super::lua_playing::played;
use super::*;

#[test]
fn voices_are_played_moved_and_stopped() -> Result<()> {
    let game = played(
        r#"local samples = {}
        for n = 1, 1000 do samples[n] = n % 2 == 0 and 0.5 or {-1, 1} end
        local hum = Sound.from_samples("hum", 1000, samples)
        assert(hum:duration() == 1 and hum:samples()[1][1] == -1 and hum:samples()[2][2] == 0.5)
        local voice = d:play(hum:loop_points(0.5))
        d:seek_voice(voice, 0.95)
        wait(0.2)
        assert(d:voice_position(voice) > 0.6 and d:voice_position(voice) < 0.7, d:voice_position(voice))
        d:set_voice_volume(voice, 0.25)
        d:set_voice_pan(voice, -1)

        local music = d:play_music(d:load("title.wav", "music"):volume(0.5))
        assert(d:is_playing(music))
        d:stop_voice(music)
        d:set_sound_listener(d:add(me, Node.group():at(1000, 0)))
        d:play_at(1050, 0, Sound.from_samples("far", 1000, samples):range(0, 100))
        wait(0.1)
        assert(not d:is_playing(music) and d:voice_position(music) == nil)"#,
    )?;
    let hum = game.voice("hum").unwrap();
    assert_eq!((game.voice_volume(hum), game.voice_pan(hum)), (Some(0.25), Some(-1.0)));
    assert_eq!(game.voice_volume(game.voice("far").unwrap()), Some(0.25));
    Ok(())
}

#[test]
fn a_bus_is_a_name_or_what_add_bus_gave() -> Result<()> {
    let game = played(
        r#"local speech = d:add_bus("speech", "Sounds")
        assert(speech == d:add_bus("speech", "Sounds"))
        d:set_bus_volume("Music", 0.5)
        d:set_bus_volume(speech, 2)
        assert(d:bus_volume(speech) == 2 and d:bus_volume("Sounds") == 1)
        fails("did you mean `Music`", d.bus_volume, d, "music")
        fails("d:add_bus", d.bus_volume, d, "speech")
        local voice = d:play(d:load("hit.wav"):looped(true):bus(speech))
        d:set_bus_paused(speech, true)
        wait(0.1)
        assert(d:voice_position(voice) == 0)
        d:stop_bus("Master")
        wait(0.1)
        assert(not d:is_playing(voice))"#,
    )?;
    assert_eq!(game.bus_volume(Bus::Music), 0.5);
    Ok(())
}
