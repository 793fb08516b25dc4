//! The frame.

use super::Director;
use crate::base::Result;
use crate::event::types::{AfterDraw, AfterUpdate, AfterVisit, BeforeUpdate};

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Life {
    #[default]
    Running,
    Ending,
    Ended,
}

impl Director {
    /// Runs one frame that took `dt` seconds: the main loop. An error from any callback ends the
    /// game and comes out here.
    pub fn step(&mut self, dt: f32) -> Result<()> {
        self.forbid_nesting("step")?;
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
            self.shut_down();
        }
        self.error.take().map_or(Ok(()), Err)
    }

    fn draw_scene(&mut self, dt: f32) {
        self.begin_frame();
        self.poll_input();

        let paused = self.is_paused();
        if !paused {
            self.announce(&BeforeUpdate {});
        }
        // While the game is paused, this only reaches nodes on real time.
        self.update_scheduler(dt, paused);
        if !paused {
            self.announce(&AfterUpdate {});
        }

        self.switch_scene(dt);

        self.move_cameras();
        self.visit();
        self.announce(&AfterVisit {});
        self.compose();
        self.draw_overlay();

        self.render();
        self.announce(&AfterDraw {});
        self.time.frames += 1;
        self.present();
        self.measure_frame();

        self.drain_pool();
        self.end_frame();
    }

    fn begin_frame(&mut self) {
        self.meter.begin_frame();
        self.tree.begin_frame();
        self.output.sketches.begin_frame();
    }

    fn end_frame(&mut self) {
        self.actions.stepped = false;
        self.input.forget_changes(None);
        if self.time.sweep_is_due() {
            self.assets.sweep();
        }
    }

    /// Ends the game at the start of the next loop: the scenes exit, and everything is released.
    pub fn end(&mut self) {
        if self.life == Life::Running {
            self.life = Life::Ending;
        }
    }

    /// Whether the game is over, so that [`step`](Self::step) does nothing more.
    pub fn has_ended(&self) -> bool {
        self.life == Life::Ended
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.life == Life::Ending
    }
}
