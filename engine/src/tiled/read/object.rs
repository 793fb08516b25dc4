//! Reading objects, and the templates that they can be made from.

use super::{Reader, class, color, parse, properties, top};
use crate::asset::beside;
use crate::base::{Color, Error, Result};
use crate::format::{Data, Field};
use crate::text::Align;
use crate::tiled::{Object, ObjectShape, Orientation, Properties, Text, Tile};
use glam::{Mat2, Vec2};
use std::rc::Rc;

/// Turns a step in a file, where y is down, into one with y up.
const Y_UP: Vec2 = Vec2::new(1.0, -1.0);

/// An object that is measured from `origin` along `axes`. Each value is its own, or else its template's.
fn merge(own: &Field, template: Option<&Field>, origin: Vec2, axes: Mat2) -> Result<Object> {
    let base = template.map(|template| template.get("object"));
    let sources: Vec<&Field> = std::iter::once(own).chain(&base).collect();
    let get = |key| sources.iter().find_map(|source| source.get(key).present()).unwrap_or_else(|| own.get(key));
    // Tiled takes an empty name or size for one that is not set.
    let mut size = Vec2::new(get("width").number_or(0.0)?, get("height").number_or(0.0)?);
    if let Some(base) = &base
        && size.min_element() <= 0.0
    {
        size = base.pair_or(["width", "height"], 0.0)?;
    }
    let name = sources.iter().map(|source| source.get("name").text_or_empty()).find(|name| !name.is_empty());
    let mut properties = Properties::default();
    for source in &sources {
        properties.inherit(&properties::read(source)?);
    }
    let figure = sources.iter().find_map(|source| figure(source).transpose()).transpose()?;
    let (shape, path) = figure.unwrap_or((ObjectShape::Rect, Vec::new()));
    Ok(Object {
        id: own.get("id").whole_or(0)?,
        name: name.unwrap_or_default().into(),
        class: sources.iter().map(|source| class(source)).find(|class| !class.is_empty()).unwrap_or_default(),
        position: origin + axes * (own.pair_or(["x", "y"], 0.0)? * Y_UP),
        size,
        anchor: Vec2::Y,
        rotation: -get("rotation").number_or(0.0)?.to_radians(),
        visible: get("visible").flag_or(true)?,
        opacity: get("opacity").number_or(1.0)?,
        // Text stands upright on any map.
        axes: if matches!(shape, ObjectShape::Text(_)) { Mat2::IDENTITY } else { axes },
        shape,
        properties,
        path,
        has_class_of_tile: false,
    })
}

/// The shape that an object names, if any, with the points of a polygon or a polyline.
fn figure(object: &Field) -> Result<Option<(ObjectShape, Vec<Vec2>)>> {
    let keys = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];
    let is_set = |field: &Field| !matches!(field.data, Data::Null | Data::Bool(false));
    let Some(field) = keys.into_iter().map(|key| object.get(key)).find(is_set) else { return Ok(None) };
    Ok(Some(match field.key {
        "polygon" => (ObjectShape::Polygon, points(&field)?),
        "polyline" => (ObjectShape::Polyline, points(&field)?),
        "ellipse" => (ObjectShape::Ellipse, Vec::new()),
        "capsule" => (ObjectShape::Capsule, Vec::new()),
        "point" => (ObjectShape::Point, Vec::new()),
        _ => (ObjectShape::Text(text(&field)?), Vec::new()),
    }))
}

fn points(figure: &Field) -> Result<Vec<Vec2>> {
    if !figure.is_element() {
        return figure.members().map(|point| Ok(point.pair_or(["x", "y"], 0.0)? * Y_UP)).collect();
    }
    let list = figure.get("points");
    match list.numbers()?.as_chunks::<2>() {
        (pairs, []) => Ok(pairs.iter().map(|&point| Vec2::from(point) * Y_UP).collect()),
        _ => Err(list.error("its last point has no y")),
    }
}

fn text(text: &Field) -> Result<Text> {
    Ok(Text {
        text: text.get(if text.is_element() { "#text" } else { "text" }).text_or_empty().into(),
        font_family: text.get("fontfamily").text_or_empty().into(),
        size: text.get("pixelsize").number_or(16.0)?,
        color: color(&text.get("color"))?.unwrap_or(Color::BLACK),
        wrap: text.get("wrap").flag_or(false)?,
        align: text.get("halign").one_of(&[
            ("left", Align::Left),
            ("center", Align::Center),
            ("right", Align::Right),
            ("justify", Align::Left),
        ])?,
        vertical: text.get("valign").one_of(&[("top", 1.0), ("center", 0.5), ("bottom", 0.0)])?,
    })
}

impl Reader<'_> {
    /// One of a tile's collision shapes, which the file measures from `origin` along `axes`.
    pub(super) fn collision(&mut self, own: &Field, origin: Vec2, axes: Mat2) -> Result<Object> {
        let name = own.get("template");
        if !name.text_or_empty().is_empty() && !self.assets.exists(&beside(own.file, name.text()?)) {
            log::warn!("{}", name.error("the file is missing, so the shape goes without its template"));
            return merge(own, None, origin, axes);
        }
        self.with_template(own, |_, template| merge(own, template, origin, axes))
    }

    pub(super) fn object(&mut self, own: &Field) -> Result<Object> {
        self.with_template(own, |reader, template| {
            let grid = reader.map.grid;
            let mut object = merge(own, template, grid.origin(), grid.axes())?;
            let tile = reader.tile_of(own, template)?;
            if tile.id() != 0 {
                let Some(tileset) = reader.map.tileset_index(tile) else {
                    return Err(own.error(format!("the tile {} belongs to no tileset", tile.id())));
                };
                reader.missing.require(&reader.map, tile)?;
                let usual = Vec2::X * if grid.orientation == Orientation::Isometric { 0.5 } else { 0.0 };
                object.anchor = reader.map.tilesets[tileset].alignment.unwrap_or(usual);
                object.shape = ObjectShape::Tile(tile);
                object.axes = Mat2::IDENTITY;
                object.path.clear();
            }
            Ok(object)
        })
    }

    /// Calls `read` with the template that an object names, if it names one.
    fn with_template(
        &mut self,
        own: &Field,
        read: impl FnOnce(&mut Self, Option<&Field>) -> Result<Object>,
    ) -> Result<Object> {
        let name = own.get("template");
        if name.text_or_empty().is_empty() {
            return read(self, None);
        }
        let path = beside(own.file, name.text()?);
        let named = |cause: Error| name.error(cause);
        let data = match self.templates.get(&path) {
            Some(known) => known.clone(),
            None => Rc::new(parse(self.assets, &path).map_err(named)?),
        };
        self.templates.insert(path.clone(), data.clone());
        let template = top(&path, &data, "template").map_err(named)?;
        if template.get("object").get("template").exists() {
            return Err(name.error(format!("the template {path} includes itself or another")));
        }
        read(self, Some(&template))
    }

    /// The tile that an object or its template shows. Its id is 0 if there is none.
    fn tile_of(&mut self, own: &Field, template: Option<&Field>) -> Result<Tile> {
        let tile = Tile(own.get("gid").whole_or(0)?);
        let Some(template) = template.filter(|_| tile.id() == 0) else { return Ok(tile) };
        let Some(gid) = template.get("object").get("gid").present() else { return Ok(tile) };
        // A template counts its tile within its own tileset.
        let (written, entry) = (Tile(gid.whole()?), template.get("tileset"));
        let Some(local) = written.id().checked_sub(entry.get("firstgid").whole_or(1)?) else {
            return Err(gid.error("it belongs to no tileset"));
        };
        Ok(Tile((written.0 - written.id()) | self.adopt_tileset(&entry)?) + local)
    }
}
