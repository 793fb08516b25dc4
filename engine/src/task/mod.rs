//! The tasks that are running, and what each is waiting for. It polls nothing itself: it hands out each task that can
//! go on, and takes it back afterwards.
//!
//! A task is a future, and each thing that it waits for is a *wait*. A wait ends at an exact moment, perhaps early in
//! the frame, and the task then goes on as of that moment. Waits that have a moment lie in a heap, so one that is not due
//! costs nothing.

mod bell;
mod branches;
mod due;
mod wait;

pub use branches::Either;
pub(crate) use branches::{Branches, both, either};
pub(crate) use wait::{Cause, Ending};

use crate::base::{Clock, Now, Registry, Result, Ticket, Tickets};
use bell::{Bell, Rung};
use smallvec::SmallVec;
use std::panic::Location;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Waker;

/// A line of the game's source.
pub(crate) type Line = &'static Location<'static>;
pub(crate) type TaskFuture = Pin<Box<dyn Future<Output = Result<()>>>>;

/// The most times that a task goes on in one frame with time left over. After that the time is dropped, so that a
/// loop of tiny waits cannot hang the game.
const MAX_CATCH_UP: u32 = 10_000;

pub(crate) struct RunningTask {
    /// `None` while it is being polled.
    future: Option<TaskFuture>,
    bell: Arc<Bell<Ticket>>,
    /// That of its node, or `None` while that is paused or off stage.
    clock: Option<Clock>,
    /// Whether it was started on such a node, and has yet to be polled.
    held_at_start: bool,
    /// Whether its waker was called while it could not go on.
    is_kept_back: bool,
    /// The lines at which it has passed a wait that took no time, since it last passed one that did.
    instant_lines: SmallVec<[Line; 1]>,
    /// The frame in which it last went on, and how often it did so then.
    resumed: (u64, u32),
}

/// A task that has been handed out to be polled.
pub(crate) struct Resumed {
    pub future: TaskFuture,
    pub waker: Waker,
    /// Whether what it starts must count from the coming frame, in place of the present moment.
    pub starts_afresh: bool,
}

#[derive(Default)]
pub(crate) struct Tasks {
    pub running: Registry<RunningTask>,
    /// Each is filed under the slot of its task's ticket, in place of a node.
    waits: Registry<wait::Waiting>,
    schedule: due::Schedule,
    sources: wait::Sources,
    /// The tasks whose wakers have been called, by futures that are not the engine's.
    rung: Rung<Ticket>,
    /// Those of them that could not go on.
    kept_back: Vec<Ticket>,
    /// Which clocks were ticking when those were last looked at. `None` if one of them has changed since.
    kept_while: Option<[bool; 2]>,
    /// The tasks that were held at their start, and whose nodes have since begun to run.
    released: Vec<Ticket>,
    /// The listener whose event the running task has just heard. If the task waits for the same again, it is used
    /// again, which keeps its claim on a pointer.
    pub spent_listener: Option<Ticket>,
    frame: u64,
}

impl Tasks {
    /// Adds a task whose future `make` builds from its ticket.
    pub fn add(&mut self, node: u32, clock: Option<Clock>, make: impl FnOnce(Ticket) -> TaskFuture) -> Ticket {
        self.running.insert_with(node, |ticket| RunningTask {
            future: Some(make(ticket)),
            bell: Bell::new(ticket, &self.rung),
            clock,
            held_at_start: clock.is_none(),
            is_kept_back: false,
            instant_lines: SmallVec::new(),
            resumed: (0, 0),
        })
    }

    /// Ends a task. Its waits must have been [abandoned](Self::abandon).
    pub fn remove(&mut self, task: Ticket) {
        self.running.remove(task);
    }

    /// The waits of a task that exists.
    pub fn waits_of(&self, task: Ticket) -> &Tickets {
        if self.running.get(task).is_some() { self.waits.of(task.slot() as u32) } else { Tickets::none() }
    }

    /// Moves a node's tasks to another clock, or to none, keeping the time that each wait has left.
    pub fn set_clock(&mut self, node: u32, clock: Option<Clock>, now: Now) {
        let mut last = Ticket::VOID;
        while let Some(ticket) = self.running.of(node).after(last) {
            last = ticket;
            let Some(task) = self.running.get_mut(ticket).filter(|task| task.clock != clock) else { continue };
            let old = std::mem::replace(&mut task.clock, clock);
            if task.held_at_start && clock.is_some() {
                self.released.push(ticket);
            }
            if task.is_kept_back {
                self.kept_while = None;
            }
            let mut last_wait = Ticket::VOID;
            while let Some(wait) = self.waits_of(ticket).after(last_wait) {
                last_wait = wait;
                self.move_to_clock(wait, old, now);
            }
        }
    }

    /// The tasks that can now be polled for the first time, oldest first.
    pub fn take_released(&mut self) -> Vec<Ticket> {
        std::mem::take(&mut self.released)
    }

    /// The tasks whose wakers have been called since they were last polled. Those that cannot go on now are kept back.
    pub fn take_rung(&mut self, now: Now) -> Vec<Ticket> {
        let mut rung = self.rung.take();
        let ticking = now.tick.map(|dt| dt.is_some());
        let has_changed = self.kept_while.replace(ticking) != Some(ticking);
        if has_changed || self.kept_back.len() > self.running.len() * 2 {
            rung.splice(..0, self.kept_back.drain(..));
        }
        rung.retain(|&ticket| {
            let Some(task) = self.running.get_mut(ticket).filter(|task| task.bell.has_rung()) else { return false };
            let can_go_on = now.is_ticking(task.clock);
            task.is_kept_back = !can_go_on;
            if !can_go_on {
                self.kept_back.push(ticket);
            }
            can_go_on
        });
        rung
    }

    /// Hands out a task to be polled, unless it is gone or its node is on hold. It must be given back or removed.
    pub fn resume(&mut self, ticket: Ticket) -> Option<Resumed> {
        let task = self.running.get_mut(ticket).filter(|task| task.clock.is_some())?;
        let future = task.future.take()?;
        if std::mem::take(&mut task.is_kept_back) {
            self.kept_while = None;
        }
        let count = if task.resumed.0 == self.frame { task.resumed.1 + 1 } else { 1 };
        task.resumed = (self.frame, count);
        let starts_afresh = std::mem::take(&mut task.held_at_start) || count > MAX_CATCH_UP;
        Some(Resumed { future, waker: task.bell.reset(), starts_afresh })
    }

    /// Takes back the future of a task that has more to do, or drops it if the task has been cancelled meanwhile.
    pub fn give_back(&mut self, ticket: Ticket, future: TaskFuture) {
        if let Some(task) = self.running.get_mut(ticket) {
            task.future = Some(future);
        }
    }

    /// Whether a task may go straight past a wait at `line` that takes no time. It may not if it has come round to that
    /// line with no time gone by. It must then wait for a frame, so that a loop of such waits makes one lap a frame.
    pub fn may_pass_at_once(&mut self, task: Ticket, line: Line) -> bool {
        let Some(task) = self.running.get_mut(task) else { return false };
        let is_lap = task.instant_lines.contains(&line);
        if is_lap {
            task.instant_lines.clear();
        }
        task.instant_lines.push(line);
        !is_lap
    }
}
