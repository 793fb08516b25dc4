//! Drawing one tile as Tiled does, with its flips, offset and animation.

use super::reach::Reach;
use crate::tiled::{Grid, Tile, TileInfo, TiledMap};
use crate::{Canvas, Color, Filter, Rect};
use glam::Affine2;
use std::cell::Cell;
use std::rc::Rc;

/// A frame that ends within this many seconds counts as over, so that rounding does not show it once more.
const SLACK: f64 = 1e-6;

#[derive(Clone)]
pub(super) struct Painter {
    pub map: TiledMap,
    /// That of the layer that it draws for.
    pub grid: Grid,
    pub filter: Option<Filter>,
    pub animates: bool,
    /// That of all of the map's tiles.
    pub reach: Reach,
    clock: Rc<Clock>,
    /// When the first of the tiles that it last drew will show another frame.
    next_change: f64,
}

/// What all the painters of one map share.
#[derive(Default)]
struct Clock {
    /// The seconds for which the map has run.
    now: Cell<f64>,
    /// No painter is due before this.
    next_change: Cell<f64>,
}

impl Painter {
    pub fn new(map: TiledMap) -> Self {
        let mut animates = false;
        let mut reach = Reach::LEAST;
        for (tile, info) in map.tilesets.iter().flat_map(|tileset| tileset.tiles()) {
            animates |= !info.animation.is_empty();
            reach.include(&map, tile);
        }
        Self { grid: map.grid, map, filter: None, animates, reach, clock: Rc::default(), next_change: f64::INFINITY }
    }

    /// Moves the map's clock on. Returns whether any painter may be due, and each must then be asked
    /// [`is_due`](Self::is_due).
    pub fn advance(&self, dt: f32) -> bool {
        let clock = &self.clock;
        clock.now.set(clock.now.get() + f64::from(dt));
        let any_due = clock.now.get() >= clock.next_change.get();
        if any_due {
            clock.next_change.set(f64::INFINITY);
        }
        any_due
    }

    /// Whether a tile that it last drew has moved on to another frame. If not, the clock notes when one will.
    pub fn is_due(&self) -> bool {
        let is_due = self.clock.now.get() >= self.next_change;
        if !is_due {
            self.remind_clock();
        }
        is_due
    }

    fn remind_clock(&self) {
        self.clock.next_change.set(self.clock.next_change.get().min(self.next_change));
    }

    /// Has `paint` draw a node's tiles anew, with the map's filter.
    pub fn redraw(&mut self, canvas: &mut Canvas, paint: impl FnOnce(&mut Self, &mut Canvas)) {
        self.next_change = f64::INFINITY;
        canvas.with_filter(self.filter, |canvas| paint(self, canvas));
        self.remind_clock();
    }

    /// The frame of an animated tile that shows now, and when it ends. One with no duration never does, as in Tiled.
    fn frame(&self, info: &TileInfo) -> Option<(Tile, f64)> {
        let &(last, _) = info.animation.last()?;
        let length = |seconds: f32| if seconds > 0.0 { f64::from(seconds) } else { f64::INFINITY };
        let now = self.clock.now.get() + SLACK;
        let lap: f64 = info.animation.iter().map(|frame| length(frame.1)).sum();
        let mut end = now - now % lap;
        for &(tile, seconds) in &info.animation {
            end += length(seconds);
            if end > now {
                return Some((tile, end - SLACK));
            }
        }
        Some((last, end - SLACK))
    }

    /// Draws `tile` stretched over `place`, or if that is a cell, standing on its bottom left.
    pub fn paint(&mut self, canvas: &mut Canvas, tile: Tile, place: Rect, is_cell: bool) {
        let Some((tileset, info)) = self.map.tileset_and_tile(tile) else { return };
        let mut shown = info;
        if let Some((frame, end)) = self.frame(info) {
            self.next_change = self.next_change.min(end);
            shown = self.map.tile(frame).unwrap_or(info);
        }
        let Some(image) = &shown.image else { return };
        // Each frame is stretched to the size of the tile that it animates.
        let own_size = info.image.as_ref().unwrap_or(image).size();
        let size = if is_cell && !tileset.fits_grid { own_size } else { place.size() };
        let placement = tileset.placement(tile, image.size(), Rect::new(place.min, size), self.grid.orientation);
        canvas.image_transformed(image, placement * Affine2::from_translation(image.size() / 2.0), Color::WHITE);
    }
}
