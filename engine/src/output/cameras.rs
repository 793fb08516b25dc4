//! The views that a scene's cameras give.

use crate::base::Rect;
use crate::compose::{Screen, View, Views};
use crate::draw::Space;
use crate::tree::{Each, Id, Tree};
use crate::visual::Camera;
use glam::{Affine2, Vec2};
use smallvec::{SmallVec, smallvec};

/// The cameras of a tree, as they stand now.
#[derive(Clone, Copy)]
pub(crate) struct Cameras<'a> {
    pub(super) tree: &'a Tree,
    /// What can be seen of the design.
    pub(super) screen: Rect,
}

impl<'a> Cameras<'a> {
    pub fn new(tree: &'a Tree, screen: &Screen) -> Self {
        Self { tree, screen: screen.visible() }
    }

    /// The views of a draw list, from back to front. There is always one.
    pub fn views(self, list: u32) -> Views {
        let tree = self.tree;
        let is_shown = |index: u32| tree.list_of(index) == Some(list) && tree.is_shown(index);
        let mut cameras: SmallVec<[(Id<Camera>, &Camera); 4]> =
            Each::new(tree).filter(|(id, _)| is_shown(id.index())).collect();
        cameras.sort_unstable_by_key(|(id, _)| tree.draw_key(id.index()));
        let views: Views = cameras.into_iter().filter_map(|(id, camera)| self.view_of(id.index(), camera)).collect();
        if views.is_empty() { smallvec![View::plain(self.screen)] } else { views }
    }

    /// The front view of a draw list that covers a point of the screen.
    pub fn view_at(self, list: u32, point: Vec2) -> Option<View> {
        self.views(list).into_iter().rfind(|view| view.viewport.contains(point) || view.viewport == self.screen)
    }

    /// From the world to the screen, through the first camera of `scene`.
    pub fn first_transform(self, scene: Option<Id>) -> Affine2 {
        match scene.and_then(|scene| self.tree.list_of(scene.index())) {
            Some(list) => self.views(list)[0].to_screen(Space::World(Vec2::ONE)),
            None => Affine2::IDENTITY,
        }
    }

    /// The view of the camera on the node `index`, unless its numbers make no picture.
    pub fn view_of(self, index: u32, camera: &Camera) -> Option<View> {
        let viewport = match camera.viewport {
            Rect::UNIT => self.screen,
            share => Rect { min: self.screen.point(share.min), max: self.screen.point(share.max) },
        };
        let view = View {
            viewport,
            center: self.tree.world_transform(index).translation + camera.shake_offset(),
            home: self.screen.center(),
            zoom: self.tree.node(index).scale,
            rotation: self.tree.lineage(index).map(|above| self.tree.node(above).rotation).sum(),
        };
        view.to_world().is_finite().then_some(view)
    }
}
