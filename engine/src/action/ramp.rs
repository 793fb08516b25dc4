//! A number or a colour that changes from 0 to 1, through stops.

use super::{Ease, Keys};
use crate::base::Color;

fn evenly<V: Copy>(values: &[V]) -> Keys<V> {
    let gaps = values.len().saturating_sub(1).max(1) as f32;
    Keys::new(values.iter().enumerate().map(|(number, &value)| (number as f32 / gaps, value)))
}

/// A number that changes from 0 to 1, as over the life of a particle or along a trail. Clones are cheap.
///
/// A number converts into a constant curve, and an array into one whose stops are evenly spaced.
///
/// ```
/// # use proscenium::prelude::*;
/// let swell = Curve::from([0.0, 2.0, 0.0]);
/// assert_eq!(swell.at(0.25), 1.0);
/// let pop = Curve::new([(0.0, 0.0), (1.0, 0.0)]).stop(0.2, 1.0, Ease::BackOut);
/// assert_eq!(pop.at(0.2), 1.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Curve(Keys<f32>);

impl Curve {
    /// Straight lines through stops, each a place and a value, in any order. Two at one place make a step. A stop whose
    /// place is not finite is left out, and a curve with no stops is 1 everywhere.
    pub fn new(stops: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self(Keys::new(stops))
    }

    /// Adds a stop, which is approached from the one before it with `ease`.
    pub fn stop(self, place: f32, value: f32, ease: Ease) -> Self {
        Self(self.0.key(place, value, ease))
    }

    /// Has every stop so far approached with `ease`.
    pub fn ease(self, ease: Ease) -> Self {
        Self(self.0.ease(ease))
    }

    /// The value at `place`. The first stop's holds before it, and the last one's after it.
    #[inline]
    pub fn at(&self, place: f32) -> f32 {
        self.0.around(place).map_or(1.0, |(from, to, share)| from + (to - from) * share)
    }
}

impl From<f32> for Curve {
    fn from(value: f32) -> Self {
        [value].into()
    }
}

impl<const N: usize> From<[f32; N]> for Curve {
    fn from(values: [f32; N]) -> Self {
        Self(evenly(&values))
    }
}

/// A colour that changes from 0 to 1, as a [`Curve`] does. Clones are cheap.
///
/// [`Color::TRANSPARENT`] has no colour of its own here, so what fades to it or from it does not darken. Any other clear
/// colour is blended as it is: from yellow to a clear red, the way is orange.
///
/// ```
/// # use proscenium::prelude::*;
/// let flame = Gradient::from([Color::YELLOW, Color::RED, Color::TRANSPARENT]);
/// assert_eq!(flame.at(0.75), Color::RED.with_alpha(0.5));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Gradient(Keys<Color>);

impl Gradient {
    /// Even blends through stops, each a place and a colour, in any order. Two at one place make a step. A stop whose
    /// place is not finite is left out, and a gradient with no stops is white.
    pub fn new(stops: impl IntoIterator<Item = (f32, Color)>) -> Self {
        Self(Keys::new(stops))
    }

    /// Adds a stop, which is approached from the one before it with `ease`.
    pub fn stop(self, place: f32, color: Color, ease: Ease) -> Self {
        Self(self.0.key(place, color, ease))
    }

    /// Has every stop so far approached with `ease`.
    pub fn ease(self, ease: Ease) -> Self {
        Self(self.0.ease(ease))
    }

    /// The colour at `place`. The first stop's holds before it, and the last one's after it.
    #[inline]
    pub fn at(&self, place: f32) -> Color {
        let Some((&from, &to, share)) = self.0.around(place) else { return Color::WHITE };
        let beside = |own: Color, other: Color| if own == Color::TRANSPARENT { other.with_alpha(0.0) } else { own };
        beside(from, to).lerp(beside(to, from), share)
    }
}

impl From<Color> for Gradient {
    fn from(color: Color) -> Self {
        [color].into()
    }
}

impl<const N: usize> From<[Color; N]> for Gradient {
    fn from(colors: [Color; N]) -> Self {
        Self(evenly(&colors))
    }
}
