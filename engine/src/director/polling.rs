//! Polled input, and hiding things from it.

use super::Director;
use crate::input::{Bindings, Blocked, Control, Input, PointerId};
use crate::tree::{Flags, Id};

/// # Polled input
impl Director {
    /// The keyboard, mouse and gamepads, as they are now, less what has been [consumed](Self::consume) or
    /// [blocked](Self::block_input).
    pub fn input(&self) -> &Input {
        // A blocker can be shown or hidden by any write to any of its ancestors, so this is worked out when it is asked.
        let is_up = |index: u32| self.tree.has(index, Flags::RUNNING) && self.tree.is_shown(index);
        let in_force = self.intake.blocks.iter().filter(|&&(owner, _)| self.tree.live(owner).is_some_and(is_up));
        self.input.set_blocked(in_force.map(|&(_, blocked)| blocked));
        &self.input
    }

    /// The input map, to change.
    pub fn bindings_mut(&mut self) -> &mut Bindings {
        &mut self.input.bindings
    }

    /// Hides this press of a button, and of the controls that are bound to it, from polled input: it is neither
    /// `down`, `pressed` nor `released`. The next press shows again. A control's name stands for all its buttons.
    ///
    /// Events are not affected.
    pub fn consume<'a>(&mut self, control: impl Into<Control<'a>>) {
        self.input.consume(control.into());
    }

    /// Hides this press of a finger or a mouse button from polled input, as [`consume`](Self::consume) does. A finger
    /// then leaves the place of [primary pointer](Control::Pointer) to the next that lands.
    pub fn consume_pointer(&mut self, pointer: PointerId) {
        self.input.consume_pointer(pointer);
    }

    /// Hides the turn that a [`Wheel`](crate::Wheel) listener is hearing from [`Input::wheel`]. Anywhere else, it
    /// hides all of this frame's.
    pub fn consume_wheel(&mut self) {
        self.input.wheel = self.input.earlier_wheel;
    }

    /// Has polled input read the keyboard, or everything, as up while `owner` is running and shown. It replaces what
    /// `owner` blocked before. Events are not affected.
    ///
    /// A press from before the block is still seen to be `released`. A button that is held beyond the block is `down`
    /// again, without being `pressed`.
    pub fn block_input(&mut self, owner: Id<impl Sized>, blocked: Blocked) {
        let owner = owner.untyped();
        self.intake.blocks.retain(|&(other, _)| other != owner && self.tree.live(other).is_some());
        if blocked != Blocked::Nothing {
            self.intake.blocks.push((owner, blocked));
        }
    }
}
