//! The screen, and how cameras look at the world.

use super::Director;
use crate::base::Rect;
use crate::compose::{Resolution, View, Views};
use crate::draw::Space;
use crate::tree::Id;
use crate::visual::Camera;
use glam::{Affine2, Vec2};

impl Director {
    /// What can be seen of the design, in screen units. Place what belongs at an edge by this.
    pub fn screen(&self) -> Rect {
        self.output.screen.visible()
    }

    /// Sets the size that the game is laid out for, and how it is fitted to the window. A side under 1 counts as 1.
    pub fn set_design_size(&mut self, size: impl Into<Vec2>, resolution: Resolution) {
        let screen = &mut self.output.screen;
        (screen.design, screen.resolution) =
            (size.into().map(|side| if side > 1.0 { side.min(1e6) } else { 1.0 }), resolution);
    }

    /// A point of the screen in the world, through the running scene's camera under it.
    pub fn screen_to_world(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        let view = self.scene_list().and_then(|list| self.view_at(list, point).or(self.views(list).pop()));
        view.map_or(point, |view| view.to_world().transform_point2(point))
    }

    /// A point of the world on the screen, through the running scene's first camera.
    pub fn world_to_screen(&self, point: impl Into<Vec2>) -> Vec2 {
        self.first_view().transform_point2(point.into())
    }

    /// From the world to the screen through one camera, for split screen.
    pub fn camera_transform(&self, camera: Id<Camera>) -> Option<Affine2> {
        Some(self.view_of(camera, self.content(camera)?)?.to_screen(Space::World(Vec2::ONE)))
    }

    fn scene_list(&self) -> Option<u32> {
        self.tree.list_of(self.scenes.current?.index())
    }

    pub(super) fn first_view(&self) -> Affine2 {
        self.scene_list().map_or(Affine2::IDENTITY, |list| self.views(list)[0].to_screen(Space::World(Vec2::ONE)))
    }

    /// The front view of a draw list that covers a point of the screen.
    pub(super) fn view_at(&self, list: u32, point: Vec2) -> Option<View> {
        self.views(list).into_iter().rfind(|view| view.viewport.contains(point) || view.viewport == self.screen())
    }

    /// The views of a draw list, from back to front. There is always one.
    pub(super) fn views(&self, list: u32) -> Views {
        let shown = |id: Id<Camera>| self.tree.list_of(id.index()) == Some(list) && self.tree.is_shown(id.index());
        let mut cameras: smallvec::SmallVec<[(Id<Camera>, &Camera); 4]> =
            self.each().filter(|&(id, _)| shown(id)).collect();
        cameras.sort_unstable_by_key(|(id, _)| self.tree.draw_key(id.index()));
        let views: Views = cameras.into_iter().filter_map(|(id, camera)| self.view_of(id, camera)).collect();
        if views.is_empty() { smallvec::smallvec![View::plain(self.screen())] } else { views }
    }

    /// `None` if the camera's numbers make no picture.
    fn view_of(&self, id: Id<Camera>, camera: &Camera) -> Option<View> {
        let (screen, transform) = (self.screen(), self.world_transform(id));
        let viewport = match camera.viewport {
            Rect::UNIT => screen,
            share => Rect { min: screen.point(share.min), max: screen.point(share.max) },
        };
        let view = View {
            viewport,
            center: transform.translation + camera.shake_offset(),
            home: screen.center(),
            zoom: self[id].scale,
            rotation: self.tree.lineage(id.index()).map(|index| self.tree.node(index).rotation).sum(),
        };
        view.to_world().is_finite().then_some(view)
    }

    /// Lets each camera follow, keep its bounds and shake. This comes after everything else has moved.
    pub(super) fn move_cameras(&mut self) {
        let cameras: smallvec::SmallVec<[Id<Camera>; 4]> = self.each().map(|(id, _)| id).collect();
        cameras.into_iter().for_each(|id| _ = self.move_camera(id));
    }

    fn move_camera(&mut self, id: Id<Camera>) -> Option<()> {
        let camera = self.content(id).filter(|camera| !camera.is_still())?;
        let dt = self.time.tick[self.tree.clock(id.index())? as usize].unwrap_or(0.0);
        let quarry = camera.follow.filter(|&node| self.get(node).is_some()).map(|node| self.to_world(node, Vec2::ZERO));
        let (center, sees) = (self.to_world(id, Vec2::ZERO), self.view_of(id, camera)?.seen().size());
        let moved = self.content_mut(id)?.advance(dt, center, quarry, sees);
        self[id].position = self.to_local(self.parent(id)?, moved).filter(|_| moved != center)?;
        Some(())
    }
}
