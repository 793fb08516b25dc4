//! Making the nodes of a map's layers and objects, and making them again when its file changes.

use super::painter::Painter;
use super::pieces::{self, Backdrop, TileObject};
use super::{TileLayer, TileMap};
use crate::tiled::{Layer, LayerKind, Object, ObjectShape};
use crate::{Align, Blend, Color, Director, Drawable, Id, IntoNode, Label, Node, NodeBuilder, Timer, Token};
use glam::Vec2;
use std::any::TypeId;

/// What has been made for a map.
#[derive(Clone, Default)]
pub(super) struct Built {
    /// The address of the data that it was made from.
    source: usize,
    layers: Vec<BuiltLayer>,
    objects: Vec<Id>,
    clock: Option<Token>,
}

#[derive(Clone)]
struct BuiltLayer {
    node: Id,
    /// The type of its visual.
    kind: TypeId,
    fields: LayerFields,
}

/// The fields of a layer's node that the file decides.
#[derive(Clone, Copy, PartialEq)]
struct LayerFields {
    position: Vec2,
    tint: Color,
    opacity: f32,
    visible: bool,
}

impl LayerFields {
    fn write(self, node: &mut Node) {
        node.position = self.position;
        node.color = self.tint;
        node.opacity = self.opacity;
        node.visible = self.visible;
    }
}

impl TileMap {
    /// Brings the nodes in line with the map. A layer that is still there keeps its node, and the game's nodes on it.
    pub(super) fn build(d: &mut Director, id: Id<Self>) {
        let Some(this) = d.content(id).cloned() else { return };
        let (map, old) = (this.painter.map, this.built);
        let built = Built { source: std::ptr::from_ref(&*map).addr(), ..Built::default() };
        if built.source == old.source {
            return;
        } else if old.source != 0 {
            d[id].size = map.grid.pixel_size();
        }
        for object in old.objects {
            d.remove(object);
        }
        if let Some(clock) = old.clock {
            d.cancel(clock);
        }
        let mut painter = Painter::new(map);
        painter.filter = this.painter.filter;
        // The engine lines layers up when the camera is at the middle of the screen, and Tiled when it is at the parallax origin.
        let home = if this.parallax { d.to_local(id, d.screen().center()) } else { None };
        let miss = home.map(|home| home - painter.map.parallax_origin);
        let mut builder = Builder { d, painter: &painter, miss, animated: Vec::new(), spare: old.layers, built };
        builder.add_layers(id.untyped(), &painter.map.layers, Vec2::ONE);
        let Builder { animated, spare, mut built, .. } = builder;
        for layer in spare {
            d.remove(layer.node);
        }
        built.clock = (!animated.is_empty()).then(|| {
            d.schedule(id, Timer::every(0.0), move |_, d| {
                painter.advance(d.dt());
                for &node in &animated {
                    pieces::wake_if_due(d, node);
                }
            })
        });
        if let Some(this) = d.content_mut(id) {
            this.built = built;
        }
    }
}

struct Builder<'a> {
    d: &'a mut Director,
    painter: &'a Painter,
    /// How far apart those two places are, unless parallax is off.
    miss: Option<Vec2>,
    /// The nodes that may show an animated tile.
    animated: Vec<Id>,
    /// The layers of an older version of the file that have not been used again.
    spare: Vec<BuiltLayer>,
    built: Built,
}

impl Builder<'_> {
    /// `outer` is the parallax of the groups around `layers`.
    fn add_layers(&mut self, parent: Id, layers: &[Layer], outer: Vec2) {
        for layer in layers {
            let painter = self.painter.clone();
            let node = match &layer.kind {
                LayerKind::Tiles(cells) => {
                    self.add_drawn_layer(parent, layer, outer, TileLayer::new(painter, cells.clone()))
                }
                LayerKind::Image(Some(image), repeats) => self.add_drawn_layer(
                    parent,
                    layer,
                    outer,
                    Backdrop { painter, image: image.clone(), repeats: *repeats },
                ),
                _ => self
                    .reuse::<()>(parent, layer, outer)
                    .unwrap_or_else(|| self.add_layer(parent, layer, outer, Node::group())),
            };
            match &layer.kind {
                LayerKind::Tiles(_) if self.painter.animates => self.animated.push(node),
                LayerKind::Objects(objects) => {
                    for object in objects {
                        self.add_object(node, object);
                    }
                }
                LayerKind::Group(members) => self.add_layers(node, members, outer * layer.parallax),
                _ => {}
            }
        }
    }

    fn add_drawn_layer<V: Drawable>(&mut self, parent: Id, layer: &Layer, outer: Vec2, visual: V) -> Id {
        let Some(node) = self.reuse::<V>(parent, layer, outer) else {
            return self.add_layer(parent, layer, outer, NodeBuilder::of(visual));
        };
        if let Some(old) = self.d.visual_mut(node) {
            *old = visual;
        }
        node
    }

    /// The node that the layer had in an older version of the file, if its visual was a `V` there too.
    fn reuse<V: 'static>(&mut self, parent: Id, layer: &Layer, outer: Vec2) -> Option<Id> {
        let is_same = |old: &BuiltLayer| {
            old.kind == TypeId::of::<V>()
                && self.d.parent(old.node) == Some(parent)
                && self.d.name(old.node) == Some(&layer.name)
        };
        let old = self.spare.remove(self.spare.iter().position(is_same)?);
        let fields = self.fields_of(layer, outer);
        // What the game has set stays, unless the file has changed that too.
        if fields != old.fields {
            fields.write(&mut self.d[old.node]);
        }
        self.built.layers.push(BuiltLayer { fields, ..old });
        Some(old.node)
    }

    fn add_layer<V: 'static>(&mut self, parent: Id, layer: &Layer, outer: Vec2, mut node: NodeBuilder<V>) -> Id
    where
        NodeBuilder<V>: IntoNode,
    {
        if self.miss.is_some() && layer.parallax != Vec2::ONE {
            node = node.parallax(layer.parallax);
        }
        if layer.blend != Blend::Normal {
            node = node.blend(layer.blend);
        }
        let node = self.d.add(parent, node.name(layer.name.clone())).untyped();
        let fields = self.fields_of(layer, outer);
        fields.write(&mut self.d[node]);
        self.built.layers.push(BuiltLayer { node, kind: TypeId::of::<V>(), fields });
        node
    }

    fn fields_of(&self, layer: &Layer, outer: Vec2) -> LayerFields {
        let mut position = layer.offset;
        if let Some(miss) = self.miss
            && layer.parallax != Vec2::ONE
        {
            position += miss * (outer - outer * layer.parallax);
        }
        LayerFields { position, tint: layer.tint, opacity: layer.opacity, visible: layer.visible }
    }

    fn add_object(&mut self, layer: Id, object: &Object) {
        let node = match &object.shape {
            ObjectShape::Tile(tile) => {
                let node = self
                    .d
                    .add(layer, NodeBuilder::of(TileObject { painter: self.painter.clone(), tile: *tile }))
                    .untyped();
                if self.painter.map.tile(*tile).is_some_and(|info| !info.animation.is_empty()) {
                    self.animated.push(node);
                }
                node
            }
            ObjectShape::Text(text) => {
                let across = [(Align::Center, 0.5), (Align::Right, 1.0)]
                    .into_iter()
                    .find(|side| side.0 == text.align)
                    .map_or(0.0, |side| side.1);
                let node = self.d.add(layer, Node::group());
                let anchor = Vec2::new(across, text.vertical);
                let label =
                    Label::new(&text.text).font_size(text.size).color(text.color).align(text.align).anchor(anchor);
                self.d.add(
                    node,
                    if text.wrap { label.wrap(object.size.x) } else { label }
                        .at((anchor - object.anchor) * object.size),
                );
                node
            }
            _ => return,
        };
        self.built.objects.push(node);
        let own = &mut self.d[node];
        own.position = object.position;
        own.size = object.size;
        own.anchor = object.anchor;
        own.rotation = object.rotation;
        own.visible = object.visible;
        own.opacity = object.opacity;
        if !object.name.is_empty() {
            self.d.set_name(node, object.name.clone());
        }
    }
}
