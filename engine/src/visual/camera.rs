//! Cameras.

use super::NodeBuilder;
use crate::base::Rect;
use crate::draw::Canvas;
use crate::drawable::{Drawable, Owner};
use crate::tree::Id;
use glam::Vec2;

/// A node that its scene is seen through. Its position is the middle of the view, its rotation turns
/// the view, and its scale is the zoom, so actions move it like any other node.
///
/// A scene is drawn once for each visible camera in it. With none, the world is the screen.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// # let hero = scene;
/// let camera = d.add(scene, Camera::new().follow(hero).lag(0.2));
/// d[camera].scale = Vec2::splat(2.0); // Zooms in.
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Camera {
    /// The node that the camera keeps in view.
    pub follow: Option<Id>,
    /// The size of a box in the middle of the view, in world units, within which the followed node moves freely.
    pub dead_zone: Vec2,
    /// The seconds in which the camera closes about two thirds of the distance to the followed node. Zero, the default,
    /// is at once.
    pub lag: f32,
    /// The part of the world that the camera never looks out of.
    pub bounds: Option<Rect>,
    /// The camera's share of the screen, from 0 to 1 on each axis. The default is all of it.
    pub viewport: Rect,
    shake: Shake,
}

#[derive(Clone, Copy, Debug, Default)]
struct Shake {
    strength: f32,
    duration: f32,
    elapsed: f32,
}

impl Camera {
    /// A camera over the whole screen, looking at its parent's anchor.
    pub fn new() -> NodeBuilder<Self> {
        let shake = Shake::default();
        NodeBuilder::of(Self {
            follow: None,
            dead_zone: Vec2::ZERO,
            lag: 0.0,
            bounds: None,
            viewport: Rect::UNIT,
            shake,
        })
    }

    /// Shakes the view by up to `strength` world units, dying away over `duration` seconds. The
    /// node does not move. A stronger shake that is still going on is left alone.
    pub fn shake(&mut self, strength: f32, duration: f32) {
        if strength >= self.shake.amplitude() && strength.is_finite() {
            self.shake = Shake { strength, duration, elapsed: 0.0 };
        }
    }

    pub(crate) fn is_still(&self) -> bool {
        self.follow.is_none() && self.bounds.is_none() && self.shake.amplitude() == 0.0
    }

    pub(crate) fn shake_offset(&self) -> Vec2 {
        let time = self.shake.elapsed;
        // Waves that share no period look random, and take nothing from the game's generator.
        let wave = |slow: f32, fast: f32| ((time * slow).cos() * 2.0 + (time * fast).sin()) / 3.0;
        Vec2::new(wave(71.0, 113.0), wave(-59.0, 131.0)) * self.shake.amplitude()
    }

    /// Where it should be after `dt`, given where its quarry is and how much of the world it sees.
    pub(crate) fn advance(&mut self, dt: f32, mut center: Vec2, quarry: Option<Vec2>, sees: Vec2) -> Vec2 {
        self.shake.elapsed = (self.shake.elapsed + dt).min(self.shake.duration.max(0.0));
        if let Some(quarry) = quarry.filter(|quarry| quarry.is_finite()) {
            let slack = self.dead_zone.abs() / 2.0;
            let goal = center.max(quarry - slack).min(quarry + slack);
            center = if self.lag > 0.0 { center + (goal - center) * (1.0 - (-dt / self.lag).exp()) } else { goal };
        }
        self.bounds.map_or(center, |bounds| {
            let play = ((bounds.size() - sees) / 2.0).max(Vec2::ZERO);
            center.max(bounds.center() - play).min(bounds.center() + play)
        })
    }
}

impl Shake {
    fn amplitude(self) -> f32 {
        if self.elapsed < self.duration { self.strength * (1.0 - self.elapsed / self.duration) } else { 0.0 }
    }
}

impl NodeBuilder<Camera> {
    /// Has the camera keep `node` in view. See [`Camera::follow`].
    pub fn follow(self, node: Id<impl Sized>) -> Self {
        self.visual(|camera| camera.follow = Some(node.untyped()))
    }

    /// Lets the followed node move freely within a box of this size, in world units, in the middle of the view. See
    /// [`Camera::dead_zone`].
    pub fn dead_zone(self, size: impl Into<Vec2>) -> Self {
        self.visual(|camera| camera.dead_zone = size.into())
    }

    /// Has the camera trail the followed node, closing about two thirds of the distance in `seconds`. See
    /// [`Camera::lag`].
    pub fn lag(self, seconds: f32) -> Self {
        self.visual(|camera| camera.lag = seconds)
    }

    /// Keeps the view within this part of the world. See [`Camera::bounds`].
    pub fn bounds(self, bounds: Rect) -> Self {
        self.visual(|camera| camera.bounds = Some(bounds))
    }

    /// Gives the camera only this share of the screen, from 0 to 1 on each axis. See [`Camera::viewport`].
    pub fn viewport(self, share: Rect) -> Self {
        self.visual(|camera| camera.viewport = share)
    }
}

impl Owner for Camera {
    type State = ();
}

impl Drawable for Camera {
    fn draw(&mut self, _: &mut Canvas) {}
}
