//! Resuming and rewinding in a window: deciding, in each turn, whether the game plays, seeks or stands still.

use crate::base::Result;
use crate::director::{Director, Restart};
use crate::input::InputEvent;
#[cfg(feature = "ui")]
use crate::inspector::Apart;
use crate::replay::{Playhead, Surroundings};
use glam::UVec2;
use std::time::Duration;
use web_time::Instant;

/// How long a game seeks before the window has its turn.
const SLICE: Duration = Duration::from_millis(80);

pub(super) struct Travel {
    restart: Option<Restart>,
    playhead: Playhead,
    /// The true ones, which a game that is not live is not told of.
    surroundings: Surroundings,
    /// Whether the game hears the player.
    is_live: bool,
    #[cfg(feature = "ui")]
    pub inspector: Option<Apart>,
}

impl Travel {
    /// For a game that has just started, in a window of these `pixels` on a system with these `languages`.
    pub fn new(d: &mut Director, restart: Option<Restart>, pixels: UVec2, languages: Vec<String>) -> Self {
        d.divert_input();
        let goal = d.tape.get_mut().is_catching_up().then_some(u64::MAX);
        Self {
            playhead: Playhead { can_rewind: restart.is_some(), goal, ..Playhead::default() },
            restart,
            surroundings: Surroundings::new(pixels, languages),
            is_live: false,
            #[cfg(feature = "ui")]
            inspector: None,
        }
    }

    pub fn is_seeking(&self) -> bool {
        self.playhead.goal.is_some()
    }

    pub fn progress(&self, d: &Director) -> Option<u64> {
        self.playhead.goal.map(|goal| (d.position() * 100 / goal.min(d.length()).max(1)).min(100))
    }

    fn is_inspected(&self) -> bool {
        #[cfg(feature = "ui")]
        return self.inspector.as_ref().is_some_and(Apart::is_open);
        #[cfg(not(feature = "ui"))]
        false
    }

    /// Whether there is something to show, whatever the game says of its own frames.
    pub fn needs_turns(&self) -> bool {
        (self.is_seeking() || self.playhead.is_held || self.is_inspected())
            && self.surroundings.shown_pixels().is_some()
    }

    /// Does all of a turn but the game's own frame. Returns whether that is to be run.
    pub fn turn(&mut self, d: &mut Director, dt: f32) -> Result<bool> {
        let was_inspected = self.is_inspected();
        self.sort_input(d);
        #[cfg(feature = "ui")]
        if let Some(inspector) = &mut self.inspector {
            inspector.step(d, &mut self.playhead, dt)?;
        }
        #[cfg(not(feature = "ui"))]
        let _ = dt;
        let tape = d.tape.get_mut();
        tape.lingers = !tape.is_recording() && (self.is_inspected() || self.playhead.is_held);
        let is_at_end = tape.lingers && tape.playback.as_ref().is_some_and(|playback| playback.is_over());
        self.playhead.is_held |= is_at_end;

        if d.is_ending() {
            return Ok(true);
        }
        if let Some(goal) = self.playhead.goal {
            self.leave_off(d);
            return self.seek(d, goal).map(|()| false);
        }
        let steps = std::mem::take(&mut self.playhead.steps) && !is_at_end;
        if self.playhead.is_held && !steps {
            self.leave_off(d);
            (d.look_at_files)(d);
            self.show(d);
            return Ok(false);
        }
        self.go_on(d);
        if !d.is_animating() && (was_inspected || self.is_inspected()) {
            self.show(d);
        }
        Ok(true)
    }

    fn sort_input(&mut self, d: &mut Director) {
        for event in d.divert_input() {
            #[cfg(feature = "ui")]
            if self.inspector.as_mut().is_some_and(|inspector| !inspector.share(&event, d)) {
                continue;
            }
            self.surroundings.note(&event);
            if event == InputEvent::CloseRequested {
                // The game may want to save, or to ask.
                self.playhead.is_held = false;
                d.admit(event);
            } else if self.is_live || d.is_replaying() {
                d.admit(event);
            }
        }
    }

    fn leave_off(&mut self, d: &mut Director) {
        self.is_live = false;
        d.set_unheard(true);
        d.output.replay_window = self.surroundings.shown_pixels().or(d.output.replay_window);
    }

    /// Has a replay play on, and hands any other game to the player.
    fn go_on(&mut self, d: &mut Director) {
        d.set_unheard(false);
        #[cfg(feature = "audio")]
        {
            d.audio.audible = true;
        }
        d.hand_over();
        if d.is_replaying() || std::mem::replace(&mut self.is_live, true) {
            return;
        }
        d.output.replay_window = None;
        for event in self.surroundings.news_for(&d.tape.get_mut().told) {
            d.admit(event);
        }
        d.hold_only(&self.surroundings.keys);
    }

    fn seek(&mut self, d: &mut Director, goal: u64) -> Result<()> {
        if goal < d.position() {
            self.start_over(d)?;
        }
        match d.simulate(goal, Some(Instant::now() + SLICE)) {
            Ok(true) => {
                self.playhead.goal = None;
                self.show(d);
            }
            Ok(false) => {
                if let Some(renderer) =
                    d.output.renderer.as_mut().filter(|_| self.surroundings.shown_pixels().is_some())
                {
                    renderer.repeat();
                }
            }
            // The frame before an error is the one to look at. Only a game that starts over can go there.
            Err(error) if self.playhead.is_held && d.position() > 1 && self.restart.is_some() => {
                log::error!("{error}; the game goes to the frame before that");
                self.playhead.goal = Some(d.position() - 1);
                self.start_over(d)?;
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn start_over(&self, d: &mut Director) -> Result<()> {
        let Some(restart) = &self.restart else { return Ok(()) };
        restart(d)?;
        let tape = d.tape.get_mut();
        tape.lingers = !tape.is_recording();
        Ok(())
    }

    fn show(&self, d: &mut Director) {
        if self.surroundings.shown_pixels().is_some() && !d.has_ended() {
            d.redraw();
        }
    }
}
