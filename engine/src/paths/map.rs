//! A grid whose walls are what is solid in a map.

use super::PathGrid;
use super::lattice::{CellShape, Lattice, Stagger};
use super::obstacle::{Obstacle, Origin};
use crate::tiled::{Cells, Grid, Layer, LayerKind, Orientation, Solid, SolidShape, TileInfo};
use crate::{Error, Result, Tile, TiledMap};
use glam::{IVec2, UVec2, Vec2};
use std::collections::BTreeMap;

/// What a grid has taken from maps, so that it can take it away again.
#[derive(Clone, Default)]
pub(super) struct Sources {
    layers: Vec<TileSource>,
    /// By their ids.
    objects: BTreeMap<u32, ObjectSource>,
}

#[derive(Clone)]
struct TileSource {
    map: TiledMap,
    name: String,
    grid: Grid,
    offset: Vec2,
    cells: Cells,
    /// Each tile's obstacles, from the middle of its cell. Kept, so that a reload cannot change what is taken away.
    shapes: BTreeMap<u32, Vec<Obstacle>>,
}

#[derive(Clone, Default)]
struct ObjectSource {
    obstacles: Vec<Obstacle>,
    blocks: bool,
}

/// A layer of tiles or objects, with what its groups add to it.
struct Leaf<'a> {
    layer: &'a Layer,
    offset: Vec2,
    is_sensor: bool,
}

/// # Maps
impl PathGrid {
    /// A grid of a map's cells, in the map's pixels, whose walls are all that is solid in these layers or groups.
    ///
    /// The cells lie as those of the first layer of tiles among them. Sensors do not block. It is an error if a layer
    /// is missing, or the map has more cells than [`new`](Self::new) allows.
    pub fn from_map(map: &TiledMap, layers: &[&str]) -> Result<Self> {
        let leaves = leaves(map, layers)?;
        let first = leaves.iter().find(|leaf| matches!(leaf.layer.kind, LayerKind::Tiles(_)));
        let mut grid = Self::of(lattice(map, first)?);
        grid.add_map(map, layers)?;
        Ok(grid)
    }

    /// Adds the walls of a map whose bottom left is at the grid's, as [`from_map`](Self::from_map) does. This way a
    /// grid can have smaller cells than its map.
    pub fn add_map(&mut self, map: &TiledMap, layers: &[&str]) -> Result<()> {
        for Leaf { layer, offset, .. } in leaves(map, layers)?.into_iter().filter(|leaf| !leaf.is_sensor) {
            match &layer.kind {
                LayerKind::Tiles(cells) => {
                    let mut source = TileSource {
                        map: map.clone(),
                        name: layer.name.clone(),
                        grid: map.grid_of(layer),
                        offset,
                        cells: Cells::default(),
                        shapes: BTreeMap::new(),
                    };
                    source.replace_cells(self, self.sources.layers.len(), layer, cells);
                    self.sources.layers.push(source);
                }
                LayerKind::Objects(objects) => {
                    for object in objects {
                        self.add_object(object.id, obstacles(map.object_solids(layer, object), offset));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Brings the walls from a layer of tiles up to date with its edited `cells`, such as a
    /// [`TileLayer`](crate::TileLayer)'s. The cost follows what has changed, so it can be called in every frame.
    ///
    /// It is an error if the grid has no walls from a layer of tiles with this name.
    pub fn set_cells(&mut self, layer: &str, cells: &Cells) -> Result<()> {
        let Some(number) = self.sources.layers.iter().position(|source| source.name == layer) else {
            let names: Vec<_> = self.sources.layers.iter().map(|source| &source.name).collect();
            return Err(Error::Invalid(format!(
                "the path grid has no layer of tiles named {layer:?}; it has {names:?}"
            )));
        };
        let map = self.sources.layers[number].map.clone();
        let found = leaves(&map, &[layer])?;
        let Some(leaf) = found.first() else { return Ok(()) };
        let mut source = self.sources.layers.remove(number);
        source.replace_cells(self, number, leaf.layer, cells);
        self.sources.layers.insert(number, source);
        Ok(())
    }

    /// Sets whether the map's object with this id blocks, as when a door opens. An object that is not among the
    /// grid's walls is ignored.
    pub fn set_object_blocks(&mut self, id: u32, blocks: bool) {
        let Some(source) = self.sources.objects.get_mut(&id).filter(|source| source.blocks != blocks) else { return };
        source.blocks = blocks;
        for obstacle in source.obstacles.clone() {
            self.set_obstacle(&obstacle, Vec2::ZERO, Origin::Object(id), blocks);
        }
    }

    /// Gives each cell the [cost](Self::set_cost) that `cost` gives for the tile at its middle, in a layer or a group.
    /// A cell with no tile keeps its cost. It is an error if the layer is missing.
    pub fn set_costs(&mut self, map: &TiledMap, layer: &str, mut cost: impl FnMut(&TileInfo) -> f32) -> Result<()> {
        for leaf in leaves(map, &[layer])? {
            let LayerKind::Tiles(cells) = &leaf.layer.kind else { continue };
            let grid = map.grid_of(leaf.layer);
            for cell in self.cells() {
                let tile = cells.get(grid.cell_at(self.center(cell) - self.position - leaf.offset));
                if let Some(info) = tile.and_then(|tile| map.tile(tile)) {
                    self.set_cost(cell, cost(info));
                }
            }
        }
        Ok(())
    }

    fn add_object(&mut self, id: u32, obstacles: Vec<Obstacle>) {
        // Objects that share an id open and close together.
        self.set_object_blocks(id, true);
        for obstacle in &obstacles {
            self.set_obstacle(obstacle, Vec2::ZERO, Origin::Object(id), true);
        }
        let source = self.sources.objects.entry(id).or_default();
        source.obstacles.extend(obstacles);
        source.blocks = true;
    }
}

impl TileSource {
    /// Edits `paths`, among whose layers this has the index `number`, wherever `cells` differs from the last.
    fn replace_cells(&mut self, paths: &mut PathGrid, number: usize, layer: &Layer, cells: &Cells) {
        for cell in cells.changed_since(&self.cells) {
            let middle = self.grid.cell_rect(cell).center() + self.offset;
            for (tile, is_there) in [(self.cells.get(cell), false), (cells.get(cell), true)] {
                let Some(tile) = tile else { continue };
                for obstacle in self.shapes_of(layer, cell, tile) {
                    paths.set_obstacle(obstacle, middle, Origin::Tile(number, cell), is_there);
                }
            }
        }
        self.cells = cells.clone();
    }

    fn shapes_of(&mut self, layer: &Layer, cell: IVec2, tile: Tile) -> &[Obstacle] {
        let measure = || obstacles(self.map.cell_solids(layer, cell, tile), -self.grid.cell_rect(cell).center());
        self.shapes.entry(tile.0).or_insert_with(measure)
    }
}

/// The solids that block, moved by `offset`.
fn obstacles(solids: Vec<Solid>, offset: Vec2) -> Vec<Obstacle> {
    let obstacle = |solid: Solid| {
        #[allow(unreachable_patterns, reason = "outside the engine, there may be more shapes")]
        let (points, is_filled, radius) = match solid.shape {
            SolidShape::Polygon(points) => (points, true, 0.0),
            SolidShape::Line(points) => (points, false, 0.0),
            SolidShape::Capsule { from, to, radius } => (vec![from, to], false, radius),
            _ => return None,
        };
        Some(Obstacle { points: points.iter().map(|point| point + offset).collect(), is_filled, radius })
    };
    solids.into_iter().filter(|solid| !solid.sensor).filter_map(obstacle).collect()
}

/// The layers of tiles and objects that have these names, or are in groups that do. Each comes once.
fn leaves<'a>(map: &'a TiledMap, names: &[&str]) -> Result<Vec<Leaf<'a>>> {
    let mut all = map.all_layers();
    all.retain(|(layer, _)| !matches!(layer.kind, LayerKind::Image(..)));
    let mut leaves: Vec<Leaf> = Vec::new();
    for name in names {
        let Some(&(layer, offset)) = all.iter().find(|(layer, _)| layer.name == *name) else {
            let names: Vec<_> = all.iter().map(|(layer, _)| &layer.name).collect();
            let message = format!("the map has no layer of tiles or objects named {name:?}; it has {names:?}");
            return Err(Error::Invalid(message));
        };
        let mut waiting = vec![(layer, offset, false)];
        while let Some((layer, offset, in_sensor)) = waiting.pop() {
            let is_sensor = in_sensor || layer.properties.flag("sensor");
            if let LayerKind::Group(members) = &layer.kind {
                waiting.extend(members.iter().rev().map(|member| (member, offset + member.offset, is_sensor)));
            } else if !leaves.iter().any(|leaf| std::ptr::eq(leaf.layer, layer)) {
                leaves.push(Leaf { layer, offset, is_sensor });
            }
        }
    }
    Ok(leaves)
}

/// The lattice of a layer's cells, or with none of the map's.
fn lattice(map: &TiledMap, leaf: Option<&Leaf>) -> Result<Lattice> {
    let (grid, offset) = leaf.map_or((map.grid, Vec2::ZERO), |leaf| (map.grid_of(leaf.layer), leaf.offset));
    let middle = |cell: IVec2| grid.cell_rect(cell).center() + offset;
    let [origin, right, below] = [IVec2::ZERO, IVec2::X, IVec2::Y].map(middle);
    let columns = origin.y != right.y;
    let stagger = Stagger { columns, even: if columns { origin.y < right.y } else { origin.x > below.x } };
    let (shape, stagger) = match grid.orientation {
        Orientation::Isometric => (CellShape::Diamond, None),
        Orientation::Staggered => (CellShape::Diamond, Some(stagger)),
        Orientation::Hexagonal => (CellShape::Hexagon, Some(stagger)),
        _ => (CellShape::Rectangle, None),
    };
    let has_own_grid = leaf.is_some_and(|leaf| leaf.layer.grid.is_some());
    let range = if has_own_grid { (IVec2::ZERO, grid.size) } else { cells_to_cover(map, offset) };
    Lattice::new(shape, stagger, range, grid.cell_size, middle)
}

/// The first cell, and the columns and rows, that a layer at `offset` needs to cover both itself and its map.
fn cells_to_cover(map: &TiledMap, offset: Vec2) -> (IVec2, UVec2) {
    let mut filled = None;
    for (layer, _) in map.all_layers().into_iter().filter(|(layer, _)| map.infinite && layer.grid.is_none()) {
        let LayerKind::Tiles(cells) = &layer.kind else { continue };
        for (cell, _) in cells.iter() {
            let (first, last): (IVec2, IVec2) = filled.unwrap_or((cell, cell));
            filled = Some((first.min(cell), last.max(cell)));
        }
    }
    let (first, last) = filled.unwrap_or((IVec2::ZERO, map.grid.size.as_ivec2() - 1));
    let [moved_first, moved_last] =
        [first, last].map(|cell| map.grid.cell_at(map.grid.cell_rect(cell).center() - offset));
    let (first, last) = (first.min(moved_first), last.max(moved_last));
    (first, (last - first + 1).as_uvec2())
}
