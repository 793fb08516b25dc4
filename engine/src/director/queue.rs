//! Why callbacks never nest: whatever one sets off waits here, and runs as soon as it returns.

use super::behavior::Hook;
use super::events::Emission;
use super::{Director, Outcome};
use crate::base::{Error, Result, Ticket};
use crate::drawable::Owner;
use crate::tree::Id;
use std::any::{Any, TypeId};

/// The longest chain of callbacks, each set off by the last, that is taken to have an end.
const MAX_CHAIN: u32 = 10_000;

pub(super) enum Job {
    Hook(Id, Hook),
    /// With the callback's name.
    Send(Box<dyn FnOnce(&mut Director)>, &'static str),
    Emit(Box<Emission>),
    /// The first poll of a task.
    Start(Ticket),
    /// Showing a node's animations, which a command has changed.
    Show(Id),
}

#[derive(Default)]
pub(super) struct Queue {
    /// A stack, with each job's place in its chain. From `fresh` on they are still in the order of arrival.
    jobs: Vec<(Job, u32)>,
    fresh: usize,
    /// The place in its chain of the job that is running.
    chain: u32,
    /// How many callbacks and constructors are on the call stack.
    depth: u32,
    flushing: bool,
}

impl Queue {
    /// Whether any callback is running.
    pub fn is_busy(&self) -> bool {
        self.depth > 0
    }

    pub fn push(&mut self, job: Job) {
        self.jobs.push((job, self.chain + 1));
    }

    /// Puts back what is left of the running job, to go on after all that it sets off.
    pub fn resume_later(&mut self, job: Job) {
        self.jobs.insert(self.fresh, (job, self.chain));
        self.fresh += 1;
    }
}

/// # Reaching another node
impl Director {
    /// Calls `callback` with the state of `owner` as soon as the running callback has returned. It
    /// also reaches a node that is paused, detached or in a covered scene.
    pub fn send<T: Owner, R: Outcome, F>(&mut self, owner: Id<T>, callback: F)
    where
        F: FnOnce(&mut T::State, &mut Director) -> R + 'static,
    {
        self.queue.push(Job::Send(Box::new(move |d| d.lend(owner, callback)), std::any::type_name::<F>()));
        self.flush();
    }

    /// Runs all that is queued, unless a callback is running.
    #[inline]
    pub(super) fn flush(&mut self) {
        if !self.queue.jobs.is_empty() && self.queue.depth == 0 && !self.queue.flushing {
            self.run_jobs();
        }
    }

    fn run_jobs(&mut self) {
        self.queue.flushing = true;
        loop {
            let queue = &mut self.queue;
            queue.jobs[queue.fresh..].reverse();
            let Some((job, chain)) = queue.jobs.pop() else { break };
            queue.fresh = queue.jobs.len();
            queue.chain = chain;
            if chain > MAX_CHAIN {
                let name = self.describe(&job);
                self.fail(Error::Invalid(format!(
                    "an endless chain of callbacks: {MAX_CHAIN} each set off the next, and then came {name}"
                )));
                self.queue.jobs.clear();
                self.queue.fresh = 0;
                continue;
            }
            match job {
                Job::Hook(id, hook) => self.run_hook(id, hook),
                Job::Send(callback, _) => callback(self),
                Job::Emit(emission) => self.continue_emission(emission),
                Job::Start(task) => self.resume_task(task),
                Job::Show(id) => self.show_animations(id),
            }
        }
        self.queue.flushing = false;
        self.queue.chain = 0;
        self.queue.fresh = 0;
    }

    fn describe(&self, job: &Job) -> String {
        match job {
            Job::Hook(id, hook) => {
                format!("the {hook:?} hook of {}", self.hook_of(*id).map_or("a node", |(_, name)| name))
            }
            Job::Send(_, name) => format!("a send of {name}"),
            Job::Emit(emission) => format!("the event {}", emission.name),
            Job::Start(_) => "the start of a task".into(),
            Job::Show(_) => "a change of animation".into(),
        }
    }

    /// Runs `work` as if it were a callback, and then what it set off.
    pub(crate) fn shielded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let result = self.as_callback(work);
        self.flush();
        result
    }

    /// Runs `work` as if it were a callback, and leaves what it sets off in the queue.
    #[inline]
    pub(super) fn as_callback<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.queue.depth += 1;
        let result = work(self);
        self.queue.depth -= 1;
        result
    }

    /// Calls `callback` with the state of `owner`, unless that has been removed or the game has failed.
    #[inline]
    pub(super) fn lend<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        callback: impl FnOnce(&mut T::State, &mut Self) -> R,
    ) {
        if self.error.is_none() && self.tree.live(owner).is_some() {
            self.lend_anyway(owner, callback);
        }
    }

    /// As [`Self::lend`], also for a node that has been removed, and after a failure.
    #[inline]
    pub(super) fn lend_anyway<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        callback: impl FnOnce(&mut T::State, &mut Self) -> R,
    ) {
        if let Some(outcome) = self.with_state(owner, callback) {
            self.note(outcome);
        }
    }

    /// The state leaves its column for the length of the call, which is why no borrow can fail. `None` if there is none.
    #[inline]
    pub(super) fn with_state<T: Owner, R>(
        &mut self,
        owner: Id<T>,
        callback: impl FnOnce(&mut T::State, &mut Self) -> R,
    ) -> Option<R> {
        let stateless = TypeId::of::<T::State>() == TypeId::of::<()>();
        let mut lent = if stateless { None } else { self.tree.state_place(owner.index()).and_then(Option::take) };
        let mut unit = ();
        let state = lent.as_mut().or((&mut unit as &mut dyn Any).downcast_mut())?;
        let result = self.as_callback(|d| callback(state, d));
        if !stateless && let Some(place) = self.tree.state_place(owner.index()) {
            *place = lent;
        }
        Some(result)
    }

    #[inline]
    pub(crate) fn note(&mut self, outcome: impl Outcome) {
        if let Err(error) = outcome.into_result() {
            self.fail(error);
        }
    }

    /// Ends the game with `error`, unless it has already failed.
    #[cold]
    pub(crate) fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
        self.end();
    }

    pub(super) fn forbid_nesting(&self, method: &str) -> Result<()> {
        match self.queue.depth {
            0 => Ok(()),
            _ => Err(Error::Invalid(format!("`Director::{method}` cannot be called from a callback"))),
        }
    }
}
