//! The time by which a text shakes or waves. A paused one rests as it last was, whether or not that frame was painted.

use super::Tree;

impl Tree {
    /// Notes the time for each swaying node whose clock runs. `now` is the time on each clock.
    pub(super) fn keep_times(&mut self, now: [f64; 2]) {
        if self.swaying.is_empty() {
            return;
        }
        let mut swaying = std::mem::take(&mut self.swaying);
        swaying.retain(|&node, time| {
            let Some(index) = self.held(node) else { return false };
            if let Some(clock) = self.clock(index) {
                *time = Some(now[clock as usize]);
            }
            true
        });
        self.swaying = swaying;
    }

    /// The time on a node's clock, or for one that is paused and sways, when that last ran.
    #[inline]
    pub(super) fn time_of(&self, index: u32, now: [f64; 2]) -> Option<f64> {
        match self.clock(index) {
            Some(clock) => Some(now[clock as usize]),
            None => *self.swaying.get(&self.id(index))?,
        }
    }
}
