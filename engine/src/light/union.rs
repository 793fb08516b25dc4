//! Joining solids that touch or overlap, so that no edge between them throws a shadow on their faces.

use super::outline::{Edge, winding};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashSet;

/// Solids with a narrower gap between them are joined.
const GAP: f32 = 0.125;

/// The edges of a closed figure with these corners.
pub(crate) fn closed(corners: &[Vec2]) -> impl Iterator<Item = Edge> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The stretches of `edges` that face open ground. `all` has the whole outline of each solid near them.
pub(crate) fn exposed(edges: &[Edge], all: &[Edge]) -> Vec<Edge> {
    // Most edges of tiles lie exactly against another, which is quick to see.
    let rounded = |edge: Edge| edge.map(|point| (point / GAP).round().as_ivec2());
    let known: FxHashSet<[IVec2; 2]> = all.iter().copied().map(rounded).collect();
    let mut stretches = Vec::new();
    let mut cuts = Vec::new();
    for &[from, to] in edges.iter().filter(|&&[from, to]| !known.contains(&rounded([to, from]))) {
        let along = to - from;
        let outside = from - along.perp().normalize_or_zero() * GAP;
        cuts.clear();
        cuts.extend([0.0, 1.0]);
        for &[a, b] in all {
            if (along.perp_dot(a - outside) > 0.0) != (along.perp_dot(b - outside) > 0.0) {
                cuts.push(((b - a).perp_dot(a - outside) / (b - a).perp_dot(along)).clamp(0.0, 1.0));
            }
        }
        cuts.sort_unstable_by(f32::total_cmp);
        cuts.dedup();
        // The ends stay exact, so that no light passes between two edges.
        let point = |share: f32| if share == 1.0 { to } else { from + along * share };
        for ends in cuts.windows(2).filter(|ends| winding(all, outside + along * (ends[0] + ends[1]) / 2.0) == 0) {
            // A cut is found beside the edge, so each stretch reaches a little into the solid that ends it.
            let overlap = GAP * 2.0 / along.length();
            stretches.push([point((ends[0] - overlap).max(0.0)), point((ends[1] + overlap).min(1.0))]);
        }
    }
    stretches
}
