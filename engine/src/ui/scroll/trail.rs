//! How fast a pointer was going when it was lifted.

use glam::Vec2;
use std::collections::VecDeque;

/// The seconds over which the speed is measured, and for which a pointer must stand still to have none.
const SPAN: f64 = 0.1;

/// Where a pointer has lately been at the end of each frame. Events carry no time of their own.
#[derive(Default)]
pub(super) struct Trail {
    /// Times and places, up to the last frame in which it moved.
    marks: VecDeque<(f64, Vec2)>,
    now: f64,
    /// When the frame began that has just been noted.
    before: f64,
}

impl Trail {
    /// Notes where the pointer is after a frame of `seconds`.
    pub fn note(&mut self, seconds: f64, place: Vec2) {
        if seconds <= 0.0 {
            return self.marks.clear();
        }
        self.before = self.now;
        self.now += seconds;
        if let Some(&(time, last)) = self.marks.back() {
            if last == place {
                return;
            }
            // A pointer may report less often than frames are drawn, so only a long gap is a rest.
            if self.before - time >= SPAN {
                self.marks.clear();
                self.marks.push_back((self.before, last));
            }
        }
        self.marks.push_back((self.now, place));
        while self.marks.get(1).is_some_and(|&(time, _)| time <= self.now - SPAN) {
            self.marks.pop_front();
        }
    }

    /// Its mean velocity over the last moments in which it moved, or zero if it has rested since.
    pub fn velocity(&self) -> Vec2 {
        let (Some(&(first, from)), Some(&(second, next)), Some(&(last, to))) =
            (self.marks.front(), self.marks.get(1), self.marks.back())
        else {
            return Vec2::ZERO;
        };
        let start = first.max(last - SPAN);
        if self.before - last >= SPAN * 0.6 || second <= first {
            return Vec2::ZERO;
        }
        let from = from.lerp(next, ((start - first) / (second - first)) as f32);
        (to - from) / (last - start) as f32
    }
}
