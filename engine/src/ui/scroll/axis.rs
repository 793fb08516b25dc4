//! Scrolling along one axis. Every motion is the exact solution of its equation, so frame times make no difference.

use crate::math;

/// The seconds in which a glide loses all but 1/e of its speed. It travels its first speed times this.
const GLIDE: f64 = 0.4;
/// A glide ends at this speed, and none starts below five times as much.
const STILL: f64 = 10.0;
/// The fastest that a glide starts.
const FASTEST: f64 = 12_000.0;
/// The rate of the critically damped spring that pulls to a page, a target or an end, per second.
const SPRING: f64 = 16.0;
/// How much of a drag past an end shows at first. It shows ever less, and never a whole view.
const GIVE: f64 = 0.5;
/// A page is turned by a finger that leaves at this many pages a second, however short its way.
const FLICK: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Rest,
    /// A pointer has it.
    Held,
    Glide {
        speed: f64,
    },
    Spring {
        speed: f64,
        to: f64,
    },
}

/// How far a view has scrolled along one axis, and how that is changing. It counts in `f64`, since an `f32` cannot
/// tell one pixel from the next after some 400,000 rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Axis {
    /// At rest this may be past the reach, which has yet to be measured or has shrunk.
    at: f64,
    motion: Motion,
    /// The greatest offset. It is infinite until the content has been measured.
    pub reach: f64,
    /// The length of the view.
    pub view: f64,
    pub bounces: bool,
}

impl Default for Axis {
    fn default() -> Self {
        Self { at: 0.0, motion: Motion::Rest, reach: f64::INFINITY, view: 0.0, bounces: false }
    }
}

impl Axis {
    /// Where it is. During a bounce that is below zero or past the reach.
    pub fn offset(&self) -> f64 {
        if self.motion == Motion::Rest || !self.bounces { self.within(self.at) } else { self.at }
    }

    /// Where it is being pulled to, or else where it is.
    pub fn goal(&self) -> f64 {
        match self.motion {
            Motion::Spring { to, .. } => self.within(to),
            _ => self.within(self.at),
        }
    }

    pub fn speed(&self) -> f64 {
        match self.motion {
            Motion::Glide { speed } | Motion::Spring { speed, .. } => speed,
            Motion::Rest | Motion::Held => 0.0,
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.motion, Motion::Glide { .. } | Motion::Spring { .. })
    }

    pub fn is_gliding(&self) -> bool {
        matches!(self.motion, Motion::Glide { .. })
    }

    pub fn is_held(&self) -> bool {
        self.motion == Motion::Held
    }

    /// Whether there is more to see in the direction of the sign of `way`.
    pub fn has_room(&self, way: f64) -> bool {
        (way > 0.0 && self.goal() < self.reach) || (way < 0.0 && self.goal() > 0.0)
    }

    pub fn within(&self, offset: f64) -> f64 {
        offset.min(self.reach).max(0.0)
    }

    /// Goes straight to an offset. NaN is the start.
    pub fn jump(&mut self, to: f64) {
        self.at = to.max(0.0);
        self.motion = Motion::Rest;
    }

    /// Forgets an offset past the reach, so that content that grows again does not move the view. Infinity stays.
    pub fn trim(&mut self) {
        if self.motion == Motion::Rest && self.at.is_finite() {
            self.at = self.within(self.at);
        }
    }

    /// Drops the digits that an `f32` would not have kept.
    pub fn round_to_f32(&mut self) {
        self.at = f64::from(self.at as f32);
    }

    /// Starts to ease to an offset.
    pub fn ease(&mut self, to: f64) {
        let from = self.offset();
        if !from.is_finite() {
            return self.jump(to);
        }
        self.at = from;
        self.pull(to.max(0.0), self.speed());
    }

    /// Starts the spring. It is given no more speed than it can lose without passing its target.
    fn pull(&mut self, to: f64, speed: f64) {
        let most = (self.within(to) - self.at) * SPRING;
        self.motion = Motion::Spring { speed: speed.max(most.min(0.0)).min(most.max(0.0)), to };
    }

    /// Stops it where it is, for a pointer.
    pub fn hold(&mut self) {
        self.at = self.offset();
        self.motion = Motion::Held;
    }

    /// Moves it, while it is held, as far as its ends allow. Returns what is left of `distance`.
    pub fn drag(&mut self, distance: f64) -> f64 {
        let (end, over) = (self.within(self.at), self.overdrawn());
        if over * distance > 0.0 {
            return distance;
        }
        if over.abs() > distance.abs() {
            self.overdraw(distance);
            return 0.0;
        }
        let wanted = end + over + distance;
        self.at = self.within(wanted);
        wanted - self.at
    }

    /// Drags it further past an end, or back towards that, if it bounces.
    pub fn overdraw(&mut self, distance: f64) {
        if self.bounces && self.view > 0.0 {
            let pulled = (self.overdrawn() + distance) * GIVE;
            self.at = self.within(self.at) + pulled * self.view / (self.view + pulled.abs());
        }
    }

    /// How far a pointer has to be dragged past an end to show what is shown.
    pub fn overdrawn(&self) -> f64 {
        let shown = self.at - self.within(self.at);
        if self.bounces { shown * self.view / (self.view - shown.abs()).max(1e-3) / GIVE } else { 0.0 }
    }

    /// Lets go of it at a speed.
    pub fn release(&mut self, speed: f64) {
        let end = self.within(self.at);
        if end != self.at && self.bounces {
            self.pull(end, speed);
        } else if speed.abs() >= STILL * 5.0 {
            self.motion = Motion::Glide { speed: speed.clamp(-FASTEST, FASTEST) };
        } else {
            self.jump(end);
        }
    }

    /// Lets go of it at a speed, to come to rest on one of the pages that begin every `pitch`.
    pub fn release_to_page(&mut self, speed: f64, pitch: f64) {
        let page = if speed > FLICK * pitch {
            (self.at / pitch).ceil()
        } else if speed < -FLICK * pitch {
            (self.at / pitch).floor()
        } else {
            (self.at / pitch).round()
        };
        self.pull(self.within(page * pitch), speed);
    }

    /// Ends a motion at once: a spring at its target, and a glide where it is.
    pub fn finish(&mut self) {
        if self.is_moving() {
            self.jump(self.goal());
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, mut seconds: f64) {
        if let Motion::Glide { speed } = self.motion {
            seconds = self.glide(speed, seconds);
        }
        if let Motion::Spring { speed, to } = self.motion {
            let target = self.within(to);
            let (gap, decay) = (self.at - target, math::exp(-SPRING * seconds));
            let drift = speed + SPRING * gap;
            let speed = (speed - SPRING * drift * seconds) * decay;
            self.at = target + (gap + drift * seconds) * decay;
            self.motion = Motion::Spring { speed, to };
            if (self.at - target).abs() < 0.05 && speed.abs() < 1.0 {
                self.jump(to);
            }
        }
    }

    /// Returns the seconds that are left when the glide meets an end.
    fn glide(&mut self, speed: f64, seconds: f64) -> f64 {
        // A glide loses speed in step with the way that it covers.
        let slower = (speed.abs() * math::exp(-seconds / GLIDE)).max(STILL).copysign(speed);
        let wanted = self.at + (speed - slower) * GLIDE;
        let end = self.within(wanted);
        if end == wanted {
            self.at = wanted;
            self.motion = if slower.abs() > STILL { Motion::Glide { speed: slower } } else { Motion::Rest };
            return 0.0;
        }
        // The content may have shrunk from under it.
        if !self.bounces || self.within(self.at) != self.at {
            self.jump(end);
            return 0.0;
        }
        let arriving = speed - (end - self.at) / GLIDE;
        // This keeps the bounce within about a third of the view.
        let most = self.view * SPRING;
        self.at = end;
        self.motion = Motion::Spring { speed: arriving.clamp(-most, most), to: end };
        (seconds - GLIDE * math::ln(speed / arriving)).max(0.0)
    }
}
