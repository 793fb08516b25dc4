//! A run: a short stretch of a draw list, with its quads and their segments.

use super::entry::Entry;
use super::segment::{self, Segment, Segments};
use crate::base::{NONE, Rect};
use crate::draw::{Change, Quads, Standing};
use std::ops::Range;

/// A run with more quads is split, so that a large visual is not sent again when its neighbour moves.
pub(super) const RUN_QUADS: usize = 1024;
/// A run is closed up once more than one entry in this many is a blank.
const ENTRIES_PER_BLANK: usize = 8;

#[derive(Default)]
pub(super) struct Run {
    entries: Vec<Entry>,
    quads: Quads,
    /// How many entries are blanks: plain sprites that have left, and whose quads stay, with no area.
    blanks: u32,
    /// Whether it was one segment of plain sprites with one parent when it was last cut. Only then can it have blanks.
    uniform: bool,
    /// The first node and their parent's branch, if it was then uniform and the indices of its nodes counted up.
    row: Option<(u32, u32)>,
    /// Whether the segments are out of date. Set by `edit`, and cleared by `update_segments`.
    edited: bool,
    /// Whether some of its nodes have seats with wrong indices.
    pub shifted: bool,
    /// Whether the texturing of its plain sprites is out of date.
    pub retextured: bool,
    /// Whether it has changed in a frame that was not painted. Set by `skip_refresh`, and cleared by `refresh`.
    pub unpainted: bool,
    pub list: u32,
    /// Its place in its list.
    pub rank: u32,
    /// The list's pixel scales when it last drew a node that depends on them.
    pub drawn_scales: Option<[f32; 2]>,
    segments: Segments,
}

/// # Reading
impl Run {
    #[inline]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn nodes(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().map(|entry| entry.node).filter(|&node| node != NONE)
    }

    #[inline]
    pub fn quads(&self) -> &Quads {
        &self.quads
    }

    /// How many quads the entries before `index` have.
    #[inline]
    pub fn quads_before(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.entries[before].end as usize)
    }

    /// The quads of the entry at `index`.
    #[inline]
    pub fn quads_of(&self, index: usize) -> Range<usize> {
        self.quads_before(index)..self.entries[index].end as usize
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// How many of the quads in `range` are blanks.
    pub fn blanks_in(&self, range: Range<usize>) -> u32 {
        if self.blanks == 0 || range.len() == self.entries.len() {
            return self.blanks;
        }
        self.entries[range].iter().filter(|entry| entry.node == NONE).count() as u32
    }

    /// Whether anything has happened to it but that plain sprites have changed, or become blanks.
    pub fn is_edited(&self) -> bool {
        self.edited
    }

    /// The first node and their parent's branch, if they lie in a row and all that they need is to be placed.
    #[inline]
    pub fn row(&self) -> Option<(u32, u32)> {
        self.row.filter(|_| !self.edited && !self.retextured && self.blanks == 0)
    }

    /// Whether any of it can show to a camera that sees only `area`.
    pub fn may_show_in(&self, area: Rect) -> bool {
        self.segments.iter().any(|segment| segment.look.shows_anywhere() || segment.bounds.overlaps(area))
    }
}

/// # Changing the entries
impl Run {
    /// The entries and the quads, for any change. The next refresh closes up after the nodes that have left.
    #[inline(always)]
    pub fn edit(&mut self) -> (&mut Vec<Entry>, &mut Quads) {
        if !self.edited {
            self.begin_editing();
        }
        (&mut self.entries, &mut self.quads)
    }

    #[cold]
    fn begin_editing(&mut self) {
        self.edited = true;
        if std::mem::take(&mut self.blanks) > 0 {
            self.entries.iter_mut().filter(|entry| entry.node == NONE).for_each(Entry::undraw);
        }
    }

    /// The entries to read, and the quads of plain sprites to write over. That keeps the segments' extents.
    #[inline]
    pub fn sprites_mut(&mut self) -> (&[Entry], &mut Quads) {
        (&self.entries, &mut self.quads)
    }

    /// Takes the node from the entry at `index`. The first is never a blank, so each has a quad before it to hide at.
    pub fn vacate(&mut self, index: usize) {
        self.entries[index].node = NONE;
        if self.uniform && !self.edited && index > 0 && (self.blanks as usize) < self.entries.len() / ENTRIES_PER_BLANK
        {
            self.blanks += 1;
        } else {
            self.edit().0[index].undraw();
        }
    }

    /// Drops the entries of nodes that have left, with their quads, and draws nothing.
    pub fn close_up(&mut self) {
        let Some(first) = self.entries.iter().position(|entry| entry.node == NONE) else { return };
        let mut start = self.quads_before(first);
        let (entries, quads) = self.edit();
        let (mut len, mut end) = (first, start);
        for index in first..entries.len() {
            let entry = entries[index];
            let own = start..entry.end as usize;
            start = own.end;
            if entry.node != NONE {
                quads.copy_within(own.clone(), end);
                end += own.len();
                entries[len] = Entry { end: end as u32, ..entry };
                len += 1;
            }
        }
        entries.truncate(len);
        quads.resize(end);
        self.shifted = true;
    }

    /// Leaves undrawn the entry of each node that `wanted` picks.
    pub fn undraw(&mut self, wanted: impl Fn(u32) -> bool) {
        let (entries, _) = self.edit();
        entries.iter_mut().filter(|entry| entry.node != NONE && wanted(entry.node)).for_each(Entry::undraw);
    }

    /// Takes the entries of `source` from `first` on, with their quads and all that they wait for.
    pub fn append_from(&mut self, source: &mut Self, first: usize) {
        if let Some(scales) = source.drawn_scales {
            self.note_drawn_scales(scales);
        }
        self.retextured |= source.retextured;
        let first_quad = source.quads_before(first);
        let (source_entries, source_quads) = source.edit();
        let (entries, quads) = self.edit();
        let moved = |entry: Entry| Entry { end: entry.end - first_quad as u32 + quads.len() as u32, ..entry };
        entries.extend(source_entries.drain(first..).map(moved));
        quads.take_from(source_quads, first_quad);
    }

    /// Notes that some of its nodes were drawn for these pixel scales.
    pub fn note_drawn_scales(&mut self, scales: [f32; 2]) {
        let agree = self.drawn_scales.is_none_or(|old| old == scales);
        // Zero matches no view, so a run that was drawn for two will be drawn again.
        self.drawn_scales = Some(if agree { scales } else { [0.0; 2] });
    }

    /// A new run in the buffers of this empty one, unless they are too large to keep.
    pub fn recycled(self) -> Option<Self> {
        let Self { entries, quads, .. } = self;
        (quads.geometry.capacity() <= RUN_QUADS).then(|| Self { entries, quads, ..Self::default() })
    }

    /// Drops its entries, for others to be added. Its quads are left to be written over.
    pub fn begin_filling(&mut self) {
        (self.edited, self.retextured, self.blanks, self.drawn_scales) = (true, true, 0, None);
        self.entries.clear();
    }

    pub fn end_filling(&mut self) {
        self.quads.resize(self.quads_before(self.entries.len()));
    }
}

/// # Changing the segments
impl Run {
    pub fn segment_mut(&mut self, index: u32) -> &mut Segment {
        &mut self.segments[index as usize]
    }

    /// Has a segment start at `quad`. Returns whether one had to be cut for that.
    pub fn cut_segment_at(&mut self, quad: u32) -> bool {
        let index = self.segments.partition_point(|segment| segment.quads.end <= quad);
        let Some(segment) = self.segments.get_mut(index).filter(|segment| segment.quads.start < quad) else {
            return false;
        };
        let rest = segment.split_off(quad, &self.quads);
        self.segments.insert(index + 1, rest);
        true
    }

    /// Brings its segments up to date. Returns whether that took it into or out of `area`. `standing` gives the standing
    /// parts of a node, and is only called if the run has been edited.
    pub fn update_segments<'a>(&mut self, area: Option<Rect>, standing: impl Fn(u32) -> &'a [Standing]) -> bool {
        let was_near = area.map(|area| self.may_show_in(area));
        let change = if std::mem::take(&mut self.retextured) { Change::All } else { Change::Geometry };
        if std::mem::take(&mut self.edited) {
            let parent = self.entries.first().map_or(NONE, |first| first.sprite_parent);
            let siblings = parent != NONE
                && self.entries.iter().fold(0, |unlike, entry| unlike | entry.sprite_parent ^ parent) == 0;
            // Plain sprites with one parent have one look, so the last can stand for them all.
            let entries = &self.entries[if siblings { self.entries.len() - 1 } else { 0 }..];
            segment::cut(entries, &self.quads, standing, &mut self.segments);
            self.uniform = siblings && self.segments.len() == 1;
            let in_a_row = self.uniform && self.entries.windows(2).all(|pair| pair[1].node == pair[0].node + 1);
            self.row = in_a_row.then(|| (self.entries[0].node, parent));
        } else {
            for segment in &mut self.segments {
                segment.follow(&self.quads, change);
            }
        }
        was_near != area.map(|area| self.may_show_in(area))
    }
}
