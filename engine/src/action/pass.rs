//! The pass over the running actions, which plays all that it can without their host.

use super::manager::{ActionEnd, Actions, Turn};
use super::paces::{Pace, Player};
use crate::asset::Image;
use crate::base::{Clock, Lag, TIME_TOLERANCE, Tick, prefetch, prefetch_whole};
use crate::tree::Tree;
use std::ops::Range;

/// The most flipbooks that wait to be turned together. In a loop of their own, what each needs can be fetched ahead.
const BATCH: usize = 512;
/// How many actions ahead of the one that is being played another's node is fetched.
const AHEAD: usize = 16;

/// Gives a sprite the image of the frame that is over, if any, and then that of the next.
pub(crate) trait Show: FnMut(&mut Tree, u32, [Option<&Image>; 2]) {}

impl<F: FnMut(&mut Tree, u32, [Option<&Image>; 2])> Show for F {}

impl Actions {
    pub fn begin_pass(&mut self) {
        for &key in &self.spent_flipbooks {
            self.flipbooks.prefetch(key);
        }
        for key in self.spent_flipbooks.drain(..) {
            self.flipbooks.remove(key);
        }
        self.due_flipbooks.resize(BATCH, 0);
        self.pass = 0..self.paces.begin_pass();
        self.newborn_left = self.running.len() * 4 + 10_000;
    }

    /// Lets this pass play the actions that one more task may start. A task has its own limit.
    pub fn allow_more_newborn(&mut self) {
        self.newborn_left = self.newborn_left.max(self.running.len() * 4 + 10_000);
    }

    /// Plays actions until one needs the host. Its turn must be ended before another is asked for.
    pub fn next_turn(&mut self, tree: &mut Tree, tick: Tick, mut show: impl Show) -> Option<Turn> {
        loop {
            if self.flipbooks_due == BATCH {
                self.turn_flipbooks(tree, &mut show);
            }
            let due = if self.newborn.is_empty() { self.next_due(tree, tick) } else { self.next_newborn(tree, tick) };
            let turn = due.and_then(|place| self.wake(tree, place));
            if turn.is_some() || (self.pass.is_empty() && self.newborn.is_empty()) {
                // Nothing but a turn could tell that they have waited.
                self.turn_flipbooks(tree, &mut show);
                return turn;
            }
        }
    }

    /// Gives the next of the actions that calls have started its time. Returns its place if its timeline has work.
    fn next_newborn(&mut self, tree: &mut Tree, tick: Tick) -> Option<usize> {
        let (ticket, lag) = self.newborn.pop_front()?;
        self.newborn_left = self.newborn_left.checked_sub(1)?;
        let place = self.place_of(ticket)?;
        let clock = self.paces.all[place].clock.filter(|&clock| tick[clock as usize].is_some())?;
        self.pass_time(tree, &mut (place..place + 1), [Some(lag.on(clock, tick)); 2])
    }

    fn next_due(&mut self, tree: &mut Tree, tick: Tick) -> Option<usize> {
        let mut pass = self.pass.clone();
        let due = self.pass_time(tree, &mut pass, tick.map(|dt| dt.map(f64::from)));
        self.pass = pass;
        due
    }

    /// Takes paces from `places` and gives them the time of their clocks. It stops at one whose timeline has work, and
    /// returns its place, or when no more flipbooks can wait.
    #[inline(never)]
    fn pass_time(&mut self, tree: &mut Tree, places: &mut Range<usize>, seconds: [Option<f64>; 2]) -> Option<usize> {
        // Which are on hold, and which flipbooks are due, is a toss-up. Tables and sums are faster than branches there.
        let runs = [seconds[0].is_some(), seconds[1].is_some(), false];
        let seconds = [seconds[0].unwrap_or(0.0), seconds[1].unwrap_or(0.0), 0.0];
        let (paces, due_flipbooks) = (&mut self.paces.all[..places.end], &mut self.due_flipbooks[..BATCH]);
        let (mut place, mut waiting, mut due) = (places.start, self.flipbooks_due, None);
        while place < paces.len() && waiting < BATCH {
            prefetch(paces, place + 64);
            let pace = &mut paces[place];
            let clock = pace.clock.map_or(2, |clock| clock as usize);
            if pace.waits {
                pace.waits = !runs[clock];
            } else {
                pace.elapsed += seconds[clock] * f64::from(pace.speed);
            }
            let is_due = runs[clock] & (pace.elapsed >= pace.quiet_until);
            due_flipbooks[waiting] = place as u32;
            place += 1;
            if matches!(pace.player, Player::Flipbook | Player::None) {
                waiting += usize::from(is_due);
            } else if is_due {
                due = Some(place - 1);
                break;
            } else if pace.player == Player::Glide && runs[clock] {
                if let Some(glide) = &mut self.glides[pace.key as usize] {
                    glide.write(tree.node_mut(pace.node), pace.elapsed);
                }
                if let Some(coming) = paces.get(place + AHEAD).filter(|coming| coming.player == Player::Glide) {
                    tree.prefetch(coming.node);
                    prefetch_whole(&self.glides, coming.key as usize);
                    if coming.elapsed + seconds[clock] * f64::from(coming.speed) >= coming.quiet_until {
                        self.timelines.prefetch(coming.key);
                    }
                }
            }
        }
        (places.start, self.flipbooks_due) = (place, waiting);
        due
    }

    /// Plays an action from its timeline, or else gives it a turn.
    #[inline(never)]
    fn wake(&mut self, tree: &mut Tree, place: usize) -> Option<Turn> {
        let pace = &mut self.paces.all[place];
        let timeline = &mut self.timelines.all[pace.key as usize];
        if std::mem::replace(&mut pace.player, Player::Timeline) == Player::Glide {
            timeline.as_mut()?.take_back(self.glides[pace.key as usize]?);
        }
        let Pace { elapsed: now, speed, clock, reports_end, .. } = *pace;
        let clock = clock?;
        let timeline = timeline.take_if(|timeline| !timeline.glide(tree, now))?;
        Some(Turn { ticket: self.paces.ticket_at(place), timeline, now, speed, clock, reports_end })
    }

    #[inline(never)]
    fn turn_flipbooks(&mut self, tree: &mut Tree, show: &mut impl Show) {
        let count = std::mem::take(&mut self.flipbooks_due);
        for number in 0..count {
            if let Some(&[soon, .., later]) = self.due_flipbooks[..count].get(number + AHEAD / 2..=number + AHEAD) {
                let later = &self.paces.all[later as usize];
                self.flipbooks.prefetch(later.key);
                tree.prefetch_for_refill(later.node);
                tree.prefetch_visual(self.paces.all[soon as usize].node);
            }
            let place = self.due_flipbooks[number] as usize;
            let pace = &mut self.paces.all[place];
            let (Player::Flipbook, Some(flipbook)) = (pace.player, &mut self.flipbooks.all[pace.key as usize]) else {
                continue;
            };
            let ended = flipbook.advance(pace.elapsed, |images| show(tree, pace.node, images));
            pace.quiet_until = flipbook.due() - TIME_TOLERANCE;
            if ended {
                let lag = overshoot(pace.elapsed - flipbook.due(), pace.speed, pace.clock.unwrap_or(Clock::Game));
                let reports_end = std::mem::take(&mut pace.reports_end);
                let action = self.paces.ticket_at(place);
                self.stop(tree, action);
                if reports_end {
                    self.ends.push_back(ActionEnd { action, finished: true, lag: Some(lag) });
                }
            }
        }
    }
}

/// How long ago an action ended that has run `beyond` its end.
pub(super) fn overshoot(beyond: f64, speed: f32, clock: Clock) -> Lag {
    Lag { seconds: if speed > 0.0 { beyond.max(0.0) / f64::from(speed) } else { 0.0 }, clock }
}
