//! One choice in the list of a drop-down.

use super::super::{Element, Role, Value, WidgetBase, register_widget};
use super::{DropDown, mark_place, text_room};
use crate::{Align, Canvas, Director, Drawable, Id, NodeBuilder, Owner, Rect, Result, Sizing, Vec2};

pub(super) struct Row {
    base: WidgetBase,
    owner: Id<DropDown>,
    index: usize,
    selected: bool,
}

impl Row {
    pub fn new(owner: Id<DropDown>, index: usize, text: &str, selected: bool) -> NodeBuilder<Self> {
        let mut base = WidgetBase::new(text);
        base.autofocus = selected;
        NodeBuilder::of(Self { base, owner, index, selected })
    }
}

impl Owner for Row {
    type State = ();
}

impl Drawable for Row {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme, base) = (canvas.rect(), self.base.theme(), &mut self.base);
        if base.is_pressed() {
            base.draw_plate(canvas, rect, &theme.pressed, theme.radius);
        } else if base.is_hovered() {
            base.draw_plate(canvas, rect, &theme.hovered, theme.radius);
        } else if let Some(plate) = theme.selected.as_ref().filter(|_| self.selected) {
            base.draw_plate(canvas, rect, plate, theme.radius);
        }
        base.draw_caption(canvas, text_room(rect, &theme), Align::Left, theme.text);
        if self.selected && theme.selected.is_none() {
            let mark = Rect::centered(mark_place(rect, &theme), [theme.height / 4.0; 2]);
            base.draw_part(canvas, mark, &None, theme.accent);
        }
        base.draw_focus(canvas, rect);
    }
}

impl Element for Row {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::ListItem
    }

    fn value(&self) -> Value {
        Value::On(self.selected)
    }

    /// The text is not measured, so only the rows that come into view are ever shaped.
    fn natural_size(&mut self, _: &mut Sizing, _: Option<f32>) -> Vec2 {
        let theme = self.base.theme();
        Vec2::new(0.0, theme.height.max(theme.font_size * 1.25).ceil())
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        if let Some(&Row { owner, index, .. }) = d.content(me) {
            DropDown::choose(d, owner, index);
        }
    }
}
