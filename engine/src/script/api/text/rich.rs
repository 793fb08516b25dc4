//! Spans and markup.

use crate::script::bind::*;
use crate::{Color, Font, Image, Markup, Span};
use mlua::Value;

/// What the engine is taken to need for each byte of a text that it puts together, and then shapes and draws.
pub(in crate::script::api) const TEXT_BYTES: usize = 128;

object!(Span);
object!(Markup);

/// Markup that is about to be shown, or its source.
pub(super) struct Marked(pub Markup);

impl Typed for Marked {
    const KIND: Kind = Kind::Named("Markup|string");
}

impl FromScript for Marked {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let markup = match value {
            Value::UserData(_) => Markup::from_script(value, cx)?,
            _ => Markup::new(String::from_script(value, cx)?),
        };
        // The source is weighed before it is read. A value may be put in many times, so the text can be far longer.
        cx.vm.limits.weigh(markup.source_bytes().saturating_mul(TEXT_BYTES))?;
        cx.vm.limits.weigh(markup.text_bytes().saturating_sub(markup.source_bytes()).saturating_mul(TEXT_BYTES))?;
        Ok(Self(markup))
    }
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Span {
        /// A span that shows `text`, which is never read as markup. Without text, it is a style for `Markup:tag`.
        fn new(text: Option<Text>) -> Self = text.map_or_else(Self::default, Self::new);
        fn image(image: Image) -> Self;
        fn font(this: Self, font: Font) -> Self;
        fn size(this: Self, size: f32) -> Self;
        fn weight(this: Self, weight: u16) -> Self;
        fn color(this: Self, color: Color) -> Self;
        fn underline(this: Self) -> Self;
        fn link(this: Self, target: String) -> Self;
        fn shake(this: Self, distance: f32) -> Self;
        fn wave(this: Self, height: f32) -> Self;
    });
    bind!(api, Markup {
        fn new(source: String) -> Self;
        fn value(this: Self, name: &str, value: Text) -> Self;
        fn tag(this: Self, name: &str, span: Span) -> Self;
        fn escape(text: &str) -> String;
    });
}
