//! A run: a short stretch of a draw list, with its quads and their bounds.

use super::{Change, Placement, Pose, Quads};
use crate::base::{NONE, Rect};
use smallvec::SmallVec;
use std::ops::Range;

/// The most nodes in a run.
pub(crate) const RUN_NODES: usize = 256;
/// A run with more quads is split, so that a large visual is not sent again when its neighbour moves.
pub(super) const RUN_QUADS: usize = 1024;

/// One node's share of a run. Nodes that draw nothing have one too, which keeps their place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// The node's index, or `NONE` once it has left.
    pub node: u32,
    pub quads: u32,
    /// The id of its look, with [`Self::LIFTED`] if it has a global z of its own.
    pub look: u32,
    /// If its one quad just covers its box, the branch of its parent: it can then be moved without a
    /// word to its visual. Otherwise `NONE`.
    pub mover: u32,
}

impl Entry {
    /// Stands in for the look while the node's visual waits to be asked.
    pub const UNDRAWN: u32 = NONE - 1;
    pub const PLAIN: u32 = NONE >> 1;
    pub const LIFTED: u32 = !Self::PLAIN;

    /// Hands this entry to `node`, or to nobody, to be drawn afresh.
    pub fn assign(&mut self, node: u32) {
        (self.node, self.look, self.mover) = (node, Self::UNDRAWN, NONE);
    }
}

/// Neighbouring quads of a run that can be drawn in one call.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub quads: Range<u32>,
    pub look: u32,
    pub own_page: u32,
    pub bounds: Rect,
    pub placement: Placement,
}

/// How the nodes of a run lie in memory.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Spread {
    /// One after another from `first` on, all with this mover, so that the entries need not be read.
    Row {
        first: u32,
        mover: u32,
    },
    #[default]
    Close,
    Scattered,
}

impl Spread {
    fn of(entries: &[Entry]) -> Self {
        let follows = |pair: &[Entry]| pair[1].node == pair[0].node.wrapping_add(1) && pair[1].mover == pair[0].mover;
        let far_apart = |pair: &&[Entry]| pair[0].node.abs_diff(pair[1].node) > 64;
        match entries.first() {
            Some(&Entry { node, mover, .. }) if mover != NONE && entries.windows(2).all(follows) => {
                Self::Row { first: node, mover }
            }
            _ if entries.windows(2).step_by(16).filter(far_apart).count() > 2 => Self::Scattered,
            _ => Self::Close,
        }
    }
}

/// The passes of `each_mut` over a run.
#[derive(Default)]
pub(crate) struct Sweeps {
    /// How many there have been since it was last drawn.
    pub count: u32,
    /// The one that changed it last in the frame before, or zero if something else did.
    pub last: u32,
    /// Whether the latest placed its sprites.
    pub placed: bool,
}

#[derive(Default)]
pub(crate) struct Run {
    pub entries: Vec<Entry>,
    pub quads: Quads,
    pub segments: SmallVec<[Segment; 1]>,
    pub list: u32,
    /// Its position in its list.
    pub rank: u32,
    /// The list's view scales when it last drew nodes that depend on them.
    pub view_scales: Option<[f32; 2]>,
    /// Whether some node in it has the flag that asks for its visual to be called.
    pub flagged: bool,
    /// Whether its segments and its spread no longer match its entries.
    pub reshaped: bool,
    pub spread: Spread,
    pub sweeps: Sweeps,
}

impl Run {
    /// Whether any of it can show to a camera that sees only `area`. A styled part always may.
    pub fn may_show_in(&self, area: Rect) -> bool {
        self.segments.iter().any(|segment| segment.look != Entry::PLAIN || segment.bounds.overlaps(area))
    }

    /// Brings its segments up to date. Returns whether that took it into or out of `area`.
    pub fn measure(&mut self, area: Option<Rect>) -> bool {
        let was_near = area.map(|area| self.may_show_in(area));
        if std::mem::take(&mut self.reshaped) {
            self.cut_segments()
        } else {
            self.update_bounds()
        }
        was_near != area.map(|area| self.may_show_in(area))
    }

    fn update_bounds(&mut self) {
        for segment in &mut self.segments {
            segment.bounds = Pose::bounds(&self.quads.poses[segment.quads.start as usize..segment.quads.end as usize]);
            segment.placement = segment.placement.changed(Change::Poses);
        }
    }

    fn cut_segments(&mut self) {
        self.spread = Spread::of(&self.entries);
        let mut entries = self.entries.iter().filter(|entry| entry.quads > 0).peekable();
        let (mut start, mut count) = (0, 0);
        while let Some(&Entry { quads, look, .. }) = entries.next() {
            let mut end = start + quads as usize;
            while let Some(entry) = entries.next_if(|entry| entry.look == look) {
                end += entry.quads as usize;
            }
            while start < end {
                let skins = &self.quads.skins[start..end.min(start + RUN_QUADS)];
                let own_page = skins[0].own_page();
                let len = skins.iter().position(|skin| skin.own_page() != own_page).unwrap_or(skins.len());
                // Keeping the old placement lets it stay where it is in the GPU's buffer.
                let placement =
                    self.segments.get(count).map(|old| old.placement.changed(Change::All)).unwrap_or_default();
                let (quads, bounds) =
                    (start as u32..(start + len) as u32, Pose::bounds(&self.quads.poses[start..][..len]));
                let segment = Segment { quads, look, own_page, bounds, placement };
                match self.segments.get_mut(count) {
                    Some(old) => *old = segment,
                    None => self.segments.push(segment),
                }
                start += len;
                count += 1;
            }
        }
        self.segments.truncate(count);
    }
}
