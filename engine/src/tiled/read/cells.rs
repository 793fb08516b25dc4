//! Reading the tiles of a layer, in every encoding.

use super::{Reader, list};
use crate::base::{Error, Result};
use crate::format::{self, Data, Field};
use crate::tiled::cells::CHUNK;
use crate::tiled::grid::MAX_SIDE;
use crate::tiled::{Cells, Tile};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;

/// The most cells in all of a map's layers.
pub(super) const MAX_CELLS: u64 = 1 << 26;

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
            let pair = |x, y| Ok::<_, Error>(IVec2::new(block.get(x).whole_or(0)?, block.get(y).whole_or(0)?));
            // JSON without chunks says apart where an infinite map's data starts.
            let corner = pair("x", "y")?.saturating_add(pair("startx", "starty")?);
            let width = block.get("width").whole_or(self.map.grid.size.x)?;
            let height = block.get("height").whole_or(self.map.grid.size.y)?;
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
            // A layer with no data at all is empty, as is one of an infinite map that has no chunks.
            let is_empty = ids.is_empty() && (self.map.infinite || !payload(&content).exists());
            if ids.len() != count && !is_empty {
                return Err(
                    content.error(format!("it holds {} tiles, where {width} by {height} needs {count}", ids.len()))
                );
            }
            let mut known = 0;
            for (tile, index) in ids.into_iter().map(Tile).zip(0u32..).filter(|(tile, _)| tile.id() != 0) {
                let cell = corner + IVec2::new((index % width) as i32, (index / width) as i32);
                if std::mem::replace(&mut known, tile.id()) != tile.id() {
                    if self.map.tileset_index(tile).is_none() {
                        return Err(content.error(format!("the tile {} at {cell} belongs to no tileset", tile.id())));
                    }
                    self.missing.require(&self.map, tile)?;
                }
                cells.set(cell, tile);
            }
        }
        Ok(cells)
    }
}

fn payload<'a>(content: &Field<'a>) -> Field<'a> {
    content.get(if content.is_element() { "#text" } else { "data" })
}

/// The ids in `content`, in the encoding that `holder` names.
fn decode(holder: &Field, content: &Field, count: usize) -> Result<Vec<u32>> {
    let data = payload(content);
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
