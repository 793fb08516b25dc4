//! A game for the browser tests. It saves, loads a map that is fetched later, obeys the function keys, and tells the
//! console how that goes.

use log::warn;
use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Late").design_size(64, 64).black_box(1 << 20).run(|d, me| {
        warn!("best at first: {:?}", d.saved::<u32>("best")?);
        d.save("best", &1)?;
        d.save("best", &2)?;
        warn!("best at last: {:?}", d.saved::<u32>("best")?);

        warn!("early: {:?}", d.load::<Image>("hero.png").map(drop));
        if let Err(error) = d.load::<TiledMap>("level.tmx") {
            warn!("plain: {error}");
        }
        d.listen(me, |_, _, loaded: &Loaded| warn!("loaded: {}", loaded.path));
        d.start(me, async |co| {
            while let Err(error) = co.load::<TiledMap>("level.tmx").await {
                warn!("failed: {error}");
                co.seconds(0.5).await;
            }
            warn!("the map is here");
        });
        d.preload::<TiledMap>("level.tmx");
        d.preload::<Image>("hero.png");
        d.listen(me, |_, _, down: &ButtonDown| assert!(down.button != Key::P.into(), "a panic on request"));
        d.listen(me, |_, _, key: &KeyDown| match key.code {
            Key::F10 => Err(Error::game("an error on request")),
            _ => Ok(()),
        });
        d.set_background(Color::BLUE);
        d.set_frame_rate(FrameRate::Display);
        d.listen(me, move |_, d, key: &KeyDown| obey(d, me.untyped(), key.code));
        d.listen(me, |_, _, focus: &Focus| warn!("focus: {}", focus.gained));
        d.listen(me, |_, _, text: &TextComposing| warn!("composing: {}.", text.text));
        d.listen(me, |_, d, _: &Resized| warn!("safe: {:.0} {:.0}", d.safe_area().min, d.safe_area().max));
        Ok(())
    })
}

fn obey(d: &mut Director, scene: Id, key: Key) {
    match key {
        Key::F1 => {
            let field = d.add(scene, TextField::new("").at([32.0, 32.0]).focused());
            d.listen_to(field, scene, |_, _, edited: &Edited| warn!("edited: {}.", edited.text));
            d.listen_to(field, scene, move |_, d, _: &Submitted| d.remove(field));
        }
        Key::F2 => d.set_fullscreen(!d.is_fullscreen()),
        Key::F4 => warn!("fullscreen: {}", d.is_fullscreen()),
        Key::Insert => d.save_black_box(),
        Key::F6 => d.set_background(Color::GREEN),
        Key::F7 => _ = d.play(&Sound::from_samples("hum", 48_000, [[0.25; 2]; 480]).looped(true)),
        Key::F8 => d.set_frame_rate(FrameRate::Fixed(30)),
        Key::F9 => {
            let mut dts = Vec::new();
            d.schedule_update(scene, move |_, _, dt| {
                dts.push(dt);
                if dts.len() % 30 == 0 {
                    dts.sort_by(f32::total_cmp);
                    warn!("rate: {:.0}.", std::mem::take(&mut dts)[15].recip());
                }
            });
        }
        _ => {}
    }
}
