//! Projects from the LDtk editor, versions 0.7 to 1.5. Each level is a [`TiledMap`](crate::TiledMap).
//!
//! ```no_run
//! # use proscenium::prelude::*;
//! # fn enter(d: &mut Director, me: Id) -> Result<()> {
//! let project: ldtk::Project = d.load("world.ldtk")?;
//! let level = project.level("Entrance")?;
//! d.add(me, TileMap::new(level.map()));
//! # Ok(()) }
//! ```

mod draft;
mod entity;
mod level;
mod read;
mod sheet;

pub use entity::Entity;
pub use level::{Direction, IntGrid, Layout, Level, World};

use crate::asset::{Asset, Assets, Image};
use crate::base::{Error, Reloadable, Result};
use crate::tiled::Property;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// An LDtk project with all of its levels, from a `.ldtk` file. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Project(Reloadable<Contents>);

#[derive(Debug)]
struct Contents {
    path: String,
    worlds: Vec<World>,
    /// By iid.
    levels: FxHashMap<String, LevelPlace>,
    /// By id: the entity's level, and its index there.
    entities: FxHashMap<u32, (LevelPlace, usize)>,
    /// The id of each entity's iid.
    ids: FxHashMap<String, u32>,
    /// The images of the tilesets, by path.
    images: BTreeMap<String, Image>,
}

/// The index of a world, and of a level in it.
type LevelPlace = (usize, usize);

impl Project {
    /// The project's worlds. Unless it uses LDtk's multi-worlds option, there is one, named `World`.
    pub fn worlds(&self) -> &[World] {
        &self.0.worlds
    }

    /// The levels of all worlds, in the editor's order.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.worlds().iter().flat_map(|world| &world.levels)
    }

    /// The level with this name or iid, in any world. The error lists the names that there are.
    pub fn level(&self, name: &str) -> Result<&Level> {
        if let Some(&place) = self.0.levels.get(name) {
            return Ok(self.level_in(place));
        }
        let mut named = self.levels().filter(|level| level.name == name);
        let cause = match (named.next(), named.next()) {
            (Some(level), None) => return Ok(level),
            (Some(first), Some(second)) => {
                format!("several levels are named {name:?}; use an iid, such as {} or {}", first.iid, second.iid)
            }
            (None, _) => {
                format!("no level is named {name:?}; it has {}", some_of(self.levels().map(|level| &*level.name)))
            }
        };
        Err(Error::file(&self.0.path, cause))
    }

    /// The levels that touch or overlap `level`, each with where it lies. In a linear world they are the levels before
    /// and after it.
    pub fn neighbors<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (Direction, &'a Level)> {
        level
            .neighbors
            .iter()
            .filter_map(|(direction, iid)| Some((*direction, self.level_in(*self.0.levels.get(iid)?))))
    }

    /// The entity with this iid, and the level that it is in.
    pub fn entity(&self, iid: &str) -> Option<(&Level, &Entity)> {
        self.target(&Property::Object(*self.0.ids.get(iid)?))
    }

    /// The entity that a reference field points at, and the level that it is in, which may be in another world.
    /// It is `None` if the field is absent, null or no reference, or if the entity has been deleted.
    pub fn target<'a>(&self, reference: impl Into<Option<&'a Property>>) -> Option<(&Level, &Entity)> {
        let Property::Object(id) = reference.into()? else { return None };
        let &(place, index) = self.0.entities.get(id)?;
        let level = self.level_in(place);
        Some((level, &level.entities[index]))
    }

    /// The picture that a tile field names. It is `None` if the field is absent, null or no tile, or if its tileset has
    /// no image.
    pub fn image<'a>(&self, tile: impl Into<Option<&'a Property>>) -> Option<Image> {
        let Property::Class(tile) = tile.into()? else { return None };
        let number = |name| tile.number(name).map(|number| number as u32);
        let sheet = self.0.images.get(tile.text("image")?)?;
        Some(sheet.region(number("x")?, number("y")?, number("width")?, number("height")?))
    }

    fn level_in(&self, (world, level): LevelPlace) -> &Level {
        &self.0.worlds[world].levels[level]
    }
}

impl Asset for Project {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        read::project(assets, path).map(|contents| Self(Reloadable::new(contents)))
    }

    /// A game may keep a level's map and drop the project, and that map must still follow the files.
    fn is_shared(&self) -> bool {
        self.0.is_shared() || self.levels().any(Level::is_shared)
    }

    fn reload(&self, newer: &Self) {
        for level in self.levels() {
            if let Some(&place) = newer.0.levels.get(&level.iid) {
                level.reload(newer.level_in(place));
            }
        }
        self.0.replace(&newer.0);
    }
}

/// The first few of some names, for an error.
fn some_of<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let first: Vec<&str> = names.by_ref().take(20).collect();
    match names.count() {
        0 if first.is_empty() => "none".into(),
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
