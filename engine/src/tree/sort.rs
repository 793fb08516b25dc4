//! Sorting a node's children by y, so that what stands lower is drawn in front.

use super::{Tree, ordered};
use crate::base::NONE;
use crate::draw::Cursor;

impl Tree {
    pub fn set_sorted_by_y(&mut self, index: u32, on: bool) {
        let id = self.id(index);
        self.sorted_by_y.retain(|&other| other != id);
        if on {
            self.sorted_by_y.push(id);
            self.touch(index);
        }
    }

    pub(super) fn sort_by_y(&mut self) {
        let mut parents = std::mem::take(&mut self.sorted_by_y);
        parents.retain(|&parent| self.held(parent).is_some());
        for parent in parents.iter().map(|parent| parent.index()) {
            if self.is_staged(parent) && self.may_have_moved(parent) {
                self.sort_children(parent);
            }
        }
        self.sorted_by_y = parents;
    }

    /// Whether any run that the subtree reaches into is dirty.
    pub fn may_have_moved(&self, top: u32) -> bool {
        let [first, last] = [self.first_drawn(top), self.last_drawn(top)]
            .map(|index| &self.lists.runs[self.slots[index as usize].run as usize]);
        let runs = &self.lists.lists[first.list as usize].runs[first.rank as usize..=last.rank as usize];
        runs.iter().any(|&run| self.lists.is_dirty(run))
    }

    fn sort_children(&mut self, parent: u32) {
        let mut keys = std::mem::take(&mut self.scratch.keys);
        keys.clear();
        let children = std::iter::successors(self.first_child(parent), |&child| self.next_sibling(child));
        keys.extend(children.zip(0..).map(|(child, place)| {
            let node = self.node(child);
            let [z, y] = [node.z, ordered(-node.position.y)].map(|key| u64::from(key as u32 ^ 1 << 31));
            (z << 32 | y, place, child)
        }));
        if !keys.is_sorted() {
            let start = self.cursor(self.first_drawn(parent));
            keys.sort_unstable();
            let (mut previous, mut end) = (NONE, 0);
            for &(_, _, child) in &keys {
                self.join(parent, previous, child);
                let z = self.node(child).z;
                let ends = &mut self.branch_mut(parent).z_ends;
                end += usize::from(ends[end].0 != z);
                ends[end].1 = child;
                previous = child;
            }
            self.join(parent, previous, NONE);
            self.rewrite_entries(parent, start);
        }
        self.scratch.keys = keys;
    }

    /// Hands the subtree's entries out again in its new order. Nodes that keep their place cost nothing more.
    fn rewrite_entries(&mut self, top: u32, mut at: Cursor) {
        let mut next = Some(self.first_drawn(top));
        while let (Some(index), Some(place)) = (next, self.lists.next_live(at)) {
            if self.lists.entry(place).node != index {
                self.lists.entry(place).assign(index);
                self.slots[index as usize].run = place.run;
                self.lists.mark(place.run);
            }
            at = Cursor { index: place.index + 1, ..place };
            next = self.next_drawn(index, top);
        }
    }
}
