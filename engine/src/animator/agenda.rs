//! The happenings of all players, in the order of their times.

use super::{Animator, Happening, Sample};
use crate::base::{Clock, Lag, Now, Start, TIME_TOLERANCE, in_steps};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// The most happenings of one node in one frame. After that its time is dropped, so that tiny laps cannot hang the game.
const MAX_HAPPENINGS: u32 = 10_000;

/// A player's next happening. It no longer holds once the player has been booked again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Booking {
    steps: i64,
    number: u64,
    key: usize,
}

#[derive(Default)]
pub(super) struct Agenda {
    /// For each lane.
    booked: [BinaryHeap<Reverse<Booking>>; 4],
    /// What players met when they were brought up to the moment of a command, ahead of the pass.
    backlog: VecDeque<Happening>,
    bookings: u64,
    passes: u64,
}

impl<S> Animator<S> {
    pub(super) fn book(&mut self, key: usize) {
        let entry = &mut self.entries[key];
        self.agenda.bookings += 1;
        entry.booking = self.agenda.bookings;
        if let (Some(lane), Some((time, ..))) = (entry.lane(), entry.player.next_due(f64::INFINITY)) {
            let booking = Booking { steps: in_steps(time - entry.offset), number: entry.booking, key };
            self.agenda.booked[lane].push(Reverse(booking));
        }
    }

    /// Bookings that are replaced long before their time would otherwise pile up.
    pub(super) fn tidy_agenda(&mut self) {
        self.agenda.passes += 1;
        let entries = &self.entries;
        for booked in self.agenda.booked.iter_mut().filter(|booked| booked.len() > entries.len() * 2 + 64) {
            booked.retain(|Reverse(booking)| entries.get(booking.key).is_some_and(|own| own.booking == booking.number));
        }
    }

    /// Takes a player past all that it meets up to its node's `time`, so that a command at that time cuts off no event.
    /// An animation that only begins then has met nothing yet.
    pub(super) fn catch_up(&mut self, key: usize, time: f64, now: Now) {
        while let Some(due) = self.entries[key].player.next_due(time - TIME_TOLERANCE)
            && due.0 <= time + TIME_TOLERANCE
        {
            let Some(mut happening) = self.pass(key, due, now) else { return };
            self.entries[key].player.sample(due.0, happening.samples.insert(Vec::new()));
            self.agenda.backlog.push_back(happening);
        }
    }

    fn pass(&mut self, key: usize, due: (f64, usize, Option<usize>), now: Now) -> Option<Happening> {
        let entry = &mut self.entries[key];
        let seconds = (now.on(entry.clock) + entry.offset - due.0).max(0.0);
        let start = entry.clock.map_or(Start::Now, |clock| Start::Ago(Lag { seconds, clock }));
        let happening = entry.player.pass(due, start)?;
        entry.latest = entry.latest.max(due.0);
        entry.busy = (self.agenda.passes, if entry.busy.0 == self.agenda.passes { entry.busy.1 + 1 } else { 1 });
        if self.is_spent(key) {
            self.entries[key].player.wait_for_next_pass(due.0);
            self.start_in_next_pass(key);
        }
        self.show_soon(key);
        self.book(key);
        Some(happening)
    }

    /// Whether a player has had all the happenings that it may have in this frame.
    pub(super) fn is_spent(&self, key: usize) -> bool {
        self.entries[key].busy >= (self.agenda.passes, MAX_HAPPENINGS)
    }

    /// The oldest happening that a command has brought forward.
    pub fn take_backlog(&mut self) -> Option<Happening> {
        self.agenda.backlog.pop_front()
    }

    /// Adds what a node showed at a happening to `samples`.
    pub fn sample_happening(&mut self, happening: &Happening, now: Now, samples: &mut Vec<Sample>) {
        let node = happening.node.index();
        match (self.key(node), &happening.samples) {
            (Some(key), Some(then)) if self.entries[key].player.outlines.is_same(&happening.outlines) => {
                samples.extend_from_slice(then);
                self.show_soon(key);
            }
            _ => self.sample(node, happening.moment, now, samples),
        }
    }

    pub(super) fn has_no_backlog(&self) -> bool {
        self.agenda.backlog.is_empty()
    }

    /// The earliest happening on a clock, if that is no later than `limit`, in steps of the tolerance.
    pub fn take_due(&mut self, clock: Clock, is_stepped: bool, limit: i64, now: Now) -> Option<Happening> {
        let lane = super::lane(clock, is_stepped);
        while let Some(&Reverse(booking)) = self.agenda.booked[lane].peek()
            && booking.steps <= limit
        {
            self.agenda.booked[lane].pop();
            if let Some(entry) = self.entries.get(booking.key).filter(|entry| entry.booking == booking.number) {
                return self.pass(booking.key, entry.player.next_due(f64::INFINITY)?, now);
            }
        }
        None
    }
}
