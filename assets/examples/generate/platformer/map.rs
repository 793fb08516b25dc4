//! The platformer's map, as Tiled would save it, from a picture in letters.

use super::tiles::*;
use crate::paint::noise;
use std::fmt::Write;
use std::path::Path;

const LEVEL: &str = include_str!("level.txt");
const SIZE: [i32; 2] = [104, 20];
/// From this column on, the rows above this one are open to the sky.
const SUMMIT: [i32; 2] = [88, 7];
const THINGS: [(u8, &str); 9] = [
    (b'P', "start"),
    (b'L', "lamp"),
    (b'B', "beacon"),
    (b'o', "gem"),
    (b'c', "crate"),
    (b's', "slime"),
    (b'b', "bat"),
    (b'*', "crystal"),
    (b'h', "lantern"),
];

/// All around the map is rock.
fn at(x: i32, y: i32) -> u8 {
    let row = usize::try_from(y).ok().and_then(|y| LEVEL.lines().nth(y));
    row.and_then(|row| row.as_bytes().get(usize::try_from(x).ok()?)).copied().unwrap_or(b'#')
}

fn chance(x: i32, y: i32) -> f32 {
    noise(x as u32, y as u32)
}

fn wall(x: i32, y: i32) -> Option<u32> {
    let window = (0..4).find(|quarter| at(x - quarter % 2, y - quarter / 2) == b'w');
    let is_sky = x >= SUMMIT[0] && y < SUMMIT[1];
    (!is_sky).then(|| window.map_or(BRICKS + (chance(x, y).powi(2) * 4.0) as u32, |quarter| WINDOW + quarter as u32))
}

fn plants(x: i32, y: i32) -> Option<u32> {
    match at(x, y) {
        b'm' => Some(MUSHROOM),
        b'*' => Some(CRYSTAL),
        b'.' if y > 0 && at(x, y - 1) == b'#' && chance(x, y) > 0.45 => Some(VINE),
        b'.' if at(x, y + 1) == b'#' && chance(x, y) > 0.4 => Some(GRASS),
        _ => None,
    }
}

fn ground(x: i32, y: i32) -> Option<u32> {
    let is_open = |[right, down]: [i32; 2]| !b"#/\\".contains(&at(x + right, y + down));
    match at(x, y) {
        b'#' => Some(
            ROCK + (0..)
                .zip([[0, -1], [1, 0], [0, 1], [-1, 0]])
                .map(|(bit, way)| u32::from(is_open(way)) << bit)
                .sum::<u32>(),
        ),
        b'/' => Some(SLOPES),
        b'\\' => Some(SLOPES + 1),
        b'=' => Some(PLANK),
        b'^' => Some(SPIKES),
        _ => None,
    }
}

fn layer(id: u32, name: &str, tile: fn(i32, i32) -> Option<u32>) -> String {
    let [width, height] = SIZE;
    let row = |y| (0..width).map(|x| tile(x, y).map_or(0, |tile| tile + 1).to_string()).collect::<Vec<_>>().join(",");
    let rows = (0..height).map(row).collect::<Vec<_>>().join(",\n");
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">\n  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>"
    )
}

/// Each thing is a point at the bottom middle of its cell. A lift is its track, and a lantern its rope.
fn things() -> crate::Result<(String, u32)> {
    let (mut text, mut id) = (String::new(), 1);
    for (x, y) in (0..SIZE[0]).flat_map(|x| (0..SIZE[1]).map(move |y| (x, y))) {
        let line = |right: usize, down: i32| format!("<polyline points=\"0,0 {},{}\"/>", right * 16, down * 16);
        let (class, bottom, shape) = match (at(x, y), THINGS.iter().find(|(letter, _)| *letter == at(x, y))) {
            (b'-', _) if at(x - 1, y) != b'-' => {
                ("lift", y, line((x + 1..).take_while(|&x| at(x, y) == b'-').count(), 0))
            }
            (b'h', _) => ("lantern", y, line(0, (0..y).rfind(|&y| at(x, y) == b'#').unwrap_or(0) + 1 - y)),
            (_, Some(&(_, class))) => (class, y + 1, "<point/>".into()),
            _ => continue,
        };
        writeln!(
            text,
            "  <object id=\"{id}\" type=\"{class}\" x=\"{}\" y=\"{}\">{shape}</object>",
            x * 16 + 8,
            bottom * 16
        )?;
        id += 1;
    }
    Ok((text, id))
}

pub fn write(file: &Path) -> crate::Result<()> {
    let ([width, height], (things, next_id)) = (SIZE, things()?);
    let layers = [layer(2, "wall", wall), layer(3, "plants", plants), layer(4, "ground", ground)].join("\n");
    let (falling, sheet_width) = (SLOPES + 1, COUNT * 16);
    let text = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="16" tileheight="16" nextlayerid="6" nextobjectid="{next_id}">
 <tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" tilecount="{COUNT}" columns="{COUNT}">
  <image source="art/tiles.png" width="{sheet_width}" height="16"/>
  <tile id="{SLOPES}"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
  <tile id="{falling}"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
  <tile id="{PLANK}">
   <properties><property name="one_way" type="bool" value="true"/></properties>
   <objectgroup><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
  </tile>
  <tile id="{SPIKES}" type="spikes">
   <properties><property name="sensor" type="bool" value="true"/></properties>
   <objectgroup><object id="1" x="0" y="9" width="16" height="7"/></objectgroup>
  </tile>
 </tileset>
 <imagelayer id="1" name="sky" offsety="-100" parallaxx="0.1" parallaxy="0.1" repeatx="1">
  <image source="art/sky.png" width="384" height="320"/>
 </imagelayer>
{layers}
 <objectgroup id="5" name="things">
{things} </objectgroup>
</map>
"#
    );
    Ok(std::fs::write(file, text)?)
}
