//! Making, moving and removing nodes.

use super::{Behavior, Director};
use crate::base::{Error, Result};
use crate::drawable::Drawable;
use crate::tree::{Children, Flags, Id, Node, Retained};
use crate::visual::{Common, NodeBuilder, WithState};
use std::borrow::Cow;
use std::ops::{Index, IndexMut};

/// A description of a node: a [`NodeBuilder`], with or without a state.
pub trait IntoNode: sealed::Sealed {
    /// What its handle is typed by: its state if it has one, and otherwise its visual.
    type Kind;
}

pub(super) mod sealed {
    pub trait Sealed {
        fn make(self, d: &mut crate::Director) -> crate::Id;

        /// Tells the node's visual that it has been added.
        fn tell_visual(d: &mut crate::Director, id: crate::Id);
    }
}

impl IntoNode for NodeBuilder<()> {
    type Kind = Node;
}

impl sealed::Sealed for NodeBuilder<()> {
    fn make(self, d: &mut Director) -> Id {
        d.make(self.common)
    }

    fn tell_visual(_: &mut Director, _: Id) {}
}

impl<V: Drawable> IntoNode for NodeBuilder<V> {
    type Kind = V;
}

impl<V: Drawable> sealed::Sealed for NodeBuilder<V> {
    fn make(self, d: &mut Director) -> Id {
        #[cfg(feature = "languages")]
        let translate = self.common.translate.clone();
        let id = d.make(self.common);
        d.tree.set_visual(id.index(), self.visual);
        d.tree.measure(id.index(), &mut d.resources);
        #[cfg(feature = "languages")]
        if let Some(translate) = translate {
            translate(d, id);
        }
        id
    }

    fn tell_visual(d: &mut Director, id: Id) {
        let outcome = V::on_added(d, id.typed());
        d.note(outcome);
    }
}

impl<V, B: Behavior> IntoNode for WithState<V, B>
where
    NodeBuilder<V>: IntoNode,
{
    type Kind = B;
}

impl<V, B: Behavior> sealed::Sealed for WithState<V, B>
where
    NodeBuilder<V>: IntoNode,
{
    fn make(self, d: &mut Director) -> Id {
        let id = self.0.make(d);
        d.give_state(id.index(), Some(self.1));
        id
    }

    fn tell_visual(d: &mut Director, id: Id) {
        NodeBuilder::<V>::tell_visual(d, id);
    }
}

/// # Nodes
impl Director {
    fn make(&mut self, Common { node, name, style, hit_box, .. }: Common) -> Id {
        let id = self.tree.create(node);
        self.actions.running.prefetch(id.index());
        if let Some(name) = name {
            self.set_name(id, name);
        }
        if hit_box.is_some() {
            self.set_hit_box(id, hit_box);
        }
        if let Some(style) = style {
            *self.tree.style_mut(id.index()) = *style;
        }
        id
    }

    fn give_state<B: Behavior>(&mut self, index: u32, state: Option<B>) {
        let column = self.tree.set_state(index, state);
        self.hooks.learn::<B>(column);
    }

    /// Makes a node, as the last child of `parent` among those of its z. If the parent has been removed, so is the node.
    pub fn add<N: IntoNode>(&mut self, parent: Id<impl Sized>, node: N) -> Id<N::Kind> {
        self.shielded(|d| {
            let id = node.make(d);
            d.adopt(parent.untyped(), id, N::tell_visual);
            id.typed()
        })
    }

    /// Makes a node under `parent`, with a state that `new` builds. `new` runs at once and is given the node's handle.
    /// If it fails, the node is removed. See also [`add`](Self::add).
    pub fn spawn<B: Behavior, V>(
        &mut self,
        parent: Id<impl Sized>,
        node: NodeBuilder<V>,
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B>,
    ) -> Result<Id<B>>
    where
        NodeBuilder<V>: IntoNode,
    {
        self.shielded(|d| {
            let id = sealed::Sealed::make(node, d);
            let place =
                |d: &mut Director| d.adopt(parent.untyped(), id, <NodeBuilder<V> as sealed::Sealed>::tell_visual);
            d.construct(id, place, new)
        })
    }

    /// Makes room for the state of a new node, lets `place` give it a parent, and then builds the state.
    pub(super) fn construct<B: Behavior>(
        &mut self,
        id: Id,
        place: impl FnOnce(&mut Director),
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B>,
    ) -> Result<Id<B>> {
        self.shielded(|d| {
            d.give_state::<B>(id.index(), None);
            place(d);
            let state = new(d, id.typed()).inspect_err(|_| d.remove(id))?;
            if let Some(place) = d.tree.state_place(id.index()) {
                *place = Some(state);
            }
            Ok(id.typed())
        })
    }

    /// Gives a node its parent, calls `before_entering`, and brings the node to the parent's stage of life.
    fn adopt(&mut self, parent: Id, child: Id, before_entering: impl FnOnce(&mut Self, Id)) {
        let Some(parent) = self.tree.live(parent) else {
            self.destroy(child.index());
            return;
        };
        self.tree.in_order().attach(parent, child.index());
        before_entering(self, child);
        // That may have removed the node, or moved it.
        if self.tree.parent(child.index()) == Some(parent) {
            self.catch_up(child.index(), parent);
        }
    }

    /// Makes a node with no parent. It is freed at the end of the frame, unless it has been
    /// [attached](Self::attach) or [retained](Self::retain) by then.
    pub fn create<N: IntoNode>(&mut self, node: N) -> Id<N::Kind> {
        self.shielded(|d| {
            let id = node.make(d);
            d.tree.autorelease(id.index());
            N::tell_visual(d, id);
            id.typed()
        })
    }

    /// Moves `child` under `parent`, keeping its properties, timers, actions and listeners. It is an
    /// error to make a node its own ancestor, or to give a scene a parent.
    pub fn attach(&mut self, parent: Id<impl Sized>, child: Id<impl Sized>) -> Result<()> {
        let (Some(above), Some(index)) = (self.tree.live(parent), self.tree.live(child)) else { return Ok(()) };
        if self.tree.has(index, Flags::ROOT) {
            return Err(Error::Invalid(format!(
                "{child:?} is a scene or the notification node, and cannot have a parent"
            )));
        }
        if above == index
            || (self.tree.first_child(index).is_some() && self.tree.lineage(above).any(|node| node == index))
        {
            return Err(Error::Invalid(format!("attaching {child:?} to {parent:?} would make it its own ancestor")));
        }
        self.leave(index);
        self.adopt(parent.untyped(), child.untyped(), |_, _| {});
        self.flush();
        Ok(())
    }

    /// Takes a node from its parent, and holds its callbacks. Like a [created](Self::create) one, it
    /// is freed at the end of the frame unless something holds it.
    pub fn detach(&mut self, id: Id<impl Sized>) {
        if let Some(index) = self.tree.live(id).filter(|&index| self.tree.parent(index).is_some()) {
            self.leave(index);
            self.tree.autorelease(index);
            self.flush();
        }
    }

    /// Removes a node and all below it, for good. Their callbacks stop at once, except that exit hooks
    /// run. `d[id]` works until the end of the frame. A scene is taken off the stack.
    pub fn remove(&mut self, id: Id<impl Sized>) {
        // In a large game none of these is in the cache, and this way they arrive together.
        self.tree.prefetch(id.index());
        self.tree.prefetch_links(id.index());
        self.actions.running.prefetch(id.index());
        match self.tree.live(id) {
            Some(index) if self.tree.has(index, Flags::ROOT) => self.unstack(id.untyped()),
            Some(index) => self.destroy(index),
            None => {}
        }
        self.flush();
    }

    /// Removes each of a node's children.
    pub fn remove_children(&mut self, id: Id<impl Sized>) {
        while let Some(child) = self.tree.live(id).and_then(|index| self.tree.in_order().first_child(index)) {
            self.destroy(child);
        }
        self.flush();
    }

    /// Keeps a node from being freed for want of a parent, while the guard lives.
    pub fn retain<T>(&mut self, id: Id<T>) -> Retained<T> {
        self.tree.retain(id)
    }

    /// Sets a node's z, and puts it last among its equals even if that is no change.
    pub fn reorder(&mut self, id: Id<impl Sized>, z: i32) {
        if let Some(index) = self.tree.live(id) {
            self.tree.in_order().reorder(index, z);
        }
    }

    /// A node, unless it has been removed.
    pub fn get(&self, id: Id<impl Sized>) -> Option<&Node> {
        self.tree.live(id).map(|index| self.tree.node(index))
    }

    /// A node to change, unless it has been removed.
    pub fn get_mut(&mut self, id: Id<impl Sized>) -> Option<&mut Node> {
        self.tree.live(id).map(|index| self.tree.node_mut(index))
    }

    /// A node's parent.
    pub fn parent(&self, id: Id<impl Sized>) -> Option<Id> {
        self.tree.parent(self.tree.live(id)?).map(|parent| self.tree.id(parent))
    }

    /// A node's children, from back to front.
    pub fn children(&self, id: Id<impl Sized>) -> Children<'_> {
        self.tree.children(self.tree.live(id))
    }

    /// A node's name.
    pub fn name(&self, id: Id<impl Sized>) -> Option<&str> {
        self.tree.names.get(&self.tree.live(id)?).map(|name| &**name)
    }

    /// Names a node. Names need not be unique.
    pub fn set_name(&mut self, id: Id<impl Sized>, name: impl Into<Cow<'static, str>>) {
        if let Some(index) = self.tree.live(id) {
            self.tree.set(index, Flags::EXTRAS, true);
            self.tree.names.insert(index, name.into());
        }
    }

    /// The first node with this name at any depth below `top`, taking parents before their children.
    pub fn find(&self, top: Id<impl Sized>, name: &str) -> Option<Id> {
        let top = self.tree.live(top)?;
        let mut below = std::iter::successors(self.tree.first_child(top), |&index| self.tree.next_below(index, top));
        below.find(|index| self.tree.names.get(index).is_some_and(|own| own == name)).map(|index| self.tree.id(index))
    }
}

#[cold]
#[track_caller]
fn freed(id: Id) -> ! {
    panic!("{id:?} has been freed; use `Director::get` for a node that may be gone")
}

impl<T> Index<Id<T>> for Director {
    type Output = Node;

    #[inline]
    #[track_caller]
    fn index(&self, id: Id<T>) -> &Node {
        let Some(index) = self.tree.held(id) else { freed(id.untyped()) };
        self.tree.node(index)
    }
}

impl<T> IndexMut<Id<T>> for Director {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, id: Id<T>) -> &mut Node {
        let Some(index) = self.tree.held(id) else { freed(id.untyped()) };
        self.tree.node_mut(index)
    }
}
