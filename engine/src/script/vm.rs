//! The Lua state, calls into it, and what becomes of an error.

use super::bind::{self, handle};
use super::class::oddities;
use super::faults::{Fallible, Fault, place, root_cause, to_error};
use super::limits::{Limits, MAX_MEMORY};
use super::listening::Listeners;
use super::modules::Modules;
use super::reloading::Editions;
use super::roll::Roll;
use super::waiting::Routine;
use crate::base::Result;
use crate::director::Director;
use crate::tree::Id;
use mlua::{Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::hash_map::Entry;
use std::rc::Rc;

/// The subject of the notice that shows a script's error.
pub(super) const NOTICE: &str = "script";
/// After this many different warnings there are no more.
const MAX_WARNINGS: usize = 1000;
/// The stack that a call inside another is sure to have. Lua's own 200 levels of C take up to 550 KB, and Windows gives 1 MB.
const STACK: usize = 700 << 10;

scoped_tls_hkt::scoped_thread_local!(
    /// The Director that made the running call. A binding takes it out for as long as it runs.
    static mut LENT: Director
);

pub(super) struct Vm {
    pub lua: Lua,
    /// The `self` of each scripted node.
    pub states: RefCell<FxHashMap<Id, Table>>,
    /// The nodes of each script, by its path.
    pub rolls: RefCell<FxHashMap<String, Roll>>,
    pub modules: Modules,
    pub editions: Editions,
    pub limits: Limits,
    pub listeners: Listeners,
    /// What scripts call `d`.
    pub d: Table,
    /// The functions that the prelude has for Rust.
    prelude: OnceCell<Table>,
    /// The coroutine of `d:start` that is running.
    pub routine: RefCell<Option<Rc<Routine>>>,
    /// Whether a call from the engine is running.
    is_entered: Cell<bool>,
    /// Whether the running call has been told that its time is up.
    is_late: Cell<bool>,
    warnings: RefCell<FxHashSet<String>>,
    /// Set while an error is on the screen. It says whether the game was paused before.
    pub halted: Cell<Option<bool>>,
    /// Constructors that failed, and run again after a fix.
    pub unbuilt: RefCell<Vec<(Id, String, Value)>>,
}

/// Runs `work` on the Director that made the running call.
#[inline]
pub(super) fn director<R>(work: impl FnOnce(&mut Director) -> R) -> Fallible<R> {
    if LENT.is_set() { Ok(LENT.with(work)) } else { Err("the game cannot be reached from here".into()) }
}

/// Lua gives no place for running out of memory, so that of the function stands in.
#[inline]
pub(super) fn call<R: mlua::FromLuaMulti>(function: &Function, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
    function.call(arguments).map_err(|error| match root_cause(&error) {
        mlua::Error::MemoryError(_) => {
            let about = function.info();
            let file = about.short_src.unwrap_or_default();
            let line = about.line_defined.unwrap_or(0);
            mlua::Error::runtime(format!("{file}:{line}: not enough memory in the function that starts here"))
        }
        _ => error,
    })
}

/// # Setting up
impl Vm {
    /// The Director's one state, which is made for its first script.
    pub fn of(d: &mut Director) -> Result<Rc<Self>> {
        if let Some(vm) = d.get_global::<Rc<Self>>() {
            return Ok(vm.clone());
        }
        let vm = Self::new().map_err(to_error)?;
        d.set_global(vm.clone());
        d.listen(d.notification_node(), |_, d, reloaded: &crate::Reloaded| Self::of(d)?.reload(d, &reloaded.path));
        Ok(vm)
    }

    /// The state, from inside a binding.
    pub fn running(d: &Director) -> Fallible<Rc<Self>> {
        Ok(d.get_global::<Rc<Self>>().ok_or("the game has ended")?.clone())
    }

    fn new() -> mlua::Result<Rc<Self>> {
        let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        super::math_library::install(&lua)?;
        let vm = Rc::new(Self {
            states: Default::default(),
            rolls: Default::default(),
            modules: Default::default(),
            editions: Editions::new(&lua)?,
            limits: Default::default(),
            listeners: Default::default(),
            d: lua.create_table()?,
            prelude: OnceCell::new(),
            routine: Default::default(),
            is_entered: Cell::new(false),
            is_late: Cell::new(false),
            warnings: Default::default(),
            halted: Cell::new(None),
            unbuilt: Default::default(),
            lua,
        });
        bind::install(&vm, super::api::all())?;
        vm.run_prelude()?;
        let weak = Rc::downgrade(&vm);
        vm.lua.set_global_hook(HookTriggers::new().every_nth_instruction(1000), move |lua, _| {
            weak.upgrade().map_or(Ok(()), |vm| vm.watch_clock()).map_err(|fault| fault.raise(lua))?;
            Ok(VmState::Continue)
        })?;
        vm.lua.set_memory_limit(MAX_MEMORY)?;
        Ok(vm)
    }

    fn run_prelude(self: &Rc<Self>) -> mlua::Result<()> {
        let weak = Rc::downgrade(self);
        let is_late = self
            .lua
            .create_function(move |_, ()| Ok(weak.upgrade().is_some_and(|vm| vm.limits.check_time().is_err())))?;
        let as_text = self.lua.create_function(|lua, fault: Value| match fault {
            Value::Error(error) => {
                lua.create_string(Fault::from(root_cause(&error).clone()).to_string()).map(Value::String)
            }
            other => Ok(other),
        })?;
        self.lua.load(include_str!("pairs.lua")).set_name("=prelude").exec()?;
        let prelude = self.lua.load(include_str!("prelude.lua")).set_name("=prelude").call((is_late, as_text))?;
        let merge: Function = self.lua.load(include_str!("reloading/merge.lua")).set_name("=prelude").eval()?;
        self.prelude.get_or_init(|| prelude).raw_set("merge", merge)?;
        Ok(())
    }

    /// One of the functions that the prelude returns.
    pub fn helper(&self, name: &str) -> mlua::Result<Function> {
        self.prelude.get().ok_or_else(|| mlua::Error::runtime("the prelude has not run"))?.raw_get(name)
    }
}

/// # Calls
impl Vm {
    /// Lends the Director to Lua for `work`.
    #[inline]
    pub fn enter<R>(&self, d: &mut Director, work: impl FnOnce() -> R) -> R {
        if self.is_entered.replace(true) {
            return stacker::maybe_grow(STACK, 2 * STACK, || LENT.set(d, work));
        }
        self.limits.restart_clock();
        let result = LENT.set(d, work);
        self.is_entered.set(false);
        if self.is_late.take() {
            self.limits.restart_clock();
            self.set_closers(true);
        }
        result
    }

    /// Stops a call whose time is up. Lua closes its variables inside this hook, where nothing watches the clock.
    fn watch_clock(&self) -> Fallible<()> {
        self.limits.check_time().inspect_err(|_| {
            self.is_late.set(true);
            self.set_closers(false);
        })
    }

    /// Switches every `__close` off, or back on.
    #[cold]
    fn set_closers(&self, on: bool) {
        if let Err(error) = self.helper("set_closers").and_then(|set| set.call::<()>(on)) {
            log::warn!("{error}");
        }
    }

    /// Logs a warning with the running line, unless that line has had it.
    #[cold]
    pub fn warn(&self, text: &str) {
        let text = place(&self.lua) + text;
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < MAX_WARNINGS && !warnings.contains(&text) {
            log::warn!("{text}");
            warnings.insert(text);
        }
    }

    /// Shows an error and halts the game until a fix is saved, or else hands the error on.
    #[cold]
    pub fn report(&self, d: &mut Director, error: mlua::Error) -> Result<()> {
        let error = to_error(error);
        if !d.output.shows_errors || self.is_entered.get() {
            return Err(error);
        }
        #[cfg(travel)]
        {
            if !d.can_wait_for_fix() {
                return Err(error);
            }
            d.set_waiting_for_fix(true);
        }
        log::error!("{error}");
        d.set_notice(NOTICE, Some(&error.to_string()));
        self.halted.set(self.halted.get().or(Some(d.is_paused())));
        d.pause();
        // What ran out of memory must leave room for its fix.
        self.lua.gc_collect().map_err(to_error)
    }

    /// Adds a node to those of a script.
    pub fn enrol(&self, path: &str, id: Id, state: &Table) -> mlua::Result<()> {
        match self.rolls.borrow_mut().entry(path.into()) {
            Entry::Occupied(roll) => roll.into_mut().add(id, state),
            Entry::Vacant(place) => place.insert(Roll::new(&self.lua)?).add(id, state),
        }
    }

    /// Runs a script's `new` for a node.
    pub fn construct(&self, d: &mut Director, id: Id, path: &str, argument: Value) -> Result<()> {
        let Some(state) = self.states.borrow().get(&id).cloned() else { return Ok(()) };
        let built = self.enter(d, || {
            let is_first = self.modules.value(path).is_none();
            let Value::Table(class) = self.modules.require(self, path)? else {
                return Err(mlua::Error::runtime(format!("{path}: it must end by returning a table of functions")));
            };
            state.set_metatable(Some(self.lua.create_table_from([("__index", &class)])?))?;
            for oddity in if is_first { oddities(&class)? } else { Vec::new() } {
                self.warn(&format!("{path}: {oddity}"));
            }
            let Some(new) = class.get::<Option<Function>>("new")? else { return Ok(()) };
            let made: Value = call(&new, (&state, &self.d, handle(id), &argument))?;
            if made.as_table().is_some_and(|made| *made != state) {
                self.warn(&format!("{path}: the table that `new` returns is not used; `self` is the object"));
            }
            Ok(())
        });
        built.or_else(|error| {
            self.report(d, error).map(|()| self.unbuilt.borrow_mut().push((id, path.into(), argument)))
        })
    }
}
