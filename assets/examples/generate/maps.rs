//! The examples' tiles, and the platformer's level as a Tiled map.

use crate::paint::{CLEAR, figures, ink, noise};
use image::{Rgba, RgbaImage, imageops};
use std::fmt::Write;
use std::path::Path;

const TILE: u32 = 16;
/// The first tile of each row of the sheet: moss by its four corners, scenery, and the platformer's ground.
const SCENERY: u32 = 16;
const BLOCKS: u32 = 32;

pub fn blend([a, b, c, d]: [f32; 4], x: f32, y: f32) -> f32 {
    (a + (b - a) * x) * (1.0 - y) + (c + (d - c) * x) * y
}

fn moss(corners: u32, x: u32, y: u32) -> Rgba<u8> {
    let share = blend(
        [0, 1, 2, 3].map(|corner| (corners >> corner & 1) as f32),
        (x as f32 + 0.5) / 16.0,
        (y as f32 + 0.5) / 16.0,
    );
    let mossy = share + (noise(x / 2, y) - 0.5) * 0.35 > 0.5;
    let speck = noise(x + 40, y) < 0.025;
    ink([['E', 'e'], ['e', 'T']][usize::from(mossy)][usize::from(speck)])
}

/// Turf, earth, a slope up, a slope down, and a plank.
fn block(kind: u32, x: u32, y: u32) -> Rgba<u8> {
    let depth = y as i32 - [0, -16, 15 - x as i32, x as i32, 0][kind as usize];
    match (kind, depth) {
        (4, 0) => ink('Y'),
        (4, 1..=3) => ink(if x == 15 { 'B' } else { 'b' }),
        _ if kind == 4 || depth < 0 => CLEAR,
        (_, 0) => ink('l'),
        (_, 1 | 2) => ink('g'),
        _ if depth <= 5 && noise(x, 0) * 3.0 + 3.0 > depth as f32 => ink('G'),
        _ => ink(if noise(x / 2, y / 2 + 9) < 0.15 { 'b' } else { 'B' }),
    }
}

fn sheet() -> crate::Result<RgbaImage> {
    let mut sheet = RgbaImage::from_fn(TILE * 16, TILE * 3, |x, y| match (x / TILE, y / TILE) {
        (corners, 0) => moss(corners, x % TILE, y),
        (kind @ 0..5, 2) => block(kind, x % TILE, y % TILE),
        _ => CLEAR,
    });
    for (image, place) in figures(include_str!("scenery.txt"))?.into_iter().flat_map(|figure| figure.frames).zip(0..) {
        imageops::replace(
            &mut sheet,
            &image,
            (place * TILE + (TILE - image.width()) / 2).into(),
            (TILE * 2 - image.height()).into(),
        );
    }
    Ok(sheet)
}

pub fn layer(name: &str, [width, height]: [u32; 2], tile: impl Fn(u32, u32) -> Option<u32>) -> String {
    let row =
        |y: u32| (0..width).map(|x| tile(x, y).map_or(0, |tile| tile + 1).to_string()).collect::<Vec<_>>().join(",");
    let rows = (0..height).map(row).collect::<Vec<_>>().join(",\n");
    format!(
        " <layer name=\"{name}\" width=\"{width}\" height=\"{height}\">\n  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>\n"
    )
}

fn map([width, height]: [u32; 2], layers: &str) -> String {
    let dim = SCENERY + 4;
    let lit = SCENERY + 5;
    let up = BLOCKS + 2;
    let down = BLOCKS + 3;
    let plank = BLOCKS + 4;
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="48" columns="16">
  <image source="tiles.png" width="256" height="48"/>
  <tile id="{dim}"><animation><frame tileid="{dim}" duration="900"/><frame tileid="{lit}" duration="600"/></animation></tile>
  <tile id="{up}"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
  <tile id="{down}"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
  <tile id="{plank}">
   <properties><property name="one_way" type="bool" value="true"/></properties>
   <objectgroup><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
  </tile>
 </tileset>
{layers}</map>
"#
    )
}

fn level() -> crate::Result<String> {
    let rows: Vec<&[u8]> = include_str!("level.txt").lines().map(str::as_bytes).collect();
    let size = [rows[0].len() as u32, rows.len() as u32];
    let at = |x: u32, y: u32| rows[y as usize][x as usize];
    let mut layers = layer("ground", size, |x, y| match at(x, y) {
        b'#' => Some(BLOCKS + u32::from(y > 0 && b"#/L".contains(&at(x, y - 1)))),
        letter => b"/L=".iter().position(|&known| known == letter).map(|kind| BLOCKS + 2 + kind as u32),
    });
    layers += " <objectgroup name=\"things\">\n";
    for (id, x, y) in (0..size[0] * size[1]).map(|cell| (cell, cell % size[0], cell / size[0])) {
        if let Some((_, class)) =
            [(b'P', "start"), (b'*', "gem"), (b'S', "slime"), (b'F', "goal")].iter().find(|kind| kind.0 == at(x, y))
        {
            writeln!(
                layers,
                "  <object id=\"{id}\" type=\"{class}\" x=\"{}\" y=\"{}\"><point/></object>",
                x * TILE + 8,
                y * TILE + 8
            )?;
        }
    }
    Ok(map(size, &(layers + " </objectgroup>\n")))
}

pub fn write(examples: &Path) -> crate::Result<()> {
    sheet()?.save(examples.join("tiles.png"))?;
    Ok(std::fs::write(examples.join("level.tmx"), level()?)?)
}
