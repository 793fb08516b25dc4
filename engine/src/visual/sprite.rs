//! Sprites.

use super::NodeBuilder;
use crate::asset::Image;
use crate::base::{Color, Rect};
use crate::draw::{Canvas, Filling, TextureStore, Vertex, flipped};
use crate::drawable::{Drawable, Owner};
use crate::math;
use glam::{Affine2, Vec2};
use std::f32::consts::{FRAC_PI_4, TAU};

/// The most copies that a tiled sprite draws along one axis.
const MAX_TILES: usize = 1024;

/// How a sprite's image covers the node's box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum SpriteMode {
    /// The image is stretched over the box.
    #[default]
    Stretch,
    /// The corners keep their size, and the rest stretches. The borders, in the image's pixels, are
    /// left, right, bottom and top. In a box too small for them they shrink.
    NineSlice([f32; 4]),
    /// The image is repeated at its own size, up to 1,024 times each way, from this offset off the bottom left.
    Tiled(Vec2),
    /// The image is stretched over the box, and only this fraction of it shows, from 0 to 1.
    Progress(Progress, f32),
}

/// The way in which a progress sprite fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Fills from the left edge.
    Rightward,
    /// Fills from the right edge.
    Leftward,
    /// Fills from the bottom edge.
    Upward,
    /// Fills from the top edge.
    Downward,
    /// Fills clockwise around the centre, from the top.
    Clockwise,
    /// Fills anticlockwise around the centre, from the top.
    Anticlockwise,
}

/// An image, drawn over the node's box.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// let hero = d.add(scene, Sprite::new(d.load("hero.png")?).at([400.0, 300.0]));
/// d.set_image(hero, d.load("hurt.png")?);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    pub(super) image: Image,
    pub(super) flip: [bool; 2],
    /// Boxed, since there may be a million sprites and few have a mode.
    pub(super) mode: Option<Box<SpriteMode>>,
}

impl Sprite {
    /// A node that shows `image`, at the image's size and with its anchor.
    pub fn new(image: Image) -> NodeBuilder<Self> {
        let size = image.size();
        let anchor = image.anchor().unwrap_or(Vec2::splat(0.5));
        NodeBuilder::of(Self { image, flip: [false; 2], mode: None }).size(size).anchor(anchor)
    }

    /// The image that the sprite shows.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// What it draws, if that only fills its box.
    pub(crate) fn filling(&self, textures: &mut TextureStore) -> Option<Filling> {
        self.mode.is_none().then(|| Filling::new(textures, &self.image, self.flip, None))?
    }

    /// Whether the image is mirrored from left to right, and from top to bottom.
    pub fn flip(&self) -> [bool; 2] {
        self.flip
    }

    /// Mirrors the image within its box. Unlike a negative scale, this leaves the children alone.
    pub fn set_flip(&mut self, x: bool, y: bool) {
        self.flip = [x, y];
    }

    /// How the image covers the box.
    pub fn mode(&self) -> SpriteMode {
        self.mode.as_deref().copied().unwrap_or_default()
    }

    /// Changes how the image covers the box.
    pub fn set_mode(&mut self, mode: SpriteMode) {
        match mode {
            SpriteMode::Stretch => self.mode = None,
            _ => **self.mode.get_or_insert_default() = mode,
        }
    }
}

impl NodeBuilder<Sprite> {
    /// Mirrors the image within its box, from left to right with `x` and from top to bottom with `y`. See
    /// [`Sprite::set_flip`].
    pub fn flip(self, x: bool, y: bool) -> Self {
        self.visual(|sprite| sprite.set_flip(x, y))
    }

    /// Sets how the image covers the node's box. By default it is stretched. See [`SpriteMode`].
    pub fn mode(self, mode: SpriteMode) -> Self {
        self.visual(|sprite| sprite.set_mode(mode))
    }
}

impl Owner for Sprite {
    type State = ();
}

impl Drawable for Sprite {
    fn draw(&mut self, canvas: &mut Canvas) {
        let image = &self.image;
        let area = canvas.rect();
        let whole = Rect::new(Vec2::ZERO, image.size());
        let mirror = || area.onto(flipped(area, self.flip));
        match self.mode() {
            SpriteMode::Stretch => canvas.fill_flipped(image, self.flip),
            SpriteMode::NineSlice(borders) => nine_slice(canvas, image, borders, mirror()),
            SpriteMode::Tiled(offset) => {
                let first = area.min - (-offset).rem_euclid(whole.max);
                let count =
                    ((area.max - first) / whole.max).ceil().as_uvec2().min(glam::UVec2::splat(MAX_TILES as u32));
                for tile in 0..count.element_product() {
                    let corner = first + glam::uvec2(tile % count.x, tile / count.x).as_vec2() * whole.max;
                    let part = Rect { min: area.min - corner, max: area.max - corner };
                    canvas.image_part(image, part, mirror() * Affine2::from_translation(corner), Color::WHITE);
                }
            }
            SpriteMode::Progress(way, fraction) => {
                let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
                let (from, to) = match way {
                    Progress::Rightward => ([0.0, 0.0], [fraction, 1.0]),
                    Progress::Leftward => ([1.0 - fraction, 0.0], [1.0, 1.0]),
                    Progress::Upward => ([0.0, 0.0], [1.0, fraction]),
                    Progress::Downward => ([0.0, 1.0 - fraction], [1.0, 1.0]),
                    Progress::Clockwise => {
                        wedge(canvas, image, flipped(area, self.flip), fraction, 1.0);
                        return;
                    }
                    Progress::Anticlockwise => {
                        wedge(canvas, image, flipped(area, self.flip), fraction, -1.0);
                        return;
                    }
                };
                let part = Rect { min: whole.point(from), max: whole.point(to) };
                canvas.image_part(image, part, whole.onto(flipped(area, self.flip)), Color::WHITE);
            }
        }
    }
}

fn nine_slice(canvas: &mut Canvas, image: &Image, [left, right, bottom, top]: [f32; 4], mirror: Affine2) {
    let low = Vec2::new(left, bottom).max(Vec2::ZERO);
    let high = Vec2::new(right, top).max(Vec2::ZERO);
    let cuts = |rect: Rect| {
        let shrink = (rect.size() / (low + high).max(Vec2::splat(1e-6))).min(Vec2::ONE);
        [rect.min, rect.min + low * shrink, rect.max - high * shrink, rect.max]
    };
    let source = cuts(Rect::new(Vec2::ZERO, image.size()));
    let target = cuts(canvas.rect());
    for (column, row) in (0..9).map(|piece| (piece % 3, piece / 3)) {
        let piece = |cuts: [Vec2; 4]| Rect {
            min: Vec2::new(cuts[column].x, cuts[row].y),
            max: Vec2::new(cuts[column + 1].x, cuts[row + 1].y),
        };
        canvas.image_part(image, piece(source), mirror * piece(source).onto(piece(target)), Color::WHITE);
    }
}

/// Draws a wedge from the top, as a fan whose triangles end at the corners.
fn wedge(canvas: &mut Canvas, image: &Image, area: Rect, fraction: f32, direction: f32) {
    let corner = |uv: Vec2| Vertex::new(area.point(uv), uv);
    let rim = |angle: f32| {
        let way = Vec2::new(math::sin(angle) * direction, math::cos(angle));
        corner(0.5 + way / way.abs().max_element() / 2.0)
    };
    let mut from = 0.0;
    for to in [1.0, 3.0, 5.0, 7.0, 8.0].map(|eighths: f32| (eighths * FRAC_PI_4).min(fraction * TAU)) {
        if to > from {
            canvas.image_triangle(image, [corner(Vec2::splat(0.5)), rim(from), rim(to)], Color::WHITE);
        }
        from = to;
    }
}
