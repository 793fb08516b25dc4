//! Running loads on another thread. `fetching.rs` is its twin in a browser.

use super::Load;
use crate::input::InputEvent;
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Default)]
pub(super) struct Worker(Option<(Sender<Load>, Receiver<InputEvent>)>);

impl Worker {
    /// Gives the result if the load was done at once.
    pub fn start(&mut self, load: Load) -> Option<InputEvent> {
        let (loads, _) = self.0.get_or_insert_with(|| {
            let (loads, waiting) = channel::<Load>();
            let (finished, results) = channel();
            // If there can be no thread, `waiting` is dropped and loads are done at once.
            _ = std::thread::Builder::new()
                .name("asset loader".into())
                .spawn(move || waiting.into_iter().try_for_each(|load| finished.send(load())));
            (loads, results)
        });
        loads.send(load).err().map(|unsent| unsent.0())
    }

    /// The result of the oldest load, if that has finished.
    pub fn next_result(&mut self) -> Option<InputEvent> {
        self.0.as_ref()?.1.try_recv().ok()
    }
}
