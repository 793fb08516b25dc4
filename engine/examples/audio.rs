//! Music that seeks and ducks under a keyboard of notes, effects, and a sound that follows its node.

use proscenium::math;
use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Audio").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let (music, bell): (Music, Sound) = (d.load("title.wav")?, d.load("gem.wav")?);
        // The first two seconds are an intro, which is heard once.
        let music = music.loop_points(2.0..);
        let notes = d.add_bus("notes", Bus::Sounds)?;
        d.set_bus_reverb(notes, 0.3, 2.0, 0.0);
        d.set_bus_ducking(Bus::Music, notes, 0.4, 0.1);

        let panel = d.add(me, Panel::new().pin([0.5, 0.35]));
        let keys = d.add(panel, Panel::row());
        for (name, semitones) in [("C", 0.0), ("D", 2.0), ("E", 4.0), ("F", 5.0), ("G", 7.0), ("A", 9.0), ("B", 11.0)] {
            let key = d.add(keys, Button::new(name).size([60.0, 120.0]));
            let note = bell.bus(notes).pitch(math::exp2((semitones - 16.0) / 12.0));
            d.on_click(key, me, move |_, d| _ = d.play(&note));
        }
        let voice = d.play_music(&music, 2.0);
        let switches = d.add(panel, Panel::row());
        let playing = d.add(switches, Toggle::new("Music", true));
        d.listen_to(playing, me, |_, d, toggled: &Toggled| d.set_bus_paused(Bus::Music, !toggled.on));
        let muffled = d.add(switches, Toggle::new("Muffled", false));
        d.listen_to(muffled, me, |_, d, toggled: &Toggled| {
            d.set_bus_low_pass(Bus::Master, toggled.on.then_some(500.0), 0.5)
        });
        let skip = d.add(switches, Button::new("Skip"));
        d.on_click(skip, me, move |_, d| d.seek_voice(voice, d.voice_position(voice).unwrap_or(0.0) + 1.0));
        let volume = d.add(panel, Slider::new(0.0..=1.0, 1.0));
        d.listen_to(volume, me, |_, d, slid: &Slid| d.set_bus_volume(Bus::Master, slid.value));

        let hero = d.add(me, Sprite::new(d.load("hero.png")?).at([60.0, 470.0]));
        let step = d.load::<Sound>("hit.wav")?.range(200.0, 700.0);
        let hops = |way: f32| {
            jump_by(0.5, [way * 85.0, 0.0], 50.0, 1)
                .then(call(hero, {
                    let step = step.clone();
                    move |_, d| _ = d.play_on(hero, &step)
                }))
                .times(8)
        };
        d.run(hero, hops(1.0).then(hops(-1.0)).forever());
        Ok(())
    })
}
