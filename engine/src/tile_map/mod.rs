//! The nodes that show a Tiled map: one for each layer, and one for each tile or text object.

mod build;
mod painter;
mod pieces;

pub use pieces::TileLayer;

use crate::asset::Filter;
use crate::director::Director;
use crate::draw::{Canvas, Drawable, Owner};
use crate::tiled::TiledMap;
use crate::visual::NodeBuilder;
use glam::Vec2;
use painter::Painter;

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
    built: build::Built,
}

impl TileMap {
    /// A node that shows `map`.
    pub fn new(map: TiledMap) -> NodeBuilder<Self> {
        let size = map.grid.pixel_size();
        let node = NodeBuilder::of(Self { painter: Painter::new(map), parallax: true, built: Default::default() })
            .anchor(Vec2::ZERO)
            .size(size);
        node.on_made(|context, id| Self::build(Director::from_any(context), id.typed()))
    }

    /// The map as it was loaded, with its objects and properties.
    pub fn map(&self) -> &TiledMap {
        &self.painter.map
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
