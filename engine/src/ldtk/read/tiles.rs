//! Reading the tiles of a layer, whether they were placed by hand or by rules.

use super::Reader;
use super::instance::Instance;
use super::planes::Planes;
use super::tilesets::Tilesets;
use super::values::{MAX_SIDE, list, number_in, numbers, whole_in};
use crate::base::{Rect, Result};
use crate::format::Field;
use crate::ldtk::sheet::Sheet;
use crate::tiled::{Cells, Grid, Layer, Tile};
use glam::{BVec2, UVec2, Vec2};

/// The most planes of one layer. Each becomes a node.
const MAX_PLANES: usize = 4096;

impl Reader<'_> {
    /// The tiles of a layer, unless it is an IntGrid that has no tileset. `scales` is whether parallax may scale them.
    pub(super) fn tiles(&mut self, layer: &Instance, scales: bool, tilesets: &mut Tilesets) -> Result<Option<Layer>> {
        let tiles = layer.field.get(if layer.kind == "Tiles" { "gridTiles" } else { "autoLayerTiles" });
        let uid = layer.field.get("__tilesetDefUid");
        if !uid.exists() {
            if list(&tiles)?.next().is_some() {
                return Err(uid.error(format!("the layer {} has tiles but no tileset; choose one in LDtk", layer.name)));
            }
            return Ok((layer.kind != "IntGrid").then(|| layer.with_cells(Cells::default())));
        }
        let sheet = self.definitions.sheet(&uid)?;
        if sheet.image.is_ok() {
            tilesets.sheet(sheet, &uid)?;
        }
        // The model scales a tile only by fitting it to its cell.
        let is_scaled = scales && layer.is_scaled();
        let tile_size = sheet.tile_size as f32;
        let side = if is_scaled { tile_size } else { layer.cell_size };
        let mut planes = Planes::new(side.max(tile_size));
        let mut left_out = 0;
        for placed in list(&tiles)? {
            let Some(id) = tile_id(&placed, sheet)? else {
                left_out += 1;
                continue;
            };
            let bits = placed.get("f").present().map_or(Ok(0), |bits| whole_in(&bits, 0..=3))?;
            let flips = BVec2::new(bits & 1 != 0, bits & 2 != 0);
            let area = Rect::new(corner_of(layer, &placed, tile_size, flips)?, Vec2::splat(tile_size));
            let cell = (area.center() / side).floor();
            if cell.abs().max_element() > MAX_SIDE as f32 {
                return Err(placed.error(format!("it lies past the limit of {MAX_SIDE} cells")));
            }
            // The model stands a tile on the bottom left of its cell.
            let home = Rect::new(cell * side, Vec2::splat(side));
            let offset = Vec2::new(area.min.x - home.min.x, home.max.y - area.max.y);
            let tile = tilesets.tile(sheet, id, offset, is_scaled, &placed)?;
            let tile = Tile(tile.0 | (Tile::FLIP_X * u32::from(flips.x)) | (Tile::FLIP_Y * u32::from(flips.y)));
            let opacity = number_in(&placed.get("a"), 0.0..=1.0, 1.0)?;
            self.spend(planes.add(cell.as_ivec2(), tile, area.union(home), opacity), &placed)?;
            if planes.planes.len() > MAX_PLANES {
                return Err(placed.error(format!("the layer is past the limit of {MAX_PLANES} tiles over one another")));
            }
        }
        if left_out > 0 {
            log::warn!("{}", tiles.error(format!("tiles past the end of {} are left out: {left_out}", sheet.name)));
        }
        let (grid, offset) = if is_scaled { scaled_grid(layer, side) } else { layer.grid() };
        let name = if layer.kind == "IntGrid" { format!("{} tiles", layer.name) } else { layer.name.into() };
        let mut whole = layer.dress(stack(name, planes.planes, grid));
        whole.offset = offset;
        if layer.kind == "IntGrid" {
            whole.class = "AutoLayer".into();
        }
        Ok(Some(whole))
    }
}

/// The top left of a tile. It lies by the layer's pivot if it is not the size of a cell, and flips about the cell's middle.
fn corner_of(layer: &Instance, tile: &Field, tile_size: f32, flips: BVec2) -> Result<Vec2> {
    let pivot = if layer.kind == "Tiles" { layer.definition.pivot } else { Vec2::ZERO };
    let cell = Vec2::from(numbers(&tile.get("px"))?);
    Ok(cell + Vec2::select(flips, 1.0 - pivot, pivot) * (layer.cell_size - tile_size))
}

/// The id, in its sheet, of a tile that a layer places. A layer that is given a smaller tileset keeps its ids, and
/// those past the end are `None`.
fn tile_id(placed: &Field, sheet: &Sheet) -> Result<Option<u32>> {
    if let Err(cause) = &sheet.image {
        return Err(placed.error(format!("its tileset {} has no image: {cause}", sheet.name)));
    }
    let source = placed.get("src");
    let corner = Vec2::from(numbers(&source)?);
    match sheet.tile_at(corner.as_uvec2()).filter(|_| corner.as_uvec2().as_vec2() == corner) {
        Some(id) if id < sheet.tile_count() => Ok(Some(id)),
        Some(id) if placed.get("t").whole().ok() == Some(id) => Ok(None),
        _ => Err(source.error(format!("{} has no tile at {corner}", sheet.name))),
    }
}

/// One layer if the tiles fit in one, and otherwise a group.
fn stack(name: String, mut planes: Vec<(Cells, f32)>, grid: Grid) -> Layer {
    let plane = |name: String, (cells, opacity): (Cells, f32)| {
        let mut layer = Layer::tiles(name, cells);
        layer.grid = Some(grid);
        layer.opacity = opacity;
        layer
    };
    match planes[..] {
        [] | [(_, 1.0)] => plane(name, planes.pop().unwrap_or_default()),
        _ => {
            Layer::group(&name, planes.into_iter().zip(1..).map(|(own, number)| plane(format!("{name} {number}"), own)))
        }
    }
}

/// As [`Instance::grid`], with cells of `side` pixels, scaled as they are when the camera looks at the middle of the level.
fn scaled_grid(layer: &Instance, side: f32) -> (Grid, Vec2) {
    let factor = layer.definition.parallax;
    // The model has no cell smaller than a pixel.
    let cell_size = (side * (1.0 - factor.x)).max(1.0);
    let size = (layer.size.as_vec2() * layer.cell_size / side).ceil().as_uvec2().min(UVec2::splat(MAX_SIDE));
    let mut grid = Grid::orthogonal(size, UVec2::ONE);
    grid.cell_size = Vec2::splat(cell_size);
    let top_left = layer.level_size / 2.0 * factor + layer.offset * cell_size / side;
    (grid, top_left.with_y(layer.level_size.y - top_left.y - grid.pixel_size().y))
}
