//! How a task reaches the Director.
//!
//! A future cannot be handed a borrow when it is polled. So for the length of a poll, the Director changes places with
//! an empty one that the task can reach.

use crate::base::Ticket;
use crate::director::Director;
use std::cell::{Cell, RefCell, RefMut};

#[derive(Default)]
pub(in crate::director) struct Dock {
    /// The game's Director during a poll, and otherwise the empty one.
    director: RefCell<Director>,
    is_occupied: Cell<bool>,
    /// The waits that were dropped before they ended. The Director may be out of reach when that happens.
    dropped: RefCell<Vec<Ticket>>,
}

/// Gives the Director back when it is dropped, so that a panic does not leave the game with the empty one.
struct Loan<'a> {
    dock: &'a Dock,
    home: &'a mut Director,
}

impl Loan<'_> {
    fn exchange(&mut self) {
        std::mem::swap(self.home, &mut self.dock.director.borrow_mut());
        self.dock.is_occupied.set(!self.dock.is_occupied.get());
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.exchange();
    }
}

impl Dock {
    /// Holds `director` while `poll` runs.
    pub fn lend<R>(&self, director: &mut Director, poll: impl FnOnce() -> R) -> R {
        let mut loan = Loan { dock: self, home: director };
        loan.exchange();
        poll()
    }

    /// The Director that is polling.
    #[track_caller]
    pub fn director(&self) -> RefMut<'_, Director> {
        assert!(self.is_occupied.get(), "a task's `co` cannot be used while the task is being dropped");
        match self.director.try_borrow_mut() {
            Ok(director) => director,
            Err(_) => panic!("a task's `co` cannot be used inside a closure that it has lent `d` to; use that `d`"),
        }
    }

    pub fn note_dropped(&self, wait: Ticket) {
        self.dropped.borrow_mut().push(wait);
    }

    pub fn take_dropped(&self) -> Option<Ticket> {
        self.dropped.borrow_mut().pop()
    }
}
