//! The bubble that shows a tooltip.

use super::super::floating::{borrow_theme, keep_within, put};
use super::super::listing::screen_bounds;
use super::super::{Element, Role, Theme, WidgetBase, lay_out, register_widget};
use crate::{Align, Canvas, Director, Drawable, Id, NodeBuilder, Overflow, Owner, Rect, Result, Sizing, Vec2};
use std::rc::Rc;

/// The widest that a bubble gets, in heights of a control.
const WIDEST: f32 = 9.0;
/// How far from the pointer a bubble may lie, likewise. On a large node it would otherwise be far away.
const FURTHEST: f32 = 2.5;

/// A tooltip that is on the screen.
pub(super) struct Shown {
    pub owner: Id,
    bubble: Id<Bubble>,
    /// Where the pointer was that brought it up.
    point: Option<Vec2>,
    theme: Option<Rc<Theme>>,
}

impl Shown {
    pub fn new(d: &mut Director, owner: Id, point: Option<Vec2>) -> Self {
        let mut base = WidgetBase::new("");
        base.solid = false;
        base.clickable = false;
        base.focusable = false;
        base.overflow = Some(Overflow::Wrap);
        let bubble = NodeBuilder::of(Bubble { base, room: Vec2::ZERO }).anchor(Vec2::ZERO).z(i32::MAX);
        Self { owner, bubble: d.add(d.notification_node(), bubble), point, theme: None }
    }

    pub fn remove(self, d: &mut Director) {
        d.remove(self.bubble);
    }

    /// Keeps the bubble up to date, and over its owner, where no finger hides it. With no room there, it goes under.
    pub fn follow(&mut self, d: &mut Director, text: &str) -> Option<()> {
        let (id, screen) = (self.bubble.untyped(), d.screen());
        let theme = borrow_theme(d, id, self.owner, &mut self.theme);
        if d.content(self.bubble).is_some_and(|bubble| (bubble.base.caption(), bubble.room) != (text, screen.size())) {
            let bubble = d.content_mut(self.bubble)?;
            bubble.base.set_caption(text);
            bubble.room = screen.size();
        }
        lay_out(d);
        let (size, mut beside) = (d.get(id)?.size, screen_bounds(d, self.owner)?);
        if let Some(point) = self.point {
            let near = Rect::new(point, Vec2::ZERO).grow(theme.height * FURTHEST);
            beside = beside.intersection(near).unwrap_or(beside);
        }
        let beside = beside.grow(theme.gap / 2.0);
        let bottom = if beside.max.y + size.y <= screen.max.y { beside.max.y } else { beside.min.y - size.y };
        put(d, id, keep_within(screen, Vec2::new(beside.center().x - size.x / 2.0, bottom).round(), size));
        Some(())
    }
}

struct Bubble {
    base: WidgetBase,
    /// The size of the screen.
    room: Vec2,
}

fn margin(theme: &Theme) -> Vec2 {
    Vec2::new(2.0, 1.2) * theme.gap
}

impl Owner for Bubble {
    type State = ();
}

impl Drawable for Bubble {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), self.base.theme());
        self.base.draw_plate(canvas, rect, theme.tooltip.as_ref().unwrap_or(&theme.well), theme.radius);
        let room = Rect::centered(rect.center(), rect.size() - margin(&theme));
        self.base.draw_caption(canvas, room, Align::Start, theme.text);
    }
}

impl Element for Bubble {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Tooltip
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let theme = self.base.theme();
        let width = (theme.height * WIDEST).min(self.room.x) - margin(&theme).x;
        (self.base.caption_size(sizing, Some(width)) + margin(&theme)).ceil().min(self.room)
    }
}
