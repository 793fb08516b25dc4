//! Images: shared pictures, or parts of them, that can be drawn.

mod maps;
mod texture;

pub(crate) use texture::{Notice, Texture, TextureKey};

use super::pixels::check_size;
use super::{Asset, Assets, Pixels};
use crate::base::{Color, Error, Rect, Reloadable, Result};
use glam::{UVec2, Vec2};
use std::sync::Arc;

/// How an image is sampled between its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// Blended, with mipmaps when it is drawn small.
    Linear,
    /// Hard-edged.
    Nearest,
}

/// A picture to draw, or a part of one. Clones are cheap and share the pixels.
///
/// Its room on the GPU is given back when the last clone is dropped.
#[derive(Clone)]
pub struct Image(Reloadable<Frame>);

#[derive(Clone)]
struct Frame {
    texture: Arc<Texture>,
    /// The top left corner of the stored part in the texture.
    origin: Vec2,
    /// Whether the stored part lies turned a quarter clockwise.
    rotated: bool,
    /// The size before any clear border was trimmed.
    size: Vec2,
    /// The stored part within `size`, y up.
    kept: Rect,
    filter: Option<Filter>,
    anchor: Option<Vec2>,
}

impl Image {
    /// An image of these pixels.
    pub fn new(pixels: Pixels) -> Self {
        Self::whole(UVec2::new(pixels.width(), pixels.height()), Some(pixels))
    }

    /// A clear image for nodes to be drawn into; see [`Director::draw_into`](crate::Director::draw_into).
    pub fn render_target(width: u32, height: u32) -> Result<Self> {
        check_size(width, height).map_err(Error::Invalid)?;
        Ok(Self::whole(UVec2::new(width, height), None))
    }

    fn whole(size: UVec2, pixels: Option<Pixels>) -> Self {
        let texture = Arc::new(Texture::new(size, pixels));
        let size = size.as_vec2();
        let kept = Rect::new(Vec2::ZERO, size);
        Self(Reloadable::new(Frame {
            texture,
            origin: Vec2::ZERO,
            rotated: false,
            size,
            kept,
            filter: None,
            anchor: None,
        }))
    }

    /// Width and height in pixels, any trimmed border included.
    pub fn size(&self) -> Vec2 {
        self.0.size
    }

    /// A part of this image. As in an image editor, `x` and `y` count from the top left.
    /// Whatever lies outside the image is clear.
    #[must_use]
    pub fn region(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let size = Vec2::new(width as f32, height as f32);
        let corner = Vec2::new(x as f32, self.0.size.y - y as f32 - size.y);
        let shared = Rect::new(corner, size).intersection(self.0.kept).unwrap_or(Rect::new(corner, Vec2::ZERO));
        let origin = self.texel(shared.min).min(self.texel(shared.max));
        self.with(|frame| Frame { origin, size, kept: Rect::new(shared.min - corner, shared.size()), ..frame })
    }

    /// Cuts a sheet into cells of one size, row by row from the top left.
    pub fn grid(&self, width: u32, height: u32) -> Vec<Self> {
        let count = |whole: f32, cell: u32| (whole as u32).checked_div(cell).unwrap_or(0);
        let (columns, rows) = (count(self.0.size.x, width), count(self.0.size.y, height));
        (0..columns * rows).map(|i| self.region(i % columns * width, i / columns * height, width, height)).collect()
    }

    /// Undoes a packer's rotation: this part of a sheet holds a picture turned a quarter clockwise.
    pub fn unrotated(&self) -> Result<Self> {
        if self.0.rotated || self.is_trimmed() {
            return Err(Error::Invalid("only a plain region that lies within its sheet can be unrotated".into()));
        }
        let size = Vec2::new(self.0.size.y, self.0.size.x);
        Ok(self.with(|frame| Frame { rotated: true, size, kept: Rect::new(Vec2::ZERO, size), ..frame }))
    }

    /// Undoes a packer's trimming: this image lies `x` and `y` from the top left of a clear one of
    /// `width` by `height`.
    #[must_use]
    pub fn untrimmed(&self, x: f32, y: f32, width: u32, height: u32) -> Self {
        let size = Vec2::new(width as f32, height as f32);
        let shift = Vec2::new(x, size.y - y - self.0.size.y);
        self.with(|frame| Frame { size, kept: Rect::new(frame.kept.min + shift, frame.kept.size()), ..frame })
    }

    /// A copy of the image that is sampled with `filter`. The default is linear, or crisp in a pixel art game.
    #[must_use]
    pub fn with_filter(&self, filter: Filter) -> Self {
        self.with(|frame| Frame { filter: Some(filter), ..frame })
    }

    /// The same picture, with the [anchor](crate::Node::anchor) that a sprite of it starts with.
    #[must_use]
    #[cfg(feature = "atlas")]
    pub(crate) fn with_anchor(&self, anchor: impl Into<Vec2>) -> Self {
        self.with(|frame| Frame { anchor: Some(anchor.into()), ..frame })
    }

    /// The [anchor](crate::Node::anchor) that a sprite of this image starts with, if its atlas gave it one.
    pub fn anchor(&self) -> Option<Vec2> {
        self.0.anchor
    }

    /// Changes the pixels of the whole picture that this image is cut from, wherever it is drawn.
    /// The size must stay the same, and a render target has no pixels to change.
    ///
    /// With [`Pixels::set`] the cost follows what is changed, not the size of the picture. For that, a picture that is edited
    /// more than once keeps a second copy in memory. [`Pixels::bytes_mut`], or assigning new pixels, counts as changing all.
    pub fn edit(&self, change: impl FnOnce(&mut Pixels)) -> Result<()> {
        self.texture().edit(change)
    }

    /// A copy of what the image shows, at its [size](Self::size). A render target has no pixels to copy.
    pub fn to_pixels(&self) -> Result<Pixels> {
        let Some(stored) = self.texture().pixels() else {
            return Err(Error::Invalid("a render target has no pixels to copy; take a screenshot instead".into()));
        };
        let size = self.size();
        Pixels::from_fn(size.x as u32, size.y as u32, |x, y| {
            let point = Vec2::new(x as f32 + 0.5, size.y - y as f32 - 0.5);
            let texel = self.kept().contains(point).then(|| self.texel(point).as_uvec2());
            texel.and_then(|texel| stored.get(texel.x, texel.y)).unwrap_or(Color::TRANSPARENT)
        })
    }

    fn with(&self, change: impl FnOnce(Frame) -> Frame) -> Self {
        Self(Reloadable::new(change(Frame::clone(&self.0))))
    }

    #[inline]
    pub(crate) fn texture(&self) -> &Arc<Texture> {
        let mut newest = &self.0.texture;
        while let Some(next) = newest.successor.get() {
            newest = next;
        }
        newest
    }

    #[cfg(feature = "atlas")]
    pub(super) fn holders(&self) -> usize {
        self.0.holders()
    }

    /// Has `newer`'s picture take the place of its own, also for what was cut from it, if both lie alike in their frames.
    /// Of the frames that share a picture, the first to call this decides.
    #[cfg(feature = "atlas")]
    pub(super) fn pass_picture_to(&self, newer: &Self) {
        let (old, new) = (&self.0.texture, newer.texture());
        if self.0.kept == newer.0.kept && !Arc::ptr_eq(old, new) && old.successor.set(new.clone()).is_ok() {
            old.pass_links_to(new);
        }
    }

    /// Has every clone show as `newer` does.
    pub(crate) fn replace(&self, newer: &Self) {
        self.0.replace(&newer.0);
    }

    /// The same for it and its clones, and for no other image while one of them lives.
    #[inline]
    pub(crate) fn address(&self) -> usize {
        std::ptr::from_ref(self.0.original()).addr()
    }

    /// It changes when the image is reloaded.
    #[inline]
    pub(crate) fn edition(&self) -> usize {
        std::ptr::from_ref::<Frame>(&self.0).addr()
    }

    pub(crate) fn filter(&self) -> Option<Filter> {
        self.0.filter
    }

    /// The part that has pixels, y up.
    pub(crate) fn kept(&self) -> Rect {
        self.0.kept
    }

    pub(crate) fn is_trimmed(&self) -> bool {
        self.0.kept != Rect::new(Vec2::ZERO, self.0.size)
    }

    /// Whether the stored part lies turned a quarter clockwise.
    #[inline]
    pub(crate) fn is_rotated(&self) -> bool {
        self.0.rotated
    }

    /// The width and height of the stored part, as it lies in the texture.
    #[inline]
    pub(crate) fn stored_size(&self) -> Vec2 {
        let size = self.0.kept.size();
        if self.0.rotated { Vec2::new(size.y, size.x) } else { size }
    }

    /// Where a point of the image, y up, lies in the texture, y down.
    #[inline]
    pub(crate) fn texel(&self, point: Vec2) -> Vec2 {
        let Frame { origin, kept, rotated, .. } = *self.0;
        let Vec2 { x, y } = point - kept.min;
        origin + if rotated { Vec2::new(y, x) } else { Vec2::new(x, kept.size().y - y) }
    }
}

/// Two images are equal if one is a clone of the other.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}x{})", self.0.size.x, self.0.size.y)
    }
}

impl Asset for Image {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        Pixels::decode(path, &assets.read(path)?).map(Self::new)
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared() || Arc::strong_count(&self.0.texture) > 1
    }

    fn reload(&self, newer: &Self) {
        // Regions that were cut from it keep their places, on the new picture.
        if !Arc::ptr_eq(self.texture(), newer.texture()) {
            self.texture().pass_links_to(newer.texture());
            _ = self.texture().successor.set(newer.texture().clone());
        }
        self.replace(newer);
    }
}
