//! What becomes of a recording while a script's error has the game wait for a fix.
//!
//! The mended game would not stop there. So each frame of the wait is recorded with a dt of 0, which lets no time pass
//! when the game is resumed or rewound.

use super::Director;
use crate::input::{InputEvent, Phase};
use crate::replay::Line;

impl Director {
    /// A game that is catching up must not wait, or the rest of its recording would pass unplayed.
    #[cfg(scripts)]
    pub(crate) fn can_wait_for_fix(&self) -> bool {
        !self.tape.borrow().is_catching_up()
    }

    /// Without hot reload no fix can come, and the recording stays one that a replay can check.
    #[cfg(scripts)]
    pub(crate) fn set_waiting_for_fix(&mut self, waiting: bool) {
        self.tape.get_mut().is_waiting = waiting && crate::asset::lock(&self.assets.asked).is_some();
    }

    /// Scripts do not hear the presses, and are not to later.
    pub(super) fn record_wait(&mut self, mut events: Vec<InputEvent>) {
        events.retain(|event| !is_press(event));
        self.record(&Line::Frame(0.0, events));
    }
}

fn is_press(event: &InputEvent) -> bool {
    use InputEvent::*;
    match event {
        KeyDown(_) | KeyRepeat(_) | MouseDown(_) | Wheel(_) | Touch(_, Phase::Down, _) | Text(_) | Paste(_) => true,
        PadButton(_, _, value) => *value > 0.0,
        _ => false,
    }
}
