//! Values that change over time, reckoned on the game's side along the same curves that the mixer follows.

use super::sound::Manner;
use crate::math;
use kira::{Decibels, Easing, Tween};
use std::time::Duration;

/// Even "at once" takes this many seconds, or it would click.
pub(super) const MOMENT: f32 = 0.01;
/// kira fades in decibels. These curves keep the sum of a cross-fade from dipping in the middle.
pub(super) const RISE: Easing = Easing::OutPowi(POWER);
pub(super) const FALL: Easing = Easing::InPowi(POWER);
const POWER: i32 = 4;

pub(super) fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * math::log10(volume)).max(Decibels::SILENCE.0))
}

/// As kira works it out, but the same on every platform.
fn amplitude(decibels: f32) -> f32 {
    if decibels <= Decibels::SILENCE.0 { 0.0 } else { math::powf(10.0, decibels / 20.0) }
}

pub(super) fn over(seconds: f32, easing: Easing) -> Tween {
    Tween { duration: Duration::from_secs_f32(tamed_seconds(seconds).max(MOMENT)), easing, ..Tween::default() }
}

pub(super) fn tamed_seconds(seconds: f32) -> f32 {
    if seconds > 0.0 { seconds.min(3600.0) } else { 0.0 }
}

/// A value on its way to another.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    from: f32,
    pub to: f32,
    seconds: f32,
    elapsed: f64,
}

impl Glide {
    pub fn new(from: f32, to: f32, seconds: f32) -> Self {
        Self { from, to, seconds: tamed_seconds(seconds), elapsed: 0.0 }
    }

    pub fn at(value: f32) -> Self {
        Self::new(value, value, 0.0)
    }

    /// The seconds until it arrives.
    pub fn left(&self) -> f32 {
        (self.seconds - self.elapsed as f32).max(0.0)
    }

    fn share(&self) -> f32 {
        if self.left() > 0.0 { self.elapsed as f32 / self.seconds } else { 1.0 }
    }

    pub fn value(&self) -> f32 {
        self.to + (self.from - self.to) * (1.0 - self.share())
    }

    /// The value, if it is a volume.
    pub fn loudness(&self) -> f32 {
        if self.left() == 0.0 {
            return self.to;
        }
        let share = self.share();
        let eased = if self.to > self.from { 1.0 - math::powi(1.0 - share, POWER) } else { math::powi(share, POWER) };
        let (from, to) = (decibels(self.from).0, decibels(self.to).0);
        amplitude(from + (to - from) * eased)
    }

    pub fn loudness_curve(&self) -> Easing {
        if self.to > self.from { RISE } else { FALL }
    }

    /// Lets `dt` pass, and returns the integral of the value over it.
    pub fn advance(&mut self, dt: f32) -> f64 {
        let (before, gliding) = (self.value(), self.left().min(dt));
        self.elapsed += f64::from(dt);
        let mean = (before + self.value()) / 2.0;
        f64::from(mean) * f64::from(gliding) + f64::from(self.to) * f64::from(dt - gliding)
    }
}

/// How a voice sounds just now, and where that is heading.
#[derive(Clone, Copy)]
pub(super) struct Dials {
    pub volume: Glide,
    pub pitch: Glide,
    pub pan: Glide,
    pub fade: Glide,
    /// The share of its amplitude that reaches the listener.
    pub carry: f32,
}

impl Dials {
    pub fn new(manner: &Manner) -> Self {
        Self {
            volume: Glide::at(manner.volume),
            pitch: Glide::at(manner.pitch),
            pan: Glide::at(manner.pan),
            fade: Glide::new(0.0, 1.0, manner.fade_in),
            carry: 1.0,
        }
    }

    /// Lets `dt` pass, and returns the seconds of the file that are played in it.
    pub fn advance(&mut self, dt: f32) -> f64 {
        self.volume.advance(dt);
        self.pan.advance(dt);
        self.fade.advance(dt);
        self.pitch.advance(dt)
    }
}
