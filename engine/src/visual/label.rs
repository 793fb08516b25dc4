//! Text.

use super::NodeBuilder;
use crate::asset::Font;
use crate::base::{Color, Rect};
use crate::draw::{Canvas, Sizing};
use crate::drawable::{Drawable, Owner};
use crate::text::{Align, Ink, Layout, TextStyle, Typesetter};
use glam::Vec2;
use smallvec::SmallVec;
use std::fmt::{Display, Write};

/// Glyphs are rasterised at up to this many pixels, and stretched beyond it.
const MAX_PIXELS: f32 = 512.0;

/// Text, which sets its node's size. It is never read as markup, so a player's name is safe to show.
///
/// It is shaped when it changes, and rasterised for the pixels that it covers, so it stays sharp under
/// any zoom. A character that no font has is drawn as a box.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// let score = d.add(scene, Label::new(0).font_size(32.0).outline(Color::BLACK, 2.0));
/// d.set_text(score, 1200);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Label {
    text: String,
    /// Where each span starts in the text, and its colour.
    spans: Vec<(usize, Color)>,
    style: TextStyle,
    outline: Option<(Color, f32)>,
    shadow: Option<(Color, Vec2)>,
    layout: Layout,
    shaped: bool,
    /// The typesetter's epoch when it was.
    epoch: u32,
    /// The outlines, without a span, and then the glyphs. They were rasterised at `ink_scale`, or are stale if that is 0.
    inks: Vec<(Ink, Option<usize>)>,
    ink_scale: f32,
    last_scale: f32,
}

impl Label {
    /// A node that shows `text` in white, in the built-in font, 24 units high.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        NodeBuilder::of(Self {
            text: text.to_string(),
            spans: vec![(0, Color::WHITE)],
            style: TextStyle { font: None, size: None, line_height: None, wrap: None, align: Align::Start },
            outline: None,
            shadow: None,
            layout: Layout::default(),
            shaped: false,
            epoch: 0,
            inks: Vec::new(),
            ink_scale: 0.0,
            last_scale: 0.0,
        })
    }

    /// The label's whole text, spans included.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the text and its spans. The same text again costs no shaping.
    pub fn set_text(&mut self, text: impl Display) {
        let old = self.text.len();
        // Writing to a string only fails if `text` says so, and what it wrote until then will do.
        let _ = write!(self.text, "{text}");
        self.shaped &= self.spans.len() == 1 && self.text[..old] == self.text[old..];
        self.text.replace_range(..old, "");
        self.spans.truncate(1);
    }

    /// Adds text in a colour of its own, which the node's colour multiplies.
    pub fn push_span(&mut self, text: impl Display, color: Color) {
        self.spans.push((self.text.len(), color));
        let _ = write!(self.text, "{text}");
        self.shaped = false;
    }

    /// Becomes `wanted`, keeping the shaping and the glyphs as far as they still hold.
    pub(super) fn change_to(&mut self, wanted: Self) {
        let span_starts = |label: &Self| label.spans.iter().map(|span| span.0).collect::<SmallVec<[usize; 4]>>();
        if self.text != wanted.text || span_starts(self) != span_starts(&wanted) || self.style != wanted.style {
            *self = Self { last_scale: self.last_scale, ..wanted };
            return;
        }
        if self.outline.map(|(_, width)| width) != wanted.outline.map(|(_, width)| width) {
            self.ink_scale = 0.0;
        }
        self.spans = wanted.spans;
        self.outline = wanted.outline;
        self.shadow = wanted.shadow;
    }

    fn restyle(&mut self) -> &mut TextStyle {
        self.shaped = false;
        &mut self.style
    }

    /// Changes the font. Characters that it lacks come from the built-in one, or from any
    /// [added as a fallback](crate::Director::add_fallback_font).
    pub fn set_font(&mut self, font: impl Into<Option<Font>>) {
        self.restyle().font = font.into();
    }

    /// Changes the height of the font's em square. A bitmap font starts at its own size.
    pub fn set_font_size(&mut self, size: f32) {
        self.restyle().size = Some(size);
    }

    /// Changes the distance between baselines, as a multiple of the font size. The default is 1.3, or a bitmap font's own.
    pub fn set_line_height(&mut self, multiple: f32) {
        self.restyle().line_height = Some(multiple);
    }

    /// Makes the box this wide, and breaks lines to fit: between words, or within one that is too long.
    pub fn set_wrap(&mut self, width: impl Into<Option<f32>>) {
        let width = width.into();
        if width != self.style.wrap {
            self.restyle().wrap = width;
        }
    }

    /// Changes where lines lie in the box.
    pub fn set_align(&mut self, align: Align) {
        self.restyle().align = align;
    }

    /// Draws a line around each glyph, no wider than the font size. A width of zero is none.
    pub fn set_outline(&mut self, color: Color, width: f32) {
        self.outline = (width > 0.0).then_some((color, width));
        self.ink_scale = 0.0;
    }

    /// Draws a copy behind the text. A clear colour is none.
    pub fn set_shadow(&mut self, color: Color, offset: impl Into<Vec2>) {
        self.shadow = (color.a > 0.0).then_some((color, offset.into()));
    }

    fn shape(&mut self, typesetter: &mut Typesetter) {
        self.shaped &= std::mem::replace(&mut self.epoch, typesetter.epoch) == typesetter.epoch;
        if !std::mem::replace(&mut self.shaped, true) {
            let ends = self.spans.iter().skip(1).map(|span| span.0).chain([self.text.len()]);
            let spans = self.spans.iter().zip(ends).map(|(span, end)| &self.text[span.0..end]);
            typesetter.shape(spans, &self.style, &mut self.layout);
            self.ink_scale = 0.0;
        }
    }

    /// The scale to rasterise at. While the true one keeps changing, coarse steps save the work of
    /// following it; once it rests, the text gets its exact size.
    fn pick_scale(&mut self, canvas: &mut Canvas) -> f32 {
        if let Some(font) = self.style.bitmap() {
            return font.size / self.style.size();
        }
        let scale = canvas.pixel_scale();
        let size = self.style.size();
        let last = std::mem::replace(&mut self.last_scale, scale);
        let pixels = if last == 0.0 || (scale / last - 1.0).abs() < 1e-4 {
            (scale * size * 4.0).round() / 4.0
        } else {
            canvas.draw_next_frame();
            (((scale * size).log2() * 2.0).ceil() / 2.0).exp2()
        };
        if pixels > 2.0 { pixels.min(MAX_PIXELS) / size } else { 2.0 / size }
    }
}

/// Where the characters of one line lie, for editing.
#[cfg(feature = "ui")]
impl Label {
    pub(crate) fn keep_carets(&mut self) {
        self.shaped &= self.layout.clusters.is_some();
        self.layout.clusters.get_or_insert_default();
    }

    /// The start and the end, along x, of each piece of the text in `bytes`. A ligature is shared out evenly.
    fn pieces(&self, bytes: std::ops::Range<usize>) -> impl Iterator<Item = (f32, f32)> {
        self.layout.clusters.iter().flatten().filter_map(move |(own, [from, to])| {
            let (start, end) = (own.start.max(bytes.start), own.end.min(bytes.end));
            let x = |offset: usize| from + (to - from) * (offset - own.start) as f32 / own.len() as f32;
            (start < end).then(|| (x(start), x(end)))
        })
    }

    pub(crate) fn extents(&self, bytes: std::ops::Range<usize>) -> impl Iterator<Item = (f32, f32)> {
        self.pieces(bytes).map(|(from, to)| (from.min(to), from.max(to)))
    }

    pub(crate) fn caret(&self, offset: usize) -> f32 {
        let after = self.pieces(offset.saturating_sub(1)..offset).last().map(|piece| piece.1);
        after.or_else(|| self.pieces(offset..offset + 1).next().map(|piece| piece.0)).unwrap_or(0.0)
    }
}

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
}

impl Owner for Label {
    type State = ();
}

impl Drawable for Label {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.shape(sizing.0);
        Some(self.layout.size)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.shape(&mut canvas.resources.text);
        let scale = self.pick_scale(canvas);
        let size = self.style.size();
        if std::mem::replace(&mut self.ink_scale, scale) != scale {
            self.inks.clear();
            for width in self.outline.map(|(_, width)| width.min(size)).into_iter().chain([0.0]) {
                self.inks.extend(self.layout.glyphs.iter().filter_map(|glyph| {
                    Some((
                        canvas.resources.text.ink(glyph, &self.style, scale, width)?,
                        (width == 0.0).then_some(glyph.span),
                    ))
                }));
            }
        }
        let top_left = canvas.rect().point([0.0, 1.0]);
        let mut draw = |ink: &Ink, offset: Vec2, color: Color| {
            let corner = Vec2::new(ink.top_left.x, -ink.top_left.y - ink.image.size().y) + (offset * scale).round();
            canvas.glyph(&ink.image, Rect::new(top_left + corner / scale, ink.image.size() / scale), color);
        };
        if let Some((color, offset)) = self.shadow {
            for (ink, _) in &self.inks {
                draw(ink, offset, color);
            }
        }
        for (ink, span) in &self.inks {
            let color =
                span.map_or(self.outline.map(|outline| outline.0), |span| self.spans.get(span).map(|span| span.1));
            let color = color.unwrap_or(Color::WHITE);
            if let (None, Some(_), Some((_, width))) = (span, self.style.bitmap(), self.outline) {
                // A bitmap has no curves to follow, so its outline is eight copies.
                for way in (0..9u8).filter(|&way| way != 4) {
                    draw(ink, (Vec2::new((way % 3).into(), (way / 3).into()) - 1.0) * width, color);
                }
            }
            draw(ink, Vec2::ZERO, if ink.colored { Color::WHITE.with_alpha(color.a) } else { color });
        }
    }
}
