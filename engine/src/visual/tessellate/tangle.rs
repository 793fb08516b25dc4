//! Long lines that run to and fro, as a plot of noisy samples does.
//!
//! Lyon fills with a sweep, which stops at each corner and each crossing and there looks at every edge that it cuts. So
//! such a line is swept along its length, and in pieces, whose outlines are joined in pairs. Most crossings then lie within
//! an outline that is already made, and are never found.

use super::{LyonMesh, Sweep, filled, loops, rim};
use glam::Vec2;
use lyon_tessellation::path::Path as LyonPath;
use lyon_tessellation::{FillRule, Orientation};

/// No more triangles or edges than this are quick to fill however they lie.
const FEW: usize = 1024;
/// A sweep that cuts more than this many at a time is slow, even if none cross.
const CROWDED: f32 = 256.0;
/// Where a sweep in either direction cuts more than this many, most are likely to cross.
const TANGLED: f32 = 32.0;
/// The triangles in the smallest pieces.
const PIECE: usize = 8;
/// Past this many, a piece ends without waiting for a break in the line.
const LONGEST_PIECE: usize = 64;
/// The triangles that two pieces share where the line runs on, so that rounding leaves no crack between them.
const OVERLAP: usize = 2;

type Indices = [[u32; 3]];

/// The way to sweep the triangles of a line, if they are too tangled for one sweep from top to bottom.
pub(super) fn orientation_for_line(mesh: &LyonMesh) -> Option<Orientation> {
    let triangles = mesh.indices.as_chunks::<3>().0.iter();
    let [across, down] = crowding(triangles.map(|triangle| triangle.map(|vertex| mesh.vertices[vertex as usize])));
    let orientation = if across < down { Orientation::Horizontal } else { Orientation::Vertical };
    (down > CROWDED || across.min(down) > TANGLED).then_some(orientation)
}

/// The way to sweep the inside of a path.
pub(super) fn orientation_for_fill(path: &LyonPath) -> Orientation {
    let edges = path.iter().map(|edge| [edge.from(), edge.to()].map(|end| Vec2::from(end.to_array())));
    let [across, down] = crowding(edges);
    if down > CROWDED && across < down { Orientation::Horizontal } else { Orientation::Vertical }
}

/// How many of some figures a sweep along x, and one along y, cuts at a time, on average. A [`FEW`] count as none.
fn crowding<const CORNERS: usize>(figures: impl Iterator<Item = [Vec2; CORNERS]> + Clone) -> [f32; 2] {
    if figures.clone().nth(FEW).is_none() {
        return [0.0; 2];
    }
    [0, 1].map(|axis| {
        let mut stops: Vec<f32> = figures.clone().map(|corners| corners[0][axis]).collect();
        stops.sort_unstable_by(f32::total_cmp);
        let mut cuts = 0;
        for corners in figures.clone() {
            let ranks = corners.map(|corner| stops.partition_point(|&stop| stop < corner[axis]) as u64);
            cuts += ranks.into_iter().fold(0, u64::max) - ranks.into_iter().fold(u64::MAX, u64::min);
        }
        cuts as f32 / stops.len() as f32
    })
}

/// Loops around all that the triangles of a line cover. Few of them cross.
pub(super) fn outline(mesh: &LyonMesh, sweep: Sweep) -> LyonPath {
    let mut outlines: Vec<LyonPath> = Vec::new();
    for piece in pieces(mesh.indices.as_chunks().0) {
        outlines.push(loops(rim(&mesh.vertices, piece.as_flattened(), true), |vertex| mesh.vertices[vertex as usize]));
    }
    while outlines.len() > 2 {
        outlines = outlines.chunks(2).map(|pair| untangled(joined(pair), sweep)).collect();
    }
    joined(&outlines)
}

/// Cuts a line's triangles into short stretches, at its breaks where it has any.
fn pieces(triangles: &Indices) -> Vec<&Indices> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut newest = 0;
    for (index, triangle) in triangles.iter().enumerate() {
        // Lyon numbers the vertices as it goes, so after a break a triangle has only new ones.
        let is_break = triangle.iter().all(|&vertex| vertex > newest);
        newest = triangle.iter().copied().fold(newest, u32::max);
        if is_break && index - start >= PIECE {
            pieces.push(&triangles[start..index]);
            start = index;
        } else if index - start >= LONGEST_PIECE {
            pieces.push(&triangles[start..index]);
            start = index - OVERLAP;
        }
    }
    pieces.push(&triangles[start..]);
    pieces
}

fn joined(paths: &[LyonPath]) -> LyonPath {
    let mut joined = LyonPath::builder();
    for path in paths {
        joined.extend_from_paths(&[path.as_slice()]);
    }
    joined.build()
}

/// The outline of what `path` covers. If lyon refuses, `path` covers the same.
fn untangled(path: LyonPath, sweep: Sweep) -> LyonPath {
    let mesh = filled(&path, FillRule::NonZero, sweep);
    if mesh.indices.is_empty() {
        return path;
    }
    loops(rim(&mesh.vertices, &mesh.indices, false), |vertex| mesh.vertices[vertex as usize])
}
