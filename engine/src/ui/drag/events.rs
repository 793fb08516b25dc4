//! What the source and the targets of a drag hear.

use super::super::events::events;
use crate::{Id, Vec2};

events! {
    /// A [draggable](crate::Director::set_draggable) node was picked up. It is sent from that node.
    DragStarted {
        /// The node.
        source: Id,
    }
    /// A dragged node came over a [target](crate::Director::set_drop_target) for its type of item, or left it. It is sent
    /// from the target. The node leaves before any drop, and it leaves and comes again if the target changes its mind.
    DragOver {
        /// The node that is dragged.
        source: Id,
        /// The target.
        target: Id,
        /// True if the node came, and false if it left.
        entered: bool,
        /// Whether the target would take the node's item.
        willing: bool,
    }
    /// The target that would take a dragged node, if it were let go, has changed. It is sent from the dragged node.
    DragAimed {
        /// The node that is dragged.
        source: Id,
        /// The target, or `None` if letting go would drop nothing.
        target: Option<Id>,
    }
    /// A drag is over. One follows every [`DragStarted`]. It is sent from the dragged node, so if that was removed, only
    /// [`listen`](crate::Director::listen) hears it.
    DragEnded {
        /// The node that was dragged.
        source: Id,
        /// The target that takes it, or `None` if it was refused or cancelled.
        target: Option<Id>,
    }
}

/// An item of type `T` was dropped on a [target](crate::Director::set_drop_target) that takes it. It is sent from the
/// target, just after [`DragEnded`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dropped<T> {
    /// What the node carried.
    pub item: T,
    /// The node that was dragged.
    pub source: Id,
    /// The target.
    pub target: Id,
    /// Where it was let go, on the screen. By keys or a gamepad, that is the middle of the target.
    pub position: Vec2,
    /// The [position](crate::Node::position), under the parent that it has, that leaves the source where it was let go.
    pub place: Vec2,
}

impl<T> Dropped<T> {
    /// Makes this event, for a test to emit.
    pub fn new(item: T, source: Id, target: Id, position: Vec2, place: Vec2) -> Self {
        Self { item, source, target, position, place }
    }
}
