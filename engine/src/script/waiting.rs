//! Coroutines that wait. Each is one of the engine's tasks, and so keeps time and pauses as those do.

use super::bind::{Cx, Fallible, FromScript, IntoScript, Kind, Typed, Vm, expected};
use super::callback::Callback;
use super::limits::Weight;
use super::listening::{Wish, with_twin};
use crate::action::Action;
use crate::base::{Result, Ticket};
use crate::director::{Director, Task, Token};
use crate::task::Either;
use crate::tree::{Id, Node};
use mlua::{IntoLuaMulti, Thread, Value};
use std::cell::Cell;
use std::rc::Rc;

/// What the engine is taken to need for a task, and for each step of an action that it waits for.
const BYTES: usize = 1024;
const STEP_BYTES: usize = 128;

/// What `wait` is given.
pub(super) enum Awaited {
    Seconds(f32),
    Action(Action),
    Condition(Callback),
    Event(String),
}

impl Typed for Awaited {
    const KIND: Kind = Kind::Optional(&Kind::Named("number|Action|string|Callback"));
}

impl FromScript for Awaited {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match value {
            Value::Nil => Ok(Self::Seconds(0.0)),
            Value::Integer(_) | Value::Number(_) => f32::from_script(value, cx).map(Self::Seconds),
            Value::String(_) => String::from_script(value, cx).map(Self::Event),
            Value::Function(_) => Callback::from_script(value, cx).map(Self::Condition),
            _ => Action::from_script(value, cx)
                .map(Self::Action)
                .map_err(|_| expected("seconds, an action, the name of an event or a function", value)),
        }
    }
}

/// What a coroutine's task is to do next.
#[derive(Default)]
enum Next {
    /// Nothing: the coroutine has not begun, or a listener will resume it.
    #[default]
    Idle,
    /// The same, unless this node goes first.
    IdleWhile(Id),
    Seconds(f32),
    Action(Id, Action, Weight),
    Condition(Callback),
    End,
}

pub(super) struct Routine {
    owner: Id,
    thread: Thread,
    task: Cell<Option<Token>>,
    next: Cell<Next>,
    /// Tells an idle task that its coroutine has gone on.
    signal: Cell<Option<Ticket>>,
    /// Whether `wait` has been called since the coroutine was last resumed.
    has_asked: Cell<bool>,
    /// The listener that will resume it.
    listener: Cell<Option<Token>>,
    _weight: Weight,
}

impl Routine {
    /// Runs `work` up to its first wait as soon as the running callback has returned.
    pub fn start(d: &mut Director, owner: Id, work: Callback) -> Fallible<Token> {
        let vm = Vm::running(d)?;
        let work = work.owned_by(d, owner);
        let (function, state) = work.parts(&vm)?;
        let arguments = (state.cloned(), vm.d.clone());
        let routine = Rc::new(Self {
            owner,
            thread: vm.lua.create_thread(function)?,
            task: Cell::new(None),
            next: Cell::default(),
            signal: Cell::new(None),
            has_asked: Cell::new(false),
            listener: Cell::new(None),
            _weight: vm.limits.weight(BYTES),
        });
        let first = routine.clone();
        d.send(owner, move |_, d| first.resume_from_outside(d, arguments));
        let driven = routine.clone();
        let token = d.start(owner, async move |co| driven.drive(co).await);
        routine.task.set(Some(token));
        Ok(token)
    }

    /// Notes what the running coroutine is about to wait for. The prelude's `wait` then yields.
    pub fn ask(d: &mut Director, awaited: Awaited, node: Option<Id>) -> Fallible<()> {
        let vm = Vm::running(d)?;
        let routine = vm.routine.borrow().clone().filter(|routine| routine.thread == vm.lua.current_thread());
        let routine =
            routine.ok_or("`wait` only works in a function given to `d:start`, and not in a coroutine inside that")?;
        routine.stop_listening(d)?;
        routine.has_asked.set(true);
        routine.next.set(match (awaited, node) {
            (Awaited::Seconds(seconds), None) => Next::Seconds(seconds),
            (Awaited::Condition(condition), None) => Next::Condition(condition.owned_by(d, routine.owner)),
            (Awaited::Action(action), _) => {
                let weight = vm.limits.weight(STEP_BYTES * action.extent().steps as usize);
                Next::Action(node.unwrap_or(routine.owner), action, weight)
            }
            (Awaited::Event(name), source) => {
                let heard = routine.clone();
                let hear = Rc::new(move |d: &mut Director, value| heard.resume_from_outside(d, value));
                routine.listener.set(Some(Wish { source, owner: routine.owner, hear }.listen_by_name(d, name)?));
                source.map_or(Next::Idle, Next::IdleWhile)
            }
            _ => return Err("`wait` only takes a node after an action or the name of an event".into()),
        });
        Ok(())
    }

    async fn drive(self: Rc<Self>, co: &Task<Node>) -> Result<()> {
        let moved = || {
            let (ticket, wait) = co.signal();
            self.signal.set(Some(ticket));
            wait
        };
        loop {
            let answer = match self.next.take() {
                Next::End => return Ok(()),
                Next::Idle => {
                    moved().await;
                    continue;
                }
                // The source never sends this, so that wait only ends when the source goes.
                Next::IdleWhile(source) => {
                    match co.either(moved(), co.event_from::<std::convert::Infallible>(source)).await {
                        Either::Left(()) => continue,
                        Either::Right(_) => None,
                    }
                }
                Next::Seconds(seconds) => {
                    co.seconds(seconds).await;
                    None
                }
                Next::Action(node, action, _weight) => Some(co.run(node, action).await),
                Next::Condition(condition) => {
                    let mut outcome = Ok(None);
                    co.until(|_, d| {
                        outcome = condition.ask::<bool>(d, ());
                        !matches!(outcome, Ok(None | Some(false)))
                    })
                    .await;
                    outcome?;
                    None
                }
            };
            co.with(|_, d| {
                let answer = answer.into_script(&*Vm::of(d)?)?;
                self.resume(d, answer)
            })?;
        }
    }

    fn stop_listening(&self, d: &mut Director) -> Fallible<()> {
        self.listener.take().map_or(Ok(()), |listener| with_twin(d, listener, Director::cancel))
    }

    fn resume_from_outside(self: &Rc<Self>, d: &mut Director, values: impl IntoLuaMulti) -> Result<()> {
        if !self.task.get().is_some_and(|task| d.is_active(task)) {
            return Ok(self.stop_listening(d)?);
        }
        self.resume(d, values)?;
        if let Some(wait) = self.signal.take() {
            d.signal(wait);
        }
        Ok(())
    }

    fn resume(self: &Rc<Self>, d: &mut Director, values: impl IntoLuaMulti) -> Result<()> {
        let vm = Vm::of(d)?;
        self.stop_listening(d)?;
        let outer = vm.routine.replace(Some(self.clone()));
        let resumed = vm.enter(d, || self.thread.resume::<()>(values));
        vm.routine.replace(outer);
        let has_asked = self.has_asked.take();
        if !self.thread.is_resumable() {
            self.next.set(Next::End);
        } else if !has_asked {
            // A bare `coroutine.yield()` waits for a frame.
            self.next.set(Next::Seconds(0.0));
        }
        resumed.or_else(|error| vm.report(d, error))
    }
}
