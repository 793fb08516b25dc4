//! Timers that repeat, end and wait. Space pauses, and Up and Down change the time scale.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Timers").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let timers = [
            ("every(0.25)", Timer::every(0.25)),
            ("every(0.25).times(4)", Timer::every(0.25).times(4)),
            ("every(0.5).after(1.0)", Timer::every(0.5).after(1.0)),
            ("once(1.5)", Timer::once(1.5)),
        ];
        for (row, (text, timer)) in timers.into_iter().enumerate() {
            let line = d.add(me, Label::new(text).anchor([1.0, 0.5]).at([300.0, 450.0 - row as f32 * 100.0]));
            let mut calls = 0.0;
            d.schedule(line, timer, move |_, d| {
                let dot =
                    d.add(line, Shape::circle(10.0).color(Color::hex(0x6ee0f5)).at([38.0 + calls % 16.0 * 28.0, 0.0]));
                d.run(dot, fade_out(4.0).then(remove_self()));
                calls += 1.0;
            });
        }
        d.listen(me, |_, d, key: &KeyDown| match key.code {
            Key::Space if d.is_paused() => d.resume(),
            Key::Space => d.pause(),
            Key::Up => d.set_time_scale(d.time_scale() * 2.0),
            Key::Down => d.set_time_scale(d.time_scale() / 2.0),
            _ => {}
        });
        Ok(())
    })
}
