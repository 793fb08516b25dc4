//! A line of text that the player edits, and how it is drawn.

use super::widget::{Core, build};
use crate::base::Rect;
use crate::draw::{Canvas, Clip, Sizing};
use crate::drawable::Drawable;
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::fmt::Display;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A line of text to edit, with a selection, the clipboard and input methods. It sends [`Edited`](crate::Edited) and
/// [`Submitted`](crate::Submitted). While it has the focus, the game hears no key go down.
pub struct TextField {
    pub(super) core: Core,
    text: String,
    hint: String,
    /// An input method's unfinished text, shown in place of the selection.
    pub(super) composing: String,
    /// In bytes. The selection lies between them.
    pub(super) caret: usize,
    pub(super) mark: usize,
    max_length: usize,
    /// How far the text is moved to the left.
    shift: f32,
    pub(super) caret_lit: bool,
}

impl TextField {
    /// A field that starts with `text`.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        let (core, empty) = (Core::new("", true), String::new);
        let field = Self {
            core,
            text: empty(),
            hint: empty(),
            composing: empty(),
            caret: 0,
            mark: 0,
            max_length: 1000,
            shift: 0.0,
            caret_lit: true,
        };
        build(field).visual(|field| field.set_text(text)).clip(Clip::Bounds)
    }

    /// All of the field's text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the field's text, less any control characters, and puts the caret at the end. This sends nothing.
    pub fn set_text(&mut self, text: impl Display) {
        self.text = text.to_string().replace(char::is_control, "");
        self.mark = self.text.len();
        self.caret = self.text.len();
    }

    /// The bytes of the field's text that are selected. With no selection, it is empty and lies at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.mark)..self.caret.max(self.mark)
    }

    pub(super) fn compose(&mut self, text: &str) {
        self.composing = text.chars().filter(|letter| !letter.is_control()).take(self.max_length).collect();
    }

    /// Puts as much of `text` as fits in place of the selection. Returns whether anything changed.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let range = self.selection();
        let mut room =
            self.max_length.saturating_sub(self.text.chars().count() - self.text[range.clone()].chars().count());
        let fits = |cluster: &&str| room.checked_sub(cluster.chars().count()).map(|left| room = left).is_some();
        let taken: String = text.graphemes(true).take_while(fits).collect();
        let changed = self.text[range.clone()] != taken;
        self.caret = range.start + taken.len();
        self.mark = range.start + taken.len();
        self.text.replace_range(range, &taken);
        changed
    }

    /// The boundary between two characters that is nearest to `x`, measured from the left of the box.
    pub(super) fn offset_at(&self, x: f32) -> usize {
        let gap = |offset: &usize| (self.core.label.caret(*offset) - self.shift + self.core.theme.gap - x).abs();
        let offsets = self.text.grapheme_indices(true).map(|(offset, _)| offset).chain([self.text.len()]);
        offsets.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
    }
}

impl NodeBuilder<TextField> {
    /// Shows `hint`, dimly, while the field is empty.
    pub fn hint(self, hint: impl Display) -> Self {
        self.visual(|field| field.hint = hint.to_string())
    }

    /// Sets the most characters that the player can put in the field. The default is 1,000.
    pub fn max_length(self, characters: usize) -> Self {
        self.visual(|field| field.max_length = characters)
    }
}

impl Drawable for TextField {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        let (Range { start, end }, label) = (self.selection(), &mut self.core.label);
        label.keep_carets();
        match (self.text.is_empty(), self.composing.is_empty()) {
            (true, true) => label.set_text(&self.hint),
            (_, true) => label.set_text(&self.text),
            _ => label.set_text(format_args!("{}{}{}", &self.text[..start], self.composing, &self.text[end..])),
        }
        self.core.measure(sizing, |_, theme| theme.height * 6.0)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        let mut marked = self.selection();
        let (core, composing) = (&mut self.core, !self.composing.is_empty());
        if composing {
            marked.end = marked.start + self.composing.len();
        }
        let caret = core.label.caret(if composing { marked.end } else { self.caret });
        let room = rect.size().x - theme.gap * 2.0;
        self.shift = if core.focused {
            self.shift.min(core.text_size.x - room).max(caret - room).min(caret).max(0.0)
        } else {
            0.0
        };
        let start = rect.point([0.0, 0.5]) + Vec2::X * (theme.gap - self.shift);
        let half = theme.font_size * 0.65;
        core.plate(canvas, rect, &theme.well, theme.radius);
        let top = if composing { theme.border * 2.0 - half } else { half };
        if core.focused {
            for (left, right) in core.label.extents(marked) {
                let part = Rect { min: start + Vec2::new(left, -half), max: start + Vec2::new(right, top) };
                canvas.color(part, theme.accent.with_alpha(if composing { 1.0 } else { 0.5 }));
            }
        }
        core.caption(
            canvas,
            start,
            theme.text.with_alpha(if self.text.is_empty() && !composing { 0.4 } else { theme.text.a }),
        );
        if core.focused && self.caret_lit {
            canvas.color(Rect::centered(start + Vec2::X * caret, [theme.border * 2.0, half * 2.0]), theme.text);
        }
        core.focus_ring(canvas, rect);
    }
}
