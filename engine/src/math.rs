//! Sines, powers and logarithms that give the same bits on every platform, for `f32` and `f64`.
//!
//! Methods such as [`f32::sin`] call the system's library, whose last bit differs between systems, so a game that uses
//! them may not replay on another. Arithmetic, `sqrt`, `abs`, `%`, rounding and the methods of [`Vec2`](glam::Vec2) are
//! already the same everywhere.
//!
//! The prelude leaves this module out, since many games have a `math` of their own.
//!
//! ```
//! use proscenium::math;
//!
//! let (time, dt) = (2.0f32, 1.0f32 / 60.0);
//! let bob = 4.0 * math::sin(time * 3.0);
//! let speed = 200.0 * math::exp(-5.0 * dt);
//! assert!(bob < 0.0 && speed < 200.0);
//! ```

/// `f32` or `f64`. No other type can implement it.
pub trait Float: sealed::Functions {}

impl Float for f32 {}
impl Float for f64 {}

/// Declares each function, with the names that libm has for its `f32` and `f64` forms.
macro_rules! functions {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident),*) -> $Result:ty = $single:ident, $double:ident;)*) => {
        $(
            $(#[$doc])*
            #[inline]
            #[must_use]
            pub fn $name<T: Float>($($argument: T),*) -> $Result {
                <T as sealed::Libm<T>>::$name($($argument),*)
            }
        )*

        mod sealed {
            use std::ops::{Div, Mul};

            pub trait Functions: Libm<Self> + Copy + From<f32> + Mul<Output = Self> + Div<Output = Self> {}

            impl Functions for f32 {}
            impl Functions for f64 {}

            pub trait Libm<T> {
                $(fn $name($($argument: T),*) -> $Result;)*
            }

            functions!(@for f32: $($name($($argument),*) -> $Result = $single;)*);
            functions!(@for f64: $($name($($argument),*) -> $Result = $double;)*);
        }
    };
    (@for $Type:ty: $($name:ident($($argument:ident),*) -> $Result:ty = $function:ident;)*) => {
        const _: () = {
            type T = $Type;
            impl Libm<T> for T {
                $(
                    #[inline]
                    fn $name($($argument: T),*) -> $Result {
                        libm::$function($($argument),*)
                    }
                )*
            }
        };
    };
}

functions! {
    /// The sine of an angle.
    fn sin(radians) -> T = sinf, sin;
    /// The cosine of an angle.
    fn cos(radians) -> T = cosf, cos;
    /// The sine and the cosine of an angle.
    fn sin_cos(radians) -> (T, T) = sincosf, sincos;
    /// The tangent of an angle.
    fn tan(radians) -> T = tanf, tan;
    /// The angle from -π/2 to π/2 whose sine is `x`. It is NaN unless `x` is from -1 to 1.
    fn asin(x) -> T = asinf, asin;
    /// The angle from 0 to π whose cosine is `x`. It is NaN unless `x` is from -1 to 1.
    fn acos(x) -> T = acosf, acos;
    /// The angle from -π/2 to π/2 whose tangent is `x`.
    fn atan(x) -> T = atanf, atan;
    /// The angle from the x axis to the point (`x`, `y`), from -π to π. `y` comes first.
    fn atan2(y, x) -> T = atan2f, atan2;
    /// The hyperbolic sine.
    fn sinh(x) -> T = sinhf, sinh;
    /// The hyperbolic cosine.
    fn cosh(x) -> T = coshf, cosh;
    /// The hyperbolic tangent.
    fn tanh(x) -> T = tanhf, tanh;
    /// e to the power of `x`.
    fn exp(x) -> T = expf, exp;
    /// 2 to the power of `x`.
    fn exp2(x) -> T = exp2f, exp2;
    /// `exp(x) - 1`, which stays accurate where `x` is near 0.
    fn exp_m1(x) -> T = expm1f, expm1;
    /// The natural logarithm. It is NaN below 0.
    fn ln(x) -> T = logf, log;
    /// `ln(1 + x)`, which stays accurate where `x` is near 0.
    fn ln_1p(x) -> T = log1pf, log1p;
    /// The logarithm to base 2. It is NaN below 0.
    fn log2(x) -> T = log2f, log2;
    /// The logarithm to base 10. It is NaN below 0.
    fn log10(x) -> T = log10f, log10;
    /// `base` to the power of `exponent`. It is NaN if `base` is negative and `exponent` is not whole.
    fn powf(base, exponent) -> T = powf, pow;
    /// The cube root.
    fn cbrt(x) -> T = cbrtf, cbrt;
    /// The distance from the origin to (`x`, `y`), even where their squares would overflow.
    fn hypot(x, y) -> T = hypotf, hypot;
}

/// `base` to a whole power, by multiplying. For a small `exponent` that is faster than [`powf`].
#[inline]
#[must_use]
pub fn powi<T: Float>(base: T, exponent: i32) -> T {
    let mut product = T::from(1.0);
    let mut square = base;
    let mut bits = exponent.unsigned_abs();
    while bits != 0 {
        if bits & 1 == 1 {
            product = product * square;
        }
        square = square * square;
        bits >>= 1;
    }
    if exponent < 0 { T::from(1.0) / product } else { product }
}
