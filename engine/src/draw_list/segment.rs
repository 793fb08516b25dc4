//! Segments: the stretches of a run's quads that can each be drawn in one call.

use super::Entry;
use super::run::RUN_QUADS;
use crate::base::{NONE, Rect};
use crate::draw::{Change, Geometry, LAYER_SIZE, Look, Placement, Quad, Quads, Stand, Standing, Texturing, texel_step};
use glam::UVec2;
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
    const SHOWS_ANYWHERE: u32 = 1 << 29;
    const SPILLS: u32 = 1 << 28;
    const BRANCH: u32 = Self::SPILLS - 1;
    /// Stands in for the key while the node's visual waits to be asked.
    pub(super) const UNDRAWN: Self = Self(Self::BRANCH - 1);

    pub fn new(look: &Look, lifted: bool) -> Self {
        let key = Self(look.id & Self::BRANCH).with(Self::LIFTED, lifted);
        key.with(Self::SHOWS_ANYWHERE, look.shows_anywhere()).with(Self::SPILLS, look.spills)
    }

    #[inline]
    fn with(self, bits: u32, on: bool) -> Self {
        Self(if on { self.0 | bits } else { self.0 & !bits })
    }

    /// The key of an entry that has standing parts if `stands`.
    pub fn standing(self, stands: bool) -> Self {
        self.with(Self::STANDS, stands)
    }

    fn stands(self) -> bool {
        self.0 & Self::STANDS != 0
    }

    /// See [`Look::shows_anywhere`].
    pub(super) fn shows_anywhere(self) -> bool {
        self.0 & Self::SHOWS_ANYWHERE != 0
    }

    /// The key that the segments of an entry with this one have.
    pub(super) fn of_segments(self) -> Self {
        self.with(Self::STANDS, false)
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
    /// Whether any of its quads is not upright in the world.
    pub has_turned: bool,
    /// If its material has a margin, the most by which a margin of one step of a packed texel moves a corner.
    stretch: f32,
    /// If it is drawn among other nodes: the node that it is part of, and where it stands.
    pub stand: Option<(u32, Stand)>,
    /// The texturing of all its quads, if they are known to have the same, as particles do.
    alike: Option<Texturing>,
    pub(super) placement: Placement,
}

impl Segment {
    pub(super) fn range(&self) -> Range<usize> {
        self.quads.start as usize..self.quads.end as usize
    }

    /// Its bounds under a material that draws `margin` image pixels beyond each quad.
    pub fn bounds_with(&self, margin: f32) -> Rect {
        // The size of a step is only known for the shared texture.
        let steps = if self.own_page == NONE { margin / texel_step(UVec2::splat(LAYER_SIZE)) } else { f32::MAX };
        self.bounds.grow(self.stretch * steps)
    }

    /// Takes in a change to its quads that leaves their number, their look and their texture.
    pub(super) fn follow(&mut self, quads: &Quads, change: Change) {
        (self.bounds, self.has_turned) = Geometry::bounds(&quads.geometry[self.range()]);
        self.stretch = stretch(self.look, quads, self.range());
        self.placement = self.placement.changed(change);
        self.alike.take_if(|_| change == Change::All);
    }

    /// Ends it before `quad`, and returns the rest. Both stay where they are in the GPU's buffer.
    pub(super) fn split_off(&mut self, quad: u32, quads: &Quads) -> Self {
        let placement = self.placement.after(quad - self.quads.start);
        let mut rest = Self { quads: quad..self.quads.end, placement, ..*self };
        self.quads.end = quad;
        (self.bounds, self.has_turned) = Geometry::bounds(&quads.geometry[self.range()]);
        (rest.bounds, rest.has_turned) = Geometry::bounds(&quads.geometry[rest.range()]);
        rest
    }
}

#[inline]
fn stretch(look: LookKey, quads: &Quads, range: Range<usize>) -> f32 {
    if look.0 & LookKey::SPILLS == 0 {
        return 0.0;
    }
    let of_quad = |quad: Quad| {
        let steps = quad.corners.map(|packed| UVec2::new(packed & 0xffff, packed >> 16).as_vec2());
        let side = |end: usize| quad.points[end].distance(quad.points[0]) / steps[end].distance(steps[0]).max(1e-2);
        if quad.flags & (Quad::SOLID | Quad::TRIANGLE) == 0 { side(1) + side(2) } else { 0.0 }
    };
    range.map(|index| of_quad(quads.get(index))).fold(0.0, f32::max)
}

pub(super) type Segments = SmallVec<[Segment; 1]>;

/// Cuts a run's quads into `segments` anew.
pub(super) fn cut<'a>(
    entries: &[Entry],
    quads: &Quads,
    standing: impl Fn(u32) -> &'a [Standing],
    segments: &mut Segments,
) {
    let mut entries = entries.iter().peekable();
    let mut start = 0;
    let mut count = 0;
    while let Some(first) = entries.find(|entry| entry.end as usize > start) {
        let look = first.look.of_segments();
        let parts = if first.look.stands() { standing(first.node) } else { &[] };
        let entry_start = start;
        let mut end = first.end as usize;
        let joins = |entry: &Entry, end: usize| entry.look == look || entry.end as usize == end;
        while let Some(entry) = entries.next_if(|entry| parts.is_empty() && joins(entry, end)) {
            end = entry.end as usize;
        }
        while start < end {
            let (limit, stand) = part_at(parts, start - entry_start);
            let limit = limit.map_or(end, |limit| entry_start + limit);
            let texturing = &quads.texturing[start..limit.min(start + RUN_QUADS)];
            let own_page = texturing[0].own_page();
            let (len, are_alike) = Texturing::on_first_page(texturing);
            let alike = are_alike.then_some(texturing[0]);
            // Keeping the old placement lets it stay where it is in the GPU's buffer.
            let placement = segments.get(count).map(|old| {
                let keeps_texturing = are_alike && old.alike == alike && len <= old.quads.len();
                old.placement.changed(if keeps_texturing { Change::Geometry } else { Change::All })
            });
            let (bounds, has_turned) = Geometry::bounds(&quads.geometry[start..][..len]);
            let segment = Segment {
                quads: start as u32..(start + len) as u32,
                look,
                own_page,
                bounds,
                has_turned,
                stretch: stretch(look, quads, start..start + len),
                stand: stand.map(|stand| (first.node, stand)),
                alike,
                placement: placement.unwrap_or_default(),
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
