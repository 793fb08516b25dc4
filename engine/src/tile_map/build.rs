//! Making the nodes of a map's layers, and making them again when its file changes.

use super::painter::Painter;
use super::pieces::{Backdrop, TileObject};
use super::{TileLayer, TileMap, objects};
use crate::tiled::{Layer, LayerKind, Object, ObjectShape};
use crate::{Blend, Color, Director, Drawable, Id, IntoNode, Node, NodeBuilder, Timer, Token};
use glam::Vec2;
use std::any::TypeId;

/// What has been made for a map.
#[derive(Clone, Default)]
pub(super) struct Built {
    /// The address of the data that it was made from.
    source: usize,
    /// Each group comes before its members.
    layers: Vec<BuiltLayer>,
    objects: Vec<Id>,
    clock: Option<Token>,
}

impl Built {
    pub fn layer_nodes(&self) -> impl Iterator<Item = Id> {
        self.layers.iter().map(|layer| layer.node)
    }
}

#[derive(Clone)]
struct BuiltLayer {
    node: Id,
    /// The type of its visual.
    kind: TypeId,
    fields: LayerFields,
    blend: Blend,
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
                if painter.advance(d.dt()) {
                    for &node in &animated {
                        wake_if_due(d, node);
                    }
                }
            })
        });
        let Some(this) = d.content_mut(id) else { return };
        this.built = built;
        let this = this.clone();
        for sort in &this.sorts {
            sort.apply(d, &this, id);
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
        let old = self.spare.iter().map(|old| old.node);
        let before: Vec<Id> = old.filter(|&node| self.d.parent(node) == Some(parent)).collect();
        let mut nodes = Vec::new();
        for layer in layers {
            let mut painter = self.painter.clone();
            painter.grid = painter.map.grid_of(layer);
            let node = match &layer.kind {
                LayerKind::Tiles(cells) => {
                    self.add_drawn_layer(parent, layer, outer, TileLayer::new(painter.clone(), cells.clone()))
                }
                LayerKind::Image(Some(image), repeats) => self.add_drawn_layer(
                    parent,
                    layer,
                    outer,
                    Backdrop { painter: painter.clone(), image: image.clone(), repeats: *repeats, blocks: Vec::new() },
                ),
                _ => self
                    .reuse::<()>(parent, layer, outer)
                    .unwrap_or_else(|| self.add_layer(parent, layer, outer, Node::group())),
            };
            match &layer.kind {
                LayerKind::Tiles(_) if self.painter.animates => self.animated.push(node),
                LayerKind::Objects(objects) => {
                    for object in objects {
                        self.add_object(node, &painter, object);
                    }
                }
                LayerKind::Group(members) => self.add_layers(node, members, outer * layer.parallax),
                _ => {}
            }
            nodes.push(node);
        }
        if !before.is_empty() && nodes != before {
            put_in_order(self.d, parent, &nodes, &before);
        }
    }

    fn add_object(&mut self, layer: Id, painter: &Painter, object: &Object) {
        let Some(node) = objects::add(self.d, layer, painter, object) else { return };
        self.built.objects.push(node);
        if let ObjectShape::Tile(tile) = object.shape
            && self.painter.map.tile(tile).is_some_and(|info| !info.animation.is_empty())
        {
            self.animated.push(node);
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
        let is_alike = |old: &BuiltLayer| old.kind == TypeId::of::<V>() && self.d.name(old.node) == Some(&layer.name);
        let in_place = self.spare.iter().position(|old| is_alike(old) && self.d.parent(old.node) == Some(parent));
        let index = in_place.or_else(|| self.spare.iter().position(is_alike).filter(|_| self.is_only_one(layer)))?;
        // The layer may have been moved into or out of a group.
        if in_place.is_none() {
            self.d.attach(parent, self.spare[index].node).ok()?;
        }
        let old = self.spare.remove(index);
        let fields = self.fields_of(layer, outer);
        // What the game has set stays, unless the file has changed that too.
        if fields != old.fields {
            fields.write(&mut self.d[old.node]);
        }
        if layer.blend != old.blend {
            self.d.set_blend(old.node, Some(layer.blend).filter(|&blend| blend != Blend::Normal));
        }
        self.built.layers.push(BuiltLayer { fields, blend: layer.blend, ..old });
        Some(old.node)
    }

    /// Whether no other layer has its name.
    fn is_only_one(&self, layer: &Layer) -> bool {
        self.painter.map.all_layers().iter().filter(|(other, _)| other.name == layer.name).count() == 1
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
        self.built.layers.push(BuiltLayer { node, kind: TypeId::of::<V>(), fields, blend: layer.blend });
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
}

/// Has a node drawn again if one of its animated tiles has moved on.
fn wake_if_due(d: &mut Director, node: Id) {
    if let Some(layer) = d.cast::<TileLayer>(node)
        && d.content(layer).is_some_and(|layer| layer.painter.is_due())
    {
        d.content_mut(layer);
    } else if let Some(object) = d.cast::<TileObject>(node)
        && d.content(object).is_some_and(|object| object.painter.is_due())
    {
        d.content_mut(object);
    }
}

/// Puts a parent's `layers` in that order. They take the places of those that were there `before`, so the game's own
/// nodes keep theirs, and so does a layer that the game has given a z.
fn put_in_order(d: &mut Director, parent: Id, layers: &[Id], before: &[Id]) {
    let mut waiting = layers.iter().copied().filter(|&layer| d[layer].z == 0);
    let mut order = Vec::new();
    let mut end = 0;
    for child in d.children(parent).filter(|&child| d[child].z == 0) {
        if !layers.contains(&child) {
            order.push(child);
        } else if before.contains(&child) {
            for layer in waiting.by_ref() {
                order.push(layer);
                if before.contains(&layer) {
                    break;
                }
            }
            end = order.len();
        }
    }
    order.splice(end..end, waiting);
    for child in order {
        d.reorder(child, 0);
    }
}
