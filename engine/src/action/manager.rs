//! Starting, finding and stopping the running actions.

use super::flipbook::Flipbook;
use super::line::Glide;
use super::paces::{Pace, Paces, Player};
use super::pass::overshoot;
use super::timeline::Timeline;
use super::{Action, Kind};
use crate::base::{Clock, Lag, Registry, Shelf, TIME_TOLERANCE, Ticket};
use crate::tree::Tree;
use std::borrow::Cow;
use std::collections::VecDeque;

pub(crate) struct Running {
    rank: i64,
    pub tag: Option<Cow<'static, str>>,
}

/// An action that cannot go on without its host.
pub(crate) struct Turn {
    pub ticket: Ticket,
    pub timeline: Timeline,
    pub now: f64,
    pub speed: f32,
    pub clock: Clock,
    pub(super) reports_end: bool,
}

/// The end of an action that a task waits for.
pub(crate) struct ActionEnd {
    pub action: Ticket,
    /// Whether it ran to its end, and was not stopped.
    pub finished: bool,
    /// How long ago that was, if it was in this frame's pass.
    pub lag: Option<Lag>,
}

#[derive(Default)]
pub(crate) struct Actions {
    pub running: Registry<Running>,
    pub(super) paces: Paces,
    /// Each is `None` while it is being played.
    pub(super) timelines: Shelf<Timeline>,
    /// By the keys of their timelines.
    pub(super) glides: Vec<Option<Glide>>,
    pub(super) flipbooks: Shelf<Flipbook>,
    /// The keys of those that have stopped. The next pass drops them together, which waits less on memory.
    pub(super) spent_flipbooks: Vec<u32>,
    ranks: i64,
    /// The places of the paces that are left in this pass.
    pub(super) pass: std::ops::Range<usize>,
    /// Its first `flipbooks_due` are the places of those whose flipbooks wait to be turned.
    pub(super) due_flipbooks: Vec<u32>,
    pub(super) flipbooks_due: usize,
    /// Actions started by calls in this pass, each with the time that has passed since its call.
    pub(super) newborn: VecDeque<(Ticket, Lag)>,
    /// How many more of those this pass will play, so that an endless chain of them cannot hang it.
    pub(super) newborn_left: usize,
    /// How long ago the call that is now being made was due.
    pub lag: Option<Lag>,
    /// Whether this frame's pass is over.
    pub stepped: bool,
    /// The ends that tasks have yet to hear of.
    pub ends: VecDeque<ActionEnd>,
}

impl Actions {
    pub fn run(&mut self, tree: &Tree, node: u32, action: &Action, tag: Option<Cow<'static, str>>) -> Ticket {
        self.ranks += 1;
        let rank = self.running.values_of(node).next().map_or(self.ranks, |(_, oldest)| oldest.rank);
        let (inner, speed) = match &action.0.kind {
            Kind::Speed(inner, speed) => (inner, *speed),
            _ => (action, 1.0),
        };
        let (player, key) = match Flipbook::of(inner) {
            Some(flipbook) => (Player::Flipbook, self.flipbooks.insert(flipbook)),
            None => (Player::Timeline, self.timelines.insert(Timeline::start(inner, tree.id(node), tree))),
        };
        self.glides.resize(self.timelines.all.len(), None);
        let clock = tree.clock(node);
        let waits = clock.is_none() || !(self.stepped || self.lag.is_some());
        let quiet_until = f64::NEG_INFINITY;
        let ticket = self.running.insert(node, Running { rank, tag });
        let pace = Pace { elapsed: 0.0, quiet_until, speed, node, key, player, clock, waits, reports_end: false };
        self.paces.add(rank, ticket, pace);
        if let Some(lag) = self.lag {
            self.newborn.push_back((ticket, lag));
        }
        ticket
    }

    pub(super) fn place_of(&self, ticket: Ticket) -> Option<usize> {
        self.is_running(ticket).then(|| self.paces.place_of(ticket))
    }

    fn pace_mut(&mut self, ticket: Ticket) -> Option<&mut Pace> {
        self.place_of(ticket).map(|place| &mut self.paces.all[place])
    }

    #[inline]
    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.running.get(ticket).is_some()
    }

    /// The seconds of its own for which a running action has run.
    #[inline]
    pub fn elapsed(&self, ticket: Ticket) -> f64 {
        self.paces.all[self.paces.place_of(ticket)].elapsed
    }

    /// The same for every running action, with its node.
    #[cfg(feature = "replay")]
    pub fn all_elapsed(&self) -> impl Iterator<Item = (u32, f64)> {
        self.paces.all.iter().filter(|pace| pace.player != Player::None).map(|pace| (pace.node, pace.elapsed))
    }

    pub fn set_speed(&mut self, ticket: Ticket, speed: f32) {
        if let Some(pace) = self.pace_mut(ticket) {
            pace.speed = speed;
        }
    }

    /// Has what stopping a node's last action will read brought to the cache, once its list of tickets is there.
    #[inline]
    pub fn prefetch(&self, node: u32) {
        if let Some(ticket) = self.running.of(node).last() {
            self.paces.prefetch(ticket);
            self.running.prefetch_value(ticket);
        }
    }

    /// Has a node's actions follow `clock`, or with `None` puts them on hold.
    pub fn set_clock(&mut self, node: u32, clock: Option<Clock>) {
        for &ticket in self.running.of(node) {
            let place = self.paces.place_of(ticket);
            self.paces.all[place].clock = clock;
        }
    }

    /// Has the end of a running action put in [`Self::ends`].
    pub fn report_end_of(&mut self, ticket: Ticket) {
        if let Some(pace) = self.pace_mut(ticket) {
            pace.reports_end = true;
        }
    }

    pub fn stop(&mut self, tree: &mut Tree, ticket: Ticket) {
        if self.running.remove(ticket).is_none() {
            return;
        }
        let pace = self.paces.stop(ticket);
        if pace.reports_end {
            self.ends.push_back(ActionEnd { action: ticket, finished: false, lag: self.lag });
        }
        if pace.player == Player::Flipbook {
            self.spent_flipbooks.push(pace.key);
        } else if let Some(timeline) = self.timelines.remove(pace.key) {
            timeline.let_go(tree);
        }
    }

    pub fn end_turn(&mut self, tree: &mut Tree, turn: Turn, ended: bool) {
        if ended || !self.is_running(turn.ticket) {
            turn.timeline.let_go(tree);
            self.stop(tree, turn.ticket);
            // It has finished even if its last step was to remove its node, which stopped it.
            if ended
                && turn.reports_end
                && let Some(end) = self.ends.iter_mut().rfind(|end| end.action == turn.ticket)
            {
                end.finished = true;
                end.lag = Some(overshoot(turn.now - turn.timeline.end(), turn.speed, turn.clock));
            }
            return;
        }
        let place = self.paces.place_of(turn.ticket);
        let pace = &mut self.paces.all[place];
        if let Some(flipbook) = turn.timeline.as_flipbook(tree.id(pace.node)) {
            self.timelines.remove(pace.key);
            (pace.player, pace.quiet_until) = (Player::Flipbook, flipbook.due() - TIME_TOLERANCE);
            pace.key = self.flipbooks.insert(flipbook);
            return;
        }
        let (quiet_until, glide) = self.timelines.all[pace.key as usize].insert(turn.timeline).lend(tree.id(pace.node));
        pace.quiet_until = quiet_until;
        if glide.is_some() {
            pace.player = Player::Glide;
            self.glides[pace.key as usize] = glide;
        }
    }
}
