//! Adding and removing lists and entries, and keeping runs near their best size.
//!
//! A method that can move nodes from run to run takes `moved`, which it calls with each such node and its new seat.

use super::run::{RUN_QUADS, Run};
use super::{DrawList, DrawLists, Entry, Gap, RUN_NODES, Seat};
use crate::base::NONE;

/// The most emptied runs that are kept for their buffers.
const MAX_SPARE: usize = 64;

impl DrawLists {
    /// Makes a list, in front of those with a lower `level`, and returns its start. A node must be inserted there.
    pub fn add_list(&mut self, level: u64) -> Gap {
        let list = self.lists.insert(DrawList { level, ..DrawList::default() }) as u32;
        Gap { run: self.add_run(list, 0), index: 0 }
    }

    pub fn remove_list(&mut self, list: u32) {
        for run in self.lists.remove(list as usize).runs {
            self.runs.remove(run as usize);
            self.marks.clean(run);
        }
    }

    /// Inserts `node`, and returns the gap after it.
    pub fn insert(&mut self, mut gap: Gap, node: u32, mut moved: impl FnMut(u32, Seat)) -> Gap {
        let len = self.runs[gap.run as usize].entries().len();
        if len >= RUN_NODES {
            // Appending starts a new run, which leaves the old one full.
            let keep = if gap.index == len { len } else { len / 2 };
            let second = self.split(gap.run, keep, &mut moved);
            if gap.index >= keep {
                gap = Gap { run: second, index: gap.index - keep };
            }
        }
        self.marks.set_changed(gap.run);
        let run = &mut self.runs[gap.run as usize];
        let is_last = gap.index == run.entries().len();
        let start = run.quads_before(gap.index);
        run.shifted |= !is_last;
        let (entries, quads) = run.edit();
        // At the end, room for one quad costs nothing. Wherever a sort then puts a sprite, it moves no others.
        quads.resize(quads.len() + usize::from(is_last));
        entries.insert(gap.index, Entry::undrawn(node, start as u32 + u32::from(is_last)));
        moved(node, Seat::new(gap.run, gap.index));
        gap.next()
    }

    /// Takes out the node after `gap`. Its entry stays, empty, at least until the next refresh, so other gaps still hold.
    pub fn vacate(&mut self, gap: Gap) {
        self.marks.set_changed(gap.run);
        self.runs[gap.run as usize].vacate(gap.index);
    }

    /// A run's entries and quads to change. The next refresh will look at it.
    #[inline]
    pub(super) fn edit_run(&mut self, run: u32) -> (&mut Vec<Entry>, &mut crate::draw::Quads) {
        self.marks.set_changed(run);
        self.runs[run as usize].edit()
    }

    /// Splits a run that has just been refreshed if it is heavy, and merges it away if it is light. Returns whether it
    /// did either. The runs that this leaves are dirty.
    pub(super) fn rebalance(&mut self, id: u32, mut moved: impl FnMut(u32, Seat)) -> bool {
        let run = &self.runs[id as usize];
        if run.quads().len() > RUN_QUADS && run.entries().len() > 1 {
            self.split(id, entries_in_first_half(run).max(1), &mut moved);
            return true;
        }
        let previous = run.rank.checked_sub(1).map(|rank| self.lists[run.list as usize].runs[rank as usize]);
        match previous {
            Some(previous) if fit_in_one(&self.runs[previous as usize], run) => {
                self.transfer(id, 0, previous, &mut moved)
            }
            _ if run.entries().is_empty() => {}
            _ => return false,
        }
        self.remove_run(id);
        true
    }

    fn add_run(&mut self, list: u32, rank: usize) -> u32 {
        let mut run = self.spare.pop().unwrap_or_default();
        run.list = list;
        let id = self.runs.insert(run) as u32;
        self.marks.admit(id);
        self.lists[list as usize].runs.insert(rank, id);
        self.renumber(list, rank);
        id
    }

    fn remove_run(&mut self, id: u32) {
        let run = self.runs.remove(id as usize);
        self.marks.clean(id);
        self.lists[run.list as usize].runs.remove(run.rank as usize);
        self.renumber(run.list, run.rank as usize);
        if self.spare.len() < MAX_SPARE
            && let Some(spare) = run.recycled()
        {
            self.spare.push(spare);
        }
    }

    fn renumber(&mut self, list: u32, from: usize) {
        let list = &mut self.lists[list as usize];
        list.near.forget();
        for (rank, &run) in list.runs.iter().enumerate().skip(from) {
            self.runs[run as usize].rank = rank as u32;
        }
    }

    /// Moves all but the first `keep` entries of a run into a new one after it, and returns that.
    fn split(&mut self, id: u32, keep: usize, moved: &mut impl FnMut(u32, Seat)) -> u32 {
        let Run { list, rank, .. } = self.runs[id as usize];
        let second = self.add_run(list, rank as usize + 1);
        if keep < self.runs[id as usize].entries().len() {
            self.transfer(id, keep, second, moved);
            self.marks.set_changed(id);
        }
        second
    }

    /// Appends the entries of `from`, starting at `first`, to `to`.
    fn transfer(&mut self, from: u32, first: usize, to: u32, moved: &mut impl FnMut(u32, Seat)) {
        let (source, target) = self.runs.get2_mut(from as usize, to as usize).expect("both runs exist");
        let places = source.entries()[first..].iter().zip(target.entries().len()..);
        for (entry, index) in places.filter(|(entry, _)| entry.node != NONE) {
            moved(entry.node, Seat::new(to, index));
        }
        target.append_from(source, first);
        self.marks.set_changed(to);
    }
}

/// How many entries of a run lie wholly within the first half of its quads.
fn entries_in_first_half(run: &Run) -> usize {
    run.entries().partition_point(|entry| entry.end as usize * 2 <= run.quads().len())
}

/// Whether two runs would make one that has room to grow.
fn fit_in_one(first: &Run, second: &Run) -> bool {
    first.entries().len() + second.entries().len() <= RUN_NODES * 3 / 4
        && first.quads().len() + second.quads().len() <= RUN_QUADS / 2
}
