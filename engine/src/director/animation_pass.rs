//! The part of the frame that shows named animations and sends their events.

use super::{Animated, Director};
use crate::animator::{AnimationEnded, AnimationEvent, Happening, Sample};
use crate::base::{Clock, Lag, Now, Result, Start, in_steps};
use crate::task::Ending;
use crate::tree::Id;

type Show = fn(&mut dyn Animated, &mut Director, Id, &[Sample]) -> Result<()>;

impl Director {
    /// The moment as of which the running callback changes an animation. Unlike an action, one counts from a fixed step.
    pub(super) fn animation_moment(&self) -> Start {
        match (self.input.fixed_step, self.time.call) {
            (Some(clock), Some((_, time))) => Start::Ago(Lag { seconds: self.time.now[clock as usize] - time, clock }),
            _ => self.present_moment(),
        }
    }

    /// Sends the next event or end of an animation, unless a task's wait ends before it. Returns whether there was one.
    pub(super) fn send_next_happening(&mut self, now: Now) -> bool {
        let Some(happening) = self.animator.take_backlog().or_else(|| self.next_happening(now)) else {
            return false;
        };
        let lag = match happening.moment {
            Start::Ago(lag) => lag,
            _ => Lag { seconds: 0.0, clock: Clock::Game },
        };
        self.actions.allow_more_newborn();
        self.as_of(lag, |d| d.send_happening(&happening));
        true
    }

    /// Brings the nodes that are animated in fixed steps up to one, which is `length` long and at `time`.
    pub(super) fn animate_fixed_step(&mut self, clock: Clock, length: f32, time: f64) {
        if !self.animator.begin_step(clock, time) {
            return;
        }
        let now = self.now();
        while let Some(happening) = self.animator.take_due(clock, true, in_steps(time) + 1, now) {
            let ago = if let Start::Ago(lag) = happening.moment { lag.seconds } else { 0.0 };
            self.time.call = Some((length, now.on(Some(clock)) - ago));
            self.send_happening(&happening);
        }
        self.time.call = Some((length, time));
        self.show_changed_animations();
    }

    fn next_happening(&mut self, now: Now) -> Option<Happening> {
        for (wait, start) in self.animator.take_lost_waits() {
            self.tasks.end_in_pass(wait, Ending::Lost, start, now);
        }
        for clock in [Clock::Game, Clock::Real].into_iter().filter(|&clock| now.is_ticking(Some(clock))) {
            let present = in_steps(now.on(Some(clock)));
            let first_wait = self.tasks.first_due(clock).filter(|&steps| steps <= present + 1);
            let happening = self.animator.take_due(clock, false, first_wait.unwrap_or(present) + 1, now);
            if happening.is_some() || first_wait.is_some() {
                return happening;
            }
        }
        None
    }

    fn send_happening(&mut self, happening: &Happening) {
        let id = happening.node;
        if self.tree.live(id).is_none() {
            return;
        }
        let waits = self.animator.take_met_waits(happening);
        let is_heard = if happening.is_end() {
            self.has_listeners::<AnimationEnded>()
        } else {
            self.has_listeners::<AnimationEvent>()
        };
        if is_heard || !waits.is_empty() {
            self.show_samples(id, Animated::show, |d, samples| {
                d.animator.sample_happening(happening, d.now(), samples)
            });
            self.flush();
        }
        if is_heard {
            match happening.event() {
                Some(event) => self.emit_from(id, event),
                None => self.emit_from(id, happening.end()),
            }
        }
        for wait in waits {
            self.end_wait(wait, Ending::Done);
            self.flush();
        }
    }

    /// Shows each node whose animations look different by now.
    pub(super) fn show_changed_animations(&mut self) {
        let now = self.now();
        let mut cursor = 0;
        while let Some(id) = self.animator.next_changed(&mut cursor, now, self.input.fixed_step) {
            self.show_animations(id);
            self.flush();
        }
    }

    /// Has a node show its animations as they are at the present moment.
    #[inline]
    pub(super) fn show_animations(&mut self, id: Id) {
        self.show_samples(id, Animated::show, |d, samples| {
            d.animator.sample(id.index(), d.animation_moment(), d.now(), samples)
        });
    }

    /// Has a node [preview](Animated::preview) its animations, within a command.
    pub(super) fn preview_animations(&mut self, id: Id) {
        self.show_samples(id, Animated::preview, |d, samples| {
            d.animator.sample(id.index(), d.animation_moment(), d.now(), samples)
        });
    }

    #[inline]
    fn show_samples(&mut self, id: Id, show: Show, sample: impl FnOnce(&mut Self, &mut Vec<Sample>)) {
        let Some(node) = self.tree.live(id).filter(|_| self.error.is_none()) else { return };
        let Some(mut source) = self.animator.lend(node) else { return };
        let mut samples = std::mem::take(&mut self.samples);
        samples.clear();
        sample(self, &mut samples);
        let shown = self.as_callback(|d| show(&mut *source, d, id, &samples));
        self.samples = samples;
        self.animator.give_back(node, source);
        if let Err(error) = shown {
            self.fail(self.blame(id, error));
        }
    }
}
