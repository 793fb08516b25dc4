//! Having the parts of a node brought to the cache ahead of their use. An index that is `NONE` does no harm, unless a
//! method must read through it.

use super::{Slot, Tree};
use crate::base::{prefetch, prefetch_whole};

impl Tree {
    /// Has a node that is about to be used brought to the cache.
    #[inline(always)]
    pub fn prefetch(&self, index: u32) {
        self.prefetch_slot(index);
        prefetch_whole(&self.nodes, index as usize);
    }

    /// Has only a node's slot, with its flags, brought to the cache.
    #[inline(always)]
    pub fn prefetch_slot(&self, index: u32) {
        prefetch_whole(&self.slots, index as usize);
    }

    /// Has a node's links, which lead to its visual and its state, brought to the cache.
    #[inline]
    pub fn prefetch_links(&self, index: u32) {
        prefetch_whole(&self.links, index as usize);
    }

    /// Has what removing a node will read next brought to the cache, once its slot is there.
    #[inline]
    pub fn prefetch_neighbors(&self, index: u32) {
        let Slot { seat, previous, next, .. } = self.slots[index as usize];
        self.lists.prefetch(seat);
        self.prefetch_slot(previous);
        self.prefetch_slot(next);
    }

    /// Has a node's visual brought to the cache. Its links should be there already.
    #[inline]
    pub fn prefetch_visual(&self, index: u32) {
        self.columns.prefetch(self.links[index as usize].visual);
    }

    /// As [`Self::prefetch_visual`], for all of it that freeing it writes to.
    pub(super) fn prefetch_contents(&self, index: u32) {
        let links = self.links[index as usize];
        for cell in [links.visual, links.state] {
            if let Some(column) = self.columns.columns.get(cell.column as usize) {
                column.prefetch_row(cell.row as usize);
            }
        }
    }

    /// Has what [`Self::refill`] reads brought to the cache, and the links that lead to the visual.
    #[inline]
    pub fn prefetch_for_refill(&self, index: u32) {
        prefetch(&self.slots, index as usize);
        self.prefetch_links(index);
        prefetch(&self.fillings.by_node, index as usize);
    }
}
