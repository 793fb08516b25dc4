//! Which cells a line passes.

use super::lattice::{Lattice, ceil, floor};
use glam::{IVec2, Vec2, ivec2};
use std::ops::Range;

impl Lattice {
    /// How far a cell reaches from its middle once its sides are moved out by `margin`, in nodes.
    pub fn reach(&self, margin: f32) -> Vec2 {
        self.extent * (1.0 + margin / self.inradius)
    }

    /// The nodes from `low` to `high`, row by row, that are on the grid or next to it.
    pub fn between(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let low = low.ceil().as_ivec2().max(self.bounds[0]);
        let high = high.floor().as_ivec2().min(self.bounds[1]);
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)))
    }

    /// Every node whose cell comes within `margin` of a line, and a few more.
    pub fn along(&self, line: [Vec2; 2], margin: f32) -> impl Iterator<Item = IVec2> + use<> {
        self.rows_along(line, margin).flat_map(|(y, xs)| xs.map(move |x| ivec2(x, y)))
    }

    /// The same, as each y with its xs.
    #[inline]
    pub fn rows_along(&self, [from, to]: [Vec2; 2], margin: f32) -> impl Iterator<Item = (i32, Range<i32>)> + use<> {
        let (from, to) = (self.place_of(from), self.place_of(to));
        let (reach, [least, most]) = (self.reach(margin + self.hair()), self.bounds);
        let span = |a: f32, b: f32, reach: f32, least: i32, most: i32| {
            ceil(a.min(b) - reach).max(least)..floor(a.max(b) + reach).min(most) + 1
        };
        span(from.y, to.y, reach.y, least.y, most.y).map(move |y| {
            let x_at = |y: f32| from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0);
            let (a, b) =
                if from.y == to.y { (from.x, to.x) } else { (x_at(y as f32 - reach.y), x_at(y as f32 + reach.y)) };
            (y, span(a, b, reach.x, least.x, most.x))
        })
    }

    /// The share of a line that is in a node's cell, whose sides are moved out by `margin`. `None` if it misses.
    pub fn share_in(&self, node: IVec2, [from, to]: [Vec2; 2], margin: f32) -> Option<f32> {
        let (start, line) = (from - self.middle(node), to - from);
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for &(normal, half) in &self.sides {
            let (height, climb, half) = (normal.dot(start), normal.dot(line), half + margin);
            if climb != 0.0 {
                let [a, b] = [(-half - height) / climb, (half - height) / climb];
                enters = enters.max(a.min(b));
                leaves = leaves.min(a.max(b));
            } else if height.abs() > half {
                return None;
            }
        }
        (enters <= leaves).then_some(leaves - enters)
    }
}
