//! Segments: the stretches of a run's quads that can each be drawn in one call.

use super::run::{Entry, RUN_QUADS};
use crate::base::{NONE, Rect};
use crate::draw::{Change, Geometry, Placement, Quads, Stand, Standing};
use smallvec::SmallVec;
use std::ops::Range;

/// What quads are grouped by: the branch of the nearest node with a style, and whether they are that node's own and
/// it has a global z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LookKey(u32);

impl LookKey {
    const LIFTED: u32 = 1 << 31;
    /// Set in the key of an entry that has standing parts, and in no segment's.
    const STANDS: u32 = 1 << 30;
    const BRANCH: u32 = Self::STANDS - 1;
    /// The key of a node that has no style, and none above it.
    pub(super) const UNSTYLED: Self = Self(Self::BRANCH);
    /// Stands in for the key while the node's visual waits to be asked.
    pub(super) const UNDRAWN: Self = Self(NONE - 1);

    /// `branch` is `NONE` if no style applies.
    pub fn new(branch: u32, lifted: bool) -> Self {
        Self(branch & Self::BRANCH | if lifted { Self::LIFTED } else { 0 })
    }

    /// The key of an entry that has standing parts if `stands`.
    pub fn standing(self, stands: bool) -> Self {
        Self(self.0 | if stands { Self::STANDS } else { 0 })
    }

    /// The key that the segments of an entry with this one have.
    pub(super) fn of_segments(self) -> Self {
        Self(self.0 & !Self::STANDS)
    }

    /// The index of the branch. If no style applies, it is one that no branch has.
    pub fn branch(self) -> u32 {
        self.0 & Self::BRANCH
    }

    /// Whether the global z of the branch's node applies.
    pub fn is_lifted(self) -> bool {
        self.0 & Self::LIFTED != 0
    }
}

/// Neighbouring quads of a run that share a look and a texture.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub(super) quads: Range<u32>,
    pub look: LookKey,
    /// The slot of its texture, or `NONE` for the shared one.
    pub own_page: u32,
    pub bounds: Rect,
    /// If it is drawn among other nodes: the node that it is part of, and where it stands.
    pub stand: Option<(u32, Stand)>,
    pub(super) placement: Placement,
}

impl Segment {
    pub(super) fn range(&self) -> Range<usize> {
        self.quads.start as usize..self.quads.end as usize
    }

    /// Takes in that its quads have moved or faded, and are otherwise the same.
    pub(super) fn follow_geometry(&mut self, quads: &Quads) {
        self.bounds = Geometry::bounds(&quads.geometry[self.range()]);
        self.placement = self.placement.changed(Change::Geometry);
    }

    /// Ends it before `quad`, and returns the rest. Both stay where they are in the GPU's buffer.
    pub(super) fn split_off(&mut self, quad: u32, quads: &Quads) -> Self {
        let placement = self.placement.after(quad - self.quads.start);
        let mut rest = Self { quads: quad..self.quads.end, placement, ..*self };
        self.quads.end = quad;
        self.bounds = Geometry::bounds(&quads.geometry[self.range()]);
        rest.bounds = Geometry::bounds(&quads.geometry[rest.range()]);
        rest
    }
}

pub(super) type Segments = SmallVec<[Segment; 1]>;

/// Cuts a run's quads into `segments` anew.
pub(super) fn cut<'a>(
    entries: &[Entry],
    quads: &Quads,
    standing: impl Fn(u32) -> &'a [Standing],
    segments: &mut Segments,
) {
    let mut entries = entries.iter().filter(|entry| entry.quads > 0).peekable();
    let mut start = 0;
    let mut count = 0;
    while let Some(first) = entries.next() {
        let look = first.look.of_segments();
        let parts = if look == first.look { &[] } else { standing(first.node) };
        let entry_start = start;
        let mut end = start + first.quads as usize;
        while let Some(entry) = entries.next_if(|entry| parts.is_empty() && entry.look == look) {
            end += entry.quads as usize;
        }
        while start < end {
            let (limit, stand) = part_at(parts, start - entry_start);
            let limit = limit.map_or(end, |limit| entry_start + limit);
            let texturing = &quads.texturing[start..limit.min(start + RUN_QUADS)];
            let own_page = texturing[0].own_page();
            let len = texturing.iter().position(|quad| quad.own_page() != own_page).unwrap_or(texturing.len());
            let segment = Segment {
                quads: start as u32..(start + len) as u32,
                look,
                own_page,
                bounds: Geometry::bounds(&quads.geometry[start..][..len]),
                stand: stand.map(|stand| (first.node, stand)),
                // Keeping the old placement lets it stay where it is in the GPU's buffer.
                placement: segments.get(count).map(|old| old.placement.changed(Change::All)).unwrap_or_default(),
            };
            match segments.get_mut(count) {
                Some(old) => *old = segment,
                None => segments.push(segment),
            }
            start += len;
            count += 1;
        }
    }
    segments.truncate(count);
}

/// The next of a node's quads after `quad` at which one of its standing `parts` starts or ends, and where `quad` stands.
fn part_at(parts: &[Standing], quad: usize) -> (Option<usize>, Option<Stand>) {
    match parts.get(parts.partition_point(|part| part.quads.end <= quad)) {
        Some(part) if part.quads.start <= quad => (Some(part.quads.end), Some(part.stand)),
        Some(part) => (Some(part.quads.start), None),
        None => (None, None),
    }
}
