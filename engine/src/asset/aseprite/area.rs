//! Boxes of whole pixels.

use glam::{IVec2, UVec2};

/// The pixels from `min` up to `max`, which is not one of them. y is down.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn new(corner: IVec2, size: UVec2) -> Self {
        Self { min: corner, max: corner.saturating_add_unsigned(size) }
    }

    pub fn size(self) -> UVec2 {
        (self.max - self.min).as_uvec2()
    }

    pub fn pixels(self) -> u64 {
        super::pixels_in(self.size())
    }

    pub fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    pub fn intersection(self, other: Self) -> Self {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        if shared.is_empty() { Self::default() } else { shared }
    }

    /// The box around `areas`, none of which is empty.
    pub fn around(areas: impl Iterator<Item = Self>) -> Self {
        areas.reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) }).unwrap_or_default()
    }

    /// Where `point` is among its pixels, counted row by row.
    #[inline]
    pub fn index_of(self, point: IVec2) -> usize {
        (point.y - self.min.y) as usize * (self.max.x - self.min.x) as usize + (point.x - self.min.x) as usize
    }
}
