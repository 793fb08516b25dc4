//! How a value crosses between Rust and Lua, and how Rust's own types do.

use super::{Fallible, Fault, Kind, Object, Vm};
use crate::director::Director;
use mlua::{FromLua, Function, Table, Value};
use std::ops::{Deref, DerefMut};

/// What the engine is taken to need for each item of a list that it is given.
const ITEM_BYTES: usize = 64;

/// What reading a value may look at.
#[derive(Clone, Copy)]
pub(in crate::script) struct Cx<'a> {
    pub vm: &'a Vm,
    pub d: &'a Director,
}

pub(in crate::script) trait Typed {
    const KIND: Kind;
}

pub(in crate::script) trait FromScript: Typed + Sized {
    /// The error says what was expected. The caller adds where.
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self>;
}

pub(in crate::script) trait IntoScript: Typed {
    fn into_script(self, vm: &Vm) -> Fallible<Value>;
}

/// A type that a binding can take as `&T`.
pub(in crate::script) trait Lent {
    type Holder: FromScript + Deref<Target = Self>;
}

/// A type that a binding can take as `&mut T`.
#[allow(dead_code, reason = "only some features have objects that change")]
pub(in crate::script) trait LentMut {
    type Holder: FromScript + DerefMut<Target = Self>;
}

/// The error for a value of the wrong type.
pub(in crate::script) fn expected(wanted: &str, got: &Value) -> Fault {
    let got = match got {
        Value::LightUserData(_) => "a node".into(),
        Value::UserData(data) => format!("a {}", data.borrow::<Object>().map_or("Vec2", |object| object.class)),
        Value::Integer(number) => format!("the number {number}"),
        Value::Number(number) => format!("the number {number}"),
        Value::String(text) => format!("the string {:?}", text.to_string_lossy().chars().take(40).collect::<String>()),
        Value::Nil => "nil".into(),
        other => format!("a {}", other.type_name()),
    };
    format!("expected {wanted}, got {got}").into()
}

impl<T: Typed + ?Sized> Typed for &T {
    const KIND: Kind = T::KIND;
}

impl<T: Typed + ?Sized> Typed for &mut T {
    const KIND: Kind = T::KIND;
}

impl Typed for () {
    const KIND: Kind = Kind::Nothing;
}

impl IntoScript for () {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(Value::Nil)
    }
}

/// These cross as mlua has them do.
macro_rules! plain {
    ($name:literal, $wanted:expr, $($Type:ty),*) => {$(
        impl Typed for $Type {
            const KIND: Kind = Kind::Named($name);
        }
        impl FromScript for $Type {
            fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
                Self::from_lua(value.clone(), &cx.vm.lua).map_err(|_| {
                    type This = $Type;
                    let wanted: fn(Option<This>) -> String = $wanted;
                    expected(&wanted(None), value)
                })
            }
        }
        impl IntoScript for $Type {
            fn into_script(self, vm: &Vm) -> Fallible<Value> {
                Ok(mlua::IntoLua::into_lua(self, &vm.lua)?)
            }
        }
    )*};
}

plain!("number", |_| "a number".into(), f32, f64);
plain!("integer", |_| format!("a whole number from {} to {}", This::MIN, This::MAX), u8, u16, u32, i32);
plain!("integer", |_| "a whole number from 0 up".into(), u64, usize);
plain!("integer", |_| "a whole number".into(), i64);
plain!("function", |_| "a function".into(), Function);
plain!("table", |_| "a table".into(), Table);
plain!("any", |_| "a value".into(), Value);

impl Typed for bool {
    const KIND: Kind = Kind::Named("boolean");
}

impl FromScript for bool {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.as_integer() == Some(0) {
            cx.vm.warn("0 counts as true in Lua; write `false`");
        }
        Ok(!matches!(value, Value::Nil | Value::Boolean(false)))
    }
}

impl IntoScript for bool {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(Value::Boolean(self))
    }
}

impl Typed for str {
    const KIND: Kind = Kind::Named("string");
}

impl Typed for String {
    const KIND: Kind = str::KIND;
}

impl Lent for str {
    type Holder = String;
}

impl FromScript for String {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let text = cx.vm.lua.coerce_string(value.clone())?.ok_or_else(|| expected("a string", value))?;
        let text = text.to_str().map_err(|_| "the string is not UTF-8; `string.sub` can cut a character in two")?;
        cx.vm.limits.weigh(text.len())?;
        Ok(text.to_owned())
    }
}

impl IntoScript for &str {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Ok(Value::String(vm.lua.create_string(self)?))
    }
}

impl IntoScript for String {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        self.as_str().into_script(vm)
    }
}

impl<T: Typed> Typed for Option<T> {
    const KIND: Kind = Kind::Optional(&T::KIND);
}

impl<T: FromScript> FromScript for Option<T> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_nil() { Ok(None) } else { T::from_script(value, cx).map(Some) }
    }
}

impl<T: IntoScript> IntoScript for Option<T> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        self.map_or(Ok(Value::Nil), |value| value.into_script(vm))
    }
}

impl<T: Typed, E> Typed for Result<T, E> {
    const KIND: Kind = T::KIND;
}

impl<T: IntoScript, E: Into<Fault>> IntoScript for Result<T, E> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        self.map_err(E::into)?.into_script(vm)
    }
}

/// For a type that is read from several forms, and lent: `impl Lent for T { type Holder = Box<T>; }`.
impl<T: Typed> Typed for Box<T> {
    const KIND: Kind = T::KIND;
}

impl<T: FromScript> FromScript for Box<T> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        T::from_script(value, cx).map(Box::new)
    }
}

impl<T: Typed> Typed for [T] {
    const KIND: Kind = Kind::List(&T::KIND);
}

impl<T: Typed> Typed for Vec<T> {
    const KIND: Kind = <[T]>::KIND;
}

impl<T: FromScript> Lent for [T] {
    type Holder = Vec<T>;
}

impl<T: FromScript> FromScript for Vec<T> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let list = value.as_table().ok_or_else(|| expected("a list in braces", value))?;
        let mut items = Vec::new();
        for item in list.sequence_values::<Value>() {
            cx.vm.limits.weigh(ITEM_BYTES)?;
            items.push(T::from_script(&item?, cx).map_err(|fault| format!("item {}: {fault}", items.len() + 1))?);
        }
        if items.len() < list.raw_len() || (items.is_empty() && !list.is_empty()) {
            cx.vm.warn(&format!("a list ends at its first nil, which here is item {}", items.len() + 1));
        }
        Ok(items)
    }
}

impl<T: IntoScript> IntoScript for Vec<T> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        let list = vm.lua.create_table_with_capacity(self.len(), 0)?;
        for (index, item) in self.into_iter().enumerate() {
            list.raw_set(index + 1, item.into_script(vm)?)?;
        }
        Ok(Value::Table(list))
    }
}

impl<T: Typed, const N: usize> Typed for [T; N] {
    const KIND: Kind = <[T]>::KIND;
}

impl<T: FromScript, const N: usize> FromScript for [T; N] {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let wrong = |items: Vec<T>| format!("expected a list of {N}, got one of {}", items.len()).into();
        Vec::from_script(value, cx)?.try_into().map_err(wrong)
    }
}

impl<T: IntoScript, const N: usize> IntoScript for [T; N] {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Vec::from(self).into_script(vm)
    }
}
