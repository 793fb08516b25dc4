//! Acting on many changes of z at once, as when a game sets each node's z from its y.

use super::keys::{self, Sorter};
use super::{Flags, Tree};
use crate::base::NONE;

/// The children of a parent are all sorted again if one in this many has a new z.
const SHARE_TO_SORT: usize = 16;
/// Fewer than this are always moved one by one.
const FEW: usize = 32;

#[derive(Default)]
pub(super) struct Restacking {
    /// The children of one parent: those that keep their z, and then the others.
    children: Vec<u32>,
    /// For each of those, its z and its place there.
    keys: Vec<u64>,
    sorter: Sorter,
}

impl Tree {
    /// Gives the nodes in `scratch.restacked` their new z, with the result of doing so one by one.
    #[inline(never)]
    pub(super) fn restack(&mut self) {
        let mut changes = std::mem::take(&mut self.scratch.restacked);
        let mut rest = &changes[..];
        while let Some(&(first, _)) = rest.first() {
            let parent = self.parent(first);
            let (siblings, others) =
                rest.split_at(rest.iter().take_while(|&&(index, _)| self.parent(index) == parent).count());
            rest = others;
            match parent {
                Some(parent) if siblings.len() >= FEW.max(self.child_count(parent) / SHARE_TO_SORT) => {
                    self.sort_by_z(parent, siblings)
                }
                _ => siblings.iter().for_each(|&(index, z)| self.in_order().reorder(index, z)),
            }
        }
        changes.clear();
        self.scratch.restacked = changes;
    }

    fn sort_by_z(&mut self, parent: u32, changes: &[(u32, i32)]) {
        let stretch = self.is_staged(parent).then(|| self.stretch_of(parent, parent));
        let mut work = std::mem::take(&mut self.scratch.restacking);
        self.list_by_arrival(parent, changes, &mut work.children);
        work.keys.clear();
        work.keys.extend(work.children.iter().zip(0..).map(|(&child, place)| keys::key(self.node(child).z, place)));
        work.sorter.sort(&mut work.keys, |z| z as f32);

        self.note_children(parent);
        let sorted = work.keys.iter().map(|&key| (keys::value(key), work.children[key as u32 as usize]));
        self.branch_mut(parent).z_ends.refill(sorted.clone());
        let last = sorted.fold(NONE, |previous, (_, child)| {
            self.join(parent, previous, child);
            child
        });
        self.join(parent, last, NONE);

        if let Some(stretch) = stretch {
            let drawn = std::iter::successors(Some(self.first_drawn(parent)), |&index| self.next_drawn(index, parent));
            work.keys.clear();
            work.keys.extend(drawn.map(|index| u64::from(self.lists.ordinal_at(stretch, self.gap_before(index)))));
            self.lists.rearrange(stretch, &work.keys, |first, entries| {
                for (count, entry) in entries.iter().enumerate() {
                    self.slots[entry.node as usize].seat = first.plus(count);
                }
            });
        }
        self.scratch.restacking = work;
    }

    /// Makes the changes of z, and lists the children of `parent` with those that have changed at the end.
    fn list_by_arrival(&mut self, parent: u32, changes: &[(u32, i32)], children: &mut Vec<u32>) {
        children.clear();
        for &(index, z) in changes {
            self.nodes[index as usize].z = z;
            self.set(index, Flags::RESTACKED, true);
        }
        let all = std::iter::successors(self.first_child(parent), |&child| self.next_sibling(child));
        let unchanged = self.child_count(parent) - changes.len();
        children.extend(all.filter(|&child| !self.has(child, Flags::RESTACKED)).take(unchanged));
        for &(index, _) in changes {
            self.set(index, Flags::RESTACKED, false);
            children.push(index);
        }
    }
}
