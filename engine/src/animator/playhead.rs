//! One animation while it plays. Its place is worked out from its node's time, so nothing adds up from frame to frame.

use super::cue::{Afterwards, Manner};
use super::outline::Outline;
use crate::base::TIME_TOLERANCE;

/// The start of what counts its time from the next pass.
pub(super) const NEXT_PASS: f64 = f64::INFINITY;

/// Names one playing of an animation, from its cue to its end.
pub(crate) type Take = u64;

#[derive(Clone, Debug)]
pub(super) struct Playhead {
    pub animation: usize,
    pub take: Take,
    pub manner: Manner,
    pub has_ended: bool,
    /// Whether it would go on for ever if nothing were queued.
    pub is_endless: bool,
    /// Its node's time when it began.
    pub began: f64,
    /// It was `position` seconds in, laps included, at its node's time `since`.
    position: f64,
    since: f64,
    rate: f64,
    /// The way that it last moved, which a rate of zero does not change.
    is_backward: bool,
    /// The first lap, and the one after the last.
    laps: [f64; 2],
    /// How many marks lie before it, counted through all laps.
    cursor: i64,
}

/// Where a playhead is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub lap: f64,
    /// The seconds into that lap.
    pub time: f64,
}

impl Playhead {
    /// `speed` is that of the whole node. It stands still until it is [started](Self::start).
    pub fn new(animation: usize, outline: &Outline, take: Take, manner: Manner, speed: f32) -> Self {
        let laps = laps_of(outline, &manner);
        let rate = f64::from(manner.speed.unwrap_or(1.0)) * f64::from(speed);
        let is_backward = rate.is_sign_negative();
        let mut playhead = Self {
            animation,
            take,
            manner,
            has_ended: false,
            is_endless: laps.is_none(),
            began: NEXT_PASS,
            position: 0.0,
            since: NEXT_PASS,
            rate,
            is_backward,
            laps: laps.map_or([f64::NEG_INFINITY, f64::INFINITY], |laps| [0.0, laps.into()]),
            cursor: 0,
        };
        let lap = if is_backward { f64::from(laps.unwrap_or(1) - 1) } else { 0.0 };
        let time = manner.from.map_or(if is_backward { outline.duration } else { 0.0 }, f64::from);
        playhead.put(outline, Place { lap, time }, true);
        playhead
    }

    /// Has it move from its node's time `since` on.
    pub fn start(&mut self, since: f64) {
        self.since = since;
        self.began = since;
    }

    /// Gives a time to what was waiting for the next pass.
    pub fn begin_pass(&mut self, now: f64) {
        self.since = self.since.min(now);
        self.began = self.began.min(now);
    }

    /// Keeps it where it is at `now` until `since`.
    pub fn hold(&mut self, outline: &Outline, now: f64, since: f64) {
        self.position = self.position_at(outline, now);
        self.since = since;
    }

    /// Moves it without meeting the marks on the way. Those right there are still to be met if `meets_marks`.
    pub fn put(&mut self, outline: &Outline, Place { lap, time }: Place, meets_marks: bool) {
        let time = time.min(outline.duration);
        self.position = lap * outline.duration + time;
        let way = usize::from(self.is_backward);
        let margin = if meets_marks == self.is_backward { TIME_TOLERANCE } else { -TIME_TOLERANCE };
        let before = outline.marks.partition_point(|mark| mark.times[way] < time + margin);
        self.cursor = (lap as i64).saturating_mul(outline.marks.len() as i64).saturating_add(before as i64);
    }

    /// Takes up its own speed and its node's. Returns whether that is a change.
    pub fn set_speed(&mut self, outline: &Outline, speed: f32, now: f64) -> bool {
        let rate = f64::from(self.manner.speed.unwrap_or(1.0)) * f64::from(speed);
        if rate == self.rate {
            return false;
        }
        let place = self.place_at(outline, now);
        self.hold(outline, now, self.since.max(now));
        self.rate = rate;
        if rate != 0.0 && (rate < 0.0) != self.is_backward && !self.has_ended {
            self.is_backward = rate < 0.0;
            // It has just met the marks on which it turns.
            self.put(outline, place, false);
        }
        true
    }

    /// Has an endless one end with the lap that it is in.
    pub fn end_with_lap(&mut self, outline: &Outline, now: f64) {
        if self.laps[1] == f64::INFINITY {
            let lap = self.place_at(outline, now).lap;
            self.laps = [lap, lap + 1.0];
        }
    }

    /// Undoes [`end_with_lap`](Self::end_with_lap).
    pub fn loop_again(&mut self) {
        if self.is_endless {
            self.laps = [f64::NEG_INFINITY, f64::INFINITY];
            self.has_ended = false;
        }
    }

    pub fn position_at(&self, outline: &Outline, now: f64) -> f64 {
        let moved = if self.has_ended { 0.0 } else { (now - self.since).max(0.0) * self.rate };
        // These drop the NaN of an endless animation of no length, where `clamp` would panic.
        (self.position + moved).max(self.laps[0] * outline.duration).min(self.laps[1] * outline.duration)
    }

    #[inline]
    pub fn place_at(&self, outline: &Outline, now: f64) -> Place {
        if outline.duration == 0.0 {
            return Place { lap: 0.0, time: 0.0 };
        }
        let position = self.position_at(outline, now);
        let lap = ((position + self.nudge()) / outline.duration).floor().clamp(self.laps[0], self.laps[1] - 1.0);
        Place { lap, time: (position - lap * outline.duration).clamp(0.0, outline.duration) }
    }

    /// What is due within the tolerance of time counts as reached.
    fn nudge(&self) -> f64 {
        let reach = 2.0 * TIME_TOLERANCE * self.rate.abs().max(1.0);
        if self.is_backward { -reach } else { reach }
    }

    #[inline]
    pub fn frame_at(&self, outline: &Outline, place: Place) -> usize {
        let ends = &outline.frame_ends[..outline.frame_ends.len().saturating_sub(1)];
        ends.partition_point(|&end| end <= place.time + self.nudge())
    }

    /// When it next looks different.
    pub fn next_change(&self, outline: &Outline, now: f64) -> f64 {
        if self.has_ended || self.rate == 0.0 || outline.duration == 0.0 || outline.frame_ends.len() == 1 {
            return f64::INFINITY;
        }
        if outline.frame_ends.is_empty() {
            return now;
        }
        let place = self.place_at(outline, now);
        let edge = self.frame_at(outline, place).checked_sub(usize::from(self.is_backward));
        self.time_of(place.lap * outline.duration + edge.map_or(0.0, |edge| outline.frame_ends[edge]))
    }

    fn time_of(&self, position: f64) -> f64 {
        self.since + ((position - self.position) / self.rate).max(0.0)
    }

    /// When it next meets a mark, with that mark's index, or else its end.
    pub fn next_due(&self, outline: &Outline) -> Option<(f64, Option<usize>)> {
        if self.has_ended || self.rate == 0.0 || self.since == NEXT_PASS {
            return None;
        }
        let count = outline.marks.len() as i64;
        let next = self.cursor.saturating_sub(i64::from(self.is_backward));
        if count > 0 {
            let lap = next.div_euclid(count) as f64;
            let index = next.rem_euclid(count) as usize;
            // A loop of no length meets its marks once.
            let is_spent = outline.duration == 0.0 && self.is_endless && lap != 0.0;
            if (self.laps[0]..self.laps[1]).contains(&lap) && !is_spent {
                let time = outline.marks[index].times[usize::from(self.is_backward)];
                return Some((self.time_of(lap * outline.duration + time), Some(index)));
            }
        }
        let last = self.laps[usize::from(!self.is_backward)];
        last.is_finite().then(|| (self.time_of(last * outline.duration), None))
    }

    pub fn pass_mark(&mut self) {
        self.cursor = self.cursor.saturating_add(if self.is_backward { -1 } else { 1 });
    }

    pub fn end(&mut self, outline: &Outline) {
        self.position = self.laps[usize::from(!self.is_backward)] * outline.duration;
        self.has_ended = true;
    }

    /// Whether asking for its animation again leaves it alone.
    pub fn counts_as_playing(&self) -> bool {
        !self.has_ended || self.manner.afterwards == Afterwards::Hold
    }

    /// Goes over to a newer version of its animation, as far through its lap as it was.
    pub fn move_to<'a>(&mut self, old: &'a Outline, animation: usize, new: &'a Outline, now: f64) {
        self.animation = animation;
        let marks = |outline: &'a Outline| outline.marks.iter().map(|mark| mark.times);
        if old.duration == new.duration && marks(old).eq(marks(new)) {
            return;
        }
        let Place { lap, time } = self.place_at(old, now);
        let is_at_unmet_mark = matches!(self.next_due(old), Some((due, Some(_))) if due <= now + TIME_TOLERANCE);
        let time = if old.duration > 0.0 { time / old.duration * new.duration } else { 0.0 };
        self.since = self.since.max(now);
        self.put(new, Place { lap, time }, is_at_unmet_mark || self.began == NEXT_PASS);
    }
}

/// How often a cue plays. `None` is for ever.
pub(super) fn laps_of(outline: &Outline, manner: &Manner) -> Option<u32> {
    let laps = manner.laps.unwrap_or(outline.laps);
    if manner.afterwards == Afterwards::End { laps } else { laps.or(Some(1)) }
}
