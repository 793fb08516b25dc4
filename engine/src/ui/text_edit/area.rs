//! Many lines of text that the player edits.

use super::{Editable, Page, with_page};
use crate::ui::{Element, Intent, Role, Value, WidgetBase, register_widget};
use crate::{AnyButton, Canvas, Clip, Director, Drawable, Id, NodeBuilder, Owner, Result, Sizing, Vec2, vec2};
use std::fmt::Display;
use std::ops::Range;

/// The rows that one line of the wheel, or one press on a gamepad, scrolls by.
const ROWS_A_STEP: f32 = 2.0;

/// Many lines of text to edit, which wrap and scroll. It is as a [`TextField`](crate::TextField), but Enter breaks the
/// line, and Ctrl+Enter sends [`Submitted`](crate::Submitted).
#[derive(Clone)]
pub struct TextArea {
    base: WidgetBase,
    page: Page,
    rows: usize,
}

impl TextArea {
    /// An area that starts with `text`, and shows the top of it.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        let mut base = WidgetBase::new("");
        base.takes_text = true;
        NodeBuilder::of(Self { base, page: Page::new(true, &text.to_string(), 10_000), rows: 4 }).clip(Clip::Bounds)
    }

    /// All of the area's text. Its line breaks are `\n`.
    pub fn text(&self) -> &str {
        self.page.editor.text()
    }

    /// Replaces the area's text, less any control characters but line breaks and tabs, and puts the caret at the end.
    /// This sends nothing and does not scroll. If the text differs, nothing is left to undo.
    pub fn set_text(&mut self, text: impl Display) {
        self.page.editor.set_text(&text.to_string());
    }

    /// The bytes of the area's text that are selected. With no selection, it is empty and lies at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.page.editor.selection()
    }

    /// How far the text is scrolled from its top.
    pub fn scroll(&self) -> f32 {
        self.page.scroll()
    }

    /// Scrolls down by `steps`, and returns whether there was any way to go.
    fn step(d: &mut Director, me: Id<Self>, steps: f32) -> bool {
        with_page(d, me, |page, _| page.scroll_by(steps * ROWS_A_STEP * page.row_height)) == Some(true)
    }

    pub(crate) fn set_max_length(&mut self, characters: usize) {
        self.page.editor.set_max_length(characters);
    }

    pub(crate) fn set_rows(&mut self, rows: usize) {
        self.rows = rows.max(1);
    }
}

impl Owner for TextArea {
    type State = ();
}

impl Drawable for TextArea {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        super::listen(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.page.draw(canvas, &mut self.base);
    }
}

impl Editable for TextArea {
    fn page(&self) -> &Page {
        &self.page
    }

    fn page_mut(&mut self) -> &mut Page {
        &mut self.page
    }
}

impl Element for TextArea {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::TextArea
    }

    fn value(&self) -> Value {
        Value::Text(self.text().into())
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let theme = self.base.theme();
        vec2(theme.height * 6.0, self.page.measure_row(sizing, &theme) * self.rows as f32 + theme.gap * 2.0).ceil()
    }

    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {
        super::enter_value(d, me, value);
    }

    fn take_button(d: &mut Director, me: Id<Self>, button: AnyButton, _: bool) -> bool {
        super::take_button(d, me, button)
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        intent.direction().is_some_and(|way| Self::step(d, me, -way.y))
    }

    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        Self::step(d, me, -lines.y)
    }

    fn focus_changed(d: &mut Director, me: Id<Self>, gained: bool) {
        if !gained {
            super::drop_unfinished(d, me);
        }
    }
}
