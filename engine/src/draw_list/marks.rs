//! Which runs have changed, and who has yet to act on that.
//!
//! A change sets both marks of its run. Each mark has one reader, which clears it.

/// The refresh has yet to bring the run's quads up to date.
const DIRTY: u8 = 1;
/// The index of queries has yet to look at it.
const UNINDEXED: u8 = 2;
const CHANGED: u8 = DIRTY | UNINDEXED;

#[derive(Default)]
pub(super) struct Marks {
    /// Kept apart from the runs, since every write to a node looks here.
    by_run: Vec<u8>,
    /// Every run that has the mark, and perhaps some that have lost it.
    dirty: Vec<u32>,
    unindexed: Vec<u32>,
}

impl Marks {
    /// Makes room for a new run.
    pub fn admit(&mut self, run: u32) {
        self.by_run.resize(self.by_run.len().max(run as usize + 1), 0);
    }

    /// Sets both of a run's marks. A run that does not exist is ignored.
    #[inline]
    pub fn set_changed(&mut self, run: u32) {
        if self.by_run.get(run as usize).is_some_and(|&marks| marks != CHANGED) {
            self.set_and_enqueue(run);
        }
    }

    #[cold]
    fn set_and_enqueue(&mut self, run: u32) {
        let old = std::mem::replace(&mut self.by_run[run as usize], CHANGED);
        if old & DIRTY == 0 {
            self.dirty.push(run);
        }
        if old & UNINDEXED == 0 {
            self.unindexed.push(run);
        }
    }

    pub fn is_dirty(&self, run: u32) -> bool {
        self.by_run[run as usize] & DIRTY != 0
    }

    /// Moves the queue of dirty runs into `runs`, which must be empty. Each keeps its mark until it is cleaned.
    pub fn take_dirty(&mut self, runs: &mut Vec<u32>) {
        std::mem::swap(&mut self.dirty, runs);
    }

    /// Clears a run's dirty mark. Returns whether it had one.
    pub fn clean(&mut self, run: u32) -> bool {
        let was_dirty = self.is_dirty(run);
        self.by_run[run as usize] &= !DIRTY;
        was_dirty
    }

    /// Takes a run from the queue of unindexed ones, and clears that mark.
    pub fn take_unindexed(&mut self) -> Option<u32> {
        let run = self.unindexed.pop()?;
        self.by_run[run as usize] &= !UNINDEXED;
        Some(run)
    }

    /// Whether `run` is in the queue of each mark that it has.
    pub fn is_queued(&self, run: u32) -> bool {
        let lacks = |mark: u8| self.by_run[run as usize] & mark == 0;
        (lacks(DIRTY) || self.dirty.contains(&run)) && (lacks(UNINDEXED) || self.unindexed.contains(&run))
    }
}
