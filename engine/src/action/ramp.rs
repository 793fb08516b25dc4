//! A number or a colour that changes from 0 to 1, through stops.

use super::Ease;
use crate::base::Color;
use std::sync::Arc;

/// A value at a place, and how it is approached from the stop before.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stop<V> {
    place: f32,
    value: V,
    ease: Ease,
}

/// In the order of their places, which are finite. Those at one place keep the order in which they were given.
#[derive(Clone, Debug, PartialEq)]
struct Stops<V>(Arc<[Stop<V>]>);

impl<V: Copy> Stops<V> {
    fn sorted(stops: impl Iterator<Item = Stop<V>>) -> Self {
        let mut stops: Vec<_> = stops.filter(|stop| stop.place.is_finite()).collect();
        stops.sort_by(|a, b| a.place.partial_cmp(&b.place).unwrap_or(std::cmp::Ordering::Equal));
        Self(stops.into())
    }

    fn linear(stops: impl IntoIterator<Item = (f32, V)>) -> Self {
        Self::sorted(stops.into_iter().map(|(place, value)| Stop { place, value, ease: Ease::Linear }))
    }

    fn even(values: &[V]) -> Self {
        let gaps = values.len().saturating_sub(1).max(1) as f32;
        Self::linear(values.iter().enumerate().map(|(number, &value)| (number as f32 / gaps, value)))
    }

    fn with(&self, stop: Stop<V>) -> Self {
        Self::sorted(self.0.iter().copied().chain([stop]))
    }

    fn eased(&self, ease: Ease) -> Self {
        Self(self.0.iter().map(|&stop| Stop { ease, ..stop }).collect())
    }

    /// The values on either side of `place`, and the eased share of the way between them.
    #[inline]
    fn around(&self, place: f32) -> Option<(V, V, f32)> {
        let passed = self.0.partition_point(|stop| stop.place <= place);
        match (self.0[..passed].last(), self.0.get(passed)) {
            (Some(from), Some(to)) => {
                Some((from.value, to.value, to.ease.apply((place - from.place) / (to.place - from.place))))
            }
            (Some(end), None) | (None, Some(end)) => Some((end.value, end.value, 0.0)),
            (None, None) => None,
        }
    }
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
pub struct Curve(Stops<f32>);

impl Curve {
    /// Straight lines through stops, each a place and a value, in any order. Two at one place make a step. A stop whose
    /// place is not finite is left out, and a curve with no stops is 1 everywhere.
    pub fn new(stops: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self(Stops::linear(stops))
    }

    /// Adds a stop, which is approached from the one before it with `ease`.
    pub fn stop(self, place: f32, value: f32, ease: Ease) -> Self {
        Self(self.0.with(Stop { place, value, ease }))
    }

    /// Has every stop so far approached with `ease`.
    pub fn ease(self, ease: Ease) -> Self {
        Self(self.0.eased(ease))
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
        Self(Stops::even(&values))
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
pub struct Gradient(Stops<Color>);

impl Gradient {
    /// Even blends through stops, each a place and a colour, in any order. Two at one place make a step. A stop whose
    /// place is not finite is left out, and a gradient with no stops is white.
    pub fn new(stops: impl IntoIterator<Item = (f32, Color)>) -> Self {
        Self(Stops::linear(stops))
    }

    /// Adds a stop, which is approached from the one before it with `ease`.
    pub fn stop(self, place: f32, color: Color, ease: Ease) -> Self {
        Self(self.0.with(Stop { place, value: color, ease }))
    }

    /// Has every stop so far approached with `ease`.
    pub fn ease(self, ease: Ease) -> Self {
        Self(self.0.eased(ease))
    }

    /// The colour at `place`. The first stop's holds before it, and the last one's after it.
    #[inline]
    pub fn at(&self, place: f32) -> Color {
        let Some((from, to, share)) = self.0.around(place) else { return Color::WHITE };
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
        Self(Stops::even(&colors))
    }
}
