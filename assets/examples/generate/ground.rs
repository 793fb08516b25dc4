//! The tiles of the demo's ground, in the colours that they have by day.

use crate::maps::blend;
use crate::paint::{hex, noise, shade, strip};
use crate::relief::normals;
use image::{Rgba, RgbaImage};
use std::path::Path;

/// The first tile of each kind. Those before `HEATH` are moss by its four corners.
pub const HEATH: u32 = 16;
pub const MOSS: u32 = HEATH + VARIANTS;
pub const PAVING: u32 = MOSS + VARIANTS;
pub const BROKEN_PAVING: u32 = PAVING + VARIANTS;
/// The rest have their ground under them, since a second layer would be slow on a software GPU.
pub const GRASS: u32 = BROKEN_PAVING + VARIANTS;
pub const HEATHER: u32 = GRASS + VARIANTS;
pub const PEBBLES: u32 = HEATHER + VARIANTS;
pub const TOADSTOOLS: u32 = PEBBLES + VARIANTS;
pub const COUNT: u32 = TOADSTOOLS + VARIANTS;
pub const VARIANTS: u32 = 4;

fn turf(corners: u32, seed: u32, x: u32, y: u32) -> Rgba<u8> {
    let corners = [0, 1, 2, 3].map(|corner| (corners >> corner & 1) as f32);
    let share = blend(corners, (x as f32 + 0.5) / 16.0, (y as f32 + 0.5) / 16.0) + (noise(x / 2, y) - 0.5) * 0.4;
    let (x, mossy) = (x + seed * 16, share > 0.5);
    // Moss is flecked with upright blades, and bare heath with flat crumbs.
    let fleck = if mossy { noise(x, (y + x % 2) / 2 + 70) } else { noise((x + y % 2) / 2, y + 90) };
    let color = hex(if mossy { 0x485d47 } else { 0x57514a });
    shade(
        color,
        if fleck < 0.05 {
            1.12
        } else if fleck > 0.93 {
            0.9
        } else {
            1.0
        },
    )
}

/// Four flagstones, of which `missing` is the share that is gone.
fn paving(missing: f32, seed: u32, x: u32, y: u32) -> Rgba<u8> {
    let (column, row, across, down) = (x / 8 + seed * 2, y / 8, x % 8, y % 8);
    let color = shade(hex(0x5f5d65), 0.92 + noise(column, row + 30) * 0.14);
    match (across, down) {
        _ if noise(column, row + 20) < missing => turf(0, seed, x, y),
        (7, _) | (_, 7) | (0 | 6, 0 | 6) => hex(0x403f3e),
        (_, 0) => shade(color, 1.08),
        _ if noise(x + seed * 16, y + 50) < 0.05 => shade(color, 0.88),
        _ => color,
    }
}

/// A small picture at a few places in a tile of turf. Its letters are indices of `colors`.
fn strewn(corners: u32, seed: u32, count: u32, rows: &[&str], colors: &[u32]) -> RgbaImage {
    let mut tile = RgbaImage::from_fn(16, 16, |x, y| turf(corners, seed, x, y));
    for copy in 0..count {
        let left = (noise(seed, copy) * (16 - rows[0].len()) as f32) as u32;
        let top = ((copy as f32 + noise(seed, copy + 9)) / count as f32 * (16 - rows.len()) as f32) as u32;
        for (row, y) in rows.iter().zip(top..) {
            for (letter, x) in row.chars().zip(left..) {
                if let Some(index) = letter.to_digit(10) {
                    tile[(x, y)] = hex(colors[index as usize]);
                }
            }
        }
    }
    tile
}

fn tile(id: u32) -> RgbaImage {
    let whole = |color: &dyn Fn(u32, u32) -> Rgba<u8>| RgbaImage::from_fn(16, 16, color);
    let count = 1 + id % 3;
    match id {
        ..HEATH => whole(&|x, y| turf(id, id, x, y)),
        HEATH..MOSS => whole(&|x, y| turf(0, id, x, y)),
        MOSS..PAVING => whole(&|x, y| turf(15, id, x, y)),
        PAVING..BROKEN_PAVING => whole(&|x, y| paving(0.05, id, x, y)),
        BROKEN_PAVING..GRASS => whole(&|x, y| paving(0.5, id, x, y)),
        GRASS..HEATHER => {
            strewn(15, id, count, &["..0...", "0.0..0", "0.10.1", ".11.1.", ".2122."], &[0x6e7c54, 0x566a48, 0x344434])
        }
        HEATHER..PEBBLES => strewn(
            0,
            id,
            count,
            &[".0..0.", "010.10", "121021", ".2222.", "..33.."],
            &[0x766278, 0x625066, 0x42493c, 0x3c3834],
        ),
        PEBBLES..TOADSTOOLS => strewn(0, id, count, &[".00.", "0111", "2222"], &[0x727074, 0x5e5c62, 0x3a3838]),
        _ => strewn(15, id, count + 1, &[".0.", "000", ".1.", ".1."], &[0x9c8460, 0x84806f]),
    }
}

pub fn write(demo: &Path) -> crate::Result<()> {
    let sheet = strip(&(0..COUNT).map(tile).collect::<Vec<_>>());
    normals(&sheet, 16, 5.0, 0.0).save(demo.join("ground-normals.png"))?;
    Ok(sheet.save(demo.join("ground.png"))?)
}
