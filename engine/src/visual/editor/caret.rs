//! Moving an editor's caret, and selecting and deleting by such moves.

use super::TextEditor;
use crate::draw::Sizing;
use crate::text::editor::{Lean, Unit};
use glam::Vec2;
use std::ops::Range;

/// A move of the caret of a [`TextEditor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaretMove {
    /// One grapheme towards the start of the text.
    Back,
    /// One grapheme towards the end of the text.
    Forward,
    /// To the start of a word.
    WordBack,
    /// To the end of a word.
    WordForward,
    /// As `Back`, or as `Forward` in a paragraph that runs from the right.
    Left,
    /// As `Forward`, or as `Back` in a paragraph that runs from the right.
    Right,
    /// As `WordBack`, or as `WordForward` in a paragraph that runs from the right.
    WordLeft,
    /// As `WordForward`, or as `WordBack` in a paragraph that runs from the right.
    WordRight,
    /// To where the row begins.
    RowStart,
    /// To where the row ends.
    RowEnd,
    /// Down by this many rows, or up if it is negative. Past the first or the last, it goes to that end of the text.
    Rows(i32),
    /// To the start of the text.
    Start,
    /// To the end of the text.
    End,
}

/// # The caret and the selection
///
/// While there is unfinished text, only [`select`](Self::select) has any effect.
impl TextEditor {
    /// The bytes that are selected. With no selection, it is empty and lies at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.document.selection()
    }

    /// Selects from `mark` to `caret`, in either order. An offset past the end or inside a character is moved back.
    pub fn select(&mut self, mark: usize, caret: usize) {
        self.touch();
        self.document.select(mark, caret);
    }

    /// Selects the word at the caret. After [`point`](Self::point), that is the one that was pointed at.
    pub fn select_word(&mut self) {
        if self.is_composing() {
            return;
        }
        let (before, after) = self.text().split_at(self.document.caret());
        let ends_word = self.lean == Lean::Before || after.is_empty() || after.starts_with('\n');
        let starts_line = before.is_empty() || before.ends_with('\n');
        let word = self.document.word_at(before.len() - usize::from(ends_word && !starts_line));
        self.select(word.start, word.end);
    }

    /// Puts the caret as near to `point` as it can go. If `selecting`, the selection's other end stays.
    pub fn point(&mut self, sizing: &mut Sizing, point: Vec2, selecting: bool) {
        if !self.is_composing() {
            let sheet = self.laid_out(sizing);
            let (offset, lean) = sheet.hit(sheet.row_at(point.y), point.x);
            self.place(offset, lean, selecting);
        }
    }

    /// Moves the caret. If `selecting`, the selection's other end stays. If not, a move by a grapheme or a word only
    /// goes to that end of a selection.
    pub fn move_caret(&mut self, sizing: &mut Sizing, how: CaretMove, selecting: bool) {
        if self.is_composing() {
            return;
        }
        let selection = self.selection();
        let (offset, lean) = match self.as_step(sizing, how) {
            Some((_, forward)) if !selecting && !selection.is_empty() => {
                (if forward { selection.end } else { selection.start }, Lean::Natural)
            }
            _ => self.target(sizing, how),
        };
        let column = matches!(how, CaretMove::Rows(_)).then(|| self.column(sizing));
        self.place(offset, lean, selecting);
        self.column = column;
    }

    /// Deletes the selection, or with none, what the caret would pass on this move. Returns whether that was anything.
    pub fn delete(&mut self, sizing: &mut Sizing, how: CaretMove) -> bool {
        if self.is_composing() {
            return false;
        }
        let mut range = self.selection();
        if range.is_empty() {
            let (offset, _) = self.target(sizing, how);
            range = range.start.min(offset)..range.end.max(offset);
        }
        self.replace(range, "")
    }

    fn place(&mut self, offset: usize, lean: Lean, selecting: bool) {
        self.select(if selecting { self.document.mark() } else { offset }, offset);
        self.lean = lean;
    }

    fn column(&mut self, sizing: &mut Sizing) -> f32 {
        self.column.unwrap_or_else(|| self.caret_box(sizing).min.x)
    }

    /// What a move steps by, and whether forward, if it follows the order of the text.
    fn as_step(&mut self, sizing: &mut Sizing, how: CaretMove) -> Option<(Unit, bool)> {
        let caret = self.document.caret();
        let mut from_right = || self.laid_out(sizing).runs_from_right(caret);
        match how {
            CaretMove::Back => Some((Unit::Grapheme, false)),
            CaretMove::Forward => Some((Unit::Grapheme, true)),
            CaretMove::WordBack => Some((Unit::Word, false)),
            CaretMove::WordForward => Some((Unit::Word, true)),
            CaretMove::Left => Some((Unit::Grapheme, from_right())),
            CaretMove::Right => Some((Unit::Grapheme, !from_right())),
            CaretMove::WordLeft => Some((Unit::Word, from_right())),
            CaretMove::WordRight => Some((Unit::Word, !from_right())),
            _ => None,
        }
    }

    fn target(&mut self, sizing: &mut Sizing, how: CaretMove) -> (usize, Lean) {
        if let Some((unit, forward)) = self.as_step(sizing, how) {
            return (self.document.step(sizing.0, unit, forward), Lean::Natural);
        }
        let column = self.column(sizing);
        let (caret, lean) = (self.document.caret(), self.lean);
        let (start, end) = ((0, Lean::Natural), (self.text().len(), Lean::Natural));
        let sheet = self.laid_out(sizing);
        let (row, _) = sheet.caret(caret, lean);
        match how {
            CaretMove::RowStart => (sheet.row_bytes(row).start, Lean::After),
            CaretMove::RowEnd => (sheet.row_bytes(row).end, Lean::Before),
            CaretMove::Rows(rows) => match row.checked_add_signed(rows as isize) {
                None => start,
                Some(row) if row >= sheet.rows() => end,
                Some(row) => sheet.hit(row, column),
            },
            CaretMove::Start => start,
            _ => end,
        }
    }
}
