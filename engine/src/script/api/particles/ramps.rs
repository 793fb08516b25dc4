//! Spreads, curves and gradients, and the plain values that can stand for them.

use super::super::animation::keys::{Key, finite, in_order};
use crate::script::bind::*;
use crate::{Color, Curve, Ease, Gradient};
use mlua::Value;

/// A spread as a script holds it.
#[derive(Clone, Copy)]
enum Spread {
    Number(crate::Spread),
    Color(crate::Spread<Color>),
}

object!(Spread);

impl Spread {
    fn new(base: &Value, variance: &Value, cx: Cx) -> Fallible<Self> {
        if base.is_integer() || base.is_number() {
            return Ok(Self::Number(crate::Spread::new(f32::from_script(base, cx)?, f32::from_script(variance, cx)?)));
        }
        // A colour that is written with no alpha is solid, which as a variance would be the whole range.
        let has_alpha = variance.is_userdata() || variance.as_table().is_some_and(|list| list.raw_len() == 4);
        let variance = Color::from_script(variance, cx)?;
        let variance = if has_alpha { variance } else { variance.with_alpha(0.0) };
        Ok(Self::Color(crate::Spread::new(Color::from_script(base, cx)?, variance)))
    }
}

impl Typed for crate::Spread {
    const KIND: Kind = Kind::Named("Spread|number");
}

impl FromScript for crate::Spread {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match Spread::from_script(value, cx) {
            Ok(Spread::Number(spread)) => Ok(spread),
            Ok(Spread::Color(_)) => Err("expected a spread of numbers, got one of colours".into()),
            Err(_) => f32::from_script(value, cx)
                .map(Self::from)
                .map_err(|_| expected("a number, `Spread.new(base, variance)` or `Spread.between(low, high)`", value)),
        }
    }
}

impl Typed for crate::Spread<Color> {
    const KIND: Kind = Kind::Named("Spread|AnyColor");
}

impl FromScript for crate::Spread<Color> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match Spread::from_script(value, cx) {
            Ok(Spread::Color(spread)) => Ok(spread),
            Ok(Spread::Number(_)) => {
                Err("expected a spread of colours, got one of numbers; write its base as `Color.hex(0xff8800)`".into())
            }
            Err(_) => Color::from_script(value, cx).map(Self::from),
        }
    }
}

/// Makes a ramp userdata, for which one value, a list of values and a list of stops can stand.
macro_rules! ramp {
    ($Ramp:ident, $Item:ty, $kind:expr, $is_lone:expr) => {
        impl Class for $Ramp {
            const NAME: &'static str = stringify!($Ramp);
        }
        impl Typed for $Ramp {
            const KIND: Kind = $kind;
        }
        impl IntoScript for $Ramp {
            fn into_script(self, vm: &Vm) -> Fallible<Value> {
                Object::wrap(self, vm)
            }
        }
        impl FromScript for $Ramp {
            fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
                match value.as_table() {
                    _ if Object::holds::<Self>(value, |_| true) => {
                        Ok(Borrowed::<Self>::from_script(value, cx)?.clone())
                    }
                    Some(list) if is_stop(&list.raw_get(1)?) => {
                        Ok(in_order(Vec::<Key<$Item>>::from_script(value, cx)?, Self::new([]), Self::stop))
                    }
                    Some(_) if !$is_lone(value, cx) => Ok(Self::new(evenly(Vec::from_script(value, cx)?))),
                    _ => <$Item>::from_script(value, cx).map(Self::from),
                }
            }
        }
    };
}

ramp!(Curve, f32, Kind::Alias("AnyCurve", "Curve|number|number[]|Keyframe[]"), |_, _| false);
ramp!(Gradient, Color, Kind::Alias("AnyGradient", "Gradient|AnyColor|AnyColor[]|Keyframe[]"), is_one_color);

/// A colour that is written as a list has a third number, and a stop does not.
fn is_stop(item: &Value) -> bool {
    let third = item.as_table().and_then(|parts| parts.raw_get::<Value>(3).ok());
    third.is_some_and(|third| !third.is_integer() && !third.is_number())
}

/// Whether a list is one colour, such as `{1, 0, 0}`, in place of several, such as `{0xff0000, 0x00ff00, 0x0000ff}`.
fn is_one_color(list: &Value, cx: Cx) -> bool {
    Color::from_script(list, cx).is_ok_and(|color| [color.r, color.g, color.b, color.a].iter().all(|&part| part <= 1.0))
}

fn evenly<V>(values: Vec<V>) -> impl Iterator<Item = (f32, V)> {
    let gaps = values.len().saturating_sub(1).max(1) as f32;
    values.into_iter().enumerate().map(move |(number, value)| (number as f32 / gaps, value))
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Spread with d {
        /// `base`, give or take `variance`. `0xff8800` is a number as a base, so write a colour as `Color.hex(0xff8800)`.
        fn new(base: Value, variance: Value) -> Self = Self::new(&base, &variance, Cx { vm: &*Vm::running(d)?, d })?;
        /// Any number from `low` to `high`.
        fn between(low: f32, high: f32) -> Self =
            Self::Number(crate::Spread::new(low.midpoint(high), (high - low) / 2.0));
    });
    bind!(api, Curve {
        /// A curve through evenly spaced numbers, or through stops, each `{place, value}` or `{place, value, ease}`.
        fn new(stops: Self) -> Self = stops;
        fn stop(this: Self, place: f32, value: f32, ease: Option<Ease>) -> Self =
            this.stop(finite(place)?, value, ease.unwrap_or_default());
        fn ease(this: Self, ease: Ease) -> Self;
        fn at(this: Self, place: f32) -> f32 = this.at(place);
    });
    bind!(api, Gradient {
        /// A gradient through evenly spaced colours, or through stops, each `{place, color}` or `{place, color, ease}`.
        fn new(stops: Self) -> Self = stops;
        fn stop(this: Self, place: f32, color: Color, ease: Option<Ease>) -> Self =
            this.stop(finite(place)?, color, ease.unwrap_or_default());
        fn ease(this: Self, ease: Ease) -> Self;
        fn at(this: Self, place: f32) -> Color = this.at(place);
    });
}
