//! Where an image lies, for a shader that reads it apart from any quad.

use super::{LAYER_SIZE, Page, Quad, TextureStore, Texturing, texel_step};
use crate::asset::{Filter, Image};
use crate::base::{NONE, Rect};
use glam::{Affine2, UVec2, Vec2};

/// Part of a scratch page that holds something finished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub page: Page,
    pub page_size: UVec2,
    /// In pixels, y down.
    pub rect: Rect,
}

pub(crate) struct Sampled {
    pub page: Page,
    pub layer: u32,
    /// From the unit square, y up, to texels.
    pub to_texels: Affine2,
    /// The texels that it has.
    pub stored: Rect,
    size: Vec2,
    /// The part of the unit square that was not trimmed away.
    kept: Rect,
    is_nearest: bool,
}

impl Sampled {
    /// The words of a `PrImage`.
    pub const WORDS: usize = 20;

    pub fn image(textures: &mut TextureStore, image: &Image) -> Self {
        let (size, kept) = (image.size(), image.kept());
        let texturing = Texturing::new(textures, image, [kept.min; 3], None);
        let (page, layer, page_size) = match texturing.own_page() {
            NONE => (Page::Shared, texturing.flags & Quad::LAYER, UVec2::splat(LAYER_SIZE)),
            slot => (Page::Own(slot), 0, image.texture().size),
        };
        let packed = UVec2::new(texturing.corners[0] & 0xffff, texturing.corners[0] >> 16);
        let sheet = (packed.as_vec2() * texel_step(page_size) - image.texel(kept.min)).round();
        let texel = |point: Vec2| sheet + image.texel(point);
        let origin = texel(Vec2::ZERO);
        Self {
            page,
            layer,
            to_texels: Affine2::from_cols(texel(size.with_y(0.0)) - origin, texel(size.with_x(0.0)) - origin, origin),
            stored: Rect::around([texel(kept.min), texel(kept.max)]),
            size,
            kept: Rect { min: kept.min / size, max: kept.max / size },
            is_nearest: image.filter() == Some(Filter::Nearest),
        }
    }

    pub fn picture(Picture { page, rect, .. }: Picture) -> Self {
        let to_texels = Rect::UNIT.onto(super::flipped(rect, [false, true]));
        Self { page, layer: 0, to_texels, stored: rect, size: rect.size(), kept: Rect::UNIT, is_nearest: false }
    }

    /// It as a `PrImage` that is bound as the input numbered `input`.
    pub fn words(&self, input: usize) -> [u32; Self::WORDS] {
        let Affine2 { matrix2, translation } = self.to_texels;
        let limits = self.stored.grow(-0.5);
        let style = Vec2::new(self.layer as f32, if self.is_nearest { 1e4 } else { 1.0 });
        let pairs = [
            self.size,
            translation,
            matrix2.x_axis,
            matrix2.y_axis,
            limits.min,
            limits.max,
            self.kept.min,
            self.kept.max,
            style,
            Vec2::new(input as f32, 0.0),
        ];
        bytemuck::cast(pairs)
    }
}
