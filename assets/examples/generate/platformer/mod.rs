//! The pictures and the map of the platformer in Lua.

mod map;
mod tiles;

use crate::paint::{CLEAR, Figure, figures, hex, ink, noise, recolored, strip};
use crate::relief::normals;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbaImage, imageops};
use serde_json::json;
use std::path::Path;

const SHEET: [u32; 2] = [128, 96];

pub fn write(folder: &Path) -> crate::Result<()> {
    let art = folder.join("art");
    std::fs::create_dir_all(&art)?;
    let mut all = figures(include_str!("figures.txt"))?;
    let decorations = all.split_off(all.len() - 2);
    let mut shared = figures(include_str!("../figures.txt"))?;
    shared.retain(|figure| ["slime", "bat"].contains(&figure.name));
    all.extend(shared);
    sprites(&art, &all)?;

    let tiles = strip(&tiles::all(&decorations));
    save(&tiles, &art.join("tiles.png"))?;
    save(&normals(&tiles, 16, 7.0, 1.0), &art.join("tiles-normals.png"))?;
    save(&glow(&tiles, "pPwcCr"), &art.join("tiles-glow.png"))?;
    save(&sky(), &art.join("sky.png"))?;
    crate::font::write(&art)?;
    crate::sound::write_platformer(&folder.join("sounds"))?;
    map::write(&folder.join("cave.tmx"))
}

fn save(image: &RgbaImage, file: &Path) -> crate::Result<()> {
    let encoder =
        PngEncoder::new_with_quality(std::fs::File::create(file)?, CompressionType::Best, FilterType::NoFilter);
    Ok(image.write_with_encoder(encoder)?)
}

/// Only the pixels of these colours.
fn glow(image: &RgbaImage, letters: &str) -> RgbaImage {
    recolored(image, |pixel| if letters.chars().any(|letter| ink(letter) == pixel) { pixel } else { CLEAR })
}

/// A sheet with Aseprite's JSON, in which each figure is a tag and its first frame has its name.
fn sprites(art: &Path, figures: &[Figure]) -> crate::Result<()> {
    let mut sheet = RgbaImage::new(SHEET[0], SHEET[1]);
    let (mut frames, mut tags) = (Vec::new(), Vec::new());
    let (mut x, mut y) = (0, 0);
    for Figure { name, milliseconds, frames: images } in figures {
        tags.push(json!({"name": name, "from": frames.len(), "to": frames.len() + images.len() - 1}).to_string());
        for (number, image) in (1..).zip(images) {
            let (width, height) = image.dimensions();
            if x + width > SHEET[0] {
                x = 0;
                y += 20;
            }
            imageops::replace(&mut sheet, image, x.into(), y.into());
            let name = if number == 1 { name.to_string() } else { format!("{name} {number}") };
            let place = json!({"x": x, "y": y, "w": width, "h": height});
            frames.push(json!({"filename": name, "frame": place, "duration": milliseconds}).to_string());
            x += width + 1;
        }
    }
    save(&sheet, &art.join("sprites.png"))?;
    save(&glow(&sheet, "ywcC"), &art.join("sprites-glow.png"))?;
    let (frames, tags) = (frames.join(",\n"), tags.join(",\n"));
    let text = format!(
        "{{\"frames\": [\n{frames}\n], \"meta\": {{\"image\": \"sprites.png\", \"frameTags\": [\n{tags}\n]}}}}\n"
    );
    Ok(std::fs::write(art.join("sprites.json"), text)?)
}

/// Stars over two ranges of hills. It repeats sideways.
fn sky() -> RgbaImage {
    const BANDS: [u32; 6] = [0x141a3c, 0x1a2250, 0x222c62, 0x2e3672, 0x42407e, 0x5c4a86];
    RgbaImage::from_fn(384, 320, |x, y| {
        let wave = |turns: f32| (x as f32 / 384.0 * turns * std::f32::consts::TAU).sin();
        let moon = |shift: f32| (x as f32 - 215.0 - shift).hypot(y as f32 - 32.0 + shift / 2.0) < 13.0;
        let depth = y as f32;
        hex(if depth > 104.0 + wave(3.0) * 8.0 + wave(7.0) * 3.0 {
            0x1b1d3e
        } else if depth > 84.0 + wave(2.0) * 12.0 + wave(5.0) * 6.0 + wave(13.0) * 2.0 {
            0x2c2c58
        } else if moon(0.0) && !moon(7.0) {
            0xf4f0d8
        } else if noise(x, y) > 0.996 {
            if noise(y, x) > 0.6 { 0xf4f0e6 } else { 0x8890c8 }
        } else {
            BANDS[((y + (x + y) % 2 * 5) as usize / 15).min(5)]
        })
    })
}
