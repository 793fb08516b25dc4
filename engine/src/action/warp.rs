//! An ease around a group of actions, which bends the time that its members see.

use super::Ease;
use super::line::share;
use std::rc::Rc;

/// Times closer than this are one moment, and what happens at them goes in the order of the action's tree.
pub(super) const TIE: f64 = 1e-7;

pub(super) struct Warp {
    pub outer: Option<Rc<Warp>>,
    pub start: f64,
    pub length: f64,
    pub ease: Ease,
}

impl Warp {
    /// The time that members see when the whole action has run for `now`.
    pub fn inner(&self, now: f64) -> f64 {
        let now = self.outer.as_ref().map_or(now, |outer| outer.inner(now));
        self.start + self.length * f64::from(self.ease.apply(share(now, self.start, self.length)))
    }

    /// When members first see the time `inner`. The answer is the same for every frame rate, which
    /// is what lets an ease overshoot without starting anything twice. The end is only reached at the end.
    pub fn outer(warp: &Option<Rc<Self>>, inner: f64) -> f64 {
        let Some(warp) = warp else { return inner };
        let fraction = match inner - warp.start {
            passed if passed <= TIE => 0.0,
            passed if passed >= warp.length - TIE => 1.0,
            passed => warp.first_crossing((passed / warp.length) as f32),
        };
        Self::outer(&warp.outer, warp.start + warp.length * fraction)
    }

    fn first_crossing(&self, progress: f32) -> f64 {
        const STEP: f32 = 1.0 / 128.0;
        let reached = |t: f32| self.ease.apply(t) >= progress;
        let mut high = (1..=128).map(|step| step as f32 * STEP).find(|&t| reached(t)).unwrap_or(1.0);
        for halving in 1..=18 {
            let lower = high - STEP / (1 << halving) as f32;
            if reached(lower) {
                high = lower;
            }
        }
        high.into()
    }
}
