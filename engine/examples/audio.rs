//! Music, a keyboard of notes, and a sound that follows its node from side to side.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Audio").run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let (music, bell): (Music, Sound) = (d.load("title.wav")?, d.load("gem.wav")?);
        let panel = d.add(me, Panel::new().pin([0.5, 0.35]));
        let keys = d.add(panel, Panel::row());
        for (name, semitones) in [("C", 0.0), ("D", 2.0), ("E", 4.0), ("F", 5.0), ("G", 7.0), ("A", 9.0), ("B", 11.0)] {
            let key = d.add(keys, Button::new(name).size([60.0, 120.0]));
            let note = bell.pitch(f32::exp2((semitones - 16.0) / 12.0));
            d.on_click(key, me, move |_, d| _ = d.play(&note));
        }
        d.play_music(&music, 2.0);
        let playing = d.add(panel, Toggle::new("Music", true));
        d.listen_to(
            playing,
            me,
            move |_, d, toggled: &Toggled| {
                if toggled.on { _ = d.play_music(&music, 2.0) } else { d.stop_bus(Bus::Music, 2.0) }
            },
        );
        let volume = d.add(panel, Slider::new(0.0..=1.0, 1.0));
        d.listen_to(volume, me, |_, d, slid: &Slid| d.set_bus_volume(Bus::Master, slid.value));

        let hero = d.add(me, Sprite::new(d.load("hero.png")?).at([60.0, 470.0]));
        let step = d.load::<Sound>("hit.wav")?;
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
