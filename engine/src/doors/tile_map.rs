//! Building a map's node, and the Director's methods for maps.

use crate::{Director, Filter, Id, NodeBuilder, Result, TileMap, tile_map};

/// # Maps
impl Director {
    /// Has the tiles and tile objects of some layers of a [`TileMap`] sort by y, with each other and with the children of
    /// the node that it returns. Add actors to that, anchored at their feet, and they pass behind and in front of trees.
    ///
    /// That node is a new one, just in front of the foremost of the layers, and has no children but the game's.
    /// A tile stands at the bottom of its cell, or in the middle of a diamond or a hexagon. A custom property `foot` on a
    /// tile, an object or a layer raises that by so many pixels: give a treetop one cell above its trunk -16.
    ///
    /// It is an error if a layer is missing, sorts with other layers already, or differs from the rest in parallax.
    ///
    /// ```no_run
    /// # use proscenium::prelude::*;
    /// # fn level(d: &mut Director, me: Id) -> Result<()> {
    /// let map = d.add(me, TileMap::new(d.load("level.tmx")?));
    /// let actors = d.sort_layers_by_y(map, &["trees", "fences"])?;
    /// d.add(actors, Sprite::new(d.load("hero.png")?).anchor([0.5, 0.0]).at([80.0, 40.0]));
    /// # Ok(()) }
    /// ```
    pub fn sort_layers_by_y(&mut self, map: Id<impl Sized>, layers: &[&str]) -> Result<Id> {
        tile_map::sort_layers_by_y(self, map, layers)
    }
}

impl NodeBuilder<TileMap> {
    /// Samples all of the map's images with `filter`.
    pub fn filter(self, filter: Filter) -> Self {
        self.visual(|map| map.set_filter(filter))
    }

    /// Keeps every layer of the map in its place, whatever its parallax.
    pub fn without_parallax(self) -> Self {
        self.visual(TileMap::ignore_parallax)
    }
}
