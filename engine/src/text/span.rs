//! A piece of a label's text, and how it looks.

use crate::asset::{Font, Image};
use crate::base::Color;
use std::fmt::Display;
use std::sync::Arc;

/// A piece of text with a look of its own, or an image among text. What it does not set is as the [`Label`](crate::Label) has it.
///
/// The default has no text, and serves as the style of a [markup tag](crate::Markup::tag).
///
/// ```
/// # use proscenium::prelude::*;
/// let label = Label::new("It is ").push(Span::new("hot").weight(700).color(Color::RED).shake(1.0));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a span only shows when it is given to `Label::push`"]
pub struct Span {
    pub(crate) text: String,
    pub(crate) style: SpanStyle,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SpanStyle {
    pub font: Option<Font>,
    pub size: Option<f32>,
    pub weight: Option<u16>,
    pub image: Option<Image>,
    pub underline: bool,
    pub link: Option<Arc<str>>,
    pub color: Option<Color>,
    pub shake: Option<f32>,
    pub wave: Option<f32>,
}

impl Span {
    /// A span that shows `text`, which is never read as markup.
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), style: SpanStyle::default() }
    }

    /// A span that shows `image` in the line, as high as the font size and in its own proportions. In the label's text
    /// it is the character U+FFFC.
    pub fn image(image: Image) -> Self {
        Self { text: "\u{fffc}".into(), style: SpanStyle { image: Some(image), ..SpanStyle::default() } }
    }

    /// Sets the font. Characters that it lacks come from the fallbacks, as they do for a label's font.
    pub fn font(mut self, font: Font) -> Self {
        self.style.font = Some(font);
        self
    }

    /// Sets the font size, or the height of an image. One that is not above zero, or not finite, is ignored.
    pub fn size(mut self, size: f32) -> Self {
        self.style.size = (size > 0.0 && size.is_finite()).then_some(size);
        self
    }

    /// Sets the weight, from 1 to 1,000: 400 is normal and 700 is bold. A variable font takes it as far as it can. Any
    /// other font is thickened above 400, and stays as it is below.
    pub fn weight(mut self, weight: u16) -> Self {
        self.style.weight = Some(weight.clamp(1, 1000));
        self
    }

    /// Sets the colour, in place of the label's [text colour](crate::Label::set_text_color), or tints an image. Its
    /// alpha also fades the span's outline and shadow.
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = Some(color);
        self
    }

    /// Draws a line under the span, in its colour.
    pub fn underline(mut self) -> Self {
        self.style.underline = true;
        self
    }

    /// Makes the span a link: a click on it sends [`LinkClicked`](crate::LinkClicked) with `target` from the label's
    /// node. It looks no different for that.
    pub fn link(mut self, target: impl Display) -> Self {
        self.style.link = Some(target.to_string().into());
        self
    }

    /// Makes each grapheme tremble, by up to `distance` units along each axis.
    pub fn shake(mut self, distance: f32) -> Self {
        self.style.shake = distance.is_finite().then_some(distance);
        self
    }

    /// Makes a wave run through the graphemes, once a second, which lifts and lowers them by `height` units.
    pub fn wave(mut self, height: f32) -> Self {
        self.style.wave = height.is_finite().then_some(height);
        self
    }
}

impl SpanStyle {
    /// This style, with what it does not set taken from `outer`.
    pub fn within(&self, outer: &Self) -> Self {
        let own = self.clone();
        Self {
            font: own.font.or_else(|| outer.font.clone()),
            size: own.size.or(outer.size),
            weight: own.weight.or(outer.weight),
            // The colour of the words around an icon is not meant to tint it.
            color: own.color.or(outer.color.filter(|_| own.image.is_none())),
            image: own.image,
            underline: own.underline || outer.underline,
            link: own.link.or_else(|| outer.link.clone()),
            shake: own.shake.or(outer.shake),
            wave: own.wave.or(outer.wave),
        }
    }

    /// Whether one layout serves both styles.
    pub fn lays_out_as(&self, other: &Self) -> bool {
        let measures = |style: &Self| {
            (style.size, style.weight, style.image.as_ref().map(Image::size), style.underline, style.link.is_some())
        };
        self.font.as_ref().map(|font| &font.0) == other.font.as_ref().map(|font| &font.0)
            && measures(self) == measures(other)
    }
}
