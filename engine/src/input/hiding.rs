//! What is hidden from polled input, and the primary pointer, which depends on that.

use super::journal::Entry;
use super::{AnyButton, Control, Input, MouseButton, Phase, PointerId};
use glam::Vec2;
use std::sync::atomic::Ordering;

/// What [`Director::block_input`](crate::Director::block_input) hides from polled input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// Nothing is hidden.
    Nothing,
    /// The keyboard is hidden, as a text field needs.
    Keys,
    /// Every key and button is hidden, with the primary pointer and the wheel, as a dialog needs.
    All,
}

/// The last press of the primary pointer.
pub(super) struct Primary {
    id: PointerId,
    pub down: bool,
    /// Whether polled input saw it land. If not, it does not see it lift either.
    seen: bool,
    /// Where the primary pointer was before this press.
    came_from: Vec2,
}

const LEFT: PointerId = PointerId::Mouse(MouseButton::Left);

impl Input {
    /// Sets the widest of `blocks` as what is hidden.
    pub(crate) fn set_blocked(&self, blocks: impl Iterator<Item = Blocked>) {
        self.blocked.store(blocks.map(|blocked| blocked as u8).max().unwrap_or(0), Ordering::Relaxed);
    }

    /// Whether a button is blocked, or with `None` the pointer and the wheel.
    pub(super) fn is_blocked(&self, button: Option<AnyButton>) -> bool {
        let least = if matches!(button, Some(AnyButton::Key(_))) { Blocked::Keys } else { Blocked::All };
        self.blocked.load(Ordering::Relaxed) >= least as u8
    }

    pub(crate) fn consume(&mut self, control: Control) {
        match control {
            Control::Button(button) => self.consume_button(button),
            Control::Named(name) => {
                for button in self.bindings.buttons(name).to_vec() {
                    self.consume_button(button);
                }
            }
            Control::Pointer => {
                if let Some(primary) = &self.primary {
                    self.consume_pointer(primary.id);
                }
            }
        }
    }

    pub(crate) fn consume_pointer(&mut self, id: PointerId) {
        match id {
            PointerId::Mouse(button) => self.consume_button(button.into()),
            PointerId::Touch(_) => self.drop_primary(id),
        }
    }

    fn consume_button(&mut self, button: AnyButton) {
        for held in self.held.iter_mut().filter(|held| held.button == button) {
            held.consumed = true;
            held.seen = false;
        }
        self.journal.retract(Some(button));
        self.end_seen_controls();
        if button == MouseButton::Left.into() {
            self.drop_primary(LEFT);
        }
    }

    fn drop_primary(&mut self, id: PointerId) {
        let Some(primary) = self.primary.take_if(|primary| primary.id == id) else { return };
        if primary.seen {
            self.journal.retract(None);
        }
        if primary.down && id != LEFT {
            self.pointer = primary.came_from;
        }
    }

    pub(crate) fn move_mouse(&mut self, position: Vec2) {
        self.mouse = position;
        if !self.primary.as_ref().is_some_and(|primary| primary.down && primary.id != LEFT) {
            self.pointer = position;
        }
    }

    /// Notes what a pointer has done, in case it is the primary one.
    pub(crate) fn track_pointer(&mut self, id: PointerId, phase: Phase, position: Vec2) {
        match phase {
            Phase::Down if matches!(id, PointerId::Touch(_) | LEFT) => self.raw_pointers.push(id),
            Phase::Up | Phase::Cancel => self.raw_pointers.retain(|&other| other != id),
            _ => {}
        }
        let seen = !self.is_blocked(None);
        let can_be_primary = match id {
            PointerId::Touch(_) => true,
            _ => id == LEFT && self.holding(MouseButton::Left.into()).any(|held| !held.consumed),
        };
        match self.primary.as_mut().filter(|primary| primary.down) {
            None if phase == Phase::Down && can_be_primary => {
                self.primary = Some(Primary { id, down: true, seen, came_from: self.pointer });
                if seen {
                    self.journal.add(Entry { button: None, name: None, down: true });
                }
            }
            Some(primary) if primary.id == id => {
                primary.down = phase == Phase::Move;
                if !primary.down && primary.seen {
                    self.journal.add(Entry { button: None, name: None, down: false });
                }
            }
            _ => return,
        }
        self.pointer = position;
    }
}
