//! Named animations: what each node plays, and when that has something to show or to send.
//!
//! It knows only the [outlines](Outline) of animations, so frames, keyframes and skeletons all play by the same rules. An
//! event or an end is a *happening*. Those lie in a heap by their exact times, and the Director takes turns between them
//! and the waits of tasks.

mod agenda;
mod cue;
mod layer;
mod outline;
mod player;
mod playhead;
mod report;
mod waits;

pub use cue::Cue;
pub use outline::{Mark, Outline, Outlines};
pub(crate) use player::{Player, When};
pub(crate) use report::Happening;
pub use report::{AnimationEnded, AnimationEvent, Playing, Sample};
pub(crate) use waits::Awaited;

use crate::base::{Clock, NONE, Now, Start, TIME_TOLERANCE, Ticket};
use crate::tree::Id;
use playhead::NEXT_PASS;
use slab::Slab;

/// Numbers the four times that players follow: each clock, as the frame has it and as its last fixed step had.
type Lane = usize;

fn lane(clock: Clock, is_stepped: bool) -> Lane {
    clock as usize + usize::from(is_stepped) * 2
}

/// A player, with what ties it to the Director's clocks. `S` is what shows its animations.
struct Entry<S> {
    player: Player,
    /// `None` while it is lent.
    source: Option<S>,
    clock: Option<Clock>,
    /// Whether it only moves in fixed steps.
    is_stepped: bool,
    /// The node's time less its clock's. With no clock, it is the node's time.
    offset: f64,
    /// The node's time of the last thing that was done to the player. Nothing can be done before it.
    latest: f64,
    /// Tells its newest place in the agenda from older ones.
    booking: u64,
    /// The last pass in which it had happenings, and how many.
    busy: (u64, u32),
    is_starting: bool,
    waits: Vec<(Ticket, Awaited)>,
}

impl<S> Entry<S> {
    #[inline]
    fn time(&self, start: Start, now: Now, steps: [f64; 2]) -> f64 {
        let ago = match (start, self.clock) {
            (Start::Ago(lag), Some(clock)) => lag.on(clock, now.tick),
            _ => 0.0,
        };
        let last_step = self.clock.filter(|_| self.is_stepped).map_or(f64::INFINITY, |clock| steps[clock as usize]);
        ((now.on(self.clock) - ago).min(last_step) + self.offset).max(self.latest)
    }

    #[inline]
    fn lane(&self) -> Option<Lane> {
        self.clock.map(|clock| lane(clock, self.is_stepped))
    }
}

pub(crate) struct Animator<S> {
    entries: Slab<Entry<S>>,
    /// For each entry, the time on its clock at which it next looks different. It is apart, since every frame reads it.
    changes: Vec<(f64, Lane)>,
    /// The time of each clock's last fixed step.
    steps: [f64; 2],
    /// Whether any player has been told to move in those.
    has_stepped: bool,
    /// For each node, its entry.
    entry_of: Vec<u32>,
    agenda: agenda::Agenda,
    /// The nodes with something that counts its time from the next pass.
    starting: Vec<u32>,
    /// The nodes whose waits may have been cut short, and when.
    unsettled: Vec<(u32, Start)>,
}

impl<S> Default for Animator<S> {
    fn default() -> Self {
        Self {
            entries: Slab::new(),
            changes: Vec::new(),
            steps: [0.0; 2],
            has_stepped: false,
            entry_of: Vec::new(),
            agenda: Default::default(),
            starting: Vec::new(),
            unsettled: Vec::new(),
        }
    }
}

impl<S> Animator<S> {
    #[inline]
    fn key(&self, node: u32) -> Option<usize> {
        self.entry_of.get(node as usize).filter(|&&key| key != NONE).map(|&key| key as usize)
    }

    /// Gives a node a player, unless it has one, and a source for it.
    pub fn set_source(&mut self, node: Id, clock: Option<Clock>, source: S) {
        let index = node.index() as usize;
        let key = self.key(node.index()).unwrap_or_else(|| {
            self.entries.insert(Entry {
                player: Player::new(node),
                source: None,
                clock,
                is_stepped: false,
                offset: 0.0,
                latest: f64::NEG_INFINITY,
                booking: 0,
                busy: (0, 0),
                is_starting: false,
                waits: Vec::new(),
            })
        });
        self.entries[key].source = Some(source);
        self.entry_of.resize(self.entry_of.len().max(index + 1), NONE);
        self.entry_of[index] = key as u32;
        self.changes.resize(self.changes.len().max(key + 1), (f64::INFINITY, 0));
    }

    /// Drops a node's player, and returns the waits for it.
    #[inline]
    pub fn remove(&mut self, node: u32) -> Option<impl Iterator<Item = Ticket> + use<S>> {
        let key = self.key(node)?;
        self.entry_of[node as usize] = NONE;
        self.changes[key].0 = f64::INFINITY;
        Some(self.entries.remove(key).waits.into_iter().map(|(wait, _)| wait))
    }

    pub fn player(&self, node: u32) -> Option<&Player> {
        Some(&self.entries[self.key(node)?].player)
    }

    #[cfg(any(hot_reload, feature = "replay"))]
    pub fn nodes(&self) -> impl Iterator<Item = Id> {
        self.entries.iter().map(|(_, entry)| entry.player.node)
    }

    pub fn source(&self, node: u32) -> Option<&S> {
        self.entries[self.key(node)?].source.as_ref()
    }

    /// Takes out a node's source, which must be [given back](Self::give_back).
    #[inline]
    pub fn lend(&mut self, node: u32) -> Option<S> {
        let key = self.key(node)?;
        self.entries[key].source.take()
    }

    /// The source is dropped if the node has lost its player meanwhile, or has been given another source.
    #[inline]
    pub fn give_back(&mut self, node: u32, source: S) {
        if let Some(key) = self.key(node) {
            self.entries[key].source.get_or_insert(source);
        }
    }

    #[inline]
    pub fn has_player(&self, node: u32) -> bool {
        self.key(node).is_some()
    }

    /// What each layer of a node plays at a moment, from the lowest.
    pub fn playing(&self, node: u32, start: Start, now: Now) -> impl Iterator<Item = (u32, Playing<'_>)> {
        let entry = self.key(node).map(|key| &self.entries[key]);
        entry.into_iter().flat_map(move |entry| entry.player.playing(entry.time(start, now, self.steps)))
    }

    /// Does something to a node's player as of `start`. Returns what that gives, and whether the node must be shown again.
    pub fn command<R>(
        &mut self,
        node: u32,
        start: Start,
        now: Now,
        work: impl FnOnce(&mut Player, When) -> R,
    ) -> Option<(R, bool)> {
        let key = self.key(node)?;
        let time = self.entries[key].time(start, now, self.steps);
        self.catch_up(key, time, now);
        let is_spent = self.is_spent(key);
        let entry = &mut self.entries[key];
        let is_between_passes = matches!(start, Start::NextPass) || entry.clock.is_none();
        let must_wait = (is_between_passes && !entry.is_stepped) || is_spent;
        let result = work(&mut entry.player, When { now: time, since: if must_wait { NEXT_PASS } else { time } });
        if !entry.waits.is_empty() {
            self.unsettled.push((node, start));
        }
        let has_changed = std::mem::take(&mut entry.player.has_changed);
        if has_changed {
            entry.latest = time;
            if must_wait {
                self.start_in_next_pass(key);
            }
            self.book(key);
        }
        Some((result, has_changed))
    }

    fn start_in_next_pass(&mut self, key: usize) {
        let entry = &mut self.entries[key];
        if !std::mem::replace(&mut entry.is_starting, true) && entry.clock.is_some() {
            self.starting.push(entry.player.node.index());
        }
    }

    /// Gives a time to all that counts from this pass.
    pub fn begin_pass(&mut self, now: Now) {
        self.tidy_agenda();
        let mut starting = std::mem::take(&mut self.starting);
        starting.retain(|&node| {
            let Some(key) = self.key(node) else { return false };
            let entry = &mut self.entries[key];
            if !entry.is_starting || !now.is_ticking(entry.clock) {
                return entry.is_starting && entry.clock.is_some();
            }
            entry.is_starting = false;
            entry.player.begin_pass(entry.time(Start::Now, now, self.steps));
            self.show_soon(key);
            self.book(key);
            false
        });
        self.starting = starting;
    }

    /// Moves a node's player to another clock, or to none.
    #[inline]
    pub fn set_clock(&mut self, node: u32, clock: Option<Clock>, start: Start, now: Now) {
        if let Some(key) = self.key(node).filter(|&key| self.entries[key].clock != clock) {
            self.retime(key, start, now, |entry| entry.clock = clock);
        }
    }

    /// Has a node's player move only in fixed steps, or with the frame.
    pub fn set_stepped(&mut self, node: u32, is_stepped: bool, start: Start, now: Now) {
        if let Some(key) = self.key(node).filter(|&key| self.entries[key].is_stepped != is_stepped) {
            self.has_stepped = true;
            self.retime(key, start, now, |entry| entry.is_stepped = is_stepped);
        }
    }

    /// Notes the time of a fixed step. Returns whether any player may move in it.
    pub fn begin_step(&mut self, clock: Clock, time: f64) -> bool {
        self.steps[clock as usize] = time;
        self.has_stepped
    }

    /// Changes what a player follows, and keeps its node's time.
    fn retime(&mut self, key: usize, start: Start, now: Now, change: impl FnOnce(&mut Entry<S>)) {
        let time = self.entries[key].time(start, now, self.steps);
        self.catch_up(key, time, now);
        let entry = &mut self.entries[key];
        change(entry);
        entry.offset = 0.0;
        entry.latest = f64::NEG_INFINITY;
        entry.offset = time - entry.time(start, now, self.steps);
        entry.latest = time;
        if std::mem::take(&mut entry.is_starting) {
            if entry.is_stepped || (entry.clock.is_some() && matches!(start, Start::Ago(_))) {
                entry.player.begin_pass(time);
            } else {
                self.start_in_next_pass(key);
            }
        }
        self.show_soon(key);
        self.book(key);
    }

    fn show_soon(&mut self, key: usize) {
        self.changes[key] = (f64::NEG_INFINITY, self.entries[key].lane().unwrap_or(0));
    }

    /// The next node from `*cursor` on that looks different by now. In a fixed step, that is only of those that move in it.
    #[inline]
    pub fn next_changed(&self, cursor: &mut usize, now: Now, step: Option<Clock>) -> Option<Id> {
        let mut limits =
            [now.seconds[0], now.seconds[1], self.steps[0], self.steps[1]].map(|time| time + TIME_TOLERANCE);
        if let Some(clock) = step {
            // Nothing is less than NaN.
            limits = std::array::from_fn(|other| if other == lane(clock, true) { limits[other] } else { f64::NAN });
        }
        let rest = self.changes.get(*cursor..)?;
        *cursor += rest.iter().position(|&(time, lane)| time <= limits[lane])? + 1;
        Some(self.entries[*cursor - 1].player.node)
    }

    /// Adds what a node shows as of `start` to `samples`.
    #[inline]
    pub fn sample(&mut self, node: u32, start: Start, now: Now, samples: &mut Vec<Sample>) {
        let Some(key) = self.key(node) else { return };
        let entry = &mut self.entries[key];
        let time = entry.time(start, now, self.steps);
        // It is past the tolerance, so that a node whose clock stands still is not shown again.
        let next_change = entry.player.sample(time, samples).max(time + 1.5 * TIME_TOLERANCE);
        self.changes[key] = entry.lane().map_or((f64::INFINITY, 0), |lane| (next_change - entry.offset, lane));
    }
}
