//! Turning what rapier reports of colliders into events about nodes.

use super::collider::is_one_way;
use super::world::Link;
use super::{Contact, ContactEnded, ours};
use crate::{Director, Id};
use glam::Vec2;
use rapier2d::prelude::{
    ColliderHandle, ColliderSet, CollisionEvent, ContactModificationContext, ContactPair, EventHandler, PhysicsHooks,
    PhysicsWorld, RigidBodySet, SoftBodySet, SoftBodyTearEvent, Vector,
};
use rustc_hash::FxHashMap;
use slab::Slab;
use std::sync::{Mutex, PoisonError};

pub(super) struct OneWay;

impl PhysicsHooks for OneWay {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        // rapier wants the normal as the first collider sees it.
        let first = &context.colliders[context.collider1];
        let up = if is_one_way(first) { Vector::Y } else { -Vector::Y };
        context.update_as_oneway_platform(first.rotation().inverse() * up, 0.9);
    }
}

/// Each pair of colliders that has begun or ceased to touch, and the normal from the first to the second.
#[derive(Default)]
pub(super) struct Inbox(Mutex<Vec<(CollisionEvent, Vec2)>>);

impl EventHandler for Inbox {
    fn handle_collision_event(
        &self,
        _: &RigidBodySet,
        _: &ColliderSet,
        event: CollisionEvent,
        pair: Option<&ContactPair>,
    ) {
        let normal = pair
            .and_then(ContactPair::find_deepest_contact)
            .map_or(Vec2::ZERO, |(manifold, _)| ours(manifold.data.normal));
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push((event, normal));
    }

    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}

#[derive(Default)]
pub(super) struct Contacts {
    pub inbox: Inbox,
    /// The nodes of each pair of colliders that touch.
    colliders: FxHashMap<[ColliderHandle; 2], [Id; 2]>,
    /// For each pair of nodes, how many reasons there are to say that they touch.
    counts: FxHashMap<[Id; 2], u32>,
    /// What characters leaned on in the step before, which rapier does not see since they keep a gap.
    leaning: Vec<[Id; 2]>,
    /// The pairs that have lost a reason.
    ended: Vec<[Id; 2]>,
}

fn sorted(mut pair: [Id; 2]) -> [Id; 2] {
    pair.sort();
    pair
}

impl Contacts {
    pub fn forget(&mut self, node: Id) {
        self.ended.extend(self.leaning.extract_if(.., |pair| pair.contains(&node)));
    }

    fn begin(&mut self, d: &mut Director, [first, second]: [Id; 2], normal: Vec2) {
        let count = self.counts.entry(sorted([first, second])).or_default();
        *count += 1;
        if *count == 1 {
            d.emit_from(first, Contact { node: first, other: second, normal: -normal });
            d.emit_from(second, Contact { node: second, other: first, normal });
        }
    }

    /// Beginnings are counted before ends, so that sliding from one tile of a map to the next is no event.
    pub fn report(&mut self, d: &mut Director, rapier: &PhysicsWorld, links: &Slab<Link>) {
        let node_of =
            |collider: ColliderHandle| Some(links.get(rapier.colliders.get(collider)?.user_data as usize)?.node);
        let mut events = std::mem::take(self.inbox.0.get_mut().unwrap_or_else(PoisonError::into_inner));
        for (event, normal) in events.drain(..) {
            let mut key = [event.collider1(), event.collider2()];
            let nodes = key.map(node_of);
            key.sort_by_key(|handle| handle.into_raw_parts());
            match nodes {
                _ if event.stopped() => {
                    if let Some(pair) = self.colliders.remove(&key) {
                        self.ended.push(pair);
                    }
                }
                [Some(first), Some(second)] if self.colliders.insert(key, [first, second]).is_none() => {
                    self.begin(d, [first, second], normal)
                }
                _ => {}
            }
        }
        self.inbox.0 = events.into();
        self.ended.append(&mut self.leaning);
        for (_, link) in links {
            for &(collider, normal) in link.character.iter().flat_map(|character| &character.touched) {
                if let Some(other) = node_of(collider) {
                    self.leaning.push([other, link.node]);
                    self.begin(d, [other, link.node], normal);
                }
            }
        }
        for [first, second] in self.ended.drain(..).map(sorted) {
            let count = self.counts.entry([first, second]).or_insert(1);
            *count -= 1;
            if *count == 0 {
                self.counts.remove(&[first, second]);
                for (node, other) in [(first, second), (second, first)] {
                    if d.get(node).is_some() {
                        d.emit_from(node, ContactEnded { node, other });
                    }
                }
            }
        }
    }
}
