//! Telling swipes, long presses, double taps and pinches from what pointers do.

use super::presses::{Hearer, Press};
use super::reach::Reach;
use super::{Claim, Game, pointers, press};
use crate::base::TIME_TOLERANCE;
use crate::event::types::{DoubleTap, LongPress, Pinch, Swipe};
use crate::input::PointerId;
use crate::math;
use glam::Vec2;
use smallvec::SmallVec;
use std::any::{Any, TypeId};

/// In seconds of real time.
const LONG_PRESS: f64 = 0.5;
const BETWEEN_TAPS: f64 = 0.3;
/// A pointer's speed is measured over this long, and over no less than the second.
const TRAIL: f64 = 0.1;
const SHORTEST_TRAIL: f64 = 1.0 / 120.0;

/// In multiples of the slop, or of that a second.
const SWIPE_LENGTH: f32 = 5.0;
const SWIPE_SPEED: f32 = 40.0;
const TAPS_APART: f32 = 4.0;

/// How far a tap may stray. It follows the screen, since a design size can be 180 units high or 2,160.
pub(super) fn slop(game: &impl Game) -> f32 {
    game.screen_size().min_element() / 75.0
}

/// A tap that may be the first of two.
pub(super) struct Tap {
    position: Vec2,
    lifted: f64,
    reach: Reach,
}

/// Gives a gesture to the front node that takes it, for the presses at `indices`. Returns whether anyone used it.
fn offer(game: &mut impl Game, reach: &Reach, indices: &[usize], event: &dyn Any) -> bool {
    let mut used = false;
    let mut taker: Option<Hearer> = None;
    for hearer in reach.listeners(game, event.type_id()) {
        let is_cut_off = taker.is_some_and(|taker| hearer.source.is_none() || hearer.source != taker.source);
        if is_cut_off || game.holds_input() {
            continue;
        }
        let Some(answer) = game.tell(hearer.listener, event) else { continue };
        let claim = answer.claim.unwrap_or(hearer.usual_claim());
        used |= claim != Claim::Ignore;
        if claim == Claim::Swallow || answer.capture {
            taker = Some(hearer);
        }
        if answer.capture {
            for &index in indices {
                pointers::capture(game, index, hearer.node);
            }
        }
        if answer.stop {
            break;
        }
    }
    used
}

/// Offers a gesture of one pointer, which is spent if that is used.
fn make(game: &mut impl Game, index: usize, event: &dyn Any) {
    let reach = press(game, index).reach.clone();
    if offer(game, &reach, &[index], event) {
        press(game, index).spent = true;
    }
}

/// Notes where each pointer is in this frame, and finds the long presses.
pub(super) fn pass_time(game: &mut impl Game) {
    let now = game.real_time();
    for index in 0..game.presses().0.len() {
        let own = press(game, index);
        trim_trail(own, now);
        own.trail.push_back((now, own.last.position));
        if own.brief && now + TIME_TOLERANCE >= own.landed + LONG_PRESS {
            own.brief = false;
            if own.last.is_primary() && !own.last.dragged {
                let event = LongPress { id: own.last.id, position: own.last.position, world: own.last.world };
                make(game, index, &event);
            }
        }
    }
}

/// Leaves one point that is at least `TRAIL` old, if there is one.
fn trim_trail(press: &mut Press, now: f64) {
    while press.trail.get(1).is_some_and(|&(time, _)| time + TRAIL <= now + TIME_TOLERANCE) {
        press.trail.pop_front();
    }
}

/// Sends a `Swipe`, if a pointer that has just been lifted made one.
pub(super) fn swipe(game: &mut impl Game, index: usize) {
    let (now, slop) = (game.real_time(), slop(game));
    let own = press(game, index);
    trim_trail(own, now);
    let Some(&(then, from)) = own.trail.front() else { return };
    let velocity = (own.last.position - from) / (now - then).max(SHORTEST_TRAIL) as f32;
    let is_sideways = velocity.x.abs() >= velocity.y.abs();
    let direction = if is_sideways { Vec2::X * velocity.x.signum() } else { Vec2::Y * velocity.y.signum() };
    let is_long = (own.last.position - own.last.start).dot(direction) >= SWIPE_LENGTH * slop;
    let is_quick = velocity.is_finite() && velocity.length() >= SWIPE_SPEED * slop;
    if is_long && is_quick && own.last.is_primary() && !own.spent {
        let event = Swipe { start: own.last.start, direction, velocity };
        make(game, index, &event);
    }
}

/// Works out whether a pointer that has just landed follows closely on a tap.
pub(super) fn note_landing(game: &mut impl Game, index: usize, first: &mut Option<Tap>) {
    let apart = TAPS_APART * slop(game);
    let own = press(game, index);
    own.second_tap = first.as_ref().is_some_and(|first| {
        own.landed <= first.lifted + BETWEEN_TAPS + TIME_TOLERANCE && own.last.start.distance(first.position) <= apart
    });
}

/// Remembers a pointer that has just been lifted as a first tap, or sends a `DoubleTap` if it is the second.
pub(super) fn tap(game: &mut impl Game, index: usize, first: &mut Option<Tap>) {
    let now = game.real_time();
    let own = press(game, index);
    if !own.brief || own.last.dragged || !own.last.is_primary() {
        first.take_if(|_| own.second_tap);
        return;
    }
    let (position, world, reach) = (own.last.position, own.last.world, own.reach.clone());
    let landed = own.landed;
    if let Some(earlier) = first.take_if(|first| own.second_tap && first.lifted <= landed)
        && offer(game, &reach.shared_with(&earlier.reach), &[], &DoubleTap { position, world })
    {
        return;
    }
    *first = Some(Tap { position, lifted: now, reach });
}

/// Those whom the presses at `pair` both reach.
fn shared_reach(game: &mut impl Game, [first, second]: [usize; 2]) -> Reach {
    let presses = &game.presses().0;
    presses[first].reach.shared_with(&presses[second].reach)
}

/// Frees the fingers whose partners have gone, and pairs free ones that the same `Pinch` listener would hear.
pub(super) fn pair_fingers(game: &mut impl Game) {
    let presses = game.presses();
    let count = presses.0.len();
    for index in 0..count {
        if presses.0[index].partner.is_some_and(|(partner, _)| presses.index_of(partner).is_none()) {
            presses.0[index].partner = None;
        }
    }
    if !game.is_listened_to(TypeId::of::<Pinch>()) {
        return;
    }
    let is_free = |press: &Press| press.partner.is_none() && matches!(press.last.id, PointerId::Touch(_));
    for first in 0..count {
        for second in first + 1..count {
            if !is_free(press(game, first)) {
                break;
            }
            if is_free(press(game, second)) {
                pair(game, [first, second]);
            }
        }
    }
}

fn pair(game: &mut impl Game, pair: [usize; 2]) {
    let mut listeners = shared_reach(game, pair).listeners(game, TypeId::of::<Pinch>());
    listeners.retain(|hearer| game.can_hear(hearer.listener));
    if listeners.is_empty() {
        return;
    }
    let mut sources: SmallVec<[u32; 8]> = listeners.iter().filter_map(|listener| listener.source).collect();
    sources.sort_unstable();
    let is_rival = |hearer: &Hearer| {
        !sources.is_empty() && hearer.source.is_some_and(|source| sources.binary_search(&source).is_err())
    };
    for [own, other] in [pair, [pair[1], pair[0]]] {
        let partner = press(game, other).last.id;
        let finger = press(game, own);
        finger.partner = Some((partner, finger.last.position));
        finger.brief = false;
        pointers::dismiss(game, own, is_rival);
    }
}

/// Sends a `Pinch` for each pair of fingers that has moved.
pub(super) fn pinch(game: &mut impl Game) {
    for first in 0..game.presses().0.len() {
        let presses = game.presses();
        let Some((partner, first_was)) = presses.0[first].partner else { continue };
        let Some(second) = presses.index_of(partner).filter(|&second| second > first) else { continue };
        let Some((id, second_was)) = presses.0[second].partner else { continue };
        let (one, other) = (&presses.0[first].last, &presses.0[second].last);
        let (was, now) = ([first_was, second_was], [one.position, other.position]);
        if was == now || !(one.dragged || other.dragged) || !now.iter().all(|point| point.is_finite()) {
            continue;
        }
        presses.0[first].partner = Some((partner, now[0]));
        presses.0[second].partner = Some((id, now[1]));
        let reach = shared_reach(game, [first, second]);
        let event = change(was, now);
        let makes_sense = event.scale.is_normal() && event.rotation.is_finite() && event.delta.is_finite();
        if makes_sense && offer(game, &reach, &[first, second], &event) {
            press(game, first).spent = true;
            press(game, second).spent = true;
        }
    }
}

/// How two fingers have moved. Fingers that meet count as one unit apart, so that the scales multiply back.
fn change(was: [Vec2; 2], now: [Vec2; 2]) -> Pinch {
    let (old, new) = (was[1] - was[0], now[1] - now[0]);
    let center = now[0].midpoint(now[1]);
    let has_angle = old.length().min(new.length()) >= 1.0;
    Pinch {
        center,
        scale: new.length().max(1.0) / old.length().max(1.0),
        rotation: if has_angle { math::atan2(old.perp_dot(new), old.dot(new)) } else { 0.0 },
        delta: center - was[0].midpoint(was[1]),
    }
}
