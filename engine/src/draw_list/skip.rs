//! Keeping the lists in order while nothing is painted. A run that has changed keeps its old quads, and is *unpainted*.

use super::{DrawLists, Seat};

impl DrawLists {
    /// Does for every dirty run what a refresh does but for its quads and segments, which leaves none dirty. `seated` is
    /// called with each node that gets a new seat.
    pub fn skip_refresh(&mut self, mut seated: impl FnMut(u32, Seat)) {
        let mut dirty = std::mem::take(&mut self.scratch.dirty);
        loop {
            // Splitting and merging make runs dirty again.
            self.marks.take_dirty(&mut dirty);
            if dirty.is_empty() {
                break;
            }
            self.has_unpainted = true;
            for id in dirty.drain(..) {
                if self.marks.clean(id) {
                    self.skip_run(id, &mut seated);
                }
            }
        }
        self.scratch.dirty = dirty;
    }

    /// Whether a refresh has been skipped since the last one.
    pub fn has_unpainted(&self) -> bool {
        self.has_unpainted
    }

    fn skip_run(&mut self, id: u32, mut seated: impl FnMut(u32, Seat)) {
        let run = &mut self.runs[id as usize];
        run.unpainted = true;
        if !run.is_edited() {
            return;
        }
        run.close_up();
        if std::mem::take(&mut run.shifted) {
            for (index, entry) in run.entries().iter().enumerate() {
                seated(entry.node, Seat::new(id, index));
            }
        }
        self.rebalance(id, seated);
    }

    /// Makes the unpainted runs dirty, for the refresh that is about to begin.
    pub(super) fn recall_unpainted(&mut self) {
        if !std::mem::take(&mut self.has_unpainted) {
            return;
        }
        for (id, run) in &mut self.runs {
            if std::mem::take(&mut run.unpainted) {
                self.marks.set_changed(id as u32);
            }
        }
    }
}
