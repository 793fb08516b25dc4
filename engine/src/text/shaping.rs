//! Shaping, wrapping and alignment.

use super::Typesetter;
use crate::asset::{BitmapFont, Font};
use cosmic_text::{Attrs, Buffer, Family, LayoutGlyph, LayoutRun, Metrics, Shaping, Wrap, fontdb};
use glam::Vec2;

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
        self.size() * self.line_height.unwrap_or(self.bitmap().map_or(1.3, |font| font.line_height / font.size))
    }

    pub(super) fn wrap(&self) -> Option<f32> {
        self.wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Face {
    Outline(fontdb::ID, u16),
    Bitmap(char),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub(super) face: Face,
    /// Where its pen is, from the top left of the text, y down.
    pub position: Vec2,
    /// Which of the spans it belongs to.
    pub span: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub size: Vec2,
    pub glyphs: Vec<Glyph>,
    /// If they are asked for: the bytes of each cluster of the first line, and the x at which it starts and ends.
    pub clusters: Option<Vec<(std::ops::Range<usize>, [f32; 2])>>,
}

impl Typesetter {
    /// Lays out `spans`, one after another, into `layout`.
    pub fn shape<'a>(&mut self, spans: impl Iterator<Item = &'a str>, style: &TextStyle, layout: &mut Layout) {
        self.shaped += 1;
        layout.glyphs.clear();
        if let Some(clusters) = &mut layout.clusters {
            clusters.clear();
        }
        layout.size = Vec2::ZERO;
        let line_height = style.line_height();
        if !(style.size() > 0.0 && line_height > 0.0 && line_height.is_finite()) {
            return;
        }
        if let Some(font) = style.bitmap() {
            return super::bitmap::lay_out(font, spans, style, layout);
        }
        let font = style.font.as_ref().and_then(|font| self.register(font));
        let attrs = Attrs::new().family(font.map_or(Family::SansSerif, |font| Family::Name(&self.fonts[font].1)));
        let wrap = style.wrap();
        let mut buffer = Buffer::new_empty(Metrics::new(style.size(), line_height));
        buffer.set_wrap(Wrap::WordOrGlyph);
        buffer.set_size(wrap, None);
        let spans = spans.enumerate().map(|(index, text)| (text, attrs.clone().metadata(index)));
        buffer.set_rich_text(spans, &attrs, Shaping::Advanced, None);
        buffer.shape_until_scroll(Self::system(&mut self.system), false);

        let widest = || buffer.layout_runs().map(|line| extent(&line, true)).fold(0.0, |w, (lo, hi)| (hi - lo).max(w));
        layout.size = Vec2::new(wrap.unwrap_or_else(widest), line_height);
        for line in buffer.layout_runs() {
            // Spaces left at the end of a line must not push what can be seen off centre.
            let (all, seen) = (extent(&line, true), extent(&line, false));
            let shift = match (style.align, line.rtl) {
                (Align::Start | Align::Left, false) => -all.0,
                (Align::Left, true) => -seen.0,
                (Align::Start | Align::Right, true) => layout.size.x - all.1,
                (Align::Right, false) => layout.size.x - seen.1,
                (Align::Center, _) => (layout.size.x - seen.0 - seen.1) / 2.0,
            };
            layout.size.y = line.line_top + line.line_height;
            if let Some(clusters) = layout.clusters.as_mut().filter(|clusters| clusters.is_empty()) {
                clusters.extend(line.glyphs.iter().map(|glyph| {
                    let (left, right) = (glyph.x + shift, glyph.x + glyph.w + shift);
                    (glyph.start..glyph.end, if glyph.level.is_rtl() { [right, left] } else { [left, right] })
                }));
            }
            layout.glyphs.extend(line.glyphs.iter().filter(|glyph| !is_space(&line, glyph)).map(|glyph| Glyph {
                face: Face::Outline(glyph.font_id, glyph.glyph_id),
                position: Vec2::new(glyph.x + shift, line.line_y + glyph.y)
                    + Vec2::new(glyph.x_offset, -glyph.y_offset) * glyph.font_size,
                span: glyph.metadata,
            }));
        }
    }
}

fn is_space(line: &LayoutRun, glyph: &LayoutGlyph) -> bool {
    line.text.get(glyph.start..glyph.end).is_some_and(|cluster| cluster.trim().is_empty())
}

/// The left and right ends of a line.
fn extent(line: &LayoutRun, with_spaces: bool) -> (f32, f32) {
    let glyphs = line.glyphs.iter().filter(|glyph| with_spaces || !is_space(line, glyph));
    glyphs.map(|glyph| (glyph.x, glyph.x + glyph.w)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}
