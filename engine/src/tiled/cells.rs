//! The tiles of a layer, kept in chunks.

use super::grid::MAX_SIDE;
use super::{Reader, list, tileset};
use crate::base::Result;
use crate::format::{self, Data, Field};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most cells in all of a map's layers.
pub(super) const MAX_CELLS: u64 = 1 << 26;
const CHUNK: i32 = 16;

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

/// The tiles of a layer. Clones share their chunks until one is changed.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    /// By the chunk's row and column.
    chunks: BTreeMap<(i32, i32), Arc<[u32; (CHUNK * CHUNK) as usize]>>,
}

fn locate(cell: IVec2) -> ((i32, i32), usize) {
    let chunk = cell.div_euclid(IVec2::splat(CHUNK));
    let within = cell.rem_euclid(IVec2::splat(CHUNK));
    ((chunk.y, chunk.x), (within.y * CHUNK + within.x) as usize)
}

impl Cells {
    /// The tile in a cell.
    pub fn get(&self, cell: impl Into<IVec2>) -> Option<Tile> {
        let (chunk, index) = locate(cell.into());
        let tile = Tile(self.chunks.get(&chunk)?[index]);
        (tile.id() != 0).then_some(tile)
    }

    /// Puts a tile in a cell, or with `None` empties it. It may lie outside the map, by up to a million cells.
    pub fn set(&mut self, cell: impl Into<IVec2>, tile: impl Into<Option<Tile>>) {
        let cell = cell.into();
        let bits = tile.into().filter(|tile| tile.id() != 0).map_or(0, |tile| tile.0);
        let (chunk, index) = locate(cell);
        if (bits != 0 || self.chunks.contains_key(&chunk))
            && cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= MAX_SIDE * 2
        {
            Arc::make_mut(self.chunks.entry(chunk).or_insert_with(|| Arc::new([0; _])))[index] = bits;
        }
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

    /// The cells of every chunk that reaches into a range, ends included.
    fn chunks_between(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        let (first, last) = (locate(first).0, locate(last.max(first)).0);
        // Each row is entered by a search, so that the chunks to either side cost nothing.
        let next_row = move |row: i32| {
            self.chunks.range((row, i32::MIN)..).next().map(|(chunk, _)| chunk.0).filter(|&row| row <= last.0)
        };
        let rows = std::iter::successors(next_row(first.0), move |row| next_row(row + 1));
        rows.flat_map(move |row| self.chunks.range((row, first.1)..=(row, last.1))).flat_map(
            |(&(row, column), tiles)| {
                let cell = move |index: i32| IVec2::new(column, row) * CHUNK + IVec2::new(index % CHUNK, index / CHUNK);
                tiles
                    .iter()
                    .zip(0..)
                    .filter(|&(&bits, _)| bits != 0)
                    .map(move |(&bits, index)| (cell(index), Tile(bits)))
            },
        )
    }

    /// The first cell of its chunks, and the one past the last.
    pub(super) fn extent(&self) -> Option<(IVec2, IVec2)> {
        let corners = self.chunks.keys().map(|&(row, column)| IVec2::new(column, row) * CHUNK);
        corners.map(|corner| (corner, corner + CHUNK)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}

impl Reader<'_> {
    pub(super) fn cells(&mut self, layer: &Field) -> Result<Cells> {
        let mut cells = Cells::default();
        let holder = if layer.is_element() { layer.get("data") } else { layer.clone() };
        let mut blocks: Vec<(Field, Field)> =
            list(&holder, "chunks", "chunk").map(|chunk| (chunk.clone(), chunk)).collect();
        if blocks.is_empty() {
            blocks.push((layer.clone(), holder.clone()));
        }
        for (block, content) in blocks {
            let corner = IVec2::new(block.get("x").whole_or(0)?, block.get("y").whole_or(0)?);
            let width = block.get("width").whole_or(self.grid.size.x)?;
            let height = block.get("height").whole_or(self.grid.size.y)?;
            // A thin block is counted by the chunks that it takes.
            let taken = u64::from(width.div_ceil(CHUNK as u32)) * u64::from(height.div_ceil(CHUNK as u32));
            let fits = width.max(height).max(corner.x.unsigned_abs()).max(corner.y.unsigned_abs()) <= MAX_SIDE;
            self.cells_left = match self.cells_left.checked_sub(taken.saturating_mul((CHUNK * CHUNK) as u64)) {
                Some(left) if fits => left,
                _ => {
                    let cause = format!("the map is past the limit of {MAX_CELLS} cells, or {MAX_SIDE} a side");
                    return Err(block.error(cause));
                }
            };
            let count = width as usize * height as usize;
            let ids = decode(&holder, &content, count)?;
            // An infinite map's empty layer has no chunks, and no data either.
            if ids.len() != count && !(ids.is_empty() && self.infinite) {
                return Err(
                    content.error(format!("it holds {} tiles, where {width} by {height} needs {count}", ids.len()))
                );
            }
            let mut known = 0;
            for (tile, index) in ids.into_iter().map(Tile).zip(0u32..).filter(|(tile, _)| tile.id() != 0) {
                let cell = corner + IVec2::new((index % width) as i32, (index / width) as i32);
                if std::mem::replace(&mut known, tile.id()) != tile.id() && !tileset::covers(&self.tilesets, tile) {
                    return Err(content.error(format!("the tile {} at {cell} belongs to no tileset", tile.id())));
                }
                cells.set(cell, tile);
            }
        }
        Ok(cells)
    }
}

/// The ids in `content`, in the encoding that `holder` names.
fn decode(holder: &Field, content: &Field, count: usize) -> Result<Vec<u32>> {
    let data = content.get(if content.is_element() { "#text" } else { "data" });
    match (data.data, holder.get("encoding").one_of(&[("xml", 0), ("csv", 1), ("base64", 2)])?) {
        (Data::List(_), _) => data.members().map(|id| id.whole()).collect(),
        (Data::Null, _) | (_, 0) => content.each("tile").map(|tile| tile.get("gid").whole_or(0)).collect(),
        (_, 1) => {
            let words = data.text()?.split(',').map(str::trim).filter(|word| !word.is_empty());
            words
                .enumerate()
                .map(|(index, word)| {
                    word.parse().map_err(|_| data.error(format!("value {}, {word:.20}, is not a tile", index + 1)))
                })
                .collect()
        }
        _ => {
            let packed = format::base64(data.text()?).map_err(|cause| data.error(cause))?;
            let limit = count * 4;
            let bytes = match holder.get("compression").one_of(&[("", 0), ("zlib", 1), ("gzip", 2), ("zstd", 3)])? {
                0 => Ok(packed),
                1 => format::unpack(ZlibDecoder::new(&packed[..]), limit),
                2 => format::unpack(GzDecoder::new(&packed[..]), limit),
                _ => ruzstd::decoding::StreamingDecoder::new(&packed[..])
                    .map_err(|cause| cause.to_string())
                    .and_then(|reader| format::unpack(reader, limit)),
            };
            Ok(bytes
                .map_err(|cause| data.error(cause))?
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| u32::from_le_bytes(bytes))
                .collect())
        }
    }
}
