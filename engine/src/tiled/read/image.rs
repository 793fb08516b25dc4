//! Reading the images of a map, and keeping track of those whose files are gone.

use super::{Reader, color};
use crate::asset::{Image, Pixels, beside};
use crate::base::{Error, Result};
use crate::format::{self, Field};
use crate::tiled::{MapData, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// What an image is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    /// All the tiles of the tileset with this first id.
    Sheet(u32),
    /// The tile with this id.
    Tile(u32),
    Layer,
}

/// The images whose files are gone. Each is an error only once a cell or an object needs it.
#[derive(Default)]
pub(super) struct Missing {
    errors: BTreeMap<Use, Vec<Error>>,
    /// The ids of the tiles that are known to lack nothing.
    whole: BTreeSet<u32>,
}

impl Missing {
    /// An error if a tile, or a frame of its animation, lacks its image.
    pub fn require(&mut self, map: &MapData, tile: Tile) -> Result<()> {
        if self.errors.is_empty() || !self.whole.insert(tile.id()) {
            return Ok(());
        }
        let sheet = map.tileset_index(tile).map(|index| Use::Sheet(map.tilesets[index].first_id));
        let frames = map.tile(tile).into_iter().flat_map(|info| &info.animation).map(|frame| Use::Tile(frame.0.id()));
        let mut needs = sheet.into_iter().chain([Use::Tile(tile.id())]).chain(frames);
        needs.find_map(|need| self.errors.get_mut(&need)?.pop()).map_or(Ok(()), Err)
    }

    pub fn has(&self, need: Use) -> bool {
        self.errors.contains_key(&need)
    }

    pub fn warn(&self) {
        for error in self.errors.values().flatten() {
            log::warn!("{error}. No cell or object uses it, so the map goes without");
        }
    }
}

impl Reader<'_> {
    /// The image of a tileset, a tile or a layer, with its colour key made clear. `None` if it has none, or that is gone.
    pub(super) fn image(&mut self, owner: &Field, need: Use) -> Result<Option<Image>> {
        let tag = owner.get("image");
        let (source, key) = if owner.is_element() {
            (tag.get("source"), tag.get("trans"))
        } else {
            (tag.clone(), owner.get("transparentcolor"))
        };
        let image = match (source.text_or_empty(), tag.get("data").get("#text").present()) {
            ("", None) => return Ok(None),
            ("", Some(data)) => {
                Pixels::decode("its data", &format::base64(data.text()?).map_err(|cause| data.error(cause))?)
                    .map(Image::new)
            }
            (name, _) => {
                let path = beside(owner.file, name);
                match self.assets.load(&path) {
                    Err(cause) if !self.assets.exists(&path) => {
                        self.missing.errors.entry(need).or_default().push(source.error(cause));
                        return Ok(None);
                    }
                    loaded => loaded,
                }
            }
        };
        let image: Image = image.map_err(|cause| source.error(cause))?;
        let Some(key) = color(&key)? else { return Ok(Some(image)) };
        let Some(mut pixels) = image.texture().pixels().map(|pixels| pixels.clone()) else { return Ok(Some(image)) };
        for texel in pixels.bytes_mut().as_chunks_mut().0 {
            if *texel == key.to_bytes() {
                *texel = [0; 4];
            }
        }
        Ok(Some(Image::new(pixels)))
    }
}
