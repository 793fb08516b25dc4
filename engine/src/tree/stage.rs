//! Keeps each node on stage in its place in a draw list. A subtree is always one unbroken stretch.

use super::{Flags, Tree};
use crate::base::NONE;
use crate::draw_list::{Gap, Seat, Stretch};

/// A node's place in the drawing order of the whole frame.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DrawKey {
    /// Higher for a scene that is in front.
    pub level: u64,
    global_z: i32,
    rank: u32,
    place: usize,
}

impl Tree {
    #[inline]
    pub fn is_staged(&self, index: u32) -> bool {
        self.slots[index as usize].seat != Seat::NONE
    }

    /// The draw list that holds a node.
    pub fn list_of(&self, index: u32) -> Option<u32> {
        Some(self.lists.position(self.run_of(index))?.list)
    }

    /// Inserts the subtree of `top`, whose parent is on stage.
    pub(super) fn stage(&mut self, top: u32) {
        let parent = self.links[top as usize].parent;
        let previous = self.slots[top as usize].previous;
        let behind = |index: u32| self.node(index).z < 0;
        let after = |index: u32| self.gap_before(index).next();
        let at = if previous != NONE && behind(previous) == behind(top) {
            after(self.last_drawn(previous))
        } else if !behind(top) {
            after(parent)
        } else {
            self.gap_before(
                self.next_sibling(top).filter(|&next| behind(next)).map_or(parent, |next| self.first_drawn(next)),
            )
        };
        self.insert_subtree(top, at);
    }

    pub(super) fn insert_subtree(&mut self, top: u32, mut at: Gap) {
        let mut next = Some(self.first_drawn(top));
        while let Some(index) = next {
            at = self.lists.insert(at, index, |node, seat| self.slots[node as usize].seat = seat);
            if self.has(index, Flags::BRANCH) {
                self.mark_stale(index);
            }
            next = self.next_drawn(index, top);
        }
        if self.has(top, Flags::BRANCH) {
            self.walk(top, |tree, index| {
                if tree.has(index, Flags::BRANCH) {
                    let above = tree.parent(index).and_then(|parent| tree.branch(parent));
                    tree.branch_mut(index).depth = above.map_or(0, |above| above.depth + 1);
                }
            });
        }
    }

    pub(super) fn unstage(&mut self, top: u32) {
        let list = if self.parent(top).is_none() { self.list_of(top) } else { None };
        self.walk(top, |tree, index| {
            if list.is_none() {
                tree.lists.vacate(tree.gap_before(index));
            }
            tree.slots[index as usize].seat = Seat::NONE;
        });
        if let Some(list) = list {
            self.lists.remove_list(list);
        }
    }

    #[inline]
    pub(super) fn gap_before(&self, index: u32) -> Gap {
        self.lists.find(self.slots[index as usize].seat, index)
    }

    /// The entries from the first of one subtree to the last of another.
    pub(super) fn stretch_of(&self, first: u32, last: u32) -> Stretch {
        Stretch { first: self.gap_before(self.first_drawn(first)), last: self.gap_before(self.last_drawn(last)) }
    }

    /// Sorts nodes from back to front, global z included. Those off stage come first. Unless the tree is
    /// [in order](Self::in_order), the last change of z does not count yet.
    pub fn draw_key(&self, index: u32) -> DrawKey {
        let Some(run) = self.lists.position(self.run_of(index)) else { return DrawKey::default() };
        let global_z = sortable(self.style(index).map_or(0.0, |style| style.global_z));
        DrawKey { level: run.level + 1, global_z, rank: run.rank, place: self.gap_before(index).place() }
    }

    pub(super) fn first_drawn(&self, top: u32) -> u32 {
        let behind = |&index: &u32| self.first_child(index).filter(|&child| self.node(child).z < 0);
        std::iter::successors(Some(top), behind).last().unwrap_or(top)
    }

    pub(super) fn last_drawn(&self, top: u32) -> u32 {
        let in_front = |&index: &u32| self.branch(index)?.z_ends.last().filter(|end| end.0 >= 0).map(|end| end.1);
        std::iter::successors(Some(top), in_front).last().unwrap_or(top)
    }

    /// The node drawn after `index` within the subtree of `top`.
    pub(super) fn next_drawn(&self, mut index: u32, top: u32) -> Option<u32> {
        if let Some(branch) = self.branch(index) {
            let in_front = branch.z_ends.up_to(-1).map_or(self.first_child(index), |behind| self.next_sibling(behind));
            if let Some(child) = in_front {
                return Some(self.first_drawn(child));
            }
        }
        while index != top {
            let parent = self.parent(index)?;
            let sibling = self.next_sibling(index);
            if self.node(index).z < 0 && sibling.is_none_or(|sibling| self.node(sibling).z >= 0) {
                return Some(parent);
            }
            if let Some(sibling) = sibling {
                return Some(self.first_drawn(sibling));
            }
            index = parent;
        }
        None
    }
}

/// An integer that sorts as `value` does, with both zeros equal.
#[inline(always)]
pub(crate) fn sortable(value: f32) -> i32 {
    let (magnitude, sign) = (value.abs().to_bits() as i32, -i32::from(value < 0.0));
    (magnitude ^ sign) - sign
}

/// The value that [`sortable`] made an integer of.
#[inline(always)]
pub(super) fn from_sortable(sortable: i32) -> f32 {
    f32::from_bits(sortable.unsigned_abs() | (sortable as u32 & (1 << 31)))
}
