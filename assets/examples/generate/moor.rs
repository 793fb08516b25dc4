//! The demo's moor, as a Tiled map: where its ruins, rings of stones, groves and braziers are.

use crate::ground::{self, VARIANTS};
use crate::maps::{blend, layer};
use crate::paint::noise;
use crate::props::{self, EAST, NORTH, OTHER_WALL, SOUTH, STONES, TREES, WALLS, WEST};
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::path::Path;

const SIDE: u32 = 113;
/// The moor is cut into plots of this many cells a side, each with one landmark.
const PLOT: u32 = 15;
const FIRST_WALL: u32 = ground::COUNT;
const FIRST_STONE: u32 = FIRST_WALL + WALLS;
const FIRST_TREE: u32 = FIRST_STONE + STONES;

type Cell = (u32, u32);

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Wall,
    Pillar,
    Stone,
    Tree,
    Brazier,
}

#[derive(Default)]
struct Plan {
    things: BTreeMap<Cell, Thing>,
    /// The first tile of the paving in a cell.
    paving: BTreeMap<Cell, u32>,
}

/// One of `count`, by chance.
fn pick(count: u32, (x, y): Cell, salt: u32) -> u32 {
    (noise(x + salt * 1000, y) * count as f32) as u32
}

fn swell((x, y): Cell, step: u32) -> f32 {
    let corners = [0, 1, 2, 3].map(|corner| noise(x / step + corner % 2, y / step + corner / 2 + step * 100));
    blend(corners, (x % step) as f32 / step as f32, (y % step) as f32 / step as f32)
}

fn from_edge((x, y): Cell) -> u32 {
    x.min(y).min(SIDE - 1 - x.max(y))
}

impl Plan {
    /// Adds a thing if nothing is within `room` cells, so that there is always a way between two.
    fn put(&mut self, (x, y): Cell, thing: Thing, room: u32) {
        if self.things.keys().all(|other| other.0.abs_diff(x).max(other.1.abs_diff(y)) > room) {
            self.things.insert((x, y), thing);
        }
    }

    fn ring(&mut self, (x, y): Cell, radius: f32, count: u32) {
        for stone in 0..count {
            let (sin, cos) = ((stone as f32 + 0.5) / count as f32 * TAU).sin_cos();
            let cell = ((x as f32 + cos * radius).round() as u32, (y as f32 + sin * radius * 0.85).round() as u32);
            self.put(cell, Thing::Stone, 1);
        }
    }

    /// A roofless hall. Every side has a gap of three cells, so nothing is ever shut in.
    fn ruin(&mut self, middle: Cell) {
        let (half_width, half_height) = (4 + pick(2, middle, 1), 3 + pick(2, middle, 2));
        let fallen_corner = pick(5, middle, 3);
        for y in middle.1 - half_height - 1..=middle.1 + half_height + 1 {
            for x in middle.0 - half_width - 1..=middle.0 + half_width + 1 {
                let (across, down) = (x.abs_diff(middle.0), y.abs_diff(middle.1));
                let is_outside = across > half_width || down > half_height;
                let is_fallen = u32::from(x > middle.0) + 2 * u32::from(y > middle.1) == fallen_corner;
                if !is_outside || pick(3, (x, y), 4) == 0 {
                    let is_broken = is_outside || is_fallen || pick(4, (x, y), 5) == 0;
                    self.paving.insert((x, y), if is_broken { ground::BROKEN_PAVING } else { ground::PAVING });
                }
                if is_fallen && (across, down) == (half_width, half_height) {
                    self.things.insert((x, y), Thing::Pillar);
                }
                if !is_outside && !is_fallen && (across == half_width || down == half_height) && across.min(down) > 1 {
                    self.things.insert((x, y), Thing::Wall);
                }
            }
        }
    }

    fn grove(&mut self, middle: Cell) {
        for tree in 0..9 {
            self.put(
                (middle.0 - 5 + pick(11, middle, 10 + tree), middle.1 - 5 + pick(11, middle, 30 + tree)),
                Thing::Tree,
                2,
            );
        }
    }

    fn new() -> Self {
        let mut plan = Self::default();
        for (column, row) in (0..49).map(|plot| (plot % 7, plot / 7)) {
            let middle = (11 + column * PLOT, 11 + row * PLOT);
            // The keeper starts in the middle of the moor, with a brazier in sight.
            if (column, row) == (3, 3) {
                plan.put((middle.0 + 2, middle.1 - 2), Thing::Brazier, 0);
                plan.ring(middle, 6.0, 8);
                continue;
            }
            let middle = (middle.0 - 1 + pick(3, middle, 6), middle.1 - 1 + pick(3, middle, 7));
            let landmark = (column + row * 3) % 5;
            if landmark < 3 {
                plan.put(middle, Thing::Brazier, 0);
            }
            match landmark {
                0 | 2 => plan.ruin(middle),
                1 => plan.ring(middle, 4.2, 6 + pick(2, middle, 8)),
                _ => plan.grove(middle),
            }
        }
        for cell in (0..SIDE * SIDE).map(|cell| (cell % SIDE, cell / SIDE)) {
            let is_start = cell.0.abs_diff(SIDE / 2).max(cell.1.abs_diff(SIDE / 2)) < 8;
            if from_edge(cell) > 4 && !is_start && !plan.paving.contains_key(&cell) && pick(45, cell, 9) == 0 {
                plan.put(cell, if pick(3, cell, 50) == 0 { Thing::Stone } else { Thing::Tree }, 3);
            }
        }
        plan
    }

    fn ground(&self, cell @ (x, y): Cell) -> u32 {
        let is_mossy = |cell: Cell| swell(cell, 6) + swell(cell, 2) * 0.4 > 0.68 && !self.is_by_paving(cell);
        let corners = (0..4).map(|corner| u32::from(is_mossy((x + corner % 2, y + corner / 2))) << corner).sum();
        match (self.paving.get(&cell), corners) {
            (Some(first), _) => first + pick(VARIANTS, cell, 51),
            (None, 0) => ground::HEATH + pick(VARIANTS, cell, 51),
            (None, 15) => ground::MOSS + pick(VARIANTS, cell, 51),
            _ => corners,
        }
    }

    /// Whether the top left corner of a cell touches paving, which has no mossy edge.
    fn is_by_paving(&self, (x, y): Cell) -> bool {
        (0..4).any(|corner| self.paving.contains_key(&(x.wrapping_sub(corner % 2), y.wrapping_sub(corner / 2))))
    }

    /// The ground, with what grows or lies on it.
    fn planted(&self, cell: Cell) -> u32 {
        let first = match (self.ground(cell), pick(100, cell, 52)) {
            (ground::MOSS..ground::PAVING, 0..14) => ground::GRASS,
            (ground::MOSS..ground::PAVING, 14..17) => ground::TOADSTOOLS,
            (ground::HEATH..ground::MOSS, 0..25) if swell(cell, 5) > 0.6 => ground::HEATHER,
            (ground::HEATH..ground::MOSS, 25..29) => ground::PEBBLES,
            (bare, _) => return bare,
        };
        first + pick(VARIANTS, cell, 53)
    }

    fn standing(&self, cell @ (x, y): Cell) -> Option<u32> {
        Some(match self.things.get(&cell)? {
            Thing::Wall => {
                let sides = [(NORTH, (x, y - 1)), (EAST, (x + 1, y)), (SOUTH, (x, y + 1)), (WEST, (x - 1, y))];
                let joined = sides.iter().filter(|(_, next)| self.things.get(next) == Some(&Thing::Wall));
                FIRST_WALL + joined.map(|(side, _)| side).sum::<u32>() + pick(2, cell, 54) * OTHER_WALL
            }
            Thing::Pillar => FIRST_STONE + STONES - 1,
            Thing::Stone => FIRST_STONE + pick(STONES - 1, cell, 54),
            Thing::Tree => FIRST_TREE + pick(TREES, cell, 54),
            Thing::Brazier => return None,
        })
    }
}

/// The wood round the moor, which marks how far the keeper can go.
fn wood(cell @ (x, y): Cell) -> Option<u32> {
    (from_edge(cell) < 2 && (x + y).is_multiple_of(2)).then(|| FIRST_TREE + pick(TREES - 2, cell, 54))
}

/// `shape` is the attributes and the inside of the object that each tile collides as. A tile sorts by its middle, as
/// the figures do.
fn tileset(name: &str, first: u32, count: u32, [width, height]: [u32; 2], shape: Option<&str>) -> String {
    let mut text = format!(
        r#" <tileset firstgid="{}" name="{name}" tilewidth="{width}" tileheight="{height}" tilecount="{count}" columns="{count}">
  <tileoffset x="{}" y="0"/>
  <image source="{name}.png" width="{}" height="{height}"/>
"#,
        first + 1,
        8 - width as i32 / 2,
        width * count
    );
    if let Some(shape) = shape {
        for id in 0..count {
            text +=
                &format!(r#"  <tile id="{id}"><properties><property name="foot" type="int" value="8"/></properties>"#);
            text += &format!("<objectgroup><object id=\"1\" {shape}</object></objectgroup></tile>\n");
        }
    }
    text + " </tileset>\n"
}

pub fn write(demo: &Path) -> crate::Result<()> {
    let plan = Plan::new();
    let mut text = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16">
"#
    );
    text += &tileset("ground", 0, ground::COUNT, [16, 16], None);
    text += &tileset("walls", FIRST_WALL, WALLS, props::WALL_SIZE, Some(r#"x="0" y="0" width="16" height="20">"#));
    let stone = r#"x="1" y="8" width="14" height="18"><capsule/>"#;
    text += &tileset("stones", FIRST_STONE, STONES, props::STONE_SIZE, Some(stone));
    let trunk = r#"x="11" y="32" width="10" height="10"><ellipse/>"#;
    text += &tileset("trees", FIRST_TREE, TREES, props::TREE_SIZE, Some(trunk));
    text += &layer("ground", [SIDE; 2], |x, y| Some(plan.planted((x, y))));
    text += &layer("standing", [SIDE; 2], |x, y| plan.standing((x, y)));
    text += &layer("wood", [SIDE; 2], |x, y| wood((x, y)));
    text += " <objectgroup name=\"braziers\">\n";
    for ((&(x, y), _), id) in plan.things.iter().filter(|(_, thing)| **thing == Thing::Brazier).zip(1..) {
        let (x, y) = (x * 16 + 3, y * 16 + 3);
        text += &format!(
            r#"  <object id="{id}" type="brazier" x="{x}" y="{y}" width="10" height="10"><ellipse/></object>"#
        );
        text += "\n";
    }
    Ok(std::fs::write(demo.join("moor.tmx"), text + " </objectgroup>\n</map>\n")?)
}
