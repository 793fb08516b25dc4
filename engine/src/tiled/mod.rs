//! What a map from the Tiled editor holds. [`TileMap`](crate::TileMap) draws one.
//!
//! Positions are in the map's space: pixels from its bottom left, y up. Cells are Tiled's own: the
//! column and the row, from the top left.

mod cells;
mod grid;
mod layer;
mod object;
mod properties;
mod tileset;

pub use cells::{Cells, Tile};
pub use grid::{Grid, Orientation};
pub use layer::{Layer, LayerKind};
pub use object::{Object, ObjectShape, Text};
pub use properties::{Properties, Property};
pub use tileset::{TileInfo, Tileset};

use crate::asset::{Asset, Assets};
use crate::base::{Color, Rect, Reloadable, Result};
use crate::format::{self, Data, Field};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A map, from a TMX or JSON file. Clones are cheap.
#[derive(Clone, Debug)]
pub struct TiledMap(Reloadable<MapData>);

/// The contents of a [`TiledMap`].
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

    /// A tile's image, animation, collision shapes and properties.
    pub fn tile(&self, tile: Tile) -> Option<&TileInfo> {
        tileset::find(&self.tilesets, tile).map(|(_, info)| info)
    }

    /// The area of its cells, with room for its layers' offsets. Tiled frames an exported image so.
    pub fn bounds(&self) -> Rect {
        let layers = self.all_layers();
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
        Rect { min: cells.min + reach.min.floor(), max: cells.max + reach.max.ceil() }
    }
}

/// What reading a map keeps at hand.
struct Reader<'a> {
    assets: &'a Assets,
    grid: Grid,
    tilesets: Vec<Tileset>,
    templates: FxHashMap<String, Rc<Data>>,
    cells_left: u64,
    infinite: bool,
}

/// Reads a map, tileset or template in either spelling.
fn parse(assets: &Assets, path: &str) -> Result<Data> {
    let bytes = assets.read(path)?;
    let text = format::text(path, &bytes)?;
    if text.trim_start().starts_with('{') { Data::from_json(path, &text) } else { Data::from_xml(path, &text) }
}

/// The top of a file that should be a `kind`.
fn top<'a>(path: &'a str, data: &'a Data, kind: &'a str) -> Result<Field<'a>> {
    let root = Field::root(path, data);
    let top = if root.is_element() {
        root.get(kind).present()
    } else {
        [kind, ""].contains(&root.get("type").text_or_empty()).then(|| root.clone())
    };
    top.ok_or_else(|| root.error(format!("it is not a Tiled {kind}")))
}

/// The members of a list that JSON keeps under `key`, and XML repeats as `tag`.
fn list<'a>(field: &Field<'a>, key: &'a str, tag: &'a str) -> impl Iterator<Item = Field<'a>> + use<'a> {
    let is_xml = field.is_element();
    (if is_xml { field.clone() } else { field.get(key) }).members().filter(move |member| !is_xml || member.key == tag)
}

/// Tiled has called it both.
fn class(field: &Field) -> String {
    field.get("class").present().unwrap_or_else(|| field.get("type")).text_or_empty().into()
}

/// A colour written `#RRGGBB` or `#AARRGGBB`, with or without the sign.
fn color(field: &Field) -> Result<Option<Color>> {
    let digits = field.text_or_empty().trim().trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (0, _) => Ok(None),
        (6, Ok(rgb)) => Ok(Some(Color::hex(rgb))),
        (8, Ok(argb)) => Ok(Some(Color::from_bytes(argb.rotate_left(8).to_be_bytes()))),
        _ => Err(field.error(format!("{digits:?} is not a colour"))),
    }
}

impl Asset for TiledMap {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let data = parse(assets, path)?;
        let map = top(path, &data, "map")?;
        let grid = Grid::read(&map)?;
        let infinite = map.get("infinite").flag_or(false)?;
        let mut reader = Reader {
            assets,
            grid,
            tilesets: Vec::new(),
            templates: FxHashMap::default(),
            cells_left: cells::MAX_CELLS,
            infinite,
        };
        for tileset in list(&map, "tilesets", "tileset") {
            reader.add_tileset(&tileset, tileset.get("firstgid").whole_or(1)?)?;
        }
        Ok(Self(Reloadable::new(MapData {
            grid,
            infinite,
            background: color(&map.get("backgroundcolor"))?,
            parallax_origin: grid.flip(map.pair_or(["parallaxoriginx", "parallaxoriginy"], 0.0)?),
            layers: reader.layers(&map)?,
            tilesets: reader.tilesets,
            class: map.get("class").text_or_empty().into(),
            properties: Properties::read(&map)?,
        })))
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.0.replace(&newer.0);
    }
}
