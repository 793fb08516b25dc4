//! The Director's part in recording a game and playing it back.

use super::Director;
use crate::replay::{Line, Tape};

impl Director {
    /// Records the input from outside that a frame of `dt`, or with `None` a poll, is about to deliver.
    pub(super) fn record_input(&mut self, dt: Option<f32>) {
        let events = std::mem::take(&mut self.inbox.unrecorded);
        if self.is_recording() && (dt.is_some() || !self.inbox.events.is_empty()) {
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
            match self.tape.get_mut().next_if(|_| true) {
                Some(Line::Frame(dt, events)) => {
                    self.inbox.events.extend(events);
                    return dt;
                }
                Some(Line::Poll(events)) => {
                    self.inbox.events.extend(events);
                    self.deliver_input();
                }
                Some(_) => self.differ(),
                None => self.end(),
            }
        }
        0.0
    }

    /// Records the state at the end of a frame, or compares it with the recording.
    pub(super) fn check_state(&mut self) {
        if matches!(self.tape.get_mut(), Tape::Off) || self.error.is_some() {
            return;
        }
        let check = self.state_hash() as u16;
        let tape = self.tape.get_mut();
        let agrees = tape.is_over()
            || tape.next_if(|line| matches!(line, Line::Check(recorded) if *recorded == check)).is_some();
        let written = tape.write(&Line::Check(check), false);
        self.note(written);
        if self.is_replaying() && !agrees {
            self.differ();
        }
    }

    fn differ(&mut self) {
        let error = self.tape.borrow().differs(&format!("in frame {}", self.frame_count()));
        self.fail(error);
    }
}
