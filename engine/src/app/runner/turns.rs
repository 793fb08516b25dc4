//! Taking turns: running a frame when one is due, and waiting for the next.

use super::Runner;
use crate::app::pacing::{Demand, Turn};
use std::time::Duration;
use web_time::Instant;
use winit::event_loop::{ActiveEventLoop, ControlFlow};

/// How long a frame waits for the redraw that it asked for.
const PATIENCE: Duration = Duration::from_millis(100);

/// What the inspector is told that a turn took, while the game seeks.
const SEEKING_DT: f32 = 0.1;

impl Runner {
    fn demand(&self) -> Demand {
        let is_idle = self.d.output.is_hidden() || !self.d.is_animating();
        #[cfg(travel)]
        let is_idle = is_idle && !self.travel.as_ref().is_some_and(|travel| travel.needs_turns());
        Demand {
            rate: self.d.window.frame_rate,
            is_idle,
            was_skipped: self.d.output.renderer.as_ref().is_some_and(|renderer| renderer.skipped),
        }
    }

    fn is_due(&self) -> bool {
        self.pacer.due(self.demand()).is_none_or(|due| due <= Instant::now())
    }

    fn take_turn(&mut self, event_loop: &ActiveEventLoop) {
        self.notice_loss();
        let demand = self.demand();
        let (Some(window), Some(renderer)) = (&self.window, &mut self.d.output.renderer) else { return };
        self.pacer.set_display(window.placement.millihertz);
        // A browser keeps showing a canvas by itself.
        renderer.keeps_frames = self.pacer.repeats(demand) && !cfg!(web);
        match self.pacer.turn(Instant::now(), demand) {
            Turn::Frame(dt) => self.frame(event_loop, dt),
            Turn::Repeat if self.d.output.withheld => {}
            Turn::Repeat => renderer.repeat(),
        }
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop, measured: f32) {
        let Some(window) = &mut self.window else { return };
        #[cfg(gamepads)]
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.d, self.translator.has_focus());
        }
        self.services.poll(&mut self.d);
        window.poll(&mut self.d);
        if self.takes_frame(measured) {
            self.step_game(measured);
        }
        let progress = self.progress();
        if let Some(window) = &mut self.window {
            window.show_progress(progress);
            if progress.is_none() {
                window.apply(event_loop, &mut self.d);
            }
        }
        self.services.end_frame(&self.d);
        if self.d.is_ending() || self.d.has_ended() {
            event_loop.exit();
        }
    }

    /// How far the game has come, in percent, if it is seeking.
    fn progress(&self) -> Option<u64> {
        #[cfg(travel)]
        return self.travel.as_ref()?.progress(&self.d);
        #[cfg(not(travel))]
        None
    }

    /// Gives seeking and the inspector their turn. Returns whether the game is then to run a frame.
    #[cfg_attr(not(travel), allow(unused_variables, reason = "no game seeks"))]
    fn takes_frame(&mut self, dt: f32) -> bool {
        #[cfg(travel)]
        if let Some(travel) = &mut self.travel {
            let was_seeking = travel.is_seeking();
            let takes = travel.turn(&mut self.d, dt);
            if was_seeking {
                self.pacer.rest();
            }
            return takes.unwrap_or_else(|error| {
                self.d.stop();
                self.result = Err(error);
                false
            });
        }
        true
    }

    fn step_game(&mut self, measured: f32) {
        // A game in a hidden tab or in a phone's background stands still.
        let sleeps = cfg!(any(web, phone)) && self.d.output.is_hidden();
        if sleeps || !self.d.is_animating() {
            self.d.poll_input();
            self.pacer.rest();
        }
        self.hush();
        let stands_still = self.d.output.is_hidden() && (sleeps || !self.d.is_animating());
        self.step(if stands_still { 0.0 } else { self.app.fixed_dt.unwrap_or(measured) });
    }

    /// Holds all sound while the game sleeps.
    pub(super) fn hush(&mut self) {
        #[cfg(all(any(web, phone), feature = "audio"))]
        self.d.audio.set_asleep(self.d.output.is_hidden());
    }

    pub(super) fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        self.asked = None;
        // While a window is dragged on Windows, the loop never comes to rest, and only one redraw can lead to the next.
        let is_held = cfg!(windows) && !std::mem::take(&mut self.has_waited);
        if is_held && let Some(due) = self.pacer.due(self.demand()) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()).min(PATIENCE));
        }
        // The system asks for redraws too, and must not push the game past its frame rate.
        if self.is_due() {
            self.take_turn(event_loop);
        }
        if let Some(window) = &self.window
            && (is_held || (cfg!(windows) && self.pacer.follows(self.demand())))
        {
            window.raw.request_redraw();
        }
    }

    pub(super) fn step(&mut self, dt: f32) {
        let stepped = self.d.step(dt);
        if self.result.is_ok() {
            self.result = stepped;
        }
    }

    /// Takes a turn if the timer says so and no redraw will come. Returns until when the loop may sleep.
    pub(super) fn wait_for_turn(&mut self, event_loop: &ActiveEventLoop) -> ControlFlow {
        // Seeking goes as fast as it can, and waits for no redraw.
        if self.progress().is_some() {
            self.frame(event_loop, SEEKING_DT);
            return ControlFlow::Poll;
        }
        if self.is_due() && self.demand().is_idle {
            self.take_turn(event_loop);
        } else if self.is_due() {
            // A compositor sends no redraws to a window that it does not show. The game must go on, and must
            // not present, which would wait for it.
            if self.asked.take_if(|asked| asked.elapsed() >= PATIENCE).is_some() {
                self.d.output.withheld = true;
                self.take_turn(event_loop);
                self.d.output.withheld = false;
            }
            if let Some(window) = &self.window {
                window.raw.request_redraw();
            }
            return ControlFlow::WaitUntil(*self.asked.get_or_insert_with(Instant::now) + PATIENCE);
        }
        self.pacer.due(self.demand()).map_or(ControlFlow::Poll, ControlFlow::WaitUntil)
    }
}
