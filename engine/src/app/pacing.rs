//! When frames run, and what dt they get.

use crate::director::FrameRate;
use std::time::Duration;
use web_time::Instant;

/// The time between frames while nothing can be shown, and so nothing waits for vsync.
const IDLE: Duration = Duration::from_millis(100);

/// The time between frames. `refresh` is the display's.
pub(super) fn period(rate: FrameRate, refresh: Duration, idle: bool) -> Duration {
    match rate {
        _ if idle => IDLE,
        FrameRate::Unlimited => Duration::ZERO,
        FrameRate::Display => refresh,
        FrameRate::Fixed(rate) => {
            // A display at 59.94 is followed, not fought.
            let period = Duration::from_secs(1) / rate.clamp(1, 1000);
            if period.abs_diff(refresh) < period / 50 { refresh } else { period }
        }
    }
}

#[derive(Default)]
pub(super) struct Pacer {
    last: Option<Instant>,
    /// When the last frame should have begun.
    slot: Option<Instant>,
    /// Real time that has passed and has not been handed out, or the reverse.
    owed: f64,
}

impl Pacer {
    /// When the next frame is due, or `None` for at once.
    pub fn due(&self, period: Duration) -> Option<Instant> {
        self.slot.map(|slot| slot + period)
    }

    /// Begins a frame, and returns its dt. Measured times jitter around the period though frames are
    /// shown evenly, so they are snapped to it, and the difference is paid back slowly.
    pub fn begin(&mut self, now: Instant, period: Duration, refresh: Duration) -> f32 {
        // Keeping to the slots makes up for a late wake-up. After a stall, there is no rush to catch up.
        self.slot = Some(self.due(period).filter(|&due| due <= now && now < due + period).unwrap_or(now));
        let Some(last) = self.last.replace(now) else { return refresh.as_secs_f32() };
        let measured = (now - last).as_secs_f64();
        let beat = if period.is_zero() { refresh } else { period }.as_secs_f64();
        let snapped = (measured / beat).round() * beat;
        let dt = if snapped > 0.0 && (measured - snapped).abs() < beat * 0.2 { snapped } else { measured };
        self.owed += measured - dt;
        let repaid = if self.owed.abs() > beat * 0.25 { (self.owed / 4.0).max(-dt / 2.0) } else { 0.0 };
        self.owed -= repaid;
        (dt + repaid) as f32
    }

    /// Forgets the time since the last frame.
    pub fn rest(&mut self) {
        self.last = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFRESH: Duration = Duration::from_micros(16_667);

    fn dts(times: impl Iterator<Item = f64>) -> Vec<f32> {
        let (start, mut pacer) = (Instant::now(), Pacer::default());
        times.map(|time| pacer.begin(start + Duration::from_secs_f64(time), REFRESH, REFRESH)).skip(1).collect()
    }

    #[test]
    fn jitter_under_vsync_is_snapped_to_the_refresh_period() {
        let times = (0..600).map(|frame| f64::from(frame) * REFRESH.as_secs_f64() + f64::from(frame * 7 % 5) * 0.0006);
        assert!(dts(times).iter().all(|&dt| dt == REFRESH.as_secs_f32()));
    }

    #[test]
    fn snapping_does_not_drift_on_a_display_that_runs_slow() {
        let total: f64 = dts((0..=60_000).map(|frame| f64::from(frame) * 0.0175)).into_iter().map(f64::from).sum();
        assert!((total - 1050.0).abs() < 0.01, "{total}");
    }

    #[test]
    fn a_hidden_window_is_paced_by_a_slow_timer_at_any_rate() {
        assert_eq!(period(FrameRate::Unlimited, REFRESH, true), IDLE);
        assert_eq!(period(FrameRate::Unlimited, REFRESH, false), Duration::ZERO);
    }

    #[test]
    fn a_target_rate_close_to_the_displays_follows_the_display() {
        let ntsc = Duration::from_micros(16_683);
        assert_eq!(period(FrameRate::Fixed(60), ntsc, false), ntsc);
        assert_eq!(period(FrameRate::Fixed(25), ntsc, false), Duration::from_millis(40));
    }
}
