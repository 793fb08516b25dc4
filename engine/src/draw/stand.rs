//! Parts of a visual's drawing that are sorted by y among the children of another node.

use super::Canvas;
use glam::Vec2;
use std::num::NonZeroU32;
use std::ops::Range;

/// Where something stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stand {
    /// The index and generation of the node among whose children it is drawn.
    pub among: (u32, NonZeroU32),
    /// The point that it sorts by, in the space of the node that draws it.
    pub foot: Vec2,
}

/// Some of the quads that a visual has drawn, and where they stand.
pub(crate) struct Standing {
    pub quads: Range<usize>,
    pub stand: Stand,
}

impl Canvas<'_> {
    /// Notes that all that `draw` draws stands in one place, whatever it says itself.
    pub(crate) fn stand(&mut self, stand: Stand, draw: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        let count = self.parts.standing.len();
        self.scope(draw);
        self.parts.standing.truncate(count);
        if self.quads.len() > first {
            self.parts.standing.push(Standing { quads: first..self.quads.len(), stand });
        }
    }
}
