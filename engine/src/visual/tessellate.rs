//! Turns paths into triangles with a soft edge one pixel wide.

mod tangle;

use super::Path;
use glam::Vec2;
use lyon_tessellation::math::Point;
use lyon_tessellation::path::{Path as LyonPath, PathEvent, iterator::PathIterator};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillRule, FillTessellator, FillVertex, LineCap, LineJoin, Orientation, StrokeOptions,
    StrokeTessellator, StrokeVertex, VertexBuffers,
};
use std::collections::BTreeMap;

/// Three corners, each with how much of its pixel the shape covers.
pub(super) type Triangle = [(Vec2, f32); 3];
type LyonMesh = VertexBuffers<Vec2, u32>;

/// How far a curve may stray, in pixels.
const TOLERANCE: f32 = 0.05;

/// How lyon is to fill.
#[derive(Clone, Copy)]
struct Sweep {
    /// The width of a pixel.
    pixel: f32,
    orientation: Orientation,
}

/// The triangles inside `path`, where a pixel is `pixel` units wide. A path that lyon refuses has none.
pub(super) fn fill(path: &Path, pixel: f32) -> Vec<Triangle> {
    let path = path.to_lyon();
    feathered(&path, FillRule::EvenOdd, Sweep { pixel, orientation: tangle::orientation_for_fill(&path) }, 1.0)
}

/// The triangles of a line of `width` along `path`. Unless it is `round`, corners are pointed, or cut
/// off where the point would be long.
pub(super) fn stroke(path: &Path, width: f32, round: bool, pixel: f32) -> Vec<Triangle> {
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    let options = StrokeOptions::tolerance(pixel * TOLERANCE).with_line_width(width.max(pixel)).with_miter_limit(2.0);
    let options = if round { options.with_line_cap(LineCap::Round).with_line_join(LineJoin::Round) } else { options };
    let mut mesh = LyonMesh::new();
    let mut builder = BuffersBuilder::new(&mut mesh, |vertex: StrokeVertex| Vec2::from(vertex.position().to_array()));
    if StrokeTessellator::new().tessellate_path(&unfolded(path, pixel), &options, &mut builder).is_err()
        || !mesh.vertices.iter().all(|v| v.is_finite())
    {
        return Vec::new();
    }
    // Those triangles overlap where the line crosses itself, which would show in a clear colour. So fill their outline.
    let tangled = tangle::orientation_for_line(&mesh);
    let sweep = Sweep { pixel, orientation: tangled.unwrap_or(Orientation::Vertical) };
    let outline = match tangled {
        Some(_) => tangle::outline(&mesh, sweep),
        None => loops(rim(&mesh.vertices, &mesh.indices, true), |vertex| mesh.vertices[vertex as usize]),
    };
    feathered(&outline, FillRule::NonZero, sweep, (width / pixel).min(1.0))
}

/// Joins the edges of a [`rim`] into a path.
fn loops(mut edges: BTreeMap<(u32, u32), i32>, place: impl Fn(u32) -> Vec2) -> LyonPath {
    let mut outline = LyonPath::builder();
    let at = |vertex: u32| Point::from(place(vertex).to_array());
    while let Some((&(mut vertex, _), _)) = edges.first_key_value() {
        outline.begin(at(vertex));
        while let Some((&edge, uses)) = edges.range_mut((vertex, 0)..=(vertex, u32::MAX)).next() {
            *uses -= 1;
            if *uses == 0 {
                edges.remove(&edge);
            }
            vertex = edge.1;
            outline.line_to(at(vertex));
        }
        outline.close();
    }
    outline.build()
}

fn filled(path: &LyonPath, rule: FillRule, Sweep { pixel, orientation }: Sweep) -> LyonMesh {
    let mut mesh = LyonMesh::new();
    let mut builder = BuffersBuilder::new(&mut mesh, |vertex: FillVertex| Vec2::from(vertex.position().to_array()));
    let options = FillOptions::tolerance(pixel * TOLERANCE).with_fill_rule(rule).with_sweep_orientation(orientation);
    FillTessellator::new().tessellate_path(path, &options, &mut builder).map_or(LyonMesh::new(), |()| mesh)
}

/// `path` in straight pieces, broken wherever it doubles back, since lyon pinches the line there.
fn unfolded(path: &Path, pixel: f32) -> LyonPath {
    let mut result = LyonPath::builder();
    let mut points = Vec::new();
    for event in path.to_lyon().iter().flattened(pixel * TOLERANCE) {
        let closed = match event {
            PathEvent::End { close, .. } => close,
            _ => {
                points.push(event.to());
                continue;
            }
        };
        points.dedup();
        if closed && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let folds = |[a, b, c]: [Point; 3]| (b - a).normalize().dot((c - b).normalize()) < -0.9;
        let around = |at: usize| [at + points.len() - 1, at, at + 1].map(|at| points[at % points.len()]);
        let opening = (0..points.len()).find(|&at| closed && folds(around(at)));
        if let Some(at) = opening {
            points.rotate_left(at);
            points.push(points[0]);
        }
        result.begin(points[0]);
        for at in 1..points.len() {
            result.line_to(points[at]);
            if points.get(at + 1).is_some_and(|&next| folds([points[at - 1], points[at], next])) {
                result.end(false);
                result.begin(points[at]);
            }
        }
        result.end(closed && opening.is_none());
        points.clear();
    }
    result.build()
}

/// The edges that no neighbour shares, running anticlockwise around the inside, with how often each occurs.
fn rim(vertices: &[Vec2], indices: &[u32], may_fold: bool) -> BTreeMap<(u32, u32), i32> {
    let mut edges = BTreeMap::new();
    for &[a, b, c] in indices.as_chunks::<3>().0 {
        let [p, q, r] = [a, b, c].map(|vertex| vertices[vertex as usize]);
        // Lyon winds its triangles clockwise, but where a stroke folds over. A sliver's own area is no guide.
        let turn = if may_fold && (q - p).perp_dot(r - p) > 0.0 { 1 } else { -1 };
        for (from, to) in [(a, b), (b, c), (c, a)] {
            *edges.entry((from, to)).or_default() += turn;
            *edges.entry((to, from)).or_default() -= turn;
        }
    }
    edges.retain(|_, uses| *uses > 0);
    edges
}

/// Fills `path`, pulls its rim in by half a pixel, and adds a band that fades out over a whole one.
fn feathered(path: &LyonPath, rule: FillRule, sweep: Sweep, cover: f32) -> Vec<Triangle> {
    let pixel = sweep.pixel;
    let mesh = filled(path, rule, sweep);
    let rim = rim(&mesh.vertices, &mesh.indices, false);
    let mut normals = vec![(Vec2::ZERO, 0.0); mesh.vertices.len()];
    for &(from, to) in rim.keys() {
        let outward = -(mesh.vertices[to as usize] - mesh.vertices[from as usize]).normalize_or_zero().perp();
        for vertex in [from, to] {
            let (sum, count) = &mut normals[vertex as usize];
            *sum += outward;
            *count += 1.0;
        }
    }
    let corner = |vertex: u32, side: f32| {
        let (sum, count) = normals[vertex as usize];
        let mean = sum / f32::max(count, 1.0);
        // The mitre keeps both edges half a pixel away, short of a spike at a sharp corner.
        let mitre = mean / mean.length_squared().max(0.25);
        (mesh.vertices[vertex as usize] + mitre * side * pixel / 2.0, if side < 0.0 { cover } else { 0.0 })
    };
    let triangles = |mesh: &LyonMesh, corner: &dyn Fn(u32) -> (Vec2, f32)| -> Vec<Triangle> {
        mesh.indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(corner)).collect()
    };
    let mut inside = triangles(&mesh, &|vertex| corner(vertex, -1.0));
    // Pulling can turn a sliver over, so that it sticks out along the edge. The inside is then cut up afresh.
    if inside.iter().any(|[a, b, c]| (b.0 - a.0).perp_dot(c.0 - a.0) > pixel * pixel)
        && inside.as_flattened().iter().all(|corner| corner.0.is_finite())
    {
        let mesh = filled(&loops(rim.clone(), |vertex| corner(vertex, -1.0).0), FillRule::NonZero, sweep);
        inside = triangles(&mesh, &|vertex| (mesh.vertices[vertex as usize], cover));
    }
    let band = rim.keys().flat_map(|&(from, to)| {
        [
            [corner(from, -1.0), corner(from, 1.0), corner(to, 1.0)],
            [corner(from, -1.0), corner(to, 1.0), corner(to, -1.0)],
        ]
    });
    inside.into_iter().chain(band).collect()
}
