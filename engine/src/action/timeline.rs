//! Plays one action. Its tree is unfolded step by step, and every start, end and call happens at its
//! own exact time and in order, so the outcome does not depend on where frames fall.

use super::flipbook::Flipbook;
use super::line::Glide;
use super::lineup::{Lineup, Timed};
use super::rewind::Rewind;
use super::track::{Track, TrackState};
use super::tracks::Tracks;
use super::verbs::sequence;
use super::warp::{TIE, Warp};
use super::{Action, Ease, Kind, Verb, product};
use crate::base::TIME_TOLERANCE;
use crate::tree::{Id, Tree};
use smallvec::smallvec;
use std::any::Any;
use std::rc::Rc;

/// The most starts, ends and calls of one action in a frame. It catches up in later frames, and cannot hang one.
const MAX_EVENTS: u32 = 1_000_000;

/// What a timeline runs in.
pub(crate) trait Host {
    fn tree(&mut self) -> &mut Tree;
    /// Runs a callback that stands for a moment `lag` before now, unless the action has been stopped.
    fn call(&mut self, lag: f64, callback: &mut dyn FnMut(&mut dyn Any));
    fn is_stopped(&self) -> bool;
}

/// An action, or the rest of a sequence or repeat, that has yet to start.
#[derive(Clone)]
struct Item {
    action: Action,
    /// The member or lap to start.
    index: u32,
    target: Id,
    /// When it is due, in the time of the whole action. NaN stands for the next frame.
    due: f64,
    /// The same in the time of its warp, and that time's seconds to one of the action's own.
    start: f64,
    scale: f64,
    warp: Option<Rc<Warp>>,
}

impl Item {
    fn at(self, start: f64) -> Self {
        Self { start, due: Warp::outer(&self.warp, start), ..self }
    }

    fn of(&self, action: &Action) -> Self {
        Self { action: action.clone(), index: 0, warp: self.warp.clone(), ..*self }
    }

    fn length(&self) -> f64 {
        product(self.action.0.duration, self.scale)
    }

    fn track(&self, ease: Ease, state: TrackState) -> Track {
        let (start, length) = (self.start, self.length());
        let end = Warp::outer(&self.warp, start + length);
        Track { target: self.target, start, length, end, warp: self.warp.clone(), ease, state }
    }
}

impl Timed for Item {
    fn time(&self) -> f64 {
        self.due
    }
}

pub(crate) struct Timeline {
    /// Until this time nothing starts or ends, and no track needs the host.
    quiet_until: f64,
    tracks: Tracks,
    /// In the order of the action's tree.
    agenda: Lineup<Item>,
    end: f64,
}

impl Timeline {
    fn new(action: &Action, target: Id) -> Self {
        let item = Item { action: action.clone(), index: 0, target, due: 0.0, start: 0.0, scale: 1.0, warp: None };
        Self {
            quiet_until: f64::NEG_INFINITY,
            tracks: Tracks::One(None),
            agenda: Lineup::Few(smallvec![item]),
            end: action.0.duration,
        }
    }

    /// A timeline for `action`. A lone leaf reads its start value now.
    pub fn start(action: &Action, target: Id, tree: &Tree) -> Self {
        let mut timeline = Self::new(action, target);
        if let Kind::Leaf(verb, ease) = &action.0.kind
            && action.0.duration > 0.0
            && let Some(state) = TrackState::begin(verb, tree.node(target.index()))
        {
            timeline.tracks = Tracks::One(Some(timeline.agenda.remove(0).track(*ease, state)));
        }
        timeline
    }

    /// Until when it needs nothing but perhaps one glide, which is then played in its place.
    pub(super) fn lend(&self, owner: Id) -> (f64, Option<Glide>) {
        match self.tracks.as_slice() {
            Some([]) => (self.quiet_until, None),
            Some(&[Track { target, start, length, warp: None, ease, state: TrackState::Line(line), .. }])
                if target == owner =>
            {
                (self.quiet_until, Some(Glide { line, ease, start, length }))
            }
            _ => (f64::NEG_INFINITY, None),
        }
    }

    /// What can play all the rest of it, if that is an endless frame animation of `owner`.
    pub(super) fn as_flipbook(&self, owner: Id) -> Option<Flipbook> {
        let Lineup::Few(agenda) = &self.agenda else { return None };
        let [lap, rest] = &agenda[..] else { return None };
        let is_plain = |item: &Item| item.target == owner && item.warp.is_none();
        let is_alone = is_plain(lap) && is_plain(rest) && self.tracks.is_empty();
        is_alone.then(|| Flipbook::take_over(&rest.action, &lap.action, lap.index, lap.due, lap.scale))?
    }

    pub(super) fn take_back(&mut self, glide: Glide) {
        self.tracks.few_mut()[0].state = TrackState::Line(glide.line);
    }

    /// Moves to `now` if that takes nothing but writing to nodes.
    #[inline]
    pub fn glide(&mut self, tree: &mut Tree, now: f64) -> bool {
        let quiet = now < self.quiet_until;
        if quiet {
            self.tracks.write(tree, now);
        }
        quiet
    }

    /// Moves to `now`. Returns whether the action has ended.
    pub fn advance(&mut self, host: &mut dyn Host, now: f64) -> bool {
        self.play(host, now, None);
        self.tracks.is_empty() && self.agenda.is_empty() && now + TIME_TOLERANCE >= self.end
    }

    /// The time at which the action ends.
    pub fn end(&self) -> f64 {
        self.end
    }

    pub fn let_go(&self, tree: &mut Tree) {
        self.tracks.let_go(tree);
    }

    #[inline(always)]
    fn next_event(&self) -> f64 {
        self.tracks.earliest_end().min(self.agenda.earliest())
    }

    /// With a `record`, calls are noted and not made, and ended tracks are kept.
    fn play(&mut self, host: &mut dyn Host, now: f64, mut record: Option<&mut Rewind>) {
        self.agenda.date(|item| {
            item.due = now;
            item.start = now;
        });
        let mut reached = f64::NEG_INFINITY;
        let mut time = self.next_event();
        for _ in 0..MAX_EVENTS {
            if time > now + TIME_TOLERANCE || host.is_stopped() {
                break;
            }
            if time > reached + TIE {
                reached = time;
                self.tracks.stop_at(host, time);
            }
            if let Some(track) = self.tracks.take_ended(host, time + TIE) {
                finish(track, host, &mut record);
            } else if let Some(index) = self.agenda.first_due(time + TIE) {
                self.unfold(index, host, now - time, &mut record);
            }
            time = self.next_event();
        }
        self.tracks.seek(host, now.min(time));
        let busy = self.tracks.need_host() || self.agenda.has_undated();
        self.quiet_until = if busy { f64::NEG_INFINITY } else { time.min(self.end) - TIME_TOLERANCE };
    }

    /// Takes the item at `at` from the agenda, or only the member or lap of it that is due, leaving the rest there.
    fn take_first_step(&mut self, at: usize) -> Item {
        let mut item = self.agenda.remove(at);
        loop {
            let next = item.index.wrapping_add(1);
            let (step, is_last, endless) = match &item.action.0.kind {
                Kind::Sequence(members) if !members.is_empty() => {
                    (item.of(&members[item.index as usize]), next as usize == members.len(), false)
                }
                Kind::Repeat(lap, laps) if *laps != Some(0) => (item.of(lap), *laps == Some(next), laps.is_none()),
                Kind::Frames(frames) => (item.of(frames.steps()), true, false),
                _ => return item,
            };
            if !is_last {
                let rest = Item { index: next, ..item }.at(step.start + step.length());
                let due = if endless && rest.start == step.start { f64::NAN } else { rest.due };
                self.agenda.insert(at, Item { due, ..rest });
            }
            item = step;
        }
    }

    /// Starts the item at `at` of the agenda, putting whatever is left of it in its place.
    ///
    /// A step that reads or writes a node, or runs the game's code, must first wake the tracks.
    fn unfold(&mut self, at: usize, host: &mut dyn Host, lag: f64, record: &mut Option<&mut Rewind>) {
        let item = self.take_first_step(at);
        match &item.action.0.kind {
            // Only an empty one comes this far.
            Kind::Sequence(_) | Kind::Repeat(..) | Kind::Frames(_) => {}
            Kind::Together(members) => self.agenda.insert_many(at, members.iter().map(|member| item.of(member))),
            Kind::Speed(inner, speed) => {
                self.agenda.insert(at, Item { scale: item.scale / f64::from(*speed), ..item.of(inner) })
            }
            Kind::On(inner, target) => self.agenda.insert(at, Item { target: *target, ..item.of(inner) }),
            Kind::Eased(inner, ease) => {
                let warp = Warp { outer: item.warp.clone(), start: item.start, length: item.length(), ease: *ease };
                self.agenda.insert(at, Item { warp: Some(Rc::new(warp)), ..item.of(inner) });
            }
            Kind::Call(call) => match record {
                Some(record) => record.calls.push((item.due, item.action.clone(), item.target)),
                None => {
                    self.tracks.wake_for(host, &item.action, item.target);
                    host.call(lag.max(0.0), &mut |context| call(context, item.target));
                }
            },
            Kind::Leaf(verb, ease) => {
                self.tracks.wake_for(host, &item.action, item.target);
                if let Some(state) = begin(verb, item.target, host) {
                    self.add_track(item.track(*ease, state), host, record);
                }
            }
            Kind::Rewind(inner) => {
                self.tracks.wake_for(host, inner, item.target);
                let mut rewind = Rewind::new(inner.0.duration);
                Self::new(inner, item.target).play(host, rewind.length, Some(&mut rewind));
                rewind.close();
                // Empty steps make time stop at each boundary, as it did on the way forward.
                let stop = sequence([]);
                let length = rewind.length;
                let stops = rewind
                    .tracks
                    .iter()
                    .flat_map(|track| [track.began(), track.end])
                    .map(|time| (time, stop.clone(), item.target));
                let mirrored = rewind.calls.drain(..).rev().chain(stops).map(|(time, action, target)| {
                    Item { target, ..item.of(&action) }.at(item.start + product((length - time).max(0.0), item.scale))
                });
                self.agenda.insert_many(at, mirrored);
                self.add_track(item.track(Ease::Linear, TrackState::Rewind(Box::new(rewind))), host, record);
            }
        }
    }

    fn add_track(&mut self, track: Track, host: &mut dyn Host, record: &mut Option<&mut Rewind>) {
        if track.length == 0.0 { finish(track, host, record) } else { self.tracks.push(track) }
    }
}

fn begin(verb: &Verb, target: Id, host: &mut dyn Host) -> Option<TrackState> {
    let index = host.tree().live(target)?;
    let Verb::Custom(start) = verb else { return TrackState::begin(verb, host.tree().node(index)) };
    let mut advance = None;
    host.call(0.0, &mut |context| advance = Some(start(context, target)));
    Some(TrackState::Custom { advance: advance?, last: f32::NAN })
}

fn finish(mut track: Track, host: &mut dyn Host, record: &mut Option<&mut Rewind>) {
    track.rest(host, 1.0);
    if let Some(record) = record {
        record.tracks.push(track);
    }
}
