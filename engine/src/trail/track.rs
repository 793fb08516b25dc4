//! Where a trail's node has been, and when.

use glam::Vec2;
use std::collections::VecDeque;

/// Beyond so many points, the oldest go early.
const MAX_POINTS: usize = 2048;
/// Points are this share of the lifetime apart, up to the seconds below, so that no frame rate fills the track.
const LEAST_GAP: f32 = 1.0 / 512.0;
const LONGEST_GAP: f32 = 1.0 / 30.0;
/// A shorter stop is taken for the wait between two fixed steps, which must not show as a step in the ribbon.
const LEAST_REST: f64 = 0.05;
/// A move by less than this share of the spacing is taken for rounding.
const JITTER: f32 = 0.01;

/// Where the node is, and the size of one of its units, in the track's space.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub position: Vec2,
    pub scale: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub place: Place,
    /// When the node came here, and when it went on.
    pub arrived: f64,
    pub left: f64,
    /// Whether a ribbon starts here, so that nothing joins it to the point before.
    pub starts: bool,
}

#[derive(Clone, Copy, Default)]
enum Pen {
    #[default]
    Lifted,
    /// No time has passed since it came down, so a move only says where it starts.
    Landing(Place),
    /// It is down, and has drawn nothing that is still to be seen.
    Resting(Place),
    /// It is at the last point, which has one before it.
    Drawing,
}

#[derive(Clone, Default)]
pub(super) struct Track {
    /// From old to new. The first two may be dead: they keep the shape of what is left from changing.
    points: VecDeque<Point>,
    pen: Pen,
    /// The trail's own time, which only passes while it has a use for it.
    now: f64,
}

impl Track {
    pub fn points(&self) -> &VecDeque<Point> {
        &self.points
    }

    /// The share of the lifetime that has passed since `time`. It is infinite if there is no lifetime.
    pub fn age(&self, time: f64, lifetime: f32) -> f32 {
        if lifetime > 0.0 { (self.now - time) as f32 / lifetime } else { f32::INFINITY }
    }

    /// Whether time would change nothing.
    pub fn is_still(&self) -> bool {
        self.points.is_empty() && !matches!(self.pen, Pen::Landing(_))
    }

    pub fn lift_pen(&mut self) {
        self.pen = Pen::Lifted;
    }

    pub fn clear(&mut self) {
        self.points.clear();
        self.lift_pen();
    }

    fn pen_place(&self) -> Option<Place> {
        match self.pen {
            Pen::Lifted => None,
            Pen::Landing(place) | Pen::Resting(place) => Some(place),
            Pen::Drawing => self.points.back().map(|head| head.place),
        }
    }

    /// Whether the pen is elsewhere than at `place`, where `None` is lifted.
    pub fn differs_from(&self, place: Option<Place>, spacing: f32) -> bool {
        match (self.pen_place(), place) {
            (Some(old), Some(new)) => old.position.distance(new.position) > (spacing * new.scale * JITTER).max(0.0),
            (old, new) => old.is_some() != new.is_some(),
        }
    }

    pub fn pass_time(&mut self, dt: f32, lifetime: f32) {
        self.now += f64::from(dt);
        while self.points.get(2).is_some_and(|point| self.age(point.arrived, lifetime) >= 1.0) {
            self.points.pop_front();
        }
        let is_over = self.points.back().is_none_or(|head| self.age(head.arrived, lifetime) >= 1.0);
        if is_over || matches!(self.pen, Pen::Landing(_)) {
            self.pen = self.pen_place().map_or(Pen::Lifted, Pen::Resting);
        }
        if is_over {
            self.points.clear();
        }
    }

    /// Notes that the node has come to `place` in the last `dt` seconds. A second move at one time corrects the first.
    pub fn move_pen(&mut self, place: Place, dt: f32, spacing: f32, lifetime: f32) {
        if !self.differs_from(Some(place), spacing) {
            return;
        }
        let set_out = self.now - f64::from(dt);
        let head = Point { place, arrived: self.now, left: self.now, starts: false };
        match self.pen {
            Pen::Lifted | Pen::Landing(_) => self.pen = Pen::Landing(place),
            Pen::Resting(start) => {
                self.push(Point { place: start, arrived: set_out, left: set_out, starts: true });
                self.push(head);
                self.pen = Pen::Drawing;
            }
            Pen::Drawing => {
                let last = self.points.len() - 1;
                let (before, old) = (self.points[last - 1], self.points[last]);
                let is_far = before.place.position.distance(old.place.position) >= (spacing * old.place.scale).max(0.0);
                let is_late = (old.arrived - before.left) as f32 >= (lifetime * LEAST_GAP).min(LONGEST_GAP);
                if is_far && is_late && old.arrived < self.now {
                    if set_out - old.arrived > LEAST_REST {
                        self.points[last].left = set_out;
                    }
                    self.push(head);
                } else {
                    self.points[last] = head;
                }
            }
        }
    }

    fn push(&mut self, point: Point) {
        if self.points.len() == MAX_POINTS {
            self.points.pop_front();
        }
        self.points.push_back(point);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points_after(frames: u32, dt: f32, lifetime: f32) -> usize {
        let mut track = Track::default();
        for frame in 0..frames {
            track.pass_time(dt, lifetime);
            track.move_pen(Place { position: Vec2::X * frame as f32, scale: 1.0 }, dt, 0.0, lifetime);
        }
        track.points().len()
    }

    #[test]
    fn neither_a_high_frame_rate_nor_an_endless_lifetime_lets_a_track_grow_without_bound() {
        assert!((400..520).contains(&points_after(30_000, 1e-4, 1.0)));
        assert_eq!(points_after(5000, 0.05, f32::INFINITY), MAX_POINTS);
    }
}
