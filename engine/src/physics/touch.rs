//! Where, and how hard, two colliders touch.

use super::link::{Link, Links};
use super::{ColliderId, ours, theirs};
use crate::math;
use glam::Vec2;
use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::prelude::{Collider, ContactManifold, ContactPair, PhysicsWorld};

/// Colliders that are closer than this touch. rapier has contacts for those that are a few pixels apart.
pub(super) const TOUCHING: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub colliders: [ColliderId; 2],
    pub point: Vec2,
    /// The direction in which the second pushes the first.
    pub normal: Vec2,
    /// How fast they were closing, if one stopped the other.
    pub speed: f32,
    pub impulse: f32,
}

impl Touch {
    pub fn between(colliders: [ColliderId; 2]) -> Self {
        Self { colliders, point: Vec2::ZERO, normal: Vec2::ZERO, speed: 0.0, impulse: 0.0 }
    }

    /// Of a sensor and what it overlaps.
    pub fn of_overlap(colliders: [&Collider; 2], links: &Links) -> Self {
        let [a, b] = colliders.map(Collider::compute_aabb);
        let point = ours(a.mins.max(b.mins) + a.maxs.min(b.maxs)) / 2.0;
        Self { point, ..Self::between(colliders.map(|collider| links.id(collider))) }
    }

    /// As the second collider sees it.
    pub fn reversed(self) -> Self {
        Self { colliders: [self.colliders[1], self.colliders[0]], normal: -self.normal, ..self }
    }

    /// The same from whichever side it is seen, and for normals that point roughly the same way.
    pub fn key(self) -> ([ColliderId; 2], [i8; 2]) {
        let touch = if self.colliders[0] <= self.colliders[1] { self } else { self.reversed() };
        (touch.colliders, (touch.normal * 1.3).round().to_array().map(|share| share as i8))
    }

    /// Whether both are on the same face, as seen from the same side.
    pub fn is_like(&self, other: &Self) -> bool {
        self.colliders == other.colliders && self.normal.distance(other.normal) < 0.02
    }

    /// One for each face on which a pair touched in the last step.
    pub fn all_of<'a>(
        pair: &'a ContactPair,
        rapier: &'a PhysicsWorld,
        links: &'a Links,
    ) -> impl Iterator<Item = Self> + 'a {
        pair.manifolds().iter().filter_map(|manifold| Self::of_face(pair, manifold, rapier, links))
    }

    fn of_face(pair: &ContactPair, manifold: &ContactManifold, rapier: &PhysicsWorld, links: &Links) -> Option<Self> {
        let normal = -ours(manifold.data.normal);
        let (mut count, mut pressed) = (0.0, false);
        let (mut points, mut arms) = ([Vec2::ZERO; 2], [Vec2::ZERO; 2]);
        for contact in &manifold.data.solver_contacts {
            let data = &manifold.points.get((contact.contact_id[0] & !NEW_CONTACT_BIT) as usize)?.data;
            let (first, second) = manifold.data.solver_contact_world_points(contact, &rapier.bodies);
            let gap = ours(first - second).dot(normal);
            if data.impulse > 0.0 || gap < TOUCHING {
                count += 1.0;
                // A body that has just been woken has had no impulse yet.
                pressed |= data.impulse > 0.0 || gap < 0.0;
                points = [points[0] + ours(first), points[1] + ours(second)];
                arms = [arms[0] + ours(data.solver_dp1), arms[1] + ours(data.solver_dp2)];
            }
        }
        if count == 0.0 {
            return None;
        }
        let colliders = [rapier.colliders.get(pair.collider1)?, rapier.colliders.get(pair.collider2)?];
        let [first, second] = colliders.map(|collider| links.owner(collider));
        // A dynamic body may have bounced away since.
        let point = match (first.is_dynamic(), second.is_dynamic()) {
            (true, false) => points[1] / count,
            (false, true) => points[0] / count,
            _ => points[0].midpoint(points[1]) / count,
        };
        let mut touch = Self { point, normal, ..Self::between(colliders.map(|collider| links.id(collider))) };
        if pressed {
            let [arm1, arm2] = arms.map(|arm| arm / count);
            let velocity = |link: &Link, arm: Vec2| match link.seat {
                _ if link.is_dynamic() => link.motion.at(arm),
                Some(seat) => ours(rapier.bodies[seat.handle].velocity_at_point(theirs(point))),
                None => Vec2::ZERO,
            };
            touch.speed = (velocity(second, arm2) - velocity(first, arm1)).dot(normal).max(0.0);
            // rapier's own impulse is spread over two steps when it sees a contact coming.
            let give = first.give(arm1, normal) + second.give(arm2, normal);
            if give > 0.0 {
                touch.impulse = (1.0 + manifold.data.restitution) * touch.speed / give;
            }
        }
        Some(touch)
    }
}

impl Link {
    /// The speed that a unit of impulse along `normal` gives the point that lies `arm` from the centre of mass.
    pub fn give(&self, arm: Vec2, normal: Vec2) -> f32 {
        if self.is_dynamic() {
            self.mass.inv_mass + self.inverse_inertia() * math::powi(arm.perp_dot(normal), 2)
        } else {
            0.0
        }
    }

    pub fn inverse_inertia(&self) -> f32 {
        if self.upright { 0.0 } else { self.mass.inv_principal_inertia }
    }
}
