//! The engine's values as userdata.

use super::{Cx, Fallible, FromScript, Kind, Typed, Vm, expected};
use crate::script::limits::Charge;
use mlua::{UserDataRef, UserDataRefMut, Value};
use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// A type that scripts hold as an [`Object`].
pub(in crate::script) trait Class: Any {
    /// The global table of its methods.
    const NAME: &'static str;
    /// Whether a clone shares its memory, which is then counted once.
    const IS_SHARED: bool = false;
    /// Without this, an object only equals itself.
    const EQUALS: Option<fn(&Self, &Self) -> bool> = None;
}

/// All classes are one type to Lua, which keeps the code that each adds small.
pub(in crate::script) struct Object {
    pub class: &'static str,
    pub value: Box<dyn Any>,
    pub equals: fn(&dyn Any, &dyn Any) -> bool,
    charge: Charge,
}

impl Object {
    /// The object is charged with what the running binding was given.
    pub fn wrap<T: Class>(value: T, vm: &Vm) -> Fallible<Value> {
        let equals = |a: &dyn Any, b: &dyn Any| match (T::EQUALS, a.downcast_ref(), b.downcast_ref()) {
            (Some(equals), Some(a), Some(b)) => equals(a, b),
            _ => false,
        };
        let charge = vm.limits.charge_given(size_of::<T>());
        Self { class: T::NAME, value: Box::new(value), equals, charge }.into_value(vm)
    }

    fn into_value(self, vm: &Vm) -> Fallible<Value> {
        Ok(Value::UserData(vm.lua.create_any_userdata(self)?))
    }

    /// Whether `value` holds a `T` that passes `test`.
    pub fn holds<T: Class>(value: &Value, test: impl FnOnce(&T) -> bool) -> bool {
        let object = value.as_userdata().and_then(|data| data.borrow::<Self>().ok());
        object.is_some_and(|object| object.value.downcast_ref().is_some_and(test))
    }
}

fn wanted(class: &str, value: &Value) -> super::Fault {
    let article = if class.starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
    let fault = expected(&format!("{article} {class}"), value);
    match value.as_string().map(|text| text.to_string_lossy()).filter(|text| text.contains('.') && text.len() < 80) {
        Some(path) => format!("{fault}; did you mean `d:load({path:?})`?").into(),
        None => fault,
    }
}

/// An object that is lent as a `&T`.
pub(in crate::script) struct Borrowed<T>(UserDataRef<Object>, PhantomData<T>);

impl<T: Class> Typed for Borrowed<T> {
    const KIND: Kind = Kind::Named(T::NAME);
}

impl<T: Class> FromScript for Borrowed<T> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let object = value.as_userdata().and_then(|data| data.borrow::<Object>().ok());
        let object = object.filter(|object| object.value.is::<T>()).ok_or_else(|| wanted(T::NAME, value))?;
        cx.vm.limits.pass_on(&object.charge, T::IS_SHARED)?;
        Ok(Self(object, PhantomData))
    }
}

impl<T: Class> Deref for Borrowed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.value.downcast_ref().expect("its type was checked")
    }
}

/// An object that is lent as a `&mut T`.
#[allow(dead_code, reason = "only some features have objects that change")]
pub(in crate::script) struct BorrowedMut<T>(UserDataRefMut<Object>, PhantomData<T>);

impl<T: Class> Typed for BorrowedMut<T> {
    const KIND: Kind = Kind::Named(T::NAME);
}

impl<T: Class> FromScript for BorrowedMut<T> {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        let object = value.as_userdata().and_then(|data| data.borrow_mut::<Object>().ok());
        Ok(Self(object.filter(|object| object.value.is::<T>()).ok_or_else(|| wanted(T::NAME, value))?, PhantomData))
    }
}

impl<T: Class> Deref for BorrowedMut<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.value.downcast_ref().expect("its type was checked")
    }
}

impl<T: Class> DerefMut for BorrowedMut<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.value.downcast_mut().expect("its type was checked")
    }
}
