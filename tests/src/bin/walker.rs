//! A game whose picture tells its frame, for the tests that rewind a real window.
//!
//! A red bar is a pixel long for each frame after `WALKER_FROM`, up to 300. Up raises a green square. `WALKER_FAILS` is a frame in which it
//! ends with an error, and `WALKER_SLEEPS` the milliseconds that each frame takes.

use proscenium::prelude::*;

fn number(name: &str) -> Option<u64> {
    std::env::var(name).ok()?.parse().ok()
}

fn main() -> Result<()> {
    App::new("Walker").design_size(800, 600).dev_tools(true).run_rewindable(|d, me: Id<()>| {
        println!("start");
        let bar = d.add(me, Shape::rect([1.0, 1.0]).anchor([0.0, 0.0]).at([0.0, 599.0]).color(Color::RED));
        let hero = d.add(me, Shape::rect([20.0, 20.0]).at([100.0, 200.0]).color(Color::hex(0x00ff00)).name("hero"));
        let mut was_live = false;
        d.schedule_update(me, move |_, d, _| {
            let frame = d.frame_count() + 1;
            d[bar].scale.x = frame.saturating_sub(number("WALKER_FROM").unwrap_or(0)).min(300) as f32;
            if !d.is_replaying() && !std::mem::replace(&mut was_live, true) {
                println!("live {frame} {}", d[hero].position.y);
            }
            std::thread::sleep(std::time::Duration::from_millis(number("WALKER_SLEEPS").unwrap_or(0)));
            if number("WALKER_FAILS") == Some(frame) { Err("it fails".into()) } else { Ok(()) }
        });
        d.listen(me, move |_, d, key: &KeyDown| {
            if key.code == Key::Up {
                d[hero].position.y += 100.0;
            }
        });
        d.listen(me, |_, _, resized: &Resized| println!("resized {}", resized.pixels));
        Ok(())
    })
}
