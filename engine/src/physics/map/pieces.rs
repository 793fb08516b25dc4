//! The convex pieces that a map's solids are cut into.

use crate::Rect;
use glam::Vec2;

/// Sides that are closer than this are the same.
const SAME: f32 = 0.01;

pub(super) struct Piece {
    /// Anticlockwise.
    pub corners: Vec<Vec2>,
    /// Which of the body's colliders it belongs to.
    pub collider: usize,
    /// Whether it is of the chunk that is being built, and not of a neighbour.
    pub own: bool,
}

impl Piece {
    pub fn bounds(&self) -> Rect {
        let (min, max) = self.corners.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &at| (min.min(at), max.max(at)));
        Rect { min, max }
    }

    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// Whether it is an upright rectangle.
    pub fn is_box(&self) -> bool {
        self.corners.len() == 4 && self.sides().all(|(from, to)| (to - from).abs().min_element() < SAME)
    }
}

/// Joins boxes that lie side by side into rows, and rows of the colliders that `can_stack` into larger boxes.
pub(super) fn merge(pieces: Vec<Piece>, can_stack: impl Fn(usize) -> bool) -> Vec<Piece> {
    let (boxes, mut merged): (Vec<_>, Vec<_>) = pieces.into_iter().partition(Piece::is_box);
    let mut boxes: Vec<_> = boxes.into_iter().map(|piece| (piece.own, piece.collider, piece.bounds())).collect();
    let rounded = |length: f32| (length / SAME).round() as i64;
    for [along, across] in [[0, 1], [1, 0]] {
        let lane = |&(own, collider, area): &(bool, usize, Rect)| {
            (own, collider, rounded(area.min[across]), rounded(area.max[across]))
        };
        boxes.sort_by_key(|next| (lane(next), rounded(next.2.min[along])));
        boxes.dedup_by(|next, last| {
            let joins = lane(next) == lane(last)
                && next.2.min[along] <= last.2.max[along] + SAME
                && (along == 0 || can_stack(last.1));
            if joins {
                last.2 = last.2.union(next.2);
            }
            joins
        });
    }
    merged.extend(boxes.into_iter().map(|(own, collider, Rect { min, max })| Piece {
        corners: vec![min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)],
        collider,
        own,
    }));
    merged
}
