//! The physics of one scene: rapier's world, and which of its bodies need a look.

use super::body::BodyKind;
use super::contacts::Contacts;
use super::link::{Entry, Link, Motion, Seat};
use super::part::{Part, Role};
use super::place::Place;
use super::{ours, theirs};
use crate::{Color, Director, Id};
use glam::Vec2;
use rapier2d::prelude::{
    ColliderHandle, DebugColor, DebugRenderBackend, DebugRenderObject, DebugRenderPipeline, PhysicsWorld, Pose,
    RigidBodyHandle, RigidBodyType, Vector,
};

pub(super) struct World {
    pub root: Id,
    pub rapier: PhysicsWorld,
    pub contacts: Contacts,
    /// The sum of its steps.
    pub time: f64,
    pub step_length: f32,
    /// When the last frame ended, in that time, and how long it was.
    pub frame: (f64, f32),
    /// Free bodies whose nodes are not at rest.
    pub moving: Vec<Entry>,
    /// Kinematic bodies that are moving, or have yet to catch up with their nodes.
    pub led: Vec<Entry>,
    pub characters: Vec<Entry>,
    /// Dynamic bodies that have come, or been given a velocity or a force, since the last step. rapier does not yet
    /// list them as awake.
    pub stirred: Vec<Entry>,
    /// Room for the bodies that are awake or stirred at the start of a step.
    pub awake: Vec<RigidBodyHandle>,
    /// The free bodies that ride one of `led`.
    pub riders: Vec<Entry>,
    /// The colliders that have come since rapier last sorted them for queries.
    pub unsorted: Vec<ColliderHandle>,
    pub outlines: Option<DebugRenderPipeline>,
}

impl World {
    pub fn new(root: Id) -> Self {
        let mut rapier = PhysicsWorld::new();
        rapier.gravity = Vector::new(0.0, -980.0);
        rapier.integration_parameters.length_unit = 100.0;
        Self {
            root,
            rapier,
            contacts: Contacts::default(),
            time: 0.0,
            step_length: 0.0,
            frame: (0.0, 0.0),
            moving: Vec::new(),
            led: Vec::new(),
            characters: Vec::new(),
            stirred: Vec::new(),
            awake: Vec::new(),
            riders: Vec::new(),
            unsorted: Vec::new(),
            outlines: None,
        }
    }

    /// The direction against gravity. With no gravity it is that of y.
    pub fn up(&self) -> Vec2 {
        (-ours(self.rapier.gravity)).normalize_or(Vec2::Y)
    }

    /// Gives rapier the body of a link that has no seat.
    pub fn seat(&mut self, link: &mut Link, entry: Entry) {
        let pose = link.places[1].pose();
        let handle = self.rapier.insert_body(link.recipe.body.clone().pose(pose));
        for part in &link.recipe.parts {
            self.unsorted.push(self.rapier.insert_collider(part.clone(), Some(handle)));
        }
        #[cfg(feature = "tiled")]
        if let Some(map) = &mut link.recipe.map {
            map.seat(self, pose);
        }
        link.seat = Some(Seat { root: self.root, handle, entry });
        link.paused = false;
        match link.kind {
            BodyKind::Dynamic => self.set_motion(link, link.motion),
            BodyKind::Character => self.characters.push(entry),
            BodyKind::Fixed | BodyKind::Kinematic => {}
        }
    }

    pub fn unseat(&mut self, link: &mut Link) {
        let Some(seat) = link.seat else { return };
        link.motion = self.motion(link);
        self.rapier.remove_body(seat.handle);
        #[cfg(feature = "tiled")]
        if let Some(map) = &mut link.recipe.map {
            map.unseat(self);
        }
        if let Some(character) = &mut link.character {
            character.forget_surroundings();
        }
        link.seat = None;
        link.listed = false;
        link.stirred = false;
    }

    /// A paused dynamic body stands as a kinematic one, so that others can rest on it.
    pub fn set_paused(&mut self, link: &mut Link, paused: bool) {
        let Some(seat) = link.seat.filter(|_| link.paused != paused) else { return };
        let motion = self.motion(link);
        link.paused = paused;
        if link.kind.is_free() {
            let body = &mut self.rapier.bodies[seat.handle];
            body.set_vels(Default::default(), false);
            if link.kind == BodyKind::Dynamic {
                let kind = if paused { RigidBodyType::KinematicVelocityBased } else { RigidBodyType::Dynamic };
                body.set_body_type(kind, true);
                self.set_motion(link, motion);
            }
            self.list(link);
        }
    }

    /// The velocity of a dynamic or kinematic body.
    pub fn motion(&self, link: &Link) -> Motion {
        match link.seat {
            Some(seat) if link.is_dynamic() || link.kind == BodyKind::Kinematic => {
                Motion::of(&self.rapier.bodies[seat.handle])
            }
            _ => link.motion,
        }
    }

    /// Sets the velocity of a dynamic body.
    pub fn set_motion(&mut self, link: &mut Link, motion: Motion) {
        link.motion = motion;
        if let Some(seat) = link.seat.filter(|_| link.is_dynamic()) {
            let body = &mut self.rapier.bodies[seat.handle];
            body.set_linvel(theirs(motion.linear), true);
            body.set_angvel(motion.angular, true);
            self.stir(link);
        }
    }

    pub fn stir(&mut self, link: &mut Link) {
        if let Some(seat) = link.seat.filter(|_| !link.stirred) {
            link.stirred = true;
            self.stirred.push(seat.entry);
        }
    }

    /// Puts a body in `moving` or `led`, whichever is for its kind.
    pub fn list(&mut self, link: &mut Link) {
        if let Some(seat) = link.seat.filter(|_| !link.listed) {
            link.listed = true;
            let list = if link.kind.is_free() { &mut self.moving } else { &mut self.led };
            list.push(seat.entry);
        }
    }

    /// rapier's colliders for a body.
    pub fn parts(&self, link: &Link) -> impl Iterator<Item = ColliderHandle> {
        let parts = link.seat.into_iter().flat_map(|seat| self.rapier.bodies[seat.handle].colliders()).copied();
        #[cfg(feature = "tiled")]
        let parts = parts.chain(link.recipe.map.iter().flat_map(|map| map.handles()));
        parts
    }

    /// Puts rapier's body where the link says that it is.
    pub fn put_body(&mut self, link: &Link) {
        if let Some(seat) = link.seat {
            self.rapier.bodies[seat.handle].set_position(link.places[1].pose(), true);
            self.put_colliders(link, link.places[1]);
        }
    }

    /// Has queries and characters find a body's colliders at `place`.
    pub fn put_colliders(&mut self, link: &Link, place: Place) {
        let Some(seat) = link.seat else { return };
        let pose = place.pose();
        for (index, part) in link.recipe.parts.iter().enumerate() {
            self.put_collider(self.rapier.bodies[seat.handle].colliders()[index], pose * *part.position());
        }
        #[cfg(feature = "tiled")]
        if let Some(map) = &link.recipe.map {
            map.put(self, pose);
        }
    }

    pub fn put_collider(&mut self, handle: ColliderHandle, pose: Pose) {
        let PhysicsWorld { colliders, broad_phase, integration_parameters, .. } = &mut self.rapier;
        if *colliders[handle].position() != pose {
            colliders[handle].set_position(pose);
            broad_phase.set_aabb(integration_parameters, handle, colliders[handle].compute_aabb());
        }
    }

    /// Makes new colliders known to queries.
    pub fn sort(&mut self) {
        // `detect_collisions` would do this too, but leaves new bodies out of the next step.
        let PhysicsWorld { colliders, broad_phase, integration_parameters, .. } = &mut self.rapier;
        for handle in self.unsorted.drain(..) {
            if let Some(collider) = colliders.get(handle) {
                broad_phase.set_aabb(integration_parameters, handle, collider.compute_aabb());
            }
        }
    }

    pub fn draw_outlines(&mut self, d: &mut Director) {
        if let Some(outlines) = &mut self.outlines {
            self.rapier.debug_render(outlines, &mut Outliner(d));
        }
    }
}

struct Outliner<'a>(&'a mut Director);

impl DebugRenderBackend for Outliner<'_> {
    fn filter_object(&self, object: DebugRenderObject) -> bool {
        !matches!(object, DebugRenderObject::Collider(_, collider) if Part::of(collider).role == Role::Filling)
    }

    fn draw_line(&mut self, object: DebugRenderObject, from: Vector, to: Vector, _: DebugColor) {
        let color = match object {
            DebugRenderObject::Collider(_, collider) if collider.is_sensor() => Color::YELLOW,
            DebugRenderObject::Collider(..) => Color::GREEN,
            _ => Color::WHITE,
        };
        self.0.debug_line(ours(from), ours(to), color);
    }
}
