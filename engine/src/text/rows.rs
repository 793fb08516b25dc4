//! Breaking a text into paragraphs, and those into rows.

use super::Face;
use super::shaping::{Passage, Setting, Shaper};
use cosmic_text::{BidiParagraphs, Hinting, LayoutGlyph, ShapeLine, Wrap};

/// A text from one line break to the next, shaped.
pub(super) struct Paragraph {
    start: usize,
    /// How high it is if it is empty.
    height: f32,
    in_pixels: bool,
    shape: ShapeLine,
}

/// A line as it shows.
pub(super) struct Row {
    /// In the direction of the paragraph. Their bytes count from the start of the whole text.
    pub glyphs: Vec<LayoutGlyph>,
    /// Where its paragraph starts in the text.
    pub start: usize,
    pub rtl: bool,
    /// Whether the label has a bitmap font, whose rows hang from their tops and keep to its pixels.
    pub in_pixels: bool,
    pub height: f32,
    pub ascent: f32,
    pub descent: f32,
}

impl Shaper<'_> {
    /// There is always one.
    pub fn paragraphs(&mut self, text: &str, settings: &[Setting]) -> Vec<Paragraph> {
        let mut lines: Vec<(usize, &str)> =
            BidiParagraphs::new(text).map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line)).collect();
        // In text that is not all ASCII, the shaper sees an empty line within each CR LF.
        lines.retain(|&(start, _)| !(text[..start].ends_with('\r') && text[start..].starts_with('\n')));
        let in_pixels = self.base.bitmap.is_some();
        // Only in a bitmap font does a break at the very end add a line.
        if lines.is_empty() || (in_pixels && text.ends_with('\n')) {
            lines.push((text.len(), ""));
        }
        let paragraph = |(start, text)| {
            let passage = Passage { text, start, settings };
            Paragraph { start, height: passage.setting(0).line_height, in_pixels, shape: self.paragraph(passage) }
        };
        lines.into_iter().map(paragraph).collect()
    }
}

/// Breaks `paragraphs` at `width`: between words, or within one that is too long.
pub(super) fn rows(paragraphs: &[Paragraph], width: Option<f32>) -> Vec<Row> {
    let mut rows = Vec::new();
    for Paragraph { start, height, in_pixels, shape } in paragraphs {
        // Every glyph has a size of its own, so the one given here is not used.
        for mut line in shape.layout(1.0, width, Wrap::WordOrGlyph, None, None, Hinting::Disabled) {
            for glyph in &mut line.glyphs {
                glyph.start += start;
                glyph.end += start;
            }
            rows.push(Row {
                glyphs: line.glyphs,
                start: *start,
                rtl: shape.rtl,
                in_pixels: *in_pixels,
                height: line.line_height_opt.unwrap_or(*height),
                ascent: line.max_ascent,
                descent: line.max_descent,
            });
        }
    }
    rows
}

impl Row {
    /// Its left and right ends.
    pub fn extent(&self) -> (f32, f32) {
        self.extent_of(self.glyphs.iter())
    }

    /// The left and right ends of all but its spaces.
    pub fn seen(&self, faces: &[Face]) -> (f32, f32) {
        self.extent_of(self.glyphs.iter().filter(|glyph| !matches!(faces[glyph.metadata], Face::Blank)))
    }

    /// How wide it is without the spaces at its end.
    pub fn reach(&self, faces: &[Face]) -> f32 {
        let (all, seen) = (self.extent(), self.seen(faces));
        match self.rtl {
            _ if seen.0 == seen.1 => 0.0,
            true => all.1 - seen.0,
            false => seen.1 - all.0,
        }
    }

    fn extent_of<'a>(&self, glyphs: impl Iterator<Item = &'a LayoutGlyph>) -> (f32, f32) {
        // A bitmap font may kern by more than a glyph's width. Its row ends where the pen does, all the same.
        let join = |a: (f32, f32), b: (f32, f32)| match (self.in_pixels, self.rtl) {
            (true, false) => (a.0, b.1),
            (true, true) => (b.0, a.1),
            (false, _) => (a.0.min(b.0), a.1.max(b.1)),
        };
        glyphs.map(|glyph| (glyph.x, glyph.x + glyph.w)).reduce(join).unwrap_or_default()
    }
}
