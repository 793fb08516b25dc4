//! Cutting frame times into steps of one length.

use crate::base::{Clock, TIME_TOLERANCE};

/// The most steps in a frame. Time beyond them is dropped, so that slow steps cannot spiral.
const MAX_STEPS: f64 = 64.0;

pub(crate) struct FixedSteps {
    pub length: f32,
    /// For each clock, the time that has not yet made a whole step.
    left_over: [f64; 2],
}

impl Default for FixedSteps {
    fn default() -> Self {
        Self { length: 1.0 / 60.0, left_over: [0.0; 2] }
    }
}

impl FixedSteps {
    /// The steps that `dt` completes.
    pub fn advance(&mut self, clock: Clock, dt: f32) -> u32 {
        let length = f64::from(self.length);
        let left_over = &mut self.left_over[clock as usize];
        *left_over += f64::from(dt);
        let steps = ((*left_over + TIME_TOLERANCE) / length).floor();
        *left_over -= steps * length;
        steps.min(MAX_STEPS) as u32
    }

    /// How far a clock has come towards its next step, from 0 to 1.
    pub fn fraction(&self, clock: Clock) -> f32 {
        (self.left_over(clock) as f32 / self.length).min(1.0)
    }

    pub fn left_over(&self, clock: Clock) -> f64 {
        self.left_over[clock as usize].max(0.0)
    }
}
