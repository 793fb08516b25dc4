//! Functions posted from any thread.

use std::sync::mpsc::{Receiver, Sender, channel};

pub(crate) struct Mailbox<C> {
    pub sender: Sender<C>,
    receiver: Receiver<C>,
    batch: Vec<C>,
}

impl<C> Default for Mailbox<C> {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, batch: Vec::new() }
    }
}

impl<C> Mailbox<C> {
    /// The most that one frame takes, so that a thread which never stops posting cannot hold it up.
    const MAX_BATCH: usize = 100_000;

    /// Collects what has been posted so far. Whatever that posts in turn waits for the next pass.
    pub fn begin_pass(&mut self) {
        self.batch.extend(self.receiver.try_iter().take(Self::MAX_BATCH));
        self.batch.reverse();
    }

    /// Drops what is waiting, and makes every later post fail.
    pub fn close(&mut self) {
        self.receiver = channel().1;
    }

    pub fn next_call(&mut self) -> Option<C> {
        self.batch.pop()
    }
}
