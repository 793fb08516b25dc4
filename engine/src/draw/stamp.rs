//! Drawing many copies of one image.

use super::{Canvas, Geometry, Stance, pack_color};
use crate::asset::Image;
use crate::base::{Color, Rect};
use glam::{Mat2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// One copy of an image, for [`Canvas::stamps`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stamp {
    /// The middle of the copy, in the node's space.
    pub center: Vec2,
    /// The width and height of the copy.
    pub size: Vec2,
    /// The copy's turn about its middle, in radians, anticlockwise.
    pub rotation: f32,
    /// The colour that multiplies the image's.
    pub color: Color,
}

impl Stamp {
    /// A copy of this size about `center`, turned by `rotation` and tinted by `color`.
    #[inline]
    pub fn new(center: impl Into<Vec2>, size: impl Into<Vec2>, rotation: f32, color: Color) -> Self {
        Self { center: center.into(), size: size.into(), rotation, color }
    }
}

impl<'a> Canvas<'a> {
    /// Draws `count` copies of one image, much faster than one by one, as particles need. `stamp` is given the number
    /// of each.
    #[inline]
    pub fn stamps(&mut self, image: &Image, count: usize, stamp: impl Fn(usize) -> Stamp) {
        // One quad, drawn a unit wide about the origin, is the pattern for them all.
        let Stance { transform, tint, .. } = self.stance;
        let first = self.quads.len();
        self.in_world(|canvas| canvas.image(image, Rect::centered(Vec2::ZERO, Vec2::ONE), Color::WHITE));
        if self.quads.len() == first {
            return;
        }
        let [corner, right, top] = self.quads.geometry[first].points;
        let texturing = self.quads.texturing[first];
        self.quads.resize(first);
        self.quads.texturing.resize(first + count, texturing);

        let twice = |pair: Vec2| Vec4::new(pair.x, pair.x, pair.y, pair.y);
        let axes = Vec4::from_array(transform.matrix2.to_cols_array());
        let origin = transform.translation.xyxy();
        let start = twice(corner);
        let extent = twice(Vec2::new(right.x, top.y) - corner);
        self.quads.geometry.extend((0..count).map(move |number| {
            let stamp = stamp(number);
            let turned = if stamp.rotation == 0.0 {
                axes
            } else {
                Vec4::from_array((transform.matrix2 * Mat2::from_angle(stamp.rotation)).to_cols_array())
            };
            let edges = turned * twice(stamp.size);
            let parts = axes * twice(stamp.center) + edges * start;
            let corner = parts + parts.zwxy() + origin;
            let ends = corner + edges * extent;
            Geometry { points: [corner.xy(), ends.xy(), ends.zw()], color: pack_color(tint * Vec4::from(stamp.color)) }
        }));
    }
}
