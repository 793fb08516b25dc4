//! Objects: figures, tiles and text that lie freely on a map.

use super::{Properties, Property, Tile, TileInfo};
use crate::base::{Color, Rect};
use crate::text::Align;
use glam::{Affine2, Mat2, Vec2};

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
    /// The points of a polygon or a polyline, from `position` and along `axes`.
    pub(super) path: Vec<Vec2>,
    /// What its own x and y are in the map's space, before rotation. They are slanted on an isometric or oblique map.
    pub(super) axes: Mat2,
    pub(super) has_class_of_tile: bool,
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
    fn boxed(shape: ObjectShape, area: Rect, anchor: Vec2) -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            position: area.point(anchor),
            size: area.size(),
            anchor,
            rotation: 0.0,
            visible: true,
            opacity: 1.0,
            shape,
            properties: Properties::default(),
            path: Vec::new(),
            axes: Mat2::IDENTITY,
            has_class_of_tile: false,
        }
    }

    fn through(shape: ObjectShape, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let points: Vec<Vec2> = points.into_iter().map(Into::into).collect();
        let first = points.first().copied().unwrap_or_default();
        Self { shape, path: points.into_iter().map(|point| point - first).collect(), ..Self::point(first) }
    }

    /// A rectangle. Its position is its top left.
    pub fn rect(area: Rect) -> Self {
        Self::boxed(ObjectShape::Rect, area, Vec2::Y)
    }

    /// The ellipse in a box. Its position is the top left of that.
    pub fn ellipse(area: Rect) -> Self {
        Self::boxed(ObjectShape::Ellipse, area, Vec2::Y)
    }

    /// A box whose shorter sides are half circles. Its position is the top left of the box.
    pub fn capsule(area: Rect) -> Self {
        Self::boxed(ObjectShape::Capsule, area, Vec2::Y)
    }

    /// A point, such as one at which an actor starts.
    pub fn point(position: impl Into<Vec2>) -> Self {
        Self::boxed(ObjectShape::Point, Rect::new(position, Vec2::ZERO), Vec2::Y)
    }

    /// A closed figure through `points`. Its position is the first.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::through(ObjectShape::Polygon, points)
    }

    /// An open line through `points`. Its position is the first.
    pub fn polyline(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::through(ObjectShape::Polyline, points)
    }

    /// A tile that is stretched over a box, or has its own size if the box has none. Its position is the bottom left.
    pub fn tile(tile: Tile, area: Rect) -> Self {
        Self::boxed(ObjectShape::Tile(tile), area, Vec2::ZERO)
    }

    /// Sets the object's name.
    #[must_use]
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets the object's class.
    #[must_use]
    pub fn class(self, class: impl Into<String>) -> Self {
        Self { class: class.into(), has_class_of_tile: false, ..self }
    }

    /// Moves the object's position to this point of its box, and leaves the box in place. `[0.5, 0.0]` is the bottom middle.
    #[must_use]
    pub fn anchor(self, anchor: impl Into<Vec2>) -> Self {
        let anchor = anchor.into();
        Self { position: self.transform().transform_point2((anchor - self.anchor) * self.size), anchor, ..self }
    }

    /// Sets one of the object's custom properties.
    #[must_use]
    pub fn property(mut self, name: impl Into<String>, value: impl Into<Property>) -> Self {
        self.properties.set(name, value);
        self
    }

    /// The points of a polygon or a polyline, or else the corners of its box, in the map's space.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        let mut corners = self.area().corners();
        if !matches!(self.shape, ObjectShape::Tile(_)) {
            corners.reverse();
        }
        let has_box = !matches!(self.shape, ObjectShape::Point | ObjectShape::Polygon | ObjectShape::Polyline);
        let transform = self.transform();
        let points = self.path.iter().copied().chain(has_box.then_some(corners).into_iter().flatten());
        points.map(move |point| transform.transform_point2(point))
    }

    /// The smallest upright rectangle around the object.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points().chain(self.points().next().is_none().then_some(self.position)))
    }

    /// The object's box, in its own space.
    pub(super) fn area(&self) -> Rect {
        Rect::new(-self.anchor * self.size, self.size)
    }

    /// From the object's own space to its layer's.
    pub(super) fn transform(&self) -> Affine2 {
        Affine2::from_mat2_translation(Mat2::from_angle(self.rotation) * self.axes, self.position)
    }

    /// Takes from its tile the size, the class and the properties that it does not set.
    pub(super) fn inherit(&mut self, tile: &TileInfo) {
        let natural = tile.image.as_ref().map_or(Vec2::ZERO, |image| image.size());
        self.size = Vec2::select(self.size.cmpeq(Vec2::ZERO), natural, self.size);
        self.properties.inherit(&tile.properties);
        if self.class.is_empty() {
            self.class.clone_from(&tile.class);
            self.has_class_of_tile = true;
        }
    }
}
