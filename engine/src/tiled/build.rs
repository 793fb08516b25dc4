//! Making a map in code, and checking what a game has put in it.

use super::tileset::{ID_LIMIT, MAX_TILES, too_many_tiles};
use super::{Grid, Layer, LayerKind, MapData, Object, ObjectShape, Properties, Tile, TileInfo, TiledMap, Tileset};
use crate::base::{Error, Reloadable, Result};
use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};

/// The most groups that a layer can be in.
const MAX_DEPTH: usize = 64;

/// `Err` says what is wrong.
type Check = Result<(), String>;

impl MapData {
    /// A map with no tilesets and no layers yet.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            infinite: false,
            background: None,
            parallax_origin: grid.flip(Vec2::ZERO),
            tilesets: Vec::new(),
            layers: Vec::new(),
            class: String::new(),
            properties: Properties::default(),
            object_paths: None,
        }
    }

    /// Adds a tileset, and returns its first tile. The others are that `+ 1`, `+ 2` and so on. The frames of its
    /// animations are renumbered with it.
    pub fn add_tileset(&mut self, mut tileset: Tileset) -> Tile {
        tileset.renumber(self.tilesets.last().map_or(1, Tileset::end));
        let first = Tile(tileset.first_id);
        self.tilesets.push(tileset);
        first
    }

    /// A tile's image, animation, collision shapes and properties, to change. It is an error if no tileset has the tile.
    pub fn tile_mut(&mut self, tile: Tile) -> Result<&mut TileInfo> {
        let tileset = self.tileset_index(tile).map(|index| &mut self.tilesets[index]);
        let info = tileset.and_then(|tileset| tileset.tiles.get_mut(&(tile.id() - tileset.first_id)));
        info.ok_or_else(|| Error::Invalid(unknown(tile)))
    }

    pub(super) fn tile_count(&self) -> usize {
        self.tilesets.iter().map(|tileset| tileset.tiles.len()).sum()
    }

    fn check(&self) -> Check {
        self.grid.check()?;
        require(self.parallax_origin.is_finite(), "its parallax origin is not finite")?;
        require(self.tile_count() <= MAX_TILES, &too_many_tiles())?;
        let mut free_id = 1;
        for tileset in &self.tilesets {
            let ids_are_free = (free_id..ID_LIMIT).contains(&tileset.first_id);
            require(ids_are_free, &format!("the ids of the tileset {:?} are taken; use add_tileset", tileset.name))?;
            free_id = tileset.end();
        }
        for tileset in &self.tilesets {
            self.check_tileset(tileset).map_err(|cause| format!("in the tileset {:?}, {cause}", tileset.name))?;
        }
        self.check_layers(&self.layers, 0)?;
        let mut ids = FxHashSet::default();
        match self.objects().find(|object| object.id != 0 && !ids.insert(object.id)) {
            Some(second) => Err(format!("two objects have the id {}", second.id)),
            None => Ok(()),
        }
    }

    fn check_tile(&self, tile: Tile) -> Check {
        if self.tile(tile).is_some() { Ok(()) } else { Err(unknown(tile)) }
    }

    fn check_tileset(&self, tileset: &Tileset) -> Check {
        require(tileset.offset.is_finite(), "the offset is not finite")?;
        let is_amount = |amount: f32| (0.0..=f32::MAX).contains(&amount);
        for (_, info) in tileset.tiles() {
            require(is_amount(info.probability), "a probability is negative or not finite")?;
            for &(frame, seconds) in &info.animation {
                self.check_tile(frame)?;
                require(is_amount(seconds), "the seconds of a frame are negative or not finite")?;
            }
            info.collision.iter().try_for_each(|shape| self.check_object(shape))?;
        }
        for set in &tileset.terrain_sets {
            set.check()?;
            if let Some((id, _)) = set.tiles.iter().find(|(id, _)| !tileset.tiles.contains_key(id)) {
                return Err(format!("the terrain set {:?} has a tile {id}, which the tileset lacks", set.name));
            }
        }
        Ok(())
    }

    fn check_layers(&self, layers: &[Layer], depth: usize) -> Check {
        for layer in layers {
            self.check_layer(layer).map_err(|cause| format!("in the layer {:?}, {cause}", layer.name))?;
            if let LayerKind::Group(members) = &layer.kind {
                require(depth < MAX_DEPTH, &format!("its groups nest deeper than the limit of {MAX_DEPTH}"))?;
                self.check_layers(members, depth + 1)?;
            }
        }
        Ok(())
    }

    fn check_layer(&self, layer: &Layer) -> Check {
        self.grid_of(layer).check()?;
        let is_finite = layer.offset.is_finite() && layer.parallax.is_finite() && layer.opacity.is_finite();
        require(is_finite, "the offset, the parallax or the opacity is not finite")?;
        match &layer.kind {
            LayerKind::Tiles(cells) => cells
                .iter()
                .try_for_each(|(cell, tile)| self.check_tile(tile).map_err(|cause| format!("at {cell}, {cause}"))),
            LayerKind::Objects(objects) => objects.iter().try_for_each(|object| self.check_object(object)),
            _ => Ok(()),
        }
    }

    fn check_object(&self, object: &Object) -> Check {
        if !(object.position.is_finite() && object.opacity.is_finite() && object.points().all(Vec2::is_finite)) {
            return Err(format!("the object {:?} has a number that is not finite", object.name));
        }
        if let ObjectShape::Tile(tile) = object.shape { self.check_tile(tile) } else { Ok(()) }
    }
}

fn require(holds: bool, otherwise: &str) -> Check {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn unknown(tile: Tile) -> String {
    format!("the tile {} belongs to no tileset", tile.id())
}

/// Calls `visit` with each object, and the indices that lead to it from `layers`, after those in `path`.
fn visit_objects(layers: &mut [Layer], path: &mut Vec<usize>, visit: &mut impl FnMut(&mut Object, &[usize])) {
    for (index, layer) in layers.iter_mut().enumerate() {
        path.push(index);
        match &mut layer.kind {
            LayerKind::Group(members) => visit_objects(members, path, visit),
            LayerKind::Objects(objects) => {
                for (index, object) in objects.iter_mut().enumerate() {
                    path.push(index);
                    visit(object, path);
                    path.pop();
                }
            }
            _ => {}
        }
        path.pop();
    }
}

impl TiledMap {
    /// A map that was made in code. Each object whose id is 0 is given a free one. It is an error if a tile belongs to
    /// no tileset, two objects have one id, a number is not finite, or the map is past a limit.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// use proscenium::tiled::{Cells, Grid, Layer, MapData, Tileset};
    /// # fn dungeon(sheet: &Image) -> Result<TiledMap> {
    /// let mut map = MapData::new(Grid::orthogonal([40, 30], [16, 16]));
    /// let floor = map.add_tileset(Tileset::from_sheet("dungeon", sheet, [16, 16], 0, 0)?);
    /// let cells = Cells::from_fn([40, 30], |cell| if cell.y == 0 { floor + 1 } else { floor });
    /// map.layers.push(Layer::tiles("ground", cells));
    /// TiledMap::new(map)
    /// # }
    /// ```
    pub fn new(mut map: MapData) -> Result<Self> {
        map.check().map_err(|cause| Error::Invalid(format!("the map cannot be made: {cause}")))?;
        let taken: FxHashSet<u32> = map.objects().map(|object| object.id).collect();
        let mut free_ids = (1..=u32::MAX).filter(|id| !taken.contains(id));
        visit_objects(&mut map.layers, &mut Vec::new(), &mut |object, _| {
            if object.id == 0 {
                object.id = free_ids.next().unwrap_or_default();
            }
        });
        Ok(Self::finish(map))
    }

    /// Has tile objects take after their tiles, and notes where each object is.
    pub(super) fn finish(mut map: MapData) -> Self {
        let (mut layers, mut paths) = (std::mem::take(&mut map.layers), FxHashMap::default());
        visit_objects(&mut layers, &mut Vec::new(), &mut |object, path| {
            if let ObjectShape::Tile(tile) = object.shape
                && let Some(info) = map.tile(tile)
            {
                object.inherit(info);
            }
            if object.id != 0 {
                paths.entry(object.id).or_insert_with(|| path.to_vec());
            }
        });
        Self(Reloadable::new(MapData { layers, object_paths: Some(paths), ..map }))
    }
}
