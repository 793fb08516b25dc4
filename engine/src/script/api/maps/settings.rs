//! Reading a table of named settings, in which an unknown key is an error.

use crate::script::advice::suggestion;
use crate::script::bind::*;
use mlua::{Table, Value};

/// Declares a struct that is read from such a table.
macro_rules! settings {
    ($Type:ident { $($field:ident: $Field:ty),* $(,)? }) => {
        struct $Type {
            $($field: $Field),*
        }
        impl Typed for $Type {
            const KIND: Kind = Kind::Record(stringify!($Type), &[$((stringify!($field), <$Field as Typed>::KIND)),*]);
        }
        impl FromScript for $Type {
            fn from_script(value: &mlua::Value, cx: Cx) -> Fallible<Self> {
                let table = $crate::script::api::maps::Settings::of(value, &[$(stringify!($field)),*])?;
                cx.vm.limits.weigh(size_of::<Self>())?;
                Ok(Self { $($field: table.get(stringify!($field), cx)?),* })
            }
        }
    };
}

pub(in crate::script::api) use settings;

pub(in crate::script::api) struct Settings<'a>(&'a Table);

impl<'a> Settings<'a> {
    pub fn of(value: &'a Value, keys: &[&str]) -> Fallible<Self> {
        let table = value.as_table().ok_or_else(|| expected("a table in braces", value))?;
        let mut unknown = Vec::new();
        for pair in table.pairs::<Value, Value>() {
            let key = pair?.0;
            let key = if key.is_string() || key.is_integer() { key.to_string()? } else { key.type_name().into() };
            unknown.extend(Some(key).filter(|key| !keys.contains(&key.as_str())));
        }
        let Some(key) = unknown.into_iter().min() else { return Ok(Self(table)) };
        let advice = suggestion(&key, keys.iter().copied());
        Err(format!("`{key:.40}` is none of {}{advice}", keys.join(", ")).into())
    }

    pub fn get<T: FromScript>(&self, key: &str, cx: Cx) -> Fallible<T> {
        T::from_script(&self.0.raw_get(key)?, cx).map_err(|fault| format!("`{key}`: {fault}").into())
    }
}
