//! Which nodes are widgets, and reaching one whatever its type.

use super::{Element, Intent, Role, Value, WidgetBase};
use crate::{AnyButton, Director, Id, Moment, Vec2};
use rustc_hash::FxHashMap;
use std::any::TypeId;
use std::rc::Rc;

/// The methods of one type of [`Element`], over untyped handles.
pub(super) struct Methods {
    pub base: fn(&Director, Id) -> Option<&WidgetBase>,
    pub base_mut: fn(&mut Director, Id) -> Option<&mut WidgetBase>,
    pub role: fn(&Director, Id) -> Option<Role>,
    pub value: fn(&Director, Id) -> Option<Value>,
    pub content_offset: fn(&Director, Id) -> Option<Vec2>,
    pub natural_size: fn(&mut Director, Id, Option<f32>) -> Option<Vec2>,
    pub activate: fn(&mut Director, Id) -> Option<()>,
    pub enter_value: fn(&mut Director, Id, Value) -> Option<()>,
    pub take_button: fn(&mut Director, Id, AnyButton, bool) -> bool,
    pub take_intent: fn(&mut Director, Id, Intent) -> bool,
    pub take_wheel: fn(&mut Director, Id, Vec2) -> bool,
    pub focus_changed: fn(&mut Director, Id, bool) -> Option<()>,
    pub reveal: fn(&mut Director, Id, Id) -> Option<()>,
    pub laid_out: fn(&mut Director, Id) -> Option<()>,
}

impl Methods {
    fn of<W: Element>() -> Self {
        Self {
            base: |d, id| d.content(d.cast::<W>(id)?).map(W::base),
            base_mut: |d, id| d.visual_mut::<W>(id).map(W::base_mut),
            role: |d, id| d.content(d.cast::<W>(id)?).map(W::role),
            value: |d, id| d.content(d.cast::<W>(id)?).map(W::value),
            content_offset: |d, id| d.content(d.cast::<W>(id)?).map(W::content_offset),
            natural_size: |d, id, width| {
                d.measure_with(id, |widget: &mut W, sizing| widget.natural_size(sizing, width))
            },
            activate: |d, id| d.cast(id).map(|me| W::activate(d, me)),
            enter_value: |d, id, value| d.cast(id).map(|me| W::enter_value(d, me, value)),
            take_button: |d, id, button, repeat| d.cast(id).is_some_and(|me| W::take_button(d, me, button, repeat)),
            take_intent: |d, id, intent| d.cast(id).is_some_and(|me| W::take_intent(d, me, intent)),
            take_wheel: |d, id, lines| d.cast(id).is_some_and(|me| W::take_wheel(d, me, lines)),
            focus_changed: |d, id, gained| d.cast(id).map(|me| W::focus_changed(d, me, gained)),
            reveal: |d, id, inner| d.cast(id).map(|me| W::reveal(d, me, inner)),
            laid_out: |d, id| d.cast(id).map(|me| W::laid_out(d, me)),
        }
    }
}

#[derive(Default)]
struct Registry {
    types: FxHashMap<TypeId, Rc<Methods>>,
    widgets: FxHashMap<Id, Rc<Methods>>,
    revision: u64,
}

/// Has the frame and the keys reach the widgets, unless they do already.
pub(super) fn start(d: &mut Director) {
    if d.get_global::<Registry>().is_some() {
        return;
    }
    d.set_global(Registry::default());
    super::keys::listen(d);
    d.add_frame_hook(Moment::BeforeVisit, |d| {
        super::layout::lay_out_for_frame(d);
        super::focus::update(d);
    });
}

pub(crate) fn register_widget<W: Element>(d: &mut Director, me: Id<W>) {
    let id = me.untyped();
    if d.content(me).is_none() || methods(d, id).is_some() {
        return;
    }
    start(d);
    let registry = d.global_mut::<Registry>();
    let methods = registry.types.entry(TypeId::of::<W>()).or_insert_with(|| Rc::new(Methods::of::<W>())).clone();
    registry.widgets.insert(id, methods);
    super::theming::dress(d, id);
    super::layout::adopt(d, id);
    super::pointer::listen(d, id);
    super::focus::follow(d, id);
    if widget(d, id).is_some_and(|base| base.autofocus) {
        super::focus(d, id);
    }
}

/// Drops what is kept for a node that has been removed.
pub(super) fn forget(d: &mut Director, id: Id) {
    d.global_mut::<Registry>().widgets.remove(&id);
}

pub(super) fn methods(d: &Director, id: Id) -> Option<Rc<Methods>> {
    d.get_global::<Registry>()?.widgets.get(&id).cloned()
}

/// Every widget, in an order that must not reach the game.
pub(super) fn unordered(d: &Director) -> impl Iterator<Item = Id> {
    d.get_global::<Registry>().into_iter().flat_map(|registry| registry.widgets.keys().copied())
}

/// A node, its parent, and so on up to the root.
pub(super) fn lineage(d: &Director, id: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(Some(id), |&id| d.parent(id))
}

pub(crate) fn widget(d: &Director, id: Id) -> Option<&WidgetBase> {
    (methods(d, id)?.base)(d, id)
}

pub(crate) fn widget_mut(d: &mut Director, id: Id) -> Option<&mut WidgetBase> {
    (methods(d, id)?.base_mut)(d, id)
}

pub(crate) fn set_enabled(d: &mut Director, id: Id, enabled: bool) {
    if let Some(base) = widget_mut(d, id) {
        base.enabled = enabled;
        base.pressed = false;
    }
}

pub(crate) fn widget_revision(d: &Director) -> u64 {
    d.get_global::<Registry>().map_or(0, |registry| registry.revision)
}

/// Notes that a widget or the focus may have changed.
pub(super) fn revise(d: &mut Director) {
    start(d);
    d.global_mut::<Registry>().revision += 1;
}
