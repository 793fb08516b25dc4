//! Entries, and the numbers that say where one is.

use super::LookKey;
use crate::base::NONE;

/// The most nodes in a run.
pub(crate) const RUN_NODES: usize = 256;

/// One node's share of a run. A node that draws nothing has one too, which keeps its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// The node's index, or `NONE` once it has left.
    pub node: u32,
    /// For a plain sprite, the branch of its parent. For any other node, `NONE`.
    pub sprite_parent: u32,
    pub look: LookKey,
    /// Where its quads end among the run's. They start where those of the entry before it end.
    pub(super) end: u32,
}

impl Entry {
    /// The entry of a node that has yet to be drawn.
    pub(super) fn undrawn(node: u32, end: u32) -> Self {
        Self { node, sprite_parent: NONE, look: LookKey::UNDRAWN, end }
    }

    /// Has the next refresh replace its quads, or drop them if its node has left.
    pub(super) fn undraw(&mut self) {
        *self = Self::undrawn(self.node, self.end);
    }

    /// The place among its run's quads of its last, which for a plain sprite is its only one.
    #[inline]
    pub fn last_quad(&self) -> usize {
        self.end as usize - 1
    }

    #[inline]
    pub(super) fn is_drawn(&self) -> bool {
        self.look != LookKey::UNDRAWN
    }
}

/// What a node knows of its entry: its run, and its index there as of the last refresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat(u32);

impl Seat {
    /// That of a node off stage. Its run is one that does not exist.
    pub const NONE: Self = Self(NONE);

    #[inline]
    pub(super) fn new(run: u32, index: usize) -> Self {
        Self(run * RUN_NODES as u32 + index as u32)
    }

    #[inline]
    pub fn run(self) -> u32 {
        self.0 / RUN_NODES as u32
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize % RUN_NODES
    }

    /// The seat `count` further on in the same run.
    #[inline]
    pub fn plus(self, count: usize) -> Self {
        Self(self.0 + count as u32)
    }
}

/// A place between two entries of a run: before the one at `index`.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(super) run: u32,
    pub(super) index: usize,
}

impl Gap {
    /// The gap on the other side of the entry that follows this one.
    pub fn next(self) -> Self {
        Self { index: self.index + 1, ..self }
    }

    pub fn run(self) -> u32 {
        self.run
    }

    /// How many entries of its run come before it.
    pub fn place(self) -> usize {
        self.index
    }
}
