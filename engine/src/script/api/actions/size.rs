//! The limits on the size of a script's actions, and on how many it runs.

use crate::script::bind::*;
use crate::{Action, Director, Id, Token};
use mlua::Value;
use rustc_hash::FxHashSet;

/// Dropping or reversing an action takes stack for each level.
const MAX_DEPTH: u32 = 500;
const MAX_STEPS: u32 = 1_000_000;
/// What the engine is taken to need for each action that a script makes.
const STEP_BYTES: usize = 64;
/// Scripts can run no action while the game has this many.
const MAX_RUNNING: usize = 1_000_000;
/// That limit covers actions of up to this size. The steps of larger ones are counted.
const SMALL: usize = 8;
const MAX_RUNNING_STEPS: usize = 2_000_000;
const MAX_TAG: usize = 256;

impl Class for Action {
    const NAME: &'static str = "Action";
}

impl Typed for Action {
    const KIND: Kind = Kind::Named("Action");
}

impl Lent for Action {
    type Holder = Borrowed<Self>;
}

object!(@clone Action);

impl IntoScript for Action {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        if self.extent().depth > MAX_DEPTH {
            return Err(
                format!("actions are nested past the limit of {MAX_DEPTH}; use `sequence` for a long chain").into()
            );
        }
        if self.extent().steps > MAX_STEPS {
            return Err(format!("the action is past the limit of {MAX_STEPS} steps; use `times` to repeat one").into());
        }
        vm.limits.weigh(STEP_BYTES)?;
        Object::wrap(self, vm)
    }
}

/// The large actions that scripts have run. Some may have ended.
#[derive(Default)]
struct Ledger {
    runs: Vec<(Token, Action)>,
    addresses: FxHashSet<usize>,
    steps: usize,
}

impl Ledger {
    /// All runs of an action share its description, and each has its own steps under way.
    fn cost(&self, action: &Action) -> usize {
        let description = if self.addresses.contains(&action.address()) { 0 } else { action.extent().steps };
        description as usize + action.extent().width as usize
    }

    fn note(&mut self, token: Token, action: Action) {
        self.steps += self.cost(&action);
        self.addresses.insert(action.address());
        self.runs.push((token, action));
    }

    fn make_room(&mut self, d: &Director, action: &Action) -> Fallible<()> {
        let fits = |ledger: &Self| ledger.steps + ledger.cost(action) <= MAX_RUNNING_STEPS;
        if self.runs.len() == self.runs.capacity() || !fits(self) {
            self.forget_ended(d);
        }
        if fits(self) {
            return Ok(());
        }
        Err(format!("the running actions are at the limit of {MAX_RUNNING_STEPS} steps for scripts").into())
    }

    fn forget_ended(&mut self, d: &Director) {
        for (token, action) in std::mem::take(self).runs {
            if d.is_active(token) {
                self.note(token, action);
            }
        }
        self.runs.reserve(self.runs.len());
    }
}

/// Runs an action, if there is room for it.
pub(super) fn run(d: &mut Director, node: Id, tag: Option<String>, action: Action) -> Fallible<Token> {
    if d.running_actions() >= MAX_RUNNING {
        return Err(format!("the game is at the limit of {MAX_RUNNING} running actions for scripts").into());
    }
    if tag.as_ref().is_some_and(|tag| tag.len() > MAX_TAG) {
        return Err(format!("the tag is past the limit of {MAX_TAG} bytes").into());
    }
    let start = |d: &mut Director, action| match tag {
        Some(tag) => d.run_tagged(node, tag, action),
        None => d.run(node, action),
    };
    if action.extent().steps.max(action.extent().width) as usize <= SMALL {
        return Ok(start(d, action));
    }
    let mut ledger = std::mem::take(d.global_or_default::<Ledger>());
    let token = ledger.make_room(d, &action).map(|()| start(d, action.clone()));
    if let Ok(token) = token {
        ledger.note(token, action);
    }
    *d.global_mut() = ledger;
    token
}
