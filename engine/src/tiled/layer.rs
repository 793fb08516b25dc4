//! Layers.

use super::{Cells, Object, Properties, Reader, color, list};
use crate::asset::Image;
use crate::base::{Color, Result};
use crate::draw::Blend;
use crate::format::Field;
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

impl Reader<'_> {
    pub(super) fn layers(&mut self, owner: &Field) -> Result<Vec<Layer>> {
        let mut layers = Vec::new();
        for layer in if owner.is_element() { owner.members() } else { owner.get("layers").members() } {
            let mut offset = layer.pair_or(["offsetx", "offsety"], 0.0)?;
            let kind = match if owner.is_element() { layer.key } else { layer.get("type").text()? } {
                "layer" | "tilelayer" => LayerKind::Tiles(self.cells(&layer)?),
                "objectgroup" => LayerKind::Objects(self.objects(&layer)?),
                "group" => LayerKind::Group(self.layers(&layer)?),
                "imagelayer" => {
                    // Old maps place an image layer by `x` and `y`.
                    if offset == Vec2::ZERO {
                        offset = layer.pair_or(["x", "y"], 0.0)?;
                    }
                    LayerKind::Image(
                        self.image(&layer)?,
                        [layer.get("repeatx").flag_or(false)?, layer.get("repeaty").flag_or(false)?],
                    )
                }
                _ if owner.is_element() => continue,
                other => return Err(layer.error(format!("{other:?} is not a kind of layer"))),
            };
            let blends = [("add", Blend::Add), ("multiply", Blend::Multiply), ("screen", Blend::Screen)];
            layers.push(Layer {
                name: layer.get("name").text_or_empty().into(),
                class: layer.get("class").text_or_empty().into(),
                visible: layer.get("visible").flag_or(true)?,
                opacity: layer.get("opacity").number_or(1.0)?,
                tint: color(&layer.get("tintcolor"))?.unwrap_or(Color::WHITE),
                blend: blends
                    .into_iter()
                    .find(|blend| blend.0 == layer.get("mode").text_or_empty())
                    .map_or(Blend::Normal, |blend| blend.1),
                offset: Vec2::new(offset.x, -offset.y),
                parallax: layer.pair_or(["parallaxx", "parallaxy"], 1.0)?,
                kind,
                properties: Properties::read(&layer)?,
            });
        }
        Ok(layers)
    }

    fn objects(&mut self, layer: &Field) -> Result<Vec<Object>> {
        let read =
            list(layer, "objects", "object").map(|object| Ok((object.get("y").number_or(0.0)?, self.object(&object)?)));
        let mut objects = read.collect::<Result<Vec<_>>>()?;
        if layer.get("draworder").one_of(&[("topdown", true), ("index", false)])? {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }
}
