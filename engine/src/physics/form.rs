//! The figure of a collider, and rapier's shape for it.

use super::{is_sane, ours, theirs};
use glam::Vec2;
use rapier2d::parry::shape::{Compound, CompoundFlags};
use rapier2d::parry::transformation::hertel_mehlhorn;
use rapier2d::prelude::{Pose, SharedShape, TriMesh};

/// The least width of a shape.
const THINNEST: f32 = 0.01;
const MOST_CORNERS: usize = 1000;

#[derive(Clone, Debug)]
pub(super) enum Form {
    Rect(Vec2),
    Circle(f32),
    Capsule(Vec2),
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
    /// Some of what is solid in a map. The map's body has the shapes.
    #[cfg(feature = "tiled")]
    OfMap,
}

impl Form {
    /// The error is a cause, to follow a colon.
    pub fn shape(&self) -> Result<SharedShape, String> {
        let has_room = |size: Vec2| size.min_element() >= THINNEST && is_sane(size.to_array());
        let shape = match *self {
            Self::Rect(size) => has_room(size).then(|| SharedShape::cuboid(size.x / 2.0, size.y / 2.0)),
            Self::Circle(radius) => has_room(Vec2::splat(radius)).then(|| SharedShape::ball(radius)),
            Self::Capsule(size) => has_room(size).then(|| match (size.y - size.x) / 2.0 {
                half if half >= THINNEST => SharedShape::capsule_y(half, size.x / 2.0),
                half if half <= -THINNEST => SharedShape::capsule_x(-half, size.y / 2.0),
                _ => SharedShape::ball(size.x / 2.0),
            }),
            Self::Line(ref points) => distinct(points)
                .filter(|points| points.len() >= 2)
                .map(|points| SharedShape::polyline(points.into_iter().map(theirs).collect(), None)),
            Self::Polygon(ref points) => convex_pieces(points).and_then(joined),
            #[cfg(feature = "tiled")]
            Self::OfMap => return Err("a collider of a map has no shape apart from the map's body".into()),
        };
        shape.ok_or_else(|| {
            format!("the collider {:.200} has no area, crosses itself, or is out of range", format!("{self:?}"))
        })
    }
}

fn distinct(points: &[Vec2]) -> Option<Vec<Vec2>> {
    let mut points = is_sane(points.iter().flat_map(Vec2::to_array)).then(|| points.to_vec())?;
    points.dedup_by(|a, b| a.distance(*b) < THINNEST);
    Some(points)
}

/// A figure cut into convex ones, each anticlockwise. It is `None` if it has no area or too many corners, or crosses itself.
pub(super) fn convex_pieces(points: &[Vec2]) -> Option<Vec<Vec<Vec2>>> {
    let mut points = distinct(points)?;
    if points.len() > 1 && points[0].distance(points[points.len() - 1]) < THINNEST {
        points.pop();
    }
    let count = points.len();
    if !(3..=MOST_CORNERS).contains(&count) {
        return None;
    }
    let side = |at: usize| (points[at], points[(at + 1) % count]);
    let splits = |(a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let crosses = (0..count).any(|a| (0..a).any(|b| splits(side(a), side(b)) && splits(side(b), side(a))));
    let area: f32 = (0..count).map(side).map(|(a, b)| (a - points[0]).perp_dot(b - points[0])).sum();
    if crosses || area.abs() < THINNEST {
        return None;
    }
    if area < 0.0 {
        points.reverse();
    }
    let mesh = TriMesh::from_polygon(points.into_iter().map(theirs).collect())?;
    let pieces = hertel_mehlhorn(mesh.vertices(), mesh.indices());
    Some(pieces.into_iter().map(|piece| piece.into_iter().map(ours).collect()).collect())
}

/// `None` for a sliver.
pub(super) fn convex_shape(corners: &[Vec2]) -> Option<SharedShape> {
    SharedShape::convex_polyline(corners.iter().copied().map(theirs).collect())
}

fn joined(pieces: Vec<Vec<Vec2>>) -> Option<SharedShape> {
    let mut shapes: Vec<_> = pieces.iter().filter_map(|piece| Some((Pose::IDENTITY, convex_shape(piece)?))).collect();
    if shapes.len() > 1 {
        Some(SharedShape::new(Compound::with_flags(shapes, CompoundFlags::FIX_INTERNAL_EDGES, None)))
    } else {
        shapes.pop().map(|(_, shape)| shape)
    }
}
