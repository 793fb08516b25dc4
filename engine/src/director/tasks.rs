//! Starting tasks, and polling those that can go on.

use super::queue::Job;
use super::task::Dock;
use super::{Director, Outcome, Task, Token, TokenKind};
use crate::base::{Now, Start, Ticket};
use crate::drawable::Owner;
use crate::task::{Ending, Resumed};
use crate::tree::Id;
use std::rc::Rc;
use std::task::{Context, Poll};

/// # Tasks
impl Director {
    /// Starts a [`Task`]: an async function that waits for time, actions and events, and reads from top to bottom.
    ///
    /// It runs up to its first wait as soon as the running callback has returned, or if `owner` is not running yet,
    /// when that begins to. It pauses and ends with `owner`, and the token [cancels](Self::cancel) it. An error that
    /// it returns ends the game.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// fn patrol(d: &mut Director, guard: Id<Sprite>) -> Token {
    ///     d.start(guard, async move |co| loop {
    ///         co.run(guard, move_by(2.0, [100.0, 0.0])).await;
    ///         co.seconds(1.0).await;
    ///         co.run(guard, move_by(2.0, [-100.0, 0.0])).await;
    ///     })
    /// }
    /// ```
    pub fn start<T: Owner, R: Outcome>(
        &mut self,
        owner: Id<T>,
        body: impl AsyncFnOnce(&Task<T>) -> R + 'static,
    ) -> Token {
        let dock = self.dock.get_or_insert_with(Rc::default).clone();
        let token = self.register(owner, TokenKind::Task, |d, node| {
            let clock = d.tree.clock(node);
            let ticket = d.tasks.add(node, clock, |ticket| {
                Box::pin(async move { body(&Task::new(dock, owner, ticket)).await.into_result() })
            });
            if clock.is_some() {
                d.queue.push(Job::Start(ticket));
            }
            ticket
        });
        self.flush();
        token
    }

    pub(super) fn now(&self) -> Now {
        Now { seconds: self.time.now, tick: self.time.tick }
    }

    /// The moment from which a wait or an action counts, if it begins in the running callback.
    pub(super) fn present_moment(&self) -> Start {
        match self.actions.lag {
            Some(lag) => Start::Ago(lag),
            None if self.actions.stepped => Start::Now,
            None => Start::NextPass,
        }
    }

    /// Queues the first poll of the tasks whose nodes have just begun to run.
    pub(super) fn queue_released_tasks(&mut self) {
        for ticket in self.tasks.take_released() {
            self.queue.push(Job::Start(ticket));
        }
    }

    /// Resumes each task whose wait has ended and sends the events of animations, all in the order of their times, and plays
    /// the actions that those start.
    pub(super) fn run_tasks(&mut self) {
        let now = self.now();
        self.tasks.begin_pass(now);
        self.animator.begin_pass(now);
        for task in self.tasks.take_rung(now) {
            self.resume_task(task);
            self.flush();
        }
        loop {
            while let Some(end) = self.actions.ends.pop_front() {
                let Some(wait) = self.tasks.take_action_wait(end.action) else { continue };
                let ending = if end.finished { Ending::Done } else { Ending::Lost };
                self.tasks.end_in_pass(wait, ending, end.lag.map_or(Start::Now, Start::Ago), now);
            }
            if self.send_next_happening(now) {
                self.play_actions(now.tick);
                continue;
            }
            let Some((task, lag)) = self.tasks.end_next_due(now) else { break };
            self.actions.allow_more_newborn();
            self.as_of(lag, |d| {
                d.resume_task(task);
                d.flush();
            });
            self.play_actions(now.tick);
        }
    }

    /// Polls a task as a callback: what it sets off is left in the queue.
    pub(super) fn resume_task(&mut self, ticket: Ticket) {
        if self.error.is_some() {
            return;
        }
        let Some(dock) = self.dock.clone() else { return };
        let Some(Resumed { mut future, waker, starts_afresh }) = self.tasks.resume(ticket) else { return };
        let lag = self.actions.lag;
        let stepped = self.actions.stepped;
        if starts_afresh {
            self.actions.lag = None;
            self.actions.stepped = false;
        }
        let poll = self.as_callback(|d| dock.lend(d, || future.as_mut().poll(&mut Context::from_waker(&waker))));
        self.actions.lag = lag;
        self.actions.stepped = stepped;
        match poll {
            Poll::Pending => self.tasks.give_back(ticket, future),
            Poll::Ready(result) => {
                self.cancel_task(ticket);
                self.note(result);
            }
        }
        self.abandon_dropped_waits(&dock);
    }

    pub(super) fn cancel_task(&mut self, ticket: Ticket) {
        while let Some(wait) = self.tasks.waits_of(ticket).last() {
            self.abandon_wait(wait);
        }
        self.tasks.remove(ticket);
        if let Some(dock) = self.dock.clone() {
            self.abandon_dropped_waits(&dock);
        }
    }

    fn abandon_dropped_waits(&mut self, dock: &Dock) {
        while let Some(wait) = dock.take_dropped() {
            self.abandon_wait(wait);
        }
    }

    fn abandon_wait(&mut self, wait: Ticket) {
        if let Some(listener) = self.tasks.abandon(wait) {
            self.listeners.remove(listener);
        }
    }

    /// Ends a wait for an event or a load, and lets its task go on at once if it can. No callback may be running.
    pub(super) fn end_wait(&mut self, wait: Ticket, ending: Ending) {
        let (start, now) = (self.present_moment(), self.now());
        // An action's call can send an event from late in the frame, before the pass has reached an earlier timeout.
        while let Some((task, lag)) = self.tasks.end_earlier_wait(wait, start, now) {
            self.as_of(lag, |d| d.resume_task(task));
        }
        self.tasks.spent_listener = self.tasks.end_in_pass(wait, ending, start, now);
        if let Some(task) = self.tasks.end_unless_held(wait) {
            self.resume_task(task);
        }
        if let Some(listener) = self.tasks.spent_listener.take() {
            self.listeners.remove(listener);
        }
    }

    /// Ends a wait of [`Task::signal`], if that is still waiting.
    #[cfg(scripts)]
    pub(crate) fn signal(&mut self, wait: Ticket) {
        if self.tasks.is_waiting(wait) {
            self.end_wait(wait, Ending::Done);
        }
    }

    /// Has the next pass end a wait for the events of a node that has gone.
    pub(super) fn lose_wait(&mut self, wait: Ticket) {
        self.tasks.end_in_pass(wait, Ending::Lost, self.present_moment(), self.now());
    }
}
