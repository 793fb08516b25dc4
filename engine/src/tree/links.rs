//! Parents and children. Siblings form a linked list, sorted by z and then by arrival.

use super::{Flags, Id, Tree};
use crate::base::NONE;

fn some(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

impl Tree {
    #[inline]
    pub fn parent(&self, index: u32) -> Option<u32> {
        some(self.links[index as usize].parent)
    }

    /// A node, its parent, and so on up to the root.
    pub fn lineage(&self, index: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(index), |&index| self.parent(index))
    }

    #[inline]
    pub fn first_child(&self, index: u32) -> Option<u32> {
        some(self.branch(index)?.first)
    }

    #[inline]
    pub fn next_sibling(&self, index: u32) -> Option<u32> {
        some(self.slots[index as usize].next)
    }

    /// The node after `index` in a walk of the subtree of `top` that takes parents first.
    #[inline]
    pub fn next_below(&self, index: u32, top: u32) -> Option<u32> {
        let slot = &self.slots[index as usize];
        if !slot.flags.contains(Flags::BRANCH) && slot.next != NONE && index != top {
            return Some(slot.next);
        }
        let onward = || self.lineage(index).take_while(|&node| node != top).find_map(|node| self.next_sibling(node));
        self.first_child(index).or_else(onward)
    }

    /// Calls `f` on `top` and all below it, parents first. It must not change the links.
    pub(super) fn walk(&mut self, top: u32, mut f: impl FnMut(&mut Self, u32)) {
        let mut next = Some(top);
        while let Some(index) = next {
            f(self, index);
            next = self.next_below(index, top);
        }
    }

    /// Puts a node last among the siblings that share its z. It is linked as having `old_z`.
    #[cold]
    pub(super) fn move_last(&mut self, index: u32, old_z: i32) {
        let Some(parent) = self.parent(index) else { return };
        let place = |tree: &Self, z: i32| (tree.slots[index as usize].previous, z < 0);
        let before = place(self, old_z);
        self.unlink(index, old_z);
        self.link(parent, index);
        if self.is_staged(index) && place(self, self.node(index).z) != before {
            self.unstage(index);
            self.stage(index);
        }
    }

    pub(super) fn link(&mut self, parent: u32, child: u32) {
        self.note_children(parent);
        let z = self.node(child).z;
        let branch = self.branch_mut(parent);
        let previous = branch.z_ends.up_to(z).unwrap_or(NONE);
        branch.z_ends.set(z, child);
        branch.count += 1;
        branch.plain_children = false;
        let first = branch.first;
        let next = some(previous).map_or(first, |previous| self.slots[previous as usize].next);
        self.links[child as usize].parent = parent;
        self.join(parent, previous, child);
        self.join(parent, child, next);
    }

    pub(super) fn unlink(&mut self, child: u32, z: i32) {
        let Some(parent) = self.parent(child) else { return };
        self.note_children(parent);
        let super::Slot { previous, next, .. } = self.slots[child as usize];
        let is_last_of_z = self.branch_mut(parent).z_ends.up_to(z) == Some(child);
        let previous_is_equal = is_last_of_z && previous != NONE && self.node(previous).z == z;
        let branch = self.branch_mut(parent);
        if previous_is_equal {
            branch.z_ends.set(z, previous);
        } else if is_last_of_z {
            branch.z_ends.remove(z);
        }
        branch.count -= 1;
        self.join(parent, previous, next);
        self.links[child as usize].parent = NONE;
        let slot = &mut self.slots[child as usize];
        (slot.previous, slot.next) = (NONE, NONE);
    }

    /// Makes two children of `parent` neighbours. `NONE` stands for an end of the list.
    #[inline]
    pub(super) fn join(&mut self, parent: u32, before: u32, after: u32) {
        match some(before) {
            Some(before) => self.slots[before as usize].next = after,
            None => self.branch_mut(parent).first = after,
        }
        match some(after) {
            Some(after) => self.slots[after as usize].previous = before,
            None => self.branch_mut(parent).last = before,
        }
    }

    #[inline]
    pub fn child_count(&self, index: u32) -> usize {
        if self.has(index, Flags::BRANCH) { self.branch(index).map_or(0, |branch| branch.count as usize) } else { 0 }
    }

    /// Every node that has children, with how many, in no order that means anything.
    #[cfg(feature = "replay")]
    pub fn parents(&self) -> impl Iterator<Item = (u32, u32)> {
        self.branches.iter().map(|(_, branch)| (branch.node, branch.count)).filter(|&(_, count)| count > 0)
    }

    pub fn children(&self, parent: Option<u32>) -> Children<'_> {
        let branch = parent.and_then(|parent| self.branch(parent));
        let moved = self.lent.filter(|lent| self.node(lent.index).z != lent.z).map(|lent| lent.index);
        let moved = moved.filter(|&index| parent.is_some() && self.parent(index) == parent);
        let (next, left) = branch.map_or((None, 0), |branch| (some(branch.first), branch.count as usize));
        Children { tree: self, next, left, moved, waiting: moved }
    }
}

/// A node's children, from back to front.
#[derive(Clone)]
pub struct Children<'a> {
    tree: &'a Tree,
    next: Option<u32>,
    left: usize,
    /// A child whose z was just written, and which is still linked in its old place.
    moved: Option<u32>,
    waiting: Option<u32>,
}

impl Iterator for Children<'_> {
    type Item = Id;

    fn next(&mut self) -> Option<Id> {
        let tree = self.tree;
        self.left = self.left.checked_sub(1)?;
        if self.next == self.moved {
            self.next = self.next.and_then(|moved| tree.next_sibling(moved));
        }
        let next = self.next;
        let due = self.waiting.take_if(|moved| next.is_none_or(|next| tree.node(next).z > tree.node(*moved).z));
        if due.is_none() {
            self.next = tree.next_sibling(next?);
        }
        due.or(next).map(|index| tree.id(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Children<'_> {}
