//! Reading Tiled's files, in XML and in JSON.

mod cells;
mod grid;
mod image;
mod layer;
mod object;
mod properties;
mod terrain;
mod tileset;

use super::{MapData, TiledMap};
use crate::asset::{Asset, Assets};
use crate::base::{Color, Result};
use crate::format::{self, Data, Field};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// What reading a map keeps at hand.
struct Reader<'a> {
    assets: &'a Assets,
    /// The map so far.
    map: MapData,
    templates: FxHashMap<String, Rc<Data>>,
    /// The first id of the tileset in each file.
    tileset_files: FxHashMap<String, u32>,
    missing: image::Missing,
    cells_left: u64,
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
    match field.get("class").text_or_empty() {
        "" => field.get("type").text_or_empty().into(),
        class => class.into(),
    }
}

/// A colour written `#RGB`, `#RRGGBB` or `#AARRGGBB`, with or without the sign.
fn color(field: &Field) -> Result<Option<Color>> {
    let digits = field.text_or_empty().trim().trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (0, _) => Ok(None),
        (3, Ok(rgb)) => Ok(Some(Color::hex(((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | rgb & 0xf) * 0x11))),
        (6, Ok(rgb)) => Ok(Some(Color::hex(rgb))),
        (8, Ok(argb)) => Ok(Some(Color::from_bytes(argb.rotate_left(8).to_be_bytes()))),
        _ => Err(field.error(format!("{digits:?} is not a colour"))),
    }
}

impl Asset for TiledMap {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let data = parse(assets, path)?;
        let file = top(path, &data, "map")?;
        let mut map = MapData::new(grid::read(&file)?);
        map.infinite = file.get("infinite").flag_or(false)?;
        map.background = color(&file.get("backgroundcolor"))?;
        map.parallax_origin =
            map.grid.flip(map.grid.inset() + file.pair_or(["parallaxoriginx", "parallaxoriginy"], 0.0)?);
        map.class = file.get("class").text_or_empty().into();
        map.properties = properties::read(&file)?;
        let mut reader = Reader {
            assets,
            map,
            templates: FxHashMap::default(),
            tileset_files: FxHashMap::default(),
            missing: image::Missing::default(),
            cells_left: cells::MAX_CELLS,
        };
        for tileset in list(&file, "tilesets", "tileset") {
            reader.add_tileset(&tileset, tileset.get("firstgid").whole_or(1)?)?;
        }
        reader.map.layers = reader.layers(&file)?;
        reader.missing.warn();
        Ok(Self::finish(reader.map))
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.0.replace(&newer.0);
    }
}
