//! Updates, timers, and functions posted from other threads.

use super::scheduler_pass::{FIXED, LATE, ORDINARY};
use super::{Director, Outcome, Posted, Token, TokenKind};
use crate::drawable::Owner;
use crate::scheduler::Timer;
use crate::tree::Id;
use std::sync::mpsc::Sender;

/// Lets any thread have a function run by the Director. See [`Director::poster`].
#[derive(Clone, Debug)]
pub struct Poster(Sender<Posted>);

impl Poster {
    /// Has `function` run at the end of the next scheduler update, after those posted before it.
    /// Returns false, and drops it, if the game has ended.
    pub fn post<R: Outcome>(&self, function: impl FnOnce(&mut Director) -> R + Send + 'static) -> bool {
        let posted = |d: &mut Director| {
            let outcome = function(d);
            d.note(outcome);
        };
        self.0.send(Box::new(posted)).is_ok()
    }
}

/// # Updates and timers
impl Director {
    /// Calls `update` in every frame, with the seconds that have passed. A node has one update, so a
    /// second replaces the first. They run by [priority](Self::set_priority), and then by arrival.
    pub fn schedule_update<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        update: impl FnMut(&mut T::State, &mut Director, f32) -> R + 'static,
    ) -> Token {
        self.set_update(owner, TokenKind::Update, ORDINARY, update)
    }

    /// Calls `update` once for each fixed step, with the [step's length](Self::set_fixed_step) in seconds. A frame may
    /// have none or several, and they come before its actions and updates. A node has one fixed update, so a second
    /// replaces the first.
    pub fn schedule_fixed_update<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        update: impl FnMut(&mut T::State, &mut Director, f32) -> R + 'static,
    ) -> Token {
        self.set_update(owner, TokenKind::FixedUpdate, FIXED, update)
    }

    /// Calls `update` in every frame, after all [updates](Self::schedule_update) and timers, with the seconds that have
    /// passed. A node has one late update, so a second replaces the first.
    pub fn schedule_late_update<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        update: impl FnMut(&mut T::State, &mut Director, f32) -> R + 'static,
    ) -> Token {
        self.set_update(owner, TokenKind::LateUpdate, LATE, update)
    }

    fn set_update<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        kind: TokenKind,
        list: usize,
        mut update: impl FnMut(&mut T::State, &mut Director, f32) -> R + 'static,
    ) -> Token {
        let callback = move |d: &mut Director| d.lend(owner, |state, d| update(state, d, d.dt()));
        self.register(owner, kind, |d, node| d.updates[list].set(node, Box::new(callback)))
    }

    /// Calls `callback` whenever `timer` is due. Timers that are due in one frame are called node by
    /// node, in the order of each node's first timer, and then by arrival.
    pub fn schedule<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        timer: Timer,
        mut callback: impl FnMut(&mut T::State, &mut Director) -> R + 'static,
    ) -> Token {
        let callback = move |d: &mut Director| d.lend(owner, &mut callback);
        self.register(owner, TokenKind::Timer, |d, node| {
            d.timers.add(node, d.tree.clock(node), timer, Box::new(callback))
        })
    }

    /// Cancels the node's timer with this [key](Timer::key).
    pub fn unschedule(&mut self, owner: Id<impl Sized>, key: &str) {
        if let Some(ticket) = self.tree.live(owner).and_then(|node| self.timers.find(node, key)) {
            self.timers.remove(ticket);
        }
    }

    /// Whether the node has a timer with this key that has calls left to make.
    pub fn is_scheduled(&self, owner: Id<impl Sized>, key: &str) -> bool {
        self.tree.live(owner).is_some_and(|node| self.timers.find(node, key).is_some())
    }

    /// Cancels all of the node's timers and updates.
    pub fn unschedule_all(&mut self, owner: Id<impl Sized>) {
        for kind in [TokenKind::FixedUpdate, TokenKind::Update, TokenKind::LateUpdate, TokenKind::Timer] {
            self.cancel_all(owner, kind);
        }
    }

    /// A handle through which other threads can have functions run here. They wait while the game is paused.
    pub fn poster(&self) -> Poster {
        Poster(self.mailbox.sender.clone())
    }
}
