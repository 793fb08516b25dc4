//! What a camera sees.

use crate::base::{NONE, Rect};
use crate::draw::{Lighting, Space};
use glam::{Affine2, Vec2};

/// A scene's cameras.
pub(crate) type Views = smallvec::SmallVec<[View; 2]>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    /// Its share of the screen, in screen units.
    pub viewport: Rect,
    /// The point of the world at the middle of the viewport.
    pub center: Vec2,
    /// The centre at which parallax layers line up.
    pub home: Vec2,
    pub zoom: Vec2,
    pub rotation: f32,
    /// The index of its camera's node, or `NONE`.
    pub camera: u32,
    /// The view layers that it sees.
    pub layers: u32,
    pub lighting: Lighting,
    /// A point of the world that the camera keeps pace with. It is zero on an axis where there is none.
    pub carried: Vec2,
}

impl View {
    /// The view in which world and screen units are the same.
    pub fn plain(viewport: Rect) -> Self {
        Self {
            viewport,
            center: viewport.center(),
            home: viewport.center(),
            zoom: Vec2::ONE,
            rotation: 0.0,
            camera: NONE,
            layers: u32::MAX,
            lighting: Lighting::Lit,
            carried: Vec2::ZERO,
        }
    }

    pub fn to_screen(self, space: Space) -> Affine2 {
        let Space::World(parallax) = space else { return Affine2::IDENTITY };
        let center = self.center * parallax + self.home * (Vec2::ONE - parallax);
        Affine2::from_scale_angle_translation(self.zoom, 0.0, self.viewport.center())
            * Affine2::from_angle(-self.rotation)
            * Affine2::from_translation(-center)
    }

    pub fn to_world(self) -> Affine2 {
        self.to_screen(Space::World(Vec2::ONE)).inverse()
    }

    /// The smallest upright rectangle of the world that holds all it sees.
    pub fn seen(&self) -> Rect {
        self.viewport.transformed(self.to_world())
    }
}
