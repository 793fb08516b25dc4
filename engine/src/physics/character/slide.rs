//! Moving a character among its surroundings.

use super::super::body::BodyKind;
use super::obstacle::{GRAZE, REST};
use super::surroundings::{Owner, Surface, Surroundings};
use glam::Vec2;

/// The most surfaces that one move is turned by.
const MOST_TURNS: usize = 8;
/// The height of a ledge that a walking character does not notice.
const LEDGE: f32 = 1.0;
/// One that is closer than this to something is moved away.
const TOO_CLOSE: f32 = GRAZE + 0.01;

/// What is a floor to a character, and how surfaces turn its moves.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub up: Vec2,
    /// The least share of a floor's normal that points up.
    pub flatness: f32,
    /// Whether gravity pulls it. If not, every surface turns it alike.
    pub has_weight: bool,
}

impl Footing {
    pub fn is_floor(self, normal: Vec2) -> bool {
        normal.dot(self.up) >= self.flatness
    }

    /// Whether a surface faces upwards, but is too steep to stand on.
    pub fn is_steep(self, normal: Vec2) -> bool {
        self.has_weight && !self.is_floor(normal) && normal.dot(self.up) > 0.0
    }

    /// A move with only its height changed, so that it goes along a floor.
    pub fn along_floor(self, motion: Vec2, normal: Vec2) -> Vec2 {
        (motion - self.up * motion.dot(normal) / normal.dot(self.up)).clamp_length_max(motion.length() * 4.0)
    }

    fn turn(self, motion: Vec2, normal: Vec2) -> Vec2 {
        if motion.dot(normal) >= 0.0 {
            motion
        } else if self.has_weight && self.is_floor(normal) {
            self.along_floor(motion, normal)
        } else if self.is_steep(normal) {
            // Pushing against it neither climbs it nor slows a fall.
            let side = self.up.perp();
            (motion - side * motion.dot(normal) / normal.dot(side)).clamp_length_max(motion.length() * 2.0)
        } else {
            motion - normal * motion.dot(normal)
        }
    }
}

pub(super) struct Mover<'a> {
    pub around: Surroundings<'a>,
    pub footing: Footing,
    pub at: Vec2,
    /// Whether its last move ended between two sides that hold it up.
    pub wedged: bool,
}

impl Mover<'_> {
    /// Goes by `motion` as far as it can, starting as `first`. Each surface turns what is left of `motion` itself, so a
    /// turn never leads backwards.
    fn slide_as(&mut self, first: Vec2, mut motion: Vec2, counts: impl Fn(&Owner, f32) -> bool) {
        let (mut next, mut last_normal) = (first, Vec2::ZERO);
        self.wedged = false;
        for _ in 0..MOST_TURNS {
            let Some(surface) = self.around.first_met(self.at, next, &counts) else {
                self.at += next;
                return;
            };
            let share = (surface.distance / next.length()).min(1.0);
            self.at += next * share;
            self.around.buffers.met.push(surface);
            motion *= 1.0 - share;
            next = self.footing.turn(motion, surface.normal);
            if next.dot(last_normal) < -1e-4 * next.length() {
                let side = self.footing.up.perp();
                let is_between = side.dot(last_normal) * side.dot(surface.normal) < 0.0;
                self.wedged = is_between && (last_normal + surface.normal).dot(self.footing.up) > 0.0;
                return;
            }
            last_normal = surface.normal;
        }
    }

    pub fn slide(&mut self, motion: Vec2) {
        self.slide_as(motion, motion, |_, _| true);
    }

    /// Is moved by the body with this key. Other characters and dynamic bodies have to give way.
    pub fn be_moved(&mut self, motion: Vec2, by: usize) {
        self.slide_as(motion, motion, |owner, _| owner.key != by && !owner.kind.is_free());
    }

    /// Walks from a floor with this normal, and keeps to the ground if that is within `snap`.
    pub fn walk(&mut self, motion: Vec2, floor: Vec2, snap: f32) {
        let footing = self.footing;
        let (start, count) = (self.at, self.around.buffers.met.len());
        let level = motion - footing.up * motion.dot(footing.up);
        self.slide_as(footing.along_floor(level, floor), level, |_, _| true);
        if self.around.buffers.met[count..].iter().any(|surface| !footing.is_floor(surface.normal)) {
            let (stopped, stops) = (self.at, self.around.buffers.met.len());
            self.at = start;
            self.slide(footing.up * LEDGE);
            self.slide(level);
            let is_further = (self.at - stopped).dot(level.normalize_or_zero()) > REST;
            if is_further && self.descend(snap + LEDGE) {
                self.around.buffers.met.truncate(count);
                return;
            }
            self.at = stopped;
            self.around.buffers.met.truncate(stops);
        }
        self.descend(snap);
    }

    /// Goes down to a floor that is within `reach`. Returns whether there is one.
    fn descend(&mut self, reach: f32) -> bool {
        let Some(below) = self.around.first_met(self.at, -self.footing.up * reach, |_, _| true) else { return false };
        let landing = self.at - self.footing.up * below.distance;
        let found = self.around.touching(landing).any(|surface| self.footing.is_floor(surface.normal));
        if found {
            self.at = landing;
        }
        found
    }

    /// Gets out of whatever it is in, but never through anything else.
    pub fn separate(&mut self) {
        let footing = self.footing;
        for _ in 0..4 {
            self.around.survey(self.at, 0.0);
            let near = self.around.near(self.at, TOO_CLOSE);
            let overlaps = near.filter(|surface| !surface.owner.light || footing.is_floor(surface.normal));
            let Some(deepest) = overlaps.min_by(|a, b| a.distance.total_cmp(&b.distance)) else { return };
            let out = deepest.normal * (REST - deepest.distance);
            let count = self.around.buffers.met.len();
            self.slide_as(out, out, |owner, gap| gap > 0.0 && !owner.kind.is_free());
            self.around.buffers.met.truncate(count);
        }
        self.escape();
    }

    /// Inside a wall of several pieces, each leads into the next. So this looks for the nearest free place.
    fn escape(&mut self) {
        let is_free = |around: &Surroundings, point: Vec2, gap: f32| {
            !around.near(point, gap).any(|Surface { owner, .. }| owner.kind == BodyKind::Fixed && !owner.one_way)
        };
        if is_free(&self.around, self.at, -REST) {
            return;
        }
        let pace = self.around.link.radius / 4.0;
        for ring in 1..=16u8 {
            let distance = pace * f32::from(ring);
            self.around.survey(self.at, distance);
            let directions = (0..8u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * std::f32::consts::FRAC_PI_4));
            let mut places = directions.map(|turn| self.at + turn.rotate(self.footing.up) * distance);
            if let Some(place) = places.find(|&place| is_free(&self.around, place, TOO_CLOSE)) {
                self.at = place;
                return;
            }
        }
    }
}
