//! Layers.

use super::{Cells, Grid, Object, Properties, Property};
use crate::asset::Image;
use crate::base::Color;
use crate::draw::Blend;
use glam::Vec2;

/// A layer of a map. Its values are its own; a group's apply on top of its members'.
#[derive(Debug)]
#[non_exhaustive]
pub struct Layer {
    /// The layer's name.
    pub name: String,
    /// The layer's class.
    pub class: String,
    /// Whether the layer is shown.
    pub visible: bool,
    /// The layer's opacity, from 0 to 1.
    pub opacity: f32,
    /// What the layer's colours are multiplied by.
    pub tint: Color,
    /// How the layer blends. Modes that the engine lacks count as normal.
    pub blend: Blend,
    /// How far the layer is moved, in pixels, y up.
    pub offset: Vec2,
    /// The share of the camera's movement that the layer follows.
    pub parallax: Vec2,
    /// How the layer's cells lie, unless they lie as the map's do. The bottom left of this grid is at the layer's offset.
    pub grid: Option<Grid>,
    /// What the layer holds: tiles, objects, a picture or other layers.
    pub kind: LayerKind,
    /// The layer's custom properties.
    pub properties: Properties,
}

/// What a [`Layer`] holds.
#[derive(Debug)]
#[non_exhaustive]
pub enum LayerKind {
    /// Tiles in cells.
    Tiles(Cells),
    /// Objects, from back to front.
    Objects(Vec<Object>),
    /// A picture, if it has one, and whether that repeats along x and along y.
    Image(Option<Image>, [bool; 2]),
    /// Other layers, from back to front.
    Group(Vec<Layer>),
}

impl Layer {
    pub(super) fn new(name: impl Into<String>, kind: LayerKind) -> Self {
        Self {
            name: name.into(),
            class: String::new(),
            visible: true,
            opacity: 1.0,
            tint: Color::WHITE,
            blend: Blend::Normal,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            grid: None,
            kind,
            properties: Properties::default(),
        }
    }

    /// A layer of tiles in cells.
    pub fn tiles(name: impl Into<String>, cells: Cells) -> Self {
        Self::new(name, LayerKind::Tiles(cells))
    }

    /// A layer of objects, from back to front.
    pub fn objects(name: impl Into<String>, objects: impl IntoIterator<Item = Object>) -> Self {
        Self::new(name, LayerKind::Objects(objects.into_iter().collect()))
    }

    /// A layer with a picture that hangs from the map's top left, and may repeat along x and along y.
    pub fn image(name: impl Into<String>, image: Image, repeats: [bool; 2]) -> Self {
        Self::new(name, LayerKind::Image(Some(image), repeats))
    }

    /// A layer of other layers, from back to front.
    pub fn group(name: impl Into<String>, layers: impl IntoIterator<Item = Self>) -> Self {
        Self::new(name, LayerKind::Group(layers.into_iter().collect()))
    }

    /// Sets one of the layer's custom properties.
    #[must_use]
    pub fn property(mut self, name: impl Into<String>, value: impl Into<Property>) -> Self {
        self.properties.set(name, value);
        self
    }
}
