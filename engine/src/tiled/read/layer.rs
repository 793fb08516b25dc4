//! Reading layers.

use super::image::Use;
use super::{Reader, color, list, properties};
use crate::base::{Color, Result};
use crate::draw::Blend;
use crate::format::Field;
use crate::tiled::{Layer, LayerKind, Object};
use glam::Vec2;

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
                    offset += self.map.grid.inset();
                    LayerKind::Image(
                        self.image(&layer, Use::Layer)?,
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
                grid: None,
                kind,
                properties: properties::read(&layer)?,
            });
        }
        Ok(layers)
    }

    fn objects(&mut self, layer: &Field) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for object in list(layer, "objects", "object") {
            // The editor goes by how far down the screen an object is, which on a slanted map depends on its x too.
            let place = object.pair_or(["x", "y"], 0.0)?;
            let depth = 0.0 - (self.map.grid.axes() * Vec2::new(place.x, -place.y)).y;
            objects.push((depth, self.object(&object)?));
        }
        if layer.get("draworder").one_of(&[("topdown", true), ("index", false)])? {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }
}
