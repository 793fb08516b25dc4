//! Text to edit, for a widget to be built on.

mod caret;
mod sheet;

pub use caret::CaretMove;

use crate::asset::Font;
use crate::base::Rect;
use crate::draw::{Canvas, Sizing};
use crate::text::editor::{Document, Lean};
use sheet::Sheet;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Text with a caret, a selection, undo and an input method's unfinished text. It hears no input by itself.
/// [`TextField`](crate::TextField) and [`TextArea`](crate::TextArea) are built on it, and a game's own console can be.
///
/// Offsets are in bytes. Places are measured from the top left of the text, with y up. The default is
/// [`one_line`](Self::one_line).
#[derive(Clone)]
pub struct TextEditor {
    document: Document,
    sheet: Sheet,
    max_length: usize,
    /// An input method's unfinished text, and its own caret in that.
    composing: String,
    composing_caret: usize,
    lean: Lean,
    /// The x that moves from row to row aim for, so that a short row on the way does not shift the caret.
    column: Option<f32>,
}

impl Default for TextEditor {
    fn default() -> Self {
        Self::one_line()
    }
}

/// # The text
impl TextEditor {
    /// An empty editor that keeps to one row, and takes no control character.
    pub fn one_line() -> Self {
        Self::new(false)
    }

    /// An empty editor that wraps its lines, and takes no control character but line breaks and tabs. Every kind of
    /// line break becomes `\n`.
    pub fn many_lines() -> Self {
        Self::new(true)
    }

    fn new(wraps: bool) -> Self {
        Self {
            document: Document::new(),
            sheet: Sheet::new(wraps),
            max_length: usize::MAX,
            composing: String::new(),
            composing_caret: 0,
            lean: Lean::Natural,
            column: None,
        }
    }

    /// All of the text, without an input method's unfinished text.
    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// Replaces the text, however long, and puts the caret at the end. If the text differs, nothing is left to undo.
    pub fn set_text(&mut self, text: &str) {
        self.document.set_text(self.cleaned(text));
        self.touch();
    }

    /// Sets the most characters that [`insert`](Self::insert) lets the text grow to. The default is no limit.
    pub fn set_max_length(&mut self, characters: usize) {
        self.max_length = characters;
    }

    /// Puts as many whole graphemes of `text` as fit in place of the selection, and drops any unfinished text. Returns
    /// whether the text has changed.
    pub fn insert(&mut self, text: &str) -> bool {
        let (selection, own) = (self.selection(), self.text());
        let kept = own.chars().count() - own[selection.clone()].chars().count();
        let text = self.cleaned(text);
        self.replace(selection, fitting(&text, self.max_length.saturating_sub(kept)))
    }

    fn replace(&mut self, range: Range<usize>, text: &str) -> bool {
        self.composing.clear();
        self.touch();
        self.document.replace(range, text)
    }

    /// Shows an input method's unfinished text in place of the selection, with the caret at the byte `caret` of it, or
    /// else at its end. An empty text ends that.
    pub fn compose(&mut self, text: &str, caret: Option<usize>) {
        let before_caret = caret.and_then(|caret| text.get(..caret)).unwrap_or(text);
        self.composing = fitting(&self.cleaned(text), self.max_length).into();
        self.composing_caret = self.cleaned(before_caret).len().min(self.composing.len());
        self.sheet.mark_stale();
    }

    /// Whether an input method has unfinished text, and so should have the keys to itself.
    pub fn is_composing(&self) -> bool {
        !self.composing.is_empty()
    }

    /// Takes back the last word typed, run of deletions or other edit, and brings back the selection before it.
    /// Returns whether there was one. The last 200 are kept.
    pub fn undo(&mut self) -> bool {
        self.touch();
        self.document.undo()
    }

    /// Makes again the edit that was last undone, unless another has been made since. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        self.touch();
        self.document.redo()
    }

    /// Notes that the text or the selection is changing.
    fn touch(&mut self) {
        self.sheet.mark_stale();
        self.lean = Lean::Natural;
        self.column = None;
    }

    fn cleaned(&self, text: &str) -> String {
        let many_lines = self.sheet.wraps;
        let clean = |character: char| match character {
            '\n' | '\t' if many_lines => Some(character),
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' if many_lines => Some('\n'),
            '\u{2028}' | '\u{2029}' => Some(' '),
            _ => (!character.is_control()).then_some(character),
        };
        text.replace("\r\n", "\n").chars().filter_map(clean).collect()
    }
}

/// # Showing it
impl TextEditor {
    /// Sets the font, or with `None` the built-in one, and the height of its em square. The default size is 24.
    pub fn set_font(&mut self, font: Option<&Font>, size: f32) {
        self.sheet.set_font(font, size);
    }

    /// Sets the width at which many lines wrap, and at which text that runs from the right begins. The default is none.
    pub fn set_width(&mut self, width: f32) {
        self.sheet.set_width(width);
    }

    /// The height of every row, which follows from the font.
    pub fn row_height(&mut self, sizing: &mut Sizing) -> f32 {
        self.sheet.row_height(sizing)
    }

    /// The box around all rows. It covers the width that was set, and one long line reaches past it on either side.
    pub fn bounds(&mut self, sizing: &mut Sizing) -> Rect {
        self.laid_out(sizing).bounds()
    }

    /// The caret: a box with no width, as high as a row.
    pub fn caret_box(&mut self, sizing: &mut Sizing) -> Rect {
        let (offset, lean) = if self.is_composing() {
            (self.selection().start + self.composing_caret, Lean::Natural)
        } else {
            (self.document.caret(), self.lean)
        };
        let sheet = self.laid_out(sizing);
        let (row, x) = sheet.caret(offset, lean);
        sheet.row_box(row, [x, x])
    }

    /// The boxes that cover the selection, or the unfinished text while there is any. A row has several if the
    /// selection crosses a change of direction.
    pub fn selection_boxes(&mut self, sizing: &mut Sizing) -> Vec<Rect> {
        let mut bytes = self.selection();
        if self.is_composing() {
            bytes.end = bytes.start + self.composing.len();
        }
        self.laid_out(sizing).boxes(bytes)
    }

    /// Draws the paragraphs that reach into `view`, in white, with the top left of the text at the canvas's origin.
    pub fn draw(&mut self, canvas: &mut Canvas, view: Rect) {
        self.laid_out(&mut canvas.sizing());
        self.sheet.draw(canvas, view);
    }

    fn laid_out(&mut self, sizing: &mut Sizing) -> &Sheet {
        if self.sheet.is_stale() {
            let mut shown = self.text().to_owned();
            if self.is_composing() {
                shown.replace_range(self.selection(), &self.composing);
            }
            self.sheet.set_text(&shown);
        }
        self.sheet.shape(sizing);
        &self.sheet
    }
}

/// The whole graphemes at the start of `text` that have no more than `room` characters.
fn fitting(text: &str, mut room: usize) -> &str {
    for (start, grapheme) in text.grapheme_indices(true) {
        match room.checked_sub(grapheme.chars().count()) {
            Some(left) => room = left,
            None => return &text[..start],
        }
    }
    text
}
