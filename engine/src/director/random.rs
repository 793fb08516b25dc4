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

/// A number that a range can be of. With one `Random` for all ranges, `list[d.random(0..3)]` needs no type.
pub trait Number: Sized {
    fn below(start: Self, end: Self, bits: u64) -> Self;

    fn up_to(start: Self, end: Self, bits: u64) -> Self;
}

impl<T: Number> Random<T> for Range<T> {
    fn pick(self, bits: u64) -> T {
        T::below(self.start, self.end, bits)
    }
}

impl<T: Number> Random<T> for RangeInclusive<T> {
    fn pick(self, bits: u64) -> T {
        let (start, end) = self.into_inner();
        T::up_to(start, end, bits)
    }
}

impl Number for f32 {
    fn below(start: f32, end: f32, bits: u64) -> f32 {
        let value = start + (end - start) * fraction(bits as u32);
        if value < end && value >= start { value } else { start }
    }

    fn up_to(start: f32, end: f32, bits: u64) -> f32 {
        Self::below(start, end.next_up(), bits)
    }
}

impl Random<Vec2> for Rect {
    fn pick(self, bits: u64) -> Vec2 {
        self.point([fraction(bits as u32), fraction((bits >> 32) as u32)])
    }
}

macro_rules! integers {
    ($($Type:ty),*) => {$(
        impl Number for $Type {
            fn below(start: Self, end: Self, bits: u64) -> Self {
                Self::up_to(start, end.saturating_sub(1), bits)
            }

            fn up_to(start: Self, end: Self, bits: u64) -> Self {
                let count = (end as i128 - start as i128 + 1).max(1) as u128;
                (start as i128 + ((u128::from(bits) * count) >> 64) as i128) as Self
            }
        }
    )*};
}
integers!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);

/// # Random numbers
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
