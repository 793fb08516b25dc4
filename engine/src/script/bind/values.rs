//! The small values that most bindings use: vectors, colours, rectangles, texts and places in lists.

use super::{Borrowed, Class, Cx, Fallible, FromScript, IntoScript, Kind, Object, Typed, Vm, expected};
use crate::base::{Color, Rect};
use glam::{IVec2, UVec2, Vec2};
use mlua::{FromLua, Lua, MetaMethod, UserDataFields, UserDataMethods, Value};

/// What the engine is taken to need for each byte of a text that it shapes and draws.
const GLYPH_BYTES: usize = 128;

/// A `vec2`, `{3, 4}` or `{x = 3, y = 4}`.
fn vector(value: &Value) -> Option<Vec2> {
    match value {
        Value::UserData(data) => data.borrow::<Vec2>().ok().map(|vector| *vector),
        Value::Table(pair) => {
            let listed = || Some(Vec2::new(pair.get(1).ok()?, pair.get(2).ok()?));
            listed().or_else(|| Some(Vec2::new(pair.get("x").ok()?, pair.get("y").ok()?)))
        }
        _ => None,
    }
}

/// The value, if it is a number and not a string of one.
pub(super) fn number(value: &Value) -> Option<f32> {
    match *value {
        Value::Integer(number) => Some(number as f32),
        Value::Number(number) => Some(number as f32),
        _ => None,
    }
}

impl Typed for Vec2 {
    const KIND: Kind = Kind::Vector("Point", "Vec2|number[]");
}

impl FromScript for Vec2 {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        vector(value).ok_or_else(|| expected("a vec2 or two numbers", value))
    }
}

impl IntoScript for Vec2 {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Ok(Value::UserData(vm.lua.create_any_userdata(self)?))
    }
}

macro_rules! whole_vectors {
    ($($Type:ident $from:ident $wanted:literal;)*) => {$(
        impl Typed for $Type {
            const KIND: Kind = Vec2::KIND;
        }
        impl FromScript for $Type {
            fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
                let vector = Vec2::from_script(value, cx)?;
                let whole = Some(vector.$from()).filter(|whole| whole.as_vec2() == vector);
                Ok(whole.ok_or_else(|| format!("expected {}, got {vector}", $wanted))?)
            }
        }
        impl IntoScript for $Type {
            fn into_script(self, vm: &Vm) -> Fallible<Value> {
                self.as_vec2().into_script(vm)
            }
        }
    )*};
}

whole_vectors! {
    IVec2 as_ivec2 "two whole numbers";
    UVec2 as_uvec2 "two whole numbers from 0 up";
}

/// A vector for which one number can stand, as for a size or a scale.
#[derive(Clone, Copy)]
pub(in crate::script) struct Pair(pub Vec2);

impl From<Pair> for Vec2 {
    fn from(pair: Pair) -> Self {
        pair.0
    }
}

impl Pair {
    pub fn read(value: &Value) -> Fallible<Self> {
        let vector = number(value).map(Vec2::splat).or_else(|| vector(value));
        vector.map(Self).ok_or_else(|| expected("a vec2, two numbers or one for both", value))
    }
}

impl Typed for Pair {
    const KIND: Kind = Kind::Vector("Pair", "Vec2|number[]|number");
}

impl FromScript for Pair {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        Self::read(value)
    }
}

/// Gives vectors their fields and operators. Their methods are those of `class`.
pub(super) fn register_vectors(lua: &Lua, class: mlua::Table) -> mlua::Result<()> {
    struct Operand(Vec2);
    impl FromLua for Operand {
        fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
            Pair::read(&value).map(|pair| Self(pair.0)).map_err(|fault| fault.raise(lua))
        }
    }
    lua.register_userdata_type::<Vec2>(|vector| {
        vector.add_meta_field(MetaMethod::Index, class);
        vector.add_field_method_get("x", |_, vector| Ok(vector.x));
        vector.add_field_method_get("y", |_, vector| Ok(vector.y));
        type Operator = fn(Vec2, Vec2) -> Vec2;
        let operators: [(MetaMethod, Operator); 5] = [
            (MetaMethod::Add, |a, b| a + b),
            (MetaMethod::Sub, |a, b| a - b),
            (MetaMethod::Mul, |a, b| a * b),
            (MetaMethod::Div, |a, b| a / b),
            (MetaMethod::Unm, |a, _| -a),
        ];
        for (name, operator) in operators {
            vector
                .add_meta_function(name, move |lua, (Operand(a), Operand(b))| lua.create_any_userdata(operator(a, b)));
        }
        vector.add_meta_function(MetaMethod::Eq, |_, (a, b): (Value, Value)| Ok(self::vector(&a) == self::vector(&b)));
        vector.add_meta_function(MetaMethod::ToString, |_, Operand(a)| Ok(a.to_string()));
        vector.add_meta_function(MetaMethod::NewIndex, |lua, ()| -> mlua::Result<()> {
            let advice = "a vec2 cannot be changed; set `node.x`, or the whole of a field to a new `vec2(x, y)`";
            Err(super::Fault::from(advice).raise(lua))
        });
    })
}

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
