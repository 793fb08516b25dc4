//! What a game says of a node's shadow.

use super::outline::Outline;
use crate::base::Rect;
use crate::visual::Path;
use glam::Vec2;
use std::sync::Arc;

/// The figure by which a node blocks light and sight. Give it to
/// [`Director::set_occluder`](crate::Director::set_occluder).
///
/// Points are in the node's space, so the figure moves, turns and scales with it. Clones share their edges.
#[derive(Clone, Debug)]
pub struct Occluder(pub(super) Option<Arc<Outline>>);

impl Occluder {
    /// Whatever the node shows, as that changes: the figure of a [`Shape`](crate::Shape), the part of a
    /// [`Sprite`](crate::Sprite) that is at least half solid, or else the node's box.
    pub fn outline() -> Self {
        Self(None)
    }

    /// A rectangle.
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    /// A circle, such as the foot of a tree.
    pub fn circle(center: impl Into<Vec2>, radius: f32) -> Self {
        Self(Some(Arc::new(Outline::filled(&Path::ellipse(Rect::centered(center, Vec2::splat(radius * 2.0)))))))
    }

    /// A closed figure with these corners, in either order. One with no area blocks nothing.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(Some(Arc::new(Outline::filled(&Path::through(points).close()))))
    }

    /// A thin wall through these points, which blocks from both sides. One that ends where it starts makes a room.
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(Some(Arc::new(Outline::stroked(&Path::through(points)))))
    }

    #[cfg(scripts)]
    pub(crate) fn edge_count(&self) -> usize {
        self.0.as_ref().map_or(0, |outline| outline.edges.len())
    }
}
