//! A list of quads, with the poses apart from the skins. Moving sprites waits on memory, and this way
//! it neither reads nor sends their skins.

use super::{Pose, Quad, Skin};
use std::ops::Range;

/// Its two halves are always equally long.
#[derive(Default)]
pub(crate) struct Quads {
    pub poses: Vec<Pose>,
    pub skins: Vec<Skin>,
}

impl Quads {
    #[inline]
    pub fn len(&self) -> usize {
        self.poses.len()
    }

    pub fn get(&self, index: usize) -> Quad {
        let (Pose { points, color }, Skin { corners, flags }) = (self.poses[index], self.skins[index]);
        Quad { points, corners, color, flags }
    }

    #[inline]
    pub fn push(&mut self, Quad { points, corners, color, flags }: Quad) {
        self.poses.push(Pose { points, color });
        self.skins.push(Skin { corners, flags });
    }

    #[inline]
    pub fn clear(&mut self) {
        self.resize(0);
    }

    /// New quads draw nothing.
    #[inline]
    pub fn resize(&mut self, len: usize) {
        self.poses.resize(len, Pose::default());
        self.skins.resize(len, Skin::default());
    }

    pub fn copy_within(&mut self, from: Range<usize>, to: usize) {
        self.poses.copy_within(from.clone(), to);
        self.skins.copy_within(from, to);
    }

    /// Writes `others` over those from `start` on.
    pub fn overwrite(&mut self, start: usize, others: &Self) {
        self.poses[start..][..others.len()].copy_from_slice(&others.poses);
        self.skins[start..][..others.len()].copy_from_slice(&others.skins);
    }

    /// Moves those of `source` from `start` on to the end of these.
    pub fn take_from(&mut self, source: &mut Self, start: usize) {
        self.poses.extend(source.poses.drain(start..));
        self.skins.extend(source.skins.drain(start..));
    }
}
