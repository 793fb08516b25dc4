//! Vectors, rectangles, transforms, colours and random numbers.

use crate::script::bind::*;
use crate::{Affine2, Color, Director, Rect, Vec2, vec2};
use mlua::Value;

object!(Affine2: eq);

pub(super) fn declare(api: &mut Api) {
    vectors(api);
    rectangles(api);
    colors(api);
    bind!(api, Director as d {
        /// A number from `low` to `high`. It is whole if both are, and may then be `high` itself.
        fn random(low: Value, high: Value) -> Value = random(d, &low, &high)?;
        fn set_seed(seed: u64);
    });
}

fn random(d: &Director, low: &Value, high: &Value) -> Fallible<Value> {
    let as_float = |end: &Value| end.as_f32().or(end.as_integer().map(|end| end as f32)).filter(|end| end.is_finite());
    match (low.as_integer().zip(high.as_integer()), as_float(low).zip(as_float(high))) {
        (Some((low, high)), _) if low <= high => Ok(Value::Integer(d.random(low..=high))),
        (None, Some((low, high))) if low <= high => Ok(Value::Number(d.random(low..high).into())),
        _ => Err("`random` takes two numbers, the lower first".into()),
    }
}

fn vectors(api: &mut Api) {
    bind!(api, Globals {
        /// A vector. It has `x` and `y`, and takes `+`, `-`, `*` and `/`.
        fn vec2(x: f32, y: f32) -> Vec2;
    });
    bind!(api, Vec2 {
        /// The vector of length 1 that points this way.
        fn from_angle(radians: f32) -> Self;
        /// Its direction, in radians from the x axis.
        fn to_angle(this: Pair) -> f32 = this.0.to_angle();
        /// The turn from this direction to the other, in radians.
        fn angle_to(this: Self, other: Self) -> f32;
        fn length(this: Pair) -> f32 = this.0.length();
        fn distance(this: Pair, other: Pair) -> f32 = this.0.distance(other.0);
        fn dot(this: Pair, other: Pair) -> f32 = this.0.dot(other.0);
        /// The same direction with length 1. A zero vector stays zero.
        fn normalize_or_zero(this: Pair) -> Self = this.0.normalize_or_zero();
        fn clamp(this: Pair, low: Pair, high: Pair) -> Self = this.0.max(low.0).min(high.0);
        fn clamp_length_max(this: Self, length: f32) -> Self = this.clamp_length_max(length.max(0.0));
        /// The point that is `share` of the way to the other.
        fn lerp(this: Self, other: Self, share: f32) -> Self;
        /// Goes at most `distance` towards the other.
        fn move_towards(this: Self, other: Self, distance: f32) -> Self;
        /// Turned a quarter anticlockwise.
        fn perp(this: Self) -> Self;
        /// Turned anticlockwise.
        fn rotate_angle(this: Self, radians: f32) -> Self = Vec2::from_angle(radians).rotate(this);
        /// Its direction after a bounce off a surface.
        fn reflect(this: Self, normal: Self) -> Self = this.reflect(normal.normalize_or(Vec2::Y));
        fn abs(this: Self) -> Self;
        fn floor(this: Self) -> Self;
        fn round(this: Self) -> Self;
    });
    bind!(api, Affine2 {
        fn transform_point2(this: &Self, point: Vec2) -> Vec2;
        /// As `transform_point2`, without the translation.
        fn transform_vector2(this: &Self, vector: Vec2) -> Vec2;
        fn inverse(this: &Self) -> Self;
    });
    fields!(api, fixed Affine2 { translation: Vec2 });
}

fn rectangles(api: &mut Api) {
    bind!(api, Rect {
        fn new(corner: Vec2, size: Vec2) -> Self;
        fn centered(center: Vec2, size: Pair) -> Self;
        fn center(this: Self) -> Vec2;
        fn size(this: Self) -> Vec2;
        fn corners(this: Self) -> [Vec2; 4];
        fn point(this: Self, fraction: Vec2) -> Vec2;
        fn contains(this: Self, point: Vec2) -> bool;
        fn overlaps(this: Self, other: Self) -> bool;
        fn intersection(this: Self, other: Self) -> Option<Self>;
        fn union(this: Self, other: Self) -> Self;
        fn grow(this: Self, margin: f32) -> Self;
        fn transformed(this: Self, transform: Affine2) -> Self;
    });
    fields!(api, fixed Rect { min: Vec2, max: Vec2 });
}

fn colors(api: &mut Api) {
    bind!(api, Color {
        fn hex(rgb: u32) -> Self = Color::hex(rgb & 0xff_ffff);
        fn rgb(r: f32, g: f32, b: f32) -> Self;
        fn from_bytes(bytes: [u8; 4]) -> Self;
        fn with_alpha(this: Self, a: f32) -> Self;
        fn lerp(this: Self, other: Self, t: f32) -> Self;
        fn to_bytes(this: Self) -> [u8; 4];
    });
    fields!(api, fixed Color { r: f32, g: f32, b: f32, a: f32 });
}
