//! Reading tilesets, from the map's file or their own.

use super::image::Use;
use super::{Reader, class, grid, list, parse, properties, terrain, top};
use crate::asset::{beside, normalize};
use crate::base::Result;
use crate::format::Field;
use crate::tiled::tileset::{ID_LIMIT, MAX_TILES, too_many_tiles};
use crate::tiled::{Grid, Tile, TileInfo, Tileset};
use glam::{Mat2, UVec2, Vec2};
use rustc_hash::FxHashMap;

/// A tile's id within its tileset. Old JSON keeps tiles in maps, with the id as the key.
pub(super) fn local_id<'a>(tile: &Field<'a>, key: &'a str) -> Result<u32> {
    match tile.get(key).whole().or_else(|missing| tile.key.parse().map_err(|_| missing))? {
        id if id < ID_LIMIT => Ok(id),
        _ => Err(tile.error("its id is out of range")),
    }
}

fn alignment(set: &Field) -> Result<Option<Vec2>> {
    let names = ["bottomleft", "bottom", "bottomright", "left", "center", "right", "topleft", "top", "topright"];
    let anchors =
        names.into_iter().zip(0u8..).map(|(name, at)| (name, Some(Vec2::new((at % 3).into(), (at / 3).into()) / 2.0)));
    set.get("objectalignment").one_of(&[("unspecified", None)].into_iter().chain(anchors).collect::<Vec<_>>())
}

impl Reader<'_> {
    /// Adds a tileset that is written out in `entry`, or is in the file that it names.
    pub(super) fn add_tileset(&mut self, entry: &Field, first_id: u32) -> Result<()> {
        if !(1..ID_LIMIT).contains(&first_id) {
            return Err(entry.get("firstgid").error("it is out of range"));
        }
        let source = entry.get("source");
        let tileset = if source.text_or_empty().is_empty() {
            self.tileset(entry, first_id)?
        } else {
            let path = beside(entry.file, source.text()?);
            let read = parse(self.assets, &path).and_then(|data| match top(&path, &data, "tileset") {
                _ if path == normalize(entry.file) => Err("the file includes itself".into()),
                Ok(top) if top.get("source").exists() => Err(top.error("a tileset file includes itself or another")),
                top => self.tileset(&top?, first_id),
            });
            self.tileset_files.entry(path).or_insert(first_id);
            read.map_err(|cause| source.error(cause))?
        };
        let tilesets = &mut self.map.tilesets;
        tilesets.insert(tilesets.partition_point(|other| other.first_id <= first_id), tileset);
        Ok(())
    }

    /// The first id, in this map, of the tileset that a template's `entry` names. It is added if the map lacks it.
    pub(super) fn adopt_tileset(&mut self, entry: &Field) -> Result<u32> {
        if let Some(&known) = self.tileset_files.get(&beside(entry.file, entry.get("source").text()?)) {
            return Ok(known);
        }
        let first_id = self.map.tilesets.last().map_or(1, Tileset::end);
        self.add_tileset(entry, first_id).map(|()| first_id)
    }

    fn tileset(&mut self, set: &Field, first_id: u32) -> Result<Tileset> {
        let mut tileset = self.sheet(set, first_id)?;
        tileset.first_id = first_id;
        tileset.class = set.get("class").text_or_empty().into();
        tileset.offset = set.get("tileoffset").pair_or(["x", "y"], 0.0)? * Vec2::new(1.0, -1.0);
        tileset.properties = properties::read(set)?;
        tileset.alignment = alignment(set)?;
        tileset.fits_grid = set.get("tilerendersize").one_of(&[("tile", false), ("grid", true)])?;
        tileset.keeps_aspect = set.get("fillmode").one_of(&[("stretch", false), ("preserve-aspect-fit", true)])?;
        tileset.terrain_sets = terrain::read(set)?;
        let diamond = grid::diamond(set)?;
        for tile in list(set, "tiles", "tile") {
            let id = local_id(&tile, "id")?;
            let info = tileset.tiles.entry(id).or_default();
            self.tile(&tile, info, first_id, id)?;
            self.shapes(&tile.get("objectgroup"), info, diamond)?;
        }
        // Before Tiled 1.2, JSON kept the properties of tiles apart.
        let types: FxHashMap<_, _> = set.get("tilepropertytypes").members().map(|types| (types.key, types)).collect();
        let untyped = set.get("#none");
        for values in set.get("tileproperties").members() {
            let info = tileset.tiles.entry(local_id(&values, "#none")?).or_default();
            let mut own = properties::by_name(&values, types.get(values.key).unwrap_or(&untyped))?;
            own.inherit(&info.properties);
            info.properties = own;
        }
        if self.map.tile_count() + tileset.tiles.len() > MAX_TILES {
            return Err(set.error(too_many_tiles()));
        }
        Ok(tileset)
    }

    /// A tileset with the tiles of its sheet, if it has one.
    fn sheet(&mut self, set: &Field, first_id: u32) -> Result<Tileset> {
        let name = set.get("name").text_or_empty();
        let Some(sheet) = self.image(set, Use::Sheet(first_id))? else {
            // The tiles of a sheet that is gone still take up their ids.
            let count = if self.missing.has(Use::Sheet(first_id)) { set.get("tilecount").whole_or(0)? } else { 0 };
            return Ok(Tileset::new(name, (0..count.min(MAX_TILES + 1)).map(|_| TileInfo::default())));
        };
        // The image itself decides how many there are, since the size that the file declares for it is often stale.
        let size = UVec2::new(set.get("tilewidth").whole()?, set.get("tileheight").whole()?);
        let (margin, spacing) = (set.get("margin").whole_or(0)?, set.get("spacing").whole_or(0)?);
        Tileset::from_sheet(name, &sheet, size, margin, spacing).map_err(|cause| set.error(cause))
    }

    fn tile(&mut self, tile: &Field, info: &mut TileInfo, first_id: u32, id: u32) -> Result<()> {
        if let Some(image) = self.image(tile, Use::Tile(first_id + id))? {
            let corner = tile.pair_or(["x", "y"], 0.0)?.as_uvec2();
            let size = tile.pair_or(["width", "height"], 0.0)?.as_uvec2();
            info.image =
                Some(if size.min_element() > 0 { image.region(corner.x, corner.y, size.x, size.y) } else { image });
        }
        for frame in tile.get("animation").members().filter(|frame| frame.get("tileid").exists()) {
            let seconds = frame.get("duration").number()?.max(0.0) / 1000.0;
            info.animation.push((Tile(first_id + local_id(&frame, "tileid")?), seconds));
        }
        info.class = class(tile);
        info.probability = tile.get("probability").number_or(1.0)?.max(0.0);
        info.properties = properties::read(tile)?;
        Ok(())
    }

    /// Gives a tile the collision shapes in `group`. They were drawn along the sides of `diamond`, if there is one.
    fn shapes(&mut self, group: &Field, info: &mut TileInfo, diamond: Option<Grid>) -> Result<()> {
        let height = info.image.as_ref().map_or(self.map.grid.cell_size.y, |image| image.size().y);
        let (origin, axes) = diamond.map_or((Vec2::Y * height, Mat2::IDENTITY), |grid| (grid.origin(), grid.axes()));
        info.collision = list(group, "objects", "object")
            .map(|shape| self.collision(&shape, origin, axes))
            .collect::<Result<_>>()?;
        // Before Tiled 1.1 the group could have properties, which are now the tile's.
        info.properties.inherit(&properties::read(group)?);
        Ok(())
    }
}
