//! The visuals of a map's layers and objects.

use super::painter::Painter;
use crate::tiled::{Cells, Grid, Tile, TileInfo};
use crate::{Canvas, Color, Director, Drawable, Id, Image, Owner, Rect};
use glam::{IVec2, Vec2};

/// The most copies of a repeating image along one axis.
const MAX_COPIES: f32 = 1024.0;

/// The visual of a layer of tiles. Only the chunks near the view are drawn, in the map's own order.
pub struct TileLayer {
    /// The layer's tiles, to read and to change.
    pub cells: Cells,
    painter: Painter,
    in_view: Vec<((i32, i32), IVec2, Tile)>,
}

impl TileLayer {
    pub(super) fn new(painter: Painter, cells: Cells) -> Self {
        Self { cells, painter, in_view: Vec::new() }
    }

    /// Converts between cells and points in this layer's space.
    pub fn grid(&self) -> &Grid {
        &self.painter.map.grid
    }

    /// What is known of the tile at a point in this layer's space.
    pub fn tile_at(&self, point: impl Into<Vec2>) -> Option<&TileInfo> {
        self.painter.map.tile(self.cells.get(self.grid().cell_at(point))?)
    }
}

impl Drawable for TileLayer {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (grid, view) = (*self.grid(), canvas.view().grow(self.painter.reach));
        let corners = view.corners().map(|corner| grid.cell_at(corner));
        let (first, last) =
            corners.into_iter().fold((IVec2::MAX, IVec2::MIN), |(first, last), cell| (first.min(cell), last.max(cell)));
        let near = self.cells.between(first - 1, last + 1).filter(|&(cell, _)| grid.cell_rect(cell).overlaps(view));
        self.in_view.extend(near.map(|(cell, tile)| (grid.draw_key(cell), cell, tile)));
        self.in_view.sort_unstable_by_key(|entry| entry.0);
        self.painter.redraw(canvas, |painter, canvas| {
            for (_, cell, tile) in self.in_view.drain(..) {
                painter.paint(canvas, tile, grid.tile_rect(cell), true);
            }
        });
    }
}

pub(super) struct TileObject {
    pub painter: Painter,
    pub tile: Tile,
}

impl Drawable for TileObject {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.painter.redraw(canvas, |painter, canvas| painter.paint(canvas, self.tile, canvas.rect(), false));
    }
}

/// An image layer. It hangs from the map's top left, and repeats as far as the view goes.
pub(super) struct Backdrop {
    pub painter: Painter,
    pub image: Image,
    pub repeats: [bool; 2],
}

impl Drawable for Backdrop {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (size, repeats) = (self.image.size(), glam::BVec2::from(self.repeats));
        let home = Vec2::Y * (self.painter.map.grid.pixel_size().y - size.y);
        let view = if repeats.any() { canvas.view() } else { Rect::default() };
        let first = Vec2::select(repeats, ((view.min - home) / size).floor(), Vec2::ZERO);
        let count =
            Vec2::select(repeats, (((view.max - home) / size).ceil() - first).min(Vec2::splat(MAX_COPIES)), Vec2::ONE)
                .as_uvec2();
        canvas.with_filter(self.painter.filter, |canvas| {
            for copy in 0..count.element_product() {
                let corner = home + (first + glam::uvec2(copy % count.x, copy / count.x).as_vec2()) * size;
                canvas.image(&self.image, Rect::new(corner, size), Color::WHITE);
            }
        });
    }
}

/// Has a node drawn again if one of its animated tiles has moved on.
pub(super) fn wake_if_due(d: &mut Director, node: Id) {
    if d.cast::<TileLayer>(node).and_then(|layer| d.content(layer)).is_some_and(|layer| layer.painter.is_due()) {
        d.visual_mut::<TileLayer>(node);
    } else if d
        .cast::<TileObject>(node)
        .and_then(|object| d.content(object))
        .is_some_and(|object| object.painter.is_due())
    {
        d.visual_mut::<TileObject>(node);
    }
}

impl Owner for TileLayer {
    type State = ();
}

impl Owner for TileObject {
    type State = ();
}

impl Owner for Backdrop {
    type State = ();
}
