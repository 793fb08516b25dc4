//! Lays the segments in view end to end in the GPU's buffer, moving as few as it can.
//!
//! The buffer holds only what is drawn, in drawing order, so a frame takes one call however its runs
//! are scattered. A segment that has not changed stays where it is, and is not sent again. Gaps
//! between segments hold empty quads.

use std::ops::Range;

/// The widest gap that is drawn through to let a segment stay.
const MAX_GAP: u32 = 128;
/// Once this many unchanged quads have had to move, gaps are left to absorb the next edit.
const DISPLACED: u32 = 3072;
const GAP: u32 = 48;
const GAP_EVERY: u32 = 1024;

/// What differs between a segment and the GPU's copy of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    None,
    Geometry,
    #[default]
    All,
}

/// Where a segment was put.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    frame: u64,
    /// The start of the gap before it.
    from: u32,
    start: u32,
    change: Change,
}

impl Placement {
    pub fn changed(self, change: Change) -> Self {
        Self { change: self.change.max(change), ..self }
    }

    /// That of what follows the segment's first `len` quads.
    pub fn after(self, len: u32) -> Self {
        Self { from: self.start + len, start: self.start + len, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    /// A run's quads, from this one on.
    Run(u32, u32),
    /// The plan's own quads, from this one on.
    Plan(u32),
    Empty,
}

/// Quads that the GPU's buffer lacks.
#[derive(Clone, Debug)]
pub(crate) struct Upload {
    pub to: Range<u32>,
    pub source: Source,
    pub change: Change,
}

#[derive(Default)]
pub(crate) struct Packer {
    frame: u64,
    /// The quads used so far.
    pub len: u32,
    displaced: u32,
    since_gap: u32,
    /// In the order of the buffer.
    pub uploads: Vec<Upload>,
}

impl Packer {
    /// Starts a frame. Uploads that were never sent mean that nothing in the buffer can be trusted.
    pub fn begin(&mut self, buffer_is_current: bool) {
        self.frame += if buffer_is_current && self.frame > 0 { 1 } else { 2 };
        self.len = 0;
        self.displaced = 0;
        self.since_gap = 0;
        self.uploads.clear();
    }

    /// Finds room for `len` quads. Returns the range to draw, which starts with any gap.
    pub fn place(&mut self, placement: &mut Placement, len: u32, source: Source) -> Range<u32> {
        let old = *placement;
        if old.frame == self.frame {
            return old.from..old.start + len;
        }
        let from = self.len;
        let present = old.frame + 1 == self.frame;
        let stays = present && (from..=from + MAX_GAP).contains(&old.start);
        let mut start = if stays { old.start } else { from };
        if present && old.change == Change::None && !stays {
            self.displaced += len;
            self.since_gap += len;
            if self.displaced > DISPLACED && self.since_gap > GAP_EVERY {
                self.since_gap = 0;
                start += GAP;
            }
        }
        let change = if stays { old.change } else { Change::All };
        if start > from && !(stays && old.from <= from) {
            self.uploads.push(Upload { to: from..start, source: Source::Empty, change: Change::All });
        }
        if change != Change::None {
            self.uploads.push(Upload { to: start..start + len, source, change });
        }
        self.len = start + len;
        *placement = Placement { frame: self.frame, from, start, change: Change::None };
        from..self.len
    }
}
