//! Shaping a paragraph whose spans differ in font, size and weight.
//!
//! The shaper goes through all of a paragraph's spans for each of its words. So it is given none: the paragraph is shaped
//! in one font, and the words that need another are shaped again, one by one. A change of colour, size or thickness
//! therefore never parts letters that join.

use super::{Face, SpanStyle, TextStyle, Typesetter};
use crate::asset::{BitmapFont, Font};
use cosmic_text::fontdb::Weight;
use cosmic_text::{Attrs, AttrsList, Family, Metrics, ShapeGlyph, ShapeLine, ShapeSpan, ShapeWord, Shaping};
use glam::Vec2;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// In spaces.
const TAB_WIDTH: u16 = 8;
/// How far above the baseline the middle of an image lies, as a share of the font size.
const MIDDLE: f32 = 0.35;
/// What bold adds to the width of a stem, as a share of the font size.
const BOLD_STEM: f32 = 0.045;

/// How a span is set, in the units of the layout.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    /// Where the span starts in the text.
    pub start: usize,
    pub size: f32,
    pub line_height: f32,
    pub bitmap: Option<&'a BitmapFont>,
    pub image: Option<Vec2>,
    weight: u16,
    outline: Outline,
}

/// The outline font that the shaper is asked for.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    /// Its place in the typesetter. The built-in one has none.
    font: Option<usize>,
    weight: Weight,
}

impl Setting<'_> {
    /// What to add to the width of a stem in a font that has no such weight, as a share of the font size.
    pub fn thickening(&self) -> f32 {
        f32::from(self.weight.saturating_sub(400)) / 300.0 * BOLD_STEM
    }
}

/// The place of the span that holds the byte at `offset`.
pub(super) fn span_at(settings: &[Setting], offset: usize) -> usize {
    settings.partition_point(|setting| setting.start <= offset).saturating_sub(1)
}

/// One line of a text, before it is wrapped.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub text: &'a str,
    /// Where it starts in the whole text.
    pub start: usize,
    pub settings: &'a [Setting<'a>],
}

impl<'a> Passage<'a> {
    pub fn setting(&self, offset: usize) -> &'a Setting<'a> {
        &self.settings[span_at(self.settings, self.start + offset)]
    }

    /// The settings of the spans that `bytes` reach into.
    fn settings_of(&self, bytes: &Range<usize>) -> &'a [Setting<'a>] {
        let [first, last] = [bytes.start, bytes.end - 1].map(|offset| span_at(self.settings, self.start + offset));
        &self.settings[first..=last]
    }
}

/// Shapes the paragraphs of one text.
pub(super) struct Shaper<'a> {
    pub typesetter: &'a mut Typesetter,
    /// The setting of text that is in no span.
    pub base: Setting<'a>,
    /// What each glyph shows, by its metadata.
    pub faces: Vec<Face>,
}

impl Typesetter {
    /// `unit` is how many of the label's units make one of the layout's.
    pub(super) fn setting<'a>(
        &mut self,
        start: usize,
        span: &'a SpanStyle,
        style: &'a TextStyle,
        unit: f32,
    ) -> Setting<'a> {
        let font = span.font.as_ref().or(style.font.as_ref());
        let bitmap = font.and_then(Font::bitmap);
        let usual = style.bitmap().map_or(style.size(), |font| font.size);
        let size = span.size.map_or(usual, |size| size / unit);
        let line_height = match style.line_height {
            _ if span.image.is_some() => size.max(style.line_height() / unit),
            _ if span.size.is_none() && span.font.is_none() => style.line_height() / unit,
            multiple => size * multiple.unwrap_or(TextStyle::usual_line_height(bitmap)),
        };
        let weight = span.weight.unwrap_or(400);
        let font = font.and_then(|font| self.register(font));
        let weights = font.filter(|_| weight != 400).and_then(|font| self.weights(self.fonts[font].2));
        let varied = weights.map_or(Weight::NORMAL, |all| Weight(weight.clamp(*all.start(), *all.end())));
        let image = span.image.as_ref().map(|image| image.size());
        Setting { start, size, line_height, bitmap, image, weight, outline: Outline { font, weight: varied } }
    }
}

impl Shaper<'_> {
    pub fn paragraph(&mut self, passage: Passage) -> ShapeLine {
        let attrs = self.attrs(self.base.outline);
        let system = Typesetter::system(&mut self.typesetter.system);
        let mut line = ShapeLine::new(system, passage.text, &attrs, Shaping::Advanced, TAB_WIDTH);
        for span in &mut line.spans {
            let mut words = std::mem::take(&mut span.words);
            for word in &mut words {
                if let Some(bytes) = self.to_shape_again(passage, word) {
                    word.glyphs = self.mixed_word(passage, bytes, span, &word.glyphs[0]);
                    if line.rtl {
                        word.glyphs.reverse();
                    }
                } else {
                    self.finish(passage, &mut word.glyphs);
                }
            }
            span.words = words;
        }
        line
    }

    fn attrs(&self, outline: Outline) -> AttrsList {
        let family = outline.font.map_or(Family::SansSerif, |font| Family::Name(&self.typesetter.fonts[font].1));
        AttrsList::new(&Attrs::new().family(family).weight(outline.weight))
    }

    /// The bytes of `word`, if it is not all in the font that it was shaped in.
    fn to_shape_again(&self, passage: Passage, word: &ShapeWord) -> Option<Range<usize>> {
        let ends = word.glyphs.iter().map(|glyph| glyph.start..glyph.end);
        let bytes = ends.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).filter(|bytes| !bytes.is_empty())?;
        // A tab keeps the width that takes it to its stop.
        let is_tab = passage.text.get(bytes.clone())? == "\t";
        let differs = |setting: &Setting| {
            setting.bitmap.is_some() || setting.image.is_some() || (setting.outline != self.base.outline && !is_tab)
        };
        passage.settings_of(&bytes).iter().any(differs).then_some(bytes)
    }

    /// The glyphs of a word, from left to right. `model` gives the fields that only outline glyphs use.
    fn mixed_word(
        &mut self,
        passage: Passage,
        bytes: Range<usize>,
        span: &ShapeSpan,
        model: &ShapeGlyph,
    ) -> Vec<ShapeGlyph> {
        let rtl = span.level.is_rtl();
        // In reading order, each with its outline font, or with none if it is one grapheme that is a picture.
        let mut pieces: Vec<(Range<usize>, Option<Outline>)> = Vec::new();
        for (offset, grapheme) in passage.text[bytes.clone()].grapheme_indices(true) {
            let start = bytes.start + offset;
            let setting = passage.setting(start);
            let is_picture = setting.image.is_some() || setting.bitmap.is_some_and(|font| font.covers(grapheme));
            let outline = (!is_picture).then_some(setting.outline);
            match pieces.last_mut() {
                Some((last, font)) if outline.is_some() && *font == outline => last.end += grapheme.len(),
                _ => pieces.push((start..start + grapheme.len(), outline)),
            }
        }
        if rtl {
            pieces.reverse();
        }
        let mut glyphs = Vec::new();
        for (bytes, outline) in pieces {
            let setting = passage.setting(bytes.start);
            let model = ShapeGlyph { start: bytes.start, end: bytes.end, ..model.clone() };
            if let Some(outline) = outline {
                let attrs = self.attrs(outline);
                let system = Typesetter::system(&mut self.typesetter.system);
                let mut word =
                    ShapeWord::new(system, passage.text, &attrs, bytes, span.level, false, Shaping::Advanced);
                self.finish(passage, &mut word.glyphs);
                glyphs.append(&mut word.glyphs);
            } else if let Some(image) = setting.image {
                glyphs.push(self.image(image, setting, model));
            } else {
                self.bitmap_grapheme(passage, &model, rtl, &mut glyphs);
            }
        }
        glyphs
    }

    fn image(&mut self, image: Vec2, setting: &Setting, model: ShapeGlyph) -> ShapeGlyph {
        let lift = MIDDLE * self.base.size / setting.size;
        ShapeGlyph {
            x_advance: if image.y > 0.0 { image.x / image.y } else { 0.0 },
            y_advance: 0.0,
            x_offset: 0.0,
            y_offset: 0.5 + lift,
            ascent: 0.5 + lift,
            descent: 0.5 - lift,
            metadata: self.keep(Face::Image),
            metrics_opt: Some(Metrics::new(setting.size, setting.line_height)),
            ..model
        }
    }

    /// Gives glyphs from the shaper their faces, and the size and weight of their spans.
    fn finish(&mut self, passage: Passage, glyphs: &mut [ShapeGlyph]) {
        for glyph in glyphs {
            let setting = passage.setting(glyph.start);
            let cluster = passage.text.get(glyph.start..glyph.end).unwrap_or_default();
            let is_blank = cluster.trim().is_empty();
            if !is_blank && self.replace_if_missing(glyph, cluster, setting) {
                continue;
            }
            let is_varied = glyph.font_weight != Weight::NORMAL && self.typesetter.weights(glyph.font_id).is_some();
            let thickening = if is_varied { 0.0 } else { setting.thickening() };
            if glyph.x_advance > 0.0 && !is_blank {
                glyph.x_advance += thickening;
            }
            // What a bitmap font lacks must not move its line.
            if let Some(font) = setting.bitmap {
                glyph.ascent = font.base / font.size;
                glyph.descent = (font.line_height - font.base) / font.size;
            }
            let face = Face::Outline { font: glyph.font_id, id: glyph.glyph_id, weight: glyph.font_weight, thickening };
            glyph.metadata = self.keep(if is_blank { Face::Blank } else { face });
            glyph.metrics_opt = Some(Metrics::new(setting.size, setting.line_height));
        }
    }

    /// The metadata of a glyph that shows `face`.
    pub fn keep(&mut self, face: Face) -> usize {
        self.faces.push(face);
        self.faces.len() - 1
    }
}
