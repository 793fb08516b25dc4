//! The tiles, trees and three rooms of the example `adventure`.

use crate::maps::layer;
use crate::paint::{CLEAR, ink, noise};
use image::{Rgba, RgbaImage};
use std::fmt::Write;
use std::path::Path;

/// The letters that stand for each tile in a room's text: grass, flowers, a path, water, a floor, a hedge, a wall, a door,
/// gravel, rock, and the mouth of the cave.
const TILES: &[u8] = b".*,~_#HD:RC";
/// After those comes the second frame of water, and then the two frames of the tree.
const RIPPLE: u32 = 11;
const TREE: u32 = 12;

fn tile(kind: u32, x: u32, y: u32) -> Rgba<u8> {
    let roll = noise(x + kind * 16, y + 70);
    let is_joint = y % 8 == 7 || (x + y / 8 * 4) % 8 == 7;
    let wave = |shift: u32| if (x + y / 4 * 5 + shift) % 8 < 2 && y % 4 == 1 { 'c' } else { 'C' };
    ink(match kind {
        1 if [(3, 4), (11, 7), (6, 12)].iter().any(|&(a, b): &(u32, u32)| a.abs_diff(x) + b.abs_diff(y) == 1) => 'w',
        0 | 1 if roll < 0.04 => 'g',
        0 | 1 => 'G',
        2 if roll < 0.06 => 'B',
        2 => 'b',
        3 => wave(0),
        RIPPLE => wave(2),
        4 if x == 15 || y == 15 || roll < 0.02 => 'E',
        4 => 'e',
        5 if noise(x / 2, y / 2 + 30) < 0.3 => 'T',
        5 => 't',
        7 | 10 if y > 1 && (2..14).contains(&x) && (y > 3 || (4..12).contains(&x)) => 'k',
        8 if roll < 0.12 => 'B',
        8 => 'b',
        9 | 10 if noise((x + y / 3) / 4, y / 3 + 50) < 0.35 => 'N',
        9 | 10 => 'n',
        _ if is_joint => 'N',
        _ => 'n',
    })
}

/// A frame of 32 by 40, whose crown leans by `lean` pixels.
fn tree(lean: f32, x: u32, y: u32) -> Rgba<u8> {
    let (across, down) = (x as f32 - 15.5 - lean * f32::from(y < 14), y as f32 - 14.0);
    let away = across.hypot(down) + noise(x / 3, y / 3) * 2.0;
    match away {
        ..13.5 if across + down + noise(x / 2, y / 2) * 14.0 < 0.0 => ink('l'),
        ..13.5 if across + down + noise(x / 2, y / 2) * 14.0 < 14.0 => ink('g'),
        ..14.0 => ink('t'),
        ..15.0 => ink('T'),
        _ if (13..19).contains(&x) && (20..38).contains(&y) => ink(if x > 16 { 'B' } else { 'b' }),
        _ if (x as f32 - 15.5).hypot((y as f32 - 37.0) * 3.0) < 8.0 => ink('t'),
        _ => CLEAR,
    }
}

/// A room from its text. Its door leads to the room `beyond`. An arrival by the cave's mouth is named "cave".
fn room(text: &str, beyond: &str) -> crate::Result<String> {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let [width, height] = [rows[0].len() as u32, rows.len() as u32];
    let at = |x: u32, y: u32| rows[y as usize][x as usize];
    let tile_of = |letter: u8| TILES.iter().position(|&known| known == letter).map(|tile| tile as u32);
    let plain = b"_:.".iter().find(|&&floor| text.contains(char::from(floor))).and_then(|&floor| tile_of(floor));
    let is_solid = |x: u32, y: u32| b"~#HR".contains(&at(x, y));
    let ground = layer("ground", [width, height], |x, y| tile_of(at(x, y)).filter(|_| !is_solid(x, y)).or(plain));
    let water = layer("water", [width, height], |x, y| tile_of(at(x, y)).filter(|_| at(x, y) == b'~'));
    let walls =
        layer("walls", [width, height], |x, y| tile_of(at(x, y)).filter(|_| is_solid(x, y) && at(x, y) != b'~'));
    let trees = layer("trees", [width, height], |x, y| (at(x, y) == b'T').then_some(TREE));

    let (mut doors, mut things) = (String::new(), String::new());
    for cell in 0..width * height {
        let (letter, x, y) = (at(cell % width, cell / width), cell % width * 16, cell / width * 16);
        let classes = [
            (b'P', "start"),
            (b'a', "arrival"),
            (b'V', "villager"),
            (b'S', "skull"),
            (b'F', "flame"),
            (b'X', "crystal"),
        ];
        if let Some((_, class)) = classes.iter().find(|class| class.0 == letter) {
            writeln!(things, r#"  <object id="{cell}" type="{class}" x="{}" y="{}"><point/></object>"#, x + 8, y + 8)?;
        } else if letter == b'c' {
            writeln!(
                things,
                r#"  <object id="{cell}" name="cave" type="arrival" x="{}" y="{}"><point/></object>"#,
                x + 8,
                y + 8
            )?;
        } else if b"DC".contains(&letter) {
            let beyond = if letter == b'C' { "cave" } else { beyond };
            writeln!(
                doors,
                r#"  <object id="{cell}" name="{beyond}" type="door" x="{x}" y="{}" width="16" height="8"/>"#,
                y + 4
            )?;
        }
    }
    let (swayed, last_tile) = (TREE + 1, RIPPLE + 1);
    let sheet_width = last_tile * 16;
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="{last_tile}" columns="{last_tile}">
  <image source="ground.png" width="{sheet_width}" height="16"/>
  <tile id="3"><animation><frame tileid="3" duration="500"/><frame tileid="{RIPPLE}" duration="500"/></animation></tile>
 </tileset>
 <tileset firstgid="{swayed}" name="trees" tilewidth="32" tileheight="40" tilecount="2" columns="2">
  <tileoffset x="-8" y="0"/>
  <image source="trees.png" width="64" height="40"/>
  <tile id="0">
   <properties><property name="foot" type="int" value="5"/></properties>
   <objectgroup><object id="1" x="12" y="31" width="8" height="8"><ellipse/></object></objectgroup>
   <animation><frame tileid="0" duration="900"/><frame tileid="1" duration="700"/></animation>
  </tile>
 </tileset>
{ground} <group name="solid">
{water}{walls}{trees} <objectgroup name="doors">
  <properties><property name="sensor" type="bool" value="true"/></properties>
{doors} </objectgroup>
 </group>
 <objectgroup name="things">
{things} </objectgroup>
</map>
"#
    ))
}

pub fn write(examples: &Path) -> crate::Result<()> {
    let folder = examples.join("adventure");
    std::fs::create_dir_all(&folder)?;
    RgbaImage::from_fn(16 * (RIPPLE + 1), 16, |x, y| tile(x / 16, x % 16, y)).save(folder.join("ground.png"))?;
    RgbaImage::from_fn(64, 40, |x, y| tree((x / 32) as f32, x % 32, y)).save(folder.join("trees.png"))?;
    std::fs::write(folder.join("village.tmx"), room(include_str!("village.txt"), "crypt")?)?;
    std::fs::write(folder.join("cave.tmx"), room(include_str!("cave.txt"), "village")?)?;
    Ok(std::fs::write(folder.join("crypt.tmx"), room(include_str!("crypt.txt"), "village")?)?)
}
