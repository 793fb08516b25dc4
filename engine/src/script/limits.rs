//! The limits on a script's time, nesting and memory.
//!
//! Lua counts its own memory. What a script has the engine keep is estimated from what it passed: each argument is
//! weighed as it is read, and the object or the node that comes of the call is charged with the sum while it lasts.

use super::faults::{Fallible, Fault};
use crate::director::Director;
use crate::tree::Id;
use mlua::Lua;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How long one call from the engine may run.
const MAX_TIME: Duration = Duration::from_secs(2);
/// How long it may wait for files besides.
const MAX_UNTIMED: Duration = Duration::from_secs(10);
pub(super) const MAX_MEMORY: usize = 256 << 20;
/// How many bindings may be running inside each other, as when a `new` spawns. Lua's own limit is little more.
const MAX_NESTING: u32 = 96;
/// A shared object that is lighter than this is not followed to those that share it.
const LIGHT: usize = 4096;

#[derive(Default)]
pub(super) struct Limits {
    /// Set when the clock is first looked at, so that a short call never reads it.
    deadline: Cell<Option<Instant>>,
    /// By how much the deadline has been put off.
    untimed: Cell<Duration>,
    nesting: Cell<u32>,
    /// The sum of all weights.
    charged: Rc<Cell<usize>>,
    /// What the running binding has been given.
    given: RefCell<Given>,
    /// What nodes are charged with, by the binding that gave it to them. The game as a whole is `None`.
    kept: RefCell<FxHashMap<(Option<Id>, &'static str), Charge>>,
    /// How many of those there were after the last were dropped whose nodes had gone.
    kept_after_sweep: Cell<usize>,
}

#[derive(Default)]
struct Given {
    bytes: usize,
    shared: Vec<Rc<Weight>>,
}

/// Bytes that count until this is dropped.
#[derive(Debug)]
pub(super) struct Weight {
    bytes: usize,
    charged: Rc<Cell<usize>>,
}

impl Drop for Weight {
    fn drop(&mut self) {
        self.charged.set(self.charged.get() - self.bytes);
    }
}

/// What an object or a node is taken to hold.
pub(super) struct Charge {
    own: Rc<Weight>,
    /// The part of that which whatever is made from this holds again.
    passed_on: usize,
    /// The weights of shared objects that this keeps alive.
    shared: Vec<Rc<Weight>>,
}

/// A binding that is running.
pub(super) struct Binding<'a> {
    limits: &'a Limits,
    /// What the binding around it had been given.
    outer: Given,
}

impl Binding<'_> {
    /// Whether there is any weight that no object has taken.
    pub fn was_given_anything(&self) -> bool {
        let given = self.limits.given.borrow();
        given.bytes > 0 || !given.shared.is_empty()
    }
}

impl Drop for Binding<'_> {
    fn drop(&mut self) {
        self.limits.given.replace(std::mem::take(&mut self.outer));
        self.limits.nesting.set(self.limits.nesting.get() - 1);
    }
}

#[cold]
fn too_much() -> Fault {
    format!("scripts went past their limit of {} MiB, with what they have made in the engine", MAX_MEMORY >> 20).into()
}

/// # Time and nesting
impl Limits {
    pub fn restart_clock(&self) {
        self.deadline.set(None);
    }

    pub fn check_time(&self) -> Fallible<()> {
        let now = Instant::now();
        let deadline = self.deadline.get().unwrap_or_else(|| {
            self.untimed.set(Duration::ZERO);
            now + MAX_TIME
        });
        self.deadline.set(Some(deadline));
        if now > deadline { Err(format!("it ran past the limit of {MAX_TIME:?} for one call").into()) } else { Ok(()) }
    }

    /// Runs `work` off the clock. Reading files is as slow as the machine is, and no fault of the script's.
    pub fn untimed<R>(&self, work: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = work();
        let excused = start.elapsed().min(MAX_UNTIMED - self.untimed.get());
        self.untimed.set(self.untimed.get() + excused);
        self.deadline.set(self.deadline.get().map(|deadline| deadline + excused));
        result
    }

    pub fn begin_binding(&self) -> Fallible<Binding<'_>> {
        self.check_time()?;
        if self.nesting.get() == MAX_NESTING {
            return Err(format!(
                "calls into the engine, such as `d:spawn`, are nested past the limit of {MAX_NESTING}"
            )
            .into());
        }
        self.nesting.set(self.nesting.get() + 1);
        Ok(Binding { limits: self, outer: self.given.take() })
    }
}

/// # Memory
impl Limits {
    /// Adds to what the running binding has been given.
    pub fn weigh(&self, bytes: usize) -> Fallible<()> {
        let mut given = self.given.borrow_mut();
        given.bytes = given.bytes.saturating_add(bytes);
        if given.bytes > MAX_MEMORY { Err(too_much()) } else { Ok(()) }
    }

    /// Adds an object to what the running binding has been given.
    pub fn pass_on(&self, charge: &Charge, is_shared: bool) -> Fallible<()> {
        let own = Some(&charge.own).filter(|own| is_shared && own.bytes >= LIGHT);
        for weight in charge.shared.iter().chain(own) {
            let shared = &mut self.given.borrow_mut().shared;
            if !shared.iter().any(|known| Rc::ptr_eq(known, weight)) {
                shared.push(weight.clone());
            }
        }
        self.weigh(if is_shared { 0 } else { charge.passed_on })
    }

    pub fn weight(&self, bytes: usize) -> Weight {
        self.charged.set(self.charged.get() + bytes);
        Weight { bytes, charged: self.charged.clone() }
    }

    /// Takes the bytes that the running binding has been given so far, and adds `bytes`.
    pub fn weight_given(&self, bytes: usize) -> Weight {
        self.weight(bytes + std::mem::take(&mut self.given.borrow_mut().bytes))
    }

    /// Takes what the running binding has been given, for an object whose own size is `bytes`.
    pub fn charge_given(&self, bytes: usize) -> Charge {
        let given = self.given.take();
        Charge { own: Rc::new(self.weight(bytes + given.bytes)), passed_on: given.bytes, shared: given.shared }
    }

    /// Charges a node with what the running binding has been given, beside or instead of what it had in `slot`.
    pub fn keep(&self, d: &Director, node: Option<Id>, slot: &'static str, beside: bool) {
        let mut kept = self.kept.borrow_mut();
        let earlier = kept.remove(&(node, slot)).filter(|_| beside).map_or(0, |charge| charge.own.bytes);
        kept.insert((node, slot), self.charge_given(earlier));
        if kept.len() > 2 * self.kept_after_sweep.get() + 64 {
            drop(kept);
            self.sweep(d);
        }
    }

    fn sweep(&self, d: &Director) {
        let mut kept = self.kept.borrow_mut();
        kept.retain(|(node, _), _| node.is_none_or(|node| d.tree.held(node).is_some()));
        self.kept_after_sweep.set(kept.len());
    }

    /// Fails unless what the running binding has been given fits beside all else.
    pub fn make_room(&self, lua: &Lua, d: &Director) -> Fallible<()> {
        let fits = || lua.used_memory() + self.charged.get() + self.given.borrow().bytes <= MAX_MEMORY;
        if !fits() {
            self.sweep(d);
            lua.gc_collect()?;
        }
        if fits() { Ok(()) } else { Err(too_much()) }
    }
}

/// For a binding that is about to make something far larger than its arguments, such as a grid of a given size.
pub(super) fn reserve(d: &Director, bytes: usize) -> Fallible<()> {
    let vm = super::vm::Vm::running(d)?;
    vm.limits.weigh(bytes)?;
    vm.limits.make_room(&vm.lua, d)
}
