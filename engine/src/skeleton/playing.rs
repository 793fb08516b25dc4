//! A skeleton's part in playing named animations: it tells the Director what they are, and notes where they have got to.

use super::model::{Event, Model};
use super::track::Playhead;
use super::visual::size_and_anchor;
use super::{Rig, Skeleton, hanging};
use crate::{Animated, AnimationEvent, Cue, Director, Id, Outlines, Result, Sample};
use std::sync::Arc;

/// The most actions that one skeleton carries out in a frame, so that animations which play each other at once cannot hang it.
const MAX_ACTIONS: u32 = 100;

struct RigAnimations {
    rig: Rig,
    /// The model that the node's box and its listener were set up for.
    model: Option<Arc<Model>>,
    is_listening: bool,
}

pub(super) fn set_up(d: &mut Director, me: Id<Skeleton>) {
    let Some(rig) = d.content(me).map(|skeleton| skeleton.rig().clone()) else { return };
    let mut animations = RigAnimations { rig, model: None, is_listening: false };
    animations.adopt_model(d, me);
    d.set_animations(me, animations);
}

impl RigAnimations {
    #[cold]
    fn adopt_model(&mut self, d: &mut Director, me: Id<Skeleton>) {
        if self.model.replace(Arc::clone(&self.rig.model)).is_some() {
            let (size, anchor) = size_and_anchor(self.rig.bounds());
            d[me].size = size;
            d[me].anchor = anchor;
        }
        // An event costs more once anything listens for them, and few rigs need that.
        let mut events = self.rig.own().animations.iter().flat_map(|animation| &animation.events);
        if !self.is_listening && events.any(|event| event.played().is_some()) {
            self.is_listening = true;
            let mut actions = Actions::default();
            d.listen_to(me, me, move |_, d, event: &AnimationEvent| actions.go_on(d, me, event));
        }
    }
}

/// How many actions a skeleton has carried out in a frame.
#[derive(Default)]
struct Actions {
    frame: u64,
    count: u32,
}

impl Actions {
    /// Carries out `event`, if it is an action that has one of the skeleton's animations lead into another.
    fn go_on(&mut self, d: &mut Director, me: Id<Skeleton>, event: &AnimationEvent) -> Result<()> {
        let is_action = event.name == Event::PLAY && event.node == me.untyped();
        let Some(next) = event.texts.first().filter(|_| is_action) else { return Ok(()) };
        if self.frame != d.frame_count() {
            *self = Self { frame: d.frame_count(), count: 0 };
        }
        self.count += 1;
        let layer = d.playing_layers(me).find(|(_, playing)| playing.name == event.animation).map(|(layer, _)| layer);
        match layer.filter(|_| self.count <= MAX_ACTIONS) {
            Some(layer) => d.play_animation(me, Cue::new(next).layer(layer).restart()),
            None => Ok(()),
        }
    }
}

impl Animated for RigAnimations {
    fn outlines(&mut self) -> Outlines {
        self.rig.own().outlines.clone()
    }

    fn preview(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()> {
        self.show(d, node, samples)
    }

    fn show(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()> {
        let Some(skeleton) = d.visual_mut::<Skeleton>(node) else { return Ok(()) };
        skeleton.follow_reload();
        skeleton.note(samples);
        let is_new = !self.model.as_ref().is_some_and(|model| Arc::ptr_eq(model, &skeleton.model));
        let has_hung = skeleton.controls.as_ref().is_some_and(|controls| !controls.hung.is_empty());
        if (is_new || has_hung)
            && let Some(me) = d.cast(node)
        {
            if is_new {
                self.adopt_model(d, me);
            }
            hanging::place_hung(d, me);
        }
        Ok(())
    }
}

impl Skeleton {
    #[inline]
    fn note(&mut self, samples: &[Sample]) {
        let mut playheads = std::mem::take(&mut self.playheads);
        playheads.clear();
        for &Sample { animation, time, elapsed, weight, layer, .. } in samples {
            if let Some(own) = self.armature().animations.get(animation) {
                let loops = own.loops_after(elapsed - f64::from(time));
                playheads.push(Playhead { animation, time, elapsed, loops, weight, layer });
            }
        }
        self.playheads = playheads;
        self.forget_pose();
    }
}
