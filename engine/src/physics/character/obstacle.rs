//! A convex shape grown by a character's own, so that the character can be moved past it as a point.

use super::super::ours;
use glam::Vec2;
use rapier2d::prelude::{Pose, Shape, TypedShape};

/// The gap that a character keeps from what stops it.
pub(super) const REST: f32 = 0.2;
/// A path that would never come this close is not stopped. So one that slides along a wall passes its seams.
pub(super) const GRAZE: f32 = 0.1;
/// How much smaller a character is made, so that it rests close to things and fits a gap of just its own size.
const SHRINK: f32 = 0.17;
const ROUNDING: f32 = 0.01;

/// Lists the corners of a convex shape, anticlockwise, and returns by how much it is rounded beyond them.
pub(super) fn corners(shape: &dyn Shape, pose: &Pose, corners: &mut Vec<Vec2>) -> f32 {
    corners.clear();
    let mut add = |points: &[_]| corners.extend(points.iter().map(|&point| ours(*pose * point)));
    match shape.as_typed_shape() {
        TypedShape::Ball(ball) => {
            add(&[Default::default()]);
            return ball.radius;
        }
        TypedShape::Capsule(capsule) => {
            add(&[capsule.segment.a, capsule.segment.b]);
            return capsule.radius;
        }
        TypedShape::Segment(segment) => add(&[segment.a, segment.b]),
        TypedShape::ConvexPolygon(polygon) => add(polygon.points()),
        _ => add(&shape.compute_local_aabb().vertices()),
    }
    0.0
}

/// A character's shape, about its node's anchor.
pub(super) struct Hull {
    /// Mirrored through the anchor.
    mirrored: Vec<Vec2>,
    radius: f32,
}

impl Hull {
    /// A figure that is not convex counts as the smallest convex one around it.
    pub fn new(shape: &dyn Shape, pose: &Pose) -> Self {
        let pieces = shape.as_compound().into_iter().flat_map(|compound| compound.shapes());
        let mut points: Vec<_> = pieces
            .filter_map(|(_, piece)| piece.as_convex_polygon())
            .flat_map(|piece| piece.points())
            .copied()
            .collect();
        points.extend(shape.as_polyline().iter().flat_map(|line| line.vertices()));
        let around = (points.len() > 2).then(|| rapier2d::prelude::SharedShape::convex_hull(&points)).flatten();
        let shape = around.as_ref().map_or(shape, |around| &*around.0);

        let mut points = Vec::new();
        let mut radius = corners(shape, pose, &mut points);
        let shrink = SHRINK.min(shape.ccd_thickness() / 2.0);
        if radius > 0.0 {
            radius -= shrink;
        } else {
            let count = points.len();
            let inwards = |at: usize| (points[(at + 1) % count] - points[at]).normalize_or_zero().perp();
            let moved = (0..count).map(|at| {
                let (before, after) = (inwards((at + count - 1) % count), inwards(at));
                points[at] + (before + after) * shrink / (1.0 + before.dot(after)).max(0.25)
            });
            points = moved.collect();
        }
        Self { mirrored: points.into_iter().map(|point| -point).collect(), radius }
    }

    /// The middle of its side or corner that lies furthest in a direction.
    pub fn furthest(&self, direction: Vec2) -> Vec2 {
        let reach = self.mirrored.iter().map(|point| -point.dot(direction)).fold(f32::MIN, f32::max);
        let side = self.mirrored.iter().filter(|point| -point.dot(direction) > reach - REST);
        -side.clone().sum::<Vec2>() / side.count() as f32 + direction * (self.radius + REST)
    }

    /// Adds the edges of a convex figure that is grown by this one, and returns by how much more it is rounded.
    pub fn grow(&self, corners: &[Vec2], edges: &mut Vec<Edge>) -> f32 {
        let mut walks = [Walk::new(corners), Walk::new(&self.mirrored)];
        let first = edges.len();
        loop {
            let from = walks[0].corner() + walks[1].corner();
            let side = match [walks[0].side(), walks[1].side()] {
                [Some(a), Some(b)] if bearing(a) <= bearing(b) => walks[0].pass(a),
                [_, Some(b)] => walks[1].pass(b),
                [Some(a), None] => walks[0].pass(a),
                [None, None] if edges.len() > first => return self.radius,
                // Two circles make one, which has a single corner.
                [None, None] => {
                    edges.push(Edge { from, along: Vec2::ZERO, length: 0.0 });
                    return self.radius;
                }
            };
            if let Some(along) = side.try_normalize() {
                edges.push(Edge { from, along, length: side.length() });
            }
        }
    }
}

/// Goes round a convex figure from its lowest corner, so that the bearings of its sides rise.
struct Walk<'a> {
    corners: &'a [Vec2],
    start: usize,
    passed: usize,
}

impl<'a> Walk<'a> {
    fn new(corners: &'a [Vec2]) -> Self {
        let is_lower = |a: Vec2, b: Vec2| a.y < b.y || (a.y == b.y && a.x < b.x);
        let start = (0..corners.len()).fold(0, |best, at| if is_lower(corners[at], corners[best]) { at } else { best });
        Self { corners, start, passed: 0 }
    }

    fn corner(&self) -> Vec2 {
        self.corners[(self.start + self.passed) % self.corners.len()]
    }

    fn side(&self) -> Option<Vec2> {
        let count = self.corners.len();
        (count > 1 && self.passed < count).then(|| self.corners[(self.start + self.passed + 1) % count] - self.corner())
    }

    fn pass(&mut self, side: Vec2) -> Vec2 {
        self.passed += 1;
        side
    }
}

/// Rises with a direction's angle, from 0 to 4.
fn bearing(direction: Vec2) -> f32 {
    let share = direction.x / (direction.x.abs() + direction.y.abs());
    if direction.y >= 0.0 { 1.0 - share } else { 3.0 + share }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    from: Vec2,
    along: Vec2,
    length: f32,
}

impl Edge {
    fn normal(&self) -> Vec2 {
        -self.along.perp()
    }
}

/// All that lies within `radius` of a convex figure.
#[derive(Clone, Copy)]
pub(super) struct Rounded<'a> {
    pub edges: &'a [Edge],
    pub radius: f32,
}

impl Rounded<'_> {
    /// How far a point is from it, which is negative inside, and the shortest way out.
    pub fn gap(self, point: Vec2) -> (f32, Vec2) {
        let (mut highest, mut nearest) = ((f32::MIN, Vec2::Y), (f32::MAX, Vec2::Y));
        for edge in self.edges {
            let offset = point - edge.from;
            let (height, along) = (offset.dot(edge.normal()), offset.dot(edge.along));
            if height > highest.0 {
                highest = (height, edge.normal());
            }
            if edge.length > 0.0 && height >= -ROUNDING && (0.0..=edge.length).contains(&along) {
                return (height - self.radius, edge.normal());
            }
            if offset.length() < nearest.0 {
                nearest = (offset.length(), offset.normalize_or(Vec2::Y));
            }
        }
        let (distance, normal) = if highest.0 < -ROUNDING { highest } else { nearest };
        (distance - self.radius, normal)
    }

    /// How far a point that is further than `margin` from it goes in a direction until it is that close.
    fn entry(self, point: Vec2, direction: Vec2, margin: f32) -> Option<f32> {
        let radius = self.radius + margin;
        let mut first: Option<f32> = None;
        for edge in self.edges {
            let offset = point - edge.from;
            let (height, descent) = (offset.dot(edge.normal()) - radius, -direction.dot(edge.normal()));
            if descent > 0.0 && height >= -ROUNDING {
                let distance = height.max(0.0) / descent;
                if (0.0..=edge.length).contains(&(offset + direction * distance).dot(edge.along)) {
                    return Some(distance);
                }
            }
            let (ahead, aside) = (-offset.dot(direction), offset.perp_dot(direction));
            if ahead > 0.0 && aside.abs() < radius {
                let distance = (ahead - (radius * radius - aside * aside).sqrt()).max(0.0);
                first = Some(first.map_or(distance, |first| first.min(distance)));
            }
        }
        first
    }

    /// How far a point can go in a direction before this stops it, if that is within `reach`, and the normal there.
    pub fn stops(self, point: Vec2, direction: Vec2, reach: f32) -> Option<(f32, Vec2)> {
        let (gap, normal) = self.gap(point);
        if gap - REST - ROUNDING > reach || direction.dot(normal) > -1e-4 {
            return None;
        }
        if gap > GRAZE + ROUNDING {
            self.entry(point, direction, GRAZE)?;
        }
        if gap <= REST + ROUNDING {
            return Some((0.0, normal));
        }
        let distance = self.entry(point, direction, REST).filter(|&distance| distance <= reach)?;
        Some((distance, self.gap(point + direction * distance).1))
    }
}
