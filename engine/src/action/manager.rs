//! The running actions: node by node, in the order of each node's first action, and then by arrival.

use super::Action;
use super::line::Glide;
use super::timeline::Timeline;
use crate::base::{Clock, Lag, Registry, Roster, Tick, Ticket, prefetch_whole};
use crate::tree::Tree;
use std::borrow::Cow;
use std::collections::VecDeque;

/// The part of a running action that every frame reads.
#[derive(Clone, Default)]
struct Pace {
    /// That of its ticket, or zero once it has stopped.
    serial: u64,
    node: u32,
    elapsed: f64,
    speed: f32,
    /// Whether it starts at the time of the next pass, and so takes nothing from that pass's dt.
    waits: bool,
    /// Until this time its timeline has nothing to do, but perhaps for a glide that stands in for it.
    quiet_until: f64,
    glides: bool,
    /// Whether a task is to hear of its end.
    reports_end: bool,
}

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
    reports_end: bool,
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
    /// By the slots of their tickets.
    paces: Vec<Pace>,
    glides: Vec<Option<Glide>>,
    /// `None` while one is being played.
    timelines: Vec<Option<Timeline>>,
    roster: Roster,
    ranks: i64,
    /// What is left of the roster in this pass.
    pass: std::ops::Range<usize>,
    /// Actions started by calls in this pass, each with the time that has passed since its call.
    newborn: VecDeque<(Ticket, Lag)>,
    /// How many more of those this pass will play, so that an endless chain of them cannot hang it.
    newborn_left: usize,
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
        let (timeline, speed) = Timeline::start(action, tree.id(node), tree);
        let waits = tree.clock(node).is_none() || !(self.stepped || self.lag.is_some());
        let ticket = self.running.insert(node, Running { rank, tag });
        self.paces.resize(self.paces.len().max(ticket.slot() + 1), Pace::default());
        self.glides.resize(self.paces.len(), None);
        self.timelines.resize_with(self.paces.len(), || None);
        self.timelines[ticket.slot()] = Some(timeline);
        self.paces[ticket.slot()] =
            Pace { serial: ticket.serial, node, speed, waits, quiet_until: f64::NEG_INFINITY, ..Pace::default() };
        self.roster.join(rank, ticket);
        if let Some(lag) = self.lag {
            self.newborn.push_back((ticket, lag));
        }
        ticket
    }

    fn pace_mut(&mut self, ticket: Ticket) -> Option<&mut Pace> {
        self.paces.get_mut(ticket.slot()).filter(|pace| pace.serial == ticket.serial)
    }

    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.paces[ticket.slot()].serial == ticket.serial
    }

    /// The seconds of its own for which a running action has run.
    pub fn elapsed(&self, ticket: Ticket) -> f64 {
        self.paces[ticket.slot()].elapsed
    }

    pub fn set_speed(&mut self, ticket: Ticket, speed: f32) {
        if let Some(pace) = self.pace_mut(ticket) {
            pace.speed = speed;
        }
    }

    /// Has the end of a running action put in [`Self::ends`].
    pub fn report_end_of(&mut self, ticket: Ticket) {
        if let Some(pace) = self.pace_mut(ticket) {
            pace.reports_end = true;
        }
    }

    pub fn stop(&mut self, tree: &mut Tree, ticket: Ticket) {
        let Some(pace) = self.pace_mut(ticket) else { return };
        pace.serial = 0;
        if pace.reports_end {
            self.ends.push_back(ActionEnd { action: ticket, finished: false, lag: self.lag });
        }
        if self.running.remove(ticket).is_some()
            && let Some(timeline) = self.timelines[ticket.slot()].take()
        {
            timeline.let_go(tree);
        }
    }

    pub fn begin_pass(&mut self) {
        // The pass steps over those that have stopped, which is cheaper than weeding them out every frame.
        if self.pass.end > self.running.len() + self.running.len() / 8 {
            self.roster.someone_left();
        }
        self.pass = 0..self.roster.begin_pass(|ticket, _| self.paces[ticket.slot()].serial == ticket.serial);
        self.newborn_left = self.running.len() * 4 + 10_000;
    }

    /// Lets this pass play the actions that one more task may start. A task has its own limit.
    pub fn allow_more_newborn(&mut self) {
        self.newborn_left = self.newborn_left.max(self.running.len() * 4 + 10_000);
    }

    /// Plays actions until one needs the host. Its turn must be ended before another is asked for.
    pub fn next_turn(&mut self, tree: &mut Tree, tick: Tick) -> Option<Turn> {
        loop {
            let (ticket, lag) = match self.newborn.pop_front() {
                Some(_) if self.newborn_left == 0 => continue,
                Some((ticket, lag)) => {
                    self.newborn_left -= 1;
                    (ticket, Some(lag))
                }
                None => {
                    let place = self.pass.next()?;
                    self.look_ahead(tree, place, tick);
                    (self.roster.at(place), None)
                }
            };
            let Some(pace) = self.paces.get_mut(ticket.slot()).filter(|pace| pace.serial == ticket.serial) else {
                continue;
            };
            let Some((clock, dt)) = tree.clock(pace.node).and_then(|clock| Some((clock, tick[clock as usize]?))) else {
                continue;
            };
            if !std::mem::take(&mut pace.waits) {
                pace.elapsed += lag.map_or(dt.into(), |lag| lag.on(clock, tick)) * f64::from(pace.speed);
            }
            if pace.elapsed < pace.quiet_until {
                if pace.glides
                    && let Some(glide) = &mut self.glides[ticket.slot()]
                {
                    glide.write(tree.node_mut(pace.node), pace.elapsed);
                }
            } else if let Some(turn) = self.wake(tree, ticket, clock) {
                return Some(turn);
            }
        }
    }

    /// Has the cache filled for the actions that come some way after `place`.
    #[inline]
    fn look_ahead(&self, tree: &Tree, place: usize, tick: Tick) {
        if place + 32 < self.pass.end {
            prefetch_whole(&self.paces, self.roster.at(place + 32).slot());
            let ticket = self.roster.at(place + 16);
            let pace = &self.paces[ticket.slot()];
            tree.prefetch_slot(pace.node);
            if pace.elapsed + f64::from(tick[Clock::Game as usize].unwrap_or(0.0) * pace.speed) >= pace.quiet_until {
                prefetch_whole(&self.timelines, ticket.slot());
                tree.prefetch(pace.node);
                tree.prefetch_links(pace.node);
            }
        }
    }

    /// Plays an action from its timeline, or else gives it a turn.
    #[inline(never)]
    fn wake(&mut self, tree: &mut Tree, ticket: Ticket, clock: Clock) -> Option<Turn> {
        let pace = &mut self.paces[ticket.slot()];
        let timeline = &mut self.timelines[ticket.slot()];
        if std::mem::take(&mut pace.glides) {
            timeline.as_mut()?.take_back(self.glides[ticket.slot()]?);
        }
        let timeline = timeline.take_if(|timeline| !timeline.glide(tree, pace.elapsed))?;
        Some(Turn { ticket, timeline, now: pace.elapsed, speed: pace.speed, clock, reports_end: pace.reports_end })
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
                let over = (turn.now - turn.timeline.end()).max(0.0);
                let seconds = if turn.speed > 0.0 { over / f64::from(turn.speed) } else { 0.0 };
                end.finished = true;
                end.lag = Some(Lag { seconds, clock: turn.clock });
            }
            return;
        }
        let slot = turn.ticket.slot();
        let pace = &mut self.paces[slot];
        let (quiet_until, glide) = self.timelines[slot].insert(turn.timeline).lend(tree.id(pace.node));
        pace.quiet_until = quiet_until;
        pace.glides = glide.is_some();
        if pace.glides {
            self.glides[slot] = glide;
        }
    }
}
