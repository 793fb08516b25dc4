//! A copy of what is solid in a layer of a map.

use super::super::Collider;
use crate::tiled::{Cells, Grid, Layer, LayerKind, MapData, Solid, Tile};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::Arc;

/// The changes that a game makes to each collider.
#[derive(Clone, Default)]
pub(super) struct Adjustments(pub Vec<Arc<dyn Fn(Collider) -> Collider + Send + Sync>>);

impl fmt::Debug for Adjustments {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} adjustments", self.0.len())
    }
}

/// Where a layer lies, and what its groups say of it.
#[derive(Clone, Copy, Debug, Default)]
struct Setting {
    offset: Vec2,
    sensor: bool,
    one_way: bool,
}

impl Setting {
    fn apply(self, mut solids: Vec<Solid>) -> Vec<Solid> {
        for solid in &mut solids {
            solid.sensor |= self.sensor;
            solid.one_way |= self.one_way;
        }
        solids
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    /// The layer's place among all of the map's.
    pub number: usize,
    pub cells: Cells,
    grid: Grid,
    setting: Setting,
    /// What is solid of each tile that is used, if it is in the first cell.
    stencils: FxHashMap<Tile, Vec<Solid>>,
}

impl Tiles {
    pub fn learn(&mut self, map: &MapData, layer: &Layer, tile: Tile) {
        self.stencils.entry(tile).or_insert_with(|| self.setting.apply(map.cell_solids(layer, IVec2::ZERO, tile)));
    }

    /// What is solid in a cell that has this tile, and how far that has to be moved to lie in the map.
    pub fn solids(&self, cell: IVec2, tile: Tile) -> (&[Solid], Vec2) {
        let shift = self.grid.cell_rect(cell).min - self.grid.cell_rect(IVec2::ZERO).min;
        (self.stencils.get(&tile).map_or(&[], Vec::as_slice), shift + self.setting.offset)
    }
}

#[derive(Clone, Debug, Default)]
pub(in super::super) struct Source {
    pub(super) layer: String,
    pub(super) tiles: Vec<Tiles>,
    /// Each with how far it has to be moved to lie in the map.
    pub(super) objects: Vec<(Solid, Vec2)>,
    pub(super) adjustments: Adjustments,
    pub(super) follows: bool,
}

impl Source {
    pub(super) fn read(map: &MapData, name: &str) -> Result<Self, String> {
        let all = map.all_layers();
        let can_be_solid = |layer: &Layer| !matches!(layer.kind, LayerKind::Image(..));
        let Some(mut number) = all.iter().position(|(layer, _)| layer.name == name && can_be_solid(layer)) else {
            let names: Vec<_> =
                all.iter().filter(|(layer, _)| can_be_solid(layer)).map(|(layer, _)| &layer.name).collect();
            return Err(format!("the map has no layer of tiles or objects named {name:?}; it has {names:?}"));
        };
        let mut source = Self { layer: name.into(), ..Self::default() };
        // A group's members follow it in the list.
        let mut waiting = vec![Setting::default()];
        while let Some(outer) = waiting.pop() {
            let (layer, offset) = all[number];
            let sensor = outer.sensor || layer.properties.flag("sensor");
            let setting = Setting { offset, sensor, one_way: outer.one_way || layer.properties.flag("one_way") };
            match &layer.kind {
                LayerKind::Tiles(cells) => {
                    let grid = map.grid_of(layer);
                    let mut tiles =
                        Tiles { number, cells: cells.clone(), grid, setting, stencils: FxHashMap::default() };
                    for (_, tile) in cells.iter() {
                        tiles.learn(map, layer, tile);
                    }
                    source.tiles.push(tiles);
                }
                LayerKind::Objects(objects) => {
                    let solids = objects.iter().flat_map(|object| setting.apply(map.object_solids(layer, object)));
                    source.objects.extend(solids.map(|solid| (solid, offset)));
                }
                LayerKind::Group(members) => waiting.extend(members.iter().map(|_| setting)),
                _ => {}
            }
            number += 1;
        }
        Ok(source)
    }
}
