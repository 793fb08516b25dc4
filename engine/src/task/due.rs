//! When waits end.

use super::Tasks;
use super::wait::Waiting;
use crate::base::{Clock, Lag, Now, Start, Ticket, in_steps};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Due {
    /// At this time on its task's clock. While the task has no clock, it is the time that is left.
    At(f64),
    /// This long after the next pass in which its task's clock moves.
    AfterPass(f64),
}

impl Due {
    #[cfg(feature = "ui")]
    pub fn left(self, clock: Option<Clock>, now: Now) -> f64 {
        match self {
            Self::At(time) => (time - now.on(clock)).max(0.0),
            Self::AfterPass(seconds) => seconds,
        }
    }
}

/// A wait in the schedule. It no longer holds once the wait has been booked again, and is passed over when it comes up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Booking {
    /// The due time in steps of the tolerance, so that rounding does not decide between two that are due together.
    steps: i64,
    number: u64,
    wait: Ticket,
}

/// A wait among those of its task: its exact time, in bits that sort alike, then itself, then its booking's number.
type OwnBooking = (i64, Ticket, u64);

/// Up to this many waits of one task are read through to find the earliest.
const FEW_WAITS: usize = 16;

fn own_booking(time: f64, wait: Ticket, number: u64) -> Reverse<OwnBooking> {
    let bits = time.to_bits() as i64;
    Reverse((if bits < 0 { bits ^ i64::MAX } else { bits }, wait, number))
}

#[derive(Default)]
pub(super) struct Schedule {
    /// For each clock, the waits that are due at a time.
    timed: [BinaryHeap<Reverse<Booking>>; 2],
    /// For each clock, the waits that are due some time after its next pass.
    after_pass: [Vec<Booking>; 2],
    /// The timed waits of the tasks that have many, once those have been searched since the last pass began.
    by_task: FxHashMap<Ticket, BinaryHeap<Reverse<OwnBooking>>>,
    /// The waits that end in the pass of the next frame to begin.
    next_frame: Vec<Ticket>,
    bookings: u64,
}

impl Tasks {
    /// Has a wait end `seconds` after `start`.
    pub fn book_after(&mut self, wait: Ticket, start: Start, seconds: f64, now: Now) {
        let clock = self.clock_of(wait);
        let due = match (start, clock) {
            (Start::NextPass, _) | (_, None) => Due::AfterPass(seconds),
            (Start::Now, Some(_)) => Due::At(now.on(clock) + seconds),
            (Start::Ago(lag), Some(own)) => Due::At(now.on(clock) - lag.on(own, now.tick) + seconds),
        };
        self.book(wait, due);
    }

    /// Has a wait end in the next frame to begin.
    pub fn book_next_frame(&mut self, wait: Ticket) {
        self.schedule.next_frame.push(wait);
    }

    pub fn begin_frame(&mut self) {
        self.frame += 1;
        let mut waits = std::mem::take(&mut self.schedule.next_frame);
        for wait in waits.drain(..) {
            self.book(wait, Due::AfterPass(0.0));
        }
        self.schedule.next_frame = waits;
    }

    /// Gives a time to the waits that count from this pass.
    pub fn begin_pass(&mut self, now: Now) {
        self.schedule.by_task.clear();
        // Waits that are abandoned long before their time would otherwise pile up.
        let most = self.waits.len() * 2 + 64;
        for clock in [Clock::Game, Clock::Real] {
            let index = clock as usize;
            let mut bookings = std::mem::take(&mut self.schedule.after_pass[index]);
            if now.is_ticking(Some(clock)) {
                for booking in bookings.drain(..) {
                    if let Some(Due::AfterPass(seconds)) = self.due_of(booking) {
                        self.book(booking.wait, Due::At(now.on(Some(clock)) + seconds));
                    }
                }
            } else if bookings.len() > most {
                bookings.retain(|&booking| self.due_of(booking).is_some());
            }
            self.schedule.after_pass[index] = bookings;

            if self.schedule.timed[index].len() > most {
                let mut timed = std::mem::take(&mut self.schedule.timed[index]);
                timed.retain(|&Reverse(booking)| self.due_of(booking).is_some());
                self.schedule.timed[index] = timed;
            }
        }
    }

    /// When the earliest wait on a clock is due, in steps of the tolerance.
    pub fn first_due(&mut self, clock: Clock) -> Option<i64> {
        loop {
            let &Reverse(booking) = self.schedule.timed[clock as usize].peek()?;
            if self.due_of(booking).is_some() {
                return Some(booking.steps);
            }
            self.schedule.timed[clock as usize].pop();
        }
    }

    /// Ends the earliest wait that is due. Returns its task, and how long ago that was.
    pub fn end_next_due(&mut self, now: Now) -> Option<(Ticket, Lag)> {
        for clock in [Clock::Game, Clock::Real] {
            let time = now.on(Some(clock));
            while now.is_ticking(Some(clock))
                && let Some(&Reverse(booking)) = self.schedule.timed[clock as usize].peek()
                && booking.steps <= in_steps(time) + 1
            {
                self.schedule.timed[clock as usize].pop();
                if let Some(Due::At(due)) = self.due_of(booking)
                    && let Some(task) = self.end(booking.wait)
                {
                    return Some((task, Lag { seconds: (time - due).max(0.0), clock }));
                }
            }
        }
        None
    }

    /// When each wait of a task is due, as far as that is known, for the state hash.
    pub fn due_times(&self, task: Ticket) -> impl Iterator<Item = f64> {
        let dues = self.waits_of(task).iter().filter_map(|&wait| self.waits.get(wait)?.due);
        dues.map(|(Due::At(time) | Due::AfterPass(time))| time)
    }

    /// Books a wait again after its task has changed from the clock `old`.
    pub(super) fn move_to_clock(&mut self, wait: Ticket, old: Option<Clock>, now: Now) {
        match self.waits.get(wait).and_then(|waiting| waiting.due) {
            Some(Due::At(time)) => self.book(wait, Due::At(time - now.on(old) + now.on(self.clock_of(wait)))),
            Some(due) => self.book(wait, due),
            None => {}
        }
    }

    /// Ends the earliest wait of the same task as `wait` that was due before `moment`. Returns the task, and how long ago
    /// that was.
    pub fn end_earlier_wait(&mut self, wait: Ticket, moment: Start, now: Now) -> Option<(Ticket, Lag)> {
        let Start::Ago(lag) = moment else { return None };
        let clock = self.clock_of(wait).filter(|&clock| now.is_ticking(Some(clock)))?;
        let time = now.on(Some(clock));
        let limit = in_steps(time - lag.on(clock, now.tick));
        // The heap answers at once in the usual case, in which no wait of any task is that early.
        self.schedule.timed[clock as usize].peek().filter(|earliest| earliest.0.steps < limit)?;
        let (due, earliest) =
            self.earliest_wait(self.waits.get(wait)?.task).filter(|&(due, _)| in_steps(due) < limit)?;
        Some((self.end(earliest)?, Lag { seconds: time - due, clock }))
    }

    /// The wait of a task that is due first, or the oldest of those, and its time.
    fn earliest_wait(&mut self, task: Ticket) -> Option<(f64, Ticket)> {
        let timed = |wait: Ticket| match self.waits.get(wait)? {
            &Waiting { due: Some(Due::At(time)), booking, .. } => Some((time, booking)),
            _ => None,
        };
        let waits = self.waits.of(task.slot() as u32);
        let bookings =
            waits.iter().filter_map(|&wait| timed(wait).map(|(time, number)| own_booking(time, wait, number)));
        let Reverse((_, wait, _)) = if waits.len() <= FEW_WAITS {
            bookings.max()?
        } else {
            let heap = self.schedule.by_task.entry(task).or_insert_with(|| bookings.collect());
            while let Some(&Reverse((_, wait, number))) = heap.peek()
                && timed(wait).is_none_or(|(_, newest)| newest != number)
            {
                heap.pop();
            }
            *heap.peek()?
        };
        Some((timed(wait)?.0, wait))
    }

    fn book(&mut self, wait: Ticket, due: Due) {
        let clock = self.clock_of(wait);
        let Some(waiting) = self.waits.get_mut(wait) else { return };
        self.schedule.bookings += 1;
        let number = self.schedule.bookings;
        waiting.due = Some(due);
        waiting.booking = number;
        // A wait with no clock is booked again when its task has one.
        let Some(clock) = clock else { return };
        match due {
            Due::At(time) => {
                self.schedule.timed[clock as usize].push(Reverse(Booking { steps: in_steps(time), number, wait }));
                if let Some(own) = self.schedule.by_task.get_mut(&waiting.task) {
                    own.push(own_booking(time, wait, number));
                }
            }
            Due::AfterPass(_) => self.schedule.after_pass[clock as usize].push(Booking { steps: 0, number, wait }),
        }
    }

    /// `None` if the booking no longer holds.
    fn due_of(&self, booking: Booking) -> Option<Due> {
        self.waits.get(booking.wait).filter(|waiting| waiting.booking == booking.number)?.due
    }

    pub(super) fn clock_of(&self, wait: Ticket) -> Option<Clock> {
        self.running.get(self.waits.get(wait)?.task)?.clock
    }
}
