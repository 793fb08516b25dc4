//! Tilesets, cut from one sheet or collected from many images.

use super::{Object, Properties, Reader, Tile, class, color, list, parse, top};
use crate::asset::{Image, Pixels, beside, normalize};
use crate::base::Result;
use crate::format::{self, Field};
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;

/// The most tiles in all of a map's tilesets.
const MAX_TILES: usize = 1 << 20;

/// A set of tiles.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tileset {
    /// The tileset's name.
    pub name: String,
    /// The id that the tileset's tile 0 has in this map.
    pub first_id: u32,
    /// How far the tileset's tiles are drawn from their cells.
    pub offset: Vec2,
    /// The tileset's custom properties.
    pub properties: Properties,
    tiles: FxHashMap<u32, TileInfo>,
    /// The file that it is in, unless that is the map.
    source: Option<String>,
    /// The anchor of its tile objects, if it sets one.
    pub(super) alignment: Option<Vec2>,
    /// Whether the tileset's tiles are drawn at the size of a cell, and not at their own.
    pub fits_grid: bool,
    /// Whether the tileset's tiles keep their shape when they are stretched.
    pub keeps_aspect: bool,
}

/// What a tileset says about one tile.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct TileInfo {
    /// The tile's picture.
    pub image: Option<Image>,
    /// The tiles that an animated tile shows in turn, each with its seconds.
    pub animation: Vec<(Tile, f32)>,
    /// The tile's collision shapes, measured from the bottom left of its picture.
    pub collision: Vec<Object>,
    /// The tile's class.
    pub class: String,
    /// The tile's custom properties.
    pub properties: Properties,
}

impl Tileset {
    /// Each of the tileset's tiles, in no order that is promised.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, &TileInfo)> {
        self.tiles.iter().map(|(local, info)| (Tile(self.first_id + local), info))
    }

    fn end(&self) -> u32 {
        self.first_id + self.tiles.keys().max().map_or(0, |last| last + 1)
    }
}

/// Whether some tileset starts at or before this tile. One past its end is drawn as nothing, as after a sheet was cropped.
pub(super) fn covers(tilesets: &[Tileset], tile: Tile) -> bool {
    tilesets.first().is_some_and(|first| first.first_id <= tile.id())
}

pub(super) fn find(tilesets: &[Tileset], tile: Tile) -> Option<(&Tileset, &TileInfo)> {
    let tileset = &tilesets[tilesets.partition_point(|tileset| tileset.first_id <= tile.id()).checked_sub(1)?];
    Some((tileset, tileset.tiles.get(&(tile.id() - tileset.first_id))?))
}

impl super::MapData {
    /// The tileset that a tile is from, and what it says about the tile.
    pub fn tileset_and_tile(&self, tile: Tile) -> Option<(&Tileset, &TileInfo)> {
        find(&self.tilesets, tile)
    }
}

impl Reader<'_> {
    /// Adds a tileset that is written out in `entry`, or is in the file that it names.
    pub(super) fn add_tileset(&mut self, entry: &Field, first_id: u32) -> Result<()> {
        if !(1..Tile::TURN_120 / 2).contains(&first_id) {
            return Err(entry.get("firstgid").error("it is out of range"));
        }
        let tileset = match entry.get("source").present() {
            None => self.tileset(entry, first_id)?,
            Some(source) => {
                let path = beside(entry.file, source.text()?);
                let read = parse(self.assets, &path).and_then(|data| match top(&path, &data, "tileset") {
                    _ if path == normalize(entry.file) => Err("the file includes itself".into()),
                    Ok(top) if top.get("source").exists() => {
                        Err(top.error("a tileset file includes itself or another"))
                    }
                    top => self.tileset(&top?, first_id),
                });
                Tileset { source: Some(path), ..read.map_err(|cause| source.error(cause))? }
            }
        };
        self.tilesets.insert(self.tilesets.partition_point(|other| other.first_id <= first_id), tileset);
        Ok(())
    }

    /// The first id, in this map, of the tileset that a template's `entry` names. It is added if the map lacks it.
    pub(super) fn adopt_tileset(&mut self, entry: &Field) -> Result<u32> {
        let path = beside(entry.file, entry.get("source").text()?);
        if let Some(known) = self.tilesets.iter().find(|tileset| tileset.source.as_ref() == Some(&path)) {
            return Ok(known.first_id);
        }
        let first_id = self.tilesets.last().map_or(1, Tileset::end);
        self.add_tileset(entry, first_id).map(|()| first_id)
    }

    fn tileset(&mut self, set: &Field, first_id: u32) -> Result<Tileset> {
        let mut tiles = FxHashMap::default();
        let room = MAX_TILES.saturating_sub(self.tilesets.iter().map(|tileset| tileset.tiles.len()).sum());
        if let Some(sheet) = self.image(set)? {
            let size =
                UVec2::new(set.get("tilewidth").whole::<u16>()?.into(), set.get("tileheight").whole::<u16>()?.into());
            let margin = u32::from(set.get("margin").whole_or(0u16)?);
            let spacing = u32::from(set.get("spacing").whole_or(0u16)?);
            if size.min_element() == 0 {
                return Err(set.error("its tiles have no size"));
            }
            // The image itself decides, since the size that the file declares for it is often stale.
            let count = (sheet.size().as_uvec2() + spacing).saturating_sub(UVec2::splat(margin)) / (size + spacing);
            if count.element_product() as usize > room {
                return Err(set.error(format!("the map is past the limit of {MAX_TILES} different tiles")));
            }
            tiles.extend((0..count.element_product()).map(|id| {
                let corner = UVec2::new(id % count.x, id / count.x) * (size + spacing) + margin;
                (id, TileInfo { image: Some(sheet.region(corner.x, corner.y, size.x, size.y)), ..TileInfo::default() })
            }));
        }
        let local = |id: u32, place: &Field| {
            if id < Tile::TURN_120 / 2 { Ok(id) } else { Err(place.error("its id is out of range")) }
        };
        for tile in list(set, "tiles", "tile") {
            // Old JSON keeps tiles in a map, by id.
            let id = local(tile.get("id").whole().or_else(|missing| tile.key.parse().map_err(|_| missing))?, &tile)?;
            let info = tiles.entry(id).or_default();
            if let Some(image) = self.image(&tile)? {
                let corner = tile.pair_or(["x", "y"], 0.0)?.as_uvec2();
                let size = tile.pair_or(["width", "height"], 0.0)?.as_uvec2();
                info.image =
                    Some(if size.min_element() > 0 { image.region(corner.x, corner.y, size.x, size.y) } else { image });
            }
            for frame in tile.get("animation").members().filter(|frame| frame.get("tileid").exists()) {
                info.animation.push((
                    Tile(first_id + local(frame.get("tileid").whole()?, &frame)?),
                    frame.get("duration").number()?.max(0.0) / 1000.0,
                ));
            }
            let height = info.image.as_ref().map_or(0.0, |image| image.size().y);
            info.collision = list(&tile.get("objectgroup"), "objects", "object")
                .map(|shape| Object::collision(&shape, height))
                .collect::<Result<_>>()?;
            info.class = class(&tile);
            info.properties = Properties::read(&tile)?;
        }
        let names = ["bottomleft", "bottom", "bottomright", "left", "center", "right", "topleft", "top", "topright"];
        let anchors = names
            .into_iter()
            .zip(0u8..)
            .map(|(name, at)| (name, Some(Vec2::new((at % 3).into(), (at / 3).into()) / 2.0)));
        Ok(Tileset {
            name: set.get("name").text_or_empty().into(),
            first_id,
            offset: set.get("tileoffset").pair_or(["x", "y"], 0.0)? * Vec2::new(1.0, -1.0),
            properties: Properties::read(set)?,
            tiles,
            source: None,
            alignment: set
                .get("objectalignment")
                .one_of(&[("unspecified", None)].into_iter().chain(anchors).collect::<Vec<_>>())?,
            fits_grid: set.get("tilerendersize").one_of(&[("tile", false), ("grid", true)])?,
            keeps_aspect: set.get("fillmode").one_of(&[("stretch", false), ("preserve-aspect-fit", true)])?,
        })
    }

    /// The image of a tileset, a tile or a layer, with its colour key made clear.
    pub(super) fn image(&self, owner: &Field) -> Result<Option<Image>> {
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
            (path, _) => self.assets.load(&beside(owner.file, path)),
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
