//! The tracks that a timeline is playing, in the order in which they began.

use super::lineup::{Lineup, Timed};
use super::roll::{MaySleep, Played, Roll, TrackId};
use super::track::{Part, Track, TrackState};
use super::warp::TIE;
use super::{Action, Host, Kind, Verb};
use crate::tree::{Id, Tree};

/// Up to this many are all written at every moment.
const FEW: usize = 32;

pub(super) enum Tracks {
    One(Option<Track>),
    Few(Vec<Track>),
    Many(Box<Crowd>),
}

/// Between two frames, all of its tracks are awake.
#[derive(Default)]
pub(super) struct Crowd {
    roll: Roll,
    ends: Lineup<End>,
    /// Whether any track may be asleep.
    is_dozing: bool,
    /// Whether all were needed at the last moment. They then stay awake at the next, which is likely to be alike.
    was_watched: bool,
}

struct End(f64, TrackId);

impl Timed for End {
    fn time(&self) -> f64 {
        self.0
    }
}

impl Tracks {
    /// `None` if there are many.
    #[inline]
    pub fn as_slice(&self) -> Option<&[Track]> {
        match self {
            Self::Many(crowd) if !crowd.ends.is_empty() => None,
            _ => Some(self.few()),
        }
    }

    /// All of them, or none of a crowd.
    #[inline]
    fn few(&self) -> &[Track] {
        match self {
            Self::One(one) => one.as_slice(),
            Self::Few(few) => few,
            Self::Many(_) => &[],
        }
    }

    /// All of them, or none of a crowd.
    #[inline]
    pub fn few_mut(&mut self) -> &mut [Track] {
        match self {
            Self::One(one) => one.as_mut_slice(),
            Self::Few(few) => few,
            Self::Many(_) => &mut [],
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.as_slice().is_some_and(<[Track]>::is_empty)
    }

    #[inline]
    pub fn need_host(&self) -> bool {
        match self {
            Self::Many(crowd) => crowd.roll.awake().any(Track::needs_host),
            _ => self.few().iter().any(Track::needs_host),
        }
    }

    /// Adds a track. Those that it could disturb must have been woken.
    #[inline]
    pub fn push(&mut self, track: Track) {
        let is_wide = matches!(&track.state, TrackState::Rewind(rewind) if rewind.tracks.len() > FEW);
        match self {
            Self::One(one @ None) if !is_wide => *one = Some(track),
            Self::Few(few) if few.len() < FEW && !is_wide => few.push(track),
            Self::Many(crowd) => crowd.push(track),
            _ => self.outgrow(track, is_wide),
        }
    }

    #[inline(never)]
    fn outgrow(&mut self, track: Track, is_wide: bool) {
        *self = match std::mem::replace(self, Self::One(None)) {
            Self::One(Some(first)) if !is_wide => Self::Few(vec![first, track]),
            Self::One(one) => Self::Many(Crowd::of(one.into_iter().chain([track]))),
            Self::Few(few) => Self::Many(Crowd::of(few.into_iter().chain([track]))),
            Self::Many(_) => unreachable!("a crowd has room for any number"),
        };
    }

    /// When the first ends, or infinity.
    #[inline]
    pub fn earliest_end(&self) -> f64 {
        match self {
            Self::Many(crowd) => crowd.ends.earliest(),
            _ => self.few().iter().map(|track| track.end).fold(f64::INFINITY, f64::min),
        }
    }

    /// Takes out the first that has ended by `limit`.
    #[inline]
    pub fn take_ended(&mut self, host: &mut dyn Host, limit: f64) -> Option<Track> {
        match self {
            Self::One(one) => one.take_if(|track| track.end <= limit),
            Self::Few(few) => Some(few.remove(few.iter().position(|track| track.end <= limit)?)),
            Self::Many(crowd) => crowd.take_ended(host.tree(), limit),
        }
    }

    /// Moves to a moment at which something happens. Whatever then reads or writes a node must first wake its tracks.
    #[inline]
    pub fn stop_at(&mut self, host: &mut dyn Host, time: f64) {
        let passes = match self {
            Self::Many(crowd) => return crowd.stop_at(host, time),
            // Its end is written next, over whatever this would write.
            Self::One(Some(track)) if track.end <= time + TIE && !track.needs_host() => 0,
            Self::Few(few) if matches!(&few[..], [a, b] if a.part().zip(b.part()).is_some_and(|(a, b)| a != b)) => 1,
            _ => passes(self.few().len()),
        };
        for _ in 0..passes {
            self.seek(host, time);
        }
    }

    /// Brings all that `action` may read or write to the present moment.
    #[inline]
    pub fn wake_for(&mut self, host: &mut dyn Host, action: &Action, target: Id) {
        if let Self::Many(crowd) = self {
            crowd.wake_for(host.tree(), action, target);
        }
    }

    /// Plays every track at `now`.
    #[inline]
    pub fn seek(&mut self, host: &mut dyn Host, now: f64) {
        if let Self::Many(crowd) = self {
            crowd.wake_all(host.tree());
            return crowd.pass(host, now, None);
        }
        for track in self.few_mut() {
            if !host.is_stopped() {
                track.play(host, track.progress(now));
            }
        }
    }

    /// As [`Self::seek`], between two frames and if none needs the host.
    #[inline]
    pub fn write(&mut self, tree: &mut Tree, now: f64) {
        match self {
            Self::One(None) => {}
            Self::One(Some(track)) => track.write(tree, track.progress(now)),
            _ => self.write_several(tree, now),
        }
    }

    fn write_several(&mut self, tree: &mut Tree, now: f64) {
        if let Self::Many(crowd) = self {
            return crowd.write(tree, now);
        }
        for track in self.few_mut() {
            track.write(tree, track.progress(now));
        }
    }

    #[inline]
    pub fn let_go(&self, tree: &mut Tree) {
        match self {
            Self::Many(crowd) => crowd.roll.awake().rev().for_each(|track| track.let_go(tree)),
            _ => self.few().iter().rev().for_each(|track| track.let_go(tree)),
        }
    }
}

/// How often `count` tracks are played at a moment. A second pass leaves a property that two of them fight over at a
/// value which owes nothing to the last frame.
fn passes(count: usize) -> usize {
    count.min(2)
}

impl Crowd {
    fn of(tracks: impl IntoIterator<Item = Track>) -> Box<Self> {
        let mut crowd = Box::<Self>::default();
        for track in tracks {
            crowd.push(track);
        }
        crowd
    }

    #[inline(never)]
    fn push(&mut self, track: Track) {
        let end = End(track.end, self.roll.add(track));
        self.ends.insert(self.ends.len(), end);
    }

    #[inline(never)]
    fn take_ended(&mut self, tree: &mut Tree, limit: f64) -> Option<Track> {
        let End(_, id) = self.ends.remove(self.ends.first_due(limit)?);
        self.roll.wake(tree, id);
        Some(self.roll.remove(id))
    }

    #[inline(never)]
    fn stop_at(&mut self, host: &mut dyn Host, time: f64) {
        self.is_dozing = !std::mem::take(&mut self.was_watched);
        self.roll.ring_alarms(host.tree(), time);
        for _ in 0..passes(self.ends.len()) {
            self.pass(host, time, self.is_dozing.then_some(&|_| true));
        }
    }

    fn pass(&mut self, host: &mut dyn Host, now: f64, may_sleep: Option<MaySleep>) {
        self.roll.pass(now, may_sleep, |track, may_sleep| {
            if host.is_stopped() {
                return Played::PassedOver;
            }
            let progress = track.progress(now);
            match &mut track.state {
                TrackState::Rewind(rewind) => rewind.seek(host, progress, may_sleep),
                _ => track.play(host, progress),
            }
            Played::Written
        });
    }

    #[inline(never)]
    fn write(&mut self, tree: &mut Tree, now: f64) {
        self.roll.for_each_awake(|track| track.write(tree, track.progress(now)));
    }

    fn wake_for(&mut self, tree: &mut Tree, action: &Action, target: Id) {
        match &action.0.kind {
            Kind::Leaf(verb, _) if let Some(part) = Part::of(verb, target) => self.roll.wake_part(tree, part),
            Kind::Leaf(Verb::Wait, _) | Kind::Repeat(_, Some(0)) => {}
            Kind::Sequence(members) | Kind::Together(members) => {
                for member in members {
                    self.wake_for(tree, member, target);
                }
            }
            Kind::Repeat(inner, _) | Kind::Speed(inner, _) | Kind::Eased(inner, _) | Kind::Rewind(inner) => {
                self.wake_for(tree, inner, target)
            }
            Kind::On(inner, target) => self.wake_for(tree, inner, *target),
            // The game's code may look at any node.
            _ => self.wake_all(tree),
        }
    }

    fn wake_all(&mut self, tree: &mut Tree) {
        self.was_watched = true;
        if std::mem::take(&mut self.is_dozing) {
            self.roll.wake_all(tree);
        }
    }
}
