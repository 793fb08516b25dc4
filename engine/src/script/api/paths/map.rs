//! Path grids from maps.

use super::PathGrid;
use crate::script::api::maps::{Cells, count_shapes, names, tiles_in};
use crate::script::bind::*;
use crate::{Director, TiledMap, UVec2, paths, tiled};
use mlua::{Function, Value};
use rustc_hash::FxHashMap;

/// At least as many columns and rows as a grid of the map has.
fn size_of_grid(map: &TiledMap) -> UVec2 {
    let layers = map.all_layers().into_iter().filter_map(|(layer, _)| layer.grid);
    let covered = (map.bounds().size() / map.grid.cell_size).ceil().as_uvec2();
    layers.fold(covered.max(map.grid.size), |size, grid| size.max(grid.size))
}

/// How many of the solids in some layers may cut through cells. Whole cells take no more room than the grid has.
fn count_pieces(map: &TiledMap, layers: &[String]) -> usize {
    layers.iter().map(|layer| count_shapes(map, layer) / 4).sum()
}

fn from_map(d: &Director, map: &TiledMap, layers: &[String]) -> Fallible<PathGrid> {
    PathGrid::make(d, size_of_grid(map), || paths::PathGrid::from_map(map, &names(layers)))
}

fn add_map(grid: &PathGrid, d: &Director, map: &TiledMap, layers: &[String]) -> Fallible<()> {
    grid.make_room(d, None, count_pieces(map, layers) + 1)?;
    Ok(grid.edit().add_map(map, &names(layers))?)
}

/// Asks about each kind of tile once, and before the grid is edited, so that `cost` may itself use the grid.
fn set_costs(grid: &PathGrid, d: &mut Director, map: &TiledMap, layer: &str, cost: &Function) -> Fallible<()> {
    let vm = Vm::running(d)?;
    let mut costs = FxHashMap::<*const tiled::TileInfo, f32>::default();
    for tile in tiles_in(map, layer) {
        let Some(info) = map.tile(tile).filter(|&info| !costs.contains_key(&std::ptr::from_ref(info))) else {
            continue;
        };
        let argument = crate::script::api::maps::TileInfo::of(map, tile).into_script(&vm)?;
        let answer: Value = vm.enter(d, || cost.call(argument))?;
        let answer = Option::<f32>::from_script(&answer, Cx { vm: &vm, d });
        costs.insert(info, answer.map_err(|fault| format!("bad result from `cost`: {fault}"))?.unwrap_or(1.0));
    }
    Ok(grid.edit().set_costs(map, layer, |info| costs.get(&std::ptr::from_ref(info)).copied().unwrap_or(1.0))?)
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, PathGrid with d {
        fn from_map(map: &TiledMap, layers: Vec<String>) -> Self = from_map(d, map, &layers)?;
        fn add_map(this: &mut Self, map: &TiledMap, layers: Vec<String>) = add_map(this, d, map, &layers)?;
        fn set_cells(this: &mut Self, layer: &str, cells: &Cells) = this.edit().set_cells(layer, &cells.read(d)?)?;
        fn set_object_blocks(this: &mut Self, id: u32, blocks: bool) = this.edit().set_object_blocks(id, blocks);
        /// Gives each cell the cost that `cost(tile_info)` gives for the tile at its middle, in a layer or a group. It
        /// is called once for each kind of tile, and nil counts as 1.
        fn set_costs(this: Self, map: TiledMap, layer: &str, cost: Function) = set_costs(&this, d, &map, layer, &cost)?;
    });
}
