//! Values filed by their bounds.
//!
//! Each lies in the cell that holds its middle, in the finest of a series of grids whose cells are no smaller than it.
//! A cell keeps the bounds side by side, since a thousand lights each search their surroundings in every frame.

use crate::base::Rect;
use glam::IVec2;
use rustc_hash::FxHashMap;
use slab::Slab;

/// The side of the finest cells.
const FINEST: f32 = 64.0;
/// The last grid has one cell, for what is larger than the others allow.
const GRIDS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    grid: usize,
    place: IVec2,
}

struct Filed<T> {
    value: T,
    cell: Cell,
    /// Its place in its cell.
    at: usize,
}

pub(crate) struct Bins<T> {
    items: Slab<Filed<T>>,
    grids: [FxHashMap<IVec2, Vec<(Rect, u32)>>; GRIDS],
    /// A bit for each grid that holds anything.
    used: u32,
    /// Emptied cells, kept for their buffers.
    spare: Vec<Vec<(Rect, u32)>>,
}

impl<T> Default for Bins<T> {
    fn default() -> Self {
        Self { items: Slab::new(), grids: Default::default(), used: 0, spare: Vec::new() }
    }
}

fn side(grid: usize) -> f32 {
    FINEST * (1 << grid) as f32
}

impl Cell {
    fn of(bounds: Rect) -> Self {
        let cells = (bounds.size().max_element() / FINEST) as u32;
        let grid = (u32::BITS - cells.leading_zeros()) as usize;
        if grid >= GRIDS - 1 {
            return Self { grid: GRIDS - 1, place: IVec2::ZERO };
        }
        Self { grid, place: (bounds.center() / side(grid)).floor().as_ivec2() }
    }
}

impl<T> Bins<T> {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn get(&self, key: u32) -> &T {
        &self.items[key as usize].value
    }

    pub fn get_mut(&mut self, key: u32) -> &mut T {
        &mut self.items[key as usize].value
    }

    /// Returns the value's key.
    pub fn insert(&mut self, value: T, bounds: Rect) -> u32 {
        let key = self.items.insert(Filed { value, cell: Cell::of(bounds), at: 0 }) as u32;
        self.link(key, bounds);
        key
    }

    pub fn remove(&mut self, key: u32) {
        self.unlink(key);
        self.items.remove(key as usize);
    }

    pub fn set_bounds(&mut self, key: u32, bounds: Rect) {
        let Filed { cell, at, .. } = self.items[key as usize];
        if cell != Cell::of(bounds) {
            self.unlink(key);
            self.link(key, bounds);
        } else if let Some(filed) = self.grids[cell.grid].get_mut(&cell.place) {
            filed[at].0 = bounds;
        }
    }

    fn link(&mut self, key: u32, bounds: Rect) {
        let cell = Cell::of(bounds);
        let filed = self.grids[cell.grid].entry(cell.place).or_insert_with(|| self.spare.pop().unwrap_or_default());
        let item = &mut self.items[key as usize];
        item.cell = cell;
        item.at = filed.len();
        filed.push((bounds, key));
        self.used |= 1 << cell.grid;
    }

    fn unlink(&mut self, key: u32) {
        let Filed { cell, at, .. } = self.items[key as usize];
        let grid = &mut self.grids[cell.grid];
        let Some(filed) = grid.get_mut(&cell.place) else { return };
        filed.swap_remove(at);
        if let Some(&(_, moved)) = filed.get(at) {
            self.items[moved as usize].at = at;
        }
        if filed.is_empty() {
            self.spare.extend(grid.remove(&cell.place));
        }
        if grid.is_empty() {
            self.used &= !(1 << cell.grid);
        }
    }

    /// Calls `found` with each value whose bounds touch `area`, and its key, in no order that a game may learn of.
    #[inline]
    pub fn near<'a>(&'a self, area: Rect, mut found: impl FnMut(u32, &'a T)) {
        let mut search = |filed: &[(Rect, u32)]| {
            for some in filed.chunks(32) {
                // Which of them touch is a toss-up, so bits are gathered in place of a branch for each.
                let mut touching = some.iter().rfold(0u32, |bits, filed| bits << 1 | u32::from(filed.0.touches(area)));
                while touching != 0 {
                    let (_, key) = some[touching.trailing_zeros() as usize];
                    touching &= touching - 1;
                    found(key, self.get(key));
                }
            }
        };
        let mut left = self.used;
        while left != 0 {
            let grid = left.trailing_zeros() as usize;
            left &= left - 1;
            let cells = &self.grids[grid];
            let reach = area.grow(side(grid) / 2.0);
            let [low, high] = [reach.min, reach.max].map(|corner| (corner / side(grid)).floor().as_ivec2());
            if grid == GRIDS - 1 || (high.as_vec2() - low.as_vec2() + 1.0).element_product() > cells.len() as f32 {
                cells.values().for_each(|filed| search(filed));
                continue;
            }
            for y in low.y..=high.y {
                for x in low.x..=high.x {
                    if let Some(filed) = cells.get(&IVec2::new(x, y)) {
                        search(filed);
                    }
                }
            }
        }
    }
}
