//! Drawing a node away from its place: in the hand, and gliding home.

use super::super::floating::keep_within;
use super::super::listing::screen_bounds;
use super::Drags;
use super::carry::{Carry, Hand, carry};
use crate::{Affine2, Director, Id, Vec2, math};

/// The seconds of real time that a glide takes.
const GLIDE: f32 = 0.15;

#[derive(Clone, Copy)]
pub(super) struct Flight {
    node: Id,
    /// How it was drawn when it set off. Where it goes is worked out in every frame, since that may move.
    from: Affine2,
    age: f32,
}

/// Has a node glide from where it is drawn now.
pub(super) fn set_off(d: &mut Director, node: Id) {
    let Some(from) = d.overlay(node).or(d.node_to_screen(node)) else { return };
    let flights = &mut d.global_mut::<Drags>().flights;
    flights.retain(|flight| flight.node != node);
    flights.push(Flight { node, from, age: 0.0 });
}

pub(super) fn pass_time(d: &mut Director, seconds: f32) {
    for flight in &mut d.global_mut::<Drags>().flights {
        flight.age = (flight.age + seconds).min(GLIDE);
    }
}

pub(super) fn draw(d: &mut Director) {
    let mut flights = std::mem::take(&mut d.global_mut::<Drags>().flights);
    flights.retain(|&flight| {
        let shown = transform(d, flight).filter(Affine2::is_finite);
        d.set_overlay(flight.node, shown);
        shown.is_some()
    });
    d.global_mut::<Drags>().flights = flights;
}

/// How a node is drawn now, or `None` once it is home.
fn transform(d: &Director, flight: Flight) -> Option<Affine2> {
    let share = 1.0 - math::powi(1.0 - flight.age / GLIDE, 2);
    let towards = |goal: Affine2| {
        let axes = flight.from.matrix2 * (1.0 - share) + goal.matrix2 * share;
        Affine2::from_mat2_translation(axes, flight.from.translation.lerp(goal.translation, share))
    };
    let Some(carry) = carry(d).filter(|carry| carry.source == flight.node) else {
        return d.node_to_screen(flight.node).filter(|_| flight.age < GLIDE).map(towards);
    };
    match carry.hand {
        Hand::Pointer { position, .. } => Some(pinned(towards(held_at(d, carry, position)?), carry.grip, position)),
        Hand::Keys { .. } => beside_target(d, carry).or(d.node_to_screen(flight.node)).map(towards),
    }
}

/// Moves a transform so that it puts `grip` at `point`.
fn pinned(transform: Affine2, grip: Vec2, point: Vec2) -> Affine2 {
    Affine2::from_mat2_translation(transform.matrix2, point - transform.transform_vector2(grip))
}

/// How the source is drawn if it is held at a point of the screen.
pub(super) fn held_at(d: &Director, carry: Carry, point: Vec2) -> Option<Affine2> {
    let mut own = d.node_to_screen(carry.source)?;
    if d.global::<Drags>().sources.get(&carry.source)?.draggable.upright {
        let up = own.matrix2.y_axis;
        own = Affine2::from_angle(math::atan2(up.x, up.y)) * own;
    }
    Some(pinned(own, carry.grip, point))
}

/// Keys hold the source over the bottom right corner of the target, so that most of that still shows.
fn beside_target(d: &Director, carry: Carry) -> Option<Affine2> {
    let target = screen_bounds(d, carry.aim()?)?;
    let mut held = held_at(d, carry, Vec2::ZERO)?;
    let own = d[carry.source].rect().transformed(held);
    let overlap = own.size().min(target.size()) / 2.0;
    let corner = Vec2::new(target.max.x - overlap.x, target.min.y + overlap.y - own.size().y);
    held.translation += keep_within(d.screen(), corner, own.size()) - own.min;
    Some(held)
}
