//! The sprites, as a sheet with Aseprite's JSON, and a sheet of what glows in them.

use crate::paint::{CLEAR, Figure, figures, hex, ink, recolored, shade};
use image::{Rgba, RgbaImage, imageops};
use serde_json::json;
use std::path::Path;

const WIDTH: u32 = 256;
const ENEMIES: [&str; 6] = ["slime", "bat", "skull", "mite", "wisp", "king"];

/// Whether a share from 0 to 1 is on at this pixel, in a pattern of four.
fn dithered(share: f32, x: u32, y: u32) -> bool {
    share * 4.0 > [0.5, 2.5, 3.5, 1.5][(x % 2 + y % 2 * 2) as usize]
}

/// A picture whose colour follows the distance from its middle, which is 1 at the middle of each side.
fn round(width: u32, height: u32, color: impl Fn(f32, u32, u32) -> Rgba<u8>) -> RgbaImage {
    let away = |at: u32, side: u32| (at as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    RgbaImage::from_fn(width, height, |x, y| color(away(x, width).hypot(away(y, height)), x, y))
}

/// `letter` in bands of opacity, up to `most`.
fn banded(letter: char, share: f32, most: f32, x: u32, y: u32) -> Rgba<u8> {
    let (level, Rgba([r, g, b, _])) = (share.clamp(0.0, 1.0) * 6.0, ink(letter));
    Rgba([r, g, b, ((level.floor() + f32::from(dithered(level.fract() * 3.0 - 1.0, x, y))) / 6.0 * most * 255.0) as u8])
}

fn still(name: &'static str, image: RgbaImage) -> Figure {
    Figure { name, milliseconds: 100, frames: vec![image] }
}

fn ring() -> Figure {
    let image = round(128, 128, |away, x, y| match away {
        1.0.. => CLEAR,
        0.97.. => ink('w'),
        0.92.. => ink('y'),
        _ if dithered((away - 0.72) * 4.0, x, y) => ink('Y'),
        _ => CLEAR,
    });
    still("ring", image)
}

/// The figure with its outline pale, so that it stands out from thousands.
fn rimmed(image: &RgbaImage) -> RgbaImage {
    let is_outside = |(x, y): (u32, u32)| image.get_pixel_checked(x, y).is_none_or(|&pixel| pixel == CLEAR);
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        if image[(x, y)] == ink('k') && beside.into_iter().any(is_outside) { hex(0xfff0c0) } else { image[(x, y)] }
    })
}

/// The light that a pixel of a figure gives off by itself.
fn glow(figure: &str, pixel: Rgba<u8>) -> Rgba<u8> {
    let is = |letters: &str| letters.chars().any(|letter| ink(letter) == pixel);
    match figure {
        _ if is("k") => CLEAR,
        "spark" | "ember" | "flame" | "ring" | "heart" | "gem" => pixel,
        "keeper" => pixel,
        "slime" if is("w") => hex(0xe8ff9a),
        "bat" if is("y") => pixel,
        "mite" if is("y") => hex(0xffa050),
        "skull" if is("r") => hex(0xff4038),
        "wisp" => shade(pixel, 0.4),
        "king" if is("ryY") => pixel,
        "king" => shade(pixel, 0.3),
        "brazier" if is("rR") => pixel,
        _ => CLEAR,
    }
}

fn glow_map(figure: &str, image: &RgbaImage) -> RgbaImage {
    let mut map = recolored(image, |pixel| glow(figure, pixel));
    // An eye of one pixel would be lost in the dark, so its socket glows too.
    if ["skull", "king"].contains(&figure) {
        for (x, y, _) in image.enumerate_pixels().filter(|(.., pixel)| **pixel == ink('r')) {
            for near in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if image[near] == ink('k') {
                    map[near] = hex(0x901820);
                }
            }
        }
    }
    map
}

struct Sheet {
    colors: RgbaImage,
    glow: RgbaImage,
    json: String,
}

impl Sheet {
    fn new(all: Vec<Figure>) -> Self {
        let (mut colors, mut glows) = (RgbaImage::new(WIDTH, WIDTH), RgbaImage::new(WIDTH, WIDTH));
        let mut frames = Vec::new();
        let mut tags = Vec::new();
        let (mut x, mut y, mut bottom) = (0, 0, 0);
        for Figure { name, milliseconds, frames: images } in all {
            let (first, last) = (frames.len(), frames.len() + images.len() - 1);
            tags.push(json!({"name": name, "from": first, "to": last, "direction": "forward"}));
            let mut pictures = Vec::new();
            for (image, number) in images.iter().zip(1..) {
                let title = if number == 1 { name.to_owned() } else { format!("{name} {number}") };
                pictures.push((title, image.clone(), glow_map(name, image)));
            }
            if ENEMIES.contains(&name) {
                let flash = recolored(&images[0], |_| ink('w'));
                pictures.push((format!("{name} hit"), flash.clone(), flash));
            }
            for (title, image, glow) in pictures {
                let (w, h) = image.dimensions();
                if x + w > WIDTH {
                    x = 0;
                    y = bottom;
                }
                imageops::replace(&mut colors, &image, x.into(), y.into());
                imageops::replace(&mut glows, &glow, x.into(), y.into());
                let frame = json!({"x": x, "y": y, "w": w, "h": h});
                frames.push(json!({"filename": title, "frame": frame, "duration": milliseconds}).to_string());
                x += w + 1;
                bottom = bottom.max(y + h + 1);
            }
        }
        let meta = json!({"image": "sprites.png", "frameTags": tags});
        Self { colors, glow: glows, json: format!("{{\"frames\": [\n{}\n],\n\"meta\": {meta}}}\n", frames.join(",\n")) }
    }

    fn save(&self, folder: &Path) -> crate::Result<()> {
        self.colors.save(folder.join("sprites.png"))?;
        Ok(std::fs::write(folder.join("sprites.json"), &self.json)?)
    }
}

pub fn write(demo: &Path, examples: &Path) -> crate::Result<()> {
    let shared = || figures(include_str!("figures.txt"));

    let mut all = shared()?;
    let hero = &all[0].frames[0];
    imageops::resize(hero, hero.width() * 4, hero.height() * 4, imageops::FilterType::Nearest)
        .save(examples.join("hero.png"))?;
    all.extend([ring(), still("glow", round(112, 112, |away, x, y| banded('Y', 1.0 - away, 0.3, x, y)))]);
    Sheet::new(all).save(examples)?;

    let mut all = shared()?;
    all[0].frames = all[0].frames.iter().map(rimmed).collect();
    // The demo's mite is its own: violet, which firelight does not turn the keeper's red, and small, since a software
    // GPU pays for each pixel of thousands.
    all.retain(|figure| figure.name != "mite");
    all.extend(figures(include_str!("night.txt"))?);
    all.push(ring());
    let sheet = Sheet::new(all);
    sheet.glow.save(demo.join("sprites-glow.png"))?;
    sheet.save(demo)
}
