//! The body of a map. Its tiles are built in chunks, so that an edit only builds its own again.

mod draft;
mod outline;
mod parts;
mod pieces;
mod source;

pub(super) use parts::MapParts;
pub(super) use source::Source;

use super::body::BodyKind;
use super::link::Link;
use super::system::Physics;
use super::{Body, Collider};
use crate::tiled::TiledMap;
use crate::{Director, Error, Result};
use std::sync::Arc;

impl Body {
    /// A fixed body for the node of a [`TileMap`](crate::TileMap), from the layer or group with this name.
    ///
    /// Each tile brings its collision shapes, or else fills its cell, and neighbours are joined so that nothing catches
    /// between them. In an object layer, each shape counts. The custom properties `one_way` and `sensor` are read from
    /// the layer, the tile and the shape.
    ///
    /// Each object is a [`Collider`] of its own, and so are all the tiles of one class.
    pub fn from_map(map: &TiledMap, layer: &str) -> Result<Self> {
        let source = Source::read(map, layer).map_err(Error::Invalid)?;
        let mut body = Self::of(BodyKind::Fixed, Vec::new());
        body.map = Some(source);
        Ok(body)
    }

    /// Passes each collider of a [map's body](Self::from_map) through `change`, which can set its friction, bounce or
    /// layers, or make it a sensor, by its [class](Collider::class) or [name](Collider::name).
    pub fn adjust(mut self, change: impl Fn(Collider) -> Collider + Send + Sync + 'static) -> Self {
        if let Some(source) = &mut self.map {
            source.adjustments.0.push(Arc::new(change));
        }
        self
    }

    /// Has a [map's body](Self::from_map) follow the cells that its node's layers show, as the game edits them and as
    /// the file is reloaded. The node must be a [`TileMap`](crate::TileMap).
    pub fn follow_edits(mut self) -> Self {
        if let Some(source) = &mut self.map {
            source.follows = true;
        }
        self
    }

    #[cfg(scripts)]
    pub(crate) fn is_of_map(&self) -> bool {
        self.map.is_some()
    }

    pub(super) fn split_off_map(mut self) -> (Self, Option<Source>) {
        let source = self.map.take();
        (self, source)
    }
}

impl Physics {
    /// The error is a cause, to follow a colon.
    pub(super) fn add_map(&mut self, d: &Director, link: &mut Link, key: usize, source: Source) -> Result<(), String> {
        if source.follows && !self.following.contains(&link.node) {
            self.following.push(link.node);
        }
        link.recipe.map = Some(MapParts::new(d, link.node, key, source, &mut link.recipe.colliders)?);
        Ok(())
    }

    pub(super) fn follow_maps(&mut self, d: &Director) {
        self.following.retain(|&node| {
            let Some(&key) = self.links.keys.get(&node) else { return false };
            let link = &mut self.links.all[key];
            let seat = self.worlds.of(link).map(|world| (world, link.places[1].pose()));
            let Some(map) = link.recipe.map.as_mut().filter(|map| map.follows()) else { return false };
            if let Err(cause) = map.follow(d, node, &mut link.recipe.colliders, seat) {
                self.error
                    .get_or_insert(Error::Invalid(format!("the body of {node:?} cannot follow its map: {cause}")));
            }
            true
        });
    }
}
