//! Who hears a pointer.

use super::queue::Job;
use super::{Director, Outcome, Token};
use crate::base::Ticket;
use crate::drawable::Owner;
use crate::event::types::{Click, Pointer};
use crate::routing::Claim;
use crate::tree::{Flags, Id};

/// # Pointers
impl Director {
    /// Calls `callback` when a finger or the left mouse button lands on `node` and is lifted there.
    /// For a widget, also when it is pressed by keyboard or gamepad.
    pub fn on_click<T: Owner, R: Outcome>(
        &mut self,
        node: Id<impl Sized>,
        owner: Id<T>,
        mut callback: impl FnMut(&mut T::State, &mut Director) -> R + 'static,
    ) -> Token {
        let node = node.untyped();
        if self.tree.live(node).is_some_and(|index| self.tree.has(index, Flags::CLICKS)) {
            return self.listen_to(node, owner, move |state, d, _: &Click| callback(state, d));
        }
        self.listen_to(node, owner, move |state, d, pointer: &Pointer| {
            if d.is_click_on(node, pointer) {
                let outcome = callback(state, d);
                d.note(outcome);
            }
        })
    }

    /// Whether a pointer that landed on `node` has made a click of it: it is a finger or the left mouse button, it has
    /// just been lifted there, and it has been neither a [captured](Self::capture_pointer) drag nor a gesture.
    pub fn is_click_on(&self, node: Id<impl Sized>, pointer: &Pointer) -> bool {
        pointer.can_click() && self.hit_test(node, pointer.position)
    }

    /// Answers a [`Pointer`] event in the phase `Down`, or a gesture such as a [`Swipe`](crate::Swipe). Without it,
    /// [`listen`](Self::listen) shares and [`listen_to`](Self::listen_to) swallows.
    pub fn claim(&mut self, claim: Claim) {
        self.dispatch.answer.claim = Some(claim);
    }

    /// Keeps the pointer that is being heard for the node that this listener listens to, or else for its owner. The
    /// listeners of every other node hear [`Phase::Cancel`](crate::Phase::Cancel).
    ///
    /// Call it in a listener to [`Pointer`], usually once that [is a drag](Pointer::is_drag) in a direction that the
    /// node can use, or in one to [`LongPress`](crate::LongPress) or [`Pinch`](crate::Pinch). Elsewhere it does nothing.
    pub fn capture_pointer(&mut self) {
        self.dispatch.answer.capture = true;
    }

    /// Sets whether those who [listen to](Self::listen_to) `node` also hear the pointers that land within its box on
    /// its descendants. They hear after those, even if those swallow. It is off by default.
    pub fn hear_pointers_within(&mut self, node: Id<impl Sized>, hears: bool) {
        if let Some(index) = self.tree.live(node) {
            self.tree.set(index, Flags::EXTRAS, true);
            self.listeners.set_within(index, hears);
        }
    }

    /// Removes those who listen to a node that is going. One that is following a pointer first hears it cancelled.
    pub(super) fn forget_source(&mut self, source: u32) {
        for &ticket in &self.listeners.unfile_source(source) {
            let wait = self.listeners.all.get(ticket).and_then(|listener| listener.wait);
            if wait.is_none() && self.dispatch.presses.owes(ticket) {
                self.queue.push(Job::Send(Box::new(move |d| d.see_off(ticket)), "the cancelling of a pointer"));
                continue;
            }
            self.listeners.all.remove(ticket);
            if let Some(wait) = wait {
                self.lose_wait(wait);
            }
        }
    }

    fn see_off(&mut self, listener: Ticket) {
        while let Some(cancel) = self.dispatch.presses.settle(listener) {
            self.call_listener(listener, &cancel);
        }
        self.listeners.all.remove(listener);
    }
}
