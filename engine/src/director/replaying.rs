//! The Director's part in recording a game and playing it back.

use super::Director;
use super::frame::Life;
use crate::base::{Error, Result};
use crate::input::InputEvent;
use crate::replay::{Hashing, Header, Line, Tape};
use glam::UVec2;

impl Director {
    /// Has a game that is yet to start use `tape`. If that is played back, the game starts as the recorded one did.
    pub(crate) fn set_tape(&mut self, tape: Tape) {
        if let Some(header) = tape.header() {
            self.set_seed(header.seed);
            self.output.screen.pixels = header.pixels.max(UVec2::ONE);
            self.system_languages = header.languages.clone();
            self.host = header.host;
        }
        self.tape = tape.into();
        self.replay_input = Self::replay_input;
        self.check_state = Self::check_state;
    }

    pub(super) fn record(&mut self, line: &Line) {
        let written = self.tape.get_mut().write(line);
        self.note(written);
    }

    /// Records the input from outside that a frame of `dt`, or with `None` a poll, is about to deliver.
    pub(super) fn record_input(&mut self, dt: Option<f32>) {
        let events = std::mem::take(&mut self.intake.unrecorded);
        match dt {
            #[cfg(travel)]
            Some(_) if self.tape.get_mut().is_waiting => self.record_wait(events),
            Some(dt) if self.is_recording() => self.record(&Line::Frame(dt, events)),
            None if self.is_recording() && !self.intake.inbox.is_empty() => self.record(&Line::Poll(events)),
            _ => {}
        }
    }

    /// Feeds the recording up to its next frame, and returns that frame's dt. After the last, it ends a replay.
    pub(super) fn replay_input(&mut self) -> f32 {
        while !self.is_ending() {
            let frame = self.frame_count();
            let tape = self.tape.get_mut();
            let (is_catching_up, lingers) = (tape.is_catching_up(), tape.lingers);
            let Some(playback) = &mut tape.playback else { break };
            match playback.next_input(frame) {
                // A game whose code has changed may have stopped its frames. It must hear the input that starts them again.
                // So must one that spent the frame waiting for a fix.
                Ok(Some(Line::Frame(dt, events))) if is_catching_up && (dt == 0.0 || !self.is_animating()) => {
                    self.replay_poll(events);
                    break;
                }
                Ok(Some(Line::Frame(dt, events))) => {
                    self.replay_events(events);
                    return dt;
                }
                Ok(Some(Line::Poll(events))) => self.replay_poll(events),
                Ok(Some(Line::Edit(edit))) => self.replay_edit(edit),
                Ok(_) if is_catching_up || lingers => break,
                Ok(_) => self.end(),
                Err(error) => self.fail(error),
            }
        }
        0.0
    }

    /// The real time that a frame of `dt` would now add.
    #[cfg(films)]
    pub(crate) fn admitted(&self, dt: f32) -> f64 {
        self.time.admit(dt).map_or(0.0, f64::from)
    }

    fn replay_poll(&mut self, events: Vec<InputEvent>) {
        self.replay_events(events);
        self.record_input(None);
        self.deliver_input();
        self.overrule_end();
    }

    fn replay_events(&mut self, events: Vec<InputEvent>) {
        for event in events {
            match event {
                // The game may no longer ask for the file, or the file may have been mended.
                InputEvent::Loaded(path, _) if self.tape.get_mut().is_catching_up() => self.take_in_load(&path),
                event => self.take_in(event),
            }
        }
    }

    /// Records the state at the end of a frame, or compares it with the recording, or both.
    #[cfg_attr(web, allow(unused_variables, reason = "only detail needs the dt"))]
    pub(super) fn check_state(&mut self, dt: f32) {
        if !self.tape.get_mut().is_on() || self.error.is_some() {
            return;
        }
        let hashing = self.tape.get_mut().header().map_or(Hashing::Sums, Header::hashing);
        let played_hash = self.check(hashing);
        // An old recording that is resumed is written again as a new one.
        let is_renewed = hashing != Hashing::Sums && self.is_recording();
        let hash = if is_renewed { self.check(Hashing::Sums) } else { played_hash };
        let frame = self.frame_count();
        let reached = self.tape.get_mut().playback.as_mut().map_or(Ok(()), |playback| playback.reach_check(frame));
        self.note(reached);
        #[cfg(not(web))]
        self.check_detail(dt);
        if let Some(playback) = &mut self.tape.get_mut().playback {
            let checked = playback.check(played_hash, frame);
            self.note(checked);
        }
        self.record(&Line::Check(hash));
        self.overrule_end();
    }

    /// Most recordings end with the player quitting. A game that is resumed goes on from there, and so does its replay.
    fn overrule_end(&mut self) {
        let may_go_on = self.is_ending() && self.error.is_none();
        let tape = self.tape.get_mut();
        let went_on = tape.playback.as_mut().is_some_and(|playback| playback.goes_on());
        if may_go_on && !tape.is_stopped && (went_on || tape.lingers || tape.is_catching_up()) {
            self.life = Life::Running;
            self.record(&Line::GoOn);
        }
    }

    /// Records the error that the game meets in reading something. A replay returns the recorded one.
    pub(super) fn pass_error(&self, deed: &str, name: &str, error: Option<&Error>) -> Result<()> {
        if self.input.for_bot { Ok(()) } else { self.tape.borrow_mut().pass_error(deed, name, error) }
    }
}
