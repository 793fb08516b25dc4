//! Learning which nodes have changed, without looking at those that have not.

use super::Director;
use crate::tree::{Flags, Id};
use std::any::TypeId;

/// # Watching nodes
///
/// A system that keeps something for each of many nodes can ask which of them need a look. `K` is any type that
/// stands for the system, such as its [global](Self::set_global).
///
/// ```
/// # use proscenium::prelude::*;
/// # let mut d = Director::new();
/// struct Radar;
///
/// let ship = d.create(Node::group());
/// d.watch::<Radar>(ship);
/// d[ship].position.x = 40.0;
/// assert_eq!(d.next_changed::<Radar>(), Some(ship));
/// assert_eq!(d.next_changed::<Radar>(), None);
/// ```
impl Director {
    /// Has [`next_changed`](Self::next_changed) report a node to the system `K`, until the node is removed.
    pub fn watch<K: 'static>(&mut self, id: Id<impl Sized>) {
        if let Some(index) = self.tree.live(id) {
            self.tree.watch(TypeId::of::<K>(), index, Flags::WATCHED);
        }
    }

    /// Has [`next_changed`](Self::next_changed) report a node to the system `K` when its visual may have changed, when it
    /// gains or loses a child or their order changes, and when it is removed. A system may [`watch`](Self::watch) the
    /// same node too.
    pub fn watch_contents<K: 'static>(&mut self, id: Id<impl Sized>) {
        if let Some(index) = self.tree.live(id) {
            self.tree.watch(TypeId::of::<K>(), index, Flags::CONTENTS_WATCHED);
        }
    }

    /// As [`watch_contents`](Self::watch_contents), but a change of the node's visual is not reported.
    pub fn watch_children<K: 'static>(&mut self, id: Id<impl Sized>) {
        if let Some(index) = self.tree.live(id) {
            self.tree.watch(TypeId::of::<K>(), index, Flags::CHILDREN_WATCHED);
        }
    }

    /// Stops reporting a node that the system `K` [watches](Self::watch).
    pub fn unwatch<K: 'static>(&mut self, id: Id<impl Sized>) {
        self.tree.unwatch(TypeId::of::<K>(), id.untyped());
    }

    /// A node that the system `K` [watches](Self::watch), and that may have changed since it was last given here.
    ///
    /// A change is a write to its [`Node`](crate::Node) or an ancestor's, a new parent for either, entering, exiting,
    /// a pause or its end, or removal.
    pub fn next_changed<K: 'static>(&mut self) -> Option<Id> {
        // A change of z reorders its siblings only now.
        self.tree.in_order();
        self.tree.next_changed(TypeId::of::<K>())
    }
}
