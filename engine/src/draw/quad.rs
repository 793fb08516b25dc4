//! The one thing that the GPU draws.

use crate::base::{NONE, Rect};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles};

/// A parallelogram or a triangle. Both are instances of one shader, so they batch in any order.
/// All zeros draws nothing. It is kept and sent as a [`Geometry`] and a [`Texturing`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    /// In the world: bottom left, bottom right and top left. The fourth corner follows from them.
    pub points: [Vec2; 3],
    /// For each point, a packed texture coordinate, or a packed colour if the quad is `SOLID`.
    pub corners: [u32; 3],
    /// Premultiplied RGBA.
    pub color: u32,
    pub flags: u32,
}

/// The part of a [`Quad`] that changes as its node moves or fades.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Geometry {
    pub points: [Vec2; 3],
    pub color: u32,
}

/// The rest, which only its visual can change.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Texturing {
    pub corners: [u32; 3],
    pub flags: u32,
}

// These match `quad.wgsl`.
impl Quad {
    /// The layer of the shared texture, or with `OWN_PAGE` the slot of a texture of its own.
    pub const LAYER: u32 = 0xffff;
    pub const OWN_PAGE: u32 = 1 << 16;
    pub const TRIANGLE: u32 = 1 << 17;
    pub const SOLID: u32 = 1 << 18;
    pub const NEAREST: u32 = 1 << 19;
    pub const LINEAR: u32 = 1 << 20;
    /// Lands on whole pixels when drawn upright at its own size.
    pub const SNAP: u32 = 1 << 21;
    /// The first of four bits (low x, low y, high x, high y) for sides where sampling is not held in.
    pub const OPEN_EDGES: u32 = 22;
    /// The next layer holds its normal map.
    pub const NORMAL_MAP: u32 = 1 << 26;
    /// The layer after the next holds its glow map.
    pub const GLOW_MAP: u32 = 1 << 27;
    /// Its image lies in its sheet turned a quarter clockwise.
    pub const ROTATED: u32 = 1 << 28;
    /// The stored part of its image is not the whole texture.
    pub const PART: u32 = 1 << 29;
    /// Its image is stretched over a whole box.
    pub const SMOOTH: u32 = 1 << 30;

    /// A rectangle of one colour.
    pub fn solid(points: [Vec2; 3], color: Vec4) -> Self {
        Self { points, corners: [u32::MAX; 3], color: pack_color(color), flags: Self::SOLID }
    }

    /// The points of a quad that covers `rect`.
    pub fn points_of(rect: Rect) -> [Vec2; 3] {
        [rect.min, rect.min.with_x(rect.max.x), rect.min.with_y(rect.max.y)]
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let [a, b, c] = self.points;
        let along = glam::Mat2::from_cols(b - a, c - a).inverse() * (point - a);
        Rect::UNIT.contains(along) && (self.flags & Self::TRIANGLE == 0 || along.element_sum() <= 1.0)
    }
}

impl Texturing {
    /// The slot of its own texture, or `NONE` if it draws from the shared one.
    #[inline]
    pub fn own_page(&self) -> u32 {
        if self.flags & Quad::OWN_PAGE == 0 { NONE } else { self.flags & Quad::LAYER }
    }

    /// How many of `quads`, from the first on, draw from one texture, and whether those are all the same.
    #[inline]
    pub fn on_first_page(quads: &[Self]) -> (usize, bool) {
        let first: [u32; 4] = bytemuck::cast(quads[0]);
        let mask = if quads[0].own_page() == NONE { Quad::OWN_PAGE } else { Quad::OWN_PAGE | Quad::LAYER };
        let mut unlike = [0; 4];
        for (number, some) in bytemuck::cast_slice::<_, [u32; 4]>(quads).chunks(16).enumerate() {
            unlike = some
                .iter()
                .fold(unlike, |bits, quad| std::array::from_fn(|word| bits[word] | (quad[word] ^ first[word])));
            if unlike[3] & mask != 0 {
                return (number * 16 + some.iter().take_while(|quad| (quad[3] ^ first[3]) & mask == 0).count(), false);
            }
        }
        (quads.len(), unlike == [0; 4])
    }
}

impl Geometry {
    /// The bounds of `quads`, without any that are not finite, and whether any is not upright.
    pub fn bounds(quads: &[Self]) -> (Rect, bool) {
        let around = |low: Vec4, high: Vec4| Rect { min: low.xy().min(low.zw()), max: high.xy().max(high.zw()) };
        let mut low = Vec4::INFINITY;
        let mut high = Vec4::NEG_INFINITY;
        // The sum of the two edges that leave each first corner.
        let mut sum = Vec4::ZERO;
        for quad in quads {
            let (near, far) = quad.corner_pairs();
            low = low.min(near.min(far));
            high = high.max(near.max(far));
            sum += (Vec4::from((quad.points[1], quad.points[2])) - near.xyxy()).abs();
        }
        if sum.is_finite() {
            return (around(low, high), sum.y + sum.z > 0.0);
        }
        let finite = quads.iter().map(Self::corner_pairs).filter(|(_, far)| far.is_finite());
        (finite.map(|(near, far)| around(near.min(far), near.max(far))).fold(Rect::NOWHERE, Rect::union), true)
    }

    /// The two bottom corners, and the two top ones.
    #[inline(always)]
    fn corner_pairs(&self) -> (Vec4, Vec4) {
        let numbers: &[f32; 6] = bytemuck::cast_ref(&self.points);
        let near = Vec4::from_slice(&numbers[..4]);
        (near, near - near.xyxy() + Vec4::from_slice(&numbers[2..]).zwzw())
    }
}

/// Clamps, premultiplies and packs a straight-alpha colour.
#[inline]
pub(crate) fn pack_color(color: Vec4) -> u32 {
    let color = color.max(Vec4::ZERO).min(Vec4::ONE);
    // Adding 2^23 leaves the rounded value in the low bits of the float, with no slow conversion.
    let scaled = color * color.wwww().with_w(1.0) * 255.0 + 8_388_608.0;
    u32::from_le_bytes(scaled.to_array().map(|channel| channel.to_bits() as u8))
}
