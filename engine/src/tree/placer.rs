//! Working out the geometry of a plain sprite from its node. This is the engine's hottest code.

use super::fillings::Fillings;
use super::{Heritage, Node};
use crate::draw::{Geometry, pack_color};
use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};
use std::f32::consts::FRAC_2_PI;

/// Works out the geometry of plain sprites from their nodes and their parent's heritage.
pub(super) struct Placer<'a> {
    above: &'a Heritage,
    fillings: &'a Fillings,
    axes: Vec4,
    origin: Vec4,
    /// Neighbours are mostly of one colour, which is then only worked out once.
    color: Vec4,
    opacity: u32,
    packed: u32,
}

impl<'a> Placer<'a> {
    #[inline(always)]
    pub fn new(above: &'a Heritage, fillings: &'a Fillings) -> Self {
        Self {
            above,
            fillings,
            axes: Vec4::from_array(above.transform.matrix2.to_cols_array()),
            origin: above.transform.translation.xyxy(),
            color: Vec4::ONE,
            opacity: 1.0f32.to_bits(),
            packed: pack_color(above.tint),
        }
    }

    /// Goes on to the children of another parent.
    #[inline(always)]
    pub fn move_under(&mut self, above: &'a Heritage) {
        if above.tint != self.above.tint {
            *self = Self::new(above, self.fillings);
        }
        self.above = above;
        self.axes = Vec4::from_array(above.transform.matrix2.to_cols_array());
        self.origin = above.transform.translation.xyxy();
    }

    /// Stretches a quad over the box of the node at `index`.
    #[inline(always)]
    pub fn place(&mut self, index: usize, node: &Node) -> Geometry {
        let twice = |pair: Vec2| pair.xxyy();
        let mut edges = edges_of(node, self.axes);
        let mut parts = self.axes * twice(node.position) - edges * twice(node.anchor);
        if let Some(trim) = self.fillings.trim_of(index) {
            parts += edges * twice(trim.min);
            edges *= twice(trim.max - trim.min);
        }
        let corner = parts + parts.zwxy() + self.origin;
        let ends = corner + edges;
        if Vec4::from(node.color) != self.color || node.opacity.to_bits() != self.opacity {
            self.color = node.color.into();
            self.opacity = node.opacity.to_bits();
            self.packed = pack_color(self.above.tint * node.tint());
        }
        Geometry { points: [corner.xy(), ends.xy(), ends.zw()], color: self.packed }
    }
}

/// The bottom edge and the left edge of a node's box, given the columns of its parent's matrix.
#[inline(always)]
pub(super) fn edges_of(node: &Node, axes: Vec4) -> Vec4 {
    if node.rotation.to_bits() | node.skew.x.to_bits() | node.skew.y.to_bits() == 0 {
        return axes * (node.scale * node.size).xxyy();
    }
    let own = turned(node);
    (axes.xyxy() * own.xxzz() + axes.zwzw() * own.yyww()) * node.size.xxyy()
}

/// The columns of a node's own matrix.
#[inline(never)]
fn turned(node: &Node) -> Vec4 {
    if node.skew != Vec2::ZERO || node.rotation.abs() > MOST_RADIANS {
        return Vec4::from_array(node.transform().matrix2.to_cols_array());
    }
    columns_of_turn(node.rotation) * node.scale.xxyy()
}

/// Up to this angle, [`columns_of_turn`] is as good as the standard library.
const MOST_RADIANS: f32 = 5000.0;

/// The cosine, the sine, minus the sine, and the cosine of an angle, in a third of the time of the standard library.
#[inline(always)]
fn columns_of_turn(angle: f32) -> Vec4 {
    // Adding this leaves the nearest whole number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    // A quarter turn in three parts, of which the first two have so few digits that their multiples are exact.
    const QUARTER: [f32; 3] = [1.570_312_5, 4.837_513e-4, 7.549_79e-8];
    // The Taylor series of the cosine and of the sine over the angle, in the angle's square, from the highest term down.
    const TERMS: [[f32; 2]; 5] = [
        [1.0 / 40320.0, 1.0 / 362_880.0],
        [-1.0 / 720.0, -1.0 / 5040.0],
        [1.0 / 24.0, 1.0 / 120.0],
        [-0.5, -1.0 / 6.0],
        [1.0; 2],
    ];
    const QUARTER_TURNS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let quarters = angle * FRAC_2_PI + ROUNDER;
    let rest = QUARTER.iter().fold(angle, |rest, part| rest - (quarters - ROUNDER) * part);
    let series = TERMS.iter().fold(Vec4::ZERO, |sum, &[cos, sin]| sum * (rest * rest) + Vec4::new(cos, sin, -sin, cos));
    let small = series * Vec4::new(1.0, rest, rest, 1.0);
    let Vec2 { x: cos, y: sin } = QUARTER_TURNS[quarters.to_bits() as usize % 4];
    small * cos + small.zwxy() * Vec4::new(sin, sin, -sin, -sin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "the standard library is the reference")]
    fn a_turn_is_within_rounding_of_the_true_one() {
        for step in -200_000..=200_000 {
            let angle = (step as f32 / 200_000.0).powi(3) * MOST_RADIANS;
            let (sin, cos) = f64::from(angle).sin_cos();
            let wanted = Vec4::new(cos as f32, sin as f32, -sin as f32, cos as f32);
            assert!(columns_of_turn(angle).abs_diff_eq(wanted, 2e-7), "{angle}");
        }
    }
}
