//! Outlines made of lines and curves.

use crate::base::Rect;
use glam::Vec2;
use lyon_tessellation::math::{Point, point};

/// How far from a corner the control points of a quarter circle lie, as a share of the radius.
const ARC: f32 = 0.447_715_2;
/// Points farther out than this are passed over, like NaN ones, since curves to them would never be flattened.
const REACH: f32 = 1e7;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stroke {
    Move(Vec2),
    Line(Vec2),
    Curve([Vec2; 3]),
    Close,
}

/// An outline for a [`Shape`](crate::Shape). Where parts of it overlap, they leave a hole.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Path(Vec<Stroke>);

impl Path {
    /// A path that starts at `start`.
    pub fn new(start: impl Into<Vec2>) -> Self {
        Self::default().move_to(start)
    }

    /// Straight lines through `points`.
    pub fn through(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        points.into_iter().fold(Self::default(), Self::line_to)
    }

    /// A rectangle whose corners are rounded by `radius`, as far as it has room.
    pub fn rect(rect: Rect, radius: f32) -> Self {
        let radius = radius.max(0.0).min(rect.size().abs().min_element() / 2.0);
        if radius == 0.0 { Self::through(rect.corners()).close() } else { Self::rounded(rect, Vec2::splat(radius)) }
    }

    /// The ellipse that fills `rect`.
    pub fn ellipse(rect: Rect) -> Self {
        Self::rounded(rect, rect.size().abs() / 2.0)
    }

    fn rounded(rect: Rect, radii: Vec2) -> Self {
        let corners =
            Rect::around([rect.min, rect.max]).corners().into_iter().zip([Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::X]);
        let round = |path: Self, (corner, back): (Vec2, Vec2)| {
            let before = back * radii;
            let after = -back.perp() * radii;
            path.line_to(corner + before).cubic_to(corner + before * ARC, corner + after * ARC, corner + after)
        };
        corners.fold(Self::default(), round).close()
    }

    fn push(mut self, stroke: Stroke, points: &[Vec2]) -> Self {
        if points.iter().all(|point| point.abs().cmplt(Vec2::splat(REACH)).all()) {
            self.0.push(stroke);
        }
        self
    }

    /// Lifts the pen and starts again at `to`.
    pub fn move_to(self, to: impl Into<Vec2>) -> Self {
        let to = to.into();
        self.push(Stroke::Move(to), &[to])
    }

    /// Adds a straight line to the point `to`.
    pub fn line_to(self, to: impl Into<Vec2>) -> Self {
        let to = to.into();
        let stroke = if self.0.is_empty() { Stroke::Move(to) } else { Stroke::Line(to) };
        self.push(stroke, &[to])
    }

    /// Adds a quadratic Bézier curve that ends at `to`.
    pub fn quad_to(self, control: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        let (control, to) = (control.into(), to.into());
        let from = match self.0.last() {
            Some(&(Stroke::Move(end) | Stroke::Line(end) | Stroke::Curve([_, _, end]))) => end,
            _ => control,
        };
        self.cubic_to(from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to)
    }

    /// Adds a cubic Bézier curve, with the control points `first` and `second`, that ends at `to`.
    pub fn cubic_to(self, first: impl Into<Vec2>, second: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        let points = [first.into(), second.into(), to.into()];
        self.push(Stroke::Curve(points), &points)
    }

    /// Adds a straight line back to where this part of the path started.
    pub fn close(self) -> Self {
        self.push(Stroke::Close, &[])
    }

    pub(crate) fn to_lyon(&self) -> lyon_tessellation::path::Path {
        let mut builder = lyon_tessellation::path::Path::builder().with_svg();
        let at = |p: Vec2| -> Point { point(p.x, p.y) };
        for stroke in &self.0 {
            match *stroke {
                Stroke::Move(to) => _ = builder.move_to(at(to)),
                Stroke::Line(to) => _ = builder.line_to(at(to)),
                Stroke::Curve([first, second, to]) => _ = builder.cubic_bezier_to(at(first), at(second), at(to)),
                Stroke::Close => builder.close(),
            }
        }
        builder.build()
    }
}
