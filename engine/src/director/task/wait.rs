//! The future of one wait.

use super::Dock;
use crate::base::Ticket;
use crate::task::Ending;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

/// Something that a [`Task`](crate::Task) waits for, which gives an `O` when it is awaited.
///
/// It begins when it is made, and not when it is awaited. So a task can make one, do other things, and await it later
/// without missing its end. Dropping it gives up the wait.
#[must_use = "a task only waits when this is awaited"]
pub struct Wait<'a, O> {
    dock: &'a Dock,
    /// `None` once it has given its result.
    ticket: Option<Ticket>,
    /// Whether it needed no time, and so has nothing in the Director.
    is_instant: bool,
    result: fn(Ending) -> O,
}

impl<'a, O> Wait<'a, O> {
    pub(super) fn new(dock: &'a Dock, ticket: Ticket, result: fn(Ending) -> O) -> Self {
        Self { dock, ticket: Some(ticket), is_instant: false, result }
    }

    /// A wait that is over already, because its node has gone.
    pub(super) fn lost(dock: &'a Dock, result: fn(Ending) -> O) -> Self {
        Self { dock, ticket: None, is_instant: true, result }
    }
}

impl<O> Future for Wait<'_, O> {
    type Output = O;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<O> {
        if std::mem::take(&mut self.is_instant) {
            return Poll::Ready((self.result)(Ending::Lost));
        }
        let ticket = self.ticket.expect("a wait gives its result only once");
        let ending = ready!(self.dock.director().tasks.poll_wait(ticket, context.waker()));
        self.ticket = None;
        Poll::Ready((self.result)(ending))
    }
}

impl<O> Drop for Wait<'_, O> {
    fn drop(&mut self) {
        if let Some(ticket) = self.ticket {
            self.dock.note_dropped(ticket);
        }
    }
}

impl<O> std::fmt::Debug for Wait<'_, O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Wait")
    }
}
