//! Putting a stretch of a list in another order, with no node drawn again.
//!
//! The entries are lifted out of their runs and set down again. A plain sprite's quad follows from its node, so for
//! most only the node is lifted.

use super::entry::{Entry, RUN_NODES};
use super::run::Run;
use super::{DrawLists, Gap, Seat};
use crate::base::{Ahead, NONE, prefetch};
use crate::draw::Quads;
use std::ops::Range;

/// Entries of one list in a row: those after the gaps `first` and `last`, and all between them.
///
/// Each has an *ordinal*. Those rise in the order of the list, with gaps, and hold until the list is changed.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub first: Gap,
    pub last: Gap,
}

impl Stretch {
    /// The indices of its entries in a run that it reaches into, which has `len`.
    fn within(self, run: u32, len: usize) -> Range<usize> {
        let start = if run == self.first.run { self.first.index } else { 0 };
        start..if run == self.last.run { self.last.index + 1 } else { len }
    }
}

impl DrawLists {
    /// The entries of a stretch, run by run, each time with the ordinal of the first.
    pub fn entries_of(&self, stretch: Stretch) -> impl Iterator<Item = (u32, &[Entry])> {
        self.runs_between(stretch.first.run, stretch.last.run).iter().enumerate().map(move |(number, &id)| {
            let entries = self.runs[id as usize].entries();
            let within = stretch.within(id, entries.len());
            ((number * RUN_NODES + within.start) as u32, &entries[within])
        })
    }

    /// The ordinal of the entry after `gap`.
    #[inline]
    pub fn ordinal_at(&self, stretch: Stretch, gap: Gap) -> u32 {
        let number = self.runs[gap.run as usize].rank - self.runs[stretch.first.run as usize].rank;
        number * RUN_NODES as u32 + gap.index as u32
    }

    pub fn node_at(&self, stretch: Stretch, ordinal: u32) -> u32 {
        let run = self.runs_between(stretch.first.run, stretch.last.run)[ordinal as usize / RUN_NODES];
        self.runs[run as usize].entries()[ordinal as usize % RUN_NODES].node
    }

    /// Puts the nodes of a stretch in `order`, whose low halves are their ordinals. `seated` is given them all in that
    /// order, some at a time, with the new seat of the first.
    ///
    /// They move up into the room of those that have left. Only the last is sure to be in the last run.
    pub fn rearrange(&mut self, stretch: Stretch, mut order: &[u64], mut seated: impl FnMut(Seat, &[Entry])) {
        let (list, ranks) = self.ranks_between(stretch.first.run, stretch.last.run);
        let (ids, lifted) = (&self.lists[list].runs[ranks], &mut self.scratch.lifted);
        let ordinals = |number: usize, indices: Range<usize>| indices.map(move |index| number * RUN_NODES + index);
        lifted.clear(ids.len());
        let mut left = order;
        for (number, &id) in ids.iter().enumerate() {
            let run = &self.runs[id as usize];
            let within = stretch.within(id, run.entries().len());
            let count = if id == stretch.last.run { left.len() } else { within.len().min(left.len() - 1) };
            let changes = !left[..count].iter().map(|&key| key as u32 as usize).eq(ordinals(number, within));
            if changes {
                lifted.lift(number, run);
            }
            lifted.shares.push((count, changes));
            left = &left[count..];
        }
        for (number, (&id, &(count, changes))) in ids.iter().zip(&lifted.shares).enumerate() {
            let next = Ahead::of(self.runs[*ids.get(number + 1).unwrap_or(&id) as usize].entries());
            let run = &mut self.runs[id as usize];
            let len = run.entries().len();
            let within = stretch.within(id, len);
            let mut start = within.start;
            if changes {
                run.begin_filling();
                lifted.set_down(run, ordinals(number, 0..within.start), next);
                start = run.entries().len();
                lifted.set_down(run, order[..count].iter().map(|&key| key as u32 as usize), next);
                lifted.set_down(run, ordinals(number, within.end..len), next);
                run.end_filling();
                run.shifted = within.len() < len;
                self.marks.set_changed(id);
            }
            seated(Seat::new(id, start), &run.entries()[start..start + count]);
            order = &order[count..];
        }
    }
}

/// The entries of a stretch while they are out of their runs.
#[derive(Default)]
pub(super) struct Lifted {
    /// An entry of the first plain sprite. Those of its siblings differ only in their nodes and their quads.
    usual: Option<Entry>,
    /// By ordinal: the node if its entry is a usual one, that with `UNDRAWN` if it awaits its visual, `NONE` if it has
    /// left, or else `OTHER` and a place in `others`.
    nodes: Vec<u32>,
    others: Vec<Other>,
    quads: Quads,
    /// For each run, how many nodes of the stretch it is to have, and whether they differ from those that it has.
    shares: Vec<(usize, bool)>,
}

struct Other {
    /// As if it were the first of its run.
    entry: Entry,
    /// Its quads among those that were lifted. It has none there if the refresh is to write them.
    quads: Range<usize>,
    drawn_scales: Option<[f32; 2]>,
}

impl Lifted {
    const OTHER: u32 = 1 << 31;
    const UNDRAWN: u32 = 1 << 30;

    fn clear(&mut self, runs: usize) {
        self.usual = None;
        self.nodes.resize(self.nodes.len().max(runs * RUN_NODES), NONE);
        self.others.clear();
        self.quads.clear();
        self.shares.clear();
    }

    #[inline(never)]
    fn lift(&mut self, number: usize, run: &Run) {
        self.usual = self.usual.or_else(|| run.entries().iter().copied().find(|entry| entry.sprite_parent != NONE));
        // No entry has this parent, if none is usual.
        let usual_parent = self.usual.map_or(NONE - 1, |usual| usual.sprite_parent);
        let places = &mut self.nodes[number * RUN_NODES..];
        for (index, (&entry, place)) in run.entries().iter().zip(places).enumerate() {
            *place = entry.node;
            if entry.sprite_parent == usual_parent || entry.node == NONE {
                continue;
            }
            if !entry.is_drawn() {
                *place |= Self::UNDRAWN;
            } else {
                let start = self.quads.len();
                if entry.sprite_parent == NONE {
                    self.quads.extend_from(run.quads(), run.quads_of(index));
                }
                *place = Self::OTHER | self.others.len() as u32;
                let entry = Entry { end: run.quads_of(index).len() as u32, ..entry };
                self.others.push(Other { entry, quads: start..self.quads.len(), drawn_scales: run.drawn_scales });
            }
        }
    }

    /// Appends entries to a run that is being filled, and has those of the `next` brought to the cache.
    #[inline(never)]
    fn set_down(&self, run: &mut Run, ordinals: impl ExactSizeIterator<Item = usize>, next: Ahead) {
        let usual = self.usual.unwrap_or(Entry::undrawn(NONE, 0));
        let mut entries = std::mem::take(run.edit().0);
        let (mut len, mut end) = (entries.len(), entries.last().map_or(0, |last| last.end));
        entries.resize(len + ordinals.len(), usual);
        let (places, nodes) = (&mut entries[..], &self.nodes[..]);
        for ordinal in ordinals {
            // Nodes mostly stay near where they were.
            prefetch(nodes, nodes.len().min(ordinal + 16 * RUN_NODES));
            next.fetch::<Entry>(len);
            let node = nodes[ordinal];
            if node < Self::UNDRAWN {
                end += 1;
                (places[len].node, places[len].end) = (node, end);
            } else if node < Self::OTHER {
                // It is most likely a sprite, and gets room for one quad.
                end += 1;
                places[len] = Entry::undrawn(node & !Self::UNDRAWN, end);
            } else if let Some(other) = self.others.get((node & !Self::OTHER) as usize) {
                places[len] = self.set_down_other(run, other, end);
                end = places[len].end;
            } else {
                continue;
            }
            len += 1;
        }
        entries.truncate(len);
        *run.edit().0 = entries;
    }

    /// Writes the quads of an entry that is not usual from `start` on, and returns it.
    #[inline]
    fn set_down_other(&self, run: &mut Run, Other { entry, quads, drawn_scales }: &Other, start: u32) -> Entry {
        if let Some(scales) = drawn_scales.filter(|_| entry.sprite_parent == NONE) {
            run.note_drawn_scales(scales);
        }
        if !quads.is_empty() {
            let (_, own) = run.edit();
            own.resize(own.len().max(start as usize + quads.len()));
            own.overwrite(start as usize, &self.quads, quads.clone());
        }
        Entry { end: start + entry.end, ..*entry }
    }
}
