//! The retained draw lists: every node on stage, in drawing order, with its quads.
//!
//! A list is cut into short runs. An edit touches one run, and a run out of view is passed over whole.

use super::run::{Entry, RUN_NODES, RUN_QUADS, Run};
use crate::base::{NONE, Rect};
use glam::Vec2;
use slab::Slab;
use smallvec::SmallVec;

/// A run has changed since it was last drawn, since a query last looked at it, and since a sweep last left it.
const DIRTY: u8 = 1;
const UNINDEXED: u8 = 2;
const UNSWEPT: u8 = 4;
const CHANGED: u8 = DIRTY | UNINDEXED | UNSWEPT;

/// The nodes of one scene, or of the notification node.
#[derive(Default)]
pub(crate) struct List {
    pub runs: Vec<u32>,
    /// Pixels to a unit, in the world and on the screen.
    pub view_scales: [f32; 2],
    /// What each camera sees, and the screen.
    pub outlooks: SmallVec<[Outlook; 2]>,
    pub screen: Rect,
    /// Lists with a higher level are in front.
    pub level: u64,
    /// The runs that may be in view, and the area of the world for which that holds.
    pub near: Vec<u32>,
    pub near_area: Option<Rect>,
}

/// The part of the world that a camera sees, and how far it is from where parallax layers line up.
pub(crate) type Outlook = (Rect, Vec2);

/// A gap between two entries.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub run: u32,
    pub index: usize,
}

#[derive(Default)]
pub(crate) struct DrawLists {
    pub lists: Slab<List>,
    pub runs: Slab<Run>,
    /// By run. Kept apart from the runs, since every write to a node looks here.
    marks: Vec<u8>,
    dirty: Vec<u32>,
    unindexed: Vec<u32>,
    /// Emptied runs, kept for their buffers.
    spare: Vec<Run>,
}

impl DrawLists {
    /// Makes a list, and returns its start.
    pub fn add_list(&mut self, level: u64) -> Cursor {
        let list = self.lists.insert(List { level, view_scales: [1.0; 2], ..List::default() }) as u32;
        Cursor { run: self.add_run(list, 0), index: 0 }
    }

    pub fn remove_list(&mut self, list: u32) {
        for run in self.lists.remove(list as usize).runs {
            self.runs.remove(run as usize);
            self.marks[run as usize] &= !DIRTY;
        }
    }

    /// Notes that some node in `run` has changed. `NONE` is ignored.
    #[inline]
    pub fn mark(&mut self, run: u32) {
        if self.marks.get(run as usize).is_some_and(|&marks| marks != CHANGED) {
            self.mark_clean_run(run);
        }
    }

    /// Marks two runs of one list, and all between them.
    pub fn mark_between(&mut self, first: u32, last: u32) {
        let (&Run { list, rank, .. }, end) = (&self.runs[first as usize], self.runs[last as usize].rank);
        (rank..=end).for_each(|rank| self.mark(self.lists[list as usize].runs[rank as usize]));
    }

    #[cold]
    fn mark_clean_run(&mut self, run: u32) {
        let marks = std::mem::replace(&mut self.marks[run as usize], CHANGED);
        self.dirty.extend((marks & DIRTY == 0).then_some(run));
        self.unindexed.extend((marks & UNINDEXED == 0).then_some(run));
    }

    /// A run that has changed since this last returned it.
    pub fn next_unindexed(&mut self) -> Option<u32> {
        std::iter::from_fn(|| self.unindexed.pop()).find(|&run| {
            self.marks[run as usize] &= !UNINDEXED;
            self.runs.contains(run as usize)
        })
    }

    /// Notes that a sweep has left `run`.
    pub fn sweep(&mut self, run: u32) {
        self.marks[run as usize] &= !UNSWEPT;
    }

    /// Whether `run` is as the last sweep left it.
    pub fn is_swept(&self, run: u32) -> bool {
        self.marks[run as usize] & UNSWEPT == 0
    }

    pub fn is_dirty(&self, run: u32) -> bool {
        self.marks[run as usize] & DIRTY != 0
    }

    /// Moves the ids of the dirty runs into `runs`, which must be empty. Each must then be claimed.
    pub fn take_dirty(&mut self, runs: &mut Vec<u32>) {
        std::mem::swap(&mut self.dirty, runs);
    }

    /// Whether `run` is still there and dirty. It counts as clean from here on.
    pub fn claim(&mut self, run: u32) -> bool {
        let dirty = self.is_dirty(run);
        self.marks[run as usize] &= !DIRTY;
        dirty
    }

    /// The gap before `node`, which is in `run`.
    pub fn find(&self, run: u32, node: u32) -> Cursor {
        let index = self.runs[run as usize].entries.iter().rposition(|entry| entry.node == node);
        Cursor { run, index: index.expect("a node on stage is in its run") }
    }

    /// Hands the entry after `at` to `node`, or to nobody, to be drawn afresh.
    pub fn assign(&mut self, at: Cursor, node: u32) {
        let run = &mut self.runs[at.run as usize];
        run.entries[at.index].assign(node);
        run.reshaped = true;
        self.mark(at.run);
    }

    /// Inserts `node` and returns the gap after it. `moved` is told of each node's new run.
    pub fn insert(&mut self, mut at: Cursor, node: u32, mut moved: impl FnMut(u32, u32)) -> Cursor {
        let len = self.runs[at.run as usize].entries.len();
        if len >= RUN_NODES {
            // Appending starts a new run, which leaves the old one full.
            let keep = if at.index == len { len } else { len / 2 };
            let second = self.split(at.run, keep, &mut moved);
            if at.index >= keep {
                at = Cursor { run: second, index: at.index - keep };
            }
        }
        let run = &mut self.runs[at.run as usize];
        run.entries.insert(at.index, Entry { node, quads: 0, look: Entry::UNDRAWN, mover: NONE });
        run.reshaped = true;
        self.mark(at.run);
        moved(node, at.run);
        Cursor { index: at.index + 1, ..at }
    }

    fn add_run(&mut self, list: u32, rank: usize) -> u32 {
        let run = self.runs.insert(Run { list, ..self.spare.pop().unwrap_or_default() });
        self.marks.resize(self.marks.len().max(run + 1), 0);
        self.lists[list as usize].runs.insert(rank, run as u32);
        self.renumber(list, rank);
        run as u32
    }

    fn renumber(&mut self, list: u32, from: usize) {
        let list = &mut self.lists[list as usize];
        list.near_area = None;
        for (rank, &run) in list.runs.iter().enumerate().skip(from) {
            self.runs[run as usize].rank = rank as u32;
        }
    }

    /// Moves all but the first `keep` entries of `run` into a new run after it.
    fn split(&mut self, run: u32, keep: usize, moved: &mut impl FnMut(u32, u32)) -> u32 {
        let Run { list, rank, .. } = self.runs[run as usize];
        let id = self.add_run(list, rank as usize + 1);
        if keep < self.runs[run as usize].entries.len() {
            self.transfer(run, keep, id, moved);
            self.mark(run);
        }
        id
    }

    /// Appends the entries of `from`, starting at `first`, to `to`.
    fn transfer(&mut self, from: u32, first: usize, to: u32, moved: &mut impl FnMut(u32, u32)) {
        let (source, target) = self.runs.get2_mut(from as usize, to as usize).expect("two runs");
        let kept: u32 = source.entries[..first].iter().map(|entry| entry.quads).sum();
        source.entries[first..].iter().filter(|entry| entry.node != NONE).for_each(|entry| moved(entry.node, to));
        target.entries.extend(source.entries.drain(first..));
        target.quads.take_from(&mut source.quads, kept as usize);
        target.flagged |= source.flagged;
        (source.reshaped, target.reshaped) = (true, true);
        target.view_scales = match (source.view_scales, target.view_scales) {
            // Zero matches no view, so both halves will be drawn again.
            (Some(a), Some(b)) if a != b => Some([0.0; 2]),
            (a, b) => a.or(b),
        };
        self.mark(to);
    }

    /// Ends the refreshing of a run: splits it if it is heavy, merges it away if it is light, and
    /// otherwise cuts it into segments. Runs that this changes are marked again.
    pub fn finish(&mut self, id: u32, mut moved: impl FnMut(u32, u32)) {
        let run = &self.runs[id as usize];
        let (list, rank) = (run.list as usize, run.rank as usize);
        if run.quads.len() > RUN_QUADS && run.entries.len() > 1 {
            let mut before = 0;
            let past_half = |entry: &Entry| {
                before += entry.quads as usize;
                before * 2 > run.quads.len()
            };
            let keep = run.entries.iter().position(past_half).unwrap_or(0).max(1);
            self.split(id, keep, &mut moved);
            return;
        }
        let previous = rank.checked_sub(1).map(|rank| self.lists[list].runs[rank]).filter(|&previous| {
            let previous = &self.runs[previous as usize];
            previous.entries.len() + run.entries.len() <= RUN_NODES * 3 / 4
                && previous.quads.len() + run.quads.len() <= RUN_QUADS / 2
        });
        if previous.is_some() || run.entries.is_empty() {
            previous.into_iter().for_each(|previous| self.transfer(id, 0, previous, &mut moved));
            let Run { entries, quads, .. } = self.runs.remove(id as usize);
            self.marks[id as usize] &= !DIRTY;
            if self.spare.len() < 64 && quads.poses.capacity() <= RUN_QUADS {
                self.spare.push(Run { entries, quads, ..Run::default() });
            }
            self.lists[list].runs.remove(rank);
            return self.renumber(list as u32, rank);
        }
        self.measure(id);
    }

    /// Brings a run's segments up to date.
    pub fn measure(&mut self, id: u32) {
        let run = &mut self.runs[id as usize];
        let list = &mut self.lists[run.list as usize];
        if run.measure(list.near_area) {
            list.near_area = None;
        }
    }
}
