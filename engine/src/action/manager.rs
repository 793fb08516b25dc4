//! The running actions: node by node, in the order of each node's first action, and then by arrival.

use super::Action;
use super::line::Glide;
use super::timeline::Timeline;
use crate::base::{Clock, Registry, Roster, Tick, Ticket};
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
    /// Until this time, the glide stands in for its timeline.
    quiet_until: f64,
    glide: Option<Glide>,
}

pub(crate) struct Running {
    /// `None` while it is being played.
    timeline: Option<Timeline>,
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
}

#[derive(Default)]
pub(crate) struct Actions {
    pub running: Registry<Running>,
    /// By the slots of their tickets.
    paces: Vec<Pace>,
    roster: Roster,
    ranks: i64,
    /// What is left of the roster in this pass.
    pass: std::ops::Range<usize>,
    /// Actions started by calls in this pass, each with the time that has passed since its call.
    newborn: VecDeque<(Ticket, f64)>,
    /// How many more of those this pass will play, so that an endless chain of them cannot hang it.
    newborn_left: usize,
    /// How long ago the call that is now being made was due.
    pub lag: Option<f64>,
    /// Whether this frame's pass is over.
    pub stepped: bool,
}

impl Actions {
    pub fn run(&mut self, tree: &Tree, node: u32, action: &Action, tag: Option<Cow<'static, str>>) -> Ticket {
        self.ranks += 1;
        let rank = self.running.values_of(node).next().map_or(self.ranks, |(_, oldest)| oldest.rank);
        let (timeline, speed) = Timeline::start(action, tree.id(node), tree);
        let waits = tree.clock(node).is_none() || !(self.stepped || self.lag.is_some());
        let ticket = self.running.insert(node, Running { timeline: Some(timeline), rank, tag });
        self.paces.resize(self.paces.len().max(ticket.slot() + 1), Pace::default());
        self.paces[ticket.slot()] =
            Pace { serial: ticket.serial, node, speed, waits, quiet_until: f64::NEG_INFINITY, ..Pace::default() };
        self.roster.join(rank, ticket);
        self.newborn.extend(self.lag.map(|lag| (ticket, lag)));
        ticket
    }

    fn pace_mut(&mut self, ticket: Ticket) -> Option<&mut Pace> {
        self.paces.get_mut(ticket.slot()).filter(|pace| pace.serial == ticket.serial)
    }

    /// The seconds of its own for which a running action has run.
    pub fn elapsed(&self, ticket: Ticket) -> f64 {
        self.paces[ticket.slot()].elapsed
    }

    pub fn set_speed(&mut self, ticket: Ticket, speed: f32) {
        self.pace_mut(ticket).into_iter().for_each(|pace| pace.speed = speed);
    }

    pub fn stop(&mut self, tree: &mut Tree, ticket: Ticket) {
        self.pace_mut(ticket).into_iter().for_each(|pace| pace.serial = 0);
        self.roster.someone_left();
        if let Some(Running { timeline: Some(timeline), .. }) = self.running.remove(ticket) {
            timeline.let_go(tree);
        }
    }

    pub fn begin_pass(&mut self) {
        self.pass = 0..self.roster.begin_pass(|ticket, _| self.paces[ticket.slot()].serial == ticket.serial);
        self.newborn_left = self.pass.len() * 4 + 10_000;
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
                None => (self.roster.at(self.pass.next()?), None),
            };
            let Some(pace) = self.pace_mut(ticket) else { continue };
            let Some((clock, dt)) = tree.clock(pace.node).and_then(|clock| Some((clock, tick[clock as usize]?))) else {
                continue;
            };
            if !std::mem::take(&mut pace.waits) {
                pace.elapsed += lag.unwrap_or(dt.into()) * f64::from(pace.speed);
            }
            if pace.elapsed < pace.quiet_until {
                if let Some(glide) = &mut pace.glide {
                    glide.write(tree.node_mut(pace.node), pace.elapsed);
                }
            } else if let Some(turn) = self.wake(tree, ticket, clock) {
                return Some(turn);
            }
        }
    }

    /// Plays an action from its timeline, or else gives it a turn.
    #[inline(never)]
    fn wake(&mut self, tree: &mut Tree, ticket: Ticket, clock: Clock) -> Option<Turn> {
        let (pace, running) = (&mut self.paces[ticket.slot()], self.running.get_mut(ticket)?);
        running
            .timeline
            .as_mut()
            .zip(pace.glide.take())
            .into_iter()
            .for_each(|(timeline, glide)| timeline.take_back(glide));
        let timeline = running.timeline.take_if(|timeline| !timeline.glide(tree, pace.elapsed))?;
        Some(Turn { ticket, timeline, now: pace.elapsed, speed: pace.speed, clock })
    }

    pub fn end_turn(&mut self, tree: &mut Tree, turn: Turn, ended: bool) {
        match self.running.get_mut(turn.ticket) {
            Some(running) if !ended => {
                let pace = &mut self.paces[turn.ticket.slot()];
                (pace.quiet_until, pace.glide) = running.timeline.insert(turn.timeline).lend(tree.id(pace.node));
            }
            _ => {
                turn.timeline.let_go(tree);
                self.stop(tree, turn.ticket);
            }
        }
    }
}
