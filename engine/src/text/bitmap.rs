//! The glyphs of bitmap fonts, in the form that the shaper wraps and orders.
//!
//! Their measures are in the font's own pixels, and their font size is the size of one of those.

use super::Face;
use super::shaping::{Passage, Setting, Shaper};
use crate::asset::BitmapFont;
use cosmic_text::{Metrics, ShapeGlyph};

/// What changes places in text that runs from right to left.
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

impl BitmapFont {
    /// Whether it can show all of `text`. It makes up the spaces that it lacks.
    pub(super) fn covers(&self, text: &str) -> bool {
        text.chars().all(|character| character.is_whitespace() || self.glyphs.contains_key(&character))
    }

    fn mirrored(&self, character: char) -> char {
        let pair = MIRRORED.iter().find(|pair| pair.contains(&character));
        let other = pair.map(|pair| pair[usize::from(pair[0] == character)]);
        other.filter(|other| self.glyphs.contains_key(other)).unwrap_or(character)
    }

    fn advance(&self, character: char) -> f32 {
        match self.glyphs.get(&character) {
            _ if character == '\r' => 0.0,
            Some(glyph) => glyph.advance,
            None => self.glyphs.get(&' ').map_or(self.size / 3.0, |space| space.advance),
        }
    }
}

impl Shaper<'_> {
    /// Adds a glyph for each character of the grapheme that `model` stands for, which its span's bitmap font covers.
    pub(super) fn bitmap_grapheme(
        &mut self,
        passage: Passage,
        model: &ShapeGlyph,
        rtl: bool,
        glyphs: &mut Vec<ShapeGlyph>,
    ) {
        let setting = passage.setting(model.start);
        let Some(font) = setting.bitmap else { return };
        let is_same_font =
            |offset: usize| passage.setting(offset).bitmap.is_some_and(|other| std::ptr::eq(font, other));
        for (offset, character) in passage.text[model.start..model.end].char_indices() {
            let (start, end) = (model.start + offset, model.start + offset + character.len_utf8());
            // The glyph on the left of a pair takes its kerning.
            let pair = if rtl {
                let before = passage.text[..start].chars().next_back().filter(|_| is_same_font(start - 1));
                before.map(|before| (before, character))
            } else {
                passage.text[end..].chars().next().filter(|_| is_same_font(end)).map(|after| (character, after))
            };
            let mut glyph = model.clone();
            self.set_bitmap(&mut glyph, font, if rtl { font.mirrored(character) } else { character }, setting);
            glyph.x_advance += pair.and_then(|pair| font.kerning.get(&pair)).unwrap_or(&0.0);
            glyphs.push(glyph);
        }
    }

    /// Takes what the outline fonts lack from a bitmap font that was offered, or else shows its own bitmap font's box.
    /// Returns whether it did either.
    pub(super) fn replace_if_missing(&mut self, glyph: &mut ShapeGlyph, cluster: &str, setting: &Setting) -> bool {
        let Some(character) = cluster.chars().next() else { return false };
        // A font that was drawn with a glyph for what it lacks shows that sooner than the built-in font's.
        let has_own_answer = setting.bitmap.is_some_and(|font| font.has_own_replacement);
        let is_missing =
            glyph.glyph_id == 0 || (has_own_answer && glyph.x_advance > 0.0 && !self.typesetter.is_offered(character));
        if !is_missing {
            return false;
        }
        let mut offered = self.typesetter.fallbacks.iter().map(|offered| &offered.font);
        let is_alone = cluster.len() == character.len_utf8();
        let found = offered.find(|font| is_alone && font.bitmap().is_some_and(|font| font.covers(cluster))).cloned();
        match (found.as_ref().and_then(|font| font.bitmap()), setting.bitmap) {
            (Some(font), _) => self.set_bitmap(glyph, font, character, setting),
            (None, Some(font)) => self.set_bitmap(glyph, font, char::REPLACEMENT_CHARACTER, setting),
            (None, None) => return false,
        }
        true
    }

    fn set_bitmap(&mut self, glyph: &mut ShapeGlyph, font: &BitmapFont, character: char, setting: &Setting) {
        let own = font.glyphs.get(&character).filter(|_| !character.is_whitespace());
        let thickening = own.map_or(0.0, |_| (setting.thickening() * font.size).ceil());
        let face = own.map_or(Face::Blank, |own| Face::Bitmap {
            image: own.image.clone(),
            offset: own.offset.with_y(own.offset.y - font.base),
            thickening,
        });
        // A fallback keeps to the line of the font that it stands in for.
        let host = setting.bitmap.unwrap_or(font);
        let to_own_pixels = font.size / host.size;
        *glyph = ShapeGlyph {
            x_advance: font.advance(character) + thickening,
            y_advance: 0.0,
            x_offset: 0.0,
            y_offset: 0.0,
            ascent: host.base * to_own_pixels,
            descent: (host.line_height - host.base) * to_own_pixels,
            metadata: self.keep(face),
            metrics_opt: Some(Metrics::new(setting.size / font.size, setting.line_height)),
            ..glyph.clone()
        };
    }
}
