//! The platformer's tiles. The constants are their places in the sheet.

use crate::paint::{CLEAR, Figure, hex, ink, noise, shade};
use image::{Rgba, RgbaImage, imageops};

/// Sixteen, with a bit for each side that is open: the top, the right, the bottom and the left.
pub const ROCK: u32 = 0;
/// Four kinds.
pub const BRICKS: u32 = 16;
/// Four quarters, row by row.
pub const WINDOW: u32 = 20;
/// Rising and falling.
pub const SLOPES: u32 = 24;
pub const PLANK: u32 = 26;
pub const SPIKES: u32 = 27;
pub const VINE: u32 = 28;
pub const GRASS: u32 = 29;
pub const MUSHROOM: u32 = 30;
pub const CRYSTAL: u32 = 31;
pub const COUNT: u32 = 32;

fn tile(color: impl Fn(u32, u32) -> Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(16, 16, color)
}

/// Rounded stones that repeat from tile to tile.
fn stones(x: u32, y: u32) -> Rgba<u8> {
    let middles: [[i32; 2]; 5] = [[2, 3], [10, 1], [7, 8], [14, 10], [3, 13]];
    let apart = |a: u32, b: i32| ((a as i32 - b + 24) % 16 - 8) as f32;
    let mut distances = middles.map(|[across, down]| (apart(x, across).hypot(apart(y, down)), across));
    distances.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(nearest, stone), (next, _), ..] = distances;
    if next - nearest < 0.9 { hex(0x2a2438) } else { shade(hex(0x4c4460), 0.85 + noise(stone as u32, 3) * 0.3) }
}

/// Rock that lies so many pixels below a mossy top, and so many within any other open side.
fn rock(x: u32, y: u32, below: u32, within: u32) -> Rgba<u8> {
    let moss = 3 + (noise(x / 2, 7) * 3.0) as u32;
    match (below, within) {
        (0, _) => hex(0xa8e08a),
        _ if below < moss - 1 => hex(0x5cb060),
        _ if below < moss => ink('G'),
        _ if below == moss => hex(0x1e2430),
        (_, 0) => hex(0x8a80a0),
        (_, 1..4) => shade(stones(x, y), 1.35),
        _ => stones(x, y),
    }
}

fn block(open: u32) -> RgbaImage {
    tile(|x, y| {
        let from = |side: u32, pixels: u32| if open >> side & 1 == 1 { pixels } else { 16 };
        let (top, bottom, sides) = (from(0, y), from(2, 15 - y), from(1, 15 - x).min(from(3, x)));
        if top.min(bottom) + sides < 1 { CLEAR } else { rock(x, y, top, sides.min(bottom)) }
    })
}

fn bricks(kind: u32, x: u32, y: u32) -> Rgba<u8> {
    let along = x + y / 8 % 2 * 8;
    // A brick that lies across two tiles must have one colour in both.
    let own = if y < 8 { noise(kind, 1) } else { 0.5 };
    let is_cracked = kind == 3 && y < 8 && x == 6 + (y * 5 + 1) % 3;
    if y % 8 == 7 || along % 16 == 15 || is_cracked {
        return hex(0x3c3c54);
    }
    let speckle = if noise(x + kind * 16, y) > 0.9 { -0.07 } else { 0.0 };
    shade(hex(0x62607c), 0.88 + own * 0.2 + speckle)
}

fn window(quarter: u32) -> RgbaImage {
    tile(|x, y| {
        let (across, down) = ((x + quarter % 2 * 16) as f32 - 15.5, (y + quarter / 2 * 16) as f32);
        match across.hypot((13.0 - down).max(0.0)) {
            ..13.0 if down > 28.0 => hex(0x9490ac),
            ..10.0 if across.abs() < 1.0 || down == 15.0 => hex(0x2a2438),
            ..10.0 => CLEAR,
            ..12.5 => hex(0x84809c),
            _ => bricks(0, x, y),
        }
    })
}

fn plank(x: u32, y: u32) -> Rgba<u8> {
    match (x, y) {
        (15, 0..4) | (_, 4) | (6..9, 5) | (7, 6) => ink('B'),
        (_, 0) => hex(0xe0b070),
        (2 | 12, 2) => ink('B'),
        (_, 1..4) => hex(0xa8744c),
        _ => CLEAR,
    }
}

fn spikes(x: u32, y: u32) -> Rgba<u8> {
    let across = (x % 8) as f32 - 3.5;
    match y as f32 - 4.0 - across.abs() * 3.0 {
        ..-1.0 => CLEAR,
        _ if y < 7 => ink('r'),
        _ if across < 0.0 => hex(0xf0ecf8),
        _ => hex(0x9088a8),
    }
}

/// Strands that stand on a tile's edge, `from` which a pixel is so far.
fn strands(x: u32, from: u32, longest: f32) -> Rgba<u8> {
    let length = if noise(x, 11) > 0.6 { (noise(x, 5) * longest) as u32 + 2 } else { 0 };
    if from >= length { CLEAR } else { ink(if (from + x).is_multiple_of(3) { 'g' } else { 'G' }) }
}

pub fn all(decorations: &[Figure]) -> Vec<RgbaImage> {
    let slope =
        |rise: fn(u32) -> u32| tile(move |x, y| y.checked_sub(rise(x)).map_or(CLEAR, |below| rock(x, y, below, 16)));
    let mut tiles: Vec<_> = (0..16).map(block).collect();
    tiles.extend((0..4).map(|kind| tile(|x, y| bricks(kind, x, y))));
    tiles.extend((0..4).map(window));
    tiles.extend([slope(|x| 15 - x), slope(|x| x), tile(plank), tile(spikes)]);
    tiles.extend([tile(|x, y| strands(x, y, 14.0)), tile(|x, y| strands(x, 15 - y, 3.0))]);
    for figure in decorations {
        let mut standing = tile(|_, _| CLEAR);
        imageops::overlay(&mut standing, &figure.frames[0], 1, 17 - i64::from(figure.frames[0].height()));
        tiles.push(standing);
    }
    tiles
}
