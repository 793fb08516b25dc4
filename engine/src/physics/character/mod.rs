//! The character controller. Characters move after rapier's step, when all else is where it will be.

mod obstacle;
mod slide;
mod surroundings;
mod turn;

pub(super) use surroundings::Buffers;

use super::Body;
use super::body::BodyKind;
use super::link::Links;
use super::place::Place;
use super::touch::Touch;
use crate::Id;
use glam::Vec2;
use obstacle::Hull;
use rapier2d::prelude::{Collider, Pose};

/// For how long one that drops through a platform passes all one-way platforms.
const DROP_SECONDS: f32 = 0.12;

/// The body that carries a character.
#[derive(Clone, Copy)]
struct Floor {
    node: Id,
    normal: Vec2,
    /// Where the character touches it.
    point: Vec2,
    /// Where it was then, and how often it had jumped.
    place: Place,
    jumps: u32,
}

pub(super) struct Character {
    pub velocity: Vec2,
    pub on_ground: bool,
    /// What it touched in the last step.
    pub touches: Vec<Touch>,
    floor: Option<Floor>,
    /// The normals of what it touches that does not give way.
    braces: Vec<Vec2>,
    /// The seconds for which it still falls through one-way platforms.
    dropping: f32,
    hull: Hull,
    gravity_scale: f32,
    max_slope: f32,
    top_down: bool,
}

impl Character {
    pub fn new(body: &Body, first: &Collider, place: Place) -> Self {
        let pose = Pose::new(Default::default(), place.rotation) * *first.position();
        Self {
            velocity: body.velocity,
            on_ground: false,
            touches: Vec::new(),
            floor: None,
            braces: Vec::new(),
            dropping: 0.0,
            hull: Hull::new(first.shape(), &pose),
            gravity_scale: if body.top_down { 0.0 } else { body.gravity_scale },
            max_slope: body.max_slope,
            top_down: body.top_down,
        }
    }

    /// The node of the body that carries it.
    pub fn floor(&self) -> Option<Id> {
        self.floor.map(|floor| floor.node)
    }

    /// The key of the body that carries it, and how far that has moved since the character's last turn.
    fn carry(&self, links: &Links) -> Option<(usize, Vec2)> {
        let floor = self.floor?;
        let link = links.of(floor.node).filter(|link| link.jumps == floor.jumps && link.kind != BodyKind::Fixed)?;
        Some((link.seat?.entry.key, floor.place.motion_at(link.places[1], floor.point)))
    }

    /// Whether something keeps it from being pushed in a direction.
    pub fn is_braced_against(&self, direction: Vec2) -> bool {
        self.braces.iter().any(|normal| normal.dot(direction) < -0.5)
    }

    pub fn drop_through(&mut self) {
        self.dropping = DROP_SECONDS;
    }

    pub fn forget_surroundings(&mut self) {
        self.on_ground = false;
        self.floor = None;
        self.touches.clear();
        self.braces.clear();
    }
}
