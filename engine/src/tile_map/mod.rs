//! The nodes that show a map: one for each layer, and one for each tile or text object.

mod build;
mod layer;
mod objects;
mod painter;
mod pieces;
mod reach;
mod sorting;

pub use layer::TileLayer;
pub(crate) use sorting::sort_layers_by_y;

use crate::tiled::{Layer, TiledMap};
use crate::{Canvas, Director, Drawable, Filter, Id, NodeBuilder, Owner, Reloaded, Result};
use glam::Vec2;
use painter::Painter;

/// A node that shows a [`TiledMap`], whose bottom left is at its position.
///
/// Each layer is a child with the layer's name, so [`find`](Director::find) reaches it, and a game's
/// own nodes can be added to it or between layers. A layer of tiles is a [`TileLayer`]. To have actors walk behind
/// trees and walls, see [`sort_layers_by_y`](Director::sort_layers_by_y).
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
    built: build::Built,
    sorts: Vec<sorting::Sort>,
}

impl TileMap {
    /// A node that shows `map`.
    pub fn new(map: TiledMap) -> NodeBuilder<Self> {
        let size = map.grid.pixel_size();
        let visual = Self { painter: Painter::new(map), parallax: true, built: Default::default(), sorts: Vec::new() };
        NodeBuilder::of(visual).anchor(Vec2::ZERO).size(size)
    }

    /// The map as it was loaded, with its objects and properties.
    pub fn map(&self) -> &TiledMap {
        &self.painter.map
    }

    /// The node of the first layer with this name, in whatever group. Unlike [`find`](Director::find), it never gives an
    /// object or a node of the game's.
    pub fn layer(&self, name: &str) -> Option<Id> {
        self.layers().find(|(layer, _)| layer.name == name).map(|(_, node)| node)
    }

    /// Every layer with its node, from back to front, and each group before its members.
    pub fn layers(&self) -> impl Iterator<Item = (&Layer, Id)> {
        self.map().all_layers().into_iter().map(|(layer, _)| layer).zip(self.built.layer_nodes())
    }

    pub(crate) fn set_filter(&mut self, filter: Filter) {
        self.painter.filter = Some(filter);
    }

    pub(crate) fn ignore_parallax(&mut self) {
        self.parallax = false;
    }
}

/// A global that says that maps are following their files.
struct FollowsReloads;

/// Has every map built again when its file changes, in covered scenes too, and before the game's own listeners hear.
fn follow_reloads(d: &mut Director) {
    if d.get_global::<FollowsReloads>().is_some() {
        return;
    }
    d.set_global(FollowsReloads);
    let listener = d.listen(d.notification_node(), |_, d, _: &Reloaded| {
        for map in d.all::<TileMap>() {
            TileMap::build(d, map);
        }
    });
    d.set_priority(listener, i32::MIN);
}

impl Owner for TileMap {
    type State = ();
}

impl Drawable for TileMap {
    fn draw(&mut self, _: &mut Canvas) {}

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        follow_reloads(d);
        Self::build(d, me);
        Ok(())
    }
}
