//! What a screen reader is told, and what it asks for. `app` carries both to and from the system.

mod survey;

pub(crate) use survey::{Item, survey};

use crate::director::Director;
use crate::input::{InputEvent, ReaderAction};
use crate::tree::Id;
use crate::ui::{Intent, Value};
use std::collections::VecDeque;
use std::fmt::Display;

/// How many announcements may wait for the reader. The oldest give way.
const MAX_WAITING: usize = 32;

/// A global that exists while a reader listens.
#[derive(Default)]
struct Listening {
    speech: VecDeque<String>,
}

/// The number by which a reader, and so a recording, knows a node. None is below 2^32.
pub(crate) fn key(id: Id) -> u64 {
    u64::from(id.generation().get()) << 32 | u64::from(id.index())
}

/// Delivers an event that came from a screen reader.
pub(crate) fn deliver(d: &mut Director, event: InputEvent) {
    match event {
        InputEvent::ScreenReader(true) => _ = d.global_or_default::<Listening>(),
        InputEvent::ScreenReader(false) => _ = d.remove_global::<Listening>(),
        InputEvent::Reader(key, action) if !d.holds_input() => {
            // The reader's picture is some frames old, so its node may be gone, hidden or behind a dialog by now.
            if let Some(item) = survey(d).into_iter().find(|item| self::key(item.id) == key) {
                act(d, &item, action);
            }
        }
        _ => {}
    }
}

fn act(d: &mut Director, item: &Item, action: ReaderAction) {
    let id = item.id;
    match (action, &item.value) {
        (ReaderAction::Reveal, _) => d.reveal(id),
        (ReaderAction::Focus, _) if item.focusable => d.focus(id),
        (ReaderAction::Press, _) if item.pressable => _ = d.activate(id),
        (ReaderAction::Increase, Value::Number { .. }) => _ = d.nudge(id, Intent::Right),
        (ReaderAction::Decrease, Value::Number { .. }) => _ = d.nudge(id, Intent::Left),
        (ReaderAction::SetNumber(value), &Value::Number { min, max, step, .. }) if value.is_finite() => {
            d.enter_value(id, Value::Number { value, min, max, step });
        }
        (ReaderAction::SetText(text), Value::Text(_)) => _ = d.enter_value(id, Value::Text(text)),
        _ => {}
    }
}

/// The announcements since the last call.
pub(crate) fn take_speech(d: &mut Director) -> Vec<String> {
    if d.has_screen_reader() { d.global_mut::<Listening>().speech.drain(..).collect() } else { Vec::new() }
}

/// # Screen readers
impl Director {
    /// Has the screen reader say `text`, once it has finished what it is saying. With no reader, it does nothing.
    pub fn speak(&mut self, text: impl Display) {
        if self.has_screen_reader() {
            let speech = &mut self.global_mut::<Listening>().speech;
            if speech.len() == MAX_WAITING {
                speech.pop_front();
            }
            speech.push_back(text.to_string());
        }
    }

    /// Whether a screen reader, or another aid that reads the window, is listening. One may start or stop at any time.
    pub fn has_screen_reader(&self) -> bool {
        self.get_global::<Listening>().is_some()
    }
}
