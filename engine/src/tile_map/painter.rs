//! Drawing one tile as Tiled does, with its flips, offset and animation.

use crate::tiled::{Orientation, Tile, TileInfo, TiledMap};
use crate::{Canvas, Color, Filter, Rect};
use glam::{Affine2, Mat2, Vec2};
use std::cell::Cell;
use std::f32::consts::FRAC_PI_3;
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Painter {
    pub map: TiledMap,
    pub filter: Option<Filter>,
    pub animates: bool,
    /// How far beyond its cell any tile can reach.
    pub reach: f32,
    /// The seconds for which the map has run, which all of its nodes share.
    clock: Rc<Cell<f64>>,
    /// When the first of the tiles that it last drew will show another frame.
    pub next_change: f64,
}

impl Painter {
    pub fn new(map: TiledMap) -> Self {
        let tiles = || map.tilesets.iter().flat_map(|tileset| tileset.tiles().map(move |(_, info)| (tileset, info)));
        let sizes = tiles()
            .filter_map(|(tileset, info)| Some(info.image.as_ref()?.size().max_element() + tileset.offset.length()));
        let animates = tiles().any(|(_, info)| !info.animation.is_empty());
        let reach = sizes.fold(map.grid.cell_size.max_element(), f32::max);
        Self { map, filter: None, animates, reach, clock: Rc::default(), next_change: f64::INFINITY }
    }

    pub fn advance(&self, dt: f32) {
        self.clock.set(self.clock.get() + f64::from(dt));
    }

    pub fn is_due(&self) -> bool {
        self.clock.get() >= self.next_change
    }

    /// Has `paint` draw a node's tiles anew, with the map's filter.
    pub fn redraw(&mut self, canvas: &mut Canvas, paint: impl FnOnce(&mut Self, &mut Canvas)) {
        self.next_change = f64::INFINITY;
        canvas.with_filter(self.filter, |canvas| paint(self, canvas));
    }

    /// The frame of an animated tile that shows now, and when it ends.
    fn frame(&self, info: &TileInfo) -> Option<(Tile, f64)> {
        let now = self.clock.get() + 1e-6;
        let lap = info.animation.iter().map(|frame| f64::from(frame.1)).sum::<f64>();
        let ends = info.animation.iter().scan(now - now % lap, |end, &(tile, seconds)| {
            *end += f64::from(seconds);
            Some((tile, *end))
        });
        let still = info.animation.first().map(|frame| (frame.0, f64::INFINITY));
        ends.into_iter().find(|frame| frame.1 > now).map(|(tile, end)| (tile, end - 1e-6)).or(still)
    }

    /// Draws `tile` stretched over `place`, or if that is a cell, standing on its bottom left.
    pub fn paint(&mut self, canvas: &mut Canvas, tile: Tile, place: Rect, is_cell: bool) {
        let Some((tileset, mut info)) = self.map.tileset_and_tile(tile) else { return };
        if let Some((frame, end)) = self.frame(info) {
            self.next_change = self.next_change.min(end);
            info = self.map.tile(frame).unwrap_or(info);
        }
        let Some(image) = &info.image else { return };
        let size = if is_cell && !tileset.fits_grid { image.size() } else { place.size() };
        let scale =
            if tileset.keeps_aspect { Vec2::splat((size / image.size()).min_element()) } else { size / image.size() };
        let mut center = place.min + size / 2.0 + tileset.offset * scale;
        let sign = |flag: u32| if tile.has(flag) { -1.0 } else { 1.0 };
        let flips = Mat2::from_diagonal(Vec2::new(sign(Tile::FLIP_X), sign(Tile::FLIP_Y)));
        let turn = if self.map.grid.orientation == Orientation::Hexagonal {
            let sixths = f32::from(tile.has(Tile::FLIP_DIAGONAL)) + 2.0 * f32::from(tile.has(Tile::TURN_120));
            Mat2::from_angle(-sixths * FRAC_PI_3) * flips
        } else if tile.has(Tile::FLIP_DIAGONAL) {
            // Lying on its side, it still stands on the same corner.
            center += Vec2::new(size.y - size.x, size.x - size.y) / 2.0;
            flips * Mat2::from_cols(-Vec2::Y, -Vec2::X)
        } else {
            flips
        };
        let axes = turn * Mat2::from_diagonal(scale);
        canvas.image_transformed(image, Affine2::from_mat2_translation(axes, center), Color::WHITE);
    }
}
