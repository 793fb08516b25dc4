//! A line of text that the player edits.

use super::text_edit::{self, Editable, Page};
use super::{Element, Role, Value, WidgetBase};
use crate::{AnyButton, Canvas, Clip, Director, Drawable, Id, NodeBuilder, Owner, Result, Sizing, Vec2, vec2};
use std::fmt::Display;
use std::ops::Range;

/// A line of text to edit, with a selection, undo, the clipboard and input methods. It sends [`Edited`](crate::Edited)
/// and [`Submitted`](crate::Submitted). While it has the focus, the game hears no key go down.
#[derive(Clone)]
pub struct TextField {
    base: WidgetBase,
    page: Page,
}

impl TextField {
    /// A field that starts with `text`.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        let mut base = WidgetBase::new("");
        base.takes_text = true;
        NodeBuilder::of(Self { base, page: Page::new(false, &text.to_string(), 1000) }).clip(Clip::Bounds)
    }

    /// All of the field's text.
    pub fn text(&self) -> &str {
        self.page.editor.text()
    }

    /// Replaces the field's text, less any control characters, and puts the caret at the end. This sends nothing. If
    /// the text differs, nothing is left to undo.
    pub fn set_text(&mut self, text: impl Display) {
        self.page.editor.set_text(&text.to_string());
    }

    /// The bytes of the field's text that are selected. With no selection, it is empty and lies at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.page.editor.selection()
    }

    pub(crate) fn set_max_length(&mut self, characters: usize) {
        self.page.editor.set_max_length(characters);
    }
}

impl Owner for TextField {
    type State = ();
}

impl Drawable for TextField {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        text_edit::listen(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.page.draw(canvas, &mut self.base);
    }
}

impl Editable for TextField {
    fn page(&self) -> &Page {
        &self.page
    }

    fn page_mut(&mut self) -> &mut Page {
        &mut self.page
    }
}

impl Element for TextField {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::TextField
    }

    fn value(&self) -> Value {
        Value::Text(self.text().into())
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let theme = self.base.theme();
        vec2(theme.height * 6.0, theme.height.max(self.page.measure_row(sizing, &theme))).ceil()
    }

    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {
        text_edit::enter_value(d, me, value);
    }

    fn take_button(d: &mut Director, me: Id<Self>, button: AnyButton, _: bool) -> bool {
        text_edit::take_button(d, me, button)
    }

    fn focus_changed(d: &mut Director, me: Id<Self>, gained: bool) {
        if !gained {
            text_edit::drop_unfinished(d, me);
        }
    }
}
