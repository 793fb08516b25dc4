//! What a map holds, whether it is from Tiled, from LDtk or made in code. [`TileMap`](crate::TileMap) draws one.
//!
//! Positions are in the map's space: pixels from its bottom left, y up. Cells are Tiled's own: the
//! column and the row, from the top left.

mod build;
mod cells;
mod figure;
mod grid;
mod layer;
mod object;
mod properties;
mod read;
mod solid;
mod terrain;
mod tileset;

pub use cells::{Cells, Tile};
pub use grid::{Grid, Orientation, Stagger};
pub use layer::{Layer, LayerKind};
pub use object::{Object, ObjectShape, Text};
pub use properties::{Properties, Property};
pub use solid::{Solid, SolidShape};
pub use terrain::{Brush, Terrain, TerrainSet};
pub use tileset::{TileInfo, Tileset};

use crate::base::{Color, Rect, Reloadable};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

/// A map, from a TMX or JSON file or [made in code](Self::new). Clones are cheap.
#[derive(Clone, Debug)]
pub struct TiledMap(Reloadable<MapData>);

/// The contents of a [`TiledMap`]. To make a map in code, fill a [`new`](Self::new) one and pass it to [`TiledMap::new`].
#[derive(Debug)]
#[non_exhaustive]
pub struct MapData {
    /// How the map's cells lie.
    pub grid: Grid,
    /// Whether the map can have cells beyond its size.
    pub infinite: bool,
    /// The colour that the editor shows behind the map, for [`set_background`](crate::Director::set_background).
    pub background: Option<Color>,
    /// The point at which parallax layers line up when the camera looks at it.
    pub parallax_origin: Vec2,
    /// The map's tilesets, in the order of their first ids.
    pub tilesets: Vec<Tileset>,
    /// The map's outermost layers, from back to front.
    pub layers: Vec<Layer>,
    /// The map's class.
    pub class: String,
    /// The map's custom properties.
    pub properties: Properties,
    /// For each object's id, the index of each of its groups, of its layer, and of itself. `None` while the map can change.
    object_paths: Option<FxHashMap<u32, Vec<usize>>>,
}

impl std::ops::Deref for TiledMap {
    type Target = MapData;

    fn deref(&self) -> &MapData {
        &self.0
    }
}

impl MapData {
    /// Every layer at any depth, each group before its members, with the sum of its and its groups' offsets.
    pub fn all_layers(&self) -> Vec<(&Layer, Vec2)> {
        let (mut all, mut waiting): (_, Vec<_>) =
            (Vec::new(), self.layers.iter().rev().map(|layer| (layer, layer.offset)).collect());
        while let Some((layer, offset)) = waiting.pop() {
            all.push((layer, offset));
            if let LayerKind::Group(members) = &layer.kind {
                waiting.extend(members.iter().rev().map(|member| (member, offset + member.offset)));
            }
        }
        all
    }

    /// The first layer with this name.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.all_layers().into_iter().map(|(layer, _)| layer).find(|layer| layer.name == name)
    }

    /// The objects of all layers. Their positions leave out their layers' offsets.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.all_layers()
            .into_iter()
            .flat_map(|(layer, _)| if let LayerKind::Objects(objects) = &layer.kind { &objects[..] } else { &[] })
    }

    /// The object with this id, such as the one that a [`Property::Object`] refers to.
    pub fn object(&self, id: u32) -> Option<&Object> {
        let Some(paths) = &self.object_paths else { return self.objects().find(|object| id != 0 && object.id == id) };
        let (&index, path) = paths.get(&id)?.split_last()?;
        let mut layers = &self.layers;
        for &step in path {
            match &layers[step].kind {
                LayerKind::Group(members) => layers = members,
                LayerKind::Objects(objects) => return objects.get(index),
                _ => break,
            }
        }
        None
    }

    /// How a layer's cells lie: as its own grid says if it has one, or else as the map's does.
    pub fn grid_of(&self, layer: &Layer) -> Grid {
        layer.grid.unwrap_or(self.grid)
    }

    /// A tile's image, animation, collision shapes and properties.
    pub fn tile(&self, tile: Tile) -> Option<&TileInfo> {
        self.tileset_and_tile(tile).map(|(_, info)| info)
    }

    /// The tileset that a tile is from, and what it says about the tile.
    pub fn tileset_and_tile(&self, tile: Tile) -> Option<(&Tileset, &TileInfo)> {
        let tileset = &self.tilesets[self.tileset_index(tile)?];
        Some((tileset, tileset.tiles.get(&(tile.id() - tileset.first_id))?))
    }

    /// The last tileset that starts at or before a tile. A tile past its end is drawn as nothing, as after a sheet was cropped.
    fn tileset_index(&self, tile: Tile) -> Option<usize> {
        self.tilesets.partition_point(|tileset| tileset.first_id <= tile.id()).checked_sub(1)
    }

    /// The area of its cells, with room for its layers' offsets. Tiled frames an exported image so.
    pub fn bounds(&self) -> Rect {
        let (apart, layers): (Vec<_>, Vec<_>) =
            self.all_layers().into_iter().partition(|(layer, _)| layer.grid.is_some());
        let filled = layers
            .iter()
            .filter_map(|(layer, _)| if let LayerKind::Tiles(cells) = &layer.kind { cells.extent() } else { None });
        let (first, end) = if self.infinite {
            filled.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((IVec2::ZERO, IVec2::ONE))
        } else {
            (IVec2::ZERO, self.grid.size.as_ivec2())
        };
        let offsets =
            layers.iter().filter(|(layer, _)| !matches!(layer.kind, LayerKind::Group(_))).map(|&(_, offset)| offset);
        let cells = self.grid.area_of(first, end);
        let reach = Rect::around(offsets.chain([Vec2::ZERO]));
        let shared = Rect { min: cells.min + reach.min.floor(), max: cells.max + reach.max.ceil() };
        apart
            .into_iter()
            .map(|(layer, offset)| Rect::new(offset, self.grid_of(layer).pixel_size()))
            .fold(shared, Rect::union)
    }
}
