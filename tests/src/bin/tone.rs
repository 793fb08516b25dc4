//! A window that plays on request, for the tests that listen: 440 Hz on the left at S, `music.wav` at M, and 500 hits a frame at H.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Tone").design_size(100, 100).run(|d, me| {
        let wave = (0..48_000).map(|at| [(at as f32 * 440.0 / 48_000.0 * std::f32::consts::TAU).sin() * 0.5; 2]);
        let tone = Sound::from_samples("tone", 48_000, wave);
        d.listen(me, move |_, d, key: &KeyDown| {
            let tone = tone.clone();
            d.stop_bus(Bus::Master, 0.0);
            match key.code {
                Key::S => _ = d.play(&tone.pan(-1.0).looped(true)),
                Key::M => _ = d.play_music(&d.load("music.wav")?, 0.1),
                Key::H => {
                    _ = d.schedule_update(me, move |_, d, _| (0..500).for_each(|_| _ = d.play(&tone.volume(2.0))))
                }
                _ => d.end(),
            }
            Ok(())
        });
        d.schedule(me, Timer::once(0.0), |_, _| println!("ready"));
        Ok(())
    })
}
