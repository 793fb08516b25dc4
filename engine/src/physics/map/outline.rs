//! The edges of a map's pieces that lie open, joined into lines on which nothing catches.

use super::super::speed::aabb;
use super::super::{Collider, theirs};
use super::pieces::Piece;
use crate::Rect;
use glam::Vec2;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier2d::parry::shape::{Polyline, PolylineFlags};
use rapier2d::prelude::{SharedShape, Vector};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// An edge is buried where another piece lies this far outside it.
const CRACK: f32 = 0.05;
/// Shorter edges are left out.
const SHORTEST: f32 = 0.15;
/// How much of a neighbour's edge is added to a line, so that rapier knows the corner between them.
const STUB: f32 = 0.5;

#[derive(Clone, Copy)]
struct Edge {
    from: Vec2,
    to: Vec2,
    /// The collider that it belongs to, or `None` if it is of a neighbouring chunk.
    owner: Option<usize>,
}

impl Edge {
    fn direction(&self) -> Vec2 {
        (self.to - self.from).normalize()
    }
}

/// The outline of each collider that has pieces of its own here.
pub(super) fn outlines(pieces: &[Piece], colliders: &[Collider]) -> Vec<(usize, SharedShape)> {
    let edges = open_edges(pieces, colliders);
    let (next, previous) = connect(&edges);
    let is_same_line = |a: usize, b: usize| edges[a].owner == edges[b].owner && is_straight(&edges[a], &edges[b]);

    let mut lines: BTreeMap<usize, Line> = BTreeMap::new();
    for (first, edge) in edges.iter().enumerate() {
        let Some(owner) = edge.owner else { continue };
        if previous[first].is_some_and(|before| is_same_line(before, first)) {
            continue;
        }
        let mut last = first;
        while let Some(after) = next[last].filter(|&after| is_same_line(last, after)) {
            last = after;
        }
        let line = lines.entry(owner).or_default();
        let start = line.start_of(first, edge.from);
        let end = match next[last] {
            Some(after) if edges[after].owner == edge.owner => line.start_of(after, edges[after].from),
            _ => line.add(edges[last].to),
        };
        line.segments.push([start, end]);
        let is_foreign_corner = |other: &Edge, own: &Edge| other.owner != own.owner && !is_straight(other, own);
        if let Some(before) = previous[first].map(|at| edges[at]).filter(|before| is_foreign_corner(before, edge)) {
            let stub = line.add(edge.from - before.direction() * STUB);
            line.segments.push([stub, start]);
        }
        if let Some(after) = next[last].map(|at| edges[at]).filter(|after| is_foreign_corner(after, &edges[last])) {
            let stub = line.add(edges[last].to + after.direction() * STUB);
            line.segments.push([end, stub]);
        }
    }
    let shape =
        |line: Line| SharedShape::new(Polyline::with_flags(line.points, Some(line.segments), PolylineFlags::ORIENTED));
    lines.into_iter().map(|(owner, line)| (owner, shape(line))).collect()
}

#[derive(Default)]
struct Line {
    points: Vec<Vector>,
    segments: Vec<[u32; 2]>,
    /// By edge, the point at which it starts.
    starts: FxHashMap<usize, u32>,
}

impl Line {
    fn add(&mut self, point: Vec2) -> u32 {
        self.points.push(theirs(point));
        self.points.len() as u32 - 1
    }

    fn start_of(&mut self, edge: usize, point: Vec2) -> u32 {
        let index = self.starts.get(&edge).copied().unwrap_or_else(|| self.add(point));
        self.starts.insert(edge, index);
        index
    }
}

fn is_straight(a: &Edge, b: &Edge) -> bool {
    a.direction().distance(b.direction()) < 1e-4
}

fn open_edges(pieces: &[Piece], colliders: &[Collider]) -> Vec<Edge> {
    let bounds: Vec<_> = pieces.iter().map(|piece| aabb(piece.bounds())).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds);
    let (mut edges, mut buried) = (Vec::new(), Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        let collider = &colliders[piece.collider];
        for (from, to) in piece.sides() {
            let length = from.distance(to);
            let outwards = -(to - from).perp() / length;
            if length < SHORTEST || (collider.one_way && outwards.y <= 0.0) {
                continue;
            }
            let near = aabb(Rect { min: from.min(to), max: from.max(to) }.grow(CRACK * 2.0));
            let others = tree
                .intersect_aabb(&near)
                .filter(|&other| other as usize != index)
                .map(|other| &pieces[other as usize]);
            let covers = |other: &&Piece| {
                !colliders[other.collider].one_way && colliders[other.collider].layers == collider.layers
            };
            buried.clear();
            buried.extend(others.filter(covers).filter_map(|other| span_in(other, from + outwards * CRACK, to - from)));
            buried.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut start = 0f32;
            for &(enter, leave) in buried.iter().chain(&[(1.0, 1.0)]) {
                if (enter - start) * length >= SHORTEST {
                    let owner = piece.own.then_some(piece.collider);
                    edges.push(Edge { from: from.lerp(to, start), to: from.lerp(to, enter), owner });
                }
                start = start.max(leave);
            }
        }
    }
    edges
}

/// From and to which share of its length a straight line lies in a piece.
fn span_in(piece: &Piece, start: Vec2, line: Vec2) -> Option<(f32, f32)> {
    let (mut enter, mut leave) = (0f32, 1f32);
    for (from, to) in piece.sides() {
        let (depth, rate) = ((to - from).perp_dot(start - from), (to - from).perp_dot(line));
        if rate > 0.0 {
            enter = enter.max(-depth / rate);
        } else if rate < 0.0 {
            leave = leave.min(-depth / rate);
        } else if depth < 0.0 {
            return None;
        }
    }
    (enter < leave).then_some((enter, leave))
}

/// For each edge, the one that goes on from it and the one that leads to it, straight or round an outer corner.
fn connect(edges: &[Edge]) -> (Vec<Option<usize>>, Vec<Option<usize>>) {
    let rounded = |point: Vec2| (point * 8.0).round().as_ivec2();
    let mut starting: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (index, edge) in edges.iter().enumerate() {
        starting.entry(rounded(edge.from)).or_default().push(index);
    }
    let (mut next, mut previous) = (vec![None; edges.len()], vec![None; edges.len()]);
    for (index, edge) in edges.iter().enumerate() {
        let bend = |other: usize| edge.direction().angle_to(edges[other].direction());
        let candidates = starting.get(&rounded(edge.to)).into_iter().flatten().copied();
        let straightest =
            candidates.filter(|&other| previous[other].is_none()).min_by(|&a, &b| bend(a).total_cmp(&bend(b)));
        if let Some(after) = straightest.filter(|&after| bend(after) > -1e-4) {
            next[index] = Some(after);
            previous[after] = Some(index);
        }
    }
    (next, previous)
}
