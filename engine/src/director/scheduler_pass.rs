//! The scheduler's part of the frame.

use super::{Director, Moment};
use crate::base::{Ahead, Clock, Tick};

/// Indices into the Director's lists of updates.
pub(super) const FIXED: usize = 0;
pub(super) const ORDINARY: usize = 1;
pub(super) const LATE: usize = 2;

impl Director {
    pub(super) fn update_scheduler(&mut self, dt: f32, paused: bool) {
        let tick = self.time.advance(dt, paused);
        self.run_fixed_steps(tick);
        self.call_frame_hooks(Moment::BeforeActions);
        self.run_actions(tick);
        self.run_tasks();
        self.show_changed_animations();
        self.run_updates(ORDINARY, tick, 0.0);
        self.run_timers(tick);
        self.run_updates(LATE, tick, 0.0);
        if !paused {
            self.run_posted();
        }
    }

    fn run_fixed_steps(&mut self, tick: Tick) {
        for clock in [Clock::Game, Clock::Real] {
            let Some(dt) = tick[clock as usize] else {
                // What is pressed in a pause menu must not reach the game afterwards.
                self.input.forget_changes(Some(clock));
                continue;
            };
            let length = self.time.fixed.length;
            let mut step = [None; 2];
            step[clock as usize] = Some(length);
            for to_come in (0..self.time.fixed.advance(clock, dt)).rev() {
                let lag = self.time.fixed.left_over(clock) + f64::from(length) * f64::from(to_come);
                let time = self.time.now[clock as usize] - lag;
                let call = Some((length, time));
                self.input.fixed_step = Some(clock);
                self.animate_fixed_step(clock, length, time);
                self.time.call = call;
                self.call_frame_hooks(Moment::BeforeFixedStep);
                self.run_updates(FIXED, step, lag);
                self.time.call = call;
                self.call_frame_hooks(Moment::AfterFixedStep);
                self.time.call = None;
                self.input.fixed_step = None;
                self.input.forget_changes(Some(clock));
            }
        }
    }

    /// Calls one list of updates, for a moment `lag` before now.
    fn run_updates(&mut self, list: usize, tick: Tick, lag: f64) {
        let calls = [0, 1].map(|clock| tick[clock].map(|dt| (dt, self.time.now[clock] - lag)));
        let count = self.updates[list].begin_pass();
        for index in 0..count {
            // Each callback is an allocation of its own, and those of scripts lie far apart.
            if let Some(later) = self.updates[list].peek((index + 8).min(count - 1)) {
                let start = Ahead::at(&**later);
                start.fetch::<u8>(0);
                start.fetch::<u8>(size_of_val(&**later));
            }
            if let Some((ticket, mut callback, call)) =
                self.updates[list].take(index, |node| calls[self.tree.clock(node)? as usize])
            {
                self.time.call = Some(call);
                callback(self);
                self.updates[list].give_back(ticket, callback);
                self.flush();
            }
        }
        self.time.call = None;
    }

    fn run_timers(&mut self, tick: Tick) {
        self.timers.begin_pass(tick);
        while let Some(mut call) = self.timers.next_call() {
            self.time.call = Some((call.dt, call.time));
            (call.callback)(self);
            self.timers.give_back(call.ticket, call.callback);
            self.flush();
        }
        self.time.call = None;
    }

    fn run_posted(&mut self) {
        self.mailbox.begin_pass();
        while let Some(function) = self.mailbox.next_call() {
            if self.error.is_none() {
                self.shielded(function);
            }
        }
    }
}
