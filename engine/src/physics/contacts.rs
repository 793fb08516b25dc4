//! Turning what rapier and characters report of parts into events about nodes and colliders.

use super::link::{Entry, Links, Motion};
use super::touch::Touch;
use super::{ColliderId, Contact, ContactEnded, Impact, JointBroken, JointId, Overlap, OverlapEnded, ours};
use crate::{Director, Id};
use glam::Vec2;
use rapier2d::prelude::{
    ColliderHandle, ColliderSet, CollisionEvent, ContactPair, EventHandler, PhysicsWorld, RigidBody, RigidBodySet,
    SoftBodySet, SoftBodyTearEvent,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

/// The least speed of an [`Impact`]. It is more than the default gravity adds in a step.
const IMPACT_SPEED: f32 = 20.0;

/// Each pair of parts that has come close or parted.
#[derive(Default)]
pub(super) struct Inbox(Mutex<Vec<CollisionEvent>>);

impl EventHandler for Inbox {
    fn handle_collision_event(
        &self,
        _: &RigidBodySet,
        _: &ColliderSet,
        event: CollisionEvent,
        _: Option<&ContactPair>,
    ) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(event);
    }

    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}

/// For each pair, how many reasons there are to say that they touch.
struct Counts<T>(FxHashMap<[T; 2], u32>);

impl<T> Default for Counts<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Copy + Ord + Hash> Counts<T> {
    /// Returns whether it is the first reason.
    fn add(&mut self, [a, b]: [T; 2]) -> bool {
        let count = self.0.entry([a.min(b), a.max(b)]).or_default();
        *count += 1;
        *count == 1
    }

    /// Returns whether it was the last reason.
    fn remove(&mut self, [a, b]: [T; 2]) -> bool {
        let key = [a.min(b), a.max(b)];
        let Some(count) = self.0.get_mut(&key) else { return false };
        *count -= 1;
        *count == 0 && self.0.remove(&key).is_some()
    }
}

/// One reason to say that two colliders touch.
#[derive(Clone, Copy)]
struct Reason {
    colliders: [ColliderId; 2],
    sensor: bool,
}

enum News {
    Contact(Touch),
    ContactEnded([Id; 2]),
    Impact(Touch),
    Overlap([ColliderId; 2]),
    OverlapEnded([ColliderId; 2]),
    JointBroken(JointId, [Id; 2]),
}

#[derive(Default)]
pub(super) struct Contacts {
    pub inbox: Inbox,
    /// Each pair of parts that rapier has in contact. One that is only close has no reason yet.
    pairs: FxHashMap<[ColliderHandle; 2], Option<Reason>>,
    /// Those, but only while contacts are heard.
    close: Vec<[ColliderHandle; 2]>,
    /// Whether anybody listens for contacts, and for impacts. Both are costly to find in a pile.
    hears_contacts: bool,
    hears_impacts: bool,
    nodes: Counts<Id>,
    overlaps: Counts<ColliderId>,
    /// Those that rapier does not know of, which hold for one step: in this step, and in the last.
    passing: [Vec<Reason>; 2],
    ended: Vec<Reason>,
    /// The keys of the impacts of this step, and of the last.
    struck: [FxHashSet<([ColliderId; 2], [i8; 2])>; 2],
    news: Vec<News>,
}

impl Contacts {
    /// Finds out what is listened for. What touches before anybody listens is no news afterwards.
    pub fn begin_step(&mut self, d: &Director, rapier: &PhysicsWorld, links: &Links) {
        self.hears_impacts = d.has_listeners::<Impact>();
        let hears = d.has_listeners::<Contact>() || d.has_listeners::<ContactEnded>();
        if std::mem::replace(&mut self.hears_contacts, hears) == hears {
            return;
        }
        self.close.clear();
        if hears {
            self.close.extend(self.pairs.iter().filter(|(_, reason)| reason.is_none()).map(|(&key, _)| key));
            self.close.sort_by_key(|key| key.map(ColliderHandle::into_raw_parts));
            self.find_first_touches(rapier, links);
            self.news.clear();
        }
    }

    fn begin(&mut self, touch: Touch, sensor: bool) -> Reason {
        if self.nodes.add(touch.colliders.map(|collider| collider.node)) {
            self.news.push(News::Contact(touch));
        }
        if sensor && self.overlaps.add(touch.colliders) {
            self.news.push(News::Overlap(touch.colliders));
        }
        Reason { colliders: touch.colliders, sensor }
    }

    fn strike(&mut self, touch: Touch) {
        if touch.speed > IMPACT_SPEED && self.struck[0].insert(touch.key()) && !self.struck[1].contains(&touch.key()) {
            self.news.push(News::Impact(touch));
        }
    }

    /// Notes what a character touches in this step.
    pub fn lean(&mut self, touch: Touch) {
        let reason = self.begin(touch, false);
        self.passing[0].push(reason);
        self.strike(touch);
    }

    /// Notes that a sensor was met and left within this step.
    pub fn pass_through(&mut self, colliders: [ColliderId; 2], point: Vec2) {
        let reason = self.begin(Touch { point, ..Touch::between(colliders) }, true);
        self.passing[0].push(reason);
    }

    pub fn report_broken(&mut self, joint: JointId, nodes: [Id; 2]) {
        self.news.push(News::JointBroken(joint, nodes));
    }

    /// Takes up what happened in one of rapier's steps, in which the kinematic bodies `led` moved.
    pub fn read(&mut self, rapier: &PhysicsWorld, links: &Links, led: &[Entry]) {
        let mut events = std::mem::take(self.inbox.0.get_mut().unwrap_or_else(PoisonError::into_inner));
        for event in events.drain(..) {
            let mut key = [event.collider1(), event.collider2()];
            key.sort_by_key(|handle| handle.into_raw_parts());
            if event.stopped() {
                self.ended.extend(self.pairs.remove(&key).flatten());
            } else if let [Some(a), Some(b)] = key.map(|handle| rapier.colliders.get(handle))
                && !self.pairs.contains_key(&key)
            {
                let reason = event.sensor().then(|| self.begin(Touch::of_overlap([a, b], links), true));
                self.pairs.insert(key, reason);
                if reason.is_none() && self.hears_contacts {
                    self.close.push(key);
                }
            }
        }
        self.inbox.0 = events.into();
        self.find_first_touches(rapier, links);
        if self.hears_impacts {
            self.find_impacts(rapier, links, led);
        }
    }

    fn find_first_touches(&mut self, rapier: &PhysicsWorld, links: &Links) {
        let mut close = std::mem::take(&mut self.close);
        close.retain(|&key| {
            let Some(None) = self.pairs.get(&key) else { return false };
            let Some(pair) = rapier.narrow_phase.contact_pair(key[0], key[1]) else { return true };
            let hardest = Touch::all_of(pair, rapier, links).max_by(|a, b| a.impulse.total_cmp(&b.impulse));
            let Some(touch) = hardest else { return true };
            let reason = self.begin(touch, false);
            self.pairs.insert(key, Some(reason));
            false
        });
        self.close = close;
    }

    /// Only the contacts of a body whose velocity has changed abruptly are read, and those of a moving kinematic one,
    /// since what that strikes may have no room to move.
    fn find_impacts(&mut self, rapier: &PhysicsWorld, links: &Links, led: &[Entry]) {
        for seat in led.iter().filter_map(|&entry| links.all.get(entry.key)?.seat.filter(|seat| seat.entry == entry)) {
            self.strike_all(&rapier.bodies[seat.handle], rapier, links);
        }
        for body in rapier.islands.active_bodies().map(|handle| &rapier.bodies[handle]).filter(|body| body.is_dynamic())
        {
            let (link, now) = (&links.all[body.user_data as usize], Motion::of(body));
            let change = now.linear - link.motion.linear;
            let fall = ours(rapier.gravity) * body.gravity_scale() * rapier.integration_parameters.dt;
            let jolt =
                change.length().min(change.distance(fall)) + (now.angular - link.motion.angular).abs() * link.radius;
            if jolt > IMPACT_SPEED / 4.0 {
                self.strike_all(body, rapier, links);
            }
        }
    }

    fn strike_all(&mut self, body: &RigidBody, rapier: &PhysicsWorld, links: &Links) {
        let pairs = body.colliders().iter().flat_map(|&own| rapier.narrow_phase.contact_pairs_with(own));
        for touch in pairs.flat_map(|pair| Touch::all_of(pair, rapier, links)) {
            self.strike(touch);
        }
    }

    /// Ends are counted after beginnings, so that sliding from one part to the next is no event.
    pub fn end_step(&mut self) {
        self.ended.append(&mut self.passing[1]);
        self.passing.swap(0, 1);
        self.struck[1].clear();
        self.struck.swap(0, 1);
        for Reason { colliders, sensor } in self.ended.drain(..) {
            if sensor && self.overlaps.remove(colliders) {
                self.news.push(News::OverlapEnded(colliders));
            }
            let nodes = colliders.map(|collider| collider.node);
            if self.nodes.remove(nodes) {
                self.news.push(News::ContactEnded(nodes));
            }
        }
    }

    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    pub fn send_news(&mut self, d: &mut Director) {
        fn send<E: 'static>(d: &mut Director, node: Id, event: E) {
            if d.get(node).is_some() {
                d.emit_from(node, event);
            }
        }
        for news in self.news.drain(..) {
            for [own, other] in [[0, 1], [1, 0]] {
                let seen = |touch: Touch| Contact::of(&if own == 0 { touch } else { touch.reversed() });
                match news {
                    News::Contact(touch) => send(d, touch.colliders[own].node, seen(touch)),
                    News::Impact(touch) => send(d, touch.colliders[own].node, Impact::new(seen(touch), touch.speed)),
                    News::ContactEnded(nodes) => send(d, nodes[own], ContactEnded::new(nodes[own], nodes[other])),
                    News::Overlap(ids) => send(d, ids[own].node, Overlap::new(ids[own], ids[other])),
                    News::OverlapEnded(ids) => send(d, ids[own].node, OverlapEnded::new(ids[own], ids[other])),
                    News::JointBroken(joint, nodes) => {
                        send(d, nodes[own], JointBroken::new(joint, nodes[own], nodes[other]))
                    }
                }
            }
        }
    }
}
