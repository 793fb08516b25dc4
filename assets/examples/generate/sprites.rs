//! The sprites, as a sheet with Aseprite's JSON.

use crate::paint::{CLEAR, Figure, figures, ink};
use image::{Rgba, RgbaImage, imageops};
use serde_json::json;
use std::path::Path;

const WIDTH: u32 = 256;
const ENEMIES: [&str; 6] = ["slime", "bat", "skull", "mite", "wisp", "king"];

/// Whether a shade from 0 to 1 is on at this pixel, in a pattern of four.
fn dithered(shade: f32, x: u32, y: u32) -> bool {
    shade * 4.0 > [0.5, 2.5, 3.5, 1.5][(x % 2 + y % 2 * 2) as usize]
}

/// A picture whose colour follows the distance from its middle, which is 1 at the middle of each side.
fn round(width: u32, height: u32, color: impl Fn(f32, u32, u32) -> Rgba<u8>) -> RgbaImage {
    let away = |at: u32, side: u32| (at as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    RgbaImage::from_fn(width, height, |x, y| color(away(x, width).hypot(away(y, height)), x, y))
}

/// `letter` in bands of opacity, up to `most`.
fn banded(letter: char, shade: f32, most: f32, x: u32, y: u32) -> Rgba<u8> {
    let (level, Rgba([r, g, b, _])) = (shade.clamp(0.0, 1.0) * 6.0, ink(letter));
    Rgba([r, g, b, ((level.floor() + f32::from(dithered(level.fract() * 3.0 - 1.0, x, y))) / 6.0 * most * 255.0) as u8])
}

pub fn write(demo: &Path, examples: &Path) -> crate::Result<()> {
    let mut all = figures(include_str!("figures.txt"))?;
    let hero = &all[0].frames[0];
    imageops::resize(hero, hero.width() * 4, hero.height() * 4, imageops::FilterType::Nearest)
        .save(examples.join("hero.png"))?;
    round(640, 360, |away, x, y| banded('k', (away - 0.45) * 1.2, 0.6, x, y)).save(demo.join("dark.png"))?;
    let ring = round(128, 128, |away, x, y| match away {
        1.0.. => CLEAR,
        0.97.. => ink('w'),
        0.92.. => ink('y'),
        _ if dithered((away - 0.72) * 4.0, x, y) => ink('Y'),
        _ => CLEAR,
    });
    let glow = round(112, 112, |away, x, y| banded('Y', 1.0 - away, 0.3, x, y));
    all.extend([("ring", ring), ("glow", glow)].map(|(name, image)| Figure {
        name,
        milliseconds: 100,
        frames: vec![image],
    }));

    let mut sheet = RgbaImage::new(WIDTH, WIDTH);
    let mut frames = Vec::new();
    let mut tags = Vec::new();
    let (mut x, mut y, mut bottom) = (0, 0, 0);
    for figure in all {
        let (name, first) = (figure.name, frames.len());
        tags.push(json!({"name": name, "from": first, "to": first + figure.frames.len() - 1, "direction": "forward"}));
        let mut flash = figure.frames[0].clone();
        for pixel in flash.pixels_mut().filter(|pixel| **pixel != CLEAR) {
            *pixel = ink('w');
        }
        let names = [name.to_owned(), format!("{name} 2")];
        for (name, image) in
            names.into_iter().zip(figure.frames).chain(ENEMIES.contains(&name).then(|| (format!("{name} hit"), flash)))
        {
            let (w, h) = image.dimensions();
            if x + w > WIDTH {
                x = 0;
                y = bottom;
            }
            imageops::replace(&mut sheet, &image, x.into(), y.into());
            frames.push(
                json!({"filename": name, "frame": {"x": x, "y": y, "w": w, "h": h}, "duration": figure.milliseconds})
                    .to_string(),
            );
            x += w + 1;
            bottom = bottom.max(y + h + 1);
        }
    }
    sheet.save(demo.join("sprites.png"))?;
    let meta = json!({"image": "sprites.png", "frameTags": tags});
    Ok(std::fs::write(
        demo.join("sprites.json"),
        format!("{{\"frames\": [\n{}\n],\n\"meta\": {meta}}}\n", frames.join(",\n")),
    )?)
}
