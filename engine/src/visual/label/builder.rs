//! Describing a label before its node is made.

use super::Label;
use crate::asset::Font;
use crate::base::Color;
use crate::text::{Align, Overflow, Span};
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::fmt::Display;

impl NodeBuilder<Label> {
    /// Adds text in a colour of its own. See [`Label::push_span`].
    pub fn span(self, text: impl Display, color: Color) -> Self {
        self.visual(|label| label.push_span(text, color))
    }

    /// Sets the font, in place of the built-in one. See [`Label::set_font`].
    pub fn font(self, font: Font) -> Self {
        self.visual(|label| label.set_font(font))
    }

    /// Sets the height of the font's em square. The default is 24 units, or a bitmap font's own size. See
    /// [`Label::set_font_size`].
    pub fn font_size(self, size: f32) -> Self {
        self.visual(|label| label.set_font_size(size))
    }

    /// Sets the distance between baselines, as a multiple of the font size. The default is 1.3, or a bitmap font's own.
    /// See [`Label::set_line_height`].
    pub fn line_height(self, multiple: f32) -> Self {
        self.visual(|label| label.set_line_height(multiple))
    }

    /// Makes the box this wide, and breaks lines to fit. See [`Label::set_wrap`].
    pub fn wrap(self, width: f32) -> Self {
        self.visual(|label| label.set_wrap(width))
    }

    /// Sets where lines lie in the box. See [`Label::set_align`].
    pub fn align(self, align: Align) -> Self {
        self.visual(|label| label.set_align(align))
    }

    /// Draws a line of this colour and width around each glyph. See [`Label::set_outline`].
    pub fn outline(self, color: Color, width: f32) -> Self {
        self.visual(|label| label.set_outline(color, width))
    }

    /// Draws a copy of the text behind it, moved by `offset`. See [`Label::set_shadow`].
    pub fn shadow(self, color: Color, offset: impl Into<Vec2>) -> Self {
        self.visual(|label| label.set_shadow(color, offset))
    }

    /// Adds a span: text with a look of its own, a link or an image. See [`Label::push`].
    pub fn push(self, span: Span) -> Self {
        self.visual(|label| label.push(span))
    }

    /// Colours the letters, and leaves the outline, the shadow and images alone. See [`Label::set_text_color`].
    pub fn text_color(self, color: Color) -> Self {
        self.visual(|label| label.set_text_color(color))
    }

    /// Keeps the text within `room`, by wrapping, shrinking or cutting it. See [`Label::set_fit`].
    pub fn fit(self, room: impl Into<Vec2>, overflow: Overflow) -> Self {
        self.visual(|label| label.set_fit(room, overflow))
    }

    /// Shows only the first `count` graphemes. See [`Label::set_revealed`].
    pub fn revealed(self, count: usize) -> Self {
        self.visual(|label| label.set_revealed(count))
    }
}
