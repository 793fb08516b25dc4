//! Playing an action backwards, from a record of playing it forwards.

use super::roll::{MaySleep, Played, Roll, TrackId};
use super::track::{Part, Track, TrackState};
use super::warp::{TIE, Warp};
use super::{Action, Host};
use crate::tree::{Id, Tree};
use std::collections::BinaryHeap;

#[derive(Default)]
pub(super) struct Rewind {
    pub length: f64,
    /// The tracks that it has yet to come back to, in the order in which they ended.
    pub tracks: Vec<Track>,
    /// The calls, with their times and targets, in order.
    pub calls: Vec<(f64, Action, Id)>,
    /// The tracks that it has come back to and not yet undone, in the opposite order.
    pub playing: Roll,
    /// When each of those began, as the bits of a positive float, which sort alike.
    beginnings: BinaryHeap<(u64, TrackId)>,
}

impl Track {
    /// When it starts, in the time of the whole action.
    pub(super) fn began(&self) -> f64 {
        Warp::outer(&self.warp, self.start)
    }

    /// If it is a rewind whose tracks all sleep, a time before which none of them starts or ends. Under an ease there
    /// is no telling.
    pub(super) fn alarm(&self) -> Option<f64> {
        let (TrackState::Rewind(rewind), None) = (&self.state, &self.warp) else { return None };
        let next_end = rewind.tracks.last().map_or(0.0, |track| track.end);
        let next_beginning = rewind.beginnings.peek().map_or(0.0, |&(began, _)| f64::from_bits(began));
        // Twice the slack leaves room for rounding.
        let left = (next_end.max(next_beginning) + rewind.slack() * 2.0) / rewind.length;
        rewind.playing.is_all_asleep().then_some(self.start + self.length * (1.0 - left) - TIE)
    }
}

impl Rewind {
    pub fn new(length: f64) -> Self {
        Self { length, ..Self::default() }
    }

    /// Ends the record, and makes room to play it.
    pub fn close(&mut self) {
        self.playing = Roll::with_capacity(self.tracks.len());
        self.beginnings.reserve(self.tracks.len());
    }

    /// All that its tracks write to, each once. None may be asleep.
    pub fn parts(&self) -> Vec<Part> {
        let mut parts: Vec<Part> = self.remaining().filter_map(Track::part).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }

    /// Whether any of its tracks runs the game's code.
    pub fn has_onlooker(&self) -> bool {
        self.remaining().any(|track| matches!(track.state, TrackState::Custom { .. }))
    }

    /// The time of the record.
    pub fn time_at(&self, progress: f32) -> f64 {
        self.length * (1.0 - f64::from(progress))
    }

    /// Progress is an `f32`, so a moment can only be found to within this.
    fn slack(&self) -> f64 {
        self.length * 1e-6 + TIE
    }

    pub fn seek(&mut self, host: &mut dyn Host, progress: f32, may_sleep: Option<MaySleep>) {
        let (now, slack) = (self.time_at(progress), self.slack());
        // An ease can turn time round. A track that it leaves behind stays as it was last written.
        if may_sleep.is_none() || now > self.playing.now {
            self.playing.wake_all(host.tree());
        }
        let is_ahead = |track: &Track| now > track.end + slack;
        while let Some(track) = self.tracks.pop_if(|track| !is_ahead(track)) {
            if let Some(part) = track.part() {
                self.playing.wake_part(host.tree(), part);
            }
            self.beginnings.push((track.began().to_bits(), self.playing.add(track)));
        }
        while let Some(&(began, id)) = self.beginnings.peek()
            && now <= f64::from_bits(began) + slack
        {
            self.beginnings.pop();
            self.playing.wake_for_good(host.tree(), id);
        }
        let mut is_beyond = false;
        self.playing.pass(now, may_sleep, |track, _| {
            is_beyond |= is_ahead(track);
            if is_beyond {
                Played::PassedOver
            } else if now <= track.began() + slack {
                track.rest(host, 0.0);
                Played::Ended
            } else {
                track.play(host, track.progress(now));
                Played::Written
            }
        });
    }

    /// The tracks that are awake and not yet undone, the last to end first.
    fn remaining(&self) -> impl Iterator<Item = &Track> {
        self.playing.awake().chain(self.tracks.iter().rev())
    }

    pub fn let_go(&self, tree: &mut Tree) {
        for track in self.remaining() {
            track.let_go(tree);
        }
    }
}
