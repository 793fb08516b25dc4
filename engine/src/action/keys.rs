//! A value that is given at some times, and blended between them.

use super::Ease;
use crate::base::Color;
use glam::{FloatExt, Vec2, Vec3, Vec4};
use std::sync::Arc;

/// A value that [`tween`](crate::tween) and [`Keys`] can move through.
pub trait Lerp: Clone + 'static {
    /// The value a fraction `t` of the way to `to`. An ease can take `t` a little beyond 0 and 1.
    fn lerp_to(&self, to: &Self, t: f32) -> Self;
}

macro_rules! lerp {
    ($($Type:ty),*) => {$(
        impl Lerp for $Type {
            fn lerp_to(&self, to: &Self, t: f32) -> Self {
                self.lerp(*to, t)
            }
        }
    )*};
}
lerp!(f32, Vec2, Vec3, Vec4, Color);

/// A value at a time, and how it is approached from the key before.
#[derive(Clone, Debug, PartialEq)]
struct Key<V> {
    time: f32,
    value: V,
    ease: Ease,
}

/// A value that changes over time: one track of [`Keyframes`](crate::Keyframes). Clones are cheap.
///
/// An array of times and values converts into keys that are joined by straight lines. They may come in any order, and two
/// at one time make a step. A key whose time is not finite is left out.
///
/// ```
/// # use proscenium::prelude::*;
/// let nod = Keys::from([(0.0, 0.0), (0.2, -0.5)]).key(0.6, 0.0, Ease::BackOut);
/// assert_eq!(nod.at(0.1), Some(-0.25));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Keys<V>(Arc<Vec<Key<V>>>);

impl<V: Clone> Keys<V> {
    /// Keys that are joined by straight lines, each a time in seconds and a value.
    pub fn new(keys: impl IntoIterator<Item = (f32, V)>) -> Self {
        let finite = keys.into_iter().filter(|(time, _)| time.is_finite());
        // Adding zero makes a negative zero sort as zero.
        let mut keys: Vec<_> =
            finite.map(|(time, value)| Key { time: time + 0.0, value, ease: Ease::Linear }).collect();
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        Self(Arc::new(keys))
    }

    /// Adds a key, which is approached from the one before it with `ease`.
    pub fn key(mut self, time: f32, value: V, ease: Ease) -> Self {
        if time.is_finite() {
            let place = self.0.partition_point(|key| key.time <= time);
            Arc::make_mut(&mut self.0).insert(place, Key { time, value, ease });
        }
        self
    }

    /// Has every key so far approached with `ease`.
    pub fn ease(mut self, ease: Ease) -> Self {
        for key in Arc::make_mut(&mut self.0) {
            key.ease = ease;
        }
        self
    }

    /// Each key in the order of time: its time, its value, and the ease with which it is approached.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (f32, &V, Ease)> {
        self.0.iter().map(|key| (key.time, &key.value, key.ease))
    }

    /// The value at `time`. The first key's holds before it, and the last one's after it. With no keys there is none.
    pub fn at(&self, time: f32) -> Option<V>
    where
        V: Lerp,
    {
        self.around(time).map(|(from, to, share)| if share == 0.0 { from.clone() } else { from.lerp_to(to, share) })
    }

    /// The values on either side of `time`, and the eased share of the way between them.
    #[inline]
    pub(super) fn around(&self, time: f32) -> Option<(&V, &V, f32)> {
        let passed = self.0.partition_point(|key| key.time <= time);
        match (self.0[..passed].last(), self.0.get(passed)) {
            (Some(from), Some(to)) => {
                Some((&from.value, &to.value, to.ease.apply((time - from.time) / (to.time - from.time))))
            }
            (Some(end), None) | (None, Some(end)) => Some((&end.value, &end.value, 0.0)),
            (None, None) => None,
        }
    }
}

impl<V: Clone, const N: usize> From<[(f32, V); N]> for Keys<V> {
    fn from(keys: [(f32, V); N]) -> Self {
        Self::new(keys)
    }
}

impl<const N: usize> From<[(f32, [f32; 2]); N]> for Keys<Vec2> {
    fn from(keys: [(f32, [f32; 2]); N]) -> Self {
        Self::new(keys.map(|(time, point)| (time, point.into())))
    }
}
