//! The nodes that show a Tiled map: one for each layer, and one for each tile or text object.

mod painter;
mod pieces;

pub use pieces::TileLayer;

use crate::asset::Filter;
use crate::director::Director;
use crate::draw::{Blend, Canvas, Drawable, Owner};
use crate::scheduler::Timer;
use crate::text::Align;
use crate::tiled::{Layer, LayerKind, Object, ObjectShape, TiledMap};
use crate::tree::{Id, Node};
use crate::visual::{Label, NodeBuilder};
use glam::Vec2;
use painter::Painter;
use pieces::{Backdrop, TileObject};

/// A node that shows a [`TiledMap`], whose bottom left is at its position.
///
/// Each layer is a child with the layer's name, so [`find`](Director::find) reaches it, and a game's
/// own nodes can be added to it or between layers. A layer of tiles is a [`TileLayer`].
///
/// ```no_run
/// # use proscenium::prelude::*;
/// # fn level(d: &mut Director, me: Id) -> Result<()> {
/// let map = d.add(me, TileMap::new(d.load("level.tmx")?));
/// let walls = d.find(map, "walls").ok_or("the level has no walls")?;
/// if let Some(layer) = d.visual_mut::<TileLayer>(walls) {
///     layer.cells.set([3, 4], None);
/// }
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct TileMap {
    painter: Painter,
    parallax: bool,
}

impl TileMap {
    /// A node that shows `map`.
    pub fn new(map: TiledMap) -> NodeBuilder<Self> {
        let size = map.grid.pixel_size();
        let node = NodeBuilder::of(Self { painter: Painter::new(map), parallax: true }).anchor(Vec2::ZERO).size(size);
        node.on_made(|context, id| Self::build(Director::from_any(context), id.typed()))
    }

    /// The map as it was loaded, with its objects and properties.
    pub fn map(&self) -> &TiledMap {
        &self.painter.map
    }

    fn build(d: &mut Director, id: Id<Self>) {
        let Some(this) = d.content(id).cloned() else { return };
        let painter = this.painter.with_own_clock();
        // The engine lines layers up when the camera is at the middle of the screen, and Tiled when it is at the parallax origin.
        let miss = d.to_local(id, d.screen().center()).map(|home| home - painter.map.parallax_origin);
        let mut builder = Builder { d, painter: &painter, miss: miss.filter(|_| this.parallax), animated: Vec::new() };
        builder.add_layers(id.untyped(), &painter.map.layers, Vec2::ONE);
        let animated = builder.animated;
        if !animated.is_empty() {
            d.schedule(id, Timer::every(0.0), move |_, d| {
                painter.advance(d.dt());
                animated.iter().for_each(|&node| pieces::wake_if_due(d, node));
            });
        }
    }
}

impl NodeBuilder<TileMap> {
    /// Samples all of its images in one way.
    pub fn filter(self, filter: Filter) -> Self {
        self.visual(|map| map.painter.filter = Some(filter))
    }

    /// Keeps every layer in its place, whatever its parallax.
    pub fn without_parallax(self) -> Self {
        self.visual(|map| map.parallax = false)
    }
}

impl Owner for TileMap {
    type State = ();
}

impl Drawable for TileMap {
    fn draw(&mut self, _: &mut Canvas) {}
}

struct Builder<'a> {
    d: &'a mut Director,
    painter: &'a Painter,
    /// How far apart those two places are, unless parallax is off.
    miss: Option<Vec2>,
    /// The nodes that may show an animated tile.
    animated: Vec<Id>,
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

    fn add_layer<V>(&mut self, parent: Id, layer: &Layer, outer: Vec2, mut node: NodeBuilder<V>) -> Id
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
        self.d.add(parent, if layer.visible { node } else { node.hidden() }).untyped()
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
        let own = &mut self.d[node];
        (own.position, own.size, own.anchor, own.rotation) =
            (object.position, object.size, object.anchor, object.rotation);
        (own.visible, own.opacity) = (object.visible, object.opacity);
        if !object.name.is_empty() {
            self.d.set_name(node, object.name.clone());
        }
    }
}
