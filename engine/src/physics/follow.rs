//! Carrying what the game has done to nodes over to their bodies.

use super::body::BodyKind;
use super::link::Link;
use super::place::{Place, Space, ancestors};
use super::system::{Physics, misplaced};
use crate::Director;

/// A node is drawn up to a step behind its body. So a write that is one of a series of small ones, as from `translate`
/// in an update, shifts the body by as much as the node. Any other puts the body just where the node is.
const NUDGE_PIXELS: f32 = 16.0;
const NUDGE_RADIANS: f32 = 0.5;
const NUDGE_SECONDS: f64 = 0.1;

impl Physics {
    pub fn follow_nodes(&mut self, d: &mut Director) {
        while let Some(node) = d.next_changed::<Self>() {
            if let Some(&key) = self.links.keys.get(&node) {
                self.follow(d, key);
            }
        }
    }

    pub fn follow(&mut self, d: &mut Director, key: usize) {
        let node = self.links.all[key].node;
        let Some(own) = d.get(node).map(Place::of) else { return self.remove(node) };
        let space = Space::around(d, node);
        let place = space.to_world(own);
        let on_stage = d.is_running(space.root) || d.scenes().contains(&space.root);
        if on_stage && !place.is_finite() {
            self.error.get_or_insert_with(|| misplaced(node, place));
        }
        if self.links.all[key].kind == BodyKind::Kinematic {
            let is_free = |&above: &_| self.links.of(above).is_some_and(|link| link.kind.is_free());
            self.links.all[key].carrier = ancestors(d, node).find(is_free);
        }

        // One that has fallen out of range waits, as if off stage, until the game brings it back.
        let root = (on_stage && place.is_in_range()).then_some(space.root);
        if root.is_none() || root != self.links.all[key].seat.map(|seat| seat.root) {
            self.unseat(key);
            let link = &mut self.links.all[key];
            link.own = own;
            link.space = space;
            link.reset(place);
            let Some(root) = root else { return };
            self.seat(key, root);
        }

        let link = &mut self.links.all[key];
        let Some(world) = self.worlds.of(link) else { return };
        world.set_paused(link, d.is_node_paused(node));
        if own == link.own && space == link.space {
            return;
        }
        let earlier = (std::mem::replace(&mut link.own, own), std::mem::replace(&mut link.space, space));
        let before = link.places[1];
        match link.kind {
            _ if space.parent != earlier.1.parent => link.reset(place),
            BodyKind::Fixed => link.reset(place),
            BodyKind::Kinematic => {
                link.drawn = place;
                world.list(link);
            }
            BodyKind::Dynamic | BodyKind::Character => {
                link.take_writes(earlier.0, d.time());
                // A free body stays where it is when its parent moves.
                if space != earlier.1 {
                    link.put_node(d, link.drawn);
                }
            }
        }
        if link.places[1] != before {
            world.put_body(link);
        }
    }
}

impl Link {
    /// Gives a free body each part of its node's place that is no longer as in `earlier`, and leaves the rest alone.
    fn take_writes(&mut self, mut earlier: Place, now: f64) {
        let own = self.own;
        if self.kind == BodyKind::Character {
            earlier.rotation = own.rotation;
        }
        if earlier == own {
            return;
        }
        let in_series = now - self.moved_at < NUDGE_SECONDS;
        self.moved_at = now;
        let take = |value: f32, was: f32, is: f32, nudge: f32| match is - was {
            0.0 => value,
            change if in_series && change.abs() < nudge => value + change,
            _ => is,
        };
        let space = self.space;
        let rewrite = |place: Place| {
            let mut local = space.to_local(place).unwrap_or(own);
            local.position.x = take(local.position.x, earlier.position.x, own.position.x, NUDGE_PIXELS);
            local.position.y = take(local.position.y, earlier.position.y, own.position.y, NUDGE_PIXELS);
            local.rotation = take(local.rotation, earlier.rotation, own.rotation, NUDGE_RADIANS);
            let moved = space.to_world(local);
            Place {
                position: if earlier.position == own.position { place.position } else { moved.position },
                rotation: if earlier.rotation == own.rotation { place.rotation } else { moved.rotation },
            }
        };
        self.places = self.places.map(rewrite);
        self.drawn = rewrite(self.drawn);
        if earlier.position.distance(own.position) >= NUDGE_PIXELS {
            self.jumps = self.jumps.wrapping_add(1);
            self.ride = Default::default();
        }
    }
}
