//! One layer of a node: the animation that plays, those that fade out, and what comes next.

use super::cue::{Afterwards, Manner};
use super::outline::Outlines;
use super::playhead::{Place, Playhead, Take, laps_of};
use super::report::Sample;
use crate::base::TIME_TOLERANCE;
use std::collections::VecDeque;

/// The most animations that fade out at once. Beyond it, the faintest gives its share to another, of the same animation if it can.
const MAX_FADING: usize = 8;

/// A cue whose name has been looked up.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub animation: Option<usize>,
    pub manner: Manner,
    pub take: Take,
}

/// When something is done to a layer, and what the layer needs of its node.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    pub outlines: &'a Outlines,
    pub speed: f32,
    pub now: f64,
    /// When what begins starts to move: `now`, or the next pass.
    pub since: f64,
}

/// What an interlude, which is an animation that returns, goes back to.
enum Sequel {
    Resume(Playhead),
    Start(Plan),
}

#[derive(Default)]
pub(super) struct Layer {
    pub number: u32,
    pub current: Option<Playhead>,
    pub queue: VecDeque<Plan>,
    /// With the seconds of the fade to it.
    sequel: Option<(Sequel, Option<f32>)>,
    /// Each with its weight when the fade began, oldest first.
    fading: Vec<(Playhead, f32)>,
    /// What was playing when its animation went from the node, in case that comes back.
    missing: Option<(String, Manner)>,
    fade_start: f64,
    fade_length: f64,
}

impl Layer {
    pub fn new(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    /// Returns the take that stands for the plan, and whether anything has changed.
    pub fn play(&mut self, plan: Plan, at: Occasion) -> (Take, bool) {
        if !plan.manner.restarts {
            match &mut self.current {
                Some(current) if Some(current.animation) == plan.animation && current.counts_as_playing() => {
                    return (current.take, adjust(current, &plan.manner, at));
                }
                None if plan.animation.is_none() && self.missing.is_none() => return (plan.take, false),
                _ => {}
            }
            if let Some((sequel, _)) = self.sequel.as_mut().filter(|_| lasts(&plan, at.outlines)) {
                return (sequel.ask_for(plan), false);
            }
        }
        if plan.manner.afterwards != Afterwards::Return {
            self.sequel = None;
        } else if let Some(&last) = self.queue.back().filter(|last| lasts(last, at.outlines)) {
            self.sequel = Some((Sequel::Start(last), None));
        }
        self.queue.clear();
        self.start(plan, at);
        (plan.take, true)
    }

    pub fn enqueue(&mut self, plan: Plan, at: Occasion) {
        match self.current.as_mut().filter(|current| !current.has_ended) {
            Some(current) => {
                current.end_with_lap(at.outlines.get(current.animation), at.now);
                self.queue.push_back(plan);
            }
            None => self.start(plan, at),
        }
    }

    /// Starts what follows the current animation, which has ended or gone.
    pub fn go_on(&mut self, at: Occasion) {
        if let Some(plan) = self.queue.pop_front() {
            if plan.animation.is_some() && lasts(&plan, at.outlines) {
                self.sequel = None;
            }
            self.start(plan, at);
            return;
        }
        match self.sequel.take() {
            Some((Sequel::Start(mut plan), fade)) => {
                plan.manner.fade = fade.or(plan.manner.fade);
                self.start(plan, at);
            }
            Some((Sequel::Resume(mut playhead), fade)) => {
                let outline = at.outlines.get(playhead.animation);
                playhead.start(at.since);
                playhead.set_speed(outline, at.speed, at.now);
                self.change_to(Some(playhead), fade.unwrap_or(outline.fade), at);
            }
            None => {}
        }
    }

    fn start(&mut self, plan: Plan, at: Occasion) {
        self.missing = None;
        if plan.manner.afterwards == Afterwards::Return && plan.animation.is_some() {
            let sequel = self.sequel.take().map_or_else(|| self.way_back(at), |(sequel, _)| sequel);
            self.sequel = Some((sequel, plan.manner.fade));
        }
        let next = plan.animation.map(|animation| self.playhead_for(animation, plan, at));
        // The first animation of a node has nothing to fade from, unless the game says so.
        let is_first = self.number == 0 && self.current.is_none();
        let named = next.as_ref().or(self.current.as_ref()).filter(|_| !is_first);
        let fade = plan.manner.fade.or(named.map(|playhead| at.outlines.get(playhead.animation).fade));
        self.change_to(next, fade.unwrap_or(0.0), at);
        if self.current.is_none() && !self.queue.is_empty() {
            self.go_on(at);
        }
    }

    fn way_back(&self, at: Occasion) -> Sequel {
        let Some(mut playhead) = self.current.clone() else {
            return Sequel::Start(Plan { animation: None, manner: Manner::default(), take: 0 });
        };
        let outline = at.outlines.get(playhead.animation);
        playhead.hold(outline, at.now, super::playhead::NEXT_PASS);
        // A blow that was cut short must not land afterwards.
        if playhead.is_endless {
            playhead.loop_again();
        } else if playhead.manner.afterwards != Afterwards::Hold {
            playhead.end(outline);
        }
        // Whoever waited for it has been told that it was cut short.
        playhead.take = 0;
        Sequel::Resume(playhead)
    }

    fn playhead_for(&self, animation: usize, plan: Plan, at: Occasion) -> Playhead {
        let outline = at.outlines.get(animation);
        let mut playhead = Playhead::new(animation, outline, plan.take, plan.manner, at.speed);
        if let Some(old) = self.current.as_ref().filter(|_| plan.manner.keeps_phase) {
            let old_outline = at.outlines.get(old.animation);
            let phase = old.place_at(old_outline, at.now).time / old_outline.duration;
            let lap = playhead.place_at(outline, at.now).lap;
            playhead.put(outline, Place { lap, time: phase.max(0.0) * outline.duration }, false);
        }
        playhead.start(at.since);
        if !self.queue.is_empty() {
            playhead.end_with_lap(outline, at.now);
        }
        playhead
    }

    /// What fades out keeps the weights that it has now, so an interrupted fade does not jump.
    fn change_to(&mut self, next: Option<Playhead>, fade: f32, at: Occasion) {
        let progress = self.fade_progress(at.now);
        let old = std::mem::replace(&mut self.current, next);
        for (_, weight) in &mut self.fading {
            *weight *= 1.0 - progress;
        }
        if let Some(old) = old.filter(|_| fade > 0.0) {
            let weight = old.manner.weight.unwrap_or(1.0) * progress;
            self.fading.push((old, weight));
        }
        self.fading.retain(|&(_, weight)| weight > 0.0 && fade > 0.0);
        if self.fading.len() > MAX_FADING {
            let faintest = (0..MAX_FADING).min_by(|&a, &b| self.fading[a].1.total_cmp(&self.fading[b].1));
            let (dropped, weight) = self.fading.remove(faintest.unwrap_or(0));
            let heir = self.fading.iter().rposition(|(other, _)| other.animation == dropped.animation);
            self.fading[heir.unwrap_or(MAX_FADING - 1)].1 += weight;
        }
        self.fade_start = at.since;
        self.fade_length = fade.into();
    }

    #[inline]
    fn fade_progress(&self, now: f64) -> f32 {
        let elapsed = (now - self.fade_start).max(0.0);
        if elapsed + TIME_TOLERANCE >= self.fade_length { 1.0 } else { (elapsed / self.fade_length) as f32 }
    }

    /// The current animation and those that fade out.
    pub fn playheads(&mut self) -> impl Iterator<Item = &mut Playhead> {
        self.fading.iter_mut().map(|(playhead, _)| playhead).chain(&mut self.current)
    }

    pub fn begin_pass(&mut self, now: f64) {
        self.fade_start = self.fade_start.min(now);
        for playhead in self.playheads() {
            playhead.begin_pass(now);
        }
    }

    /// Adds what shows at `now` to `samples`, and returns when that next changes.
    #[inline]
    pub fn sample(&mut self, outlines: &Outlines, now: f64, samples: &mut Vec<Sample>) -> f64 {
        let progress = self.fade_progress(now);
        if progress == 1.0 {
            self.fading.clear();
        }
        for (playhead, weight) in &self.fading {
            samples.push(Sample::of(playhead, outlines, now, weight * (1.0 - progress), self.number));
        }
        let mut next_change = f64::INFINITY;
        if let Some(current) = &self.current {
            let weight = current.manner.weight.unwrap_or(1.0) * progress;
            samples.push(Sample::of(current, outlines, now, weight, self.number));
            next_change = current.next_change(outlines.get(current.animation), now);
        }
        if progress < 1.0 { now } else { next_change }
    }

    /// Whether a take is playing or is still to come.
    pub fn has(&self, take: Take) -> bool {
        self.current.as_ref().is_some_and(|current| current.take == take && !current.has_ended)
            || self.queue.iter().any(|plan| plan.take == take)
            || matches!(&self.sequel, Some((Sequel::Start(plan), _)) if plan.take == take)
    }

    /// Goes over from the animations of `old` to those with the same names. The others are dropped.
    pub fn move_from(&mut self, old: &Outlines, at: Occasion) {
        let renumber = |animation: usize| at.outlines.number_of(&old.get(animation).name);
        let move_playhead = |playhead: &mut Playhead| {
            let Some(new) = renumber(playhead.animation) else { return false };
            playhead.move_to(old.get(playhead.animation), new, at.outlines.get(new), at.now);
            true
        };
        let move_plan = |plan: &mut Plan| {
            let Some(animation) = plan.animation else { return true };
            plan.animation = renumber(animation);
            plan.animation.is_some()
        };
        self.fading.retain_mut(|(playhead, _)| move_playhead(playhead));
        self.queue.retain_mut(move_plan);
        self.sequel.take_if(|(sequel, _)| match sequel {
            Sequel::Resume(playhead) => !move_playhead(playhead),
            Sequel::Start(plan) => !move_plan(plan),
        });
        if let Some(gone) = self.current.take_if(|current| !move_playhead(current)) {
            let name = &old.get(gone.animation).name;
            log::warn!("the animation {name:?} was playing, and is no longer among those of its node");
            self.missing = Some((name.clone(), gone.manner)).filter(|_| gone.is_endless);
            self.go_on(at);
        } else if let Some((name, manner)) = &self.missing
            && let Some(animation) = at.outlines.number_of(name)
        {
            self.start(Plan { animation: Some(animation), manner: *manner, take: 0 }, at);
        } else if let Some(current) = self.current.as_mut().filter(|_| self.queue.is_empty()) {
            current.loop_again();
        }
    }
}

impl Sequel {
    /// Becomes `plan`, unless it is that already. Returns the take that stands for it.
    fn ask_for(&mut self, plan: Plan) -> Take {
        match self {
            Self::Resume(playhead) if Some(playhead.animation) == plan.animation && playhead.counts_as_playing() => {
                playhead.manner.speed = plan.manner.speed.or(playhead.manner.speed);
                playhead.manner.weight = plan.manner.weight.or(playhead.manner.weight);
            }
            Self::Start(own) if own.animation == plan.animation => {
                own.manner = plan.manner;
                return own.take;
            }
            _ => *self = Self::Start(plan),
        }
        plan.take
    }
}

/// Whether a plan goes on until something replaces it.
fn lasts(plan: &Plan, outlines: &Outlines) -> bool {
    plan.manner.afterwards == Afterwards::Hold
        || plan.animation.is_none_or(|animation| laps_of(outlines.get(animation), &plan.manner).is_none())
}

/// Gives a playhead the speed and the weight that `manner` names. Returns whether that is a change.
fn adjust(playhead: &mut Playhead, manner: &Manner, at: Occasion) -> bool {
    let old_weight = playhead.manner.weight;
    playhead.manner.weight = manner.weight.or(old_weight);
    playhead.manner.speed = manner.speed.or(playhead.manner.speed);
    playhead.set_speed(at.outlines.get(playhead.animation), at.speed, at.now) || playhead.manner.weight != old_weight
}
