//! A thread works out a fractal, and posts each row to the game, which never waits for it.

use proscenium::prelude::*;

const WIDTH: u32 = 800;
const HEIGHT: u32 = 600;

fn shade(x: u32, y: u32) -> Color {
    let start = vec2(x as f32 - 560.0, y as f32 - 300.0) / 250.0;
    let orbit = std::iter::successors(Some(start), |&z| Some(z.rotate(z) + start));
    let escape = orbit.take(200).position(|z| z.length_squared() > 4.0);
    escape.map_or(Color::BLACK, |steps| Color::hex(0x1b1830).lerp(Color::hex(0xffe27a), (steps as f32 / 40.0).min(1.0)))
}

fn main() -> Result<()> {
    App::new("Threads").frame_rate(FrameRate::Display).run(|d, me| {
        d.set_background(Color::hex(0x1b1830));
        let image = Image::new(Pixels::from_fn(WIDTH, HEIGHT, |_, _| Color::TRANSPARENT)?);
        let picture = d.add(me, Sprite::new(image).at(d.screen().center()));
        let poster = d.poster();
        std::thread::spawn(move || {
            for y in 0..HEIGHT {
                let row: Vec<Color> = (0..WIDTH).map(|x| shade(x, y)).collect();
                // This runs on the game's own thread, in its next frame.
                poster.post(move |d| {
                    let paint = |pixels: &mut Pixels| {
                        for (x, color) in (0..).zip(row) {
                            pixels.set(x, y, color);
                        }
                    };
                    d.content(picture).map_or(Ok(()), |sprite| sprite.image().edit(paint))
                });
            }
        });
        let spinner = d.add(me, Shape::rect([30.0, 30.0]).at([40.0, 40.0]));
        d.run(spinner, rotate_by(1.0, 4.0).forever());
        Ok(())
    })
}
