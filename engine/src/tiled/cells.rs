//! The tiles of a layer, kept in chunks.

use super::grid::MAX_SIDE;
use glam::{IVec2, UVec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The cells along a chunk's side.
pub(super) const CHUNK: i32 = 16;

type Chunk = [u32; (CHUNK * CHUNK) as usize];
/// Chunks by their column.
type Row = BTreeMap<i32, Arc<Chunk>>;

const EMPTY_CHUNK: &Chunk = &[0; _];
const EMPTY_ROW: &Row = &Row::new();

/// A tile, as Tiled stores it: its id among all the map's tilesets, with flags in the top four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u32);

impl Tile {
    /// The flag that mirrors a tile from left to right.
    pub const FLIP_X: u32 = 1 << 31;
    /// The flag that mirrors a tile from top to bottom.
    pub const FLIP_Y: u32 = 1 << 30;
    /// The flag that swaps a tile's axes, before any mirroring. On a hexagonal map, it turns the tile by 60°.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// The flag that turns a tile by 120°, on a hexagonal map.
    pub const TURN_120: u32 = 1 << 28;

    /// The tile's id, without the flags.
    pub fn id(self) -> u32 {
        self.0 & (Self::TURN_120 - 1)
    }

    /// Whether the tile has a flag, such as [`FLIP_X`](Self::FLIP_X).
    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// The tile so many places further on in its tileset.
impl std::ops::Add<u32> for Tile {
    type Output = Self;

    fn add(self, places: u32) -> Self {
        Self((self.0 - self.id()) | self.id().saturating_add(places).min(Self::TURN_120 - 1))
    }
}

/// The tiles of a layer. A clone is cheap: it shares all that neither has changed since.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    rows: Arc<BTreeMap<i32, Arc<Row>>>,
}

/// A cell's chunk, and its index in that.
fn locate(cell: IVec2) -> (IVec2, usize) {
    let within = cell.rem_euclid(IVec2::splat(CHUNK));
    (cell.div_euclid(IVec2::splat(CHUNK)), (within.y * CHUNK + within.x) as usize)
}

fn cell_in(chunk: IVec2, index: usize) -> IVec2 {
    chunk * CHUNK + IVec2::new(index as i32 % CHUNK, index as i32 / CHUNK)
}

/// Each key, in order, whose value the two do not share, with the value in each.
fn unshared<'a, T>(pair: [&'a BTreeMap<i32, Arc<T>>; 2], absent: &'a T) -> Vec<(i32, [&'a T; 2])> {
    if std::ptr::eq(pair[0], pair[1]) {
        return Vec::new();
    }
    let keys = pair[0].keys().chain(pair[1].keys().filter(|key| !pair[0].contains_key(key)));
    let values = keys.map(|key| (*key, pair.map(|side| side.get(key).map_or(absent, |value| &**value))));
    let mut different: Vec<_> = values.filter(|&(_, [a, b])| !std::ptr::eq(a, b)).collect();
    different.sort_by_key(|entry| entry.0);
    different
}

impl Cells {
    /// So many columns and rows, with the tile that `tile` gives for each cell, or none where it gives `None`.
    pub fn from_fn<T: Into<Option<Tile>>>(size: impl Into<UVec2>, mut tile: impl FnMut(IVec2) -> T) -> Self {
        let size = size.into().min(UVec2::splat(MAX_SIDE)).as_ivec2();
        let mut cells = Self::default();
        for row in 0..size.y {
            for column in 0..size.x {
                cells.set([column, row], tile(IVec2::new(column, row)));
            }
        }
        cells
    }

    /// The tile in a cell.
    pub fn get(&self, cell: impl Into<IVec2>) -> Option<Tile> {
        let (chunk, index) = locate(cell.into());
        let tile = Tile(self.rows.get(&chunk.y)?.get(&chunk.x)?[index]);
        (tile.id() != 0).then_some(tile)
    }

    /// Puts a tile in a cell, or with `None` empties it. It may lie outside the map, by up to a million cells.
    pub fn set(&mut self, cell: impl Into<IVec2>, tile: impl Into<Option<Tile>>) {
        let (cell, tile) = (cell.into(), tile.into().filter(|tile| tile.id() != 0));
        if Self::can_hold(cell) && self.get(cell) != tile {
            let (chunk, index) = locate(cell);
            let row = Arc::make_mut(Arc::make_mut(&mut self.rows).entry(chunk.y).or_default());
            let tiles = Arc::make_mut(row.entry(chunk.x).or_insert_with(|| Arc::new(*EMPTY_CHUNK)));
            tiles[index] = tile.map_or(0, |tile| tile.0);
        }
    }

    /// About how much memory the cells take, if they share none.
    #[cfg(scripts)]
    pub(crate) fn bytes(&self) -> usize {
        self.rows.values().map(|row| (row.len() + 1) * size_of::<Chunk>()).sum()
    }

    pub(crate) fn can_hold(cell: IVec2) -> bool {
        cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= MAX_SIDE * 2
    }

    /// Each cell that has a tile, chunk by chunk.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.chunks_between(IVec2::MIN, IVec2::MAX)
    }

    /// Each cell that has a tile, from the column and row of `first` to those of `last`, chunk by chunk. The cost follows
    /// the size of that range, and not of the layer.
    pub fn between(&self, first: impl Into<IVec2>, last: impl Into<IVec2>) -> impl Iterator<Item = (IVec2, Tile)> {
        let (first, last) = (first.into(), last.into());
        self.chunks_between(first, last).filter(move |(cell, _)| cell.cmpge(first).all() && cell.cmple(last).all())
    }

    /// Each cell whose tile is not as in `earlier`, chunk by chunk. If that is a clone, what they still share is not read.
    pub fn changed_since(&self, earlier: &Self) -> impl Iterator<Item = IVec2> + use<> {
        let mut changed = Vec::new();
        for (row, rows) in unshared([&self.rows, &earlier.rows], EMPTY_ROW) {
            for (column, [now, then]) in unshared(rows, EMPTY_CHUNK) {
                let indices = (0..now.len()).filter(|&index| now[index] != then[index]);
                changed.extend(indices.map(|index| cell_in(IVec2::new(column, row), index)));
            }
        }
        changed.into_iter()
    }

    /// The cells of every chunk that reaches into a range, ends included.
    fn chunks_between(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        let (first, last) = (locate(first).0, locate(last.max(first)).0);
        let chunks = self.rows.range(first.y..=last.y).flat_map(move |(&row, chunks)| {
            chunks.range(first.x..=last.x).map(move |(&column, tiles)| (IVec2::new(column, row), tiles))
        });
        chunks.flat_map(|(chunk, tiles)| {
            let filled = tiles.iter().enumerate().filter(|&(_, &bits)| bits != 0);
            filled.map(move |(index, &bits)| (cell_in(chunk, index), Tile(bits)))
        })
    }

    /// The first cell of its chunks, and the one past the last.
    pub(super) fn extent(&self) -> Option<(IVec2, IVec2)> {
        let corners = self
            .rows
            .iter()
            .flat_map(|(&row, chunks)| chunks.keys().map(move |&column| IVec2::new(column, row) * CHUNK));
        corners.map(|corner| (corner, corner + CHUNK)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}
