//! Worlds, their levels, and a level's IntGrid values.

use super::draft::Draft;
use super::{Entity, some_of};
use crate::base::{Error, Rect, Result};
use crate::tiled::{Cells, Grid, Layer, LayerKind, MapData, Properties, Tile, TiledMap};
use glam::{IVec2, Vec2};

/// A set of LDtk levels that are laid out together.
#[derive(Debug)]
#[non_exhaustive]
pub struct World {
    /// The world's identifier.
    pub name: String,
    /// The world's unique id. It is empty before LDtk 1.3, unless the project has several worlds.
    pub iid: String,
    /// How the world's levels are arranged.
    pub layout: Layout,
    /// The world's levels, in the editor's order.
    pub levels: Vec<Level>,
}

impl World {
    /// The level that covers a point of the world, among those at this [`depth`](Level::depth), which is usually 0.
    pub fn level_at(&self, point: impl Into<Vec2>, depth: i32) -> Option<&Level> {
        let point = point.into();
        self.levels.iter().find(|level| level.depth == depth && level.bounds.contains(point))
    }
}

/// How the levels of an LDtk world are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Anywhere.
    Free,
    /// On a coarse grid.
    GridVania,
    /// In a row, from left to right.
    Horizontal,
    /// In a column, from top to bottom.
    Vertical,
}

/// Where a neighbouring LDtk level lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// Along the top edge.
    North,
    /// At the top right corner.
    NorthEast,
    /// Along the right edge.
    East,
    /// At the bottom right corner.
    SouthEast,
    /// Along the bottom edge.
    South,
    /// At the bottom left corner.
    SouthWest,
    /// Along the left edge.
    West,
    /// At the top left corner.
    NorthWest,
    /// At a greater depth, like an upper floor.
    Above,
    /// At a lesser depth, like a cellar.
    Below,
    /// Over the same ground, at the same depth.
    Overlapping,
}

/// A level of an LDtk project.
#[derive(Debug)]
#[non_exhaustive]
pub struct Level {
    /// The level's identifier.
    pub name: String,
    /// The level's unique id, which survives renaming. Before LDtk 1.0 it is the level's uid.
    pub iid: String,
    /// The name of the world that the level is in.
    pub world: String,
    /// The level's area in its world, y up. A node that shows the level belongs at `bounds.min`.
    pub bounds: Rect,
    /// Which floor of the world the level is on. Greater is higher.
    pub depth: i32,
    /// The level's own fields, which are also its map's properties.
    pub fields: Properties,
    /// The level's entities, layer by layer from back to front.
    pub entities: Vec<Entity>,
    pub(super) neighbors: Vec<(Direction, String)>,
    pub(super) map: Draft,
    /// Made only for a level in which parallax scales a layer.
    pub(super) flat_map: Option<Draft>,
}

impl Level {
    /// The level as a map, for [`TileMap::new`](crate::TileMap::new), collision and paths. Its positions are pixels
    /// from the level's bottom left.
    pub fn map(&self) -> TiledMap {
        self.map.map().clone()
    }

    /// The level as a map in which parallax scales no layer, as in the pictures that LDtk exports.
    pub fn flat_map(&self) -> TiledMap {
        self.flat_map.as_ref().unwrap_or(&self.map).map().clone()
    }

    /// The values of the IntGrid layer with this name, as they were loaded. The error lists the names that there are.
    pub fn int_grid(&self, name: &str) -> Result<IntGrid<'_>> {
        let map = self.map.map();
        let layers = || map.layers.iter().filter(|layer| layer.class == "IntGrid");
        if let Some(layer) = layers().find(|layer| layer.name == name)
            && let LayerKind::Tiles(cells) = &layer.kind
        {
            return Ok(IntGrid { map, layer, cells, grid: map.grid_of(layer) });
        }
        let names = some_of(layers().map(|layer| &*layer.name));
        Err(Error::Invalid(format!("the level {} has no IntGrid layer named {name:?}; it has {names}", self.name)))
    }

    pub(super) fn is_shared(&self) -> bool {
        self.map.is_shared() || self.flat_map.as_ref().is_some_and(Draft::is_shared)
    }

    pub(super) fn reload(&self, newer: &Self) {
        self.map.reload(&newer.map);
        if let Some(flat_map) = &self.flat_map {
            flat_map.reload(newer.flat_map.as_ref().unwrap_or(&newer.map));
        }
    }
}

/// The values of an IntGrid layer of an LDtk level. Cells count from the top left, and points are in the map's pixels.
#[derive(Clone, Copy, Debug)]
pub struct IntGrid<'a> {
    map: &'a MapData,
    layer: &'a Layer,
    cells: &'a Cells,
    grid: Grid,
}

impl IntGrid<'_> {
    /// The value in a cell. It is 0 if the cell is empty or outside the layer.
    pub fn get(&self, cell: impl Into<IVec2>) -> u32 {
        let info = self.cells.get(cell).and_then(|tile| self.map.tile(tile));
        info.and_then(|info| info.properties.number("value")).map_or(0, |value| value as u32)
    }

    /// The value at a point of the level. It is 0 if that cell is empty or outside the layer.
    pub fn at(&self, point: impl Into<Vec2>) -> u32 {
        self.get(self.cell_at(point))
    }

    /// The cell at a point of the level, with the layer's offset allowed for.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        self.grid.cell_at(point.into() - self.layer.offset)
    }

    /// The area of a cell in the level, with the layer's offset allowed for.
    pub fn cell_rect(&self, cell: impl Into<IVec2>) -> Rect {
        let rect = self.grid.cell_rect(cell);
        Rect::new(rect.min + self.layer.offset, rect.size())
    }

    /// The tile that stands for a value, to put in the cells of the layer's [`TileLayer`](crate::TileLayer).
    pub fn tile(&self, value: u32) -> Option<Tile> {
        let mut tiles = self.map.tilesets.iter().filter(|set| set.name == self.layer.name).flat_map(|set| set.tiles());
        tiles.find(|(_, info)| info.properties.number("value") == Some(value.into())).map(|(tile, _)| tile)
    }
}
