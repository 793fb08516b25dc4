//! Drag and drop, and tooltips, as methods of the Director.

use crate::ui;
use crate::{Director, Draggable, DropTarget, Id};
use std::fmt::Display;

/// # Tooltips, and drag and drop
impl Director {
    /// Gives any node a note that shows under a resting mouse, under the focus that keys have brought, and on a long
    /// press. An empty text takes it away.
    pub fn set_tooltip(&mut self, node: Id<impl Sized>, text: impl Display) {
        ui::set_tooltip(self, node.untyped(), text)
    }

    /// Lets the player pick a node up by its box, and drop it on a [target](Self::set_drop_target). `None` ends that.
    /// For keys and gamepads, the node must be a widget or have a [`Hotspot`](crate::Hotspot).
    ///
    /// While it is carried it is drawn as an [overlay](Self::set_overlay), and does not move. It then glides to wherever
    /// it is, so a drag that nobody acts on goes back. It swallows pointers, and
    /// [hears those within it](Self::hear_pointers_within).
    pub fn set_draggable(&mut self, node: Id<impl Sized>, draggable: impl Into<Option<Draggable>>) {
        ui::set_draggable(self, node.untyped(), draggable.into())
    }

    /// Lets [draggable](Self::set_draggable) nodes be dropped on a node's box, which then sends
    /// [`Dropped`](crate::Dropped). `None` ends that.
    pub fn set_drop_target(&mut self, node: Id<impl Sized>, target: impl Into<Option<DropTarget>>) {
        ui::set_drop_target(self, node.untyped(), target.into())
    }

    /// Picks a [draggable](Self::set_draggable) node up for keys or a gamepad to carry. It returns false if another is
    /// being carried, the player cannot reach this one, or no target is willing.
    pub fn pick_up(&mut self, node: Id<impl Sized>) -> bool {
        ui::pick_up(self, node.untyped())
    }

    /// The node that is being dragged.
    pub fn dragged(&self) -> Option<Id> {
        ui::dragged(self)
    }

    /// The targets that would take the node that is being dragged, from back to front.
    pub fn willing_targets(&self) -> Vec<Id> {
        ui::willing_targets(self)
    }

    /// Ends any drag without a drop. The node glides back.
    pub fn cancel_drag(&mut self) {
        ui::cancel_drag(self)
    }
}
