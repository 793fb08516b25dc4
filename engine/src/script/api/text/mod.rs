//! Labels, fonts and the clipboard.

mod rich;

#[cfg(feature = "languages")]
pub(super) use rich::TEXT_BYTES;

use crate::script::bind::*;
use crate::{Action, Align, Color, Director, Font, Id, Label, LinkClicked, NodeBuilder, Overflow, Pasted, Span, Vec2};
use mlua::Value;
use rich::Marked;

object!(Font: shared);
choice!(Align { Start, Left, Center, Right });
choice!(Overflow { Wrap, Shrink, Ellipsis });
record!(LinkClicked { target: String });
record!(Pasted { text: String });

/// A node whose visual is a label.
pub(super) struct LabelNode(pub Id);

impl Typed for LabelNode {
    const KIND: Kind = <Id>::KIND;
}

impl FromScript for LabelNode {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let id = Id::from_script(value, cx)?;
        if Call::shows::<Label>(cx.d, id) { Ok(Self(id)) } else { Err("the node is not a Label".into()) }
    }
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<Font>(&["font", "ttf", "otf", "fnt"]);
    heard!(api, LinkClicked, Pasted);
    builders(api);
    labels(api);
    commands(api);
    rich::declare(api);
}

fn builders(api: &mut Api) {
    bind!(api, Label {
        fn new(text: Text) -> NodeBuilder<Self>;
        /// A node that shows a `Markup`, or a string with tags such as `[b]`.
        fn markup(markup: Marked) -> NodeBuilder<Self> = Self::markup(&markup.0);
    });
    bind!(api, builder Label as label {
        fn font(font: Font);
        fn font_size(size: f32);
        fn line_height(multiple: f32);
        fn wrap(width: f32);
        fn align(align: Align);
        fn fit(room: Pair, overflow: Overflow);
        fn outline(color: Color, width: f32);
        fn shadow(color: Color, offset: Vec2);
        fn text_color(color: Color);
        fn span(text: Text, color: Color);
        fn push(span: Span);
        fn revealed(count: usize);
    });
}

fn labels(api: &mut Api) {
    bind!(api, node Label as label {
        fn text() -> &str;
        fn grapheme_count() -> usize;
        fn revealed() -> Option<usize>;
    });
    bind!(api, node mut Label as label {
        /// Replaces the text and its spans. The node's size follows before the next drawing; with `d:set_text`, at once.
        fn set_text(text: Text);
        fn set_markup(markup: Marked) = label.set_markup(&markup.0);
        fn push(span: Span);
        fn push_span(text: Text, color: Color);
        fn set_font(font: Option<Font>);
        fn set_font_size(size: f32);
        fn set_line_height(multiple: f32);
        fn set_wrap(width: Option<f32>);
        fn set_align(align: Align);
        fn set_fit(room: Pair, overflow: Overflow);
        fn set_outline(color: Color, width: f32);
        fn set_shadow(color: Color, offset: Vec2);
        fn set_text_color(color: Color);
        fn set_revealed(count: Option<usize>);
    });
    bind!(api, Font {
        fn characters(this: &Self) -> Vec<String> = this.characters().into_iter().map(String::from).collect();
    });
}

fn commands(api: &mut Api) {
    bind!(api, Director as d {
        fn set_text(node: Id, text: Text) = set_text(d, node, text)?;
        fn set_markup(node: LabelNode, markup: Marked) = d.set_markup(node.0, &markup.0);
        fn set_revealed(node: LabelNode, count: Option<usize>) = d.set_revealed(node.0, count);
        /// Hides a label's text, and gives the action that reveals it at `per_second` graphemes a second. Run that on
        /// the label, or `wait(action, label)`.
        fn typewriter(node: LabelNode, per_second: f32) -> Action = d.typewriter(node.0, per_second);
        fn link_at(node: LabelNode, point: Vec2) -> Option<&str> = d.link_at(node.0, point);
        fn measure(label: NodeBuilder<Label>) -> Vec2 = d.measure(&label);
        fn add_fallback_font(font: &Font);
        fn copy_text(text: Text) = d.copy_text(text.0);
        fn paste_text();
        fn paste_lines();
    });
}

fn set_text(d: &mut Director, node: Id, text: Text) -> Fallible<()> {
    if !Call::shows::<Label>(d, node) {
        Vm::running(d)?.warn("`d:set_text` is for a Label, and this node is none; a widget has `node:set_text(text)`");
    }
    d.set_text(node, text);
    Ok(())
}
