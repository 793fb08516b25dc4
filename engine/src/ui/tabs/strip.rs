//! The row of titles over a set of tabs.

use super::super::{Element, Flow, Intent, Role, Value, WidgetBase, register_widget, widget};
use super::Tabs;
use crate::{Align, Canvas, Director, Drawable, Id, NodeBuilder, Overflow, Owner, Rect, Result, Sizing, Vec2};

pub(super) struct Strip {
    base: WidgetBase,
}

impl Strip {
    pub fn new() -> NodeBuilder<Self> {
        let mut base = WidgetBase::container(Flow { padding: Some(0.0), gap: Some(0.0), ..Flow::row() });
        base.solid = false;
        NodeBuilder::of(Self { base })
    }
}

impl Owner for Strip {
    type State = ();
}

impl Drawable for Strip {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

impl Element for Strip {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::TabList
    }
}

/// Gives a strip `count` titles, and lists them.
pub(super) fn titles(d: &mut Director, tabs: Id<Tabs>, strip: Id, count: usize) -> Vec<Id<Tab>> {
    let mut titles: Vec<Id<Tab>> = d.children(strip).filter_map(|child| d.cast(child)).collect();
    for spare in titles.split_off(count.min(titles.len())) {
        d.remove(spare);
    }
    for index in titles.len()..count {
        let mut base = WidgetBase::new("");
        base.grow = 1.0;
        base.overflow = Some(Overflow::Shrink);
        titles.push(d.add(strip, NodeBuilder::of(Tab { base, tabs, index, selected: false })));
    }
    titles
}

/// The title of the page at `index`.
pub(super) struct Tab {
    base: WidgetBase,
    tabs: Id<Tabs>,
    index: usize,
    selected: bool,
}

impl Tab {
    /// Has a title stand for a page. Only the selected one takes the focus, so that coming up from a page finds it.
    pub fn show(d: &mut Director, me: Id<Self>, page: Id, selected: bool, enabled: bool, takes_focus: bool) {
        let (Some(tab), Some(page)) = (d.content(me), widget(d, page)) else { return };
        let state = (selected, enabled && page.enabled, selected && takes_focus);
        if (tab.selected, tab.base.enabled, tab.base.focusable) == state
            && tab.base.caption() == page.caption()
            && tab.base.accessible_name == page.accessible_name
        {
            return;
        }
        let (title, name) = (page.caption().to_owned(), page.accessible_name.clone());
        let Some(tab) = d.content_mut(me) else { return };
        (tab.selected, tab.base.enabled, tab.base.focusable) = state;
        tab.base.set_caption(title);
        tab.base.accessible_name = name;
    }
}

impl Owner for Tab {
    type State = ();
}

impl Drawable for Tab {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (theme, base) = (self.base.theme(), &mut self.base);
        let rect = Rect::centered(canvas.rect().center(), canvas.rect().size() - Vec2::X * theme.border * 2.0);
        let plate = if base.is_pressed() {
            &theme.pressed
        } else if base.is_hovered() && base.enabled && !self.selected {
            &theme.hovered
        } else if self.selected {
            theme.selected.as_ref().unwrap_or(&theme.button)
        } else {
            &theme.well
        };
        base.draw_plate(canvas, rect, plate, theme.radius);
        let room = Rect::centered(rect.center(), rect.size() - Vec2::X * theme.gap);
        base.draw_caption(canvas, room, Align::Center, theme.text);
        if self.selected && theme.selected.is_none() {
            let size = Vec2::new(rect.size().x / 2.0, theme.height / 12.0);
            let bar = Rect::centered(rect.point([0.5, 0.0]) + Vec2::Y * size.y * 1.5, size);
            base.draw_part(canvas, bar, &None, theme.accent);
        }
        base.draw_focus(canvas, rect);
    }
}

impl Element for Tab {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Tab
    }

    fn value(&self) -> Value {
        Value::On(self.selected)
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let (text, theme) = (self.base.caption_size(sizing, None), self.base.theme());
        Vec2::new(text.x + theme.padding * 2.0, theme.height.max(text.y)).ceil()
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        if let Some(&Tab { tabs, index, .. }) = d.content(me) {
            super::choose(d, tabs, index);
        }
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        let Some(&Tab { tabs, .. }) = d.content(me) else { return false };
        matches!(intent, Intent::Left | Intent::Right) && super::turn(d, tabs, intent == Intent::Right, false)
    }
}
