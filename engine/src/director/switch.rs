//! Switching from one scene to the next.

use super::Director;
use crate::asset::Image;
use crate::base::TIME_TOLERANCE;
use crate::event::types::{AfterSceneSwitch, BeforeSceneSwitch};
use crate::output::Transition;
use crate::tree::Id;

/// A transition that is under way.
pub(super) struct Switch {
    pub transition: Transition,
    pub mask: Option<Image>,
    pub outgoing: Option<Id>,
    /// `None` at first, since the frame after a scene is built is long and must not count.
    elapsed: Option<f64>,
}

impl Switch {
    pub fn progress(&self) -> f32 {
        match self.elapsed {
            Some(elapsed) if elapsed + TIME_TOLERANCE >= f64::from(self.transition.duration) => 1.0,
            elapsed => (elapsed.unwrap_or(0.0) + TIME_TOLERANCE) as f32 / self.transition.duration,
        }
    }
}

impl Director {
    /// Transitions run on real time. Their last picture is shown for a frame before they end.
    pub(super) fn switch_scene(&mut self, dt: f32) {
        let overtaken = self.scenes.pending && self.scenes.stack.last() != self.scenes.current.as_ref();
        match &mut self.scenes.switch {
            Some(switch) if overtaken || switch.progress() == 1.0 => self.finish_switch(),
            Some(switch) => switch.elapsed = Some(switch.elapsed.map_or(0.0, |elapsed| elapsed + f64::from(dt))),
            None => {}
        }
        let transition = self.scenes.transition.take().filter(|(transition, _)| transition.duration > 0.0);
        if std::mem::take(&mut self.scenes.pending) && self.scenes.stack.last() != self.scenes.current.as_ref() {
            self.begin_switch(transition);
        }
    }

    fn begin_switch(&mut self, transition: Option<(Transition, Option<Image>)>) {
        self.with_router(|router, game| router.let_go(game));
        if !self.scenes.stack.is_empty() {
            self.announce(&BeforeSceneSwitch {});
        }
        // Those listeners may have changed the stack again.
        let Some(&incoming) = self.scenes.stack.last() else {
            self.end();
            return;
        };
        let outgoing = self.scenes.current.filter(|&current| current != incoming);
        if let Some((transition, mask)) = transition {
            self.scenes.current = Some(incoming);
            self.scenes.switch = Some(Switch { transition, mask, outgoing, elapsed: None });
            self.pass(outgoing, Self::start_exiting);
            self.pass(Some(incoming), Self::enter);
        } else {
            self.pass(outgoing, Self::start_exiting);
            self.pass(outgoing, Self::exit);
            let is_on_stage = self.tree.live(incoming).is_some() && self.tree.is_staged(incoming.index());
            self.scenes.current = is_on_stage.then_some(incoming);
            if let Some(scene) = outgoing {
                self.retire(scene);
            }
            self.pass(self.scenes.current, Self::enter);
            self.pass(self.scenes.current, Self::finish_entering);
            self.announce(&AfterSceneSwitch {});
        }
    }

    fn finish_switch(&mut self) {
        let outgoing = self.scenes.switch.as_ref().and_then(|switch| switch.outgoing);
        self.pass(outgoing, Self::exit);
        self.scenes.switch = None;
        self.pass(self.scenes.current, Self::finish_entering);
        if let Some(scene) = outgoing {
            self.retire(scene);
        }
        self.announce(&AfterSceneSwitch {});
    }

    /// Takes a scene one stage on, and runs its hooks.
    fn pass(&mut self, scene: Option<Id>, stage: fn(&mut Self, u32)) {
        if let Some(index) = scene.and_then(|scene| self.tree.live(scene)) {
            stage(self, index);
            self.queue_released_tasks();
            self.flush();
        }
    }

    pub(super) fn exit_scenes(&mut self) {
        if self.scenes.switch.is_some() {
            self.finish_switch();
        }
        self.pass(self.scenes.current, Self::start_exiting);
        self.pass(self.scenes.current, Self::exit);
        self.scenes = Default::default();
    }
}
