//! Vectors, and the forms in which a script can write one.

use super::{Cx, Fallible, FromScript, IntoScript, Kind, Typed, Vm, expected};
use glam::{IVec2, UVec2, Vec2};
use mlua::{FromLua, Lua, MetaMethod, UserDataFields, UserDataMethods, Value};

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

/// A point, for the calls that have always let one number stand for both. That is seldom meant, so it gets a warning.
#[derive(Clone, Copy)]
pub(in crate::script) struct Spot(Vec2);

impl From<Spot> for Vec2 {
    fn from(spot: Spot) -> Self {
        spot.0
    }
}

impl Typed for Spot {
    const KIND: Kind = Vec2::KIND;
}

impl FromScript for Spot {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if number(value).is_some_and(|both| both != 0.0) {
            cx.vm.warn("a point was given as one number, which counts as both x and y; write `{x, y}`");
        }
        Pair::read(value).map(|pair| Self(pair.0)).map_err(|_| expected("a vec2 or two numbers", value))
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
