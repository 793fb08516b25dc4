//! Building a map's node.

use crate::{Filter, NodeBuilder, TileMap};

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
