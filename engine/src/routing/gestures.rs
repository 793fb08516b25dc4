//! Gestures: who hears a finger or a mouse button, from when it goes down until it is lifted.

use super::Game;
use crate::base::Ticket;
use crate::event::types::{Pointer, Pointers};
use crate::input::{Phase, PointerId};
use glam::Vec2;
use smallvec::SmallVec;
use std::any::TypeId;

/// What a listener does with a pointer that has just landed. See [`Director::claim`](crate::Director::claim).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The listener hears no more of the pointer.
    Ignore,
    /// The listener hears the rest of the gesture, and so may those behind it.
    Share,
    /// The listener hears the rest of the gesture, and those behind it hear nothing.
    Swallow,
}

/// A pointer that is down.
struct Gesture {
    id: PointerId,
    position: Vec2,
    /// The listeners that hear the rest of it.
    claims: Vec<(Ticket, Claim)>,
}

impl Gesture {
    /// Gives `event` to its listeners, from front to back. Returns whether one of them kept it from the rest.
    fn tell_listeners(&mut self, game: &mut impl Game, event: &Pointer) -> bool {
        let landing = event.phase == Phase::Down;
        let mut audience = if landing {
            let under = game.sources_at(TypeId::of::<Pointer>(), event.position);
            game.audience(TypeId::of::<Pointer>(), &under)
        } else {
            game.audience_of(self.claims.iter().map(|&(listener, _)| listener))
        };
        let mut taken = false;
        while !taken && let Some((_, listener)) = audience.pop() {
            let usual = if game.is_aimed(listener) { Claim::Swallow } else { Claim::Share };
            let Some(answer) = game.tell(listener, event) else { continue };
            let claim = answer.claim.unwrap_or(usual);
            if landing && claim != Claim::Ignore {
                self.claims.push((listener, claim));
            }
            taken = answer.stop || self.claims.contains(&(listener, Claim::Swallow));
        }
        game.recycle(audience);
        taken
    }
}

/// The pointers that are down, in the order in which they landed.
#[derive(Default)]
pub(super) struct Gestures(Vec<Gesture>);

impl Gestures {
    /// Delivers pointers that have all done the same thing.
    pub fn deliver(&mut self, game: &mut impl Game, phase: Phase, pointers: &[(PointerId, Vec2)]) {
        let pointers: Vec<Pointer> =
            pointers.iter().filter_map(|&(id, position)| self.deliver_one(game, id, phase, position)).collect();
        if !pointers.is_empty() {
            game.announce(&Pointers { pointers });
        }
    }

    /// Moves the pointer of every mouse button that is down.
    pub fn drag_mouse(&mut self, game: &mut impl Game, position: Vec2) {
        let buttons = self.0.iter().filter(|gesture| matches!(gesture.id, PointerId::Mouse(_)));
        let moved: SmallVec<[_; 4]> = buttons.map(|gesture| (gesture.id, position)).collect();
        self.deliver(game, Phase::Move, &moved);
    }

    /// Cancels every pointer that is down.
    pub fn cancel(&mut self, game: &mut impl Game) {
        let all: SmallVec<[_; 4]> = self.0.iter().map(|gesture| (gesture.id, gesture.position)).collect();
        self.deliver(game, Phase::Cancel, &all);
    }

    /// Returns the event, unless it was swallowed or makes no sense.
    fn deliver_one(&mut self, game: &mut impl Game, id: PointerId, phase: Phase, position: Vec2) -> Option<Pointer> {
        let index = match (self.0.iter().position(|gesture| gesture.id == id), phase) {
            (None, Phase::Down) if !game.holds_input() => {
                self.0.push(Gesture { id, position, claims: Vec::new() });
                self.0.len() - 1
            }
            (Some(_), Phase::Down) | (None, _) => return None,
            (Some(index), _) => index,
        };
        let gesture = &mut self.0[index];
        let delta = position - gesture.position;
        gesture.position = position;
        let event = Pointer { id, phase, position, world: game.screen_to_world(position), delta };
        let taken = gesture.tell_listeners(game, &event);
        if !matches!(phase, Phase::Down | Phase::Move) {
            self.0.remove(index);
        }
        (!taken).then_some(event)
    }
}
