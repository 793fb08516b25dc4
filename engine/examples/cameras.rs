//! A split screen: one camera follows the hero, and one looks from afar. The arrows move, and Space shakes.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Cameras").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let world = Rect::centered(Vec2::ZERO, [1600.0, 1600.0]);
        for _ in 0..300 {
            let color = Color::rgb(d.random(0.2..0.5), d.random(0.3..0.7), d.random(0.5..0.9));
            d.add(me, Shape::circle(d.random(8.0..30.0)).color(color).at(d.random(world)));
        }
        let hero = d.add(me, Sprite::new(d.load("hero.png")?));
        let half = |left: f32| Rect::new([left, 0.0], [0.5, 1.0]);
        let near =
            d.add(me, Camera::new().follow(hero).lag(0.2).dead_zone([60.0, 60.0]).bounds(world).viewport(half(0.0)));
        d.add(me, Camera::new().scale(0.24).viewport(half(0.5)));
        d.add(me, Shape::rect([4.0, 600.0]).at(d.screen().center()).fixed_to_screen());
        d.schedule_update(hero, move |_, d, dt| d.translate(hero, d.input().arrows() * 400.0 * dt));
        d.listen(me, move |_, d, key: &KeyDown| {
            if let Some(camera) = d.content_mut(near)
                && key.code == Key::Space
            {
                camera.shake(14.0, 0.5);
            }
        });
        Ok(())
    })
}
