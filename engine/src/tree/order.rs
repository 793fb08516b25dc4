//! Keeping siblings in order although z is a plain field.
//!
//! A game writes z through [`Tree::node_mut`], and the tree cannot see that happen. But only one node can be lent at
//! once, so looking at it before the next is lent finds every change, in order. All else that depends on the order is a
//! method of [`InOrder`], which cannot be had without that look.

use super::{Flags, Node, Tree};

/// The node that was last lent for writing.
#[derive(Clone, Copy)]
pub(super) struct Lent {
    pub index: u32,
    /// The z by which it is linked among its siblings.
    pub z: i32,
}

/// The tree, with every change of z acted on.
pub(crate) struct InOrder<'a>(pub(super) &'a mut Tree);

impl Tree {
    /// Acts on any change of z, and gives the operations that depend on the order of nodes.
    #[inline(always)]
    pub fn in_order(&mut self) -> InOrder<'_> {
        if let Some(Lent { index, z }) = self.lent.take()
            && self.nodes[index as usize].z != z
        {
            self.move_last(index, z);
        }
        InOrder(self)
    }

    /// A node to change in any way. The next visit looks at it.
    #[inline(always)]
    pub fn node_mut(&mut self, index: u32) -> &mut Node {
        let tree = self.in_order().0;
        tree.touch(index);
        let node = &mut tree.nodes[index as usize];
        tree.lent = Some(Lent { index, z: node.z });
        node
    }
}

impl InOrder<'_> {
    /// Makes the parentless `child` the last of its equals under `parent`.
    pub fn attach(&mut self, parent: u32, child: u32) {
        self.0.link(parent, child);
        self.0.note_new_parent(child);
        if self.is_staged(parent) {
            self.0.stage(child);
        }
    }

    /// Takes a node off the stage, and from its parent if it has one.
    pub fn detach(&mut self, index: u32) {
        if self.is_staged(index) {
            self.0.unstage(index);
        }
        self.0.unlink(index, self.node(index).z);
        self.0.note_new_parent(index);
    }

    /// Sets a node's z, and puts it last among its equals even if that is no change.
    pub fn reorder(&mut self, index: u32, z: i32) {
        self.0.touch(index);
        let old = std::mem::replace(&mut self.0.nodes[index as usize].z, z);
        self.0.move_last(index, old);
    }

    /// Gives a root a draw list of its own, in front of those with a lower `level`.
    pub fn stage_root(&mut self, root: u32, level: u64) {
        self.0.set(root, Flags::ROOT, true);
        self.0.note_change(root);
        let start = self.0.lists.add_list(level);
        self.0.insert_subtree(root, start);
    }
}

impl std::ops::Deref for InOrder<'_> {
    type Target = Tree;

    #[inline(always)]
    fn deref(&self) -> &Tree {
        self.0
    }
}
