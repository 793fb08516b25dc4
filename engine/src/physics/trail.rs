//! The way that the node of a kinematic body has gone, which the body then goes at the same pace.
//!
//! A node moves once a frame and a body once a step. A body that went straight to its node in each step would go by
//! fits and starts at any other frame rate than the steps', and throw off what it carries.

use super::link::Links;
use super::place::{Place, nearest_angle};
use super::world::World;
use super::{ours, theirs};
use std::collections::VecDeque;

/// A move is a jump, which carries and pushes nothing, if it is longer and faster than these and much faster than the last.
const JUMP_PIXELS: f32 = 64.0;
const JUMP_SPEED: f32 = 4000.0;
const JUMP_FACTOR: f32 = 4.0;
/// How much faster a body goes, for each second that it is further behind than it need be.
const HURRY: f32 = 2.0;

struct Leg {
    to: Place,
    seconds: f32,
}

pub(super) struct Trail {
    legs: VecDeque<Leg>,
    /// Where the node was when the last leg was added, and when that was.
    end: Place,
    end_time: f64,
    /// Of the last leg.
    speed: f32,
    /// Where the body is to be after the step that is under way.
    pub goal: Place,
}

impl Trail {
    pub fn new(place: Place) -> Self {
        Self { legs: VecDeque::new(), end: place, end_time: f64::MIN, speed: 0.0, goal: place }
    }

    pub fn restart(&mut self, place: Place) {
        self.legs.clear();
        self.end = place;
        self.goal = place;
        self.speed = 0.0;
    }

    /// Notes that the node came to `to` in the `dt` seconds before `now`. Returns false if that was a jump.
    fn extend(&mut self, mut to: Place, now: f64, dt: f32) -> bool {
        let distance = self.end.position.distance(to.position);
        if dt == 0.0 || distance > JUMP_PIXELS.max(JUMP_SPEED.max(self.speed * JUMP_FACTOR) * dt) {
            return false;
        }
        self.end = to;
        self.speed = distance / dt;
        to.rotation = nearest_angle(to.rotation, self.legs.back().map_or(self.goal, |leg| leg.to).rotation);
        // A node that is moved both in steps and in frames is not given the same time twice.
        let seconds = ((now - self.end_time) as f32).clamp(0.0, dt);
        self.end_time = self.end_time.max(now);
        self.legs.push_back(Leg { to, seconds });
        true
    }

    /// Moves the goal on by one step. `slack` is the time by which it has to stay behind, so as not to run out of trail.
    fn advance(&mut self, dt: f32, slack: f32) {
        let behind: f32 = self.legs.iter().map(|leg| leg.seconds).sum();
        let mut seconds = dt * (1.0 + HURRY * (behind - slack).max(0.0));
        while let Some(leg) = self.legs.front_mut() {
            if leg.seconds > seconds + dt * 1e-3 {
                self.goal = self.goal.lerp(leg.to, seconds.max(0.0) / leg.seconds);
                leg.seconds -= seconds.max(0.0);
                return;
            }
            seconds -= leg.seconds;
            self.goal = leg.to;
            self.legs.pop_front();
        }
    }
}

impl World {
    /// Adds a leg for each kinematic body whose node has moved in the `dt` seconds before `now`.
    pub fn extend_trails(&mut self, links: &mut Links, now: f64, dt: f32, in_step: bool) {
        for index in 0..self.led.len() {
            // The node of one that a free body carries is only where it belongs during a step.
            let Some(link) = links.at(self.led[index]).filter(|link| in_step || link.carrier.is_none()) else {
                continue;
            };
            let Some(trail) = link.trail.as_mut().filter(|trail| trail.end != link.drawn) else { continue };
            if !trail.extend(link.drawn, now, dt) {
                link.reset(link.drawn);
                self.put_body(link);
            }
        }
    }

    /// Gives each kinematic body the velocity that takes it one step along its trail.
    pub fn steer(&mut self, links: &mut Links, dt: f32) {
        let slack = self.frame.1 + 2.0 * dt;
        let mut led = std::mem::take(&mut self.led);
        led.retain(|&entry| {
            let Some(link) = links.at(entry) else { return false };
            if link.previewed.take().is_some() {
                self.put_colliders(link, link.places[1]);
            }
            let (Some(trail), Some(seat)) = (&mut link.trail, link.seat) else { return false };
            trail.advance(dt, slack);
            let (from, to) = (link.places[1], trail.goal);
            let center = ours(link.mass.world_com(&from.pose()));
            let body = &mut self.rapier.bodies[seat.handle];
            body.set_linvel(theirs(from.motion_at(to, center) / dt), true);
            body.set_angvel((to.rotation - from.rotation) / dt, true);
            link.listed = from != to || link.places[0] != from || !trail.legs.is_empty();
            if !link.listed {
                trail.speed = 0.0;
            }
            link.places = [from, to];
            link.listed
        });
        self.led = led;
    }
}
