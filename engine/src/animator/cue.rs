//! What to play, and how.

/// The fastest that an animation plays, in either direction.
const MAX_SPEED: f32 = 1e6;

/// The name of an animation and how to play it, for [`Director::play_animation`](crate::Director::play_animation). A
/// name alone is a cue too.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn play(d: &mut Director, hero: Id) -> Result<()> {
/// d.play_animation(hero, "walk")?;
/// d.play_animation(hero, Cue::new("attack").speed(1.5).and_return())?;
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a cue does nothing until it is given to `Director::play_animation`"]
pub struct Cue<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) manner: Manner,
}

/// All of a cue but its name.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    pub layer: u32,
    /// The inner `None` is for ever.
    pub laps: Option<Option<u32>>,
    pub speed: Option<f32>,
    pub weight: Option<f32>,
    pub fade: Option<f32>,
    pub from: Option<f32>,
    pub keeps_phase: bool,
    pub restarts: bool,
    pub afterwards: Afterwards,
}

/// What follows the end of an animation, if nothing is queued.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Afterwards {
    #[default]
    End,
    Hold,
    Return,
}

impl<'a> Cue<'a> {
    /// The animation with this name, played as often as it says itself.
    pub fn new(name: &'a str) -> Self {
        Self { name: Some(name), manner: Manner::default() }
    }

    /// No animation: playing it empties its layer, and what was playing can [fade](Self::fade) out.
    pub fn none() -> Self {
        Self { name: None, manner: Manner::default() }
    }

    /// The same way to play, for another name.
    #[cfg(scripts)]
    pub(crate) fn named(self, name: Option<&str>) -> Cue<'_> {
        Cue { name, manner: self.manner }
    }

    /// Plays it once, and stays on its end.
    pub fn once(self) -> Self {
        self.times(1)
    }

    /// Plays it `laps` times, and at least once.
    pub fn times(mut self, laps: u32) -> Self {
        self.manner.laps = Some(Some(laps.max(1)));
        self
    }

    /// Plays it over and over.
    pub fn forever(mut self) -> Self {
        self.manner.laps = Some(None);
        self
    }

    /// Plays it to its end, and then goes back to the loop that it interrupted, where that was, or to the one that was queued
    /// last. An interrupted animation that would have ended is only shown at its end.
    ///
    /// A loop or a [held](Self::and_hold) animation that is asked for meanwhile does not cut it short, but becomes what
    /// it returns to. So a game can go on asking for `"walk"` or `"idle"` in every frame.
    pub fn and_return(mut self) -> Self {
        self.manner.afterwards = Afterwards::Return;
        self
    }

    /// Plays it to its end, where it still counts as playing. So a game can ask for it in every frame, as for a jump.
    pub fn and_hold(mut self) -> Self {
        self.manner.afterwards = Afterwards::Hold;
        self
    }

    /// Starts it at once and afresh, even if it is playing already or another is to be [returned](Self::and_return) from.
    pub fn restart(mut self) -> Self {
        self.manner.restarts = true;
        self
    }

    /// Plays it `speed` times as fast. With a negative speed it plays backwards, from its end. NaN counts as zero.
    ///
    /// If it is playing already, it goes on from where it is at this speed.
    pub fn speed(mut self, speed: f32) -> Self {
        self.manner.speed = Some(sane_speed(speed));
        self
    }

    /// Starts it `seconds` in. The events before that are not sent.
    pub fn start_at(mut self, seconds: f32) -> Self {
        self.manner.from = Some(seconds.max(0.0));
        self
    }

    /// Starts it as far through its lap as the animation that it replaces was, so that a walk turns into a run in step.
    pub fn in_step(mut self) -> Self {
        self.manner.keeps_phase = true;
        self
    }

    /// Cross-fades to it over `seconds`, and back again if it returns. A sprite's frames do not blend, and change at once.
    pub fn fade(mut self, seconds: f32) -> Self {
        self.manner.fade = Some(seconds.max(0.0));
        self
    }

    /// Plays it on a layer other than 0. Each layer plays one animation and has its own queue. A higher one overrides the
    /// lower ones in all that its animation moves.
    pub fn layer(mut self, layer: u32) -> Self {
        self.manner.layer = layer;
        self
    }

    /// Sets how strongly it overrides the layers below, from 0 to 1, the default. It also holds if it is playing already.
    pub fn weight(mut self, weight: f32) -> Self {
        self.manner.weight = Some(if weight > 0.0 { weight.min(1.0) } else { 0.0 });
        self
    }
}

pub(super) fn sane_speed(speed: f32) -> f32 {
    if speed.is_nan() { 0.0 } else { speed.clamp(-MAX_SPEED, MAX_SPEED) }
}

impl<'a> From<&'a str> for Cue<'a> {
    fn from(name: &'a str) -> Self {
        Self::new(name)
    }
}

impl<'a> From<&'a String> for Cue<'a> {
    fn from(name: &'a String) -> Self {
        Self::new(name)
    }
}
