//! The visuals of a map's tile objects and image layers.

use super::painter::Painter;
use super::sorting::Among;
use crate::tiled::Tile;
use crate::{Canvas, Color, Drawable, Image, Owner, Rect};
use glam::{BVec2, UVec2, Vec2};

/// The most copies of a repeating image.
const MAX_COPIES: f32 = (1 << 20) as f32;

pub(super) struct TileObject {
    pub painter: Painter,
    pub tile: Tile,
    /// How far above the bottom of its box it stands, for a y-sort.
    pub foot: f32,
    pub among: Option<Among>,
}

impl Owner for TileObject {
    type State = ();
}

impl Drawable for TileObject {
    fn draw(&mut self, canvas: &mut Canvas) {
        let place = canvas.rect();
        self.painter.redraw(canvas, |painter, canvas| {
            let Some(among) = self.among else { return painter.paint(canvas, self.tile, place, false) };
            let foot = place.point([0.5, 0.0]) + Vec2::Y * (self.foot + among.foot);
            canvas.among(among.host, foot, |canvas| painter.paint(canvas, self.tile, place, false));
        });
    }
}

/// An image layer. It hangs from the top left of its grid, and repeats as far as each view goes.
pub(super) struct Backdrop {
    pub painter: Painter,
    pub image: Image,
    pub repeats: [bool; 2],
    /// The columns and rows of the copies that it last drew. No two blocks overlap.
    pub blocks: Vec<Rect>,
}

impl Owner for Backdrop {
    type State = ();
}

impl Drawable for Backdrop {
    fn draw(&mut self, canvas: &mut Canvas) {
        let size = self.image.size();
        let repeats = BVec2::from(self.repeats);
        let home = Vec2::Y * (self.painter.grid.pixel_size().y - size.y);
        self.blocks.clear();
        if repeats.any() {
            for view in canvas.views() {
                let min = Vec2::select(repeats, ((view.min - home) / size).floor(), Vec2::ZERO);
                let max = Vec2::select(repeats, ((view.max - home) / size).ceil(), Vec2::ONE);
                self.add_block(Rect { min, max });
            }
        } else {
            self.add_block(Rect::new(Vec2::ZERO, Vec2::ONE));
        }
        canvas.with_filter(self.painter.filter, |canvas| {
            for block in &self.blocks {
                self.draw_copies(canvas, home + block.min * size, block.size());
            }
        });
    }
}

impl Backdrop {
    /// Joins a block with those that it overlaps, since a clear copy that is drawn twice would show.
    fn add_block(&mut self, mut block: Rect) {
        while let Some(index) = self.blocks.iter().position(|other| other.overlaps(block)) {
            block = block.union(self.blocks.swap_remove(index));
        }
        self.blocks.push(block);
    }

    /// Draws `count` columns and rows of the image, with their bottom left at `start`.
    fn draw_copies(&self, canvas: &mut Canvas, start: Vec2, count: Vec2) {
        // Copies of a strip one pixel thick, such as a sky's gradient, look the same as one that is stretched.
        let is_strip = self.image.size().cmpeq(Vec2::ONE);
        let size = Vec2::select(is_strip, count, self.image.size());
        let count = Vec2::select(is_strip, Vec2::ONE, count);
        let most = if count.min_element() > 1.0 { MAX_COPIES.sqrt() } else { MAX_COPIES };
        let count = count.min(Vec2::splat(most)).as_uvec2();
        for copy in 0..count.element_product() {
            let corner = start + UVec2::new(copy % count.x, copy / count.x).as_vec2() * size;
            canvas.image(&self.image, Rect::new(corner, size), Color::WHITE);
        }
    }
}
