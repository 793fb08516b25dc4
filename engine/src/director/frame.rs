//! The frame.

use super::{Director, Moment};
use crate::base::Result;
use crate::event::types::{AfterDraw, AfterUpdate, AfterVisit, BeforeEnd, BeforeUpdate};
use crate::output::Step;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Life {
    #[default]
    Running,
    Ending,
    Ended,
}

/// # The frame
impl Director {
    /// Runs one frame that took `dt` seconds: the main loop. An error from any callback ends the
    /// game and comes out here.
    ///
    /// During a replay, the recording gives the dt.
    pub fn step(&mut self, dt: f32) -> Result<()> {
        self.forbid_nesting("step")?;
        #[cfg(feature = "replay")]
        let dt = if self.is_replaying() && self.life == Life::Running { (self.replay_input)(self) } else { dt };
        if self.life == Life::Running
            && self.is_animating()
            && let Some(dt) = self.time.admit(dt)
        {
            self.draw_scene(dt);
            if self.error.is_none() {
                return Ok(());
            }
        }
        if self.life == Life::Ending {
            self.announce(&BeforeEnd {});
            self.shut_down();
        }
        #[cfg(feature = "replay")]
        if let (Some(error), Some(black_box)) = (&self.error, &self.tape.get_mut().black_box) {
            black_box.leave(Some(&error.to_string()));
        }
        self.error.take().map_or(Ok(()), Err)
    }

    fn draw_scene(&mut self, dt: f32) {
        self.begin_frame();
        self.timed(Step::Input, |d| {
            d.gather_input(Some(dt));
            d.deliver_input();
            d.with_router(|router, game| router.pass_time(game));
            d.call_frame_hooks(Moment::AfterInput);
        });

        self.timed(Step::Update, |d| {
            let paused = d.is_paused();
            if !paused {
                d.announce(&BeforeUpdate {});
            }
            // While the game is paused, this only reaches nodes on real time.
            d.update_scheduler(dt, paused);
            if !paused {
                d.announce(&AfterUpdate {});
            }
            d.call_frame_hooks(Moment::AfterScheduler);
            d.switch_scene(dt);
        });

        let mut is_planned = false;
        self.timed(Step::Visit, |d| {
            d.move_cameras();
            d.visit();
            d.announce(&AfterVisit {});
            // This only has work if those listeners have changed something.
            d.visit();
            is_planned = d.plan_frame();
        });

        self.timed(Step::Render, |d| {
            if is_planned {
                d.render();
            }
            d.announce(&AfterDraw {});
            d.time.frames += 1;
            d.output.present();
        });

        self.timed(Step::Drain, |d| {
            d.drain_pool();
            d.end_frame(dt);
        });
        self.output.meter.end_frame();
    }

    fn begin_frame(&mut self) {
        self.output.meter.begin_frame();
        self.tree.begin_frame();
        self.tasks.begin_frame();
        self.listen_to_links();
        self.output.sketches.begin_frame();
    }

    #[cfg_attr(not(feature = "audio"), allow(unused_variables, reason = "only sound and recordings need the dt"))]
    fn end_frame(&mut self, dt: f32) {
        self.actions.stepped = false;
        self.input.forget_changes(None);
        if self.time.eviction_is_due() {
            self.assets.evict_idle();
            self.resources.text.tidy_fonts();
        }
        #[cfg(feature = "audio")]
        self.mix_sound(dt);
        #[cfg(feature = "replay")]
        (self.check_state)(self, dt);
    }

    /// Ends the game at the start of the next loop: the scenes exit, and everything is released.
    pub fn end(&mut self) {
        if self.life == Life::Running {
            self.life = Life::Ending;
        }
    }

    /// Ends the game from outside, even where a recording would have it go on.
    pub(crate) fn stop(&mut self) {
        #[cfg(feature = "replay")]
        {
            self.tape.get_mut().is_stopped = true;
        }
        self.end();
    }

    /// Whether the game is over, so that [`step`](Self::step) does nothing more.
    pub fn has_ended(&self) -> bool {
        self.life == Life::Ended
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.life == Life::Ending
    }
}
