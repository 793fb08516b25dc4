//! What a Rust game adds for its scripts.

use super::bind::{Fallible, Vm};
use super::listening::{GameEvent, Wish};
use super::vm::director;
use super::{data, event};
use crate::base::{Error, Result};
use crate::director::Director;
use crate::tree::Id;
use mlua::{MultiValue, Table, Value};
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// # Scripts
impl Director {
    /// Gives scripts a global function. A name such as `"shop.buy"` puts it in a table. It replaces whatever had the name.
    ///
    /// `A` is a tuple of its arguments, one argument by itself, or `()`. An [`Id`] anywhere in those or in the result is a
    /// node in Lua. An error is the script's, with its file and line, and `pcall` can catch it.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// # fn set_up(d: &mut Director) -> Result<()> {
    /// d.add_script_function("gap", |d, (a, b): (Id, Id)| Ok(d[a].position.distance(d[b].position)))
    /// # }
    /// ```
    pub fn add_script_function<A: DeserializeOwned, R: Serialize>(
        &mut self,
        name: &str,
        function: impl Fn(&mut Director, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let vm = Vm::of(self)?;
        let run = move |vm: &Vm, d: &mut Director, values: &[Value]| {
            let arguments = data::read_arguments(values, d)?;
            data::write_with_vectors(&vm.lua, &function(d, arguments)?)
        };
        add_function(&vm, name, Box::new(run))
    }

    /// Lets scripts hear and send the game's events of type `E` under a name. Call it before they listen.
    ///
    /// An [`Id`] anywhere in the event is a node in Lua. `d:emit(name, value)` is an error if the value is no `E`.
    pub fn add_script_event<E: Serialize + DeserializeOwned + 'static>(&mut self, name: &str) -> Result<()> {
        let listen = |d: &mut Director, wish: Wish| {
            wish.listen(d, |vm, event: &E| data::write_with_vectors(&vm.lua, event).map(Some))
        };
        let emit = |d: &mut Director, source: Option<Id>, value: &Value| {
            let event: E = data::read_checked(value, d)?;
            event::emit_from(d, source, event);
            Ok(())
        };
        Vm::of(self)?.listeners.game_events.borrow_mut().insert(name.into(), GameEvent { listen, emit });
        Ok(())
    }
}

type GameFunction = Box<dyn Fn(&Vm, &mut Director, &[Value]) -> Fallible<Value>>;

fn add_function(vm: &Rc<Vm>, path: &str, run: GameFunction) -> Result<()> {
    if !path.split('.').all(super::api::is_name) {
        return Err(Error::Invalid(format!("{path:?} is not a name in Lua, such as \"heal\" or \"shop.buy\"")));
    }
    let weak = Rc::downgrade(vm);
    let owned = path.to_owned();
    let function = vm.lua.create_function(move |lua, mut values: MultiValue| {
        let called = director(|d| {
            let vm = weak.upgrade().ok_or("the game has ended")?;
            let _binding = vm.limits.begin_binding()?;
            run(&vm, d, values.make_contiguous()).map_err(|fault| format!("`{owned}`: {fault}").into())
        });
        called.flatten().map_err(|fault| fault.raise(lua))
    });
    let set = || -> Fallible<()> {
        let (tables, name) = path.rsplit_once('.').unwrap_or(("", path));
        let mut table = vm.lua.globals();
        for name in tables.split_terminator('.') {
            if !table.raw_get::<Value>(name)?.is_table() {
                table.raw_set(name, vm.lua.create_table()?)?;
            }
            table = table.raw_get::<Table>(name)?;
        }
        Ok(table.raw_set(name, function?)?)
    };
    Ok(set()?)
}
