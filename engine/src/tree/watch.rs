//! Tells systems which of the nodes that they watch may have changed, at a cost that follows the changes.
//!
//! A write only lists its node, once. The list is spread to the watched nodes below when a system asks.

use super::{Flags, Id, Tree};
use rustc_hash::FxHashMap;
use std::any::TypeId;
use std::collections::VecDeque;

struct Watcher {
    kind: TypeId,
    nodes: FxHashMap<Id, Watch>,
    queue: VecDeque<Id>,
}

/// How one system watches one node.
struct Watch {
    /// Any of [`Flags::WATCHED`], [`Flags::CONTENTS_WATCHED`] and [`Flags::CHILDREN_WATCHED`].
    aspects: Flags,
    queued: bool,
}

#[derive(Default)]
pub(super) struct Watching {
    watchers: Vec<Watcher>,
    /// The nodes that have [`Flags::NOTED`], or had it when they were freed.
    noted: Vec<Id>,
    /// Nodes whose children are yet to be looked at.
    above: Vec<u32>,
}

impl Watching {
    fn watcher(&mut self, kind: TypeId) -> Option<&mut Watcher> {
        self.watchers.iter_mut().find(|watcher| watcher.kind == kind)
    }

    fn enqueue(&mut self, id: Id, aspects: Flags) {
        for watcher in &mut self.watchers {
            if let Some(watch) = watcher.nodes.get_mut(&id)
                && watch.aspects.intersects(aspects)
                && !std::mem::replace(&mut watch.queued, true)
            {
                watcher.queue.push_back(id);
            }
        }
    }
}

impl Tree {
    pub fn watch(&mut self, kind: TypeId, index: u32, aspect: Flags) {
        let id = self.id(index);
        if self.watching.watcher(kind).is_none() {
            self.watching.watchers.push(Watcher { kind, nodes: FxHashMap::default(), queue: VecDeque::new() });
        }
        if let Some(watcher) = self.watching.watcher(kind) {
            watcher.nodes.entry(id).or_insert(Watch { aspects: aspect, queued: false }).aspects |= aspect;
        }
        // Even for its contents alone, since its removal must be reported.
        self.set(index, Flags::WATCHED | aspect, true);
        self.mark_ancestors(index);
    }

    pub fn unwatch(&mut self, kind: TypeId, id: Id) {
        if let Some(watcher) = self.watching.watcher(kind) {
            watcher.nodes.remove(&id);
        }
        if let Some(index) = self.held(id) {
            let watched = self.watching.watchers.iter().any(|watcher| watcher.nodes.contains_key(&id));
            self.set(index, Flags::WATCHED, watched);
        }
    }

    pub fn next_changed(&mut self, kind: TypeId) -> Option<Id> {
        if !self.watching.noted.is_empty() {
            self.spread_notes();
        }
        loop {
            let id = self.watching.watcher(kind)?.queue.pop_front()?;
            let removed = self.live(id).is_none();
            let nodes = &mut self.watching.watcher(kind)?.nodes;
            let Some(watch) = nodes.get_mut(&id) else { continue };
            watch.queued = false;
            if removed {
                nodes.remove(&id);
            }
            return Some(id);
        }
    }

    /// Notes that a node has been written to, or has changed its parent or its stage of life.
    #[inline]
    pub fn note_change(&mut self, index: u32) {
        if self.has(index, Flags::WATCHED | Flags::ABOVE_WATCHED) && !self.has(index, Flags::NOTED) {
            self.set(index, Flags::NOTED, true);
            self.watching.noted.push(self.id(index));
        }
    }

    /// Notes that a node's visual has changed. That says nothing of the nodes below it.
    #[inline]
    pub(super) fn note_contents(&mut self, index: u32) {
        if self.has(index, Flags::CONTENTS_WATCHED) {
            self.watching.enqueue(self.id(index), Flags::CONTENTS_WATCHED);
        }
    }

    /// Notes that a node's list of children has changed.
    #[inline]
    pub(super) fn note_children(&mut self, index: u32) {
        let aspects = Flags::CONTENTS_WATCHED | Flags::CHILDREN_WATCHED;
        if self.has(index, aspects) {
            self.watching.enqueue(self.id(index), aspects);
        }
    }

    /// Notes that a node has been given a parent, or has lost one.
    #[inline]
    pub(super) fn note_new_parent(&mut self, index: u32) {
        if self.has(index, Flags::WATCHED | Flags::ABOVE_WATCHED) {
            self.note_change(index);
            self.mark_ancestors(index);
        }
    }

    fn mark_ancestors(&mut self, mut index: u32) {
        while let Some(parent) = self.parent(index).filter(|&parent| !self.has(parent, Flags::ABOVE_WATCHED)) {
            self.set(parent, Flags::ABOVE_WATCHED, true);
            index = parent;
        }
    }

    /// Tells the watchers of all that has been noted.
    pub fn spread_notes(&mut self) {
        for at in 0..self.watching.noted.len() {
            let id = self.watching.noted[at];
            self.report(id);
            // One that has lost its note has been reached from above.
            if let Some(index) = self.held(id).filter(|&index| self.has(index, Flags::NOTED)) {
                self.spread_below(index);
            }
        }
        self.watching.noted.clear();
    }

    /// Tells those who watch a node of a change to it, and all who watch anything of it of its removal.
    fn report(&mut self, id: Id) {
        let aspects = if self.live(id).is_some() { Flags::WATCHED } else { Flags::all() };
        self.watching.enqueue(id, aspects);
    }

    fn spread_below(&mut self, top: u32) {
        let mut next = Some(top);
        while let Some(index) = next {
            self.set(index, Flags::NOTED, false);
            let mut child = if self.has(index, Flags::ABOVE_WATCHED) { self.first_child(index) } else { None };
            while let Some(below) = child {
                if self.has(below, Flags::WATCHED) {
                    self.report(self.id(below));
                }
                if self.has(below, Flags::ABOVE_WATCHED) {
                    self.watching.above.push(below);
                }
                child = self.next_sibling(below);
            }
            next = self.watching.above.pop();
        }
    }
}
