//! Text.

mod builder;
#[cfg(feature = "ui")]
mod carets;
mod paint;
mod rich;

use super::NodeBuilder;
use crate::asset::Font;
use crate::base::Color;
use crate::draw::{Canvas, Sizing};
use crate::drawable::{Drawable, Owner};
use crate::text::{Align, Layout, Overflow, Span, SpanStyle, TextStyle, Typesetter};
use glam::Vec2;
use std::fmt::{Display, Write};

/// Text, which sets its node's size. Only [`markup`](Self::markup) reads tags, so a player's name is safe to show.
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
    /// Where each span starts in the text, and its style. The first starts at 0, and is plain.
    spans: Vec<(usize, SpanStyle)>,
    style: TextStyle,
    fit: Option<(Vec2, Overflow)>,
    text_color: Color,
    outline: Option<(Color, f32)>,
    shadow: Option<(Color, Vec2)>,
    revealed: Option<usize>,
    /// How often `revealed` has been set.
    reveals: u32,
    /// What was wrong with its markup, until that is logged.
    warning: Option<String>,
    layout: Layout,
    shaped: bool,
    /// The typesetter's epoch when it was.
    epoch: u32,
    inks: paint::Inks,
    /// The time by which spans shake and wave.
    time: f64,
}

impl Label {
    /// A node that shows `text` in white, in the built-in font, 24 units high.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        NodeBuilder::of(Self {
            text: text.to_string(),
            spans: vec![(0, SpanStyle::default())],
            style: TextStyle { font: None, size: None, line_height: None, wrap: None, align: Align::Start },
            fit: None,
            text_color: Color::WHITE,
            outline: None,
            shadow: None,
            revealed: None,
            reveals: 0,
            warning: None,
            layout: Layout::default(),
            shaped: false,
            epoch: 0,
            inks: paint::Inks::default(),
            time: 0.0,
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
        self.push(Span::new(text).color(color));
    }

    /// Becomes `wanted`, keeping the shaping and the glyphs as far as they still hold.
    pub(super) fn change_to(&mut self, wanted: Self) {
        let old = std::mem::replace(self, Self { shaped: false, ..wanted });
        self.time = old.time;
        self.inks = old.inks;
        if self.lays_out_as(&old.text, &old.spans) && self.style == old.style && self.fit == old.fit {
            self.layout = old.layout;
            self.shaped = old.shaped;
            self.epoch = old.epoch;
        }
        if self.outline.map(|(_, width)| width) != old.outline.map(|(_, width)| width) {
            self.inks.scale = 0.0;
        }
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

    /// Keeps the text within `room`, by what `overflow` says. Text that fits is left as it is, and the box is no larger
    /// than the text needs. A side that is infinite or NaN has no limit, and one of zero or less leaves nothing to show.
    ///
    /// With a [wrap width](Self::set_wrap), lines break whatever `overflow` is. If not even one line or the ellipsis has
    /// room, it is made smaller.
    pub fn set_fit(&mut self, room: impl Into<Vec2>, overflow: Overflow) {
        let room = room.into().map(|side| if side.is_nan() { f32::INFINITY } else { side });
        let fit = (room != Vec2::INFINITY).then_some((room, overflow));
        self.shaped &= std::mem::replace(&mut self.fit, fit) == fit;
    }

    /// Changes where lines lie in the box.
    pub fn set_align(&mut self, align: Align) {
        self.restyle().align = align;
    }

    /// Draws a line around each glyph, no wider than the font size. A width of zero is none.
    pub fn set_outline(&mut self, color: Color, width: f32) {
        self.outline = (width > 0.0).then_some((color, width));
        self.inks.scale = 0.0;
    }

    /// Draws a copy behind the text. A clear colour is none.
    pub fn set_shadow(&mut self, color: Color, offset: impl Into<Vec2>) {
        self.shadow = (color.a > 0.0).then_some((color, offset.into()));
    }

    fn shape(&mut self, typesetter: &mut Typesetter) {
        self.shaped &= std::mem::replace(&mut self.epoch, typesetter.epoch) == typesetter.epoch;
        if !std::mem::replace(&mut self.shaped, true) {
            typesetter.shape(&self.text, &self.spans, &self.style, self.fit, &mut self.layout);
            self.inks.scale = 0.0;
        }
        if let Some(warning) = self.warning.take() {
            typesetter.warn_once(warning);
        }
    }
}

impl Owner for Label {
    type State = ();
}

impl Drawable for Label {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.shape(sizing.0);
        sizing.0.met_links |= self.has_links();
        sizing.0.met_sway |= self.sways();
        Some(self.layout.size)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.shape(&mut canvas.resources.text);
        self.paint(canvas);
    }
}
