//! The timers that are running. They wait in a heap, so one that is not due costs nothing.

use super::Timer;
use crate::base::{Clock, Registry, TIME_TOLERANCE, Tick, Ticket, Tickets};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

/// The most calls that one timer makes in a frame. The rest are dropped, so that it cannot hang the game.
const MAX_CATCH_UP: u32 = 10_000;

/// The order of the node's first timer, then that of this one.
type Order = (u64, u64);
/// This bit in an order puts the timers of scripts after all others.
const SCRIPTED: u64 = 1 << 63;

pub(crate) struct Running<C> {
    timer: Timer,
    callback: Option<C>,
    order: Order,
    /// `None` while its node is paused or off stage.
    clock: Option<Clock>,
    /// When it was armed or last called, on its clock. Without a clock, that time less the clock's last.
    since: Option<f64>,
    /// The seconds from `since` to the next call.
    wait: f32,
}

/// A call that is due.
pub(crate) struct Call<C> {
    pub ticket: Ticket,
    pub callback: C,
    /// The span of time that it stands for, and the moment at its end.
    pub dt: f32,
    pub time: f64,
}

pub(crate) struct Timers<C> {
    /// Only [`Self::remove`] may take from it.
    pub running: Registry<Running<C>>,
    /// Those with a key, by their node and the hash of the key.
    keyed: FxHashMap<(u32, u64), Tickets>,
    now: [f64; 2],
    tick: Tick,
    /// For each clock, due times as the bits of a positive float, which sort alike. Entries that no
    /// longer hold are passed over when they come up.
    waiting: [BinaryHeap<Reverse<(u64, Ticket)>>; 2],
    unarmed: Vec<Ticket>,
    /// What is left of this pass, last first.
    due: Vec<(Order, Ticket)>,
    /// More of the same: those that have joined the pass since it began.
    latecomers: BinaryHeap<Reverse<(Order, Ticket)>>,
    /// The timer that this pass has reached, and the calls that it has made.
    current: Option<(Order, u32)>,
    arrivals: u64,
}

impl<C> Default for Timers<C> {
    fn default() -> Self {
        Self {
            running: Registry::default(),
            keyed: FxHashMap::default(),
            now: [0.0; 2],
            tick: [None; 2],
            waiting: Default::default(),
            unarmed: Vec::new(),
            due: Vec::new(),
            latecomers: BinaryHeap::new(),
            current: None,
            arrivals: 0,
        }
    }
}

impl<C> Running<C> {
    pub fn due(&self) -> Option<(Clock, f64)> {
        Some((self.clock?, self.since? + f64::from(self.wait)))
    }

    #[cfg(feature = "ui")]
    pub fn describe(&self) -> String {
        let key = self.timer.key.as_ref().map_or(String::new(), |key| format!("{key:?} "));
        let left = self.timer.calls.map_or(String::new(), |calls| format!(", {calls} left"));
        format!("Timer {key}every {} s{left}", self.timer.interval)
    }

    fn heap_key(&self) -> Option<(Clock, u64)> {
        self.due().map(|(clock, due)| (clock, due.max(0.0).to_bits()))
    }
}

impl<C> Timers<C> {
    pub fn add(&mut self, node: u32, clock: Option<Clock>, timer: Timer, callback: C) -> Ticket {
        self.arrivals += 1;
        let replaced = timer.key.as_deref().and_then(|key| self.find(node, key));
        let step = if timer.scripted { SCRIPTED } else { 0 };
        let first =
            step | self.running.values_of(node).next().map_or(self.arrivals, |(_, oldest)| oldest.order.0 & !SCRIPTED);
        let order = replaced.and_then(|old| self.running.get(old)).map_or((first, self.arrivals), |old| old.order);
        if let Some(old) = replaced {
            self.remove(old);
        }
        if timer.calls == Some(0) {
            return Ticket::VOID;
        }
        let wait = if timer.delay > 0.0 { timer.delay } else { timer.interval };
        let filing = timer.key.as_deref().map(|key| filing(node, key));
        let ticket =
            self.running.insert(node, Running { timer, callback: Some(callback), order, clock, since: None, wait });
        if let Some(filing) = filing {
            self.keyed.entry(filing).or_default().push(ticket);
        }
        self.start(ticket);
        ticket
    }

    pub fn remove(&mut self, ticket: Ticket) {
        if let Some((node, running)) = self.running.entry(ticket)
            && let Some(key) = &running.timer.key
        {
            Tickets::remove_under(&mut self.keyed, filing(node, key), ticket);
        }
        self.running.remove(ticket);
    }

    pub fn find(&self, node: u32, key: &str) -> Option<Ticket> {
        let wanted = |running: &Running<C>| running.timer.key.as_deref() == Some(key) && running.timer.calls != Some(0);
        self.keyed.get(&filing(node, key))?.iter().copied().find(|&ticket| self.running.get(ticket).is_some_and(wanted))
    }

    /// Moves a node's timers to another clock, or to none, keeping the time that each has left.
    pub fn set_clock(&mut self, node: u32, clock: Option<Clock>) {
        let mut last = Ticket::VOID;
        while let Some(ticket) = self.running.of(node).after(last) {
            last = ticket;
            let Some(running) = self.running.get_mut(ticket).filter(|running| running.clock != clock) else { continue };
            // This frame's time only counts for a timer that is running when the pass reaches it.
            let unreached = self.current.is_some_and(|(reached, _)| running.order.0 > reached.0);
            let now = |clock: Option<Clock>| {
                let lag = |clock: Clock| if unreached { self.tick[clock as usize].map_or(0.0, f64::from) } else { 0.0 };
                clock.map_or(0.0, |clock| self.now[clock as usize] - lag(clock))
            };
            running.since = running.since.map(|since| since - now(running.clock) + now(clock));
            running.clock = clock;
            if unreached && running.since.is_some() {
                self.latecomers.push(Reverse((running.order, ticket)));
            }
            self.start(ticket);
        }
    }

    /// Has a timer with a clock armed by the first pass that reaches it, or else wait for its time.
    fn start(&mut self, ticket: Ticket) {
        let Some(running) = self.running.get_mut(ticket) else { return };
        let Some(clock) = running.clock else { return };
        if running.since.is_none() && self.current.is_some_and(|(reached, _)| running.order >= reached) {
            running.since = Some(self.now[clock as usize]);
        }
        match running.heap_key() {
            Some((clock, due)) => self.waiting[clock as usize].push(Reverse((due, ticket))),
            None => self.unarmed.push(ticket),
        }
    }

    /// Moves the clocks on, and finds what is due.
    pub fn begin_pass(&mut self, tick: Tick) {
        self.tick = tick;
        for clock in [Clock::Game, Clock::Real] {
            let index = clock as usize;
            let Some(dt) = tick[index] else { continue };
            self.now[index] += f64::from(dt);
            let waiting = &mut self.waiting[index];
            let running = &self.running;
            let holder =
                |due: u64, ticket: Ticket| running.get(ticket).filter(|timer| timer.heap_key() == Some((clock, due)));
            if waiting.len() > running.len() * 2 + 64 {
                let mut entries = std::mem::take(waiting).into_vec();
                entries.retain(|&Reverse((due, ticket))| holder(due, ticket).is_some());
                entries.sort_unstable();
                entries.dedup();
                *waiting = entries.into();
            }
            while let Some(&Reverse((due, ticket))) = waiting.peek()
                && f64::from_bits(due) <= self.now[index] + TIME_TOLERANCE
            {
                waiting.pop();
                if let Some(timer) = holder(due, ticket) {
                    self.due.push((timer.order, ticket));
                }
            }
        }
        self.due.sort_unstable_by(|a, b| b.cmp(a));
        self.due.dedup();
        while let Some(ticket) = self.unarmed.pop() {
            if let Some(running) = self.running.get_mut(ticket).filter(|running| running.since.is_none()) {
                running.since = running.clock.map(|clock| self.now[clock as usize]);
                self.start(ticket);
            }
        }
    }

    /// The next call of this pass. Its callback must be given back before another is asked for.
    pub fn next_call(&mut self) -> Option<Call<C>> {
        while let Some((order, ticket)) = self.next_due() {
            let made = self.current.filter(|current| current.0 == order).map_or(0, |current| current.1);
            self.current = Some((order, made + 1));
            if let Some(call) = self.call(ticket, made) {
                return Some(call);
            }
            self.due.pop();
            self.start(ticket);
        }
        self.current = None;
        None
    }

    /// The first of what is left of this pass, which is then at the end of `due`.
    fn next_due(&mut self) -> Option<(Order, Ticket)> {
        while let Some(&Reverse(latecomer)) = self.latecomers.peek()
            && self.due.last().is_none_or(|&next| latecomer <= next)
        {
            self.latecomers.pop();
            if self.due.last() != Some(&latecomer) {
                self.due.push(latecomer);
            }
        }
        self.due.last().copied()
    }

    /// A timer's call, if it still owes one after `made` in this frame.
    fn call(&mut self, ticket: Ticket, made: u32) -> Option<Call<C>> {
        let running = self.running.get_mut(ticket)?;
        let (clock, due) = running.due()?;
        let now = self.now[clock as usize];
        let frame_dt = self.tick[clock as usize]?;
        let paced = running.wait == 0.0 || !running.timer.catches_up;
        if due > now + TIME_TOLERANCE || (paced && made > 0) {
            return None;
        }
        if made >= MAX_CATCH_UP {
            running.since = Some(now);
            return None;
        }
        let (dt, time) = if running.wait == 0.0 {
            (frame_dt, now)
        } else if paced {
            ((now - running.since?) as f32, now)
        } else {
            (running.wait, due)
        };
        running.since = Some(time);
        running.wait = running.timer.interval;
        running.timer.calls = running.timer.calls.map(|calls| calls - 1);
        Some(Call { ticket, callback: running.callback.take()?, dt, time })
    }

    pub fn give_back(&mut self, ticket: Ticket, callback: C) {
        match self.running.get_mut(ticket) {
            Some(running) if running.timer.calls != Some(0) => running.callback = Some(callback),
            _ => self.remove(ticket),
        }
    }
}

fn filing(node: u32, key: &str) -> (u32, u64) {
    (node, FxBuildHasher.hash_one(key))
}
