//! The clocks of the running actions, which lie in the order in which a pass plays them.
//!
//! That is node by node, in the order of each node's first action, and then by arrival.

use crate::base::{Clock, Ticket, prefetch};

/// Those that have stopped are weeded out once they are more than one in this many.
const PACES_PER_STOPPED: usize = 8;

/// What plays an action between now and its next start, end or call.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Player {
    Timeline,
    /// A glide that stands in for its timeline.
    Glide,
    Flipbook,
    /// It has stopped.
    None,
}

/// The part of a running action that every frame reads.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub elapsed: f64,
    /// Until this time it has nothing to do but perhaps to glide.
    pub quiet_until: f64,
    pub speed: f32,
    pub node: u32,
    /// Which timeline or flipbook is its own.
    pub key: u32,
    pub player: Player,
    /// That of its node, or `None` while it is on hold and once it has stopped.
    pub clock: Option<Clock>,
    /// Whether it starts at the time of the next pass, and so takes nothing from that pass's dt.
    pub waits: bool,
    /// Whether a task is to hear of its end.
    pub reports_end: bool,
}

#[derive(Default)]
pub(super) struct Paces {
    pub all: Vec<Pace>,
    /// For each of those, its node's rank and its ticket, by which they sort.
    names: Vec<(i64, Ticket)>,
    /// By the slot of a ticket, where its pace is.
    places: Vec<u32>,
    /// How many are in order. The others have arrived since the pass began.
    settled: usize,
    stopped: usize,
    arrivals: Vec<((i64, Ticket), Pace)>,
}

impl Paces {
    pub fn add(&mut self, rank: i64, ticket: Ticket, pace: Pace) {
        self.places.resize(self.places.len().max(ticket.slot() + 1), 0);
        self.places[ticket.slot()] = self.all.len() as u32;
        self.all.push(pace);
        self.names.push((rank, ticket));
    }

    /// Where the pace of a running action is, until the next pass begins.
    #[inline]
    pub fn place_of(&self, ticket: Ticket) -> usize {
        self.places[ticket.slot()] as usize
    }

    #[inline]
    pub fn prefetch(&self, ticket: Ticket) {
        prefetch(&self.places, ticket.slot());
    }

    pub fn ticket_at(&self, place: usize) -> Ticket {
        self.names[place].1
    }

    /// Takes the pace of a running action out of every pass, and returns it as it was.
    pub fn stop(&mut self, ticket: Ticket) -> Pace {
        let place = self.place_of(ticket);
        let stopped = Pace { player: Player::None, clock: None, ..self.all[place] };
        self.stopped += 1;
        std::mem::replace(&mut self.all[place], stopped)
    }

    /// Puts the new arrivals in order, and returns the length of the pass.
    pub fn begin_pass(&mut self) -> usize {
        if !self.names[self.settled.saturating_sub(1)..].is_sorted() {
            self.merge_arrivals();
        }
        if self.stopped * PACES_PER_STOPPED > self.all.len() {
            self.weed();
        }
        self.settled = self.all.len();
        self.settled
    }

    /// Merges from the back, which stops as soon as the last of them has its place.
    fn merge_arrivals(&mut self) {
        let mut old = self.settled;
        self.arrivals.extend(self.names[old..].iter().copied().zip(self.all[old..].iter().copied()));
        self.arrivals.sort_unstable_by_key(|arrival| arrival.0);
        while let Some((name, pace)) = self.arrivals.pop() {
            while old > 0 && self.names[old - 1] > name {
                old -= 1;
                self.put(old + self.arrivals.len() + 1, self.names[old], self.all[old]);
            }
            self.put(old + self.arrivals.len(), name, pace);
        }
    }

    fn weed(&mut self) {
        let mut kept = 0;
        for place in 0..self.all.len() {
            if self.all[place].player != Player::None {
                self.put(kept, self.names[place], self.all[place]);
                kept += 1;
            }
        }
        self.all.truncate(kept);
        self.names.truncate(kept);
        self.stopped = 0;
    }

    #[inline]
    fn put(&mut self, place: usize, name: (i64, Ticket), pace: Pace) {
        (self.names[place], self.all[place]) = (name, pace);
        // The slot of one that has stopped may be another's by now.
        if pace.player != Player::None {
            self.places[name.1.slot()] = place as u32;
        }
    }
}
