//! Keeping fast bodies from passing through others.
//!
//! rapier stops a fast dynamic body at fixed ones, and if it is marked, at all that are not marked too. What is left is
//! done here: a step is cut up when a fast kinematic body nears a dynamic one, or two marked bodies near each other.

use super::link::{Entry, Link, Links, Motion};
use super::world::World;
use super::{ours, theirs};
use crate::Rect;
use glam::Vec2;
use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::{Aabb, Collider, Pose, QueryFilter, Vector};

const MOST_SUBSTEPS: f32 = 32.0;

/// How a body moves in the coming step.
#[derive(Clone, Copy)]
pub(super) struct Travel {
    area: Rect,
    shift: Vec2,
    /// How far its turning moves its rim.
    swing: f32,
    thickness: f32,
    dynamic: bool,
}

pub(super) fn aabb(area: Rect) -> Aabb {
    Aabb::new(theirs(area.min), theirs(area.max))
}

impl Travel {
    fn new(link: &Link, from: Vec2, shift: Vec2, swing: f32) -> Self {
        let area = Rect { min: from.min(from + shift), max: from.max(from + shift) }.grow(link.radius);
        Self { area, shift, swing, thickness: link.thickness, dynamic: link.is_dynamic() }
    }

    fn of_dynamic(link: &Link, dt: f32) -> Self {
        Self::new(link, link.places[1].position, link.motion.linear * dt, 0.0)
    }

    fn is_fast(&self) -> bool {
        self.shift.length() + self.swing > self.thickness
    }

    /// Into how many pieces the step has to be cut for neither to get halfway through the other.
    fn substeps_with(&self, other: &Self) -> f32 {
        if !(self.dynamic || other.dynamic) || !self.area.overlaps(other.area) {
            return 1.0;
        }
        // rapier casts a marked body against where a kinematic one ends up, which therefore must not overtake it.
        let lead =
            [self, other].iter().filter(|travel| !travel.dynamic).map(|travel| travel.shift.length()).sum::<f32>();
        (self.shift.distance(other.shift).max(lead) + self.swing + other.swing) / (self.thickness + other.thickness)
    }
}

impl World {
    /// Notes each awake body's velocity, and marks the fast ones. Returns how many substeps are needed.
    pub fn guard_against_tunnelling(&mut self, links: &mut Links, travels: &mut Vec<Travel>, dt: f32) -> u32 {
        travels.clear();
        let stirred = self.stirred.iter().filter_map(|&entry| Some(links.at(entry)?.seat?.handle));
        self.awake.clear();
        self.awake.extend(stirred.chain(self.rapier.islands.active_bodies()));
        for &handle in &self.awake {
            let Some(body) = self.rapier.bodies.get(handle).filter(|body| body.is_dynamic()) else { continue };
            let link = &mut links.all[body.user_data as usize];
            link.motion = Motion::of(body);
            let fast = (link.motion.linear * dt).length_squared() > link.thickness * link.thickness;
            if fast {
                travels.push(Travel::of_dynamic(link, dt));
            }
            if fast != body.is_ccd_enabled() {
                self.rapier.bodies[handle].enable_ccd(fast);
            }
        }

        let mut substeps = 1f32;
        for index in 0..self.led.len() {
            let Some(link) = links.at(self.led[index]) else { continue };
            let [from, to] = link.places;
            let swing = (to.rotation - from.rotation).abs() * link.radius;
            let travel = Travel::new(link, from.position, to.position - from.position, swing);
            if travel.is_fast() {
                travels.push(travel);
                self.sort();
                let queries = self.rapier.query_pipeline_with_filter(QueryFilter::only_dynamic().exclude_sensors());
                self.awake.clear();
                for (_, other) in queries.intersect_aabb_conservative(aabb(travel.area)) {
                    substeps = substeps.max(travel.substeps_with(&Travel::of_dynamic(links.owner(other), dt)));
                    self.awake.extend(other.parent());
                }
                // One that a contact wakes only answers a step later.
                for &handle in &self.awake {
                    self.rapier.wake_up(handle, true);
                }
            }
        }
        travels.sort_unstable_by(|a, b| a.area.min.x.total_cmp(&b.area.min.x));
        for (index, travel) in travels.iter().enumerate() {
            for other in travels[index + 1..].iter().take_while(|other| other.area.min.x <= travel.area.max.x) {
                substeps = substeps.max(travel.substeps_with(other));
            }
        }
        substeps.min(MOST_SUBSTEPS).ceil() as u32
    }

    /// Reports the sensors that a character or a kinematic body has passed right through, and what its own have.
    pub fn cross_sensors(&mut self, links: &mut Links) {
        for index in 0..self.led.len() + self.characters.len() {
            let entry = self.led.get(index).copied().unwrap_or_else(|| self.characters[index - self.led.len()]);
            self.cross_sensors_of(entry, links);
        }
    }

    fn cross_sensors_of(&mut self, entry: Entry, links: &mut Links) {
        let Some(link) = links.at(entry) else { return };
        let Some(seat) = link.seat else { return };
        let shift = theirs(link.places[1].position - link.places[0].position);
        for &handle in self.rapier.bodies[seat.handle].colliders() {
            let own = &self.rapier.colliders[handle];
            if shift.length() <= own.shape().ccd_thickness() {
                continue;
            }
            let mut start = *own.position();
            start.translation -= shift;
            let filter = QueryFilter::new().exclude_rigid_body(seat.handle).groups(own.collision_groups());
            let queries = self.rapier.query_pipeline_with_filter(filter);
            for (_, other) in
                queries.intersect_aabb_conservative(own.shape().compute_swept_aabb(&start, own.position()))
            {
                if (own.is_sensor() || other.is_sensor()) && passes_through(own, &start, shift, other) {
                    let point = ours(start.translation + shift / 2.0);
                    self.contacts.pass_through([own, other].map(|collider| links.id(collider)), point);
                }
            }
        }
    }
}

/// Whether a collider meets another on its way from `start`, and at neither end, where rapier would see it.
fn passes_through(own: &Collider, start: &Pose, shift: Vector, other: &Collider) -> bool {
    let meets_at = |pose: &Pose| {
        query::intersection_test(pose, own.shape(), other.position(), other.shape()).is_ok_and(|test| test.intersecting)
    };
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let cast = query::cast_shapes(start, shift, own.shape(), other.position(), Vector::ZERO, other.shape(), options);
    matches!(cast, Ok(Some(_))) && !meets_at(start) && !meets_at(own.position())
}
