//! The two clocks, and moments within a frame.

/// The clock that a node's timers and actions follow. It indexes pairs of values, one a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Scaled by the time scale, and stopped while the game is paused.
    Game,
    /// Neither scaled nor paused.
    Real,
}

/// How far each [`Clock`] moves in a frame: `None` while it is paused.
pub(crate) type Tick = [Option<f32>; 2];

/// How long ago, within this frame, a moment was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lag {
    pub seconds: f64,
    pub clock: Clock,
}

impl Lag {
    /// The same share of the frame in the seconds of any clock.
    pub fn on(self, clock: Clock, tick: Tick) -> f64 {
        match (tick[self.clock as usize], tick[clock as usize]) {
            _ if clock == self.clock => self.seconds,
            (Some(own), Some(other)) if own > 0.0 => self.seconds * (f64::from(other) / f64::from(own)),
            _ => 0.0,
        }
    }
}

/// Times closer than this count as equal, since sums of `f32` frame times miss round numbers.
pub(crate) const TIME_TOLERANCE: f64 = 1e-6;

/// A time in steps of the tolerance, so that rounding does not decide between two things that are due together.
pub(crate) fn in_steps(time: f64) -> i64 {
    (time / TIME_TOLERANCE).round() as i64
}

/// The Director's clocks: the seconds on each, and how far each has moved in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Now {
    pub seconds: [f64; 2],
    pub tick: Tick,
}

impl Now {
    /// Without a clock, times count from zero.
    pub fn on(self, clock: Option<Clock>) -> f64 {
        clock.map_or(0.0, |clock| self.seconds[clock as usize])
    }

    pub fn is_ticking(self, clock: Option<Clock>) -> bool {
        clock.is_some_and(|clock| self.tick[clock as usize].is_some())
    }
}

/// The moment from which something counts its time. Actions count in the same way.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    /// The time of the next pass, so that it takes nothing from that frame's dt.
    NextPass,
    Now,
    Ago(Lag),
}
