//! Objects, and the templates that they can be made from.

use super::{Orientation, Properties, Reader, Tile, class, color, parse, tileset, top};
use crate::asset::beside;
use crate::base::{Color, Rect, Result};
use crate::format::{Data, Field};
use crate::text::Align;
use glam::{Affine2, Vec2};
use std::rc::Rc;

/// Something placed freely on a map, or a tile's collision shape. Its template has been applied.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Object {
    /// The object's id in the map.
    pub id: u32,
    /// The object's name.
    pub name: String,
    /// The object's class, or else its tile's.
    pub class: String,
    /// The point that the object turns about: for a rectangle the top left, and for a tile usually the bottom left.
    pub position: Vec2,
    /// The size of the object's box. On an isometric map, a shape's is along the map's axes.
    pub size: Vec2,
    /// The point of the object's box that is at `position`.
    pub anchor: Vec2,
    /// The object's rotation, in radians, anticlockwise.
    pub rotation: f32,
    /// Whether the object is shown.
    pub visible: bool,
    /// The object's opacity, from 0 to 1.
    pub opacity: f32,
    /// What the object is: a figure, a tile or text.
    pub shape: ObjectShape,
    /// The object's custom properties, over those of its template and its tile.
    pub properties: Properties,
    /// The corners of its box or its polygon, from `position` and before rotation.
    corners: Vec<Vec2>,
}

/// What an [`Object`] is. Only tiles and text are drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// A rectangle that fills the object's box.
    Rect,
    /// The ellipse in the object's box.
    Ellipse,
    /// The object's box, with round ends.
    Capsule,
    /// A point at the object's position.
    Point,
    /// A closed figure; see [`Object::points`].
    Polygon,
    /// An open line; see [`Object::points`].
    Polyline,
    /// A tile, stretched over the object's box.
    Tile(Tile),
    /// Text in the object's box.
    Text(Text),
}

/// The text of an object. It is drawn in the built-in font.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// The words.
    pub text: String,
    /// The font that the editor used.
    pub font_family: String,
    /// The size of the font, in pixels.
    pub size: f32,
    /// The colour of the text.
    pub color: Color,
    /// Whether lines break to fit the box.
    pub wrap: bool,
    /// Where lines lie across the box.
    pub align: Align,
    /// Where the text lies in the box's height: 0 at the bottom, 1 at the top.
    pub vertical: f32,
}

impl Object {
    /// The points of a polygon or a polyline, or else the corners of its box, in the map's space.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        let transform = Affine2::from_angle_translation(self.rotation, self.position);
        self.corners.iter().map(move |&corner| transform.transform_point2(corner))
    }

    /// The smallest upright rectangle around the object.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points().chain(self.corners.is_empty().then_some(self.position)))
    }

    pub(super) fn collision(object: &Field, tile_height: f32) -> Result<Self> {
        Self::read(&[object], Vec2::Y * tile_height, |step| Vec2::new(step.x, -step.y))
    }

    /// Each value comes from the first of `sources` that has it.
    fn read(sources: &[&Field], origin: Vec2, project: impl Fn(Vec2) -> Vec2) -> Result<Self> {
        let get =
            |key| sources.iter().find_map(|source| source.get(key).present()).unwrap_or_else(|| sources[0].get(key));
        let pair = |x, y| Ok::<_, crate::Error>(Vec2::new(get(x).number_or(0.0)?, get(y).number_or(0.0)?));
        let size = pair("width", "height")?;
        let mut properties = Properties::default();
        sources.iter().try_for_each(|source| Properties::read(source).map(|own| properties.inherit(&own)))?;
        let is_set = |key| get(key).exists() && !matches!(get(key).data, Data::Bool(false));
        let kinds = [
            ("polygon", ObjectShape::Polygon),
            ("polyline", ObjectShape::Polyline),
            ("ellipse", ObjectShape::Ellipse),
            ("capsule", ObjectShape::Capsule),
            ("point", ObjectShape::Point),
        ];
        let (key, shape) = match kinds.into_iter().find(|kind| is_set(kind.0)) {
            None if is_set("text") => ("text", ObjectShape::Text(text(&get("text"))?)),
            kind => kind.unwrap_or(("", ObjectShape::Rect)),
        };
        let corners: Vec<Vec2> = match shape {
            ObjectShape::Point => Vec::new(),
            ObjectShape::Polygon | ObjectShape::Polyline if get(key).is_element() => {
                get(key).get("points").numbers()?.as_chunks::<2>().0.iter().map(|&point| point.into()).collect()
            }
            ObjectShape::Polygon | ObjectShape::Polyline => {
                get(key).members().map(|point| point.pair_or(["x", "y"], 0.0)).collect::<Result<_>>()?
            }
            _ => Rect::new(Vec2::ZERO, size).corners().into(),
        };
        Ok(Self {
            id: sources[0].get("id").whole_or(0)?,
            name: get("name").text_or_empty().into(),
            class: sources.iter().map(|source| class(source)).find(|class| !class.is_empty()).unwrap_or_default(),
            position: origin + project(pair("x", "y")?),
            size,
            anchor: Vec2::Y,
            rotation: -get("rotation").number_or(0.0)?.to_radians(),
            visible: get("visible").flag_or(true)?,
            opacity: get("opacity").number_or(1.0)?,
            shape,
            properties,
            corners: corners.into_iter().map(project).collect(),
        })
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
    pub(super) fn object(&mut self, own: &Field) -> Result<Object> {
        let Some(name) = own.get("template").present() else { return self.merged(own, None) };
        let path = beside(own.file, name.text()?);
        let data = self
            .templates
            .get(&path)
            .cloned()
            .map_or_else(|| parse(self.assets, &path).map(Rc::new), Ok)
            .map_err(|cause| name.error(cause))?;
        self.templates.insert(path.clone(), data.clone());
        let template = top(&path, &data, "template").map_err(|cause| name.error(cause))?;
        if template.get("object").get("template").exists() {
            return Err(name.error(format!("the template {path} includes itself or another")));
        }
        self.merged(own, Some(&template))
    }

    fn merged(&mut self, own: &Field, template: Option<&Field>) -> Result<Object> {
        let (grid, base) = (self.grid, template.map(|template| template.get("object")));
        let sources: Vec<&Field> = std::iter::once(own).chain(&base).collect();
        let mut object = Object::read(&sources, grid.origin(), |step| grid.project(step))?;
        let mut tile = Tile(own.get("gid").whole_or(0)?);
        if let (0, Some(template)) = (tile.id(), template)
            && let Some(gid) = template.get("object").get("gid").present()
        {
            // A template counts its tile within its own tileset.
            let written = Tile(gid.whole()?);
            let entry = template.get("tileset");
            let local = written
                .id()
                .checked_sub(entry.get("firstgid").whole_or(1)?)
                .ok_or_else(|| gid.error("it belongs to no tileset"))?;
            tile = Tile((written.0 - written.id()) | Tile(self.adopt_tileset(&entry)? + local).id());
        }
        if tile.id() == 0 {
            return Ok(object);
        } else if !tileset::covers(&self.tilesets, tile) {
            return Err(own.error(format!("the tile {} belongs to no tileset", tile.id())));
        }
        object.shape = ObjectShape::Tile(tile);
        object.anchor = Vec2::X * if grid.orientation == Orientation::Isometric { 0.5 } else { 0.0 };
        if let Some((tileset, info)) = tileset::find(&self.tilesets, tile) {
            object.anchor = tileset.alignment.unwrap_or(object.anchor);
            object.size = Vec2::select(
                object.size.cmpeq(Vec2::ZERO),
                info.image.as_ref().map_or(Vec2::ZERO, |image| image.size()),
                object.size,
            );
            object.properties.inherit(&info.properties);
            if object.class.is_empty() {
                object.class.clone_from(&info.class);
            }
        }
        object.corners = Rect::new(-object.anchor * object.size, object.size).corners().into();
        Ok(object)
    }
}
