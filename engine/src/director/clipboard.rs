//! The clipboard. A game in a window uses the desktop's, and any other has one of its own.

use super::Director;
use crate::input::InputEvent;

#[derive(Default)]
pub(crate) struct Clipboard {
    /// What the game last copied.
    pub text: String,
    /// What the game has asked for since the last frame.
    pub copied: bool,
    pub wanted: bool,
    /// Whether what is wanted keeps its line breaks.
    lines: bool,
}

/// # The clipboard
impl Director {
    /// Puts `text` on the clipboard.
    pub fn copy_text(&mut self, text: impl Into<String>) {
        self.clipboard.text = text.into();
        self.clipboard.copied = true;
    }

    /// Has the clipboard's text arrive in the next frame, as [`TextInput`](crate::TextInput) on one line.
    pub fn paste_text(&mut self) {
        self.clipboard.wanted = true;
        self.clipboard.lines = false;
    }

    /// Has the clipboard's text arrive in the next frame with its line breaks, as [`Pasted`](crate::Pasted).
    pub fn paste_lines(&mut self) {
        self.clipboard.wanted = true;
        self.clipboard.lines = true;
    }

    pub(super) fn collect_paste(&mut self) {
        if !std::mem::take(&mut self.clipboard.wanted) {
            return;
        }
        if self.clipboard.lines {
            self.admit(InputEvent::Paste(self.clipboard.text.clone()));
        } else {
            let lines: Vec<&str> = self.clipboard.text.lines().collect();
            self.admit(InputEvent::Text(lines.join(" ").replace('\t', " ")));
        }
    }
}
