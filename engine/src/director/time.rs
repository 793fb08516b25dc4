//! The Director's clocks.

use super::Director;
use crate::base::{Clock, Tick};
use crate::scheduler::FixedSteps;
use crate::tree::{Flags, Id};

/// A frame shorter than this is skipped.
const MIN_DT: f32 = 1e-6;
/// The real seconds between evictions from the asset cache.
const EVICT_EVERY: f64 = 10.0;

pub(super) struct Time {
    pub frames: u64,
    /// The seconds on each [`Clock`].
    pub now: [f64; 2],
    pub tick: Tick,
    pub fixed: FixedSteps,
    /// The span and the moment that the running callback stands for.
    pub call: Option<(f32, f64)>,
    scale: f32,
    max_dt: f32,
    paused: bool,
    animating: bool,
    last_eviction: f64,
}

impl Default for Time {
    fn default() -> Self {
        Self {
            frames: 0,
            now: [0.0; 2],
            tick: [None; 2],
            fixed: FixedSteps::default(),
            call: None,
            scale: 1.0,
            max_dt: 0.25,
            paused: false,
            animating: true,
            last_eviction: 0.0,
        }
    }
}

impl Time {
    /// The dt to run a frame with, unless the frame is to be skipped.
    pub fn admit(&self, dt: f32) -> Option<f32> {
        (dt >= MIN_DT).then(|| dt.min(self.max_dt))
    }

    pub fn advance(&mut self, dt: f32, paused: bool) -> Tick {
        self.tick = [(!paused).then_some(dt * self.scale), Some(dt)];
        for (now, dt) in self.now.iter_mut().zip(self.tick) {
            *now += dt.map_or(0.0, f64::from);
        }
        self.tick
    }

    pub fn eviction_is_due(&mut self) -> bool {
        let due = self.now[Clock::Real as usize] >= self.last_eviction + EVICT_EVERY;
        if due {
            self.last_eviction = self.now[Clock::Real as usize];
        }
        due
    }
}

/// Sets `setting` to `value`, held to `max`. A value under `min`, or NaN, is refused with a warning.
fn set_within(setting: &mut f32, name: &str, value: f32, min: f32, max: f32) {
    if value >= min {
        *setting = value.min(max);
    } else {
        log::warn!("the {name} cannot be {value}; it stays {setting}");
    }
}

/// # Time
impl Director {
    /// The seconds that the running callback stands for. In a timer's call that is its interval or
    /// its delay, and in a fixed step its length. Otherwise it is this frame's game time.
    pub fn dt(&self) -> f32 {
        self.time.call.map_or(self.time.tick[Clock::Game as usize].unwrap_or(0.0), |(dt, _)| dt)
    }

    /// The seconds that this frame, or the fixed step that is under way, lasts on a node's clock: real time for a
    /// node that is [on it](Self::set_real_time), and otherwise game time.
    ///
    /// It is zero for a node that is not running, while its clock is stopped, and in a step of the other clock. The
    /// node's own [pause](Self::is_node_paused) does not count.
    pub fn dt_of(&self, id: Id<impl Sized>) -> f32 {
        let clock = self.clock_of(id);
        match self.input.fixed_step {
            _ if !self.is_running(id) => 0.0,
            Some(stepping) if stepping == clock => self.time.fixed.length,
            Some(_) => 0.0,
            None => self.time.tick[clock as usize].unwrap_or(0.0),
        }
    }

    fn clock_of(&self, id: Id<impl Sized>) -> Clock {
        let real_time = self.tree.live(id).is_some_and(|index| self.tree.has(index, Flags::REAL_TIME));
        if real_time { Clock::Real } else { Clock::Game }
    }

    /// The seconds of game time since the start. In a timer's call, an action's call or a fixed step,
    /// it is the moment at which that was due, on its node's clock.
    pub fn time(&self) -> f64 {
        self.time.call.map_or(self.time.now[Clock::Game as usize], |(_, time)| time)
    }

    /// The frames that have been drawn.
    pub fn frame_count(&self) -> u64 {
        self.time.frames
    }

    /// How fast game time runs against real time. The default is 1.
    pub fn time_scale(&self) -> f32 {
        self.time.scale
    }

    /// Sets how fast game time runs against real time, from the next frame on: 1 is the default, 0.5 is half speed, and
    /// 1,000 is the most. A negative or NaN scale is ignored.
    pub fn set_time_scale(&mut self, scale: f32) {
        set_within(&mut self.time.scale, "time scale", scale, 0.0, 1e3);
    }

    /// Sets the longest dt, which longer frames are clamped to, up to an hour. The default is 0.25 s.
    pub fn set_max_dt(&mut self, seconds: f32) {
        set_within(&mut self.time.max_dt, "longest dt", seconds, MIN_DT, 3600.0);
    }

    /// Sets the seconds that each [fixed update](Self::schedule_fixed_update) stands for. Steps of one length make a
    /// simulation come out the same at any frame rate. The default is 1/60, which is one step a frame at the default
    /// frame rate. A length under 0.0001, or NaN, is ignored.
    ///
    /// Steps follow game time: the time scale changes how many there are, and a [pause](Self::pause) stops them, except
    /// for nodes on real time. A frame takes at most 64, and drops the time beyond them.
    pub fn set_fixed_step(&mut self, seconds: f32) {
        set_within(&mut self.time.fixed.length, "fixed step", seconds, 1e-4, 3600.0);
    }

    /// How far game time has come towards the next fixed step, from 0 to 1. Use it to draw between two steps.
    pub fn fixed_fraction(&self) -> f32 {
        self.time.fixed.fraction(Clock::Game)
    }

    /// How far a node's clock has come towards its next fixed step, from 0 to 1. It differs from
    /// [`fixed_fraction`](Self::fixed_fraction) for a node on [real time](Self::set_real_time).
    pub fn fixed_fraction_of(&self, id: Id<impl Sized>) -> f32 {
        self.time.fixed.fraction(self.clock_of(id))
    }

    /// Stops game time. Frames are still drawn, events are still heard, and nodes on real time go on.
    pub fn pause(&mut self) {
        self.time.paused = true;
    }

    /// Lets game time run again after a [`pause`](Self::pause).
    pub fn resume(&mut self) {
        self.time.paused = false;
    }

    /// Whether game time is stopped.
    pub fn is_paused(&self) -> bool {
        self.time.paused
    }

    /// Stops frames altogether. In a window, input is still heard, so a listener can start them again.
    pub fn stop_animation(&mut self) {
        self.time.animating = false;
    }

    /// Lets frames run again after [`stop_animation`](Self::stop_animation).
    pub fn start_animation(&mut self) {
        self.time.animating = true;
    }

    /// Whether frames are running.
    pub fn is_animating(&self) -> bool {
        self.time.animating
    }
}
