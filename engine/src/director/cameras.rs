//! The screen, and how cameras look at the world.

use super::Director;
use crate::base::Rect;
use crate::compose::Resolution;
use crate::draw::Space;
use crate::output::Cameras;
use crate::tree::Id;
use crate::visual::{Camera, Quarry};
use glam::{Affine2, Vec2};

/// # The screen and cameras
impl Director {
    /// What can be seen of the design, in screen units. Place what belongs at an edge by this.
    pub fn screen(&self) -> Rect {
        self.output.screen.visible()
    }

    /// Sets the size that the game is laid out for, and how it is fitted to the window. A side under 1 counts as 1.
    pub fn set_design_size(&mut self, size: impl Into<Vec2>, resolution: Resolution) {
        self.output.screen.design = size.into().map(|side| if side > 1.0 { side.min(1e6) } else { 1.0 });
        self.output.screen.resolution = resolution;
    }

    /// A point of the screen in the world, through the running scene's camera under it.
    pub fn screen_to_world(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        let Some(list) = self.scenes.current.and_then(|scene| self.tree.list_of(scene.index())) else { return point };
        let view = self.cameras().view_at(list, point).or_else(|| self.cameras().views(list).pop());
        view.map_or(point, |view| view.to_world().transform_point2(point))
    }

    /// A point of the world on the screen, through the running scene's first camera.
    pub fn world_to_screen(&self, point: impl Into<Vec2>) -> Vec2 {
        self.cameras().first_transform(self.scenes.current).transform_point2(point.into())
    }

    /// From the world to the screen through one camera, for split screen. For one with a target, to the pixels of that.
    pub fn camera_transform(&self, camera: Id<Camera>) -> Option<Affine2> {
        let view = self.cameras().view_of(camera.index(), self.content(camera)?)?;
        Some(view.to_screen(Space::World(Vec2::ONE)))
    }

    pub(super) fn cameras(&self) -> Cameras<'_> {
        Cameras::new(&self.tree, &self.output.screen)
    }

    /// Lets each camera follow, keep its bounds and shake. This comes after everything else has moved.
    pub(super) fn move_cameras(&mut self) {
        let cameras: smallvec::SmallVec<[Id<Camera>; 4]> = self.each().map(|(id, _)| id).collect();
        for id in cameras {
            if let Some(position) = self.advance_camera(id) {
                self[id].position = position;
            }
        }
    }

    /// Moves a camera's time on. Returns its node's new position, if it has one.
    fn advance_camera(&mut self, id: Id<Camera>) -> Option<Vec2> {
        let camera = self.content(id).filter(|camera| !camera.is_still())?;
        let dt = self.time.tick[self.tree.clock(id.index())? as usize].unwrap_or(0.0);
        let quarry = camera.follow.filter(|&node| self.get(node).is_some()).map(|node| Quarry {
            position: self.to_world(node, Vec2::ZERO),
            corner: self.to_world(node, self[node].rect().min),
            camera_is_placed: self[id].position != Vec2::ZERO,
        });
        let center = self.to_world(id, Vec2::ZERO);
        let sees = self.cameras().view_of(id.index(), camera)?.seen().size();
        let moved = self.content_mut(id)?.advance(dt, center, quarry, sees);
        if moved == center { None } else { self.to_local(self.parent(id)?, moved) }
    }
}
