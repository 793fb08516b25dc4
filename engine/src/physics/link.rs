//! All that is kept for one body. It lasts as long as its node, while rapier only has the body when that is on stage.

use super::body::BodyKind;
use super::character::Character;
use super::part::{Part, Role};
use super::place::{Place, Space};
use super::show::Ride;
use super::trail::Trail;
use super::{Body, Collider, ColliderId, JointId, ours};
use crate::Id;
use glam::Vec2;
use rapier2d::prelude::{self as rapier, MassProperties, RigidBody, RigidBodyBuilder, RigidBodyHandle};
use rustc_hash::FxHashMap;
use slab::Slab;

/// A linear and an angular amount: a velocity and a spin, or an impulse and its moment.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Motion {
    pub linear: Vec2,
    pub angular: f32,
}

impl Motion {
    pub fn of(body: &RigidBody) -> Self {
        Self { linear: ours(body.linvel()), angular: body.angvel() }
    }

    /// The velocity of a point that lies `arm` from the centre of mass.
    pub fn at(self, arm: Vec2) -> Vec2 {
        self.linear + arm.perp() * self.angular
    }
}

/// Names a link in a world's lists, for as long as it stays in that world.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry {
    pub key: usize,
    pub serial: u64,
}

/// A body's place in the world of a scene.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub root: Id,
    pub handle: RigidBodyHandle,
    pub entry: Entry,
}

/// What a body is made from each time that it comes on stage.
pub(super) struct Recipe {
    pub colliders: Vec<Collider>,
    pub body: RigidBodyBuilder,
    pub parts: Vec<rapier::Collider>,
    #[cfg(feature = "tiled")]
    pub map: Option<super::map::MapParts>,
}

pub(super) struct Link {
    pub node: Id,
    pub kind: BodyKind,
    pub recipe: Box<Recipe>,
    pub seat: Option<Seat>,
    pub paused: bool,
    pub mass: MassProperties,
    pub upright: bool,
    /// Half of its least width.
    pub thickness: f32,
    /// How far its colliders reach from its node's anchor.
    pub radius: f32,

    /// Where the body was before the last step, and where it is.
    pub places: [Place; 2],
    /// Where its node is, in the world.
    pub drawn: Place,
    /// The node's own place as it was last seen or written. If that differs, the game has moved the node.
    pub own: Place,
    pub space: Space,
    /// When the game last moved the node of a free body.
    pub moved_at: f64,
    /// How often it has been put somewhere without going there.
    pub jumps: u32,
    /// Whether it is in its world's `moving` or `led`.
    pub listed: bool,
    /// Whether it is in its world's `stirred`.
    pub stirred: bool,

    /// A dynamic body's velocity while it is paused or off stage, and otherwise what that was before the last step.
    pub motion: Motion,
    /// The sum of force times time that is to act over the next step.
    pub push: Motion,
    pub ride: Ride,
    pub trail: Option<Box<Trail>>,
    /// Where a query has put the colliders of a kinematic body, ahead of the body.
    pub previewed: Option<Place>,
    /// For a kinematic body, the nearest ancestor with a free body.
    pub carrier: Option<Id>,
    pub character: Option<Box<Character>>,
    pub joints: Vec<JointId>,
}

impl Link {
    /// The link that is to have this key. The error is a cause, to follow a colon.
    pub fn new(key: usize, node: Id, body: Body, own: Place, space: Space) -> Result<Self, String> {
        let builder = body.build()?.user_data(key as u128);
        let mut parts = Vec::new();
        for (index, collider) in body.colliders.iter().enumerate() {
            collider.check()?;
            let role = if index == 0 && body.kind == BodyKind::Character { Role::Walker } else { Role::Whole };
            let part = Part { key, index, role, one_way: collider.one_way };
            parts.push(collider.build(collider.form.shape()?, part, body.kind).build());
        }
        let weigh = |parts: &[rapier::Collider]| -> MassProperties {
            parts.iter().map(|part| part.mass_properties().transform_by(part.position())).sum()
        };
        if let Some(factor) = body.mass.map(|mass| mass / weigh(&parts).mass()).filter(|factor| factor.is_finite()) {
            for part in &mut parts {
                part.set_density(part.density() * factor);
            }
        }
        let place = space.to_world(own);
        let solid = parts.iter().filter(|part| !part.is_sensor());
        let corners = parts.iter().flat_map(|part| part.compute_aabb().vertices());
        Ok(Self {
            node,
            kind: body.kind,
            seat: None,
            paused: false,
            mass: weigh(&parts),
            upright: body.upright,
            thickness: solid.map(|part| part.shape().ccd_thickness()).fold(f32::MAX, f32::min).max(0.5),
            radius: corners.map(|corner| corner.length()).fold(0.0, f32::max),
            places: [place; 2],
            drawn: place,
            own,
            space,
            moved_at: f64::MIN,
            jumps: 0,
            listed: false,
            stirred: false,
            motion: Motion {
                linear: if body.kind == BodyKind::Dynamic { body.velocity } else { Vec2::ZERO },
                angular: 0.0,
            },
            push: Motion::default(),
            ride: Ride::default(),
            trail: (body.kind == BodyKind::Kinematic).then(|| Box::new(Trail::new(place))),
            previewed: None,
            carrier: None,
            character: (body.kind == BodyKind::Character).then(|| Box::new(Character::new(&body, &parts[0], place))),
            joints: Vec::new(),
            recipe: Box::new(Recipe {
                colliders: body.colliders,
                body: builder,
                parts,
                #[cfg(feature = "tiled")]
                map: None,
            }),
        })
    }

    /// Whether forces and contacts move it now.
    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic && !self.paused
    }

    /// Forgets where it was, and has it be at `place`.
    pub fn reset(&mut self, mut place: Place) {
        if self.kind == BodyKind::Character {
            place.rotation = self.places[1].rotation;
        }
        self.places = [place; 2];
        self.drawn = place;
        self.ride = Ride::default();
        self.previewed = None;
        self.jumps = self.jumps.wrapping_add(1);
        if let Some(trail) = &mut self.trail {
            trail.restart(place);
        }
    }
}

/// Every link, by its key or by its node.
#[derive(Default)]
pub(super) struct Links {
    pub all: Slab<Link>,
    pub keys: FxHashMap<Id, usize>,
}

impl Links {
    pub fn of(&self, node: Id) -> Option<&Link> {
        Some(&self.all[*self.keys.get(&node)?])
    }

    /// `None` if it has left the world that listed it.
    pub fn at(&mut self, entry: Entry) -> Option<&mut Link> {
        self.all.get_mut(entry.key).filter(|link| link.seat.is_some_and(|seat| seat.entry == entry))
    }

    pub fn owner(&self, collider: &rapier::Collider) -> &Link {
        &self.all[Part::of(collider).key]
    }

    pub fn id(&self, collider: &rapier::Collider) -> ColliderId {
        ColliderId { node: self.owner(collider).node, index: Part::of(collider).index }
    }
}
