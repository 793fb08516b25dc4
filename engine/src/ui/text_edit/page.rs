//! An editor in a widget's box: how far it is scrolled, and how it is drawn.

use crate::ui::{Theme, WidgetBase};
use crate::{Affine2, Canvas, Color, Label, Rect, Sizing, TextEditor, Vec2, vec2};

#[derive(Clone, Default)]
pub(in crate::ui) struct Page {
    pub editor: TextEditor,
    pub(super) many_lines: bool,
    pub(super) caret_lit: bool,
    /// Whether the next `fit` is to bring the caret into view.
    follows_caret: bool,
    /// The part of the widget's box that is for text.
    room: Rect,
    /// The box around all of the text, and the point of it that is at the top left of the room, in the editor's space.
    bounds: Rect,
    corner: Vec2,
    pub(super) row_height: f32,
}

impl Page {
    pub fn new(many_lines: bool, text: &str, max_length: usize) -> Self {
        let mut editor = if many_lines { TextEditor::many_lines() } else { TextEditor::one_line() };
        editor.set_text(text);
        editor.set_max_length(max_length);
        Self { editor, many_lines, caret_lit: true, ..Self::default() }
    }

    pub fn measure_row(&mut self, sizing: &mut Sizing, theme: &Theme) -> f32 {
        self.editor.set_font(theme.font.as_ref(), theme.font_size);
        self.editor.row_height(sizing)
    }

    pub(super) fn show_caret(&mut self) {
        self.caret_lit = true;
        self.follows_caret = true;
    }

    /// Lays the text out in a widget's box, and keeps the view within it. A field shows its caret, or with no focus its start.
    pub(super) fn fit(&mut self, sizing: &mut Sizing, rect: Rect, theme: &Theme, focused: bool) {
        self.row_height = self.measure_row(sizing, theme);
        let inside = (rect.size() - theme.gap * 2.0).max(Vec2::ZERO);
        let size = vec2(inside.x, if self.many_lines { inside.y } else { self.row_height });
        self.room = Rect::centered(rect.center(), size);
        self.editor.set_width(size.x);
        self.bounds = self.editor.bounds(sizing);
        if std::mem::take(&mut self.follows_caret) || (focused && !self.many_lines) {
            let caret = self.editor.caret_box(sizing);
            self.corner.x = self.corner.x.max(caret.max.x - size.x).min(caret.min.x);
            self.corner.y = self.corner.y.min(caret.min.y + size.y).max(caret.max.y);
        } else if !self.many_lines {
            self.corner = Vec2::ZERO;
        }
        self.corner.x = self.corner.x.min(self.bounds.max.x - size.x).max(self.bounds.min.x);
        self.scroll_by(0.0);
    }

    /// How much of the text lies above the room.
    pub(super) fn scroll(&self) -> f32 {
        self.corner.y.abs()
    }

    /// Moves the view down the text, as far as it can go. Returns whether it moved.
    pub(super) fn scroll_by(&mut self, distance: f32) -> bool {
        let before = self.corner.y;
        self.corner.y = (before - distance).max(self.bounds.min.y + self.room.size().y).min(0.0);
        (self.corner.y - before).abs() > 0.01
    }

    /// How many whole rows are in view, or one if none is.
    pub(super) fn rows_in_view(&self) -> i32 {
        ((self.room.size().y / self.row_height + 0.01) as i32).max(1)
    }

    /// Where the top left of the text is, in the widget's space.
    pub(super) fn origin(&self) -> Vec2 {
        self.room.point([0.0, 1.0]) - self.corner
    }

    /// Draws all of the widget. Its caption is the hint.
    pub fn draw(&mut self, canvas: &mut Canvas, base: &mut WidgetBase) {
        // The game can ask how far the text is scrolled, so that must not depend on whether it was drawn.
        let kept = (self.corner, self.follows_caret);
        let rect = canvas.rect();
        self.fit(&mut canvas.sizing(), rect, &base.theme(), base.is_focused());
        self.draw_fitted(canvas, base);
        (self.corner, self.follows_caret) = kept;
    }

    fn draw_fitted(&mut self, canvas: &mut Canvas, base: &mut WidgetBase) {
        let (rect, theme) = (canvas.rect(), base.theme());
        base.draw_plate(canvas, rect, &theme.well, theme.radius);
        let to_widget = Affine2::from_translation(self.origin());
        let view = rect.transformed(to_widget.inverse());
        canvas.with_tint(base.tint(), |canvas| {
            canvas.with_transform(to_widget, |canvas| self.draw_text(canvas, view, base, &theme));
        });
        let (all, seen) = (self.bounds.size().y, self.room.size().y);
        if self.many_lines && all > seen + 0.01 {
            let length = (seen * seen / all).max(theme.gap).min(seen);
            let top = self.room.max.y - (seen - length) * self.scroll() / (all - seen);
            let bar = Rect::new([rect.max.x - theme.gap * 0.7, top - length], [theme.gap * 0.4, length]);
            base.draw_part(canvas, bar, &theme.scroll_bar, theme.text.with_alpha(0.35));
        }
        base.draw_focus(canvas, rect);
    }

    fn draw_text(&mut self, canvas: &mut Canvas, view: Rect, base: &WidgetBase, theme: &Theme) {
        let (composing, line) = (self.editor.is_composing(), theme.border * 2.0);
        if base.is_focused() {
            for part in self.editor.selection_boxes(&mut canvas.sizing()) {
                if composing {
                    canvas.color(Rect::new(part.min, [part.size().x, line]), theme.accent.with_alpha(1.0));
                } else if part.overlaps(view) {
                    canvas.color(part, theme.accent.with_alpha(0.5));
                }
            }
        }
        if self.editor.text().is_empty() && !composing {
            self.draw_hint(canvas, base.caption(), theme, theme.text.with_alpha(0.4));
        }
        canvas.with_tint(theme.text, |canvas| self.editor.draw(canvas, view));
        if base.is_focused() && self.caret_lit {
            let caret = self.editor.caret_box(&mut canvas.sizing());
            canvas.color(Rect::centered(caret.center(), [line, caret.size().y]), theme.text);
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas, hint: &str, theme: &Theme, color: Color) {
        let wrap = self.many_lines.then_some(self.room.size().x);
        let label = Label::new(hint).font_size(theme.font_size).color(color).anchor([0.0, 1.0]);
        canvas.text(label.visual(|label| {
            label.set_font(theme.font.clone());
            label.set_wrap(wrap);
        }));
    }
}
