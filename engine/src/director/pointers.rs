//! Pointers: who hears a finger or a mouse button, and what is hovered.

use super::{Director, Outcome, Token};
use crate::base::Ticket;
use crate::draw::Owner;
use crate::event::types::{Click, Hover, Pointer, Pointers, Wheel};
use crate::input::{Phase, PointerId};
use crate::tree::{Flags, Id};
use glam::Vec2;
use smallvec::SmallVec;
use std::any::TypeId;

/// What a listener does with a pointer that has just landed. See [`Director::claim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// Hears no more of it.
    Ignore,
    /// Hears the rest of it, and so may those behind.
    Share,
    /// Hears the rest of it, and those behind hear nothing.
    Swallow,
}

/// A pointer that is down.
struct Gesture {
    id: PointerId,
    position: Vec2,
    claims: Vec<(Ticket, Claim)>,
}

#[derive(Default)]
pub(super) struct PointerState {
    gestures: Vec<Gesture>,
    hovered: Option<Id>,
    pub mouse_inside: bool,
}

impl Director {
    /// Answers a [`Pointer`] event in the phase `Down`. Without it, [`listen`](Self::listen) shares
    /// and [`listen_to`](Self::listen_to) swallows.
    pub fn claim(&mut self, claim: Claim) {
        self.dispatch.answer.claim = Some(claim);
    }

    /// Calls `callback` when a finger or the left mouse button lands on `node` and is lifted there.
    /// For a widget, also when it is pressed by keyboard or gamepad.
    pub fn on_click<T: Owner, R: Outcome>(
        &mut self,
        node: Id<impl Sized>,
        owner: Id<T>,
        mut callback: impl FnMut(&mut T::State, &mut Director) -> R + 'static,
    ) -> Token {
        let node = node.untyped();
        if self.tree.live(node).is_some_and(|index| self.tree.has(index, Flags::CLICKS)) {
            return self.listen_to(node, owner, move |state, d, _: &Click| callback(state, d));
        }
        self.listen_to(node, owner, move |state, d, pointer: &Pointer| {
            if pointer.phase == Phase::Up && pointer.is_primary() && d.hit_test(node, pointer.position) {
                let outcome = callback(state, d);
                d.note(outcome);
            }
        })
    }

    /// The running nodes under `point` that are listened to for `E`, in no order.
    fn sources_at<E: 'static>(&self, point: Vec2) -> SmallVec<[u32; 8]> {
        let sources = self.listeners.sources(TypeId::of::<E>());
        sources.filter(|&node| self.tree.has(node, Flags::RUNNING) && self.hit(node, point).is_some()).collect()
    }

    /// Delivers pointers that have all done the same thing.
    pub(super) fn deliver_pointers(&mut self, phase: Phase, pointers: &[(PointerId, Vec2)]) {
        let pointers: Vec<Pointer> =
            pointers.iter().filter_map(|&(id, position)| self.deliver_pointer(id, phase, position)).collect();
        if !pointers.is_empty() {
            self.announce(&Pointers { pointers });
        }
    }

    /// Returns the event, unless it was swallowed or makes no sense.
    fn deliver_pointer(&mut self, id: PointerId, phase: Phase, position: Vec2) -> Option<Pointer> {
        let known = self.pointers.gestures.iter().position(|gesture| gesture.id == id);
        let mut gesture = match (known, phase) {
            (None, Phase::Down) if !self.holds_input() => Gesture { id, position, claims: Vec::new() },
            (Some(_), Phase::Down) | (None, _) => return None,
            (Some(at), _) => self.pointers.gestures.remove(at),
        };
        let delta = position - std::mem::replace(&mut gesture.position, position);
        let event = Pointer { id, phase, position, world: self.screen_to_world(position), delta };
        self.tree.settle();
        let mut audience = match phase {
            Phase::Down => self.audience(TypeId::of::<Pointer>(), &self.sources_at::<Pointer>(position)),
            _ => self.listeners.audience_of(&self.tree, gesture.claims.iter().map(|claim| claim.0)),
        };
        let mut taken = false;
        while !taken && let Some((_, ticket)) = audience.pop() {
            let aimed = self.listeners.all.get(ticket).is_some_and(|listener| listener.source.is_some());
            let Some(answer) = self.tell(ticket, &event) else { continue };
            let claim = answer.claim.unwrap_or(if aimed { Claim::Swallow } else { Claim::Share });
            if phase == Phase::Down && claim != Claim::Ignore {
                gesture.claims.push((ticket, claim));
            }
            taken = answer.stop || gesture.claims.contains(&(ticket, Claim::Swallow));
            self.flush();
        }
        self.listeners.recycle(audience);
        if matches!(phase, Phase::Down | Phase::Move) {
            self.pointers.gestures.insert(known.unwrap_or(self.pointers.gestures.len()), gesture);
        }
        (!taken).then_some(event)
    }

    /// Sends `phase` for each pointer that `pick` gives a position.
    pub(super) fn sweep_pointers(&mut self, phase: Phase, pick: impl Fn(PointerId, Vec2) -> Option<Vec2>) {
        let gestures = self.pointers.gestures.iter();
        let picked: SmallVec<[_; 4]> =
            gestures.filter_map(|gesture| Some((gesture.id, pick(gesture.id, gesture.position)?))).collect();
        self.deliver_pointers(phase, &picked);
    }

    pub(super) fn cancel_pointers(&mut self) {
        self.sweep_pointers(Phase::Cancel, |_, position| Some(position));
    }

    pub(super) fn deliver_wheel(&mut self, delta: Vec2) {
        self.announce_from(&self.sources_at::<Wheel>(self.input.mouse), &Wheel { delta });
    }

    /// Runs in every frame, since a node can move under a mouse that is still.
    pub(super) fn update_hover(&mut self) {
        self.tree.settle();
        let under =
            (self.pointers.mouse_inside && !self.holds_input()).then(|| self.sources_at::<Hover>(self.input.mouse));
        let front = under.and_then(|under| under.into_iter().max_by_key(|&node| self.tree.draw_key(node)));
        self.hover(front.map(|node| self.tree.id(node)));
    }

    pub(super) fn hover(&mut self, node: Option<Id>) {
        let old = std::mem::replace(&mut self.pointers.hovered, node);
        for (node, entered) in [(old, false), (node, true)].into_iter().filter(|_| old != node) {
            if let Some(index) = node.and_then(|node| self.tree.live(node)) {
                self.announce_from(&[index], &Hover { entered });
            }
        }
    }
}
