//! What a node's ancestors add up to, worked out on request so that it is never out of date.

use super::{Id, Tree};
use crate::base::Rect;
use crate::draw::{Clip, Look};
use glam::{Affine2, Vec4};

impl Tree {
    /// From a node's space to the world, or to the render target that it is drawn into.
    pub fn world_transform(&self, index: u32) -> Affine2 {
        let starts_afresh = |&index: &u32| self.style(index).is_some_and(|style| style.target.is_some());
        let mut inside = true;
        let lineage = self.lineage(index).take_while(|index| std::mem::replace(&mut inside, !starts_afresh(index)));
        lineage.fold(Affine2::IDENTITY, |below, index| self.node(index).transform() * below)
    }

    pub fn world_tint(&self, index: u32) -> Vec4 {
        self.lineage(index).map(|index| self.node(index).tint()).product()
    }

    pub fn is_shown(&self, index: u32) -> bool {
        self.is_staged(index) && self.lineage(index).all(|index| self.node(index).visible)
    }

    pub fn look(&self, index: u32) -> Look {
        let styled: smallvec::SmallVec<[u32; 8]> =
            self.lineage(index).filter(|&node| self.style(node).is_some()).collect();
        styled.iter().rev().fold(Look::PLAIN, |look, &node| {
            self.style(node).map_or(look, |style| look.with(style, self.links[node as usize].branch))
        })
    }

    /// The index of a node's branch, which is how a [`Look`] names it.
    pub fn branch_index(&self, index: u32) -> u32 {
        self.links[index as usize].branch
    }

    /// The rectangle, in its own space, that a node clips to.
    pub fn clip_rect(&self, index: u32) -> Option<Rect> {
        Some(match self.style(index)?.clip? {
            Clip::Bounds => self.node(index).rect(),
            Clip::Rect(rect) => rect,
        })
    }

    /// The node whose shape clips this one.
    pub fn mask_of(&self, index: u32) -> Option<u32> {
        let (mask, generation) = self.style(index)?.masked_by?;
        self.live(Id::<()>::new(mask, generation))
    }

    /// Whether anything that the subtree of `top` drew in the last visit covers `point`.
    pub fn covers(&self, top: u32, point: glam::Vec2) -> bool {
        let subtree = std::iter::successors(Some(top), |&index| self.next_below(index, top));
        let staged = subtree.filter(|&index| self.is_staged(index));
        staged.flat_map(|index| self.lists.quads_after(self.gap_before(index))).any(|quad| quad.contains(point))
    }
}
