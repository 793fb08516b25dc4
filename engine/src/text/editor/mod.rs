//! Text that is being edited, kept in cosmic-text's editor, with its selection and its history.

mod cells;
mod history;

pub(crate) use cells::{Cells, Lean};

use super::Typesetter;
use cosmic_text::{
    Action, Attrs, Buffer, Change, ChangeItem, Cursor, Edit, Editor, Metrics, Motion, Selection, Shaping,
};
use history::{History, Step};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// The editor's time grows with the square of the lines in one change, so past this many its buffer is filled anew.
const MANY_LINES: usize = 64;

/// What the caret moves by, in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Grapheme,
    Word,
}

/// Offsets are in bytes of the whole text, whose only line break is `\n`.
///
/// The editor's buffer is never shaped. It could not lay out a bitmap font, so labels do that for every font.
#[derive(Clone)]
pub(crate) struct Document {
    editor: Editor<'static>,
    /// The lines of the editor's buffer, joined.
    text: String,
    history: History,
}

impl Document {
    pub fn new() -> Self {
        let editor = Editor::new(Buffer::new_empty(Metrics::new(1.0, 1.0)));
        let mut document = Self { editor, text: String::new(), history: History::default() };
        document.refill();
        document
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Puts the caret at the end. The history is of the old text, and goes with it.
    pub fn set_text(&mut self, text: String) {
        if text != self.text {
            self.text = text;
            self.history = History::default();
            self.refill();
        }
        self.select(self.text.len(), self.text.len());
    }

    fn refill(&mut self) {
        self.editor.with_buffer_mut(|buffer| buffer.set_text(&self.text, &Attrs::new(), Shaping::Advanced, None));
    }

    fn offset_of(&self, cursor: Cursor) -> usize {
        self.text.split('\n').take(cursor.line).map(|line| line.len() + 1).sum::<usize>() + cursor.index
    }

    /// An offset past the end, or inside a character, is moved back.
    fn cursor_at(&self, offset: usize) -> Cursor {
        let mut offset = offset.min(self.text.len());
        while !self.text.is_char_boundary(offset) {
            offset -= 1;
        }
        cursor_after(Cursor::new(0, 0), &self.text[..offset])
    }

    pub fn caret(&self) -> usize {
        self.offset_of(self.editor.cursor())
    }

    /// The end of the selection that stays when the caret moves.
    pub fn mark(&self) -> usize {
        match self.editor.selection() {
            Selection::Normal(mark) => self.offset_of(mark),
            _ => self.caret(),
        }
    }

    pub fn selection(&self) -> Range<usize> {
        let (start, end) = self.editor.selection_bounds().unwrap_or((self.editor.cursor(), self.editor.cursor()));
        self.offset_of(start)..self.offset_of(end)
    }

    /// Whatever is typed next is undone apart from what was typed before.
    pub fn select(&mut self, mark: usize, caret: usize) {
        self.history.close();
        self.place([mark, caret]);
    }

    fn place(&mut self, ends: [usize; 2]) {
        let [mark, caret] = ends.map(|offset| self.cursor_at(offset));
        self.editor.set_selection(Selection::Normal(mark));
        self.editor.set_cursor(caret);
    }

    /// Where the caret would be after one step.
    pub fn step(&mut self, typesetter: &mut Typesetter, unit: Unit, forward: bool) -> usize {
        let motion = match (unit, forward) {
            (Unit::Grapheme, false) => Motion::Previous,
            (Unit::Grapheme, true) => Motion::Next,
            (Unit::Word, false) => Motion::PreviousWord,
            (Unit::Word, true) => Motion::NextWord,
        };
        let fonts = Typesetter::system(&mut typesetter.system);
        let (cursor, before) = (self.editor.cursor(), self.caret());
        self.editor.action(fonts, Action::Motion(motion));
        // An edit can leave the caret inside a grapheme, from where the editor only steps back.
        if motion == Motion::Next && self.caret() == before && before < self.text.len() {
            self.editor.action(fonts, Action::Motion(Motion::Previous));
            self.editor.action(fonts, Action::Motion(Motion::Next));
        }
        let after = self.caret();
        self.editor.set_cursor(cursor);
        after
    }

    /// The word, the run of spaces or the mark of punctuation that the byte at `offset` is part of.
    pub fn word_at(&self, offset: usize) -> Range<usize> {
        let mut words = self.text.split_word_bound_indices().map(|(start, word)| start..start + word.len());
        words.find(|word| word.contains(&offset)).unwrap_or(self.text.len()..self.text.len())
    }

    /// Puts `text` in place of `range`, and the caret after it. Returns whether the text has changed.
    pub fn replace(&mut self, range: Range<usize>, text: &str) -> bool {
        let caret = range.start + text.len();
        let old = &self.text[range.clone()];
        if old == text {
            self.place([caret; 2]);
            return false;
        }
        let start = self.cursor_at(range.start);
        let item = |text: &str, insert| ChangeItem { start, end: cursor_after(start, text), text: text.into(), insert };
        let mut change = Change { items: vec![item(old, false), item(text, true)] };
        change.items.retain(|item| !item.text.is_empty());
        let before = [self.mark(), self.caret()];
        self.apply(&change, [caret; 2]);
        self.history.push(Step { change, before, after: caret });
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(Step { mut change, before, .. }) = self.history.undo() else { return false };
        change.reverse();
        self.apply(&change, before);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(Step { change, after, .. }) = self.history.redo() else { return false };
        self.apply(&change, [after; 2]);
        true
    }

    fn apply(&mut self, change: &Change, selection: [usize; 2]) {
        for item in &change.items {
            let start = self.offset_of(item.start);
            if item.insert {
                self.text.insert_str(start, &item.text);
            } else {
                self.text.replace_range(start..start + item.text.len(), "");
            }
        }
        if change.items.iter().any(|item| item.end.line - item.start.line > MANY_LINES) {
            self.refill();
        } else {
            self.editor.apply_change(change);
        }
        self.place(selection);
    }
}

/// Where `text` ends if it begins at `start`.
fn cursor_after(start: Cursor, text: &str) -> Cursor {
    match text.rsplit_once('\n') {
        Some((_, last)) => Cursor::new(start.line + text.matches('\n').count(), last.len()),
        None => Cursor::new(start.line, start.index + text.len()),
    }
}
