//! Listing the widgets that are shown, and working them as the player would.

use super::focus::{can_focus, modal, within_reach};
use super::registry::{self, lineage, methods};
use super::{Intent, Value, WidgetInfo, widget};
use crate::{Click, Director, Id, Rect};

pub(super) fn screen_bounds(d: &Director, id: Id) -> Option<Rect> {
    Some(d.get(id)?.rect().transformed(d.node_to_screen(id)?))
}

fn describe(d: &Director, id: Id, modal: Option<Id>) -> Option<WidgetInfo> {
    let (methods, base) = (methods(d, id)?, widget(d, id)?);
    if !d.is_running(id) || !d.is_shown(id) {
        return None;
    }
    Some(WidgetInfo {
        id,
        parent: lineage(d, id).skip(1).find(|&above| widget(d, above).is_some()),
        role: (methods.role)(d, id)?,
        name: base.accessible_name.as_deref().unwrap_or(base.caption()).to_owned(),
        value: (methods.value)(d, id)?,
        enabled: base.enabled,
        focusable: can_focus(d, id, modal),
        modal: base.modal,
        bounds: screen_bounds(d, id)?,
    })
}

pub(crate) fn widget_info(d: &Director, id: Id) -> Option<WidgetInfo> {
    describe(d, id, modal(d))
}

pub(crate) fn widgets(d: &Director) -> Vec<WidgetInfo> {
    let mut shown: Vec<Id> = registry::unordered(d).filter(|&id| d.is_shown(id)).collect();
    super::raising::sort_for_reading(d, &mut shown);
    let modal = modal(d);
    shown.into_iter().filter_map(|id| describe(d, id, modal)).collect()
}

/// What a widget or a field says, if anything.
pub(crate) fn text_of(d: &Director, id: Id) -> Option<String> {
    let text = match (methods(d, id)?.value)(d, id)? {
        Value::Text(text) if !text.is_empty() => text,
        _ => widget(d, id)?.caption().to_owned(),
    };
    Some(text).filter(|text| !text.is_empty())
}

/// Does what a click does.
pub(super) fn click(d: &mut Director, id: Id) {
    if let Some(methods) = methods(d, id) {
        (methods.activate)(d, id);
        d.emit_from(id, Click::new());
    }
}

fn can_work(d: &Director, id: Id) -> bool {
    widget(d, id).is_some_and(|base| base.enabled) && within_reach(d, id, modal(d))
}

pub(crate) fn activate(d: &mut Director, id: Id) -> bool {
    if !can_work(d, id) {
        return false;
    }
    click(d, id);
    true
}

pub(crate) fn nudge(d: &mut Director, id: Id, intent: Intent) -> bool {
    can_work(d, id) && methods(d, id).is_some_and(|methods| (methods.take_intent)(d, id, intent))
}

pub(crate) fn enter_value(d: &mut Director, id: Id, value: Value) -> bool {
    can_work(d, id) && methods(d, id).and_then(|methods| (methods.enter_value)(d, id, value)).is_some()
}
