//! Which draw lists are on show, in what order and where.

use super::{Cameras, Transition};
use crate::asset::{Image, Material};
use crate::base::Color;
use crate::compose::ShownList;
use crate::tree::{Id, Tree};
use glam::Affine2;

/// The scenes, as far as they decide the picture.
pub(crate) struct Showing<'a> {
    /// The scene that is running, or coming in.
    pub current: Option<Id>,
    /// The scene that a transition is taking out.
    pub outgoing: Option<Id>,
    /// That transition, and how far it has come.
    pub transition: Option<(Transition, f32)>,
    /// The image that it reveals the new scene by.
    pub mask: Option<&'a Image>,
    pub stack: &'a [Id],
    /// The scenes through which the one beneath shows.
    pub see_through: &'a [Id],
    pub notification: Id,
}

impl Showing<'_> {
    /// The scene that shows through `scene`, if any does.
    fn beneath(&self, tree: &Tree, scene: Id) -> Option<Id> {
        let level = |scene: Id| tree.draw_key(scene.index()).level;
        if !self.see_through.contains(&scene) {
            return None;
        }
        self.stack.iter().copied().rfind(|&other| level(other) < level(scene))
    }
}

pub(super) struct Shown {
    /// From back to front.
    pub lists: Vec<ShownList>,
    /// How far the lists that are fading in have come.
    pub cross_fade: f32,
    /// What those are drawn through, in a dissolve or a wipe.
    pub reveal: Option<Material>,
    /// A colour over the scenes.
    pub veil: Color,
}

impl Default for Shown {
    fn default() -> Self {
        Self { lists: Vec::new(), cross_fade: 0.0, reveal: None, veil: Color::TRANSPARENT }
    }
}

impl Shown {
    /// Lists anew what `showing` puts on show.
    pub fn list(&mut self, cameras: Cameras, showing: &Showing) {
        self.lists.clear();
        self.cross_fade = 0.0;
        self.reveal = None;
        self.veil = Color::TRANSPARENT;
        let in_place = Some(Affine2::IDENTITY);
        if let Some((transition, progress)) = showing.transition {
            let picture = transition.picture(progress, cameras.screen);
            let mut back = (showing.outgoing, picture.outgoing);
            let mut front = (showing.current, picture.incoming);
            if !picture.incoming_in_front {
                std::mem::swap(&mut back, &mut front);
            }
            self.add(cameras, showing, back, None);
            self.add(cameras, showing, front, picture.cover);
            self.reveal = transition.reveal(progress, showing.mask);
            self.cross_fade = if self.reveal.is_some() { 1.0 } else { picture.cover.unwrap_or(0.0) };
            self.veil = picture.veil;
        } else {
            self.add(cameras, showing, (showing.current, in_place), None);
        }
        let scenes = self.lists.len();
        self.add(cameras, showing, (Some(showing.notification), in_place), None);
        if let Some(front) = self.lists.get_mut(scenes) {
            front.is_bottom = false;
        }
    }

    /// Adds a scene at its place on the screen, if it has one, and those that show through it. With a `cover`, they
    /// are drawn on a background of their own, with that opacity.
    fn add(&mut self, cameras: Cameras, showing: &Showing, scene: (Option<Id>, Option<Affine2>), cover: Option<f32>) {
        let (Some(top), Some(transform)) = scene else { return };
        let tree = cameras.tree;
        let first = self.lists.len();
        let fading_in = cover.is_some_and(|opacity| opacity < 1.0);
        let scenes = std::iter::successors(Some(top), |&scene| showing.beneath(tree, scene));
        for (root, list) in scenes.filter_map(|scene| Some((scene, tree.list_of(tree.live(scene)?)?))) {
            let (views, target_views) = (cameras.views(list), cameras.target_views(list));
            let shown =
                ShownList { list, root, views, target_views, transform, fading_in, is_bottom: false, backed: false };
            self.lists.insert(first, shown);
        }
        if let Some(back) = self.lists.get_mut(first) {
            back.is_bottom = true;
            back.backed = cover == Some(1.0);
        }
    }
}
