//! Putting the nodes of free bodies where the bodies are.
//!
//! A node is drawn between its body's last two places. The node of a kinematic body is ahead of that body, so what
//! rides on one is drawn ahead by as much.

use super::body::BodyKind;
use super::link::{Entry, Link, Links};
use super::ours;
use super::part::Part;
use super::place::{Place, nearest_angle};
use super::world::World;
use crate::{Director, Id, math};
use glam::Vec2;
use rapier2d::prelude::RigidBodyHandle;

/// How soon one that has left a platform is drawn at its own place again.
const SETTLING_SECONDS: f32 = 0.05;
/// A contact bears a body if its normal points upwards by this much.
const BEARING: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub(super) struct Ride {
    /// The moving kinematic body that bears it, perhaps through others.
    leader: Option<Id>,
    /// How far its node is drawn from its own place.
    offset: Place,
}

impl Link {
    /// Puts the node of a free body at a place in the world.
    pub fn put_node(&mut self, d: &mut Director, place: Place) {
        let Some(mut own) = self.space.to_local(place) else { return };
        if self.kind == BodyKind::Character {
            own.rotation = self.own.rotation;
        }
        self.drawn = place;
        if own != self.own {
            self.own = own;
            let node = &mut d[self.node];
            node.position = own.position;
            node.rotation = own.rotation;
        }
    }

    fn show(&mut self, d: &mut Director, share: f32) {
        let Place { position, rotation } = self.places[0].lerp(self.places[1], share);
        let offset = self.ride.offset;
        self.put_node(d, Place { position: position + offset.position, rotation: rotation + offset.rotation });
    }
}

impl World {
    pub fn show_last_step(&mut self, d: &mut Director, links: &mut Links) {
        for &entry in &self.moving {
            if let Some(link) = links.at(entry).filter(|link| !link.paused) {
                link.put_node(d, link.places[1]);
            }
        }
    }

    pub fn show_between_steps(&mut self, d: &mut Director, links: &mut Links) {
        let (share, dt) = (d.fixed_fraction_of(self.root), d.dt_of(self.root));
        if dt == 0.0 {
            return;
        }
        let kept = math::exp(-dt / SETTLING_SECONDS);
        self.moving.retain(|&entry| {
            let Some(link) = links.at(entry) else { return false };
            if link.ride.leader.is_none() && link.ride.offset != Place::default() {
                let is_small = link.ride.offset.position.length() < 0.01;
                link.ride.offset = Place::default().lerp(link.ride.offset, if is_small { 0.0 } else { kept });
            }
            if !link.paused {
                link.show(d, share);
            }
            link.listed = !link.paused && (link.places[0] != link.places[1] || link.ride.offset != Place::default());
            link.listed
        });
    }

    /// Draws all that rides on a kinematic body in step with that body's node.
    pub fn show_riders(&mut self, d: &mut Director, links: &mut Links, dt: f32) {
        if dt == 0.0 {
            return;
        }
        self.find_riders(links);
        let share = d.fixed_fraction_of(self.root);
        for index in 0..self.riders.len() {
            let key = self.riders[index].key;
            let rider = &links.all[key];
            let Some(leader) = rider.ride.leader.and_then(|leader| links.of(leader)) else { continue };
            let body = leader.places[0].lerp(leader.places[1], share);
            let at = rider.places[0].lerp(rider.places[1], share).position;
            let mut position = body.motion_at(leader.drawn, at);
            self.each_wall(rider, links, |normal| position -= normal * position.dot(normal).min(0.0));
            let rotation = nearest_angle(leader.drawn.rotation - body.rotation, 0.0);
            let rider = &mut links.all[key];
            let turns = rider.kind == BodyKind::Dynamic && !rider.upright;
            rider.ride.offset = Place { position, rotation: if turns { rotation } else { 0.0 } };
            rider.show(d, share);
            self.list(rider);
        }
    }

    fn find_riders(&mut self, links: &mut Links) {
        for entry in self.riders.drain(..) {
            if let Some(link) = links.at(entry) {
                link.ride.leader = None;
            }
        }
        if self.led.is_empty() {
            return;
        }
        for index in 0..self.led.len() {
            let entry = self.led[index];
            let Some(leader) = links.at(entry).filter(|link| link.carrier.is_none()).map(|link| link.node) else {
                continue;
            };
            let mut next = self.riders.len();
            self.add_riders_of(entry, leader, links);
            while let Some(&rider) = self.riders.get(next) {
                self.add_riders_of(rider, leader, links);
                next += 1;
            }
        }
        // These are in order of height, so one that stands on another comes after it.
        for &entry in &self.characters {
            let floor = links.at(entry).filter(|link| !link.paused).and_then(|link| link.character.as_ref()?.floor());
            let Some(floor) = floor.and_then(|floor| links.of(floor)) else { continue };
            let leads = floor.kind == BodyKind::Kinematic && floor.listed && floor.carrier.is_none();
            if let Some(leader) = if leads { Some(floor.node) } else { floor.ride.leader } {
                links.all[entry.key].ride.leader = Some(leader);
                self.riders.push(entry);
            }
        }
    }

    /// Lists the dynamic bodies that rest on one body.
    fn add_riders_of(&mut self, below: Entry, leader: Id, links: &mut Links) {
        let up = self.up();
        let mut riders = std::mem::take(&mut self.riders);
        if let Some(seat) = links.all[below.key].seat {
            self.each_neighbour(seat.handle, |key, normal| {
                let link = &mut links.all[key];
                if link.is_dynamic() && link.ride.leader.is_none() && -normal.dot(up) > BEARING {
                    link.ride.leader = Some(leader);
                    riders.extend(link.seat.map(|seat| seat.entry));
                }
            });
        }
        self.riders = riders;
    }

    /// Gives the normal of each fixed surface that a rider touches.
    fn each_wall(&self, rider: &Link, links: &Links, mut visit: impl FnMut(Vec2)) {
        let is_fixed = |link: &Link| link.kind == BodyKind::Fixed;
        if let Some(character) = &rider.character {
            for touch in
                character.touches.iter().filter(|touch| links.of(touch.colliders[1].node).is_some_and(is_fixed))
            {
                visit(touch.normal);
            }
        } else if let Some(seat) = rider.seat {
            self.each_neighbour(seat.handle, |key, normal| {
                if is_fixed(&links.all[key]) {
                    visit(normal);
                }
            });
        }
    }

    /// Gives the key of each body that is close to this one, and the direction in which that pushes this one.
    fn each_neighbour(&self, body: RigidBodyHandle, mut visit: impl FnMut(usize, Vec2)) {
        for &own in self.rapier.bodies[body].colliders() {
            for pair in self.rapier.narrow_phase.contact_pairs_with(own) {
                let (other, sign) = if pair.collider1 == own { (pair.collider2, -1.0) } else { (pair.collider1, 1.0) };
                let Some(other) = self.rapier.colliders.get(other) else { continue };
                for manifold in pair.manifolds().iter().filter(|manifold| !manifold.data.solver_contacts.is_empty()) {
                    visit(Part::of(other).key, ours(manifold.data.normal) * sign);
                }
            }
        }
    }
}
