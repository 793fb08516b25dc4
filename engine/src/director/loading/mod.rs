//! Loading assets in the background.

#[cfg(web)]
mod fetching;
#[cfg(not(web))]
mod thread;

#[cfg(web)]
use fetching::Worker;
#[cfg(not(web))]
use thread::Worker;

use super::Director;
use crate::asset::Asset;
use crate::event::types::Loaded;
use crate::input::InputEvent;
use crate::task::Ending;

type Load = Box<dyn Fn() -> InputEvent + Send>;

#[derive(Default)]
pub(super) struct Loader {
    worker: Worker,
    /// The loads that have finished and that were asked for, since there were last none waiting.
    done: u32,
    asked: u32,
}

/// # Loading in the background
impl Director {
    /// Loads an asset on another thread, so that a later [`load`](Self::load) finds it at once. Loads
    /// finish in the order in which they were asked for, and each sends [`Loaded`].
    ///
    /// In a browser it first fetches those of the asset's files that the game has marked for later.
    pub fn preload<A: Asset>(&mut self, path: &str) {
        if self.loader.done == self.loader.asked {
            self.loader.done = 0;
            self.loader.asked = 0;
        }
        self.loader.asked += 1;
        let assets = self.assets.clone();
        let path = path.to_owned();
        let load = Box::new(move || {
            InputEvent::Loaded(path.clone(), assets.preload::<A>(&path).err().map(|error| error.to_string()))
        });
        if let Some(result) = self.loader.worker.start(load) {
            self.feed(result);
        }
    }

    /// How much of what was [preloaded](Self::preload) has finished, from 0 to 1.
    pub fn load_progress(&self) -> f32 {
        if self.loader.asked == 0 { 1.0 } else { self.loader.done as f32 / self.loader.asked as f32 }
    }

    /// Finished loads enter the frame as input does.
    pub(super) fn collect_loads(&mut self) {
        while let Some(event) = self.loader.worker.next_result() {
            self.feed(event);
        }
    }

    pub(super) fn finish_load(&mut self, path: String, error: Option<String>) {
        self.loader.done = (self.loader.done + 1).min(self.loader.asked);
        let waits = self.tasks.take_load_waits(&path);
        self.announce(&Loaded { path, error });
        for wait in waits {
            self.end_wait(wait, Ending::Done);
            self.flush();
        }
    }
}
