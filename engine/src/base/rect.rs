//! Upright rectangles.

use glam::{Affine2, Vec2, Vec4};
use serde::{Deserialize, Serialize};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The bottom left corner.
    pub min: Vec2,
    /// The top right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle from 0 to 1 on both axes.
    pub(crate) const UNIT: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };
    /// Contains nothing, and leaves any union unchanged.
    pub(crate) const NOWHERE: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    /// A rectangle from its bottom left corner and its size.
    pub fn new(corner: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let min = corner.into();
        Self { min, max: min + size.into() }
    }

    /// A rectangle from its centre and its size.
    pub fn centered(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let size = size.into();
        Self::new(center.into() - size / 2.0, size)
    }

    /// The smallest rectangle that holds all of `points`.
    pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self::NOWHERE, |all, p| all.union(Self { min: p, max: p }))
    }

    /// The smallest rectangle that holds the unit circle after `transform`.
    #[inline]
    pub(crate) fn around_circle(transform: Affine2) -> Self {
        let (x, y) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
        Self::centered(transform.translation, (x * x + y * y).map(f32::sqrt) * 2.0)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at `fraction` of the size: `[0.0, 1.0]` is the top left corner.
    pub fn point(self, fraction: impl Into<Vec2>) -> Vec2 {
        self.min + self.size() * fraction.into()
    }

    /// Whether `point` lies inside or on the edge.
    pub fn contains(self, point: impl Into<Vec2>) -> bool {
        let point = point.into();
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two overlap by more than an edge.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Whether they overlap or share an edge. It has no branches, which a list of boxes would make hard to predict.
    #[inline]
    pub(crate) fn touches(self, other: Self) -> bool {
        Vec4::from((self.min, other.min)).cmple((other.max, self.max).into()).all()
    }

    /// The part that both cover, if it has any area.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        shared.min.cmplt(shared.max).all().then_some(shared)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The rectangle with every edge moved out by `margin`, or in if it is negative.
    #[must_use]
    pub fn grow(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The corners, anticlockwise from the bottom left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.max.with_x(self.min.x)]
    }

    /// The smallest upright rectangle that holds this one after `transform`.
    #[must_use]
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }

    /// The transform that stretches this rectangle over `other`.
    pub(crate) fn onto(self, other: Self) -> Affine2 {
        let scale = other.size() / self.size();
        Affine2::from_cols(Vec2::X * scale.x, Vec2::Y * scale.y, other.min - self.min * scale)
    }
}
