//! The tiles of a terrain set in every way that they may be laid, and which of them fit a cell best.

use super::{Marks, TerrainSet};
use crate::tiled::{Grid, Orientation, Tile, Tileset};
use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// What a cell should show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Wish {
    pub marks: Marks,
    /// The marks that the stroke has set. The others are only what the cell had.
    pub fixed: [bool; 8],
    /// Whether the tile must have the brush's terrain somewhere.
    pub needs_terrain: bool,
    /// The marks that lead off the map. A later stroke leaves the terrain there, so none is put there unasked.
    pub off_map: [bool; 8],
}

/// One thing that a cell can hold.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub tile: Option<Tile>,
    pub marks: Marks,
    weight: f64,
}

pub(super) struct Palette {
    /// The mark that is being painted.
    pub terrain: u8,
    /// The first is an empty cell.
    choices: Vec<Choice>,
    marks_by_id: FxHashMap<u32, Marks>,
    /// How many tiles it takes to get from one terrain to another, if the set has a way.
    distances: Vec<Vec<Option<u32>>>,
    /// Whether the top side of a cell is drawn at its upper right.
    is_diamond: bool,
    best: FxHashMap<Wish, Vec<Choice>>,
}

impl Palette {
    pub fn new(tileset: &Tileset, set: &TerrainSet, terrain: u8, grid: &Grid) -> Self {
        let mut palette = Self {
            terrain,
            choices: vec![Choice { tile: None, marks: [0; 8], weight: 1.0 }],
            marks_by_id: FxHashMap::default(),
            distances: distances(set),
            is_diamond: !matches!(grid.orientation, Orientation::Orthogonal | Orientation::Oblique),
            best: FxHashMap::default(),
        };
        // Of two entries for one tile, the last holds.
        let tiles: BTreeMap<u32, Marks> = set.tiles.iter().copied().collect();
        for (id, marks) in tiles.into_iter().filter(|(_, marks)| *marks != [0; 8]) {
            let Some(info) = tileset.tiles.get(&id) else { continue };
            let terrains = marks.iter().filter_map(|&mark| set.terrains.get(usize::from(mark.checked_sub(1)?)));
            let weight = terrains.map(|terrain| f64::from(terrain.probability)).product::<f64>();
            let tile = Tile(tileset.first_id) + id;
            palette.marks_by_id.insert(tile.id(), marks);
            palette.choices.push(Choice { tile: Some(tile), marks, weight: weight * f64::from(info.probability) });
        }
        palette.add_transformed(set);
        palette
    }

    fn add_transformed(&mut self, set: &TerrainSet) {
        let plain = self.choices[1..].to_vec();
        let mut known: FxHashSet<Marks> = plain.iter().map(|choice| choice.marks).collect();
        for flags in (1..8).map(|bits| bits * Tile::FLIP_DIAGONAL) {
            let [x, y, diagonal] = [Tile::FLIP_X, Tile::FLIP_Y, Tile::FLIP_DIAGONAL].map(|flag| Tile(flags).has(flag));
            let is_allowed = if set.rotates {
                flags.count_ones() == 2 || set.flips.contains(&true)
            } else {
                !diagonal && (!x || set.flips[0]) && (!y || set.flips[1])
            };
            // A quarter turn would not leave a diamond or a hexagon in its cell.
            if !is_allowed || diagonal && self.is_diamond {
                continue;
            }
            let first = self.choices.len();
            for choice in &plain {
                let tile = choice.tile.map(|tile| Tile(tile.0 | flags));
                let marks = self.marks_of(tile);
                if !(set.prefers_untransformed && known.contains(&marks)) {
                    self.choices.push(Choice { tile, marks, ..*choice });
                }
            }
            known.extend(self.choices[first..].iter().map(|choice| choice.marks));
        }
    }

    /// What a tile shows as it is flipped. One that is not in the set shows no terrain.
    pub fn marks_of(&self, tile: Option<Tile>) -> Marks {
        let Some((tile, unflipped)) = tile.and_then(|tile| Some((tile, self.marks_by_id.get(&tile.id())?))) else {
            return [0; 8];
        };
        let (mut marks, turn) = ([0; 8], usize::from(self.is_diamond));
        for (index, &mark) in unflipped.iter().enumerate() {
            // In eighths of a turn, clockwise from the top of the picture.
            let mut direction = (index + turn) % 8;
            for (flag, mirror) in [(Tile::FLIP_DIAGONAL, 14), (Tile::FLIP_X, 8), (Tile::FLIP_Y, 12)] {
                if tile.has(flag) {
                    direction = (mirror - direction) % 8;
                }
            }
            marks[(direction + 8 - turn) % 8] = mark;
        }
        marks
    }

    /// For each side and corner, whether it is of a kind at which some tile has a mark that `counts`.
    pub fn places(&self, counts: impl Fn(u8) -> bool) -> [bool; 8] {
        let is_used = |kind: usize| {
            self.choices.iter().any(|choice| choice.marks[kind..].iter().step_by(2).any(|&mark| counts(mark)))
        };
        let kinds = [is_used(0), is_used(1)];
        std::array::from_fn(|index| kinds[index % 2])
    }

    /// The most tiles that it takes to get from one terrain to another.
    pub fn reach(&self) -> u32 {
        self.distances.iter().flatten().flatten().copied().max().unwrap_or(0)
    }

    /// What the brush's terrain borders on: nothing if it can, or else the first terrain that it does.
    pub fn ground(&self) -> u8 {
        self.distances[usize::from(self.terrain)].iter().position(|&distance| distance == Some(1)).unwrap_or(0) as u8
    }

    /// Whether a change from one mark to another is a step towards the brush's terrain. Of two that are as far from
    /// that, the first counts as closer, so that one gives way where the set has no tile with all three.
    pub fn is_closer(&self, from: u8, to: u8) -> bool {
        let distances = &self.distances[usize::from(self.terrain)];
        let rank = |mark: u8| distances[usize::from(mark)].map(|distance| (distance, mark));
        rank(to).is_some() && rank(to) < rank(from)
    }

    /// Whether a tile has the brush's terrain at just three corners. Without one, only rectangles have no seams.
    pub fn has_inner_corners(&self) -> bool {
        let count = |marks: &Marks| marks[1..].iter().step_by(2).filter(|&&mark| mark == self.terrain).count();
        self.choices.iter().any(|choice| count(&choice.marks) == 3)
    }

    /// How badly a tile fits, the worst kind of flaw first.
    fn flaws(&self, wish: Wish, choice: &Choice) -> [u32; 7] {
        let [mut unreachable, mut wrong_terrain, mut wrong_other, mut spread, mut steps, mut off_map] = [0; 6];
        for index in (0..8).filter(|&index| choice.marks[index] != wish.marks[index]) {
            let (wanted, offered) = (wish.marks[index], choice.marks[index]);
            let distance = self.distances[usize::from(wanted)][usize::from(offered)];
            steps += distance.unwrap_or(self.distances.len() as u32);
            spread += u32::from(offered == self.terrain);
            off_map += u32::from(wish.off_map[index]);
            if !wish.fixed[index] && distance.is_none() {
                unreachable += 1;
            } else if wish.fixed[index] && wanted == self.terrain {
                wrong_terrain += 1;
            } else if !self.is_closer(wanted, offered) {
                wrong_other += 1;
            }
        }
        [unreachable, wrong_terrain, wrong_other, spread, steps, off_map, u32::from(choice.weight <= 0.0)]
    }

    /// One of the choices that fit best, picked by their weights and by where the cell is. What the cell has `shown`
    /// comes first.
    pub fn pick(&mut self, wish: Wish, cell: IVec2, shown: Marks) -> Choice {
        if !self.best.contains_key(&wish) {
            let fit = self.choices.iter().filter(|choice| !wish.needs_terrain || choice.marks.contains(&self.terrain));
            let least = fit.clone().map(|choice| self.flaws(wish, choice)).min();
            let best = fit.filter(|choice| Some(self.flaws(wish, choice)) == least).copied().collect();
            self.best.insert(wish, best);
        }
        let best = &self.best[&wish];
        if let Some(same) = best.iter().find(|choice| choice.marks == shown) {
            return *same;
        }
        let mut left = chance(cell) * best.iter().map(|choice| choice.weight).sum::<f64>();
        for choice in best {
            left -= choice.weight;
            if left <= 0.0 {
                return *choice;
            }
        }
        *best.last().unwrap_or(&self.choices[0])
    }
}

/// A number from 0 to 1 that looks random, and depends only on the cell.
fn chance(cell: IVec2) -> f64 {
    let mut bits = u64::from(cell.x.cast_unsigned()) << 32 | u64::from(cell.y.cast_unsigned());
    // SplitMix64.
    bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    (bits >> 32) as f64 / (1u64 << 32) as f64
}

/// Two terrains are a step apart if one tile has both at its sides, or both at its corners.
fn distances(set: &TerrainSet) -> Vec<Vec<Option<u32>>> {
    let count = set.terrains.len() + 1;
    let mut borders = vec![BTreeSet::new(); count];
    for (_, marks) in &set.tiles {
        for (index, &mark) in marks.iter().enumerate() {
            borders[usize::from(mark)].extend(marks[index % 2..].iter().step_by(2).map(|&other| usize::from(other)));
        }
    }
    let from = |start: usize| {
        let (mut distances, mut waiting) = (vec![None; count], VecDeque::from([(start, 0)]));
        while let Some((terrain, steps)) = waiting.pop_front() {
            if distances[terrain].is_none() {
                distances[terrain] = Some(steps);
                waiting.extend(borders[terrain].iter().map(|&next| (next, steps + 1)));
            }
        }
        distances
    };
    (0..count).map(from).collect()
}
