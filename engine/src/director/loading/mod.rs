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
pub(crate) struct Loader {
    worker: Worker,
    /// The loads that have finished and that were asked for, since there were last none waiting.
    done: u32,
    asked: u32,
    /// The results that the game has yet to be told.
    finished: Vec<InputEvent>,
    /// Whether each frame waits for the loads that were asked for before it.
    pub waits: bool,
}

impl Loader {
    fn gather(&mut self, waits: bool) {
        self.finished.extend(std::iter::from_fn(|| self.worker.next_result(waits)));
    }
}

/// # Loading in the background
impl Director {
    /// Loads an asset on another thread, so that a later [`load`](Self::load) finds it at once. Loads
    /// finish in the order in which they were asked for, and each sends [`Loaded`]. In a test or a headless run, the next
    /// frame waits for them, so that they end on the same frame each time.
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
        self.loader.finished.extend(self.loader.worker.start(load));
    }

    /// How much of what was [preloaded](Self::preload) has finished, from 0 to 1.
    pub fn load_progress(&self) -> f32 {
        if self.loader.asked == 0 { 1.0 } else { self.loader.done as f32 / self.loader.asked as f32 }
    }

    /// Finished loads enter a frame, or a poll, as input does.
    pub(super) fn collect_loads(&mut self, is_frame: bool) {
        #[cfg(feature = "replay")]
        if self.tape.get_mut().is_catching_up() {
            return self.collect_new_loads();
        }
        if self.loader.waits && !is_frame {
            return;
        }
        self.loader.gather(self.loader.waits);
        for event in std::mem::take(&mut self.loader.finished) {
            self.admit(event);
        }
    }

    /// While a game catches up, the recording says when its loads end. One that it does not know ends at once.
    #[cfg(feature = "replay")]
    fn collect_new_loads(&mut self) {
        self.loader.gather(true);
        let Some(playback) = &self.tape.get_mut().playback else { return };
        let is_new = |event: &mut InputEvent| matches!(event, InputEvent::Loaded(path, _) if !playback.has_load(path));
        for event in self.loader.finished.extract_if(.., is_new).collect::<Vec<_>>() {
            self.take_in(event);
        }
    }

    /// Has the oldest load of `path` end, if there is one.
    #[cfg(feature = "replay")]
    pub(super) fn take_in_load(&mut self, path: &str) {
        self.loader.gather(true);
        let is_it = |event: &mut InputEvent| matches!(event, InputEvent::Loaded(loaded, _) if loaded == path);
        let event = self.loader.finished.extract_if(.., is_it).next();
        if let Some(event) = event {
            self.take_in(event);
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
