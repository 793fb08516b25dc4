//! Tilesets, cut from one sheet or collected from many images.

use super::{Object, Orientation, Properties, TerrainSet, Tile};
use crate::asset::Image;
use crate::base::{Error, Rect, Result};
use glam::{Affine2, Mat2, UVec2, Vec2};
use rustc_hash::FxHashMap;
use std::f32::consts::FRAC_PI_3;

/// The most tiles in all of a map's tilesets.
pub(super) const MAX_TILES: usize = 1 << 20;
/// Every first id, and every id within a tileset, is below this, so that their sum leaves a tile's flags alone.
pub(super) const ID_LIMIT: u32 = Tile::TURN_120 / 2;

/// A set of tiles. A clone of a loaded map's can be added to a map that is made in code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tileset {
    /// The tileset's name.
    pub name: String,
    /// The tileset's class.
    pub class: String,
    /// The id that the tileset's tile 0 has in this map.
    pub first_id: u32,
    /// How far the tileset's tiles are drawn from their cells.
    pub offset: Vec2,
    /// The tileset's custom properties.
    pub properties: Properties,
    /// Whether the tileset's tiles are drawn at the size of a cell, and not at their own.
    pub fits_grid: bool,
    /// Whether the tileset's tiles keep their shape when they are stretched.
    pub keeps_aspect: bool,
    /// The terrains that can be painted with the tileset's tiles.
    pub terrain_sets: Vec<TerrainSet>,
    pub(super) tiles: FxHashMap<u32, TileInfo>,
    /// The anchor of its tile objects, if it sets one.
    pub(super) alignment: Option<Vec2>,
}

/// What a tileset says about one tile. The default has no picture, and serves to mark cells.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TileInfo {
    /// The tile's picture.
    pub image: Option<Image>,
    /// The tiles that an animated tile shows in turn, each with its seconds.
    pub animation: Vec<(Tile, f32)>,
    /// The tile's collision shapes, measured from the bottom left of its picture, or of its cell if it has none.
    pub collision: Vec<Object>,
    /// The tile's class.
    pub class: String,
    /// How likely the tile is to be picked, against others that fit a terrain as well. The default is 1.
    pub probability: f32,
    /// The tile's custom properties.
    pub properties: Properties,
}

impl Default for TileInfo {
    fn default() -> Self {
        Self {
            image: None,
            animation: Vec::new(),
            collision: Vec::new(),
            class: String::new(),
            probability: 1.0,
            properties: Properties::default(),
        }
    }
}

/// A tile with this picture.
impl From<Image> for TileInfo {
    fn from(image: Image) -> Self {
        Self { image: Some(image), ..Self::default() }
    }
}

impl Tileset {
    /// A tileset of these tiles, numbered from 0. Each is an [`Image`] or a [`TileInfo`].
    pub fn new(name: impl Into<String>, tiles: impl IntoIterator<Item = impl Into<TileInfo>>) -> Self {
        Self {
            name: name.into(),
            class: String::new(),
            first_id: 1,
            offset: Vec2::ZERO,
            properties: Properties::default(),
            fits_grid: false,
            keeps_aspect: false,
            terrain_sets: Vec::new(),
            tiles: (0..).zip(tiles.into_iter().map(Into::into)).collect(),
            alignment: None,
        }
    }

    /// A tileset cut from a sheet, row by row from the top left. The first tile lies `margin` pixels from the top and
    /// from the left, and there are `spacing` pixels between tiles. It is an error if tiles have no size.
    pub fn from_sheet(
        name: impl Into<String>,
        sheet: &Image,
        tile_size: impl Into<UVec2>,
        margin: u32,
        spacing: u32,
    ) -> Result<Self> {
        let size = tile_size.into();
        if size.min_element() == 0 {
            return Err(Error::Invalid("the tiles of a sheet have no size".into()));
        }
        let (margin, spacing) = (UVec2::splat(margin), UVec2::splat(spacing).min(sheet.size().as_uvec2()));
        let pitch = size.saturating_add(spacing);
        let count = sheet.size().as_uvec2().saturating_add(spacing).saturating_sub(margin) / pitch;
        if count.x.saturating_mul(count.y) as usize > MAX_TILES {
            return Err(Error::Invalid(too_many_tiles()));
        }
        let corners = (0..count.element_product()).map(|id| UVec2::new(id % count.x, id / count.x) * pitch + margin);
        Ok(Self::new(name, corners.map(|corner| sheet.region(corner.x, corner.y, size.x, size.y))))
    }

    /// Each of the tileset's tiles, by id.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, &TileInfo)> {
        let mut tiles: Vec<_> = self.tiles.iter().map(|(&local, info)| (Tile(self.first_id) + local, info)).collect();
        tiles.sort_unstable_by_key(|(tile, _)| tile.0);
        tiles.into_iter()
    }

    /// Gives the tileset's tiles new ids. Its animations go on showing the same tiles.
    pub(super) fn renumber(&mut self, first_id: u32) {
        let own = self.first_id..self.end();
        for (frame, _) in self.tiles.values_mut().flat_map(|info| &mut info.animation) {
            if own.contains(&frame.id()) {
                *frame = Tile(frame.0 - frame.id()) + first_id + (frame.id() - own.start);
            }
        }
        self.first_id = first_id;
    }

    /// The first id that the next tileset can have.
    pub(super) fn end(&self) -> u32 {
        self.first_id.saturating_add(self.tiles.keys().max().unwrap_or(&0) + 1)
    }

    /// Where one of this set's tiles is drawn over `place`, with its flips and offset. The transform takes a point of a
    /// picture of the size `picture`, measured from its bottom left.
    pub fn placement(&self, tile: Tile, picture: Vec2, place: Rect, orientation: Orientation) -> Affine2 {
        let size = place.size();
        let scale = if self.keeps_aspect { Vec2::splat((size / picture).min_element()) } else { size / picture };
        let mut center = place.center() + self.offset * scale;
        let sign = |flag: u32| if tile.has(flag) { -1.0 } else { 1.0 };
        let mut axes = Mat2::from_diagonal(Vec2::new(sign(Tile::FLIP_X), sign(Tile::FLIP_Y)));
        if orientation == Orientation::Hexagonal {
            let sixths = f32::from(tile.has(Tile::FLIP_DIAGONAL)) + 2.0 * f32::from(tile.has(Tile::TURN_120));
            axes = Mat2::from_angle(-sixths * FRAC_PI_3) * axes;
        } else if tile.has(Tile::FLIP_DIAGONAL) {
            // Lying on its side, it still stands on the same corner.
            center += Vec2::new(size.y - size.x, size.x - size.y) / 2.0;
            axes *= Mat2::from_cols(-Vec2::Y, -Vec2::X);
        }
        axes *= Mat2::from_diagonal(scale);
        Affine2::from_mat2_translation(axes, center - axes * picture / 2.0)
    }
}

pub(super) fn too_many_tiles() -> String {
    format!("the map is past the limit of {MAX_TILES} different tiles")
}
