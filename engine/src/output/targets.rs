//! The nodes that are drawn into images.

use crate::tree::{Id, Tree};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

#[derive(Default)]
pub(super) struct Targets {
    /// When each was last given a target.
    arrivals: FxHashMap<Id, u64>,
    count: u64,
    /// Buffers for [`Self::in_order`].
    ranked: Vec<(Reverse<usize>, u64, u32)>,
    order: Vec<u32>,
}

impl Targets {
    pub fn add(&mut self, node: Id) {
        self.count += 1;
        self.arrivals.insert(node, self.count);
    }

    /// The indices of those that are left: the deepest first, and then by arrival.
    pub fn in_order(&mut self, tree: &Tree) -> &[u32] {
        self.ranked.clear();
        self.arrivals.retain(|&node, &mut arrival| {
            let Some(index) = tree.live(node) else { return false };
            self.ranked.push((Reverse(tree.lineage(index).count()), arrival, index));
            true
        });
        self.ranked.sort_unstable();
        self.order.clear();
        self.order.extend(self.ranked.iter().map(|&(_, _, index)| index));
        &self.order
    }
}
