//! The values of a material's parameters.

use crate::base::Color;
use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};
use naga::ScalarKind;

/// The value of a material's parameter, made from an `f32`, an `i32`, a `u32`, a vector or a [`Color`].
#[derive(Clone, Copy, Debug)]
pub struct Parameter([f64; 4], usize);

impl Parameter {
    fn of<T: Into<f64>, const N: usize>(values: [T; N]) -> Self {
        let mut numbers = [0.0; 4];
        numbers[..N].copy_from_slice(&values.map(Into::into));
        Self(numbers, N)
    }

    /// How many numbers it has.
    pub(super) fn len(self) -> usize {
        self.1
    }

    pub(crate) fn number(self) -> Option<f32> {
        (self.len() == 1).then_some(self.0[0] as f32)
    }

    /// Its numbers as the shader reads them, or the first that a `scalar` cannot hold.
    pub(super) fn words(self, scalar: ScalarKind) -> Result<[u32; 4], f64> {
        let mut words = [0; 4];
        for (word, number) in words.iter_mut().zip(self.0) {
            *word = match scalar {
                ScalarKind::Float => (number as f32).to_bits(),
                ScalarKind::Sint if f64::from(number as i32) == number => (number as i32).cast_unsigned(),
                ScalarKind::Uint if f64::from(number as u32) == number => number as u32,
                _ => return Err(number),
            };
        }
        Ok(words)
    }
}

macro_rules! parameters {
    ($($kind:ty => $numbers:expr,)*) => {$(
        impl From<$kind> for Parameter {
            fn from(value: $kind) -> Self {
                Self::of($numbers(value))
            }
        }
    )*};
}

parameters! {
    f32 => |value| [value],
    i32 => |value| [value],
    u32 => |value| [value],
    Vec2 => <[f32; 2]>::from,
    Vec3 => <[f32; 3]>::from,
    Vec4 => <[f32; 4]>::from,
    IVec2 => <[i32; 2]>::from,
    UVec2 => <[u32; 2]>::from,
    Color => |color| Vec4::from(color).to_array(),
}
