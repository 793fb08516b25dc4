//! Reading the arguments of one call.

use super::vectors::number;
use super::{Access, Cx, Entry, Fallible, Fault, FromScript, IntoScript, Kind, Receiver, Vm, expected, node_of};
use crate::base::some_names;
use crate::director::Director;
use crate::script::advice::suggestion;
use crate::tree::Id;
use glam::Vec2;
use mlua::Value;
use std::borrow::Cow;

pub(in crate::script) struct Call<'a> {
    pub vm: &'a Vm,
    entry: &'a Entry,
    /// What stood before the colon, unless that is the parameter `this`.
    receiver: &'a Value,
    /// The arguments that have not been read, and their parameters.
    values: &'a [Value],
    params: &'static [(&'static str, Kind)],
}

impl<'a> Call<'a> {
    pub(super) fn new(vm: &'a Vm, entry: &'a Entry, values: &'a [Value]) -> Self {
        let (receiver, values) = match (entry.receiver, values) {
            (Receiver::Plain, _) | (_, []) => (&mlua::Nil, values),
            (_, [receiver, rest @ ..]) => (receiver, rest),
        };
        Self { vm, entry, receiver, values, params: entry.params }
    }

    pub fn next<T: FromScript>(&mut self, d: &Director) -> Fallible<T> {
        let (name, value) = self.take()?;
        T::from_script(&value, Cx { vm: self.vm, d }).map_err(|fault| self.blame(name, fault))
    }

    /// The next parameter's name and argument. Two numbers make one vector, if that leaves enough for the others.
    fn take(&mut self) -> Fallible<(&'static str, Cow<'a, Value>)> {
        let (&(name, kind), later) = self.params.split_first().ok_or("a binding read too many arguments")?;
        self.params = later;
        if kind.is_vector()
            && let [x, y, rest @ ..] = self.values
            && let (Some(x), Some(y)) = (number(x), number(y))
            && rest.len() >= later.iter().filter(|(_, kind)| !kind.is_optional()).count()
        {
            self.values = rest;
            return Ok((name, Cow::Owned(Vec2::new(x, y).into_script(self.vm)?)));
        }
        if kind.is_vector() && later.is_empty() && matches!(self.values, [x, Value::Nil] if number(x).is_some()) {
            self.vm.warn(&format!("`{}` was given nil as the second number of `{name}`", self.entry.usage()));
        }
        let Some((value, rest)) = self.values.split_first() else {
            if matches!(kind, Kind::Named("boolean")) {
                self.vm.warn(&format!("`{}` lacks `{name}`, which counts as false", self.entry.usage()));
            }
            return Ok((name, Cow::Owned(Value::Nil)));
        };
        self.values = rest;
        Ok((name, Cow::Borrowed(value)))
    }

    #[cold]
    fn blame(&self, name: &str, fault: Fault) -> Fault {
        let usage = self.entry.usage();
        match (self.entry.access, name) {
            (Access::Function, "this") => format!("`{usage}` must be called with a colon: {fault}"),
            (Access::Function, _) => format!("bad argument `{name}` to `{usage}`: {fault}"),
            _ => format!("bad value for `{usage}`: {fault}"),
        }
        .into()
    }

    /// Ends the reading, before the engine is asked to do anything.
    pub fn finish(&self, d: &Director) -> Fallible<()> {
        // Lua passes on all the results of a call such as `text:gsub(...)`, so these cannot be an error.
        if self.values.iter().any(|value| !value.is_nil()) {
            self.vm.warn(&format!("`{}` was given more arguments than it takes", self.entry.usage()));
        }
        self.vm.limits.make_room(&self.vm.lua, d)
    }

    pub fn receiver<T: FromScript>(&self, d: &Director) -> Fallible<T> {
        T::from_script(self.receiver, Cx { vm: self.vm, d })
    }

    /// Whether a node's visual is a `V`. One that was removed in this frame counts, as its fields do.
    pub fn shows<V: 'static>(d: &Director, id: Id) -> bool {
        d.tree.held(id).is_some_and(|index| d.tree.content::<V>(index).is_some())
    }

    pub fn visual<'d, V: 'static>(&self, d: &'d Director) -> Fallible<&'d V> {
        let index = node_of(self.receiver, d).and_then(|id| d.tree.held(id));
        Ok(index.and_then(|index| d.tree.content(index)?.as_ref()).ok_or("the node's visual is in use")?)
    }

    pub fn visual_mut<'d, V: 'static>(&self, d: &'d mut Director) -> Fallible<&'d mut V> {
        let index = node_of(self.receiver, d).and_then(|id| d.tree.held(id));
        Ok(index.and_then(|index| d.tree.content_mut(index)).ok_or("the node's visual is in use")?)
    }

    /// Which of `names` a value is.
    pub fn choose(value: &Value, names: &[&str]) -> Fallible<usize> {
        let text = value.as_string().map(|text| text.to_string_lossy()).unwrap_or_default();
        names.iter().position(|&name| name == text).ok_or_else(|| {
            let fault = expected(&format!("one of {}", some_names(names.iter().copied())), value);
            format!("{fault}{}", suggestion(&text, names.iter().copied())).into()
        })
    }
}
