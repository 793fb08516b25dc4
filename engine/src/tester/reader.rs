//! Playing a game as a screen reader does.

use super::Tester;
use crate::access::{self, Item};
use crate::base::{Error, Result};
use crate::input::{InputEvent, ReaderAction};
use crate::ui::{Role, Value};
use std::fmt::Write;

impl Tester {
    /// What a screen reader finds, with a line for each thing: its role, name, value and state.
    pub fn reader_tree(&self) -> String {
        let mut text = String::new();
        let mut depths = Vec::new();
        for Item { id, parent, role, name, value, enabled, .. } in access::survey(&self.d) {
            let depth = parent.map_or(0, |parent| depths[parent] + 1);
            depths.push(depth);
            _ = write!(text, "{}{role:?} {name:?}", "  ".repeat(depth));
            _ = match value {
                Value::None => Ok(()),
                Value::On(on) => text.write_str(if on { " on" } else { " off" }),
                Value::Number { value, .. } => write!(text, " {value}"),
                Value::Text(value) => write!(text, " {value:?}"),
            };
            if !enabled {
                text += " disabled";
            }
            if self.d.focused() == Some(id) {
                text += " focused";
            }
            text.push('\n');
        }
        text
    }

    /// Has a screen reader do something to what it knows by this name, and runs a frame. A widget comes before a label
    /// of the same name.
    pub fn reader_does(&mut self, name: &str, action: ReaderAction) -> Result<()> {
        let named = access::survey(&self.d).into_iter().filter(|item| item.name == name);
        let Some(item) = named.min_by_key(|item| item.role == Role::Text) else {
            return Err(Error::Invalid(format!(
                "a screen reader finds no {name:?} among these:\n{}",
                self.reader_tree()
            )));
        };
        if !self.d.has_screen_reader() {
            self.d.feed(InputEvent::ScreenReader(true));
        }
        self.d.feed(InputEvent::Reader(access::key(item.id), action));
        self.frames(1)
    }

    /// What the game has [spoken](crate::Director::speak) since the last call, up to the latest 32. A reader listens
    /// from the first [`reader_does`](Self::reader_does), or once [`InputEvent::ScreenReader`] is fed.
    pub fn speech(&mut self) -> Vec<String> {
        access::take_speech(&mut self.d)
    }
}
