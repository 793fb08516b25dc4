//! The small values that most bindings use: colours, rectangles, texts and places in lists.

use super::{Borrowed, Class, Cx, Fallible, FromScript, IntoScript, Kind, Object, Typed, Vm, expected};
use crate::base::{Color, Rect};
use mlua::Value;

/// What the engine is taken to need for each byte of a text that it shapes and draws.
const GLYPH_BYTES: usize = 128;
/// A list with more than this is taken for bytes. `Color.rgb` makes a brighter colour.
const MAX_BRIGHTNESS: f32 = 16.0;

impl Class for Color {
    const NAME: &'static str = "Color";
    const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b);
}

impl Typed for Color {
    const KIND: Kind = Kind::Alias("AnyColor", "Color|integer|number[]");
}

impl FromScript for Color {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let color = match value {
            Value::UserData(_) => Borrowed::<Self>::from_script(value, cx).ok().map(|color| *color),
            Value::Table(list) => match list.sequence_values().take(5).collect::<mlua::Result<Vec<f32>>>().as_deref() {
                Ok(&[r, g, b, ..]) if r.max(g).max(b) > MAX_BRIGHTNESS => {
                    return Err("the parts of a colour go from 0 to 1; `Color.from_bytes` takes 0 to 255".into());
                }
                Ok(&[r, g, b]) => Some(Self::rgb(r, g, b)),
                Ok(&[r, g, b, a]) => Some(Self::rgb(r, g, b).with_alpha(a)),
                _ => None,
            },
            _ => u32::from_script(value, cx).ok().map(|rgb| {
                if rgb > 0xff_ffff {
                    cx.vm.warn("a colour such as 0xff8800 has no alpha; use `Color.hex(0xff8800):with_alpha(0.5)`");
                }
                Self::hex(rgb & 0xff_ffff)
            }),
        };
        color.ok_or_else(|| expected("a colour, such as 0xff8800 or {1, 0.5, 0}", value))
    }
}

impl IntoScript for Color {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

impl super::Lent for Color {
    type Holder = Box<Self>;
}

/// A colour on its way out as a number, such as `0xff8800`.
pub(in crate::script) struct Hex(pub Color);

impl From<Color> for Hex {
    fn from(color: Color) -> Self {
        Self(color)
    }
}

impl Typed for Hex {
    const KIND: Kind = Kind::Named("integer");
}

impl IntoScript for Hex {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        (u32::from_be_bytes(self.0.to_bytes()) >> 8).into_script(vm)
    }
}

impl Class for Rect {
    const NAME: &'static str = "Rect";
    const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b);
}

impl Typed for Rect {
    const KIND: Kind = Kind::Alias("AnyRect", "Rect|number[]");
}

impl FromScript for Rect {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let listed = <[f32; 4]>::from_script(value, cx).map(|[x, y, width, height]| Self::new([x, y], [width, height]));
        let rect = listed.or_else(|_| Borrowed::<Self>::from_script(value, cx).map(|rect| *rect));
        rect.map_err(|_| expected("a Rect or {x, y, width, height}", value))
    }
}

impl IntoScript for Rect {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

impl super::Lent for Rect {
    type Holder = Box<Self>;
}

/// A string or a number that the engine will shape and draw, which takes far more memory than its bytes.
#[derive(Clone)]
pub(in crate::script) struct Text(pub String);

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Typed for Text {
    const KIND: Kind = Kind::Named("string|number");
}

impl FromScript for Text {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let text = String::from_script(value, cx)?;
        cx.vm.limits.weigh(text.len().saturating_mul(GLYPH_BYTES))?;
        Ok(Self(text))
    }
}

/// A place in a list, which Rust counts from 0 and Lua from 1.
#[derive(Clone, Copy)]
pub(in crate::script) struct Index(pub usize);

impl Typed for Index {
    const KIND: Kind = Kind::Named("integer");
}

impl FromScript for Index {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let index = usize::from_script(value, cx).ok().and_then(|place| place.checked_sub(1));
        index.map(Self).ok_or_else(|| expected("a place in a list, counted from 1", value))
    }
}

impl IntoScript for Index {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        (self.0 + 1).into_script(vm)
    }
}
