//! The draw lists: every node on stage, in drawing order, with its quads.
//!
//! A list is cut into short runs. An edit touches one run, and a run out of view is passed over whole. Only this
//! module reads or writes a run. Others report what has changed, with [`DrawLists::note_moved`] and
//! [`DrawLists::note_redraw`], and [`DrawLists::refresh`] later does the work. In a frame that is not painted,
//! [`DrawLists::skip_refresh`] does only what the order of nodes needs.
//!
//! # Invariants
//!
//! These hold between any two calls. `check.rs` tests each under its name.
//!
//! | Name | Statement |
//! |---|---|
//! | Ranks | Each run is in one list, and knows that list and its place there |
//! | Sizes | A run has at most `RUN_NODES` entries, and exactly the quads that they name |
//! | Queues | A run that is marked dirty or unindexed is in the queue for that mark |
//! | Work | A run is clean unless it is dirty or unpainted. Then no entry awaits its visual, and its segments are up to date |
//! | Gaps | In a run that is not dirty, the only entries without a node are blanks |
//! | Segments | In a clean run, the segments cover the quads in order, each with one look, one page and true bounds |
//! | Blanks | A run knows how many blanks it has. In a clean one they have no area, and the first entry is not one |
//! | Near | While a list has an area for its near runs, they are exactly the runs that may show there |
//!
//! `tree/check.rs` has the invariants that tie the lists to the tree.

mod check;
mod edit;
mod entry;
mod marks;
mod places;
mod rearrange;
mod refresh;
mod run;
mod segment;
mod skip;
mod view;

pub(crate) use entry::{Entry, Gap, RUN_NODES, Seat};
pub(crate) use places::Place;
pub(crate) use rearrange::Stretch;
pub(crate) use refresh::{Drawn, PlainSprites, Visuals};
pub(crate) use segment::LookKey;
pub(crate) use view::{ListView, Outlook, SegmentId};

use crate::base::prefetch;
use crate::draw::{Quad, Quads};
use marks::Marks;
use run::Run;
use slab::Slab;

/// The nodes of one scene, or of the notification node.
#[derive(Default)]
struct DrawList {
    runs: Vec<u32>,
    /// Lists with a higher level are in front.
    level: u64,
    view: ListView,
    near: view::NearRuns,
}

/// Where a run lies among all that is drawn.
#[derive(Clone, Copy)]
pub(crate) struct RunPosition {
    pub list: u32,
    /// The level of that list.
    pub level: u64,
    /// The run's place in it.
    pub rank: u32,
}

/// Every draw list. Lists and runs are named by numbers, and nodes by their indices.
#[derive(Default)]
pub(crate) struct DrawLists {
    lists: Slab<DrawList>,
    runs: Slab<Run>,
    marks: Marks,
    /// Whether any run may be unpainted.
    has_unpainted: bool,
    /// Emptied runs, kept for their buffers.
    spare: Vec<Run>,
    scratch: refresh::Scratch,
}

/// # Reporting changes
impl DrawLists {
    /// Notes that a plain sprite of `run` has a new place or colour. A run that does not exist is ignored.
    #[inline]
    pub fn note_moved(&mut self, run: u32) {
        self.marks.set_changed(run);
    }

    /// As [`Self::note_moved`], for two runs of one list and all between them.
    #[inline]
    pub fn note_moved_between(&mut self, first: u32, last: u32) {
        if first == last {
            self.marks.set_changed(first);
            return;
        }
        let (list, ranks) = self.ranks_between(first, last);
        for &run in &self.lists[list].runs[ranks] {
            self.marks.set_changed(run);
        }
    }

    /// Has the next refresh call the visual of a node that is on stage.
    #[inline]
    pub fn note_redraw(&mut self, seat: Seat, node: u32) {
        let Gap { run, index } = self.find(seat, node);
        self.edit_run(run).0[index].undraw();
    }

    /// Notes that a plain sprite of `run` shows another part of the same texture.
    #[inline]
    pub fn note_retextured(&mut self, run: u32) {
        if let Some(changed) = self.runs.get_mut(run as usize) {
            changed.retextured = true;
            self.marks.set_changed(run);
        }
    }
}

/// # Reading
impl DrawLists {
    /// Where `run` lies, if it exists.
    #[inline]
    pub fn position(&self, run: u32) -> Option<RunPosition> {
        let run = self.runs.get(run as usize)?;
        Some(RunPosition { list: run.list, level: self.lists[run.list as usize].level, rank: run.rank })
    }

    /// The gap before a node that is on stage.
    #[inline]
    pub fn find(&self, seat: Seat, node: u32) -> Gap {
        let entries = self.runs[seat.run() as usize].entries();
        let is_there = entries.get(seat.index()).is_some_and(|entry| entry.node == node);
        let index = if is_there { Some(seat.index()) } else { entries.iter().rposition(|entry| entry.node == node) };
        Gap { run: seat.run(), index: index.expect("a node on stage is in its run") }
    }

    /// Has an entry brought to the cache.
    #[inline]
    pub fn prefetch(&self, seat: Seat) {
        if let Some(run) = self.runs.get(seat.run() as usize) {
            prefetch(run.entries(), seat.index());
        }
    }

    /// Two runs of one list, and all between them.
    pub fn runs_between(&self, first: u32, last: u32) -> &[u32] {
        let (list, ranks) = self.ranks_between(first, last);
        &self.lists[list].runs[ranks]
    }

    pub fn entries_of_run(&self, run: u32) -> &[Entry] {
        self.runs[run as usize].entries()
    }

    /// The nodes of a run, from back to front.
    pub fn nodes_of_run(&self, run: u32) -> impl Iterator<Item = u32> {
        self.runs[run as usize].nodes()
    }

    /// The runs of a list, from back to front.
    pub fn runs_of_list(&self, list: u32) -> &[u32] {
        &self.lists[list as usize].runs
    }

    /// The nodes of a list, from back to front.
    pub fn nodes_of_list(&self, list: u32) -> impl Iterator<Item = u32> {
        self.runs_of_list(list).iter().flat_map(|&run| self.nodes_of_run(run))
    }

    /// All the quads of a run.
    pub fn quads_of_run(&self, run: u32) -> &Quads {
        self.runs[run as usize].quads()
    }

    /// What the node after `gap` last drew.
    pub fn quads_after(&self, gap: Gap) -> impl Iterator<Item = Quad> {
        let run = &self.runs[gap.run as usize];
        run.quads_of(gap.index).map(|quad| run.quads().get(quad))
    }

    /// Whether anything in a run has changed since the last visit.
    #[inline]
    pub fn is_dirty(&self, run: u32) -> bool {
        self.marks.is_dirty(run)
    }

    /// A run that has changed since this last returned it. The index of queries follows the lists by it.
    pub fn next_unindexed(&mut self) -> Option<u32> {
        std::iter::from_fn(|| self.marks.take_unindexed()).find(|&run| self.runs.contains(run as usize))
    }

    fn ranks_between(&self, first: u32, last: u32) -> (usize, std::ops::RangeInclusive<usize>) {
        let (first, last) = (&self.runs[first as usize], &self.runs[last as usize]);
        (first.list as usize, first.rank as usize..=last.rank as usize)
    }
}
