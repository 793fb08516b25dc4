//! Easing functions.

use crate::math;
use std::f32::consts::{FRAC_PI_2, TAU};

macro_rules! eases {
    ($($what:literal: $curve:ident, $In:ident $Out:ident $InOut:ident $(($value:ident: $Type:ty))?;)*) => {
        /// How progress follows time. `In` starts gently, `Out` ends gently, and `InOut` does both.
        #[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Ease {
            /// At one speed.
            #[default]
            Linear,
            $(
                #[doc = concat!($what, ", at the start.")]
                $In$(($Type))?,
                #[doc = concat!($what, ", at the end.")]
                $Out$(($Type))?,
                #[doc = concat!($what, ", at both ends.")]
                $InOut$(($Type))?,
            )*
            /// A cubic Bézier curve over time, from its four values. The first and last are usually 0 and 1.
            Bezier([f32; 4]),
        }

        impl Ease {
            #[inline(always)]
            fn curve(self, t: f32) -> f32 {
                match self {
                    Self::Linear => t,
                    Self::Bezier(values) => super::curve::bezier(values, t),
                    $(
                        Self::$In$(($value))? => $curve(t, false $(, $value)?),
                        Self::$Out$(($value))? => 1.0 - $curve(1.0 - t, false $(, $value)?),
                        Self::$InOut$(($value))? => both_ends(t, |t| $curve(t, true $(, $value)?)),
                    )*
                }
            }

            /// The ease that retraces this one when time runs the other way.
            pub(super) fn mirrored(self) -> Self {
                match self {
                    Self::Bezier([a, b, c, d]) => Self::Bezier([d, c, b, a].map(|value| 1.0 - value)),
                    $(
                        Self::$In$(($value))? => Self::$Out$(($value))?,
                        Self::$Out$(($value))? => Self::$In$(($value))?,
                    )*
                    symmetric => symmetric,
                }
            }
        }
    };
}

eases! {
    "A quarter of a sine wave": sine, SineIn SineOut SineInOut;
    "The square of time": quad, QuadIn QuadOut QuadInOut;
    "The cube of time": cubic, CubicIn CubicOut CubicInOut;
    "The fourth power of time": quart, QuartIn QuartOut QuartInOut;
    "The fifth power of time": quint, QuintIn QuintOut QuintInOut;
    "Time to the given power": power, PowerIn PowerOut PowerInOut(exponent: f32);
    "Doubling ten times": expo, ExpoIn ExpoOut ExpoInOut;
    "A quarter of a circle": circ, CircIn CircOut CircInOut;
    "Going a little too far": back, BackIn BackOut BackInOut;
    "Bouncing like a ball": bounce, BounceIn BounceOut BounceInOut;
    "Swinging like a spring with the given period (0.3 is usual)": elastic, ElasticIn ElasticOut ElasticInOut(period: f32);
}

impl Ease {
    /// The progress at time `t`, where both run from 0 to 1. Some eases leave that range on the way.
    #[inline(always)]
    pub fn apply(self, t: f32) -> f32 {
        if (t == 0.0 || t == 1.0) && !matches!(self, Self::Bezier(_)) {
            return t;
        }
        let progress = self.curve(t);
        if progress.is_finite() { progress } else { t.clamp(0.0, 1.0) }
    }
}

#[inline]
fn both_ends(t: f32, curve: impl Fn(f32) -> f32) -> f32 {
    let half = curve(1.0 - (2.0 * t - 1.0).abs()) / 2.0;
    // In a crowd, either half is as likely.
    std::hint::select_unpredictable(t < 0.5, half, 1.0 - half)
}

// Each curve is the `In` form. Its flag says whether it is one half of an `InOut`.

fn sine(t: f32, _: bool) -> f32 {
    1.0 - math::cos(t * FRAC_PI_2)
}

fn quad(t: f32, _: bool) -> f32 {
    t * t
}

fn cubic(t: f32, _: bool) -> f32 {
    t * t * t
}

fn quart(t: f32, _: bool) -> f32 {
    (t * t) * (t * t)
}

fn quint(t: f32, _: bool) -> f32 {
    (t * t) * (t * t) * t
}

fn power(t: f32, _: bool, exponent: f32) -> f32 {
    math::powf(t, exponent)
}

fn expo(t: f32, _: bool) -> f32 {
    math::exp2(10.0 * (t - 1.0))
}

fn circ(t: f32, _: bool) -> f32 {
    1.0 - (1.0 - t * t).sqrt()
}

fn back(t: f32, half: bool) -> f32 {
    // These overshoot by a tenth of the whole way.
    let pull = if half { 1.70158 * 1.525 } else { 1.70158 };
    t * t * ((pull + 1.0) * t - pull)
}

fn bounce(t: f32, _: bool) -> f32 {
    let time = (1.0 - t) * 2.75;
    let (top, height) = match time {
        ..1.0 => (0.0, 1.0),
        ..2.0 => (1.5, 0.25),
        ..2.5 => (2.25, 0.0625),
        _ => (2.625, 0.015625),
    };
    height - (time - top) * (time - top)
}

fn elastic(t: f32, half: bool, period: f32) -> f32 {
    let usual = if half { 0.45 } else { 0.3 };
    expo(t, half) * math::cos((t - 1.0) * TAU / if period > 0.0 { period } else { usual })
}
