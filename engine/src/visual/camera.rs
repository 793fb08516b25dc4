//! Cameras.

use super::NodeBuilder;
use crate::asset::Image;
use crate::base::Rect;
use crate::draw::Canvas;
use crate::drawable::{Drawable, Owner};
use crate::math;
use crate::tree::Id;
use glam::{BVec2, Vec2};

/// A camera keeps pace with a node while their steps differ by no more than this share.
const PACE_TOLERANCE: f32 = 0.25;

/// A node that its scene is seen through. Its position is the middle of the view, its rotation turns
/// the view, and its scale is the zoom, so actions move it like any other node.
///
/// A scene is drawn once for each visible camera in it. With none on the screen, the world is the screen.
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
    /// The node that the camera keeps in view. A camera that was given no place starts there, whatever its lag.
    pub follow: Option<Id>,
    /// The size of a box in the middle of the view, in world units, within which the followed node moves freely.
    pub dead_zone: Vec2,
    /// The seconds in which the camera closes about two thirds of the distance to the followed node. Zero, the default,
    /// is at once.
    pub lag: f32,
    /// The part of the world that the camera never looks out of.
    pub bounds: Option<Rect>,
    /// The camera's share of the screen or of its target, from 0 to 1 on each axis. The default is all of it.
    pub viewport: Rect,
    /// The [view layers](crate::Director::set_view_layers) that it sees, as bits. The default is all of them.
    pub sees: u32,
    /// The [render target](Image::render_target) that it draws into, in place of the screen. At a scale of 1, a world unit
    /// is one pixel of that. What is fixed to the screen is left out. With any other image, the camera draws nothing.
    pub target: Option<Image>,
    shake: Shake,
    /// Where the followed node's box began when the camera last moved, and the axes on which the two then moved alike.
    pace: Option<(Vec2, BVec2)>,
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
            sees: u32::MAX,
            target: None,
            shake,
            pace: None,
        })
    }

    /// Shakes the view by up to `strength` world units, dying away over `duration` seconds. The
    /// node does not move, and the view keeps within the bounds. A stronger shake that is still going on is left alone.
    pub fn shake(&mut self, strength: f32, duration: f32) {
        if strength >= self.shake.amplitude() && strength.is_finite() {
            self.shake = Shake { strength, duration, elapsed: 0.0 };
        }
    }

    pub(crate) fn is_still(&self) -> bool {
        self.follow.is_none() && self.bounds.is_none() && self.shake.amplitude() == 0.0 && self.pace.is_none()
    }

    /// How far the shake moves the view from `center`. `sees` gives how much of the world that holds.
    pub(crate) fn shake_offset(&self, center: Vec2, sees: impl FnOnce() -> Vec2) -> Vec2 {
        let time = self.shake.elapsed;
        // Waves that share no period look random, and take nothing from the game's generator.
        let wave = |slow: f32, fast: f32| (math::cos(time * slow) * 2.0 + math::sin(time * fast)) / 3.0;
        let offset = Vec2::new(wave(71.0, 113.0), wave(-59.0, 131.0)) * self.shake.amplitude();
        if offset == Vec2::ZERO || self.bounds.is_none() {
            return offset;
        }
        let sees = sees();
        self.within_bounds(center + offset, sees) - self.within_bounds(center, sees)
    }

    /// The corner of the followed node, on each axis where the camera keeps pace with it, and otherwise zero.
    pub(crate) fn carried(&self) -> Vec2 {
        self.pace.map_or(Vec2::ZERO, |(corner, keeps_pace)| Vec2::select(keeps_pace, corner, Vec2::ZERO))
    }

    /// Where it should be after `dt`, given how much of the world it sees.
    pub(crate) fn advance(&mut self, dt: f32, from: Vec2, quarry: Option<Quarry>, sees: Vec2) -> Vec2 {
        self.shake.elapsed = (self.shake.elapsed + dt).min(self.shake.duration.max(0.0));
        let quarry = quarry.filter(|quarry| quarry.position.is_finite() && quarry.corner.is_finite());
        let mut center = from;
        if let Some(quarry) = quarry {
            let slack = self.dead_zone.abs() / 2.0;
            let goal = center.max(quarry.position - slack).min(quarry.position + slack);
            let lags = self.lag > 0.0 && (self.pace.is_some() || quarry.camera_is_placed);
            center = if lags { center + (goal - center) * (1.0 - math::exp(-dt / self.lag)) } else { goal };
        }
        center = self.within_bounds(center, sees);
        let (last, kept_pace) = self.pace.unwrap_or_default();
        self.pace = quarry.map(|Quarry { corner, .. }| {
            let step = corner - last;
            // While neither moves, nothing changes, or the picture would hop as the game pauses.
            let keeps_pace = (center - from - step).abs().cmple(step.abs() * PACE_TOLERANCE);
            (corner, keeps_pace & (kept_pace | step.cmpne(Vec2::ZERO)))
        });
        center
    }

    fn within_bounds(&self, center: Vec2, sees: Vec2) -> Vec2 {
        self.bounds.map_or(center, |bounds| {
            let play = ((bounds.size() - sees) / 2.0).max(Vec2::ZERO);
            center.max(bounds.center() - play).min(bounds.center() + play)
        })
    }
}

/// The node that a camera follows, as it stands in the world.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    pub position: Vec2,
    pub corner: Vec2,
    /// Whether the game has given the camera a place of its own.
    pub camera_is_placed: bool,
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

    /// Has the camera see only the nodes that are on one of these view layers. See [`Camera::sees`].
    pub fn sees(self, layers: u32) -> Self {
        self.visual(|camera| camera.sees = layers)
    }

    /// Has the camera draw into a render target. See [`Camera::target`].
    pub fn target(self, image: &Image) -> Self {
        self.visual(|camera| camera.target = Some(image.clone()))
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
