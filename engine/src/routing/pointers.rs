//! Delivering pointers, so that whoever hears one land hears it end exactly once.

use super::gestures::{self, Tap};
use super::presses::{Hearer, Press};
use super::reach::{self, Candidate, Reach, Targets};
use super::{Game, press};
use crate::base::Ticket;
use crate::event::types::{Pointer, Pointers};
use crate::input::{Phase, PointerId};
use glam::Vec2;
use smallvec::SmallVec;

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

impl Hearer {
    /// What it claims if it does not say.
    pub fn usual_claim(&self) -> Claim {
        if self.source.is_some() { Claim::Swallow } else { Claim::Share }
    }
}

/// Delivers pointers that have all done the same thing, and the gestures that they make.
pub(super) fn deliver(game: &mut impl Game, tap: &mut Option<Tap>, phase: Phase, moved: &[(PointerId, Vec2)]) {
    let mut pointers = Vec::new();
    for &(id, position) in moved {
        let Some(index) = advance(game, id, phase, position) else { continue };
        let taken = match phase {
            Phase::Down => {
                let taken = land(game, index);
                press(game, index).announced = !taken;
                gestures::note_landing(game, index, tap);
                taken
            }
            Phase::Move => go_on(game, index),
            Phase::Up | Phase::Cancel => end(game, index, tap),
        };
        if !taken {
            pointers.push(press(game, index).last.clone());
        }
        if matches!(phase, Phase::Up | Phase::Cancel) {
            game.presses().0.remove(index);
        }
    }
    if !pointers.is_empty() {
        game.announce(&Pointers { pointers });
    }
    match phase {
        Phase::Move => gestures::pinch(game),
        _ => gestures::pair_fingers(game),
    }
}

/// Brings a press up to date, or begins one. Returns its index, unless the event makes no sense.
fn advance(game: &mut impl Game, id: PointerId, phase: Phase, position: Vec2) -> Option<usize> {
    let world = game.screen_to_world(position);
    let (now, slop) = (game.real_time(), gestures::slop(game));
    let index = match (game.presses().index_of(id), phase) {
        (None, Phase::Down) if !game.holds_input() => {
            let presses = &mut game.presses().0;
            presses.push(Press::new(Pointer::new(id, phase, position, world, Vec2::ZERO), now));
            presses.len() - 1
        }
        (Some(_), Phase::Down) | (None, _) => return None,
        (Some(index), _) => index,
    };
    let last = &mut press(game, index).last;
    let dragged = last.dragged || position.distance(last.start) > slop;
    *last = Pointer { phase, position, world, delta: position - last.position, dragged, ..last.clone() };
    game.input().track_pointer(id, phase, position);
    Some(index)
}

/// Offers a new pointer to the listeners in its way. Returns whether one kept it from those behind.
fn land(game: &mut impl Game, index: usize) -> bool {
    let event = press(game, index).last.clone();
    let candidates = reach::candidates(game, event.position);
    let targets = Targets::at(game, event.position);
    let mut swallower: Option<&Candidate> = None;
    let mut captor: Option<Hearer> = None;
    for candidate in &candidates {
        let hearer = candidate.hearer;
        let is_cut_off = swallower.is_some_and(|swallower| !swallower.spares(hearer.source));
        if is_cut_off || captor.is_some_and(|captor| captor.node != hearer.node) {
            continue;
        }
        // It is owed the end from now on, in case it removes the node that it listens to.
        press(game, index).hearers.insert(hearer.listener, hearer);
        let answer = game.call(hearer.listener, &event);
        let claim = answer.map_or(Claim::Ignore, |answer| answer.claim.unwrap_or(hearer.usual_claim()));
        if press(game, index).strike_off(hearer.listener) && claim != Claim::Ignore {
            press(game, index).hearers.insert(hearer.listener, Hearer { swallows: claim == Claim::Swallow, ..hearer });
        }
        game.flush();
        let answer = answer.unwrap_or_default();
        if answer.capture && claim != Claim::Ignore {
            captor = Some(hearer);
        }
        if answer.stop || claim == Claim::Swallow {
            swallower.get_or_insert(candidate);
        }
        if answer.stop {
            break;
        }
    }
    press(game, index).reach = targets.reached(swallower);
    if let Some(captor) = captor {
        capture(game, index, captor.node);
    }
    swallower.is_some() || captor.is_some()
}

/// Those who are owed the end of a press, in the order in which they hear.
fn hearers(game: &mut impl Game, index: usize) -> SmallVec<[Hearer; 8]> {
    let listeners: SmallVec<[Ticket; 8]> = press(game, index).hearers.keys().copied().collect();
    reach::in_turn(game, &listeners)
}

/// Tells of a move. Returns whether it is kept from those who listen to `Pointers`.
fn go_on(game: &mut impl Game, index: usize) -> bool {
    let event = press(game, index).last.clone();
    let mut taken = false;
    for Hearer { listener, .. } in hearers(game, index) {
        let Some(hearer) = press(game, index).hearer(listener) else { continue };
        let Some(answer) = game.tell(listener, &event) else { continue };
        taken |= hearer.swallows;
        if answer.capture {
            capture(game, index, hearer.node);
        }
        if answer.stop {
            return true;
        }
    }
    taken || press(game, index).captured
}

/// Tells of the end. Whoever cannot hear `Up` hears `Cancel`. Returns the same as `go_on`.
fn end(game: &mut impl Game, index: usize, tap: &mut Option<Tap>) -> bool {
    let is_lifted = press(game, index).last.phase == Phase::Up;
    if is_lifted {
        gestures::swipe(game, index);
    }
    let own = press(game, index);
    own.last.used = own.spent || (own.captured && own.last.dragged);
    let event = own.last.clone();
    let mut stopped = is_lifted && own.spent && !own.captured;
    let mut taken = stopped;
    for Hearer { listener, .. } in hearers(game, index) {
        let Some(hearer) = press(game, index).hearer(listener) else { continue };
        press(game, index).strike_off(listener);
        let answer = if stopped { None } else { game.tell(listener, &event) };
        let Some(answer) = answer else {
            let cancel = press(game, index).cancellation();
            game.insist(listener, &cancel);
            continue;
        };
        stopped = answer.stop;
        taken |= hearer.swallows || answer.stop;
        if answer.capture {
            capture(game, index, hearer.node);
        }
    }
    taken |= press(game, index).captured;
    if taken {
        withdraw(game, index);
    }
    if is_lifted {
        gestures::tap(game, index, tap);
    }
    taken
}

/// Leaves a press to the listeners of one node.
pub(super) fn capture(game: &mut impl Game, index: usize, node: u32) {
    let own = press(game, index);
    own.captured = true;
    own.reach = Reach { nodes: own.reach.nodes.iter().copied().filter(|id| id.index() == node).collect(), open: false };
    dismiss(game, index, |hearer| hearer.node != node);
    withdraw(game, index);
}

/// Cancels a press for the hearers that `loses` picks.
pub(super) fn dismiss(game: &mut impl Game, index: usize, loses: impl Fn(&Hearer) -> bool) {
    let cancel = press(game, index).cancellation();
    for hearer in hearers(game, index) {
        if loses(&hearer) && press(game, index).strike_off(hearer.listener) {
            game.insist(hearer.listener, &cancel);
        }
    }
}

/// Cancels a press for those who listen to `Pointers`, if they have heard it land.
fn withdraw(game: &mut impl Game, index: usize) {
    if std::mem::take(&mut press(game, index).announced) {
        let pointers = vec![press(game, index).cancellation()];
        game.announce(&Pointers { pointers });
    }
}
