//! The Lua state: its limits, calls into it, and what becomes of an error.

use super::modules::Modules;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::tree::Id;
use mlua::{AnyUserData, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How long one call from the engine may run.
const MAX_TIME: Duration = Duration::from_secs(2);
const MAX_MEMORY: usize = 256 << 20;
/// The subject of the notice that shows a script's error.
pub(super) const NOTICE: &str = "script";

pub(super) struct Vm {
    pub lua: Lua,
    pub states: RefCell<FxHashMap<Id, Table>>,
    pub modules: Modules,
    /// What scripts call `d`.
    pub d: Table,
    lent: Rc<Lent>,
    /// Set while an error is on the screen. It says whether the game was paused before.
    pub halted: Cell<Option<bool>>,
    /// Constructors that failed, and run again after a fix.
    pub unbuilt: RefCell<Vec<(Id, String, Value)>>,
}

/// What the running call has been lent.
#[derive(Default)]
struct Lent {
    director: RefCell<Option<AnyUserData>>,
    /// Set when the clock is first looked at, so that a short call never reads it.
    deadline: Cell<Option<Instant>>,
}

/// Runs `work` on the Director that made the running call.
pub(super) fn director<R>(lua: &Lua, work: impl FnOnce(&mut Director) -> mlua::Result<R>) -> mlua::Result<R> {
    let lent = lua.app_data_ref::<Rc<Lent>>().and_then(|lent| lent.director.borrow().clone());
    lent.ok_or_else(|| mlua::Error::runtime("the game is not running"))?.borrow_mut_scoped(work)?
}

fn root_cause(error: &mlua::Error) -> &mlua::Error {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        _ => error,
    }
}

/// Lua gives no place for running out of memory, so that of the function stands in.
fn call(function: &Function, arguments: impl IntoLuaMulti) -> mlua::Result<()> {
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

pub(super) fn to_error(error: mlua::Error) -> Error {
    let text = error.to_string();
    let is_foreign =
        |line: &&str| line.trim_start().starts_with("[C]: in ?") || line.trim_start().starts_with("prelude:");
    let mut text = text.lines().filter(|line| !is_foreign(line)).collect::<Vec<_>>().join("\n");
    if matches!(root_cause(&error), mlua::Error::MemoryError(_)) || text.contains("not enough memory") {
        text = format!("scripts went past their limit of {} MiB: {text}", MAX_MEMORY >> 20);
    }
    Error::game(text.trim_start_matches("runtime error: "))
}

impl Vm {
    /// The Director's one state, which is made for its first script.
    pub fn of(d: &mut Director) -> Result<Rc<Self>> {
        if let Some(vm) = d.get_global::<Rc<Self>>() {
            return Ok(vm.clone());
        }
        let vm = Rc::new(Self::new().map_err(to_error)?);
        d.set_global(vm.clone());
        d.listen(d.notification_node(), |_, d, reloaded: &crate::Reloaded| Self::of(d)?.reload(d, &reloaded.path));
        Ok(vm)
    }

    fn new() -> mlua::Result<Self> {
        let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        let lent = Rc::<Lent>::default();
        lua.set_app_data(lent.clone());
        let d = super::classes::install(&lua)?;
        let (watched, asked) = (lent.clone(), lent.clone());
        let is_late = |lent: &Lent| lent.deadline.get().is_some_and(|deadline| Instant::now() > deadline);
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(1000), move |_, place| {
            watched.deadline.set(watched.deadline.get().or_else(|| Some(Instant::now() + MAX_TIME)));
            if is_late(&watched) {
                Err(mlua::Error::runtime(format!(
                    "{}:{}: it ran past the limit of {MAX_TIME:?} for one call",
                    place.source().short_src.unwrap_or_default(),
                    place.current_line().unwrap_or(0)
                )))
            } else {
                Ok(VmState::Continue)
            }
        })?;
        let is_late = lua.create_function(move |_, ()| Ok(is_late(&asked)))?;
        let resume =
            lua.create_function(|_, (thread, values): (mlua::Thread, mlua::MultiValue)| thread.resume::<()>(values))?;
        lua.load(include_str!("prelude.lua")).set_name("=prelude").call::<()>((is_late, resume))?;
        lua.set_memory_limit(MAX_MEMORY)?;
        let modules = Modules::new(&lua)?;
        Ok(Self {
            lua,
            states: Default::default(),
            modules,
            d,
            lent,
            halted: Cell::new(None),
            unbuilt: Default::default(),
        })
    }

    /// Lends the Director to Lua for `work`.
    pub fn enter<R>(&self, d: &mut Director, work: impl FnOnce() -> mlua::Result<R>) -> mlua::Result<R> {
        self.lua.scope(|scope| {
            let outer = self.lent.director.replace(Some(scope.create_any_userdata_ref_mut(d)?));
            if outer.is_none() {
                self.lent.deadline.set(None);
            }
            let result = work();
            self.lent.director.replace(outer);
            result
        })
    }

    /// Shows an error and halts the game until a fix is saved, or else hands the error on.
    pub fn report(&self, d: &mut Director, error: mlua::Error) -> Result<()> {
        let error = to_error(error);
        if !d.output.shows_errors || self.lent.director.borrow().is_some() {
            return Err(error);
        }
        log::error!("{error}");
        d.set_notice(NOTICE, Some(&error.to_string()));
        self.halted.set(self.halted.get().or(Some(d.is_paused())));
        d.pause();
        // What ran out of memory must leave room for its fix.
        self.lua.gc_collect().map_err(to_error)
    }

    /// Runs a script's `new` for a node.
    pub fn construct(&self, d: &mut Director, id: Id, path: &str, argument: Value) -> Result<()> {
        let Some(state) = self.states.borrow().get(&id).cloned() else { return Ok(()) };
        let built = self.enter(d, || {
            let Value::Table(class) = self.modules.require(&self.lua, path)? else {
                return Err(mlua::Error::runtime(format!("{path}: it must end by returning a table of functions")));
            };
            state.set_metatable(Some(self.lua.create_table_from([("__index", &class)])?))?;
            let new = class.get::<Option<Function>>("new")?;
            new.map_or(Ok(()), |new| call(&new, (state, &self.d, super::values::Handle(id), &argument)))
        });
        built.or_else(|error| {
            self.report(d, error).map(|()| self.unbuilt.borrow_mut().push((id, path.into(), argument)))
        })
    }
}

/// A Lua function, and the `self` that it is called with.
pub(super) struct Callback {
    pub function: Function,
    pub state: Option<Table>,
}

impl Callback {
    /// Its `self` is that of `owner`, or else of the nearest scripted node above.
    pub fn new(d: &mut Director, owner: Id, function: Function) -> Result<Self> {
        let vm = Vm::of(d)?;
        let mut line = std::iter::successors(Some(owner), |&id| d.parent(id));
        Ok(Self { function, state: line.find_map(|id| vm.states.borrow().get(&id).cloned()) })
    }

    pub fn call(&self, d: &mut Director, arguments: impl IntoLuaMulti) -> Result<()> {
        let vm = Vm::of(d)?;
        if vm.halted.get().is_some() {
            return Ok(());
        }
        let called = vm.enter(d, || call(&vm.modules.newest(&self.function)?, (self.state.as_ref(), &vm.d, arguments)));
        called.or_else(|error| vm.report(d, error))
    }
}
