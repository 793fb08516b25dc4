//! A widget's caption, which keeps within the room that it is given.

use super::{Theme, WidgetBase};
use crate::{Align, Canvas, Color, Drawable, Label, Overflow, Rect, Sizing, Vec2};
use std::fmt::Display;

/// The share of the font size that a line has to spare, above and below its letters.
const LEADING: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Caption {
    /// The text as it is with no limit.
    free: Label,
    /// A copy that has been made to fit, once that was needed. With two, measuring one does not reshape the other.
    fitted: Option<Box<Label>>,
    /// Where the lines of that lie. Setting it again would reshape them.
    align: Align,
}

impl Caption {
    pub fn new(text: impl Display) -> Self {
        Self { free: Label::new(text).into_visual(), fitted: None, align: Align::Start }
    }

    pub fn text(&self) -> &str {
        self.free.text()
    }

    pub fn set_text(&mut self, text: impl Display) {
        self.free.set_text(text);
        if let Some(fitted) = &mut self.fitted {
            fitted.set_text(self.free.text());
        }
    }

    pub fn set_theme(&mut self, theme: &Theme) {
        self.free.set_font(theme.font.clone());
        self.free.set_font_size(theme.font_size);
        self.fitted = None;
    }

    fn set_align(&mut self, align: Align) {
        if std::mem::replace(&mut self.align, align) != align {
            self.fitted = None;
        }
    }

    fn fitted(&mut self, room: Vec2, overflow: Overflow) -> &mut Label {
        let fitted = self.fitted.get_or_insert_with(|| {
            let mut copy = Box::new(self.free.clone());
            copy.set_align(self.align);
            copy
        });
        fitted.set_fit(room, overflow);
        fitted
    }
}

/// # The caption
impl WidgetBase {
    /// How the caption gives way, if the widget or its theme has said.
    pub(super) fn chosen_overflow(&self) -> Option<Overflow> {
        self.overflow.or(self.theme.captions)
    }

    /// The size of the caption. One that [wraps](Self::overflow) is measured within `width`, if that is given.
    pub fn caption_size(&mut self, sizing: &mut Sizing, width: Option<f32>) -> Vec2 {
        let free = self.caption.free.measure(sizing).unwrap_or_default();
        match width {
            Some(width) if width < free.x && self.chosen_overflow() == Some(Overflow::Wrap) => {
                let room = Vec2::new(width.max(0.0), f32::INFINITY);
                self.caption.fitted(room, Overflow::Wrap).measure(sizing).unwrap_or_default()
            }
            _ => free,
        }
    }

    /// Draws the caption in `rect`, halfway up. One that is too large wraps, shrinks or is cut, as
    /// [`overflow`](Self::overflow) says.
    pub fn draw_caption(&mut self, canvas: &mut Canvas, rect: Rect, align: Align, color: Color) {
        let room = rect.size();
        if self.caption().is_empty() || !room.cmpgt(Vec2::ZERO).all() {
            return;
        }
        let tint = self.tint();
        let overflow = self.chosen_overflow().unwrap_or(Overflow::Shrink);
        let mut size = self.caption_size(&mut canvas.sizing(), None);
        self.caption.set_align(align);
        let mut label = &mut self.caption.free;
        // The slack allows for rounding in the layout.
        if size.x > room.x + 0.01 || size.y - self.theme.font_size * LEADING > room.y {
            label = self.caption.fitted(room, overflow);
            size = label.measure(&mut canvas.sizing()).unwrap_or_default();
        }
        let left = match align {
            Align::Center => rect.center().x - size.x / 2.0,
            Align::Right => rect.max.x - size.x,
            _ => rect.min.x,
        };
        let place = Rect::new([left, rect.center().y - size.y / 2.0], size);
        canvas.with_tint(tint, |canvas| {
            canvas.with_tint(color, |canvas| canvas.with_rect(place, |canvas| label.draw(canvas)));
        });
    }
}
