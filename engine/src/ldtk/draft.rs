//! A level's map, which is given its tilesets only when it is first asked for.
//!
//! Each map owns every tile of its sheets, so making them all at once would cost levels times tiles.

use super::sheet::Sheet;
use crate::asset::{Asset, lock};
use crate::tiled::{MapData, TiledMap, Tileset};
use std::sync::{Arc, Mutex, OnceLock};

/// A tileset, or what one is made from.
#[derive(Debug)]
pub(super) enum Source {
    Sheet(Arc<Sheet>),
    Made(Box<Tileset>),
}

#[derive(Debug)]
pub(super) struct Draft {
    /// Taken when the map is made.
    parts: Mutex<Option<(MapData, Vec<Source>)>>,
    made: OnceLock<TiledMap>,
}

impl Draft {
    /// `map` lacks only its tilesets, and must pass the checks of [`TiledMap::new`] once it has them.
    pub fn new(map: MapData, tilesets: Vec<Source>) -> Self {
        Self { parts: Mutex::new(Some((map, tilesets))), made: OnceLock::new() }
    }

    pub fn map(&self) -> &TiledMap {
        self.made.get_or_init(|| {
            let (mut map, sources) = lock(&self.parts).take().expect("a map is made once");
            for source in sources {
                map.add_tileset(match source {
                    Source::Sheet(sheet) => sheet.tileset(0..sheet.tile_count()),
                    Source::Made(tileset) => *tileset,
                });
            }
            TiledMap::new(map).expect("the reader keeps within the model's limits")
        })
    }

    pub fn is_shared(&self) -> bool {
        self.made.get().is_some_and(Asset::is_shared)
    }

    pub fn reload(&self, newer: &Self) {
        if let Some(map) = self.made.get() {
            map.reload(newer.map());
        }
    }
}
