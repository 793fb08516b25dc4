//! Moves a sprite with the arrows.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Hello").frame_rate(FrameRate::Display).run(|d, me| {
        let hero = d.add(me, Sprite::new(d.load("hero.png")?).at([400.0, 300.0]));
        d.run(hero, scale_to(0.4, 1.2).then(scale_to(0.4, 1.0)).forever());
        d.schedule_update(me, move |_, d, dt| d.translate(hero, d.input().arrows() * 200.0 * dt));
        Ok(())
    })
}
