//! The views that a scene's cameras give.

use crate::base::Rect;
use crate::compose::{Screen, View, Views};
use crate::draw::{Lighting, Space};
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

    /// The views of a draw list on the screen, from back to front. There is always one.
    pub fn views(self, list: u32) -> Views {
        let views = self.views_where(list, |camera| camera.target.is_none());
        if views.is_empty() { smallvec![View::plain(self.screen)] } else { views }
    }

    /// Those that are drawn into render targets.
    pub fn target_views(self, list: u32) -> Views {
        self.views_where(list, |camera| camera.target.as_ref().is_some_and(|image| image.texture().is_target()))
    }

    fn views_where(self, list: u32, wanted: fn(&Camera) -> bool) -> Views {
        let tree = self.tree;
        let is_shown = |index: u32| tree.list_of(index) == Some(list) && tree.is_shown(index);
        let mut cameras: SmallVec<[(Id<Camera>, &Camera); 4]> =
            Each::new(tree).filter(|(id, camera)| wanted(camera) && is_shown(id.index())).collect();
        cameras.sort_unstable_by_key(|(id, _)| tree.draw_key(id.index()));
        cameras.into_iter().filter_map(|(id, camera)| self.view_of(id.index(), camera)).collect()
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
        let whole =
            camera.target.as_ref().map_or(self.screen, |image| Rect::new(Vec2::ZERO, image.texture().size.as_vec2()));
        let viewport = match camera.viewport {
            Rect::UNIT => whole,
            share => Rect { min: whole.point(share.min), max: whole.point(share.max) },
        };
        let mut view = View {
            viewport,
            center: self.tree.world_transform(index).translation,
            home: self.screen.center(),
            zoom: self.tree.node(index).scale,
            rotation: self.tree.lineage(index).map(|above| self.tree.node(above).rotation).sum(),
            camera: index,
            layers: camera.sees,
            lighting: self.tree.style(index).and_then(|style| style.lighting).unwrap_or(Lighting::Lit),
            carried: camera.carried(),
        };
        view.center += camera.shake_offset(view.center, || view.seen().size());
        view.to_world().is_finite().then_some(view)
    }
}
