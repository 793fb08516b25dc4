//! The animations of one node. All times here are the node's own, which stand still while it is paused.

use super::cue::{Cue, sane_speed};
use super::layer::{Layer, Occasion, Plan};
use super::outline::Outlines;
use super::playhead::{NEXT_PASS, Place, Take};
use super::report::{Happening, Playing, Sample};
use crate::base::{Error, Result, Start, TIME_TOLERANCE};
use crate::tree::Id;
use smallvec::SmallVec;

/// The most animations that wait in the queue of one layer.
const MAX_QUEUED: usize = 1024;

/// When something is done to a player.
#[derive(Clone, Copy)]
pub(crate) struct When {
    pub(super) now: f64,
    /// When what begins starts to move: `now`, or the next pass.
    pub(super) since: f64,
}

pub(crate) struct Player {
    pub(super) node: Id,
    pub(super) outlines: Outlines,
    /// By their numbers.
    layers: SmallVec<[Layer; 1]>,
    speed: f32,
    takes: Take,
    /// Whether it has been told anything that may change what it shows or when it is due.
    pub(super) has_changed: bool,
}

impl Player {
    pub(super) fn new(node: Id) -> Self {
        Self { node, outlines: Outlines::default(), layers: SmallVec::new(), speed: 1.0, takes: 0, has_changed: false }
    }

    /// The number of the animation that a cue names, unless that is playing already or the cue names none.
    pub fn newcomer(&self, cue: &Cue) -> Result<Option<usize>> {
        let animation = cue.name.map(|name| self.outlines.find(name)).transpose()?;
        let current = self.layer(cue.manner.layer).and_then(|layer| layer.current.as_ref());
        Ok(animation.filter(|&animation| current.is_none_or(|current| current.animation != animation)))
    }

    pub fn play(&mut self, cue: Cue, when: When) -> Result<Take> {
        let plan = self.plan(cue)?;
        let (layer, at) = self.layer_at(cue.manner.layer, when);
        let (take, has_changed) = layer.play(plan, at);
        self.has_changed |= has_changed;
        Ok(take)
    }

    pub fn enqueue(&mut self, cue: Cue, when: When) -> Result<()> {
        let plan = self.plan(cue)?;
        let (layer, at) = self.layer_at(cue.manner.layer, when);
        if layer.queue.len() >= MAX_QUEUED {
            let cause = format!("{MAX_QUEUED} animations are queued already; is one queued in every frame?");
            return Err(Error::Invalid(cause));
        }
        layer.enqueue(plan, at);
        self.has_changed = true;
        Ok(())
    }

    /// Moves an animation on each layer that has it. Returns whether any does.
    pub fn seek(&mut self, name: &str, seconds: f32, when: When) -> Result<bool> {
        let animation = self.outlines.find(name)?;
        let outline = self.outlines.get(animation);
        let currents = self.layers.iter_mut().filter_map(|layer| layer.current.as_mut());
        let mut is_found = false;
        for current in currents.filter(|current| current.animation == animation) {
            let lap = current.place_at(outline, when.now).lap;
            current.put(outline, Place { lap, time: seconds.max(0.0).into() }, true);
            current.start(when.since);
            current.has_ended = false;
            is_found = true;
        }
        self.has_changed = true;
        Ok(is_found)
    }

    pub fn set_speed(&mut self, speed: f32, when: When) {
        self.speed = sane_speed(speed);
        for playhead in self.layers.iter_mut().flat_map(Layer::playheads) {
            self.has_changed |= playhead.set_speed(self.outlines.get(playhead.animation), self.speed, when.now);
        }
    }

    /// What plays goes on, if the new outlines have its name.
    pub fn set_outlines(&mut self, outlines: Outlines, When { now, since }: When) {
        let old = std::mem::replace(&mut self.outlines, outlines);
        if !old.is_same(&self.outlines) {
            for layer in &mut self.layers {
                layer.move_from(&old, Occasion { outlines: &self.outlines, speed: self.speed, now, since });
            }
        }
        self.has_changed = true;
    }

    fn plan(&mut self, cue: Cue) -> Result<Plan> {
        let animation = cue.name.map(|name| self.outlines.find(name)).transpose()?;
        self.takes += 1;
        Ok(Plan { animation, manner: cue.manner, take: self.takes })
    }

    fn layer(&self, number: u32) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.number == number)
    }

    fn layer_at(&mut self, number: u32, When { now, since }: When) -> (&mut Layer, Occasion<'_>) {
        let index = self.layers.partition_point(|layer| layer.number < number);
        if self.layers.get(index).is_none_or(|layer| layer.number != number) {
            self.layers.insert(index, Layer::new(number));
        }
        (&mut self.layers[index], Occasion { outlines: &self.outlines, speed: self.speed, now, since })
    }

    pub(super) fn begin_pass(&mut self, now: f64) {
        for layer in &mut self.layers {
            layer.begin_pass(now);
        }
    }

    /// Drops the time from `now` to the next pass.
    pub(super) fn wait_for_next_pass(&mut self, now: f64) {
        for playhead in self.layers.iter_mut().flat_map(Layer::playheads) {
            playhead.hold(self.outlines.get(playhead.animation), now, NEXT_PASS);
        }
    }

    /// The time of its next happening, with the index of the layer and of the mark. It leaves out the animations that
    /// began after `begun_by`.
    pub(super) fn next_due(&self, begun_by: f64) -> Option<(f64, usize, Option<usize>)> {
        let dues = self.layers.iter().enumerate().filter_map(|(index, layer)| {
            let current = layer.current.as_ref().filter(|current| current.began <= begun_by)?;
            current.next_due(self.outlines.get(current.animation)).map(|(time, mark)| (time, index, mark))
        });
        dues.reduce(|first, next| if next.0 < first.0 - TIME_TOLERANCE { next } else { first })
    }

    /// Goes past what [`next_due`](Self::next_due) gave.
    pub(super) fn pass(&mut self, (now, index, mark): (f64, usize, Option<usize>), moment: Start) -> Option<Happening> {
        let layer = &mut self.layers[index];
        let current = layer.current.as_mut()?;
        let animation = current.animation;
        let happening = Happening {
            node: self.node,
            moment,
            samples: None,
            take: current.take,
            outlines: self.outlines.clone(),
            animation,
            mark,
        };
        if mark.is_some() {
            current.pass_mark();
        } else {
            current.end(self.outlines.get(animation));
            layer.go_on(Occasion { outlines: &self.outlines, speed: self.speed, now, since: now });
        }
        Some(happening)
    }

    /// Adds what shows at `now` to `samples`, and returns when that next changes.
    #[inline]
    pub(super) fn sample(&mut self, now: f64, samples: &mut Vec<Sample>) -> f64 {
        let mut next_change = f64::INFINITY;
        for layer in &mut self.layers {
            next_change = next_change.min(layer.sample(&self.outlines, now, samples));
        }
        next_change
    }

    /// What each layer plays, from the lowest.
    pub(super) fn playing(&self, now: f64) -> impl Iterator<Item = (u32, Playing<'_>)> {
        self.layers.iter().filter_map(move |layer| {
            let current = layer.current.as_ref()?;
            let outline = self.outlines.get(current.animation);
            let Sample { time, frame, .. } = Sample::of(current, &self.outlines, now, 1.0, layer.number);
            let duration = outline.duration as f32;
            Some((layer.number, Playing { name: &outline.name, time, duration, frame, has_ended: current.has_ended }))
        })
    }

    /// Whether a take is playing or is still to come.
    pub fn has(&self, take: Take) -> bool {
        self.layers.iter().any(|layer| layer.has(take))
    }

    /// The take that is playing an animation with this event, if any. It is an error if no animation has one.
    pub fn take_with_mark(&self, name: &str) -> Result<Option<Take>> {
        let mut currents = self.layers.iter().rev().filter_map(|layer| layer.current.as_ref());
        match currents.find(|current| !current.has_ended && self.outlines.get(current.animation).has_mark(name)) {
            Some(current) => Ok(Some(current.take)),
            None => self.outlines.require_mark(name).map(|()| None),
        }
    }
}
