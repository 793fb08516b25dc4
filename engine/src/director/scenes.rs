//! The stack of scenes. It changes at once, and what is shown follows between the update and the visit.

use super::switch::Switch;
use super::{Behavior, Director};
use crate::asset::Image;
use crate::base::{Error, Result};
use crate::output::{Showing, Transition};
use crate::tree::{Flags, Id, Node};

#[derive(Default)]
pub(super) struct Scenes {
    pub stack: Vec<Id>,
    /// The scene that is running, or coming in.
    pub current: Option<Id>,
    /// Whether the stack has changed since the last switch.
    pub pending: bool,
    /// For the pending switch, with its mask.
    pub transition: Option<(Transition, Option<Image>)>,
    pub switch: Option<Switch>,
    /// The scenes through which the one beneath shows.
    pub see_through: Vec<Id>,
    staged: u64,
}

impl Scenes {
    pub fn showing(&self, notification: Id) -> Showing<'_> {
        Showing {
            current: self.current,
            outgoing: self.switch.as_ref().and_then(|switch| switch.outgoing),
            transition: self.switch.as_ref().map(|switch| (switch.transition, switch.progress())),
            mask: self.switch.as_ref().and_then(|switch| switch.mask.as_ref()),
            stack: &self.stack,
            see_through: &self.see_through,
            notification,
        }
    }

    pub fn is_switching(&self) -> bool {
        self.switch.is_some() || (self.pending && self.stack.last() != self.current.as_ref())
    }
}

/// # Scenes
impl Director {
    /// Makes the scene that `new` builds the only one.
    ///
    /// This and the methods like it run `new` at once. The switch comes between this frame's update
    /// and its visit, and no input is heard until then. If `new` fails, the stack stays as it was.
    pub fn run_scene<B: Behavior>(&mut self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B>) -> Result<Id<B>> {
        self.build_scene(usize::MAX, new)
    }

    /// Puts a new scene in place of the top one.
    pub fn replace_scene<B: Behavior>(&mut self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B>) -> Result<Id<B>> {
        self.build_scene(1, new)
    }

    /// Covers the top scene with a new one. The covered scene exits and waits, with its timers and actions.
    pub fn push_scene<B: Behavior>(&mut self, new: impl FnOnce(&mut Director, Id<B>) -> Result<B>) -> Result<Id<B>> {
        self.build_scene(0, new)
    }

    /// Puts a node that has no parent, built earlier, in place of the top scene. A scene that is
    /// [retained](Self::retain) survives leaving the stack, and can be used again.
    pub fn replace_built_scene(&mut self, scene: Id<impl Sized>) -> Result<()> {
        self.stack_scene(1, scene.untyped())
    }

    /// Covers the top scene with a node that has no parent, built earlier. The covered scene exits and waits, as under
    /// [`push_scene`](Self::push_scene).
    pub fn push_built_scene(&mut self, scene: Id<impl Sized>) -> Result<()> {
        self.stack_scene(0, scene.untyped())
    }

    fn build_scene<B: Behavior>(
        &mut self,
        replaces: usize,
        new: impl FnOnce(&mut Director, Id<B>) -> Result<B>,
    ) -> Result<Id<B>> {
        let root = self.create(Node::group());
        let scene = self.construct(root, |_| {}, new)?;
        self.stack_scene(replaces, root).map(|()| scene)
    }

    fn stack_scene(&mut self, replaces: usize, scene: Id) -> Result<()> {
        let kept = self.scenes.stack.len().saturating_sub(replaces);
        let usable = |&index: &u32| {
            self.tree.parent(index).is_none()
                && scene != self.notification
                && !self.scenes.stack[..kept].contains(&scene)
        };
        let Some(index) = self.tree.live(scene).filter(usable) else {
            return Err(Error::Invalid(format!(
                "{scene:?} cannot be a scene: it is removed, has a parent, or is on the stack already"
            )));
        };
        if !self.tree.is_staged(index) {
            self.scenes.staged += 1;
            self.tree.in_order().stage_root(index, self.scenes.staged);
        }
        let dropped: Vec<Id> = self.scenes.stack.splice(kept.., [scene]).collect();
        self.after_change(dropped);
        Ok(())
    }

    /// Goes back to the scene beneath. If there is none, the game ends.
    pub fn pop_scene(&mut self) {
        self.pop_to_level(self.scenes.stack.len().saturating_sub(1));
    }

    /// Goes back to the first scene.
    pub fn pop_to_root_scene(&mut self) {
        self.pop_to_level(1);
    }

    /// Pops scenes until `level` are left. With none left, the game ends.
    pub fn pop_to_level(&mut self, level: usize) {
        let dropped = self.scenes.stack.split_off(level.min(self.scenes.stack.len()));
        self.after_change(dropped);
    }

    pub(super) fn unstack(&mut self, scene: Id) {
        if let Some(at) = self.scenes.stack.iter().position(|&stacked| stacked == scene) {
            self.scenes.stack.remove(at);
            self.after_change(vec![scene]);
        }
    }

    fn after_change(&mut self, dropped: Vec<Id>) {
        self.scenes.pending = true;
        for scene in dropped.into_iter().rev() {
            self.retire(scene);
        }
        self.flush();
    }

    /// Lets go of a scene, if it is neither on the stack nor on show.
    pub(super) fn retire(&mut self, scene: Id) {
        let shown = self.scenes.current == Some(scene)
            || self.scenes.switch.as_ref().is_some_and(|switch| switch.outgoing == Some(scene));
        if shown || self.scenes.stack.contains(&scene) {
            return;
        }
        let Some(index) = self.tree.live(scene) else { return };
        if self.tree.is_retained(index) {
            self.tree.in_order().detach(index);
            self.tree.set(index, Flags::ROOT, false);
            self.tree.autorelease(index);
        } else {
            self.destroy(index);
        }
    }

    /// Animates the switch that has just been asked for, whether a replace, a push or a pop.
    pub fn transition(&mut self, transition: Transition) {
        self.scenes.transition = Some((transition, None));
    }

    /// As [`transition`](Self::transition), for a [dissolve](Transition::dissolve) or a [wipe](Transition::wipe) in the
    /// pattern of `mask`. That is stretched over the screen, and the new scene shows first where it is darkest. Other
    /// transitions take no mask.
    pub fn masked_transition(&mut self, transition: Transition, mask: &Image) {
        self.scenes.transition = Some((transition, Some(mask.clone())));
    }

    /// Has the scene beneath `scene` drawn behind it, standing still, as a pause menu wants.
    pub fn show_scene_beneath(&mut self, scene: Id<impl Sized>) {
        self.scenes.see_through.retain(|&other| self.tree.live(other).is_some());
        self.scenes.see_through.push(scene.untyped());
    }

    /// The scene that is running. During a transition it is the one coming in.
    pub fn scene(&self) -> Option<Id> {
        self.scenes.current
    }

    /// The stack, bottom first, with any switch that is pending.
    pub fn scenes(&self) -> &[Id] {
        &self.scenes.stack
    }

    /// Whether a transition is under way.
    pub fn in_transition(&self) -> bool {
        self.scenes.switch.is_some()
    }
}
