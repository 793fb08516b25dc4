//! When frames run, and what dt they get.
//!
//! Under vsync the display is the clock. Every refresh is a *turn*, in which a frame runs or the last one is shown again, so
//! each frame stays for a known number of refreshes and the next one's dt says so. A timer takes over where nothing waits for
//! the display.

mod refresh;
#[cfg(test)]
mod tests;

use crate::director::FrameRate;
use refresh::Refresh;
use std::time::Duration;
use web_time::Instant;

/// The time between frames while nothing can be shown, and so nothing waits for vsync.
const IDLE: Duration = Duration::from_millis(100);
/// A game that asks for fewer frames a second does so to save power, which showing each again would waste.
const SLOWEST_FOLLOWED: u32 = 24;
/// A display is followed if a whole number of its refreshes is this near to the target's period, as a share of it.
const NEAR: f64 = 0.02;

/// What decides the pace at present.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub rate: FrameRate,
    /// Whether the window is hidden or the game stands still.
    pub is_idle: bool,
    /// Whether the last frame could not be shown, and so did not wait for the display.
    pub was_skipped: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Turn {
    /// Run a frame with this dt.
    Frame(f32),
    /// Show the last frame for another refresh.
    Repeat,
}

pub(super) struct Pacer {
    refresh: Refresh,
    last_frame: Option<Instant>,
    last_turn: Option<Instant>,
    /// When the last frame should have begun, by the timer.
    slot: Option<Instant>,
    /// For how many refreshes the last frame is to stay, and for how many it has.
    stay: u32,
    stayed: u32,
    /// The share of a refresh by which frames so far have stayed too briefly.
    carried: f64,
    /// Real time that has passed and has not been handed out, or the reverse.
    owed: f64,
}

impl Pacer {
    pub fn new(has_vsync: bool) -> Self {
        let refresh = Refresh::new(has_vsync);
        Self { refresh, last_frame: None, last_turn: None, slot: None, stay: 1, stayed: 0, carried: 0.0, owed: 0.0 }
    }

    /// Takes what the system says of the window's display, if it says anything.
    pub fn set_display(&mut self, millihertz: Option<u32>) {
        self.refresh.report(millihertz);
    }

    /// Gives the display another chance to set the pace. Some systems do not wait for it while the window is covered.
    pub fn try_display_again(&mut self) {
        self.refresh.ahead = 0.0;
    }

    /// Whether the display sets the pace.
    pub fn follows(&self, demand: Demand) -> bool {
        let can_follow = match demand.rate {
            FrameRate::Fixed(rate) => rate >= SLOWEST_FOLLOWED,
            FrameRate::Display => true,
            FrameRate::Unlimited => false,
        };
        can_follow && self.refresh.blocks() && !demand.is_idle && !demand.was_skipped
    }

    /// Whether some frames will have to be shown again.
    pub fn repeats(&self, demand: Demand) -> bool {
        self.follows(demand) && self.refreshes_a_frame(demand.rate) > 1.0
    }

    fn refreshes_a_frame(&self, rate: FrameRate) -> f64 {
        let FrameRate::Fixed(rate) = rate else { return 1.0 };
        let ratio = 1.0 / (f64::from(rate.clamp(1, 1000)) * self.refresh.seconds());
        if (ratio - ratio.round()).abs() < ratio * NEAR { ratio.round() } else { ratio }
    }

    /// The time between frames, by the timer.
    fn period(&self, demand: Demand) -> Duration {
        let refreshes = match demand.rate {
            _ if demand.is_idle => return IDLE,
            FrameRate::Unlimited => 0.0,
            rate => self.refreshes_a_frame(rate),
        };
        Duration::from_secs_f64(refreshes.max(f64::from(demand.was_skipped)) * self.refresh.seconds())
    }

    /// When the next turn is due, or `None` for as soon as the display allows.
    pub fn due(&self, demand: Demand) -> Option<Instant> {
        self.slot.filter(|_| !self.follows(demand)).map(|slot| slot + self.period(demand))
    }

    pub fn turn(&mut self, now: Instant, demand: Demand) -> Turn {
        let refresh = self.refresh.seconds();
        if !self.follows(demand) {
            // Keeping to the slots makes up for a late wake-up. After a stall, there is no rush to catch up.
            let period = self.period(demand);
            self.slot = Some(self.due(demand).filter(|&due| due <= now && now < due + period).unwrap_or(now));
            self.last_turn = None;
            let beat = if period.is_zero() { refresh } else { period.as_secs_f64() };
            return Turn::Frame(self.hand_out(now, beat, None));
        }
        self.slot = Some(now);
        let mut planned = None;
        if let Some(last) = self.last_turn.replace(now) {
            let interval = (now - last).as_secs_f64();
            self.refresh.measure(interval);
            // A turn that is only a little late has still made its refresh, since pictures wait in a queue.
            self.stayed += ((interval / refresh + 0.2) as u32).max(1);
            if self.stayed < self.stay {
                return Turn::Repeat;
            }
            planned = Some(f64::from(self.stayed) * refresh);
        }
        let wanted = self.refreshes_a_frame(demand.rate).max(1.0) + self.carried;
        self.stay = (wanted.round() as u32).max(1);
        self.stayed = 0;
        self.carried = wanted - f64::from(self.stay);
        Turn::Frame(self.hand_out(now, refresh, planned))
    }

    /// A frame's dt. Measured times jitter though frames are shown evenly, so they are snapped to what was `planned`, or to
    /// whole beats, and the difference is paid back slowly.
    fn hand_out(&mut self, now: Instant, beat: f64, planned: Option<f64>) -> f32 {
        let Some(last) = self.last_frame.replace(now) else { return self.refresh.seconds() as f32 };
        let measured = (now - last).as_secs_f64();
        let (snapped, slack) = planned.map_or(((measured / beat).round() * beat, 0.25), |planned| (planned, 0.75));
        let dt = if snapped > 0.0 && (measured - snapped).abs() < beat * slack * 0.8 { snapped } else { measured };
        self.owed += measured - dt;
        let repaid = if self.owed.abs() > beat * slack { (self.owed / 4.0).max(-dt / 2.0) } else { 0.0 };
        self.owed -= repaid;
        (dt + repaid) as f32
    }

    /// Forgets the time since the last frame.
    pub fn rest(&mut self) {
        self.last_frame = None;
        self.last_turn = None;
    }
}
