//! A character's turn in a step: it is carried, is pushed, goes its own way, and then acts on what it touches.

use super::super::body::BodyKind;
use super::super::link::{Link, Links};
use super::super::touch::Touch;
use super::super::world::World;
use super::super::{ColliderId, ours, theirs};
use super::slide::{Footing, Mover};
use super::surroundings::{Surface, Surroundings};
use super::{Buffers, Character, Floor};
use crate::math;
use glam::Vec2;

/// How far a walking character is drawn down to stay on a slope.
const SNAP: f32 = 6.0;
/// A lower speed upwards is a rounding error, as when gravity is slanted.
const RISING: f32 = 0.01;
/// The same as rapier's limit for other bodies.
const TOP_SPEED: f32 = 40_000.0;
/// A kinematic body that moves further than this in a step may pass a character by.
const LONGEST_PUSH: f32 = 256.0;

/// How a character's move went.
struct Outcome {
    /// The velocity that it tried to go at, in the world.
    velocity: Vec2,
    /// The part of that which its floor gave it.
    carried: Vec2,
    floor: Option<Surface>,
}

impl World {
    pub(in super::super) fn move_characters(&mut self, links: &mut Links, buffers: &mut Buffers, dt: f32) {
        self.characters.retain(|&entry| links.at(entry).is_some());
        // One that stands on another moves after it.
        let up = self.up();
        let order = |key: usize| (links.all[key].places[1].position.dot(up), key);
        self.characters.sort_unstable_by(|a, b| order(a.key).partial_cmp(&order(b.key)).unwrap_or(a.key.cmp(&b.key)));
        let led = self.led.iter().filter_map(|&entry| links.at(entry).map(|link| link.places));
        let fastest = led.map(|[from, to]| from.position.distance(to.position)).fold(0.0, f32::max).min(LONGEST_PUSH);

        for index in 0..self.characters.len() {
            let key = self.characters[index].key;
            let Some(mut character) = links.all[key].character.take() else { continue };
            if links.all[key].paused {
                character.touches.retain(|touch| links.of(touch.colliders[1].node).is_some());
            } else {
                self.take_turn(key, &mut character, links, buffers, fastest, dt);
            }
            for &touch in &character.touches {
                self.contacts.lean(touch);
            }
            links.all[key].character = Some(character);
        }
    }

    fn take_turn(
        &mut self,
        key: usize,
        character: &mut Character,
        links: &mut Links,
        buffers: &mut Buffers,
        fastest: f32,
        dt: f32,
    ) {
        let push = std::mem::take(&mut links.all[key].push).linear * links.all[key].mass.inv_mass;
        character.velocity = character.velocity.clamp_length_max(TOP_SPEED);
        character.dropping -= dt;
        let link = &links.all[key];
        let Some(seat) = link.seat else { return };
        let gravity = ours(self.rapier.gravity) * character.gravity_scale;
        let footing = Footing {
            up: (-gravity).normalize_or(self.up()),
            flatness: if character.top_down { f32::MAX } else { (math::cos(character.max_slope) - 1e-3).max(1e-3) },
            has_weight: gravity != Vec2::ZERO,
        };
        buffers.met.clear();
        let around = Surroundings {
            rapier: &self.rapier,
            links,
            link,
            own: &link.recipe.parts[0],
            hull: &character.hull,
            dropping: character.dropping > 0.0,
            known: None,
            buffers,
        };
        let mut mover = Mover { around, footing, at: Vec2::ZERO, wedged: false };
        let mut velocity = character.velocity;
        let outcome = character.go(&mut mover, &mut velocity, gravity * dt + push, fastest, dt);
        let (shift, wedged) = (mover.at, mover.wedged);

        // Without weight, only one that is pressed onto a floor rides it.
        let is_pressed = character.velocity.dot(footing.up) < 0.0 && self.rapier.gravity != Default::default();
        let carrier = outcome.floor.filter(|_| footing.has_weight || is_pressed);
        let last_floor = character.floor();
        character.on_ground = outcome.floor.is_some() || wedged;
        character.velocity = stopped(velocity, &buffers.met, footing, character.on_ground);

        let link = &mut links.all[key];
        link.places[0] = link.places[1];
        link.places[1].position += shift;
        if shift != Vec2::ZERO {
            self.list(link);
        }
        // What lies on its head rides along with it.
        if ours(self.rapier.bodies[seat.handle].linvel()) != outcome.carried {
            self.rapier.bodies[seat.handle].set_linvel(theirs(outcome.carried), true);
        }
        if ours(self.rapier.bodies[seat.handle].translation()) != link.places[1].position {
            self.put_body(link);
        }

        let link = &links.all[key];
        character.touches.clear();
        character.braces.clear();
        character.floor = None;
        for surface in &buffers.met {
            let other = &links.all[surface.owner.key];
            let mut touch = self.touch(link, character, surface, links);
            if character.touches.iter().any(|earlier| earlier.is_like(&touch)) {
                continue;
            }
            let is_ridden = last_floor == Some(other.node) && footing.is_floor(surface.normal);
            if !is_ridden {
                self.collide(link, other, &mut touch, outcome.velocity);
            }
            if surface.owner.kind != BodyKind::Dynamic || is_ridden {
                character.braces.push(surface.normal);
            }
            character.touches.push(touch);
        }
        if let Some(surface) = carrier {
            let other = &links.all[surface.owner.key];
            let point = self.touch(link, character, &surface, links).point;
            character.floor = Some(Floor {
                node: other.node,
                normal: surface.normal,
                point,
                place: other.places[1],
                jumps: other.jumps,
            });
            let weight = gravity * link.mass.mass() * dt;
            self.weigh_on(&mut links.all[surface.owner.key], weight, point, shift != Vec2::ZERO);
        }
    }

    /// Has a character's weight press on its floor throughout the next step. That only wakes the floor if `wakes`.
    fn weigh_on(&mut self, floor: &mut Link, weight: Vec2, point: Vec2, wakes: bool) {
        let Some(seat) = floor.seat.filter(|_| floor.is_dynamic()) else { return };
        let body = &self.rapier.bodies[seat.handle];
        if wakes || !body.is_sleeping() {
            // A floor that floats free of gravity bears the character for nothing too.
            let weight = weight * body.gravity_scale().clamp(0.0, 1.0);
            floor.push.linear += weight;
            floor.push.angular += (point - ours(body.center_of_mass())).perp_dot(weight);
            self.stir(floor);
        }
    }

    fn touch(&self, link: &Link, character: &Character, surface: &Surface, links: &Links) -> Touch {
        let part = &self.rapier.colliders[surface.owner.part];
        let side = link.places[1].position + character.hull.furthest(-surface.normal);
        let point = ours(part.shape().project_point(part.position(), theirs(side), true).point);
        Touch { point, normal: surface.normal, ..Touch::between([ColliderId::first(link.node), links.id(part)]) }
    }

    /// Works out how hard a character that went at `velocity` has met a body, and pushes that if it is dynamic.
    fn collide(&mut self, link: &Link, other: &Link, touch: &mut Touch, velocity: Vec2) {
        let Some(seat) = other.seat else { return };
        let body = &self.rapier.bodies[seat.handle];
        touch.speed = (ours(body.velocity_at_point(theirs(touch.point))) - velocity).dot(touch.normal).max(0.0);
        let give = link.mass.inv_mass + other.give(touch.point - ours(body.center_of_mass()), touch.normal);
        if give > 0.0 && touch.speed > 0.0 {
            touch.impulse = touch.speed / give;
            if other.is_dynamic() {
                let impulse = theirs(-touch.normal * touch.impulse);
                self.rapier.bodies[seat.handle].apply_impulse_at_point(impulse, theirs(touch.point), true);
            }
        }
    }
}

impl Character {
    /// Makes all of a step's moves, over which `pull` is added to `velocity`. No kinematic body has moved further than `fastest`.
    fn go(&self, mover: &mut Mover, velocity: &mut Vec2, pull: Vec2, fastest: f32, dt: f32) -> Outcome {
        let (links, footing) = (mover.around.links, mover.footing);
        let floor = self.carry(links);
        let carry = floor.map_or(Vec2::ZERO, |(_, carry)| carry);
        let stays_down = velocity.dot(footing.up).max(pull.dot(footing.up)) <= RISING && self.dropping <= 0.0;
        let walking = self.floor.filter(|_| footing.has_weight && stays_down);
        let fall = if walking.is_some() { pull.reject_from_normalized(footing.up) } else { pull };
        let motion = (*velocity + fall / 2.0) * dt;
        *velocity += fall;
        let snap = SNAP.max(motion.length() * 1.5);
        mover.around.survey(
            Vec2::ZERO,
            carry.length() + motion.length() + fastest + if walking.is_some() { snap } else { 0.0 },
        );

        if let Some((key, carry)) = floor {
            mover.be_moved(carry, key);
        }
        let carried = mover.at / dt;
        if let Some(pusher) = mover.around.pusher(mover.at, floor.map(|(key, _)| key)) {
            mover.around.buffers.met.push(pusher);
            mover.be_moved(pusher.normal * pusher.distance, pusher.owner.key);
        }
        mover.separate();
        match walking {
            Some(floor) => mover.walk(motion, floor.normal, snap),
            None => mover.slide(motion),
        }
        let is_rising = velocity.dot(footing.up) > RISING;
        mover.wedged &= footing.has_weight && !is_rising;

        mover.around.survey(mover.at, 0.0);
        let mut met = std::mem::take(&mut mover.around.buffers.met);
        let count = met.len();
        met.extend(mover.around.touching(mover.at));
        let floors = met[count..].iter().filter(|surface| footing.is_floor(surface.normal) && !is_rising);
        // Of two floors, it rides the one that lifts it, and otherwise keeps to the one that it was on.
        let rank = |surface: &Surface| {
            let lifts = surface.owner.moved.dot(footing.up) > 0.0;
            let is_same = self.floor() == Some(links.all[surface.owner.key].node);
            (lifts, is_same, surface.normal.dot(footing.up))
        };
        let floor = floors.copied().reduce(|best, next| if rank(&next) > rank(&best) { next } else { best });
        mover.around.buffers.met = met;
        Outcome { velocity: motion / dt + carried, carried, floor }
    }
}

/// What is left of a velocity after meeting some surfaces.
fn stopped(mut velocity: Vec2, met: &[Surface], footing: Footing, on_ground: bool) -> Vec2 {
    for surface in met.iter().filter(|surface| !footing.is_floor(surface.normal)) {
        // A steep slope is a wall, which must not turn a run into a jump.
        let normal = if footing.is_steep(surface.normal) {
            surface.normal.reject_from_normalized(footing.up).normalize_or_zero()
        } else {
            surface.normal
        };
        velocity -= normal * velocity.dot(normal).min(0.0);
    }
    if on_ground { velocity.reject_from_normalized(footing.up) } else { velocity }
}
