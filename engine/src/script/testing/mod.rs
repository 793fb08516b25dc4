//! Tests that are written in Lua.
//!
//! A frame cannot run inside a call from the engine. So a test is a coroutine: each method of its `game` leaves a step
//! and yields, and the step is taken from here.

mod methods;

pub(super) use methods::declare;

use super::bind::{Object, Vm};
use super::faults::to_error;
use super::modules::path_inside;
use crate::base::{Error, Result, some_names};
use crate::tester::Tester;
use methods::Remote;
use mlua::{Function, IntoLuaMulti, Thread, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// # Tests in Lua
impl Tester {
    /// The names of the tests in a script among the game's assets, in alphabetical order. It must return a table of one
    /// or more functions.
    pub fn script_tests(&mut self, path: &str) -> Result<Vec<String>> {
        Ok(self.load_tests(path)?.1.into_keys().collect())
    }

    /// Runs one of the [tests in a script](Self::script_tests), among the game's own scripts. It is given `game`, which
    /// has this type's methods, and `d`. An error in it or in the game comes back with the test's line.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// let script = "return { time_passes = function(game, d) game:seconds(2) assert(d:time() >= 2) end }";
    /// let app = App::new("Clock").files(Files::memory([("tests.lua", script.as_bytes())]));
    /// let start = || app.clone().test(|_, _| Ok(()));
    /// for name in start()?.script_tests("tests.lua")? {
    ///     start()?.run_script_test("tests.lua", &name)?;
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn run_script_test(&mut self, path: &str, name: &str) -> Result<()> {
        let (vm, tests) = self.load_tests(path)?;
        let Some(test) = tests.get(name) else {
            let names = some_names(tests.keys().map(String::as_str));
            return Err(Error::file(path, format!("it has no test {name:?}, only {names}")));
        };
        let outcome = self.play(&vm, test);
        // What the test set off may have failed since the last frame, and is then the cause of any other error.
        let ending = if self.is_ending() { self.frames(1).map_err(mlua::Error::runtime) } else { Ok(()) };
        ending.and(outcome).map_err(|error| with_line(test, error))
    }

    fn load_tests(&mut self, path: &str) -> Result<(Rc<Vm>, BTreeMap<String, Function>)> {
        let path = path_inside(path)?;
        let vm = Vm::of(self)?;
        // An error that waited for a fix would not fail the test.
        self.output.shows_errors = false;
        if vm.halted.get().is_some() || self.has_ended() {
            return Err(Error::file(path, "it cannot be run, since the game has failed or ended"));
        }
        let returned = vm.enter(self, || vm.modules.require(&vm, &path)).map_err(to_error)?;
        let mut tests = BTreeMap::new();
        for pair in returned.as_table().iter().flat_map(|table| table.pairs::<Value, Value>()) {
            let (name, test) = pair.map_err(to_error)?;
            let name = name.to_string().map_err(to_error)?;
            // A table of more tests must not be passed over in silence.
            let Value::Function(test) = test else {
                return Err(Error::file(path, format!("`{name}` is among its tests, and is not a function")));
            };
            tests.insert(name, test);
        }
        if tests.is_empty() {
            return Err(Error::file(path, "it must end by returning a table of functions, which are its tests"));
        }
        Ok((vm, tests))
    }

    /// Resumes a test with the answer to each of its steps, until it is over.
    fn play(&mut self, vm: &Vm, test: &Function) -> mlua::Result<()> {
        let remote = Remote::default();
        let thread = coroutine(vm)?;
        let handle = Object::wrap(remote.clone(), vm).map_err(|fault| fault.raise(&vm.lua))?;
        let mut values = (test, handle, &vm.d).into_lua_multi(&vm.lua)?;
        loop {
            vm.enter(self, || thread.resume::<()>(values))?;
            if !thread.is_resumable() {
                return Ok(());
            }
            let step = remote
                .take()
                .ok_or_else(|| mlua::Error::runtime("a test waits with `game:frames`, not by yielding"))?;
            values = match step(self, vm) {
                Ok(answer) => (true, answer).into_lua_multi(&vm.lua)?,
                Err(fault) => (false, fault.to_string()).into_lua_multi(&vm.lua)?,
            };
        }
    }
}

fn coroutine(vm: &Vm) -> mlua::Result<Thread> {
    vm.lua.create_thread(vm.lua.load(include_str!("game.lua")).set_name("=prelude").into_function()?)
}

/// Starts an error with the line that the test had reached. That of `assert`, or of the game, does not.
fn with_line(test: &Function, error: mlua::Error) -> Error {
    let about = test.info();
    let file = about.short_src.unwrap_or_default() + ":";
    let traced = error.to_string();
    let line =
        traced.lines().find_map(|frame| frame.strip_prefix('\t')?.strip_prefix(&file)?.split(':').next()?.parse().ok());
    let error = to_error(error);
    if error.to_string().starts_with(&file) {
        return error;
    }
    Error::game(format!("{file}{}: {error}", line.or(about.line_defined).unwrap_or(0)))
}
