//! Shapes that block, and how they are cut up among the cells that they cover.

use super::lattice::Lattice;
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What put an obstacle on the grid, by which its pieces are found again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Added(crate::Rect),
    /// A cell of one of the grid's layers.
    #[cfg(feature = "tiled")]
    Tile(usize, IVec2),
    /// The id of an object of a map.
    #[cfg(feature = "tiled")]
    Object(u32),
}

/// A filled polygon, or a line with a thickness.
#[derive(Clone)]
pub(super) struct Obstacle {
    pub points: Arc<[Vec2]>,
    pub is_filled: bool,
    /// Half the thickness.
    pub radius: f32,
}

/// The part of an obstacle in a cell that it does not fill. Its points are measured from the cell's middle.
#[derive(Clone)]
pub(super) struct Piece {
    pub origin: Origin,
    obstacle: Obstacle,
    /// The cell's middle among the obstacle's own points.
    middle: Vec2,
    edges: Vec<[Vec2; 2]>,
}

/// The pieces in each cell, by its index.
pub(super) type Pieces = BTreeMap<usize, Vec<Piece>>;

impl Obstacle {
    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let count = self.points.len();
        let edges = if self.is_filled { count } else { count.saturating_sub(1) };
        (0..edges).map(move |edge| [self.points[edge], self.points[(edge + 1) % count]])
    }

    fn encloses(&self, point: Vec2) -> bool {
        let crosses_to_the_right = |[a, b]: &[Vec2; 2]| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.is_filled && self.edges().filter(crosses_to_the_right).count() % 2 == 1
    }

    /// The index of each cell that it covers when moved by `offset`, with its piece unless it fills the cell.
    pub fn cut(&self, lattice: &Lattice, offset: Vec2, origin: Origin) -> Vec<(usize, Option<Piece>)> {
        if self.points.is_empty() || !self.points.iter().all(|point| (point + offset).is_finite()) {
            return Vec::new();
        }
        if let Some(node) = self.as_one_cell(lattice, offset) {
            return lattice.index_of(node).map(|index| (index, None)).into_iter().collect();
        }
        let touched = self.edges_by_cell(lattice, offset);
        let mut covered = Vec::new();
        for (&index, edges) in &touched {
            let node = lattice.node_at_index(index);
            let middle = lattice.middle(node) - offset;
            let is_crossed = edges.iter().any(|&edge| lattice.share_in(node, edge, -lattice.hair()).is_some());
            if is_crossed || !self.is_filled {
                let edges = edges.iter().map(|edge| edge.map(|end| end - lattice.middle(node))).collect();
                covered.push((index, Some(Piece { origin, obstacle: self.clone(), middle, edges })));
            } else if self.encloses(middle) {
                covered.push((index, None));
            }
        }
        if self.is_filled {
            let inner = self.inner_cells(lattice, offset, |index| touched.contains_key(&index));
            covered.extend(inner.into_iter().map(|index| (index, None)));
        }
        covered
    }

    /// The node whose cell it is exactly, as most tiles are.
    fn as_one_cell(&self, lattice: &Lattice, offset: Vec2) -> Option<IVec2> {
        if !self.is_filled || self.points.len() != lattice.corners.len() {
            return None;
        }
        let node = lattice.node_at(self.points.iter().sum::<Vec2>() / self.points.len() as f32 + offset);
        let middle = lattice.middle(node) - offset;
        let has = |corner: &Vec2| self.points.iter().any(|point| point.abs_diff_eq(middle + corner, lattice.hair()));
        lattice.corners.iter().all(has).then_some(node)
    }

    /// The edges that touch each cell.
    fn edges_by_cell(&self, lattice: &Lattice, offset: Vec2) -> BTreeMap<usize, Vec<[Vec2; 2]>> {
        let margin = self.radius + lattice.hair();
        let mut touched: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for edge in self.edges() {
            let edge = edge.map(|end| end + offset);
            for node in lattice.along(edge, margin) {
                if let Some(index) = lattice.index_of(node)
                    && lattice.share_in(node, edge, margin).is_some()
                {
                    touched.entry(index).or_default().push(edge);
                }
            }
        }
        touched
    }

    /// The cells inside it that no edge touches.
    fn inner_cells(&self, lattice: &Lattice, offset: Vec2, is_touched: impl Fn(usize) -> bool) -> Vec<usize> {
        let places = self.points.iter().map(|point| lattice.place_of(point + offset));
        let (low, high) = (places.clone().fold(Vec2::MAX, Vec2::min), places.fold(Vec2::MIN, Vec2::max));
        let mut inner = Vec::new();
        // With no edge between them, neighbours are on the same side.
        let mut last = None;
        for node in lattice.between(low, high) {
            let Some(index) = lattice.index_of(node).filter(|&index| !is_touched(index)) else { continue };
            let is_inside = match last {
                Some((before, was_inside)) if before + IVec2::X == node => was_inside,
                _ => self.encloses(lattice.middle(node) - offset),
            };
            last = Some((node, is_inside));
            if is_inside {
                inner.push(index);
            }
        }
        inner
    }
}

impl Piece {
    /// Whether its outline comes within `margin` of a line.
    pub fn is_near(&self, line: [Vec2; 2], margin: f32) -> bool {
        self.edges.iter().any(|&edge| distance_between(edge, line) <= self.obstacle.radius + margin)
    }

    /// Whether a point is inside its outline.
    pub fn encloses(&self, point: Vec2) -> bool {
        self.obstacle.encloses(point + self.middle)
    }
}

/// The shortest distance between two lines with ends.
fn distance_between(a: [Vec2; 2], b: [Vec2; 2]) -> f32 {
    let parts = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        let [first, second] = ends.map(|end| (to - from).perp_dot(end - from));
        first * second < 0.0
    };
    // Rounding can make lines that lie end to end seem to cross, so their boxes have to meet too.
    let boxes_meet = a[0].min(a[1]).cmple(b[0].max(b[1])).all() && b[0].min(b[1]).cmple(a[0].max(a[1])).all();
    if boxes_meet && parts(a, b) && parts(b, a) {
        return 0.0;
    }
    distance_to(a, b[0]).min(distance_to(a, b[1])).min(distance_to(b, a[0])).min(distance_to(b, a[1]))
}

fn distance_to([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    let line = to - from;
    let share = (point - from).dot(line) / line.length_squared().max(f32::MIN_POSITIVE);
    point.distance(from + line * share.clamp(0.0, 1.0))
}
