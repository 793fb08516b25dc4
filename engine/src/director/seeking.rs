//! Going to another frame of a recording. Closures cannot be copied, so the way back is to start over and simulate.

use super::Director;
use super::frame::Life;
use crate::base::Result;
use crate::input::{AnyButton, InputEvent, Key};
use crate::replay::Rigour;
use web_time::Instant;

/// Has a game [start over](Director::start_over), and runs its first scene again.
pub(crate) type Restart = Box<dyn Fn(&mut Director) -> Result<()>>;

impl Director {
    /// How many of the recording's frames have been run.
    pub(crate) fn position(&self) -> u64 {
        self.tape.borrow().playback.as_ref().map_or(self.frame_count(), |playback| playback.position)
    }

    /// How many frames there are to seek in.
    pub(crate) fn length(&self) -> u64 {
        self.tape.borrow().length(self.frame_count())
    }

    /// Gives way to `fresh`, which will play this game back from its start. This one is dropped without its exit hooks,
    /// which would write saves.
    pub(crate) fn start_over(&mut self, mut fresh: Self, rigour: Rigour) -> Result<()> {
        fresh.set_tape(self.tape.get_mut().rewound(rigour)?);
        let old = std::mem::replace(self, fresh);
        if let Some(mut renderer) = old.output.renderer {
            renderer.forget_game();
            self.output.set_renderer(renderer);
        }
        self.output.replay_window = old.output.replay_window;
        self.intake.diverted = old.intake.diverted;
        self.detail.is_wanted = old.detail.is_wanted;
        self.intake.bot = old.intake.bot;
        self.clipboard.text = old.clipboard.text;
        #[cfg(feature = "saves")]
        {
            self.saves = old.saves;
        }
        Ok(())
    }

    /// Plays the recording on, unseen and unheard, until `goal` of its frames have been run or there are no more. Returns
    /// false if the `deadline` came first.
    pub(crate) fn simulate(&mut self, goal: u64, deadline: Option<Instant>) -> Result<bool> {
        self.set_unheard(true);
        self.set_painting(false);
        let arrived = self.run_frames(goal, deadline);
        self.set_painting(true);
        // The player copied that long ago.
        self.clipboard.copied = false;
        arrived
    }

    fn run_frames(&mut self, goal: u64, deadline: Option<Instant>) -> Result<bool> {
        let length = self.length();
        while self.position() < goal.min(length) && self.life == Life::Running && self.is_replaying() {
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Ok(false);
            }
            self.step(0.0)?;
        }
        // Input and edits may follow the last frame. An error may be waiting to come out.
        let has_more = goal >= length && self.tape.get_mut().is_catching_up() && self.life == Life::Running;
        if has_more || self.error.is_some() {
            self.step(0.0)?;
        }
        Ok(true)
    }

    /// Holds all sound, whatever the game has set.
    #[cfg_attr(not(feature = "audio"), allow(unused_variables, reason = "there is no sound"))]
    pub(crate) fn set_unheard(&mut self, unheard: bool) {
        #[cfg(feature = "audio")]
        self.audio.set_asleep(unheard);
    }

    /// Has a game that is catching up stop that, and listen to the player.
    pub(crate) fn hand_over(&mut self) {
        let handed = self.tape.get_mut().hand_over();
        self.note(handed);
    }

    /// Releases what the recorded player holds, unless that is just the `keys` that this one does.
    pub(crate) fn hold_only(&mut self, keys: &[Key]) {
        let held = self.input.held();
        let is_wanted = |&(button, _): &(AnyButton, _)| matches!(button, AnyButton::Key(key) if keys.contains(&key));
        let lets_go = !held.iter().all(is_wanted) || self.input.raw_down(crate::input::Control::Pointer);
        if lets_go {
            self.take_in(InputEvent::LetGo);
        }
        for &key in keys {
            if lets_go || !self.input.raw_down(key) {
                self.take_in(InputEvent::KeyDown(key));
            }
        }
    }

    /// Runs the rest of a recording that is resumed with no window, and hands the game over.
    pub(crate) fn finish_resuming(&mut self) -> Result<()> {
        if !self.tape.get_mut().is_catching_up() {
            return Ok(());
        }
        self.simulate(u64::MAX, None)?;
        // A limit on its frames may have ended the game on the way. The file then stays as it is.
        if self.position() == self.length() {
            self.hand_over();
            self.hold_only(&[]);
            self.set_unheard(false);
            #[cfg(feature = "audio")]
            if let Some(heard) = &mut self.audio.heard {
                heard.clear();
            }
        }
        Ok(())
    }
}
