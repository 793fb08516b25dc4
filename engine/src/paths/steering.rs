//! A flow field's directions near walls, obstacles and the goal.
//!
//! Heading for the cell after the nearest one always leads to the goal, but in jerks. So the steps of a patch's corners
//! are blended and turned away from walls, and that is kept wherever it makes headway and meets no obstacle.

use super::flow::{AT_GOAL, CUT_OFF, Flow, FlowField, NO_FLOW};
use super::lattice::{CellShape, OPPOSED, STEPS, step_across};
use super::obstacle::Piece;
use glam::{IVec2, Vec2, ivec2, vec2};

/// How hard a walker turns away from a wall. With less, one beside a corner could clip it.
const SHYNESS: f32 = 4.0;
/// The cosine of the widest angle between a direction and the next cell.
const LEAST_HEADWAY: f32 = 0.6;

/// A corner of a patch.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub node: IVec2,
    pub flow: Flow,
    /// Its share in the blend at some point, and how that grows along the lattice's axes.
    weight: f32,
    slope: Vec2,
}

impl FlowField {
    pub(super) fn direction_with_care(&self, point: Vec2) -> Vec2 {
        let (Some(goal), Some(patch)) = (self.goal, self.patch(point)) else { return Vec2::ZERO };
        let Some(nearest) = self.nearest(point, &patch) else { return Vec2::ZERO };
        let next = STEPS.get(usize::from(nearest.flow.step)).map_or(goal, |step| self.stand(nearest.node + step));
        if self.is_fenced_off(point, next) {
            return (self.stand(nearest.node) - point).normalize_or((next - point).normalize_or_zero());
        }
        if nearest.flow.step == AT_GOAL {
            return ((goal - point) / self.lattice.inradius).clamp_length_max(1.0);
        }
        let (sure, smooth) = ((next - point).normalize_or_zero(), self.blend(&patch, nearest, goal - point));
        let ahead = point + smooth * self.lattice.inradius;
        let is_good =
            smooth.dot(sure) > LEAST_HEADWAY && !self.is_fenced_off(point, ahead) && !self.is_fenced_off(ahead, next);
        if is_good { smooth } else { sure }
    }

    /// The corner whose way a walker at a point takes.
    pub(super) fn corner_at(&self, point: Vec2) -> Option<Corner> {
        self.nearest(point, &self.patch(point)?)
    }

    fn stand(&self, node: IVec2) -> Vec2 {
        self.lattice.middle(node) + self.shift
    }

    /// The blend of a patch's steps, turned away from its walls. It is zero where they oppose each other.
    fn blend(&self, patch: &[Corner; 4], nearest: Corner, to_goal: Vec2) -> Vec2 {
        let (mut blend, mut wall, mut slope) = (Vec2::ZERO, 0.0, Vec2::ZERO);
        for corner in patch {
            let (gap, step) = (corner.node - nearest.node, usize::from(corner.flow.step));
            if gap != IVec2::ZERO && nearest.flow.exits & step_across(gap) == 0 {
                // A corner that is not one step from the nearest counts as wall.
                wall += corner.weight;
                slope += corner.slope;
            } else if step >= STEPS.len() {
                blend += to_goal.normalize_or_zero() * corner.weight;
            } else if OPPOSED[step] & (1 << nearest.flow.step) != 0 {
                return Vec2::ZERO;
            } else {
                blend += self.headings[step] * corner.weight;
            }
        }
        let into_wall = (self.lattice.inverse.transpose() * slope).normalize_or_zero();
        let along_wall = (blend - into_wall * blend.dot(into_wall).max(0.0)).normalize_or_zero();
        (along_wall - into_wall * wall * SHYNESS).normalize_or_zero()
    }

    /// The corners of the patch that a point is in. That of hexagons has one twice, the second time with no weight.
    #[inline]
    fn patch(&self, point: Vec2) -> Option<[Corner; 4]> {
        let place = self.lattice.place_of(point - self.shift);
        let [least, most] = self.lattice.bounds.map(|bound| bound.as_vec2());
        if !(place.cmpge(least).all() && place.cmple(most).all()) {
            return None;
        }
        // Above the least node, cutting off the fraction rounds down, and is much quicker than `floor`.
        let low = (place - least).as_ivec2() + self.lattice.bounds[0];
        let Vec2 { x, y } = place - low.as_vec2();
        let corner = |dx: i32, dy: i32, weight: f32, slope: Vec2| {
            let node = low + ivec2(dx, dy);
            Corner { node, flow: self.lattice.index_of(node).map_or(NO_FLOW, |index| self.flows[index]), weight, slope }
        };
        Some(match self.lattice.shape {
            CellShape::Hexagon if x + y < 1.0 => [
                corner(0, 0, 1.0 - x - y, Vec2::NEG_ONE),
                corner(1, 0, x, Vec2::X),
                corner(0, 1, y, Vec2::Y),
                corner(0, 0, 0.0, Vec2::ZERO),
            ],
            CellShape::Hexagon => [
                corner(1, 1, x + y - 1.0, Vec2::ONE),
                corner(1, 0, 1.0 - y, Vec2::NEG_Y),
                corner(0, 1, 1.0 - x, Vec2::NEG_X),
                corner(1, 1, 0.0, Vec2::ZERO),
            ],
            _ => [
                corner(0, 0, (1.0 - x) * (1.0 - y), vec2(y - 1.0, x - 1.0)),
                corner(1, 0, x * (1.0 - y), vec2(1.0 - y, -x)),
                corner(0, 1, (1.0 - x) * y, vec2(-y, 1.0 - x)),
                corner(1, 1, x * y, vec2(y, x)),
            ],
        })
    }

    /// The nearest corner that has a way to the goal, and is on the point's side of any thin wall.
    fn nearest(&self, point: Vec2, patch: &[Corner; 4]) -> Option<Corner> {
        let mut nearest: Option<&Corner> = None;
        for (corner, opposite) in patch.iter().zip(patch.iter().rev()) {
            // Two walls that touch at their corners shut a walker in.
            let is_beyond_walls = opposite.flow.step == CUT_OFF
                && opposite.weight > corner.weight
                && self.lattice.shape != CellShape::Hexagon;
            let is_nearer = corner.weight > nearest.map_or(0.0, |nearest| nearest.weight);
            let has_way = corner.flow.step <= AT_GOAL && !is_beyond_walls;
            if is_nearer && has_way && !self.is_fenced_off(point, self.stand(corner.node)) {
                nearest = Some(corner);
            }
        }
        nearest.copied()
    }

    /// Whether an obstacle that does not fill its cell lies between two points.
    #[inline]
    fn is_fenced_off(&self, from: Vec2, to: Vec2) -> bool {
        !self.pieces.is_empty() && self.lattice.along([from, to], 0.0).any(|node| self.is_fence_in(node, [from, to]))
    }

    fn is_fence_in(&self, node: IVec2, line: [Vec2; 2]) -> bool {
        let Some(pieces) = self.lattice.index_of(node).and_then(|index| self.pieces.get(&index)) else { return false };
        let line = line.map(|end| end - self.lattice.middle(node));
        // A walker that has got into an obstacle may leave it.
        let is_inside = |piece: &Piece| piece.is_near([line[0]; 2], 0.0) || piece.encloses(line[0]);
        pieces.iter().any(|piece| piece.is_near(line, 0.0) && !is_inside(piece))
    }
}
