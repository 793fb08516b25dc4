//! Cutting convex polygons.

use glam::Vec2;
use std::ops::{Add, Mul};

/// Corners, each with a value that is blended along the edges.
pub(crate) type Polygon<T> = smallvec::SmallVec<[(Vec2, T); 7]>;

/// The part of `polygon` on the side of the line through `point` that `normal` points to.
pub(crate) fn keep_side<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(
    polygon: &[(Vec2, T)],
    point: Vec2,
    normal: Vec2,
) -> Polygon<T> {
    let mut kept = Polygon::new();
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (depth_a, depth_b) = ((a.0 - point).dot(normal), (b.0 - point).dot(normal));
        if depth_a >= 0.0 {
            kept.push(a);
        }
        if depth_a * depth_b < 0.0 {
            // Symmetrical in the two ends, so that both sides of an edge find the very same point.
            let (share_a, share_b) = (depth_b / (depth_b - depth_a), depth_a / (depth_a - depth_b));
            kept.push((a.0 * share_a + b.0 * share_b, a.1 * share_a + b.1 * share_b));
        }
    }
    kept
}
