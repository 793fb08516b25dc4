//! The autorelease pool, which owns every node without a parent.

use super::{Flags, Id, InOrder, Node, Tree};
use rustc_hash::FxHashMap;
use std::num::NonZeroU32;
use std::rc::{Rc, Weak};

/// How many nodes ahead of the one that is being freed another is fetched.
const AHEAD: usize = 16;

/// Keeps a node without a parent from being freed at the end of the frame, for as long as any clone
/// of the guard lives. It does not stop [`remove`](crate::Director::remove).
#[must_use = "the node is only kept while the guard is"]
pub struct Retained<T = Node> {
    id: Id<T>,
    guard: Rc<()>,
}

impl<T> Retained<T> {
    /// The node that is kept.
    pub fn id(&self) -> Id<T> {
        self.id
    }
}

impl<T> Clone for Retained<T> {
    fn clone(&self) -> Self {
        Self { id: self.id, guard: self.guard.clone() }
    }
}

impl<T> std::fmt::Debug for Retained<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Retained({:?})", self.id)
    }
}

#[derive(Default)]
pub(super) struct Pool {
    nodes: Vec<Id>,
    guards: FxHashMap<u32, Weak<()>>,
}

impl InOrder<'_> {
    /// Frees what nothing holds, and lists in `released` each freed node that may still have registrations.
    pub fn drain(&mut self, released: &mut Vec<u32>) {
        self.0.drain(released);
    }
}

impl Tree {
    pub fn autorelease(&mut self, index: u32) {
        self.pool.nodes.push(self.id(index));
    }

    pub fn retain<T>(&mut self, id: Id<T>) -> Retained<T> {
        let Some(index) = self.live(id) else { return Retained { id, guard: Rc::default() } };
        self.set(index, Flags::EXTRAS, true);
        let guard = self.pool.guards.get(&index).and_then(Weak::upgrade).unwrap_or_default();
        self.pool.guards.insert(index, Rc::downgrade(&guard));
        Retained { id, guard }
    }

    pub fn is_retained(&self, index: u32) -> bool {
        self.flags(index) & (Flags::EXTRAS | Flags::REMOVED) == Flags::EXTRAS
            && self.pool.guards.get(&index).is_some_and(|guard| guard.strong_count() > 0)
    }

    fn drain(&mut self, released: &mut Vec<u32>) {
        let mut pool = std::mem::take(&mut self.pool.nodes);
        let mut doomed = std::mem::take(&mut self.scratch.indices);
        let mut kept = 0;
        for place in 0..pool.len() {
            if let Some(&[soon, .., later]) = pool.get(place + AHEAD / 2..=place + AHEAD) {
                self.prefetch_slot(later.index());
                self.prefetch_links(later.index());
                self.prefetch_contents(soon.index());
            }
            let Some(top) = self.held(pool[place]) else { continue };
            if self.parent(top).is_some() || self.has(top, Flags::ROOT | Flags::KEPT) {
                continue;
            }
            if self.is_retained(top) {
                self.set(top, Flags::KEPT, true);
                pool[kept] = pool[place];
                kept += 1;
            } else {
                self.free_subtree(top, &mut doomed, released);
            }
        }
        pool.truncate(kept);
        for id in &pool {
            self.set(id.index(), Flags::KEPT, false);
        }
        // Freeing a subtree may have let go of guarded nodes, which are now in the pool.
        pool.append(&mut self.pool.nodes);
        self.pool.nodes = pool;
        self.scratch.indices = doomed;
        // The notes of freed nodes would pile up while no system asks.
        self.spread_notes();
    }

    fn free_subtree(&mut self, top: u32, doomed: &mut Vec<u32>, released: &mut Vec<u32>) {
        doomed.push(top);
        while let Some(index) = doomed.pop() {
            while let Some(child) = self.first_child(index) {
                self.in_order().detach(child);
                if self.is_retained(child) {
                    self.autorelease(child);
                } else {
                    doomed.push(child);
                }
            }
            self.note_change(index);
            self.drop_contents(index);
            if self.has(index, Flags::HIT_BOX) {
                self.hit_boxes.remove(&index);
            }
            self.branches.try_remove(self.links[index as usize].branch as usize);
            if self.has(index, Flags::HOLDS_PARTS) {
                self.drawn_parts.remove(&index);
            }
            if self.has(index, Flags::EXTRAS) {
                self.names.remove(&index);
                self.pool.guards.remove(&index);
                // Removal has cancelled all that it had registered.
                if !self.has(index, Flags::REMOVED) {
                    released.push(index);
                }
            }
            let slot = &mut self.slots[index as usize];
            slot.flags = Flags::REMOVED;
            slot.generation = slot.generation.checked_add(1).unwrap_or(NonZeroU32::MIN);
            self.free.push(index);
        }
    }

    /// Every node that has no parent and has not been freed.
    pub fn tops(&self) -> Vec<u32> {
        (0..self.slots.len() as u32)
            .filter(|&index| !self.has(index, Flags::REMOVED) && self.parent(index).is_none())
            .collect()
    }
}
