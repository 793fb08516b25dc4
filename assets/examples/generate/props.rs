//! What stands on the demo's moor: walls, stones and trees, in the colours that they have by day.

use crate::paint::{CLEAR, hex, ink, noise, recolored, shade, strip};
use crate::relief::normals;
use image::{Rgba, RgbaImage};
use std::path::Path;

pub const WALL_SIZE: [u32; 2] = [16, 20];
pub const STONE_SIZE: [u32; 2] = [16, 26];
pub const TREE_SIZE: [u32; 2] = [32, 44];
/// A wall's tile is the sum of the sides on which it goes on, and `OTHER_WALL` for a second look.
pub const NORTH: u32 = 1;
pub const EAST: u32 = 2;
pub const SOUTH: u32 = 4;
pub const WEST: u32 = 8;
pub const OTHER_WALL: u32 = 16;
pub const WALLS: u32 = 32;
/// The last stone is a pillar.
pub const STONES: u32 = 5;
/// The last two trees are dead.
pub const TREES: u32 = 5;

const ROCK: u32 = 0x85848f;
const LICHEN: u32 = 0x647e58;

/// A picture with a dark line round it. `color` is asked beyond the picture too, where a neighbour may go on.
fn edged([width, height]: [u32; 2], color: impl Fn(i32, i32) -> Option<Rgba<u8>>) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let (x, y) = (x as i32, y as i32);
        let is_edge = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().any(|&(x, y)| color(x, y).is_some());
        color(x, y).unwrap_or(if is_edge { ink('k') } else { CLEAR })
    })
}

fn grain(seed: u32, x: i32, y: i32) -> f32 {
    noise((x + 64) as u32 + seed * 128, (y + 64) as u32)
}

fn wall(id: u32) -> RgbaImage {
    let goes = |side: u32| id & side != 0;
    edged(WALL_SIZE, |x, y| {
        let top = if goes(NORTH) { -1 } else { 1 + i32::from(grain(id, x / 4, 0) < 0.3 && (4..12).contains(&x)) };
        if (x < 1 && !goes(WEST)) || (x > 14 && !goes(EAST)) || y < top || (y > 18 && !goes(SOUTH)) {
            return None;
        }
        let is_face = y >= 7 && !goes(SOUTH);
        let (course, down) = ((y + 1) / 4, (y + 1) % 4);
        let along = x + course % 2 * 4;
        let block = shade(hex(ROCK), 0.9 + grain(id, along / 8, course) * 0.2);
        Some(match (is_face, along % 8 == 7 || down == 3) {
            (true, true) => shade(hex(ROCK), 0.42),
            (true, false) if y > 14 && grain(id, x / 2, y) < 0.35 => shade(hex(LICHEN), 0.65),
            (true, false) => shade(block, if down == 0 { 0.78 } else { 0.68 }),
            _ if grain(id + 40, x / 3, y / 2) < 0.16 => hex(LICHEN),
            (false, true) => shade(hex(ROCK), 0.82),
            (false, false) => block,
        })
    })
}

fn stone(id: u32) -> RgbaImage {
    let (top, lean) = [(1.0, 1.2), (3.0, -1.0), (2.0, 0.0), (6.0, 0.6)][id as usize];
    edged(STONE_SIZE, |x, y| {
        let up = (24.0 - y as f32) / (24.0 - top);
        let half = (6.6 - up * 1.8 + grain(id, 0, y / 4) * 0.7) * (1.02 - up.powi(8)).sqrt() - f32::from(y == 24);
        let across = (x as f32 - 7.5 - lean * up) / half;
        if !(0.0..=1.0).contains(&up) || across.abs() > 1.0 {
            return None;
        }
        let is_rune = id.is_multiple_of(2) && (9..17).contains(&y) && (x == 7 || x - 7 == [1, 2, 1, 0][y as usize % 4]);
        let color = hex(if grain(id, x / 2, y / 2) < 0.45 - up * 1.1 { LICHEN } else { ROCK });
        let light = match across + (grain(id, x, y / 3) - 0.5) * 0.3 {
            _ if is_rune => 0.5,
            _ if up > 0.88 => 1.12,
            ..-0.5 => 1.04,
            0.45.. => 0.68,
            _ => 0.88,
        };
        Some(shade(color, light))
    })
}

fn pillar() -> RgbaImage {
    edged(STONE_SIZE, |x, y| {
        let top = 2 + (x - 3) / 3;
        let light = match (x, y) {
            (1..=14, 20) => 1.05,
            (1..=14, 21..=24) => 0.7,
            (3..=12, ..20) if y >= top + 3 => [0.8, 1.0, 1.0, 0.75, 0.95, 0.9, 0.68, 0.8, 0.62, 0.55][x as usize - 3],
            (3..=12, ..20) if y >= top => 1.15,
            _ => return None,
        };
        Some(shade(hex(ROCK), light))
    })
}

fn bark(seed: u32, x: i32, y: i32) -> Rgba<u8> {
    shade(hex(0x86684f), if x > 16 { 0.7 } else { 1.0 } - f32::from(grain(seed, x, y / 4) < 0.25) * 0.18)
}

/// Whether a pixel is in a trunk, which spreads at its roots.
fn is_trunk(x: i32, y: i32, top: i32) -> bool {
    (top..43).contains(&y) && (x as f32 - 15.5).abs() < 2.6 + ((y - 37).max(0) as f32).powi(2) * 0.14
}

/// A crown of round clumps of leaves.
fn oak(id: u32) -> RgbaImage {
    let places = [(9.0, 22.0), (22.0, 22.0), (15.5, 21.0), (8.5, 15.0), (22.5, 14.0), (15.5, 14.0), (15.0, 8.5)];
    let leaves = hex([0x4f7f52, 0x6a8348, 0x477560][id as usize]);
    edged(TREE_SIZE, |x, y| {
        for (clump, (middle_x, middle_y)) in (0..7).zip(places).rev() {
            let (right, down) = (x as f32 - middle_x - grain(id, clump, 1) + 0.5, y as f32 - middle_y);
            let ragged = grain(id, x / 2, y / 2) - 0.5;
            if right.hypot(down) < 5.6 + grain(id, clump, 2) + ragged * 1.6 {
                let band = ((-down * 0.8 - right * 0.3) / 3.2 + ragged * 1.3).round().clamp(-1.0, 1.0);
                return Some(shade(leaves, 1.05 + band * 0.24 - middle_y * 0.008));
            }
        }
        is_trunk(x, y, 20).then(|| shade(bark(id, x, y), if y < 32 { 0.65 } else { 1.0 }))
    })
}

fn dead_tree(id: u32) -> RgbaImage {
    // Each limb's two ends, and half its width at the first.
    let limbs: [[f32; 5]; 9] = [
        [15.5, 30.0, 14.0, 16.0, 2.8],
        [14.0, 17.0, 18.0, 3.0, 1.6],
        [15.0, 27.0, 24.0, 19.0, 1.9],
        [24.0, 19.0, 27.0, 8.0, 1.2],
        [24.0, 19.0, 29.0, 18.0, 0.9],
        [14.0, 22.0, 6.0, 15.0, 1.7],
        [6.0, 15.0, 3.0, 7.0, 1.1],
        [8.0, 16.0, 10.0, 7.0, 0.9],
        [16.0, 11.0, 21.0, 9.0, 0.9],
    ];
    edged(TREE_SIZE, |x, y| {
        let (across, down) = (if id.is_multiple_of(2) { x } else { 31 - x } as f32, y as f32);
        let is_limb = limbs.iter().any(|&[from_x, from_y, to_x, to_y, half]| {
            let (run, rise, right, below) = (to_x - from_x, to_y - from_y, across - from_x, down - from_y);
            let along = ((right * run + below * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
            (right - run * along).hypot(below - rise * along) < half * (1.0 - along * 0.35)
        });
        (is_limb || is_trunk(x, y, 29)).then(|| shade(bark(id, x, y), 1.15))
    })
}

/// What stands up catches more of the moon than the ground does, so that the player sees what is in the way.
fn moonlit(Rgba([r, g, b, a]): Rgba<u8>) -> Rgba<u8> {
    let [r, g, b] = [(r, 0.42), (g, 0.48), (b, 0.68)].map(|(channel, share)| (f32::from(channel) * share) as u8);
    Rgba([r, g, b, a])
}

pub fn write(demo: &Path) -> crate::Result<()> {
    let stones = (0..STONES).map(|id| if id + 1 < STONES { stone(id) } else { pillar() });
    let trees = (0..TREES).map(|id| if id + 2 < TREES { oak(id) } else { dead_tree(id) });
    let sheets: [(&str, Vec<RgbaImage>); 3] =
        [("walls", (0..WALLS).map(wall).collect()), ("stones", stones.collect()), ("trees", trees.collect())];
    for (name, images) in sheets {
        let sheet = strip(&images);
        sheet.save(demo.join(format!("{name}.png")))?;
        normals(&sheet, images[0].width(), 1.2, 3.0).save(demo.join(format!("{name}-normals.png")))?;
        recolored(&sheet, moonlit).save(demo.join(format!("{name}-glow.png")))?;
    }
    Ok(())
}
