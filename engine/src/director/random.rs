//! The game's random numbers.

use super::Director;
use crate::base::Rect;
use glam::Vec2;
use std::ops::{Range, RangeInclusive};

/// What [`Director::random`] can choose from: a range of numbers, or a [`Rect`].
pub trait Random<T> {
    /// Chooses evenly, given 64 random bits.
    fn pick(self, bits: u64) -> T;
}

/// From 0 up to but not including 1.
fn fraction(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}

impl Random<f32> for Range<f32> {
    fn pick(self, bits: u64) -> f32 {
        let value = self.start + (self.end - self.start) * fraction(bits as u32);
        if value < self.end && value >= self.start { value } else { self.start }
    }
}

impl Random<Vec2> for Rect {
    fn pick(self, bits: u64) -> Vec2 {
        self.point([fraction(bits as u32), fraction((bits >> 32) as u32)])
    }
}

macro_rules! integers {
    ($($Type:ty),*) => {$(
        impl Random<$Type> for RangeInclusive<$Type> {
            fn pick(self, bits: u64) -> $Type {
                let count = (*self.end() as i128 - *self.start() as i128 + 1).max(1) as u128;
                (*self.start() as i128 + ((u128::from(bits) * count) >> 64) as i128) as $Type
            }
        }

        impl Random<$Type> for Range<$Type> {
            fn pick(self, bits: u64) -> $Type {
                (self.start..=self.end.saturating_sub(1)).pick(bits)
            }
        }
    )*};
}
integers!(u8, i32, u32, i64, u64, usize);

impl Director {
    /// A random number from a range, or point from a rectangle: `d.random(0.0..1.0)`, `d.random(1..=6)`.
    /// An empty range gives its start. The same seed gives the same numbers.
    pub fn random<T>(&self, from: impl Random<T>) -> T {
        let mut generator = self.random.get();
        let bits = generator.rand_u64();
        self.random.set(generator);
        from.pick(bits)
    }

    /// Starts the random numbers again from `seed`.
    pub fn set_seed(&mut self, seed: u64) {
        self.random.set(oorandom::Rand64::new(seed.into()));
    }
}
