//! Gathering the tilesets of a level's map, and giving out the ids of their tiles.

use super::definitions::MAX_TILES;
use crate::base::Result;
use crate::format::Field;
use crate::ldtk::draft::Source;
use crate::ldtk::sheet::Sheet;
use crate::tiled::{Tile, TileInfo, Tileset};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Tilesets {
    pub sources: Vec<Source>,
    ids_taken: u32,
    /// The first tile of each whole sheet, by the sheet's address.
    sheets: FxHashMap<*const Sheet, Tile>,
    /// By the sheet's address, the tile's id, the bits of its offset, and whether it fills its cell.
    variants: FxHashMap<(*const Sheet, u32, [u32; 2], bool), Tile>,
}

impl Tilesets {
    /// Returns the first tile, as [`MapData::add_tileset`](crate::tiled::MapData::add_tileset) will.
    fn add(&mut self, source: Source, count: usize, place: &Field) -> Result<Tile> {
        if self.ids_taken as usize + count.max(1) > MAX_TILES as usize {
            return Err(place.error(format!("the level is past the limit of {MAX_TILES} different tiles")));
        }
        let first = Tile(self.ids_taken + 1);
        self.ids_taken += count.max(1) as u32;
        self.sources.push(source);
        Ok(first)
    }

    /// The first tile of a new tileset.
    pub fn add_tiles(&mut self, name: &str, tiles: Vec<TileInfo>, fits_grid: bool, place: &Field) -> Result<Tile> {
        let count = tiles.len();
        let mut tileset = Tileset::new(name, tiles);
        tileset.fits_grid = fits_grid;
        self.add(Source::Made(Box::new(tileset)), count, place)
    }

    /// The first tile of a whole sheet, which is added if it is not there yet.
    pub fn sheet(&mut self, sheet: &Arc<Sheet>, place: &Field) -> Result<Tile> {
        if let Some(&first) = self.sheets.get(&Arc::as_ptr(sheet)) {
            return Ok(first);
        }
        let first = self.add(Source::Sheet(sheet.clone()), sheet.tile_count() as usize, place)?;
        self.sheets.insert(Arc::as_ptr(sheet), first);
        Ok(first)
    }

    /// A tile of a sheet, drawn `offset` away from its cell. Only a tileset can say that, so it gets one of its own.
    pub fn tile(&mut self, sheet: &Arc<Sheet>, id: u32, offset: Vec2, fits_grid: bool, place: &Field) -> Result<Tile> {
        if offset == Vec2::ZERO && !fits_grid {
            return Ok(self.sheet(sheet, place)? + id);
        }
        let key = (Arc::as_ptr(sheet), id, offset.to_array().map(f32::to_bits), fits_grid);
        if let Some(&tile) = self.variants.get(&key) {
            return Ok(tile);
        }
        let mut tileset = sheet.tileset(id..id + 1);
        tileset.offset = offset;
        tileset.fits_grid = fits_grid;
        let tile = self.add(Source::Made(Box::new(tileset)), 1, place)?;
        self.variants.insert(key, tile);
        Ok(tile)
    }
}
