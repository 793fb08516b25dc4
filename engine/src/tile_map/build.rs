//! Making the nodes of a map's layers and objects, and making them again when its file changes.

use super::painter::Painter;
use super::pieces::{self, Backdrop, TileObject};
use super::{TileLayer, TileMap};
use crate::director::{Director, Token};
use crate::draw::Blend;
use crate::scheduler::Timer;
use crate::text::Align;
use crate::tiled::{Layer, LayerKind, Object, ObjectShape};
use crate::tree::{Id, Node};
use crate::visual::{Label, NodeBuilder};
use glam::Vec2;
use std::any::TypeId;

/// What has been made for a map.
#[derive(Clone, Default)]
pub(super) struct Built {
    /// The address of the data that it was made from.
    source: usize,
    /// Each layer's node, the type of its visual, and its fields as the file gave them.
    layers: Vec<(Id, TypeId, Node)>,
    objects: Vec<Id>,
    clock: Option<Token>,
}

impl TileMap {
    /// Brings the nodes in line with the map. A layer that is still there keeps its node, and the game's nodes on it.
    pub(crate) fn build(d: &mut Director, id: Id<Self>) {
        let Some(this) = d.content(id).cloned() else { return };
        let (map, old) = (this.painter.map, this.built);
        let built = Built { source: std::ptr::from_ref(&*map).addr(), ..Built::default() };
        if built.source == old.source {
            return;
        } else if old.source != 0 {
            d[id].size = map.grid.pixel_size();
        }
        old.objects.into_iter().for_each(|object| d.remove(object));
        old.clock.into_iter().for_each(|clock| d.cancel(clock));
        let mut painter = Painter::new(map);
        painter.filter = this.painter.filter;
        // The engine lines layers up when the camera is at the middle of the screen, and Tiled when it is at the parallax origin.
        let miss = d
            .to_local(id, d.screen().center())
            .map(|home| home - painter.map.parallax_origin)
            .filter(|_| this.parallax);
        let mut builder = Builder { d, painter: &painter, miss, animated: Vec::new(), spare: old.layers, built };
        builder.add_layers(id.untyped(), &painter.map.layers, Vec2::ONE);
        let Builder { animated, spare, mut built, .. } = builder;
        spare.into_iter().for_each(|layer| d.remove(layer.0));
        built.clock = (!animated.is_empty()).then(|| {
            d.schedule(id, Timer::every(0.0), move |_, d| {
                painter.advance(d.dt());
                animated.iter().for_each(|&node| pieces::wake_if_due(d, node));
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
    spare: Vec<(Id, TypeId, Node)>,
    built: Built,
}

impl Builder<'_> {
    /// `outer` is the parallax of the groups around `layers`.
    fn add_layers(&mut self, parent: Id, layers: &[Layer], outer: Vec2) {
        for layer in layers {
            let node = match &layer.kind {
                LayerKind::Tiles(cells) => self.add_layer(
                    parent,
                    layer,
                    outer,
                    NodeBuilder::of(TileLayer::new(self.painter.clone(), cells.clone())),
                ),
                LayerKind::Image(Some(image), repeats) => self.add_layer(
                    parent,
                    layer,
                    outer,
                    NodeBuilder::of(Backdrop {
                        painter: self.painter.clone(),
                        image: image.clone(),
                        repeats: *repeats,
                    }),
                ),
                _ => self.add_layer(parent, layer, outer, Node::group()),
            };
            match &layer.kind {
                LayerKind::Tiles(_) if self.painter.animates => self.animated.push(node),
                LayerKind::Objects(objects) => objects.iter().for_each(|object| self.add_object(node, object)),
                LayerKind::Group(members) => self.add_layers(node, members, outer * layer.parallax),
                _ => {}
            }
        }
    }

    fn add_layer<V: 'static>(&mut self, parent: Id, layer: &Layer, outer: Vec2, mut node: NodeBuilder<V>) -> Id
    where
        NodeBuilder<V>: crate::director::IntoNode,
    {
        node = node.name(layer.name.clone()).at(layer.offset).color(layer.tint).opacity(layer.opacity);
        if let Some(miss) = self.miss.filter(|_| layer.parallax != Vec2::ONE) {
            node = node.parallax(layer.parallax).at(layer.offset + miss * (outer - outer * layer.parallax));
        }
        if layer.blend != Blend::Normal {
            node = node.blend(layer.blend);
        }
        node.common.node.visible = layer.visible;
        let (kind, fields, d) = (TypeId::of::<V>(), node.common.node.clone(), &mut *self.d);
        let same = |old: &(Id, TypeId, Node)| {
            old.1 == kind && d.parent(old.0) == Some(parent) && d.name(old.0) == Some(&layer.name)
        };
        let id = match self.spare.iter().position(same).map(|at| self.spare.remove(at)) {
            None => d.add(parent, node).untyped(),
            Some((id, _, old_fields)) => {
                if let Some(visual) = d.content_mut(id.typed()) {
                    *visual = node.visual;
                }
                if fields != old_fields {
                    d[id] = Node { z: d[id].z, ..fields.clone() };
                }
                id
            }
        };
        self.built.layers.push((id, kind, fields));
        id
    }

    fn add_object(&mut self, layer: Id, object: &Object) {
        let node = match &object.shape {
            ObjectShape::Tile(tile) => {
                let node = self
                    .d
                    .add(layer, NodeBuilder::of(TileObject { painter: self.painter.clone(), tile: *tile }))
                    .untyped();
                self.animated
                    .extend(self.painter.map.tile(*tile).filter(|info| !info.animation.is_empty()).map(|_| node));
                node
            }
            ObjectShape::Text(text) => {
                let across = [(Align::Center, 0.5), (Align::Right, 1.0)]
                    .into_iter()
                    .find(|side| side.0 == text.align)
                    .map_or(0.0, |side| side.1);
                let (node, anchor) = (self.d.add(layer, Node::group()), Vec2::new(across, text.vertical));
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
        (own.position, own.size, own.anchor, own.rotation) =
            (object.position, object.size, object.anchor, object.rotation);
        (own.visible, own.opacity) = (object.visible, object.opacity);
        if !object.name.is_empty() {
            self.d.set_name(node, object.name.clone());
        }
    }
}
