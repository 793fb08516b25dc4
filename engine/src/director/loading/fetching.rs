//! Running loads in a browser, where one may have to wait for its files. `thread.rs` is its twin.

use super::Load;
use crate::asset::page;
use crate::input::InputEvent;
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Worker(VecDeque<Pending>);

struct Pending {
    load: Load,
    /// The files that this load has had fetched. It asks for each only once, so a failed fetch ends it.
    asked: Vec<String>,
    result: Option<InputEvent>,
}

impl Pending {
    /// Only a file's loader knows which others it names, so the load is tried again until it misses none.
    fn advance(&mut self) {
        if self.result.is_some() || self.asked.iter().any(|file| page::is_on_its_way(file)) {
            return;
        }
        let (result, mut missed) = page::missed_by(&self.load);
        missed.retain(|file| !self.asked.contains(file));
        if missed.is_empty() {
            self.result = Some(result);
        }
        for file in missed {
            page::fetch(&file);
            self.asked.push(file);
        }
    }
}

impl Worker {
    /// Gives the result if the load was done at once.
    pub fn start(&mut self, load: Load) -> Option<InputEvent> {
        let mut pending = Pending { load, asked: Vec::new(), result: None };
        pending.advance();
        if self.0.is_empty() && pending.result.is_some() {
            return pending.result;
        }
        self.0.push_back(pending);
        None
    }

    /// The result of the oldest load, if that has finished. A browser cannot wait for it.
    pub fn next_result(&mut self, _: bool) -> Option<InputEvent> {
        if self.0.front()?.result.is_none() {
            for pending in &mut self.0 {
                pending.advance();
            }
        }
        self.0.pop_front_if(|pending| pending.result.is_some())?.result
    }
}
