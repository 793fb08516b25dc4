//! The slices of a sprite's named animations.

use crate::animations::slices;
use crate::{Director, Id, Rect, Result, Vec2};

/// # Slices
impl Director {
    /// The smallest upright rectangle of the world around a slice of the frame that a sprite's
    /// [`Animations`](crate::Animations) show, such as the blade of a sword. It is flipped, scaled and turned with the
    /// sprite. It is `None` if that frame does not have the slice, and an error if no frame does.
    pub fn slice_bounds(&self, id: Id<impl Sized>, name: &str) -> Result<Option<Rect>> {
        slices::slice_bounds(self, id.untyped(), name)
    }

    /// Where in the world the pivot of such a [slice](Self::slice_bounds) is, such as the muzzle of a gun.
    pub fn slice_pivot(&self, id: Id<impl Sized>, name: &str) -> Result<Option<Vec2>> {
        slices::slice_pivot(self, id.untyped(), name)
    }
}
