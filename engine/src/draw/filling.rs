//! An image stretched over a node's box, which is all that a plain sprite draws.

use super::{Quad, TextureStore, Texturing, flipped};
use crate::asset::{Filter, Image};
use crate::base::Rect;
use glam::Vec2;

/// All that a plain sprite's visual decides of its quad.
#[derive(Clone, Copy)]
pub(crate) struct Filling {
    pub texturing: Texturing,
    /// The part of the box that a trimmed image covers, from 0 to 1. Its ends are swapped where it is flipped.
    pub trim: Option<Rect>,
}

impl Filling {
    /// `None` if the image has no pixels. `filter` overrides the image's own.
    #[inline]
    pub fn new(textures: &mut TextureStore, image: &Image, flip: [bool; 2], filter: Option<Filter>) -> Option<Self> {
        let whole = Rect::new(Vec2::ZERO, image.size());
        let (source, trim) = if image.is_trimmed() {
            let kept = whole.intersection(image.kept())?;
            let share = |point: Vec2| flipped(Rect::UNIT, flip).point(point / whole.max);
            (kept, Some(Rect { min: share(kept.min), max: share(kept.max) }))
        } else {
            (flipped(whole, flip), None)
        };
        let mut texturing = Texturing::new(textures, image, Quad::points_of(source), filter);
        texturing.flags |= Quad::SMOOTH;
        Some(Self { texturing, trim })
    }
}

impl Texturing {
    /// That of a quad whose points show those of `image` at `source`. `filter` overrides the image's own.
    #[inline]
    pub(super) fn new(textures: &mut TextureStore, image: &Image, source: [Vec2; 3], filter: Option<Filter>) -> Self {
        let address = textures.address(image.texture());
        let corner = |number: usize| address.pack(image.texel(source[number]));
        Self { corners: [corner(0), corner(1), corner(2)], flags: Self::flags_of(image, filter) | address.flags }
    }

    /// The flags that follow from `image`, wherever its texture lies.
    #[inline]
    pub(super) fn flags_of(image: &Image, filter: Option<Filter>) -> u32 {
        let filter = match filter.or(image.filter()) {
            Some(Filter::Nearest) => Quad::NEAREST,
            Some(Filter::Linear) => Quad::LINEAR,
            None => 0,
        };
        let rotated = if image.is_rotated() { Quad::ROTATED } else { 0 };
        let part = if image.stored_size() == image.texture().size.as_vec2() { 0 } else { Quad::PART };
        filter | rotated | part
    }
}
