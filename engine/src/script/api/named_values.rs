//! Tables whose keys are names, such as options, read in an order that is the same in every run.

use crate::base::some_names;
use crate::script::advice::suggestion;
use crate::script::bind::*;
use mlua::{Table, Value};

const MAX_NAMES: usize = 1000;

/// The names and values of a table, by name.
#[derive(Default)]
pub(super) struct NamedValues(pub Vec<(String, Value)>);

impl Typed for NamedValues {
    const KIND: Kind = Kind::Named("table<string, any>");
}

impl FromScript for NamedValues {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let table: &Table = value.as_table().ok_or_else(|| expected("a table such as {name = value}", value))?;
        let pairs = table.pairs::<Value, Value>().take(MAX_NAMES + 1).collect::<mlua::Result<Vec<_>>>()?;
        if pairs.len() > MAX_NAMES {
            return Err(format!("the table has more names than the limit of {MAX_NAMES}").into());
        }
        if pairs.iter().any(|(key, _)| !key.is_string()) {
            return Err("each value in the table needs a name, as in {name = value}".into());
        }
        let mut named = Vec::new();
        for (key, value) in pairs {
            named.push((String::from_script(&key, cx)?, value));
        }
        named.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Self(named))
    }
}

impl NamedValues {
    /// Fails if it has a name that is not `known`.
    pub fn allow_only(&self, known: &[&str]) -> Fallible<()> {
        let Some((name, _)) = self.0.iter().find(|(name, _)| !known.contains(&&**name)) else { return Ok(()) };
        let (names, advice) = (some_names(known.iter().copied()), suggestion(name, known.iter().copied()));
        Err(format!("`{name}` is not one of {names}{advice}").into())
    }

    /// Makes `value` an object, and sets these fields of it as a script would.
    #[cfg(feature = "ui")]
    pub fn set_on<T: Class + IntoScript>(self, d: &mut crate::Director, value: T) -> Fallible<Made<T>> {
        use mlua::ObjectLike;
        let vm = Vm::running(d)?;
        let object = value.into_script(&vm)?;
        let data = object.as_userdata().ok_or("it is no object")?;
        for (name, value) in self.0 {
            vm.enter(d, || data.set(name, value))?;
        }
        Ok(Made(object, std::marker::PhantomData))
    }
}

/// A `T` that is in Lua already.
#[cfg(feature = "ui")]
pub(super) struct Made<T>(Value, std::marker::PhantomData<T>);

#[cfg(feature = "ui")]
impl<T: Typed> Typed for Made<T> {
    const KIND: Kind = T::KIND;
}

#[cfg(feature = "ui")]
impl<T: Typed> IntoScript for Made<T> {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(self.0)
    }
}
