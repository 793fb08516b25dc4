//! The contacts that rapier is told to leave out.

use super::body::BodyKind;
use super::link::Links;
use super::ours;
use super::part::{Part, Role};
use rapier2d::prelude::{
    Collider, ContactModificationContext, PairFilterContext, PhysicsHooks, RigidBodySet, SolverFlags, Vector,
};

/// Two faces that overlap by less than this only meet because a box has sunk a little into its floor.
const SEAM: f32 = 0.75;

pub(super) struct Filters<'a> {
    pub links: &'a Links,
}

impl Filters<'_> {
    /// Whether `own` has no objection to meeting `other`.
    fn admits(&self, bodies: &RigidBodySet, own: &Collider, other: &Collider) -> bool {
        let part = Part::of(own);
        let (link, other_link) = (&self.links.all[part.key], self.links.owner(other));
        if link.carrier == Some(other_link.node) {
            return false;
        }
        let velocity = |collider: &Collider| collider.parent().map_or(Vector::ZERO, |body| bodies[body].linvel());
        // Otherwise a fast body would be held up for a step as it came from below.
        if part.one_way
            && velocity(other).y > velocity(own).y
            && other.compute_aabb().maxs.y < own.compute_aabb().mins.y + other_link.thickness
        {
            return false;
        }
        match part.role {
            Role::Whole | Role::Outline => true,
            Role::Walker => other_link.is_dynamic(),
            // It only pushes out what has got past the outline.
            Role::Filling => {
                !part.one_way
                    && other_link.is_dynamic()
                    && own.shape().contains_point(own.position(), other.translation())
            }
        }
    }

    /// Whether `own` is a character that deals with `other` itself. `normal` is the way that `other` pushes it.
    fn gives_way(&self, own: &Collider, other: &Collider, normal: Vector) -> bool {
        let (link, other) = (self.links.owner(own), self.links.owner(other));
        let Some(character) = link.character.as_ref().filter(|_| !link.paused) else { return false };
        let is_pushed = other.mass.mass() > link.mass.mass() && !character.is_braced_against(ours(normal));
        Part::of(own).role == Role::Walker && (character.floor() == Some(other.node) || is_pushed)
    }
}

impl PhysicsHooks for Filters<'_> {
    fn filter_contact_pair(&self, context: &PairFilterContext) -> Option<SolverFlags> {
        let [a, b] = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        (self.admits(context.bodies, a, b) && self.admits(context.bodies, b, a)).then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [a, b] = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        if Part::of(a).one_way || Part::of(b).one_way {
            // rapier wants the normal as the first collider sees it.
            let up = if Part::of(a).one_way { Vector::Y } else { -Vector::Y };
            context.update_as_oneway_platform(a.rotation().inverse() * up, 0.9);
        }
        let Some(contacts) = context.rigid_mut() else { return };
        let normal = *contacts.normal;
        let is_sliding_box = |collider: &Collider| {
            let is_box = collider.shape().as_cuboid().is_some_and(|cuboid| cuboid.half_extents.min_element() > SEAM);
            is_box && self.links.owner(collider).kind == BodyKind::Dynamic
        };
        let at_seam = match &contacts.solver_contacts[..] {
            [first, second] => {
                (first.anchor1 - second.anchor1).length() < SEAM
                    && (first.dist - second.dist).abs() < SEAM / 10.0
                    && (is_sliding_box(a) || is_sliding_box(b))
                    && [a, b].iter().all(|collider| collider.compute_aabb().extents().max_element() > SEAM * 2.0)
            }
            _ => false,
        };
        if at_seam || self.gives_way(a, b, -normal) || self.gives_way(b, a, normal) {
            contacts.solver_contacts.clear();
        }
    }
}
