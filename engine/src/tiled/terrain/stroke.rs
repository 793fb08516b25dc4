//! One use of a brush: deciding what each side and corner should show, and then the tiles for that.

use super::Marks;
use super::palette::{Palette, Wish};
use crate::tiled::{Cells, Grid};
use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// How many cells a stroke may go on to close gaps for which the set has no tile.
const MAX_SPREAD: u32 = 16;

/// A cell that the stroke has reached.
struct Reached {
    wish: Wish,
    /// How many cells it lies from those that were asked for.
    ring: u32,
    is_waiting: bool,
}

pub(super) struct Stroke<'a> {
    /// The cells as they were before the stroke.
    before: Cells,
    cells: &'a mut Cells,
    palette: Palette,
    grid: Grid,
    infinite: bool,
    reached: FxHashMap<IVec2, Reached>,
    /// The cells whose wishes have changed since they were last given a tile.
    waiting: VecDeque<IVec2>,
}

/// The other cells that have a side or a corner, each with the index that it has there.
fn sharers(around: &[IVec2; 8], index: usize) -> impl Iterator<Item = (IVec2, usize)> + use<> {
    let all = [(0, 4), (7, 2), (1, 6)].map(|(cell, place)| (around[(index + cell) % 8], (index + place) % 8));
    all.into_iter().take(if index % 2 == 1 { 3 } else { 1 })
}

impl<'a> Stroke<'a> {
    pub fn new(cells: &'a mut Cells, palette: Palette, grid: Grid, infinite: bool) -> Self {
        Self {
            before: cells.clone(),
            cells,
            palette,
            grid,
            infinite,
            reached: FxHashMap::default(),
            waiting: VecDeque::new(),
        }
    }

    /// Gives every side and corner of the targets the palette's terrain, and the cells around them tiles that meet it.
    pub fn cover(mut self, targets: &[IVec2]) {
        let terrain = self.palette.terrain;
        let places = self.palette.places(|mark| mark == terrain);
        for &cell in targets {
            self.reach(cell, 0).needs_terrain = terrain != 0;
            let around = self.grid.around(cell);
            for index in (0..8).filter(|&index| places[index]) {
                self.fix(cell, &around, index, terrain, 0);
            }
        }
        let rings = self.palette.reach() + MAX_SPREAD;
        self.lay_tiles(rings);
    }

    /// Gives the terrain to the targets, or takes it from them. A side or corner has it where all its cells do.
    pub fn link(mut self, targets: &[IVec2], is_adding: bool) {
        let terrain = self.palette.terrain;
        let places = self.palette.places(|mark| mark == terrain);
        let is_target: FxHashSet<IVec2> = targets.iter().copied().collect();
        let (grid, ground) = (self.grid, self.palette.ground());
        for cell in targets.iter().flat_map(|&cell| grid.around(cell).into_iter().chain([cell])) {
            let has_terrain = |cell: IVec2| {
                if is_target.contains(&cell) { is_adding } else { self.marks_before(cell).contains(&terrain) }
            };
            let (mut marks, needs_terrain) = (self.marks_before(cell), has_terrain(cell));
            if self.reached.contains_key(&cell) || !(needs_terrain || marks.contains(&terrain)) {
                continue;
            }
            let others = (0..8).filter(|&index| places[index]).map(|index| marks[index]);
            let ground = others.into_iter().find(|&mark| mark != terrain).unwrap_or(ground);
            let around = grid.around(cell);
            let off_map = std::array::from_fn(|index| sharers(&around, index).any(|(other, _)| !self.is_on_map(other)));
            for index in (0..8).filter(|&index| places[index]) {
                // What leads off the map stays as it is.
                let on_map = || sharers(&around, index).map(|(other, _)| other).filter(|&other| self.is_on_map(other));
                if !(needs_terrain && on_map().all(has_terrain)) {
                    marks[index] = if marks[index] == terrain { ground } else { marks[index] };
                } else if !off_map[index] && on_map().chain([cell]).any(|cell| is_target.contains(&cell)) {
                    marks[index] = terrain;
                }
            }
            *self.reach(cell, 0) = Wish { marks, fixed: [true; 8], needs_terrain, off_map };
        }
        self.lay_tiles(0);
    }

    fn is_on_map(&self, cell: IVec2) -> bool {
        self.infinite || cell.min_element() >= 0 && cell.as_uvec2().cmplt(self.grid.size).all()
    }

    fn marks_before(&self, cell: IVec2) -> Marks {
        self.palette.marks_of(self.before.get(cell))
    }

    fn wish(&self, cell: IVec2) -> Wish {
        match self.reached.get(&cell) {
            Some(reached) => reached.wish,
            None => {
                Wish { marks: self.marks_before(cell), fixed: [false; 8], needs_terrain: false, off_map: [false; 8] }
            }
        }
    }

    /// A cell's wish, to change. The cell will be given a tile for it.
    fn reach(&mut self, cell: IVec2, ring: u32) -> &mut Wish {
        let wish = self.wish(cell);
        let reached = self.reached.entry(cell).or_insert(Reached { wish, ring, is_waiting: false });
        reached.ring = reached.ring.min(ring);
        if !std::mem::replace(&mut reached.is_waiting, true) {
            self.waiting.push_back(cell);
        }
        &mut reached.wish
    }

    /// Sets a side or a corner, for every cell that has it.
    fn fix(&mut self, cell: IVec2, around: &[IVec2; 8], index: usize, mark: u8, ring: u32) {
        let wish = self.wish(cell);
        if wish.fixed[index] && wish.marks[index] == mark {
            return;
        }
        for (sharer, index) in sharers(around, index).chain([(cell, index)]) {
            let wish = self.reach(sharer, ring + u32::from(sharer != cell));
            wish.marks[index] = mark;
            wish.fixed[index] = true;
        }
    }

    /// Whether every other cell at a side or a corner would have just the right tile, if that had this mark.
    fn suits_sharers(&mut self, around: &[IVec2; 8], index: usize, mark: u8) -> bool {
        sharers(around, index).all(|(sharer, index)| {
            let mut wish = self.wish(sharer);
            wish.marks[index] = mark;
            wish.fixed[index] = true;
            !self.is_on_map(sharer) || self.palette.pick(wish, sharer, wish.marks).marks == wish.marks
        })
    }

    /// Gives each waiting cell a tile. One that is fewer than `rings` from the targets may have its neighbours change.
    fn lay_tiles(mut self, rings: u32) {
        let spreads_freely = self.palette.has_inner_corners();
        while let Some(cell) = self.waiting.pop_front() {
            let is_on_map = self.is_on_map(cell);
            let Some(reached) = self.reached.get_mut(&cell).filter(|_| is_on_map) else { continue };
            reached.is_waiting = false;
            let (wish, ring) = (reached.wish, reached.ring);
            let shown = self.marks_before(cell);
            let choice = self.palette.pick(wish, cell, shown);
            // A tile that fits as well stays, since someone may have chosen it.
            self.cells.set(cell, if shown == choice.marks { self.before.get(cell) } else { choice.tile });
            // Where the tile parts from the wish, its neighbours follow it: to a terrain in between, or to fill a gap
            // for which the set has no tile. A mark that has been set moves only towards the brush's terrain, which is
            // why a stroke ends.
            for index in (0..8).filter(|&index| ring < rings && choice.marks[index] != wish.marks[index]) {
                let (around, mark) = (self.grid.around(cell), choice.marks[index]);
                if wish.fixed[index] && !self.palette.is_closer(wish.marks[index], mark) {
                    continue;
                }
                if mark != self.palette.terrain || spreads_freely || self.suits_sharers(&around, index, mark) {
                    self.fix(cell, &around, index, mark, ring);
                }
            }
        }
    }
}
