//! The presses and releases that polled input has yet to forget.

use super::{AnyButton, Control};
use crate::base::Clock;

/// Something that went down or up.
#[derive(Clone)]
pub(super) struct Entry {
    /// The button that did it, or `None` for the primary pointer.
    pub button: Option<AnyButton>,
    /// The control that it worked, if the entry is not for the button itself.
    pub name: Option<String>,
    pub down: bool,
}

impl Entry {
    pub fn is_about(&self, control: Control) -> bool {
        match control {
            Control::Button(button) => self.name.is_none() && self.button == Some(button),
            Control::Named(name) => self.name.as_deref() == Some(name),
            Control::Pointer => self.button.is_none(),
        }
    }
}

/// What has changed since the last fixed step on each clock, and since the last frame.
#[derive(Default)]
pub(super) struct Journal([Vec<Entry>; 3]);

/// The list for the fixed steps of a clock, or with `None` for the frame.
fn list_of(clock: Option<Clock>) -> usize {
    clock.map_or(2, |clock| clock as usize)
}

impl Journal {
    pub fn entries(&self, clock: Option<Clock>) -> &[Entry] {
        &self.0[list_of(clock)]
    }

    pub fn add(&mut self, entry: Entry) {
        for list in &mut self.0 {
            list.push(entry.clone());
        }
    }

    pub fn forget(&mut self, clock: Option<Clock>) {
        self.0[list_of(clock)].clear();
    }

    /// Takes back the last press of a button, or with `None` of the primary pointer, and all that it has done since.
    pub fn retract(&mut self, button: Option<AnyButton>) {
        for list in &mut self.0 {
            let is_press = |entry: &Entry| entry.button == button && entry.name.is_none() && entry.down;
            if let Some(press) = list.iter().rposition(is_press) {
                let since = list.split_off(press);
                list.extend(since.into_iter().filter(|entry| entry.button != button));
            }
        }
    }
}
