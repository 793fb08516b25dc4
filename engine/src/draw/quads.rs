//! A list of quads, with the geometry apart from the texturing. Moving sprites waits on memory, and this way
//! it neither reads nor sends their texturing.

use super::{Geometry, Quad, Texturing};
use std::ops::Range;

/// Its two halves are always equally long.
#[derive(Default)]
pub(crate) struct Quads {
    pub geometry: Vec<Geometry>,
    pub texturing: Vec<Texturing>,
}

impl Quads {
    #[inline]
    pub fn len(&self) -> usize {
        self.geometry.len()
    }

    pub fn get(&self, index: usize) -> Quad {
        let Geometry { points, color } = self.geometry[index];
        let Texturing { corners, flags } = self.texturing[index];
        Quad { points, corners, color, flags }
    }

    #[inline]
    pub fn push(&mut self, Quad { points, corners, color, flags }: Quad) {
        self.geometry.push(Geometry { points, color });
        self.texturing.push(Texturing { corners, flags });
    }

    #[inline]
    pub fn clear(&mut self) {
        self.resize(0);
    }

    /// New quads draw nothing.
    #[inline]
    pub fn resize(&mut self, len: usize) {
        self.geometry.resize(len, Geometry::default());
        self.texturing.resize(len, Texturing::default());
    }

    pub fn copy_within(&mut self, from: Range<usize>, to: usize) {
        self.geometry.copy_within(from.clone(), to);
        self.texturing.copy_within(from, to);
    }

    /// Writes a range of `others` over those from `start` on.
    #[inline]
    pub fn overwrite(&mut self, start: usize, others: &Self, range: Range<usize>) {
        self.geometry[start..][..range.len()].copy_from_slice(&others.geometry[range.clone()]);
        self.texturing[start..][..range.len()].copy_from_slice(&others.texturing[range]);
    }

    pub fn extend_from(&mut self, others: &Self, range: Range<usize>) {
        self.geometry.extend_from_slice(&others.geometry[range.clone()]);
        self.texturing.extend_from_slice(&others.texturing[range]);
    }

    /// Moves those of `source` from `start` on to the end of these.
    pub fn take_from(&mut self, source: &mut Self, start: usize) {
        self.geometry.extend(source.geometry.drain(start..));
        self.texturing.extend(source.texturing.drain(start..));
    }
}
