//! The running actions: node by node, in the order of each node's first action, and then by arrival.

use super::Action;
use super::timeline::Timeline;
use crate::base::{Clock, Registry, Roster, Tick, Ticket};
use crate::tree::Tree;
use std::borrow::Cow;
use std::collections::VecDeque;

pub(crate) struct Running {
    pub elapsed: f64,
    pub speed: f32,
    /// Whether it starts at the time of the next pass, and so takes nothing from that pass's dt.
    waits: bool,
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
        let ticket =
            self.running.insert(node, Running { elapsed: 0.0, speed, waits, timeline: Some(timeline), rank, tag });
        self.roster.join(rank, ticket);
        self.newborn.extend(self.lag.map(|lag| (ticket, lag)));
        ticket
    }

    pub fn stop(&mut self, tree: &mut Tree, ticket: Ticket) {
        self.roster.someone_left();
        if let Some(Running { timeline: Some(timeline), .. }) = self.running.remove(ticket) {
            timeline.let_go(tree);
        }
    }

    pub fn begin_pass(&mut self) {
        self.pass = 0..self.roster.begin_pass(|ticket, _| self.running.get(ticket).is_some());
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
            let Some((node, running)) = self.running.entry(ticket) else { continue };
            let Some((clock, dt)) = tree.clock(node).and_then(|clock| Some((clock, tick[clock as usize]?))) else {
                continue;
            };
            if !std::mem::take(&mut running.waits) {
                running.elapsed += lag.unwrap_or(dt.into()) * f64::from(running.speed);
            }
            let now = running.elapsed;
            if let Some(timeline) = running.timeline.take_if(|timeline| !timeline.glide(tree, now)) {
                return Some(Turn { ticket, timeline, now, speed: running.speed, clock });
            }
        }
    }

    pub fn end_turn(&mut self, tree: &mut Tree, turn: Turn, ended: bool) {
        match self.running.get_mut(turn.ticket) {
            Some(running) if !ended => running.timeline = Some(turn.timeline),
            _ => {
                turn.timeline.let_go(tree);
                self.stop(tree, turn.ticket);
            }
        }
    }
}
