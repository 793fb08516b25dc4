//! The stats overlay, and timing the frame for it.

use super::Director;
use crate::input::Key;
use crate::output::{Stats, Step};
use web_time::Instant;

/// # Stats
impl Director {
    /// The figures that the stats overlay shows, and a few more.
    pub fn stats(&self) -> Stats {
        self.output.meter.stats(&self.tree, &self.resources)
    }

    /// Whether the stats overlay is on.
    pub fn stats_visible(&self) -> bool {
        self.output.overlay.visible
    }

    /// Turns the stats overlay on or off.
    pub fn set_stats_visible(&mut self, visible: bool) {
        self.output.overlay.visible = visible;
    }

    /// Sets the key that toggles the overlay, F3 by default. With `None`, no key does. With Shift, it
    /// shows MPF step by step.
    pub fn set_stats_key(&mut self, key: impl Into<Option<Key>>) {
        self.output.overlay.key = key.into();
    }

    /// Shows `message` about `subject` across the top of the screen, until it is taken away with `None`.
    #[cfg(any(hot_reload, scripts))]
    pub(crate) fn set_notice(&mut self, subject: &str, message: Option<&str>) {
        self.output.overlay.set_notice(subject, message);
    }

    /// Runs one step of the frame, in a span for profilers.
    pub(super) fn timed(&mut self, step: Step, work: impl FnOnce(&mut Self)) {
        let began = Instant::now();
        match step {
            Step::Input => {
                profiling::scope!("input");
                work(self)
            }
            Step::Update => {
                profiling::scope!("update");
                work(self)
            }
            Step::Visit => {
                profiling::scope!("visit");
                work(self)
            }
            Step::Render => {
                profiling::scope!("render");
                work(self)
            }
            Step::Drain => {
                profiling::scope!("drain");
                work(self)
            }
        }
        let waited =
            self.output.renderer.as_mut().map(|renderer| std::mem::take(&mut renderer.waited)).unwrap_or_default();
        self.output.meter.add_step(step, began.elapsed().saturating_sub(waited));
    }
}
