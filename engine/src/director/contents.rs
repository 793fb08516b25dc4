//! Reaching the visuals and states of nodes.

use super::Director;
use crate::asset::{Font, Image};
use crate::draw::Sizing;
use crate::drawable::Drawable;
use crate::tree::{Each, Id, Node};
use crate::visual::{ImageChanger, Label, NodeBuilder};
use glam::Vec2;
use std::fmt::Display;

/// # Visuals and states
impl Director {
    /// A node's state or visual. A state that is lent to the running callback, or is still being built, is `None`.
    pub fn content<T: 'static>(&self, id: Id<T>) -> Option<&T> {
        self.tree.content(self.tree.live(id)?)?.as_ref()
    }

    /// A node's state or visual, to change. A state that is lent or is still being built is `None`. A visual is
    /// measured and drawn again before it is next shown.
    pub fn content_mut<T: 'static>(&mut self, id: Id<T>) -> Option<&mut T> {
        self.tree.content_mut(self.tree.live(id)?)
    }

    /// A handle typed by `T`, if that is the node's state or its visual.
    pub fn cast<T: 'static>(&self, id: Id<impl Sized>) -> Option<Id<T>> {
        self.tree.content::<T>(self.tree.live(id)?).map(|_| id.typed())
    }

    /// The visual of a node, whatever its handle is typed by: `d.visual_mut::<Sprite>(enemy)`.
    pub fn visual_mut<V: Drawable>(&mut self, id: Id<impl Sized>) -> Option<&mut V> {
        self.content_mut(id.typed())
    }

    /// Every node whose state or visual is a `T`, on stage or not, but for one that is lent. The order is
    /// the same in every run of a game, and is otherwise not promised.
    pub fn each<T: 'static>(&self) -> Each<'_, T> {
        Each::new(&self.tree)
    }

    /// Calls `change` with every `T` that is a node's state or visual, and with that [`Node`]. This is the fastest way
    /// to move a swarm. It reaches the same nodes as [`each`](Self::each), in the same order.
    #[inline]
    pub fn each_mut<T: 'static>(&mut self, change: impl FnMut(Id<T>, &mut T, &mut Node)) {
        self.tree.in_order().each_mut(change);
    }

    /// The handle of every node whose state or visual is a `T`. Unlike [`each`](Self::each), it leaves the Director
    /// free for the loop to use.
    pub fn all<T: 'static>(&self) -> Vec<Id<T>> {
        self.each().map(|(id, _)| id).collect()
    }

    /// Changes the text of a node whose visual is a [`Label`], and its size with it.
    pub fn set_text(&mut self, id: Id<impl Sized>, text: impl Display) {
        if let Some(label) = self.visual_mut::<Label>(id) {
            label.set_text(text);
            self.tree.measure(id.index(), &mut self.resources);
        }
    }

    /// Changes the image of a node whose visual is a [`Sprite`](crate::Sprite). Its size changes in proportion, so
    /// a sprite at its image's size stays so. It takes the image's anchor, if that has one.
    pub fn set_image(&mut self, id: Id<impl Sized>, image: Image) {
        if let Some(index) = self.tree.live(id) {
            ImageChanger::new(&mut self.resources.textures, &mut self.image_changes).show(
                &mut self.tree,
                index,
                [None, Some(&image)],
            );
        }
    }

    /// The size that a label would have, without making a node.
    pub fn measure(&mut self, label: &NodeBuilder<Label>) -> Vec2 {
        Sizing(&mut self.resources.text).text(label)
    }

    /// Gives what measures text, for a text that is in no node.
    pub fn sizing(&mut self) -> Sizing<'_> {
        Sizing(&mut self.resources.text)
    }

    /// Has each visual that has changed [set its node's size](Drawable::measure) now, in place of before the next drawing.
    pub fn measure_changed(&mut self) {
        self.tree.measure_changed(&mut self.resources);
    }

    /// Lends a node's visual to `measure`, with what measures text, if it is a `V`. Unlike
    /// [`visual_mut`](Self::visual_mut), this does not count as a change, so the visual is not drawn again for it.
    pub fn measure_with<V: Drawable, R>(
        &mut self,
        id: Id<impl Sized>,
        measure: impl FnOnce(&mut V, &mut Sizing) -> R,
    ) -> Option<R> {
        let visual = self.tree.visual_unmarked(self.tree.live(id)?)?;
        Some(measure(visual, &mut Sizing(&mut self.resources.text)))
    }

    /// Adds a font in which labels shaped from now on find the characters that their own lacks. The built-in font is
    /// tried first, then emoji fonts, other outline fonts and bitmap fonts, each in the order in which they were added. No
    /// other font is a fallback.
    pub fn add_fallback_font(&mut self, font: &Font) {
        self.resources.text.offer(font);
    }
}
