//! Cuts triangles so that no two cover the same place. Where two meet the stronger stays, as with a depth test.
//!
//! A ribbon lies over itself inside every turn that is tighter than its width, and would be blended twice there.

use glam::{Vec2, Vec3A, Vec4};
use std::ops::Range;

/// A triangle in so many pieces is cut no further.
const MAX_PIECES: usize = 32;
/// An overlap of less than this share of a triangle is taken for rounding along a shared edge.
const SLIVER: f32 = 2e-5;
/// By so much the higher rank wins between equal strengths.
const TIE: f32 = 1e-6;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub position: Vec2,
    /// A premultiplied colour, or a place in the image.
    pub paint: Vec4,
    pub strength: f32,
}

impl Corner {
    fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            paint: self.paint.lerp(other.paint, share),
            strength: self.strength + (other.strength - self.strength) * share,
        }
    }
}

/// A triangle of the ribbon. No other has its rank.
#[derive(Clone, Copy)]
pub(super) struct Facet {
    pub corners: [Corner; 3],
    pub rank: usize,
}

impl Facet {
    /// Whether it may hide a part of `other`, by a test that is quick.
    fn threatens(&self, other: &Self) -> bool {
        let [(low, high), (other_low, other_high)] = [self, other].map(|facet| {
            let [a, b, c] = facet.corners.map(|corner| corner.position.extend(corner.strength)).map(Vec3A::from);
            (a.min(b).min(c), a.max(b).max(c))
        });
        // Being weak everywhere rules it out, but being strong everywhere does not.
        low.x < other_high.x && low.y < other_high.y && other_low.cmple(high).all() && self.rank != other.rank
    }

    /// Where it covers `other` and is the stronger. It is `None` if it has no area.
    fn shadow_on(&self, other: &Self) -> Option<[Limit; 4]> {
        let [a, b, c] = self.corners;
        let turn = double_area(&self.corners);
        let slope = ((b.position - a.position).perp() * (c.strength - a.strength)
            - (c.position - a.position).perp() * (b.strength - a.strength))
            / turn;
        let edge = |from: Corner, to: Corner| Limit {
            origin: from.position,
            slope: (to.position - from.position).perp() * turn.signum(),
            level: None,
        };
        let level = a.strength + if self.rank > other.rank { TIE } else { -TIE };
        let stronger = Limit { origin: a.position, slope, level: Some(level) };
        slope.is_finite().then(|| [edge(a, b), edge(b, c), edge(c, a), stronger])
    }
}

/// One side of a line.
struct Limit {
    origin: Vec2,
    slope: Vec2,
    /// With a strength at the origin, it is where that strength, carried along the slope, exceeds a corner's own.
    level: Option<f32>,
}

impl Limit {
    /// It is positive inside.
    fn depth(&self, corner: &Corner) -> f32 {
        (corner.position - self.origin).dot(self.slope) + self.level.map_or(0.0, |level| level - corner.strength)
    }

    /// Adds the corners of the part of a convex `polygon` that is inside to `inner`, and those of the rest to `outer`.
    fn split(&self, polygon: &[Corner], inner: &mut Vec<Corner>, outer: &mut Vec<Corner>) {
        for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (depth_a, depth_b) = (self.depth(a), self.depth(b));
            if depth_a > 0.0 {
                inner.push(*a)
            } else {
                outer.push(*a)
            }
            if (depth_a > 0.0) != (depth_b > 0.0) {
                let crossing = a.lerp(*b, depth_a / (depth_a - depth_b));
                inner.push(crossing);
                outer.push(crossing);
            }
        }
    }
}

/// Twice the area of a polygon, which is negative if it runs clockwise.
fn double_area(polygon: &[Corner]) -> f32 {
    let Some((first, rest)) = polygon.split_first() else { return 0.0 };
    rest.windows(2).map(|pair| (pair[0].position - first.position).perp_dot(pair[1].position - first.position)).sum()
}

/// Room to cut one triangle in.
#[derive(Clone, Default)]
pub(super) struct Cutter {
    corners: Vec<Corner>,
    /// What is left of the triangle: convex polygons, as ranges of `corners`.
    pieces: Vec<Range<usize>>,
    /// The part of a piece that is inside the limits so far, and inside the next too.
    inner: [Vec<Corner>; 2],
}

impl Cutter {
    /// Gives `fill` the triangles of `facet` that no rival hides. Returns how many pairs it had to look at.
    pub fn cut(&mut self, facet: &Facet, rivals: &[Facet], mut fill: impl FnMut([Corner; 3])) -> usize {
        let sliver = double_area(&facet.corners).abs() * SLIVER;
        if !sliver.is_normal() {
            return rivals.len();
        }
        if rivals.is_empty() {
            fill(facet.corners);
            return 0;
        }
        self.corners.clear();
        self.corners.extend(facet.corners);
        self.pieces.clear();
        self.pieces.push(0..3);
        let mut pairs = rivals.len();
        for rival in rivals.iter().filter(|rival| rival.threatens(facet)) {
            if !(1..MAX_PIECES).contains(&self.pieces.len()) {
                break;
            }
            if let Some(shadow) = rival.shadow_on(facet) {
                pairs += self.pieces.len();
                for piece in (0..self.pieces.len()).rev() {
                    self.take_from(piece, &shadow, sliver);
                }
            }
        }
        for piece in &self.pieces {
            for pair in self.corners[piece.start + 1..piece.end].windows(2) {
                fill([self.corners[piece.start], pair[0], pair[1]]);
            }
        }
        pairs
    }

    /// Replaces a piece with its parts outside `shadow`, unless that hardly touches it. The pieces before it stay put.
    fn take_from(&mut self, piece: usize, shadow: &[Limit; 4], sliver: f32) {
        let polygon = &self.corners[self.pieces[piece].clone()];
        if shadow.iter().any(|limit| polygon.iter().all(|corner| limit.depth(corner) <= 0.0)) {
            return;
        }
        let [inner, next] = &mut self.inner;
        inner.clear();
        inner.extend(polygon);
        let (old_corners, old_pieces) = (self.corners.len(), self.pieces.len());
        for limit in shadow {
            let start = self.corners.len();
            next.clear();
            limit.split(inner, next, &mut self.corners);
            std::mem::swap(inner, next);
            if double_area(&self.corners[start..]).abs() > sliver {
                self.pieces.push(start..self.corners.len());
            }
        }
        if double_area(inner).abs() > sliver {
            self.pieces.swap_remove(piece);
        } else {
            self.corners.truncate(old_corners);
            self.pieces.truncate(old_pieces);
        }
    }
}
