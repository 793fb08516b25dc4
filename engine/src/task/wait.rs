//! Beginning and ending waits.

use super::due::Due;
use super::{Line, Tasks};
use crate::base::{Now, Start, Ticket};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::task::{Poll, Waker};

/// What a wait is for.
pub(crate) enum Cause {
    Time,
    Frame,
    /// The end of the action with this ticket.
    Action(Ticket),
    /// An event of the type with this name.
    Event(#[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "only the inspector shows it"))] &'static str),
    /// An event or the end of a named animation.
    Animation,
    /// The load of the file at this path.
    Load(String),
}

/// How a wait has ended.
#[derive(Default)]
pub(crate) enum Ending {
    /// Its action was stopped, or its node has gone.
    #[default]
    Lost,
    Done,
    Heard(Box<dyn Any>),
}

pub(super) struct Waiting {
    pub task: Ticket,
    /// When it ends, once that is known.
    pub due: Option<Due>,
    /// Tells its newest entry in the schedule from any older ones.
    pub booking: u64,
    cause: Cause,
    #[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "only the inspector shows it"))]
    line: Line,
    /// Whether the task has moved on in time once this ends. See [`Tasks::may_pass_at_once`].
    takes_time: bool,
    /// The listener that hears its event, until that has come.
    listener: Option<Ticket>,
    ending: Ending,
    is_over: bool,
    /// The waker that it was last polled with, unless that is its task's own.
    waker: Option<Waker>,
}

/// The waits for things that will say when they happen.
#[derive(Default)]
pub(super) struct Sources {
    /// By the ticket of the action.
    actions: FxHashMap<Ticket, Ticket>,
    /// By the path of the file, oldest first.
    loads: FxHashMap<String, Vec<Ticket>>,
}

impl Tasks {
    /// Begins a wait that nothing ends yet. For a task that has been cancelled, the ticket names nothing.
    pub fn begin_wait(&mut self, task: Ticket, cause: Cause, line: Line, takes_time: bool) -> Ticket {
        if self.running.get(task).is_none() {
            return Ticket::VOID;
        }
        self.waits.insert_with(task.slot() as u32, |wait| {
            match &cause {
                Cause::Action(action) => _ = self.sources.actions.insert(*action, wait),
                Cause::Load(path) => self.sources.loads.entry(path.clone()).or_default().push(wait),
                Cause::Time | Cause::Frame | Cause::Animation | Cause::Event(_) => {}
            }
            let ending = Ending::Lost;
            Waiting {
                task,
                due: None,
                booking: 0,
                cause,
                line,
                takes_time,
                listener: None,
                ending,
                is_over: false,
                waker: None,
            }
        })
    }

    pub fn is_waiting(&self, wait: Ticket) -> bool {
        self.waits.get(wait).is_some()
    }

    pub fn set_listener(&mut self, wait: Ticket, listener: Ticket) {
        if let Some(waiting) = self.waits.get_mut(wait) {
            waiting.listener = Some(listener);
        }
    }

    /// Forgets a wait, over or not. Returns its listener, if it still has one.
    pub fn abandon(&mut self, wait: Ticket) -> Option<Ticket> {
        let waiting = self.waits.remove(wait)?;
        if let Cause::Action(action) = waiting.cause {
            self.sources.actions.remove(&action);
        }
        waiting.listener
    }

    /// The ending of a wait that is over, which is then forgotten.
    pub fn poll_wait(&mut self, wait: Ticket, waker: &Waker) -> Poll<Ending> {
        let Some(waiting) = self.waits.get_mut(wait) else { return Poll::Pending };
        if waiting.is_over {
            let ending = std::mem::take(&mut waiting.ending);
            self.abandon(wait);
            return Poll::Ready(ending);
        }
        let is_own = self.running.get(waiting.task).is_some_and(|task| task.bell.is_behind(waker));
        waiting.waker = (!is_own).then(|| waker.clone());
        Poll::Pending
    }

    /// The wait for an action that has ended, if any.
    pub fn take_action_wait(&mut self, action: Ticket) -> Option<Ticket> {
        self.sources.actions.remove(&action)
    }

    /// The waits for a file that has been loaded, oldest first.
    pub fn take_load_waits(&mut self, path: &str) -> Vec<Ticket> {
        self.sources.loads.remove(path).unwrap_or_default()
    }

    /// Says how a wait ends, and has the next pass end it as of `start`. Returns its listener, to be removed.
    pub fn end_in_pass(&mut self, wait: Ticket, ending: Ending, start: Start, now: Now) -> Option<Ticket> {
        let waiting = self.waits.get_mut(wait).filter(|waiting| !waiting.is_over)?;
        waiting.ending = ending;
        let listener = waiting.listener.take();
        self.book_after(wait, start, 0.0, now);
        listener
    }

    /// Ends a wait ahead of the pass, so that its task misses nothing that follows. Returns the task, unless that is on
    /// hold.
    pub fn end_unless_held(&mut self, wait: Ticket) -> Option<Ticket> {
        self.clock_of(wait)?;
        self.end(wait)
    }

    /// Marks a wait as over. Returns its task, which is to be resumed.
    pub(super) fn end(&mut self, wait: Ticket) -> Option<Ticket> {
        let waiting = self.waits.get_mut(wait)?;
        waiting.is_over = true;
        waiting.due = None;
        if let Some(waker) = waiting.waker.take() {
            waker.wake();
        }
        if waiting.takes_time {
            self.running.get_mut(waiting.task)?.instant_lines.clear();
        }
        Some(waiting.task)
    }

    /// Where a task is and what it waits for, such as `Task at intro.rs:12 waits for an action`.
    #[cfg(feature = "ui")]
    pub fn describe(&self, task: Ticket, now: Now) -> String {
        let mut waits =
            self.waits_of(task).iter().filter_map(|&wait| self.waits.get(wait)).filter(|wait| !wait.is_over);
        let Some(first) = waits.next() else { return "Task".into() };
        let clock = self.running.get(task).and_then(|task| task.clock);
        let what = match &first.cause {
            Cause::Time => format!("{:.1} s", first.due.map_or(0.0, |due| due.left(clock, now))),
            Cause::Frame => "for a frame".into(),
            Cause::Action(_) => "for an action".into(),
            Cause::Animation => "for an animation".into(),
            Cause::Event(name) => format!("for {}", crate::base::short_type_name(name)),
            Cause::Load(path) => format!("for {path}"),
        };
        let more = match waits.count() {
            0 => String::new(),
            count => format!(", and {count} more"),
        };
        let file = first.line.file().rsplit(['/', '\\']).next().unwrap_or_default();
        format!("Task at {file}:{} waits {what}{more}", first.line.line())
    }
}
