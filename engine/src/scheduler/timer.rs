//! The description of a timer.

use std::borrow::Cow;

/// When a callback is to be called.
///
/// The first frame after it is scheduled only arms it. A negative or NaN time counts as zero, and an
/// infinite one never comes.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// d.schedule(scene, Timer::every(0.5).after(2.0).times(3), |_, d| println!("due at {}", d.time()));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a timer does nothing until it is given to `Director::schedule`"]
pub struct Timer {
    pub(super) interval: f32,
    pub(super) delay: f32,
    /// `None` is for ever.
    pub(super) calls: Option<u32>,
    pub(super) catches_up: bool,
    pub(crate) scripted: bool,
    pub(super) key: Option<Cow<'static, str>>,
}

impl Timer {
    /// A timer that is due every `interval` seconds, for ever. With zero, it is due once a frame.
    ///
    /// After a long frame it catches up, with one call for each interval that passed, up to 10,000 a frame.
    pub fn every(interval: f32) -> Self {
        Self { interval: interval.max(0.0), delay: 0.0, calls: None, catches_up: true, scripted: false, key: None }
    }

    /// A timer that is due once, after `delay` seconds.
    pub fn once(delay: f32) -> Self {
        Self::every(delay).times(1)
    }

    /// Makes the first call after `delay` seconds, in place of one interval. Zero changes nothing.
    pub fn after(self, delay: f32) -> Self {
        Self { delay: delay.max(0.0), ..self }
    }

    /// Ends after this many calls.
    pub fn times(self, calls: u32) -> Self {
        Self { calls: Some(calls), ..self }
    }

    /// Calls at most once a frame, and drops the time left over in place of catching up.
    pub fn once_a_frame(self) -> Self {
        Self { catches_up: false, ..self }
    }

    /// Names the timer, for [`unschedule`](crate::Director::unschedule). It replaces any timer that its node has under
    /// that name.
    pub fn key(self, key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: Some(key.into()), ..self }
    }
}
