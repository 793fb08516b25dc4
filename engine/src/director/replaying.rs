//! The Director's part in recording a game and playing it back.

use super::Director;
use crate::input::InputEvent;
use crate::replay::{Line, Tape};

impl Director {
    /// Records the input from outside that a frame of `dt`, or with `None` a poll, is about to deliver.
    pub(super) fn record_input(&mut self, dt: Option<f32>) {
        let events = std::mem::take(&mut self.intake.unrecorded);
        if self.is_recording() && (dt.is_some() || !self.intake.inbox.is_empty()) {
            let line = match dt {
                Some(dt) => Line::Frame(dt, events),
                None => Line::Poll(events),
            };
            let written = self.tape.get_mut().write(&line, true);
            self.note(written);
        }
    }

    /// Feeds the recording up to its next frame, and returns that frame's dt. After the last, it ends the game.
    pub(super) fn replay_input(&mut self) -> f32 {
        while !self.is_ending() {
            let frame = self.frame_count();
            let Some(playback) = self.tape.get_mut().playback() else { break };
            match playback.next_input(frame) {
                Ok(Some(Line::Frame(dt, events))) => {
                    self.take_in(events);
                    return dt;
                }
                Ok(Some(Line::Poll(events))) => {
                    self.take_in(events);
                    self.deliver_input();
                }
                Ok(_) => self.end(),
                Err(error) => self.fail(error),
            }
        }
        0.0
    }

    /// The dts of the replay's next two frames, as far as it has any.
    #[cfg(films)]
    pub(crate) fn coming_dts(&mut self) -> [Option<f64>; 2] {
        let mut dts = self.tape.get_mut().playback().into_iter().flat_map(|playback| playback.coming_dts());
        [dts.next(), dts.next()].map(|dt| dt.map(|dt| self.time.admit(dt).map_or(0.0, f64::from)))
    }

    fn take_in(&mut self, events: Vec<InputEvent>) {
        for event in events {
            self.intake.inbox.push(event);
        }
    }

    /// Records the state at the end of a frame, or compares it with the recording.
    pub(super) fn check_state(&mut self) {
        if matches!(self.tape.get_mut(), Tape::Off) || self.error.is_some() {
            return;
        }
        let hash = self.state_hash() as u16;
        let frame = self.frame_count();
        let result = match self.tape.get_mut() {
            Tape::Playing(playback) => playback.check(hash, frame),
            tape => tape.write(&Line::Check(hash), false),
        };
        self.note(result);
    }
}
