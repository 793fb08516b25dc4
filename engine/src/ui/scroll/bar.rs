//! The bar that shows how far a view has scrolled.

use super::Scroller;
use crate::ui::{Theme, WidgetBase};
use crate::{Canvas, Rect, Vec2};

/// Where the bar of one axis lies, in its view's space.
pub(super) struct Bar {
    pub thumb: Rect,
    /// The strip along the view's edge in which a pointer takes it.
    pub zone: Rect,
    /// How far the content scrolls when the thumb moves by one.
    pub gearing: f64,
}

impl Scroller {
    /// The bar of an axis, if there is one to show.
    pub(super) fn bar(&self, axis: usize, rect: Rect, theme: &Theme) -> Option<Bar> {
        let along = &self.axes[axis];
        if !self.bar || !self.scrolls[axis] || along.reach <= 0.0 || along.reach.is_infinite() {
            return None;
        }
        let width = theme.padding / 3.0;
        let track = rect.grow(-width);
        let (room, view) = (track.size()[axis], rect.size()[axis]);
        let least = if self.plain { width * 3.0 } else { theme.height.min(room / 2.0) };
        let length = (room * view / (view + along.reach as f32)).max(least);
        let start = (room - length) * (along.within(along.offset()) / along.reach) as f32;
        let gearing = along.reach / f64::from((room - length).max(1e-3));
        Some(if axis == 0 {
            let zone = Rect::new(rect.min, [view, theme.padding]);
            Bar { thumb: Rect::new(track.min + Vec2::X * start, [length, width]), zone, gearing }
        } else {
            let zone = Rect { min: Vec2::new(rect.max.x - theme.padding, rect.min.y), max: rect.max };
            let top = track.max - Vec2::Y * start;
            Bar { thumb: Rect { min: top - Vec2::new(width, length), max: top }, zone, gearing }
        })
    }

    /// Draws a view: its background, if it has one, and its bars and focus ring, which lie over its children.
    pub fn draw(&self, base: &mut WidgetBase, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), base.theme());
        if self.background {
            base.draw_plate(canvas, rect, &theme.well, theme.radius);
        }
        let Some((view, _)) = self.home else { return };
        canvas.among(view, [0.0, -1e30], |canvas| {
            for bar in [0, 1].into_iter().filter_map(|axis| self.bar(axis, rect, &theme)) {
                base.draw_part(canvas, bar.thumb, &theme.scroll_bar, theme.text.with_alpha(0.35));
            }
            base.draw_focus(canvas, rect);
        });
    }
}
