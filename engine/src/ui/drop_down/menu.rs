//! The list of a drop-down that is open.

use super::super::floating::{borrow_theme, keep_within, put, resize};
use super::super::focus::{modal_but, within_reach};
use super::super::listing::screen_bounds;
use super::super::{Element, Flow, Intent, Role, ScrollView, Theme, WidgetBase, lay_out, register_widget, widget};
use super::DropDown;
use super::row::Row;
use crate::{Canvas, Director, Drawable, Hover, Id, Moment, Node, NodeBuilder, Owner, Phase, Pointer, Result, Vec2};
use crate::{Rect, Wheel};
use std::rc::Rc;

/// The list that is open, if any. There is never more than one.
struct Menus(Option<Open>);

struct Open {
    owner: Id<DropDown>,
    menu: Id,
    view: Id,
    choices: Rc<[String]>,
    theme: Option<Rc<Theme>>,
}

struct Menu {
    base: WidgetBase,
    owner: Id<DropDown>,
}

pub(super) fn open(d: &mut Director, owner: Id<DropDown>) {
    let Some(drop_down) = d.content(owner).filter(|drop_down| !drop_down.choices.is_empty()) else { return };
    let (choices, selected, theme) = (drop_down.choices.clone(), drop_down.selected, drop_down.base.theme());
    let mut base = WidgetBase::container(Flow { padding: Some(theme.gap / 2.0), ..Flow::column() });
    base.modal = true;
    base.accessible_name.clone_from(&drop_down.base.accessible_name);
    if d.get_global::<Menus>().is_none() {
        d.set_global(Menus(None));
        d.add_frame_hook(Moment::BeforeVisit, follow);
    }

    let menu = NodeBuilder::of(Menu { base, owner }).anchor(Vec2::ZERO).z(i32::MAX);
    let menu = d.add(d.notification_node(), menu).untyped();
    let mut taken = None;
    borrow_theme(d, menu, owner.untyped(), &mut taken);
    let view = d.add(menu, ScrollView::bare()).untyped();
    for (index, choice) in choices.iter().enumerate() {
        d.add(view, Row::new(owner, index, choice, index == selected));
    }
    shut_out(d, menu, owner);
    if let Some(other) = d.global_mut::<Menus>().0.replace(Open { owner, menu, view, choices, theme: taken }) {
        d.remove(other.menu);
    }
    follow(d);
}

/// Keeps the pointer and the wheel from all that is behind the list, and has a press there close it.
fn shut_out(d: &mut Director, menu: Id, owner: Id<DropDown>) {
    let backdrop = d.add(menu, Node::group().size([1e7; 2]).z(-1));
    d.listen_to(backdrop, backdrop, move |_, d, pointer: &Pointer| {
        if pointer.phase == Phase::Down {
            d.consume_pointer(pointer.id);
            close(d, owner);
        }
    });
    d.listen_to(backdrop, backdrop, |_, _, _: &Hover| {});
    d.listen_to(backdrop, backdrop, |_, d, _: &Wheel| d.stop_propagation());
}

/// Closes the list of this drop-down, if it is open.
pub(super) fn close(d: &mut Director, owner: Id<DropDown>) {
    if d.get_global::<Menus>().is_some()
        && let Some(open) = d.global_mut::<Menus>().0.take_if(|open| open.owner == owner)
    {
        d.remove(open.menu);
    }
}

/// Keeps the list beside its drop-down, and closes it once the player could no longer have opened it.
fn follow(d: &mut Director) {
    let Some(mut open) = d.global_mut::<Menus>().0.take() else { return };
    let is_same = |drop_down: &DropDown| drop_down.base.enabled && Rc::ptr_eq(&drop_down.choices, &open.choices);
    let holds = d.content(open.owner).is_some_and(is_same)
        && within_reach(d, open.owner.untyped(), modal_but(d, Some(open.menu)));
    if holds && place(d, &mut open).is_some() {
        d.global_mut::<Menus>().0 = Some(open);
    } else {
        d.remove(open.menu);
    }
}

fn place(d: &mut Director, open: &mut Open) -> Option<()> {
    let owner = open.owner.untyped();
    let theme = borrow_theme(d, open.menu, owner, &mut open.theme);
    lay_out(d);
    let (screen, button) = (d.screen(), screen_bounds(d, owner)?);
    let scale = Some(d.node_to_screen(owner)?.matrix2.y_axis.length()).filter(|scale| scale.is_normal())?;
    let rim = Vec2::splat(widget(d, open.menu)?.flow?.padding? * 2.0);
    let widest = d.content(open.owner)?.largest.as_ref()?.0.x + theme.gap + theme.height;
    let wanted = (Vec2::new(widest, widget(d, open.view)?.content_size().y) + rim) * scale;
    let rect = beside(screen, button, wanted, (theme.height + rim.y) * scale);

    resize(d, open.view, (rect.size() / scale - rim).max(Vec2::ONE));
    put(d, open.menu, rect.min);
    if d[open.menu].scale.x != scale {
        d[open.menu].scale = Vec2::splat(scale);
    }
    lay_out(d);
    Some(())
}

/// Where a list goes: under its button if it fits there, and otherwise on the side with more room.
fn beside(screen: Rect, button: Rect, wanted: Vec2, least_height: f32) -> Rect {
    let (under, over) = (button.min.y - screen.min.y, screen.max.y - button.max.y);
    let goes_under = wanted.y <= under || under >= over;
    let room = if goes_under { under } else { over };
    let size = Vec2::new(wanted.x.max(button.size().x), wanted.y.min(room.max(least_height))).min(screen.size());
    let corner = Vec2::new(button.min.x, if goes_under { button.min.y - size.y } else { button.max.y });
    Rect::new(keep_within(screen, corner, size), size)
}

impl Owner for Menu {
    type State = ();
}

impl Drawable for Menu {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), self.base.theme());
        self.base.draw_plate(canvas, rect, &theme.well, theme.radius);
    }
}

impl Element for Menu {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::List
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        let Some(&Menu { owner, .. }) = d.content(me).filter(|_| intent == Intent::Cancel) else { return false };
        close(d, owner);
        true
    }
}
