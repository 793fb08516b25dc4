//! The survey: one pass over all nodes, in the order in which they lie in memory, for a sort that involves most of them.
//!
//! Sorting and placing each read every child in drawing order, which for a large swarm is a cache miss a node. The survey
//! leaves what those two need in arrays that are small enough to stay in the cache.

use super::Tree;
use super::placer::Placer;
use super::sort::depth;
use crate::base::{Ahead, NONE, prefetch};
use crate::draw::Geometry;

/// A node's quad, if it is a plain sprite and a child of the surveyed parent.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Surveyed {
    pub geometry: Geometry,
    /// The number of its filling, or `NONE` if it is hidden.
    pub filling: u32,
}

#[derive(Default)]
pub(super) struct Survey {
    /// The branch of the parent, until the nodes may have changed.
    of: Option<u32>,
    quads: Vec<Surveyed>,
    depths: Vec<i32>,
}

impl Survey {
    pub fn forget(&mut self) {
        self.of = None;
    }

    /// Takes in that a plain sprite has been drawn since.
    pub fn set(&mut self, index: u32, geometry: Geometry, filling: u32) {
        if self.of.is_some() {
            self.quads[index as usize] = Surveyed { geometry, filling };
        }
    }

    /// By node, if the children of `branch` have been surveyed.
    #[inline]
    pub fn quads(&self, branch: u32) -> Option<&[Surveyed]> {
        (self.of == Some(branch)).then_some(&self.quads)
    }

    pub fn depths(&self, branch: u32) -> Option<&[i32]> {
        (self.of == Some(branch)).then_some(&self.depths)
    }
}

impl Tree {
    /// Takes every node for a child of `parent`, which is faster than asking which are. It holds until the next refresh ends.
    #[inline(never)]
    pub(super) fn survey(&mut self, parent: u32) {
        self.cascade();
        let branch = self.branch_index(parent);
        let Some(above) = self.branches.get(branch as usize) else { return };
        let Survey { of, quads, depths } = &mut self.survey;
        *of = Some(branch);
        quads.resize(self.nodes.len(), Surveyed::default());
        depths.resize(self.nodes.len(), 0);
        self.fillings.by_node.resize(self.nodes.len(), NONE);
        let mut placer = Placer::new(&above.heritage, &self.fillings);
        let inputs = self.nodes.iter().zip(&self.fillings.by_node).enumerate();
        for ((index, (node, &filling)), (quad, own_depth)) in inputs.zip(quads.iter_mut().zip(depths)) {
            prefetch(&self.nodes, index + 32);
            Ahead::of(std::slice::from_ref(quad)).fetch::<Surveyed>(32);
            *quad =
                Surveyed { geometry: placer.place(index, node), filling: if node.visible { filling } else { NONE } };
            *own_depth = depth(node);
        }
    }
}
