//! How far the pictures of tiles stick out of their cells, which decides how much around the view must be drawn.

use crate::Image;
use crate::tiled::{Cells, Grid, MapData, Orientation, Tile};

/// A layer looks at which tiles it has only if some tile of the map reaches further than this many cells.
const FEW_CELLS: f32 = 4.0;

/// How far beyond its cell a tile can reach: in pixels if it has a size of its own, and otherwise in cells.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pixels: f32,
    cells: f32,
}

impl Reach {
    pub const LEAST: Self = Self { pixels: 0.0, cells: 1.0 };

    /// Takes in a tile, with each frame of its animation.
    pub fn include(&mut self, map: &MapData, tile: Tile) {
        let Some((tileset, info)) = map.tileset_and_tile(tile) else { return };
        for frame in info.animation.iter().filter_map(|frame| map.tile(frame.0)).chain([info]) {
            let Some(shown) = frame.image.as_ref().map(Image::size) else { continue };
            // The offset is stretched with the picture.
            let stretch = (1.0 + tileset.offset.abs() / shown).max_element();
            if tileset.fits_grid {
                self.cells = self.cells.max(stretch);
            } else {
                let size = info.image.as_ref().map_or(shown, Image::size);
                self.pixels = self.pixels.max(size.max_element() * stretch);
            }
        }
    }

    /// In pixels, on a grid.
    fn on(self, grid: &Grid) -> f32 {
        let upright = self.pixels.max(self.cells * grid.cell_size.max_element());
        // The corners of a tile that is turned by 60° stick out.
        if grid.orientation == Orientation::Hexagonal { upright * 1.25 } else { upright }
    }
}

/// The reach of the tiles that one layer has held, so that a huge picture elsewhere in the map costs it nothing.
#[derive(Default)]
pub(super) struct LayerReach(Option<(Reach, Cells)>);

impl LayerReach {
    /// How many pixels beyond its cell any of `cells` can reach. `of_map` is the reach of all of the map's tiles.
    pub fn measure(&mut self, map: &MapData, of_map: Reach, grid: &Grid, cells: &Cells) -> f32 {
        if of_map.on(grid) <= FEW_CELLS * grid.cell_size.max_element() {
            return of_map.on(grid);
        }
        let (reach, measured) = self.0.get_or_insert_with(|| {
            let mut reach = Reach::LEAST;
            for (_, tile) in cells.iter() {
                reach.include(map, tile);
            }
            (reach, cells.clone())
        });
        for tile in cells.changed_since(measured).filter_map(|cell| cells.get(cell)) {
            reach.include(map, tile);
        }
        measured.clone_from(cells);
        reach.on(grid)
    }
}
