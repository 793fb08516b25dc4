//! What holds for the whole of a text.

use crate::asset::{BitmapFont, Font};

/// Where each line of a label lies in its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// On the side where the line's script starts: left, or right for Arabic and Hebrew.
    #[default]
    Start,
    /// On the left.
    Left,
    /// In the middle.
    Center,
    /// On the right.
    Right,
}

/// All that decides where glyphs go, besides the text.
#[derive(Clone, Debug)]
pub(crate) struct TextStyle {
    pub font: Option<Font>,
    /// Without them, a bitmap font has its own measures, and any other the usual ones.
    pub size: Option<f32>,
    /// From one baseline to the next, as a multiple of `size`.
    pub line_height: Option<f32>,
    pub wrap: Option<f32>,
    pub align: Align,
}

impl PartialEq for TextStyle {
    fn eq(&self, other: &Self) -> bool {
        let Self { font, size, line_height, wrap, align } = self;
        font.as_ref().map(|font| &font.0) == other.font.as_ref().map(|font| &font.0)
            && (*size, *line_height, *wrap, *align) == (other.size, other.line_height, other.wrap, other.align)
    }
}

impl TextStyle {
    pub fn bitmap(&self) -> Option<&BitmapFont> {
        self.font.as_ref()?.bitmap()
    }

    pub fn size(&self) -> f32 {
        self.size.unwrap_or(self.bitmap().map_or(24.0, |font| font.size))
    }

    pub(super) fn line_height(&self) -> f32 {
        self.size() * self.line_height.unwrap_or(Self::usual_line_height(self.bitmap()))
    }

    /// As a multiple of the font size.
    pub(super) fn usual_line_height(bitmap: Option<&BitmapFont>) -> f32 {
        bitmap.map_or(1.3, |font| font.line_height / font.size)
    }

    pub(super) fn wrap(&self) -> Option<f32> {
        self.wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0))
    }
}
