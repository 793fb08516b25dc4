//! Painting a terrain on a layer's cells.

use super::TerrainSet;
use super::palette::Palette;
use super::stroke::Stroke;
use crate::base::{Error, Result};
use crate::tiled::{Cells, Grid, MapData, Tileset};
use glam::IVec2;

/// Paints one terrain on a layer's cells, and picks the tiles for its edges. [`Cells::terrain`] makes one.
///
/// The same cells always get the same tiles. Where the set has no tile that fits, it takes the nearest. It changes no
/// cell outside the map, unless that is infinite.
#[derive(Debug)]
#[must_use = "a brush does nothing until it is told to `paint`"]
pub struct Brush<'a> {
    cells: &'a mut Cells,
    tileset: &'a Tileset,
    set: &'a TerrainSet,
    terrain: u8,
    grid: Grid,
    infinite: bool,
}

impl Cells {
    /// A brush for the terrain with this name in one of the map's terrain sets. `"Set/Terrain"` tells two of one name
    /// apart, and a set's name alone stands for its first terrain. It is an error if that finds none, or several.
    pub fn terrain<'a>(&'a mut self, map: &'a MapData, name: &str) -> Result<Brush<'a>> {
        let mut all = Vec::new();
        for tileset in &map.tilesets {
            for set in &tileset.terrain_sets {
                all.extend(set.terrains.iter().zip(1..=u8::MAX).map(|(terrain, mark)| (tileset, set, terrain, mark)));
            }
        }
        let in_full =
            |&(_, set, terrain, _): &(_, &TerrainSet, &super::Terrain, _)| format!("{}/{}", set.name, terrain.name);
        let mut found: Vec<_> = all.iter().filter(|each| each.2.name == name || in_full(each) == name).collect();
        if found.is_empty() {
            found.extend(all.iter().filter(|&&(_, set, _, mark)| set.name == name && mark == 1));
        }
        let names: Vec<_> = found.iter().copied().map(in_full).collect();
        // Those that not even their full names tell apart count as the first.
        let &&(tileset, set, _, terrain) = match found.first() {
            Some(first) if names.iter().all(|name| *name == names[0]) => first,
            Some(_) => {
                return Err(Error::Invalid(format!(
                    "the map has several terrains named {name:?}; use one of {names:?}"
                )));
            }
            None => {
                let names: Vec<_> = all.iter().map(in_full).collect();
                return Err(Error::Invalid(format!("the map has no terrain named {name:?}; it has {names:?}")));
            }
        };
        set.check().map_err(Error::Invalid)?;
        if !set.tiles.iter().any(|(id, marks)| marks.contains(&terrain) && tileset.tiles.contains_key(id)) {
            return Err(Error::Invalid(format!("no tile is marked with the terrain {name:?}")));
        }
        Ok(Brush { cells: self, tileset, set, terrain, grid: map.grid, infinite: map.infinite })
    }
}

impl Brush<'_> {
    /// Has the brush follow a layer's own grid, and not the map's.
    pub fn on(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }

    /// Covers cells wholly with the terrain, and gives those around them its edges. It suits ground and water.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = impl Into<IVec2>>) {
        self.stroke(self.terrain).cover(&in_order(cells));
    }

    /// Empties cells of every terrain of the set, and gives those around them edges that face the gap.
    pub fn erase(&mut self, cells: impl IntoIterator<Item = impl Into<IVec2>>) {
        self.stroke(0).cover(&in_order(cells));
    }

    /// Puts the terrain in cells, joined to each other and to neighbours that have it. Its edges lie within those
    /// cells, and it reaches no others. It suits roads, fences and walls.
    pub fn connect(&mut self, cells: impl IntoIterator<Item = impl Into<IVec2>>) {
        self.stroke(self.terrain).link(&in_order(cells), true);
    }

    /// Undoes [`connect`](Self::connect): takes the terrain from cells, and closes off the neighbours that have it.
    pub fn disconnect(&mut self, cells: impl IntoIterator<Item = impl Into<IVec2>>) {
        self.stroke(self.terrain).link(&in_order(cells), false);
    }

    fn stroke(&mut self, terrain: u8) -> Stroke<'_> {
        let palette = Palette::new(self.tileset, self.set, terrain, &self.grid);
        Stroke::new(self.cells, palette, self.grid, self.infinite)
    }
}

/// Row by row, so that the order in which a game lists them makes no difference.
fn in_order(cells: impl IntoIterator<Item = impl Into<IVec2>>) -> Vec<IVec2> {
    let mut cells: Vec<IVec2> = cells.into_iter().map(Into::into).filter(|&cell| Cells::can_hold(cell)).collect();
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    cells
}
