//! Sorting the tiles of an LDtk layer into planes that each have one tile to a cell, and one opacity.
//!
//! Planes are drawn in turn, each row by row. Wherever two tiles overlap, that must be the order in which they were added.

use crate::base::Rect;
use crate::tiled::{Cells, Tile};
use glam::{IVec2, UVec2};
use rustc_hash::{FxHashMap, FxHashSet};

/// The cells along a side of a chunk, which is what [`Cells`] sets aside at a time.
const CHUNK: i32 = 16;
const CHUNK_CELLS: u64 = (CHUNK * CHUNK) as u64;

/// When a tile is drawn: its plane, its row and its column.
type Turn = (usize, i32, i32);

pub(super) struct Planes {
    /// From back to front, each with its opacity.
    pub planes: Vec<(Cells, f32)>,
    /// The planes of each opacity, in order.
    by_opacity: FxHashMap<u32, Vec<usize>>,
    /// The side of the squares in which overlaps are looked for.
    square: f32,
    /// The turn of the last tile that reaches into each square.
    latest: FxHashMap<IVec2, Turn>,
    chunks: FxHashSet<(usize, IVec2)>,
}

impl Planes {
    /// No cell and no tile is larger than `square` pixels a side.
    pub fn new(square: f32) -> Self {
        let (by_opacity, latest, chunks) = Default::default();
        Self { planes: Vec::new(), by_opacity, square, latest, chunks }
    }

    /// Puts a tile in the lowest plane that draws it over all those before it. `area` covers both the tile and its cell.
    /// Returns how many more cells the planes take.
    pub fn add(&mut self, cell: IVec2, tile: Tile, area: Rect, opacity: f32) -> u64 {
        let first = (area.min / self.square).floor().as_ivec2();
        let end = (area.max / self.square).ceil().as_ivec2();
        let squares = (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| IVec2::new(x, y)));
        let lowest = match squares.clone().filter_map(|square| self.latest.get(&square)).max() {
            Some(&(plane, row, column)) if (row, column) < (cell.y, cell.x) => plane,
            Some(&(plane, ..)) => plane + 1,
            None => 0,
        };
        let alike = self.by_opacity.entry(opacity.to_bits()).or_default();
        let plane = match alike.get(alike.partition_point(|&plane| plane < lowest)) {
            Some(&plane) => plane,
            None => {
                alike.push(self.planes.len());
                self.planes.push((Cells::default(), opacity));
                self.planes.len() - 1
            }
        };
        self.planes[plane].0.set(cell, tile);
        self.latest.extend(squares.map(|square| (square, (plane, cell.y, cell.x))));
        if self.chunks.insert((plane, cell.div_euclid(IVec2::splat(CHUNK)))) { CHUNK_CELLS } else { 0 }
    }
}

/// How many cells a full layer of this size takes.
pub(super) fn cells_taken(size: UVec2) -> u64 {
    u64::from(size.x.div_ceil(CHUNK as u32)) * u64::from(size.y.div_ceil(CHUNK as u32)) * CHUNK_CELLS
}
