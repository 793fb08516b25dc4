//! Turning a figure as it was drawn, with whatever flaws an editor lets through, into clean solid shapes.

use super::{Object, ObjectShape, SolidShape};
use crate::base::Rect;
use crate::math;
use glam::{Affine2, Vec2};
use lyon_tessellation::geometry_builder::simple_builder;
use lyon_tessellation::math::Point;
use lyon_tessellation::{FillOptions, FillTessellator, VertexBuffers, path};
use std::f32::consts::FRAC_PI_2;

/// Lengths and areas below this, in pixels, count as none.
const TINY: f32 = 0.001;
/// How far, in pixels, the polygon that stands for a stretched circle may lie inside it.
const SAG: f32 = 0.25;

/// The solid shapes of an object, moved by `outer`.
pub(super) fn shapes(object: &Object, outer: Affine2) -> Vec<SolidShape> {
    let transform = outer * object.transform();
    if !object.points().all(|point| outer.transform_point2(point).is_finite()) {
        return Vec::new();
    }
    match object.shape {
        ObjectShape::Point | ObjectShape::Text(_) => Vec::new(),
        ObjectShape::Polyline => line(object.path.iter().map(|&point| transform.transform_point2(point)).collect()),
        ObjectShape::Polygon => polygon(&object.path, transform),
        ObjectShape::Rect | ObjectShape::Tile(_) => polygon(&object.area().corners(), transform),
        ObjectShape::Ellipse => {
            let unit = Affine2::from_scale_angle_translation(object.size / 2.0, 0.0, object.area().center());
            round(Vec2::ZERO, transform * unit)
        }
        ObjectShape::Capsule => {
            let half = object.size.abs() / 2.0;
            let radius = half.min_element();
            let unit = Affine2::from_scale_angle_translation(Vec2::splat(radius), 0.0, object.area().center());
            round((half - radius) / radius.max(TINY), transform * unit)
        }
    }
}

fn line(mut points: Vec<Vec2>) -> Vec<SolidShape> {
    points.dedup_by(|a, b| a.distance(*b) < TINY);
    if points.len() < 2 { Vec::new() } else { vec![SolidShape::Line(points)] }
}

/// All that is within 1 of the line from `-end` to `end`, moved by `transform`.
fn round(end: Vec2, transform: Affine2) -> Vec<SolidShape> {
    let (x_axis, y_axis) = (transform.x_axis, transform.y_axis);
    let radius = x_axis.length();
    if radius > TINY && x_axis.perp().distance(y_axis).min(x_axis.perp().distance(-y_axis)) < radius * TINY {
        let [from, to] = [-end, end].map(|point| transform.transform_point2(point));
        return vec![SolidShape::Capsule { from, to, radius }];
    }
    let start = end.try_normalize().map_or(0.0, |along| along.to_angle() - FRAC_PI_2);
    // The sides in a quarter of the circle. A side that spans an angle `a` sags by about `r * a * a / 8`.
    let sides = (FRAC_PI_2 * (math::hypot(radius, y_axis.length()) / SAG / 8.0).sqrt()).ceil().clamp(6.0, 64.0);
    let rim = (0..=sides as u8 * 2).map(|step| end + Vec2::from_angle(start + f32::from(step) * FRAC_PI_2 / sides));
    let corners = rim
        .clone()
        .chain(rim.map(|point| -point))
        .map(|point| transform.transform_point2(point) - transform.translation);
    polygon(&corners.collect::<Vec<_>>(), Affine2::from_translation(transform.translation))
}

/// A polygon as itself, or as the triangles that the editor fills if its sides meet.
fn polygon(points: &[Vec2], transform: Affine2) -> Vec<SolidShape> {
    let corners = true_corners(points);
    let moved = |point: &Vec2| transform.transform_point2(*point);
    if !sides_meet(&corners) {
        return Vec::from_iter(anticlockwise(corners.iter().map(moved).collect()));
    }
    match triangles(&corners) {
        Some(triangles) => {
            triangles.iter().filter_map(|corners| anticlockwise(corners.iter().map(moved).collect())).collect()
        }
        None => line(corners.iter().chain(corners.first()).map(moved).collect()),
    }
}

/// The points at which an outline turns. Repeats, points along a side and spikes without width are left out.
fn true_corners(points: &[Vec2]) -> Vec<Vec2> {
    let is_straight =
        |a: Vec2, b: Vec2, c: Vec2| (b - a).perp_dot(c - b).abs() <= TINY * a.distance(b).max(b.distance(c));
    let mut corners: Vec<Vec2> = Vec::with_capacity(points.len());
    for &point in points {
        while let [.., a, b] = corners[..]
            && is_straight(a, b, point)
        {
            corners.pop();
        }
        corners.push(point);
    }
    // The same, where the outline closes.
    let mut kept = &corners[..];
    while kept.len() >= 3 {
        let last = kept.len() - 1;
        if is_straight(kept[last - 1], kept[last], kept[0]) {
            kept = &kept[..last];
        } else if is_straight(kept[last], kept[0], kept[1]) {
            kept = &kept[1..];
        } else {
            return kept.to_vec();
        }
    }
    Vec::new()
}

/// Whether any two sides that are not neighbours cross or touch.
fn sides_meet(corners: &[Vec2]) -> bool {
    let count = corners.len();
    let ends = |side: usize| [corners[side], corners[(side + 1) % count]];
    let straddles = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0.0;
    let mut sides: Vec<_> = (0..count).map(|side| (side, Rect::around(ends(side)))).collect();
    sides.sort_by(|a, b| a.1.min.x.total_cmp(&b.1.min.x));
    sides.iter().enumerate().any(|(index, &(a, area))| {
        let mut near = sides[index + 1..].iter().take_while(|(_, other)| other.min.x <= area.max.x);
        near.any(|&(b, other)| {
            let are_neighbours = a.abs_diff(b) == 1 || a.abs_diff(b) == count - 1;
            area.touches(other) && !are_neighbours && straddles(ends(a), ends(b)) && straddles(ends(b), ends(a))
        })
    })
}

/// What lies inside an odd number of times. `None` if that takes more points than 16 bits can count.
fn triangles(corners: &[Vec2]) -> Option<Vec<[Vec2; 3]>> {
    let points: Vec<Point> = corners.iter().map(|corner| corner.to_array().into()).collect();
    let mut mesh = VertexBuffers::new();
    let outline = path::Polygon { points: &points, closed: true };
    FillTessellator::new()
        .tessellate_polygon(outline, &FillOptions::even_odd(), &mut simple_builder(&mut mesh))
        .ok()?;
    let corner = |index: u16| Vec2::from(mesh.vertices[usize::from(index)].to_array());
    Some(mesh.indices.as_chunks().0.iter().map(|triangle| triangle.map(corner)).collect())
}

/// `None` if the polygon has no area.
fn anticlockwise(mut corners: Vec<Vec2>) -> Option<SolidShape> {
    let area: f32 = corners.windows(2).map(|side| (side[0] - corners[0]).perp_dot(side[1] - corners[0]) / 2.0).sum();
    if area < 0.0 {
        corners.reverse();
    }
    (area.abs() > TINY).then_some(SolidShape::Polygon(corners))
}
