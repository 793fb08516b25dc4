//! A run: a short stretch of a draw list, with its quads and their segments.

use super::segment::{self, LookKey, Segment, Segments};
use super::sweep::Sweeps;
use crate::base::{NONE, Rect};
use crate::draw::{Geometry, Quads, Standing};

/// The most nodes in a run.
pub(crate) const RUN_NODES: usize = 256;
/// A run with more quads is split, so that a large visual is not sent again when its neighbour moves.
pub(super) const RUN_QUADS: usize = 1024;

/// One node's share of a run. A node that draws nothing has one too, which keeps its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The node's index, or `NONE` once it has left.
    pub node: u32,
    /// How many of the run's quads are its own.
    pub quads: u32,
    pub look: LookKey,
    /// For a plain sprite, the branch of its parent. For any other node, `NONE`.
    pub sprite_parent: u32,
}

impl Entry {
    /// The entry of a node that has yet to be drawn.
    pub fn new(node: u32) -> Self {
        Self { node, quads: 0, look: LookKey::UNDRAWN, sprite_parent: NONE }
    }

    /// Hands this entry to `node`, or with `NONE` to nobody. The next refresh replaces its quads.
    pub fn hand_to(&mut self, node: u32) {
        *self = Self { quads: self.quads, ..Self::new(node) };
    }

    pub fn is_drawn(&self) -> bool {
        self.look != LookKey::UNDRAWN
    }
}

/// How the nodes of a run lie in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Locality {
    /// Plain sprites of one parent, one after another from `first` on. The entries need not be read.
    Row {
        first: u32,
        parent: u32,
    },
    #[default]
    Close,
    Scattered,
}

impl Locality {
    pub fn of(entries: &[Entry]) -> Self {
        let follows = |pair: &[Entry]| {
            pair[1].node == pair[0].node.wrapping_add(1) && pair[1].sprite_parent == pair[0].sprite_parent
        };
        let far_apart = |pair: &&[Entry]| pair[0].node.abs_diff(pair[1].node) > 64;
        match entries.first() {
            Some(first) if first.sprite_parent != NONE && entries.windows(2).all(follows) => {
                Self::Row { first: first.node, parent: first.sprite_parent }
            }
            _ if entries.windows(2).step_by(16).filter(far_apart).count() > 2 => Self::Scattered,
            _ => Self::Close,
        }
    }
}

#[derive(Default)]
pub(super) struct Run {
    pub list: u32,
    /// Its place in its list.
    pub rank: u32,
    /// The list's pixel scales when it last drew a node that depends on them.
    pub drawn_scales: Option<[f32; 2]>,
    pub sweeps: Sweeps,
    entries: Vec<Entry>,
    quads: Quads,
    segments: Segments,
    locality: Locality,
    /// Whether a node has asked to be drawn again. Set by `note_redraw`, and cleared by `collect_redraws`.
    has_redraws: bool,
    /// Whether the segments and the locality are out of date. Set by `edit`, and cleared by `update_segments`.
    edited: bool,
}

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
    pub fn quads_before(&self, index: usize) -> usize {
        self.entries[..index].iter().map(|entry| entry.quads as usize).sum()
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    pub fn segment_mut(&mut self, index: u32) -> &mut Segment {
        &mut self.segments[index as usize]
    }

    /// How its nodes lay when its segments were last cut.
    pub fn locality(&self) -> Locality {
        self.locality
    }

    /// The entries and the quads, for any change. This is the only way to change an entry.
    #[inline]
    pub fn edit(&mut self) -> (&mut Vec<Entry>, &mut Quads) {
        self.edited = true;
        (&mut self.entries, &mut self.quads)
    }

    /// The entries to read, and the geometry of the quads to move or fade. That keeps the segments' extents.
    #[inline]
    pub fn geometry_mut(&mut self) -> (&[Entry], &mut [Geometry]) {
        (&self.entries, &mut self.quads.geometry)
    }

    pub fn is_edited(&self) -> bool {
        self.edited
    }

    pub fn has_redraws(&self) -> bool {
        self.has_redraws
    }

    /// Whether nothing has happened to it but that plain sprites have moved or faded.
    pub fn has_only_moved(&self) -> bool {
        !self.edited && !self.has_redraws
    }

    pub fn note_redraw(&mut self) {
        self.has_redraws = true;
    }

    /// Leaves undrawn the entry of each node that has asked to be drawn again.
    pub fn collect_redraws(&mut self, has_asked: impl Fn(u32) -> bool) {
        if std::mem::take(&mut self.has_redraws) {
            self.undraw(has_asked);
        }
    }

    /// Leaves undrawn the entry of each node that `wanted` picks.
    pub fn undraw(&mut self, wanted: impl Fn(u32) -> bool) {
        let (entries, _) = self.edit();
        for entry in entries.iter_mut().filter(|entry| entry.node != NONE && wanted(entry.node)) {
            entry.hand_to(entry.node);
        }
    }

    /// Takes the entries of `source` from `first` on, with their quads and all that they wait for.
    pub fn append_from(&mut self, source: &mut Self, first: usize) {
        self.has_redraws |= source.has_redraws;
        if let Some(scales) = source.drawn_scales {
            self.note_drawn_scales(scales);
        }
        let first_quad = source.quads_before(first);
        let (source_entries, source_quads) = source.edit();
        let (entries, quads) = self.edit();
        entries.extend(source_entries.drain(first..));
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

    /// Whether any of it can show to a camera that sees only `area`. A styled part always may.
    pub fn may_show_in(&self, area: Rect) -> bool {
        self.segments.iter().any(|segment| segment.look != LookKey::UNSTYLED || segment.bounds.overlaps(area))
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
        if std::mem::take(&mut self.edited) {
            self.locality = Locality::of(&self.entries);
            segment::cut(&self.entries, &self.quads, standing, &mut self.segments);
        } else {
            for segment in &mut self.segments {
                segment.follow_geometry(&self.quads);
            }
        }
        was_near != area.map(|area| self.may_show_in(area))
    }
}
