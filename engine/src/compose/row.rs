//! The shades that draw one light's row of the shadow map.

use super::shadows::Row;
use crate::draw::Shade;
use crate::light::Piece;
use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// How many edges are gathered before their shades are made.
const WAITING: usize = 32;

/// Whether an edge stops a light is a toss-up, so edges are sifted by counting and not by branching.
pub(super) struct RowDrawing<'a> {
    shades: &'a mut Vec<Shade>,
    /// The first column, the row and the bins.
    row: [f32; 3],
    center: Vec2,
    /// From world units to shares of the reach.
    scale: f32,
    /// The ends of each edge as the light sees them, which run anticlockwise round it, and its shade's last value.
    waiting: [(Vec4, f32); WAITING],
    count: usize,
}

/// A measure of direction from 0 to 1 that needs no arctangent, for two ways at once. It matches `light.wgsl`.
#[inline]
fn turns(ways: Vec4) -> Vec2 {
    let (x, y) = (ways.xzxz(), ways.ywyw());
    let rise = y / (x.abs() + y.abs());
    let right = Vec4::select(y.cmpge(Vec4::ZERO), rise, 4.0 + rise);
    Vec4::select(x.cmpge(Vec4::ZERO), right, 2.0 - rise).xy() * 0.25
}

impl<'a> RowDrawing<'a> {
    /// Starts with a shade that clears the row.
    pub fn begin(shades: &'a mut Vec<Shade>, row: Row, center: Vec2, reach: f32) -> Self {
        let row = [row.column, row.row, row.bins].map(|number| number as f32);
        let mut drawing =
            Self { shades, row, center, scale: reach.recip(), waiting: [(Vec4::ZERO, 0.0); WAITING], count: 0 };
        drawing.cover(0.0, 1.0, Vec2::ZERO, 0.0);
        drawing
    }

    #[inline]
    pub fn add(&mut self, piece: &Piece, face: f32) {
        if piece.holds(self.center) {
            return;
        }
        for &[from, to] in &piece.edges {
            let ends = (Vec4::from((from, to)) - self.center.xyxy()) * self.scale;
            self.offer(ends, face);
            // Where light enters a wall, it is stopped a little further on.
            if let Some(depth) = piece.depth {
                self.offer(ends.zwxy(), -depth * self.scale);
            }
        }
    }

    /// Takes an edge if it has the light on its left, and its box is within reach.
    #[inline]
    fn offer(&mut self, ends: Vec4, last_value: f32) {
        let gap = ends.xy().min(ends.zw()).max(-ends.xy().max(ends.zw())).max(Vec2::ZERO);
        let counts = (ends.xy().perp_dot(ends.zw() - ends.xy()) > 1e-12) & (gap.length_squared() < 1.0);
        self.waiting[self.count % WAITING] = (ends, last_value);
        self.count += usize::from(counts);
        if self.count == WAITING {
            self.finish();
        }
    }

    /// Makes the shades of the edges that are waiting.
    pub fn finish(&mut self) {
        for index in 0..std::mem::take(&mut self.count) {
            let (ends, last_value) = self.waiting[index];
            let along = ends.zw() - ends.xy();
            let line = along.perp() / -ends.xy().perp_dot(along);
            let Vec2 { x: start, y: end } = turns(ends);
            if start <= end {
                self.cover(start, end, line, last_value);
            } else if ends.y < 0.0 && ends.w >= 0.0 {
                self.cover(start, 1.0, line, last_value);
                self.cover(0.0, end, line, last_value);
            }
        }
    }

    #[inline]
    fn cover(&mut self, from: f32, to: f32, line: Vec2, last_value: f32) {
        let [column, row, bins] = self.row;
        let place = [column + from * bins, column + to * bins, row, column];
        self.shades.push(Shade { place, values: [line.x, line.y, bins, last_value] });
    }
}
