//! The edges that block light.

use crate::visual::Path;
use glam::Vec2;
use lyon_tessellation::path::{PathEvent, iterator::PathIterator};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use std::collections::BTreeSet;

/// An edge with the solid on its left. It stops only light that leaves the solid, so the solid itself is lit.
pub(crate) type Edge = [Vec2; 2];

/// With more edges, a figure counts as concave without a look.
const MOST_CONVEX: usize = 128;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub edges: Vec<Edge>,
    /// The triangles of a concave figure. They tell its own face, which it would otherwise shade, from the ground.
    pub face: Vec<[Vec2; 3]>,
    /// How far light gets into it, if it is too large to be lit all through.
    pub depth: Option<f32>,
}

/// How often closed figures wind round `point`, which is zero outside them.
#[inline]
pub(super) fn winding(edges: &[Edge], point: Vec2) -> i32 {
    let turns = |&[a, b]: &Edge| {
        let side = (b - a).perp_dot(point - a);
        i32::from(a.y <= point.y && point.y < b.y && side > 0.0)
            - i32::from(b.y <= point.y && point.y < a.y && side < 0.0)
    };
    edges.iter().map(turns).sum()
}

/// How far the straight pieces of a curve may stray, which depends on the size of the figure.
fn tolerance(path: &lyon_tessellation::path::Path) -> f32 {
    let ends = path.iter().map(|event| Vec2::from(event.to().to_array()));
    let size = crate::base::Rect::around(ends).size().max_element().max(1e-3);
    (size / 2000.0).max(0.25).min(size / 100.0)
}

impl Outline {
    /// All that `path` fills, however it winds or crosses itself.
    pub fn filled(path: &Path) -> Self {
        let path = path.to_lyon();
        let mut mesh = VertexBuffers::<Vec2, u32>::new();
        let mut builder = BuffersBuilder::new(&mut mesh, |vertex: FillVertex| Vec2::from(vertex.position().to_array()));
        let options = FillOptions::tolerance(tolerance(&path));
        if FillTessellator::new().tessellate_path(&path, &options, &mut builder).is_err() {
            return Self::default();
        }
        let triangles = mesh.indices.as_chunks::<3>().0;
        // Lyon winds its triangles clockwise. An edge that two of them share is inside.
        let all: BTreeSet<[u32; 2]> = triangles.iter().flat_map(|&[a, b, c]| [[b, a], [c, b], [a, c]]).collect();
        let place = |vertex: u32| mesh.vertices[vertex as usize];
        let rim = all.iter().filter(|&&[from, to]| !all.contains(&[to, from]));
        let edges: Vec<Edge> = rim.map(|edge| edge.map(place)).collect();
        let face = if is_convex(&edges) { Vec::new() } else { triangles.iter().map(|each| each.map(place)).collect() };
        Self { edges, face, depth: None }
    }

    /// The line along `path`, which blocks from both sides.
    pub fn stroked(path: &Path) -> Self {
        let path = path.to_lyon();
        let mut edges = Vec::new();
        for event in path.iter().flattened(tolerance(&path)) {
            if let PathEvent::Line { .. } | PathEvent::End { close: true, .. } = event {
                let [from, to] = [event.from(), event.to()].map(|point| Vec2::from(point.to_array()));
                edges.extend([[from, to], [to, from]]);
            }
        }
        Self { edges, ..Self::default() }
    }
}

fn is_convex(edges: &[Edge]) -> bool {
    let has_all_on_its_left = |&[from, to]: &Edge| {
        let along = (to - from).normalize_or_zero();
        edges.iter().all(|&[corner, _]| along.perp_dot(corner - from) >= -1e-3 * corner.distance(from))
    };
    edges.len() <= MOST_CONVEX && edges.iter().all(has_all_on_its_left)
}
