//! Making the nodes of a map's tile and text objects.

use super::painter::Painter;
use super::pieces::TileObject;
use super::sorting::foot_of;
use crate::tiled::{Object, ObjectShape, Text, Tile};
use crate::{Align, Clip, Director, Id, Label, Node, NodeBuilder, Rect};
use glam::Vec2;

/// Adds the node of an object to `layer`, if the object is one that is drawn.
pub(super) fn add(d: &mut Director, layer: Id, painter: &Painter, object: &Object) -> Option<Id> {
    let node = match &object.shape {
        ObjectShape::Tile(tile) => {
            let foot = foot(painter, object, *tile);
            let visual = TileObject { painter: painter.clone(), tile: *tile, foot, among: None };
            d.add(layer, NodeBuilder::of(visual)).untyped()
        }
        ObjectShape::Text(text) => {
            let node = d.add(layer, Node::group());
            add_label(d, node, object, text);
            node
        }
        _ => return None,
    };
    let own = &mut d[node];
    own.position = object.position;
    own.size = object.size;
    own.anchor = object.anchor;
    own.rotation = object.rotation;
    own.visible = object.visible;
    own.opacity = object.opacity;
    if !object.name.is_empty() {
        d.set_name(node, object.name.clone());
    }
    Some(node)
}

/// A foot that an object has from its tile is in the tile's pixels, and so stretches with the picture.
fn foot(painter: &Painter, object: &Object, tile: Tile) -> f32 {
    let foot = foot_of(&object.properties);
    if let Some(info) = painter.map.tile(tile)
        && let Some(image) = &info.image
        && foot == foot_of(&info.properties)
    {
        return foot * object.size.y / image.size().y;
    }
    foot
}

fn add_label(d: &mut Director, node: Id, object: &Object, text: &Text) {
    let across = match text.align {
        Align::Center => 0.5,
        Align::Right => 1.0,
        _ => 0.0,
    };
    let anchor = Vec2::new(across, text.vertical);
    let mut label = Label::new(&text.text).font_size(text.size).color(text.color).align(text.align).anchor(anchor);
    if text.wrap {
        label = label.wrap(object.size.x);
    }
    let label = d.add(node, label.at((anchor - object.anchor) * object.size));
    // A clip takes a draw call, so only a text that overflows has one. A box with no size was never given one.
    if d[label].size.cmpgt(object.size).any() && object.size != Vec2::ZERO {
        d.set_clip(label, Clip::Rect(Rect::new(-anchor * object.size, object.size)));
    }
}
