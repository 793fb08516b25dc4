//! A Lua function that the engine will call.

use super::bind::{Cx, Fallible, FromScript, IntoScript, Kind, Typed, Vm};
use super::limits::Weight;
use super::vm::call;
use crate::base::Result;
use crate::director::Director;
use crate::tree::Id;
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Table, Value};
use std::rc::{Rc, Weak};

/// What the engine is taken to need for a registration.
const BYTES: usize = 256;

/// It is charged with the arguments before it, such as a timer's key. It is called with `self`, `d` and whatever else there is to tell.
pub(super) struct Callback {
    vm: Weak<Vm>,
    function: Function,
    state: Option<Table>,
    _weight: Weight,
}

impl Typed for Callback {
    const KIND: Kind = Kind::Alias("Callback", "fun(self: any, d: Director, ...: any): any");
}

impl FromScript for Callback {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let vm = Rc::downgrade(&Vm::running(cx.d)?);
        Ok(Self {
            vm,
            function: Function::from_script(value, cx)?,
            state: None,
            _weight: cx.vm.limits.weight_given(BYTES),
        })
    }
}

impl Callback {
    /// Gives it the `self` of `owner`, or else of the nearest scripted node above.
    pub fn owned_by(mut self, d: &Director, owner: Id) -> Self {
        if let Some(vm) = self.vm.upgrade() {
            let mut line = std::iter::successors(Some(owner), |&id| d.parent(id));
            self.state = line.find_map(|id| vm.states.borrow().get(&id).cloned());
        }
        self
    }

    /// The function as it now is, and its `self`.
    pub fn parts(&self, vm: &Vm) -> mlua::Result<(Function, Option<&Table>)> {
        Ok((vm.editions.newest(&self.function)?.into_owned(), self.state.as_ref()))
    }

    #[inline]
    pub fn call(&self, d: &mut Director, arguments: impl IntoLuaMulti) -> Result<()> {
        self.call_for::<()>(d, arguments).map(drop)
    }

    /// Calls it with one of the engine's values, and reads what it returns. That is `None` while an error is shown.
    pub fn ask<R: FromScript>(&self, d: &mut Director, argument: impl IntoScript) -> Result<Option<R>> {
        let Some(vm) = self.vm.upgrade() else { return Ok(None) };
        let Some(answer) = self.call_for(d, argument.into_script(&vm)?)? else { return Ok(None) };
        let _binding = vm.limits.begin_binding()?;
        R::from_script(&answer, Cx { vm: &vm, d }).map(Some).or_else(|fault| {
            let about = self.function.info();
            let (file, line) = (about.short_src.unwrap_or_default(), about.line_defined.unwrap_or(0));
            let text = format!("{file}:{line}: bad result from the function that starts here: {fault}");
            vm.report(d, mlua::Error::runtime(text)).map(|()| None)
        })
    }

    #[inline]
    fn call_for<R: FromLuaMulti>(&self, d: &mut Director, arguments: impl IntoLuaMulti) -> Result<Option<R>> {
        let Some(vm) = self.vm.upgrade().filter(|vm| vm.halted.get().is_none()) else { return Ok(None) };
        let arguments = (self.state.as_ref(), &vm.d, arguments);
        let called = vm.enter(d, || call(&*vm.editions.newest(&self.function)?, arguments));
        called.map(Some).or_else(|error| vm.report(d, error).map(|()| None))
    }
}
