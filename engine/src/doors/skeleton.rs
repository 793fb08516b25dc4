//! Reaching the bones of a skeleton's node.

use crate::skeleton::commands;
use crate::{Director, Id, Result, Vec2};

/// # Bones
///
/// These are for a node whose visual is a [`Skeleton`](crate::Skeleton), and their points are in the world. An unknown bone
/// is an error that lists the known ones.
impl Director {
    /// Where a bone starts. [`Skeleton::bone`](crate::Skeleton::bone) gives its whole transform.
    pub fn bone_position(&self, id: Id<impl Sized>, bone: &str) -> Result<Vec2> {
        commands::bone_position(self, id.untyped(), bone)
    }

    /// Turns a bone to point at `point`, however the node is mirrored or scaled. `None` leaves it to its animations again.
    ///
    /// The point is kept in the node's space, so aim again after the node or the target has moved.
    pub fn aim_bone(&mut self, id: Id<impl Sized>, bone: &str, point: impl Into<Option<Vec2>>) -> Result<()> {
        commands::aim_bone(self, id.untyped(), bone, point.into())
    }

    /// Moves a bone to `point`, which is kept as for [`aim_bone`](Self::aim_bone). If the bone is the target of an IK
    /// constraint, a limb then reaches for the point.
    pub fn place_bone(&mut self, id: Id<impl Sized>, bone: &str, point: impl Into<Option<Vec2>>) -> Result<()> {
        commands::place_bone(self, id.untyped(), bone, point.into())
    }

    /// Makes `node` a child of the skeleton that follows a bone, until it leaves the skeleton or is
    /// [taken off](Self::take_off_bone).
    ///
    /// The position, rotation, scale and skew that it has now count from the bone, and the skeleton writes those from now
    /// on. It is drawn in front of the whole skeleton, or with a negative z behind it.
    pub fn hang_on_bone(&mut self, id: Id<impl Sized>, bone: &str, node: Id<impl Sized>) -> Result<()> {
        commands::hang_on_bone(self, id.untyped(), bone, node.untyped())
    }

    /// Has a node that [hangs on a bone](Self::hang_on_bone) stay where it is on its skeleton.
    pub fn take_off_bone(&mut self, node: Id<impl Sized>) {
        commands::take_off_bone(self, node.untyped())
    }
}
