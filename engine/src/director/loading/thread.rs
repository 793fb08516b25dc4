//! Running loads on another thread. `fetching.rs` is its twin in a browser.

use super::Load;
use crate::input::InputEvent;
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Default)]
pub(super) struct Worker {
    thread: Option<(Sender<Load>, Receiver<InputEvent>)>,
    /// How many results are yet to be taken.
    owed: usize,
}

impl Worker {
    /// Gives the result if the load was done at once.
    pub fn start(&mut self, load: Load) -> Option<InputEvent> {
        let (loads, _) = self.thread.get_or_insert_with(|| {
            let (loads, waiting) = channel::<Load>();
            let (finished, results) = channel();
            // If there can be no thread, `waiting` is dropped and loads are done at once.
            _ = std::thread::Builder::new()
                .name("asset loader".into())
                .spawn(move || waiting.into_iter().try_for_each(|load| finished.send(load())));
            (loads, results)
        });
        let sent = loads.send(load);
        self.owed += usize::from(sent.is_ok());
        sent.err().map(|unsent| unsent.0())
    }

    /// The result of the oldest load, if that has finished or it `waits` for that.
    pub fn next_result(&mut self, waits: bool) -> Option<InputEvent> {
        let (_, results) = self.thread.as_ref().filter(|_| self.owed > 0)?;
        let result = if waits { results.recv().ok() } else { results.try_recv().ok() };
        result.inspect(|_| self.owed -= 1)
    }
}
