//! Fills, strokes, gradients and paths.

use proscenium::prelude::*;
use std::f32::consts::TAU;

fn main() -> Result<()> {
    App::new("Shapes").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let [red, gold, green, ice, violet] = [0xe5484d, 0xffe27a, 0x6fcf6a, 0x6ee0f5, 0xa47be8].map(Color::hex);
        let star =
            (0..10).map(|point| Vec2::from_angle(point as f32 * TAU / 10.0) * if point % 2 == 0 { 95.0 } else { 42.0 });
        let wave = (0..7).map(|point| [point as f32 * 28.0 - 84.0, if point % 2 == 0 { -50.0 } else { 50.0 }]);
        let heart = Path::new([0.0, -80.0]).cubic_to([170.0, 30.0], [50.0, 130.0], [0.0, 45.0]).cubic_to(
            [-50.0, 130.0],
            [-170.0, 30.0],
            [0.0, -80.0],
        );
        let shapes = [
            Shape::rect([160.0, 160.0]).fill(Paint::Linear([(vec2(0.0, -80.0), violet), (vec2(0.0, 80.0), ice)])),
            Shape::rounded_rect([170.0, 120.0], 30.0).fill(green).stroke(Color::WHITE, 6.0),
            Shape::circle(85.0).fill(Paint::Radial(vec2(-25.0, 25.0), 120.0, [gold, red])),
            Shape::polygon(star).fill(gold),
            Shape::line(wave, 12.0).round_stroke().color(ice),
            Shape::new(heart.close()).fill(red),
        ];
        for (place, shape) in shapes.into_iter().enumerate() {
            let shape = d.add(me, shape.at([150.0 + (place % 3) as f32 * 250.0, 430.0 - (place / 3) as f32 * 260.0]));
            d.run(shape, rotate_by(1.0, 0.15).then(rotate_by(1.0, -0.15)).ease(Ease::SineInOut).forever());
        }
        Ok(())
    })
}
