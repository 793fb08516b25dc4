//! Many tracks that play at once, of which only those are written at each moment whose result depends on it.
//!
//! A track that has a property to itself leaves the same value whichever earlier moments it was written at. So once it
//! has been written it *sleeps*, and is only brought up to date when something is about to read or write that property.
//! Tracks that share a property stay awake, since each takes in what the other wrote. So do all, while there is an
//! *onlooker*: a track that runs the game's code, which may look at any node.
//!
//! A rewind has a roll of its own. It sleeps while all of that does, and sets an alarm for its next start or end.

use super::track::{Part, Track, TrackState};
use crate::tree::Tree;
use rustc_hash::FxHashMap;
use slab::Slab;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

/// Names a track of a roll. They sort by arrival.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TrackId {
    serial: u64,
    key: usize,
}

/// What a pass has done with a track.
pub(super) enum Played {
    Written,
    PassedOver,
    Ended,
}

/// Says whether a track may sleep that writes to this part.
pub(super) type MaySleep<'a> = &'a dyn Fn(Part) -> bool;

struct Member {
    serial: u64,
    track: Track,
    is_asleep: bool,
    is_sleepless: bool,
    is_onlooker: bool,
    /// If it is a rewind, all that its tracks write to.
    inner_parts: Vec<Part>,
}

impl Member {
    fn parts(&self) -> impl Iterator<Item = Part> {
        self.track.part().into_iter().chain(self.inner_parts.iter().copied())
    }
}

/// The tracks that write to one part.
#[derive(Default)]
struct Writers {
    count: usize,
    /// The exclusive or of their keys, which is the key of a lone one.
    keys: usize,
}

#[derive(Default)]
pub(super) struct Roll {
    members: Slab<Member>,
    /// Either list may also have ids that no longer belong in it, which are passed over.
    awake: Vec<TrackId>,
    asleep: Vec<TrackId>,
    /// When each rewind that sleeps must wake, as the bits of a positive float, which sort alike.
    alarms: BinaryHeap<Reverse<(u64, TrackId)>>,
    writers: FxHashMap<Part, Writers>,
    onlookers: usize,
    arrivals: u64,
    /// The time of the last pass, which is what a track that wakes is brought to.
    pub now: f64,
}

impl Roll {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            members: Slab::with_capacity(count),
            awake: Vec::with_capacity(count),
            writers: FxHashMap::with_capacity_and_hasher(count, Default::default()),
            ..Self::default()
        }
    }

    pub fn is_all_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    /// Adds a track, awake. Those that it could disturb must have been woken.
    pub fn add(&mut self, track: Track) -> TrackId {
        self.arrivals += 1;
        let id = TrackId { serial: self.arrivals, key: self.members.vacant_key() };
        let (is_onlooker, inner_parts) = match &track.state {
            TrackState::Rewind(rewind) => (rewind.has_onlooker(), rewind.parts()),
            state => (matches!(state, TrackState::Custom { .. }), Vec::new()),
        };
        let member =
            Member { serial: id.serial, track, is_asleep: false, is_sleepless: false, is_onlooker, inner_parts };
        for part in member.parts() {
            let writers = self.writers.entry(part).or_default();
            writers.count += 1;
            writers.keys ^= id.key;
        }
        self.onlookers += usize::from(is_onlooker);
        self.members.insert(member);
        self.awake.push(id);
        id
    }

    /// Takes out a track as it is, awake or not.
    pub fn remove(&mut self, id: TrackId) -> Track {
        let member = self.members.remove(id.key);
        for part in member.parts() {
            if let Entry::Occupied(mut writers) = self.writers.entry(part) {
                writers.get_mut().count -= 1;
                writers.get_mut().keys ^= id.key;
                if writers.get().count == 0 {
                    writers.remove();
                }
            }
        }
        self.onlookers -= usize::from(member.is_onlooker);
        member.track
    }

    /// Has `play` bring each track that is awake to `now`, oldest first. With `may_sleep`, those then sleep that can.
    pub fn pass(
        &mut self,
        now: f64,
        may_sleep: Option<MaySleep>,
        mut play: impl FnMut(&mut Track, Option<MaySleep>) -> Played,
    ) {
        self.now = now;
        let mut awake = std::mem::take(&mut self.awake);
        awake.sort_unstable();
        awake.retain(|&id| {
            let Some(member) = member_of(&mut self.members, id) else { return false };
            let is_lone = |part| self.writers[&part].count == 1 && may_sleep.is_some_and(|may_sleep| may_sleep(part));
            let may_sleep = (may_sleep.is_some() && self.onlookers == 0).then_some::<MaySleep>(&is_lone);
            match play(&mut member.track, may_sleep) {
                Played::Written if may_sleep.is_some() && !member.is_sleepless => {
                    let alarm = member.track.alarm().filter(|&alarm| alarm > now.max(0.0));
                    self.alarms.extend(alarm.map(|alarm| Reverse((alarm.to_bits(), id))));
                    member.is_asleep = alarm.is_some() || member.track.part().is_some_and(is_lone);
                    if member.is_asleep {
                        self.asleep.push(id);
                    }
                    !member.is_asleep
                }
                Played::Written | Played::PassedOver => true,
                Played::Ended => {
                    self.remove(id);
                    false
                }
            }
        });
        self.awake = awake;
    }

    pub fn wake(&mut self, tree: &mut Tree, id: TrackId) {
        if let Some(member) = member_of(&mut self.members, id).filter(|member| member.is_asleep) {
            member.is_asleep = false;
            let progress = member.track.progress(self.now);
            match &mut member.track.state {
                TrackState::Rewind(rewind) => rewind.playing.now = rewind.time_at(progress),
                _ => member.track.write(tree, progress),
            }
            self.awake.push(id);
        }
    }

    /// Wakes the rewinds that may have something to do at `time`.
    pub fn ring_alarms(&mut self, tree: &mut Tree, time: f64) {
        while let Some(&Reverse((alarm, id))) = self.alarms.peek()
            && f64::from_bits(alarm) <= time
        {
            self.alarms.pop();
            self.wake(tree, id);
        }
    }

    pub fn wake_for_good(&mut self, tree: &mut Tree, id: TrackId) {
        self.wake(tree, id);
        if let Some(member) = member_of(&mut self.members, id) {
            member.is_sleepless = true;
        }
    }

    /// Brings one part of a node up to date.
    pub fn wake_part(&mut self, tree: &mut Tree, part: Part) {
        let Some(&Writers { count: 1, keys: key }) = self.writers.get(&part) else { return };
        self.wake(tree, TrackId { serial: self.members[key].serial, key });
        if let TrackState::Rewind(rewind) = &mut self.members[key].track.state {
            rewind.playing.wake_part(tree, part);
        }
    }

    /// Brings all up to date.
    pub fn wake_all(&mut self, tree: &mut Tree) {
        for index in 0..self.asleep.len() {
            self.wake(tree, self.asleep[index]);
        }
        self.asleep.clear();
        self.alarms.clear();
        self.awake.sort_unstable();
        self.for_each_awake(|track| {
            if let TrackState::Rewind(rewind) = &mut track.state {
                rewind.playing.wake_all(tree);
            }
        });
    }

    /// Oldest first, after [`Self::wake_all`].
    pub fn awake(&self) -> impl DoubleEndedIterator<Item = &Track> {
        let member = |id: &TrackId| self.members.get(id.key).filter(|member| member.serial == id.serial);
        self.awake.iter().filter_map(member).map(|member| &member.track)
    }

    pub fn for_each_awake(&mut self, mut work: impl FnMut(&mut Track)) {
        for &id in &self.awake {
            if let Some(member) = member_of(&mut self.members, id) {
                work(&mut member.track);
            }
        }
    }
}

fn member_of(members: &mut Slab<Member>, id: TrackId) -> Option<&mut Member> {
    members.get_mut(id.key).filter(|member| member.serial == id.serial)
}
