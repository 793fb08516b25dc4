//! Places between the quads of a list, at which a segment from elsewhere in it can be drawn.

use super::{DrawLists, Entry, Gap, SegmentId};
use crate::base::NONE;

/// A place in a list, until the lists are next refreshed. Those of one list sort in the order of that list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    rank: u32,
    /// How many quads of its run come before it.
    quad: u32,
    /// How many entries do, since some have no quads. A segment's own place comes after all of those.
    entry: u32,
    run: u32,
}

impl DrawLists {
    /// The place at which a segment starts.
    #[inline]
    pub fn place_of(&self, id: SegmentId) -> Place {
        Place { rank: id.rank, quad: self.segment(id).quads.start, entry: u32::MAX, run: id.run }
    }

    /// The place from `start` to `end` that follows the nodes that are behind it. Those must come first.
    pub fn place_between(&self, start: Gap, end: Gap, is_behind: impl Fn(u32) -> bool) -> Place {
        let span = |id: u32| {
            let entries = self.runs[id as usize].entries();
            let first = if id == start.run { start.index } else { 0 };
            let last = if id == end.run { end.index } else { entries.len() };
            (first, &entries[first..last])
        };
        // A blank goes with the node before it.
        let ends_behind = |entries: &[Entry]| {
            entries.iter().rfind(|entry| entry.node != NONE).is_none_or(|entry| is_behind(entry.node))
        };
        let runs = self.runs_between(start.run, end.run);
        let passed = runs.partition_point(|&id| ends_behind(span(id).1));
        let id = runs.get(passed).copied().unwrap_or(end.run);
        let (first, entries) = span(id);
        let up_to = |entry: &Entry| &entries[..entries.element_offset(entry).map_or(0, |index| index + 1)];
        let entry = first + entries.partition_point(|entry| ends_behind(up_to(entry)));
        let run = &self.runs[id as usize];
        Place { rank: run.rank, quad: run.quads_before(entry) as u32, entry: entry as u32, run: id }
    }

    /// Cuts in two the segment that reaches across a place, until its run is next edited. Returns whether there was
    /// one, and then no [`SegmentId`] of that run holds.
    pub fn cut_at(&mut self, place: Place) -> bool {
        let run = &mut self.runs[place.run as usize];
        if !run.cut_segment_at(place.quad) {
            return false;
        }
        let near = &mut self.lists[run.list as usize].near;
        if near.area().is_some_and(|area| !run.may_show_in(area)) {
            near.runs.retain(|&id| id != place.run);
        }
        true
    }
}
