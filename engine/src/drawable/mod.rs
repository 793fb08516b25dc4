//! The trait of a node's visual. It names the Director in one signature, and calls nothing.

use crate::base::Result;
use crate::director::Director;
use crate::draw::{Canvas, Sizing};
use crate::tree::Id;
use glam::Vec2;

/// A kind of node. Callbacks that such a node owns are lent its `State`.
///
/// A [`Behavior`](crate::Behavior) is its own state. A [`Drawable`] has none, and says `type State = ();`.
pub trait Owner: 'static {
    /// What the node's callbacks get as their first argument.
    type State: 'static;
}

/// A node's picture. What it draws is kept, so [`draw`](Self::draw) runs only when the node has changed.
///
/// ```
/// # use proscenium::prelude::*;
/// struct Gauge(f32);
/// impl Owner for Gauge { type State = (); }
/// impl Drawable for Gauge {
///     fn draw(&mut self, canvas: &mut Canvas) {
///         let all = canvas.rect();
///         canvas.color(all, Color::GRAY);
///         canvas.color(Rect::new(all.min, all.size() * vec2(self.0, 1.0)), Color::GREEN);
///     }
/// }
/// let gauge = NodeBuilder::of(Gauge(0.5)).size([100.0, 8.0]);
/// ```
#[allow(unused_variables, reason = "the default methods do nothing")]
pub trait Drawable: Owner<State = ()> {
    /// Draws in the node's own space, whose origin is its anchor. The visual must keep every image
    /// that it draws until it draws again.
    ///
    /// Frames that no one sees, such as those of a headless replay, are not drawn. So this may fill a cache, but must
    /// change nothing that the game reads, and what it draws must not depend on how often it has been called.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Gives the size that the node should have, or `None` to leave that to the game. It is called when the node is
    /// made, and after its visual is changed.
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        None
    }

    /// Sets up a node that has just been made with this visual: its updates, listeners or children.
    ///
    /// It is called once, before [`Director::add`] or [`Director::spawn`] returns. The node has its parent by then,
    /// unless it comes from [`Director::create`], and has yet to enter the stage. `d.content_mut(me)` is the visual.
    /// An error ends the game.
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()>
    where
        Self: Sized,
    {
        Ok(())
    }
}
