//! A tileset as LDtk defines it: a sheet of square tiles, with tags and custom data.

use crate::asset::Image;
use crate::tiled::{Properties, TileInfo, Tileset};
use glam::UVec2;
use std::collections::BTreeMap;

#[derive(Debug)]
pub(super) struct Sheet {
    pub name: String,
    /// The path of the image. It is empty if the project names none.
    pub path: String,
    /// The image, or why there is none.
    pub image: Result<Image, String>,
    pub tile_size: u32,
    pub padding: u32,
    pub spacing: u32,
    /// The columns and rows. LDtk counts a last one that is cut short.
    pub count: UVec2,
    /// By tile id.
    pub tags: BTreeMap<u32, Vec<String>>,
    pub custom_data: BTreeMap<u32, String>,
    /// One for each tile, which the maps of all levels share.
    pub regions: Vec<Image>,
}

impl Sheet {
    pub fn tile_count(&self) -> u32 {
        self.count.element_product()
    }

    /// The id of the tile whose top left is at this pixel. It may lie below the last row.
    pub fn tile_at(&self, corner: UVec2) -> Option<u32> {
        let place = corner.saturating_sub(UVec2::splat(self.padding)) / (self.tile_size + self.spacing);
        let id = place.y.checked_mul(self.count.x)?.checked_add(place.x)?;
        (place.x < self.count.x && self.corner_of(id) == corner).then_some(id)
    }

    pub fn corner_of(&self, id: u32) -> UVec2 {
        UVec2::new(id % self.count.x, id / self.count.x) * (self.tile_size + self.spacing) + self.padding
    }

    /// A tileset of the tiles with these ids.
    pub fn tileset(&self, ids: impl Iterator<Item = u32>) -> Tileset {
        Tileset::new(&self.name, ids.map(|id| self.tile(id)))
    }

    fn tile(&self, id: u32) -> TileInfo {
        let mut tile = TileInfo { image: self.regions.get(id as usize).cloned(), ..TileInfo::default() };
        let tags = self.tags.get(&id).map_or(&[][..], Vec::as_slice);
        tile.class = tags.first().cloned().unwrap_or_default();
        for tag in tags {
            tile.properties.set(tag, true);
            set_collision_flag(&mut tile.properties, tag);
        }
        if let Some(data) = self.custom_data.get(&id) {
            tile.properties.set("customData", data.as_str());
        }
        tile
    }
}

/// Sets the property that collision reads, if `name` is one. LDtk changes the case of names to suit the project.
pub(super) fn set_collision_flag(properties: &mut Properties, name: &str) {
    for flag in ["one_way", "sensor"] {
        if name.eq_ignore_ascii_case(flag) {
            properties.set(flag, true);
        }
    }
}
