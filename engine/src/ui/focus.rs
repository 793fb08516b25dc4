//! Which widget has the focus, and which modal one holds it in.

use super::registry::{lineage, methods, revise};
use super::{FocusChanged, widget, widget_mut, widget_revision};
use crate::{Blocked, Director, Id};

#[derive(Default)]
struct Focus {
    /// The widgets that have had the focus. The last that can have it does, so it comes back when a dialog closes.
    history: Vec<Id>,
    /// The one that is drawn with it.
    shown: Option<Id>,
    /// The widgets that are modal, shown or not.
    modals: Vec<Id>,
    /// The widget that keeps the keys from the game, because it takes text.
    typist: Option<Id>,
    /// The revision of the widgets that `shown` was worked out for.
    revision: u64,
}

fn is_usable(d: &Director, id: Id) -> bool {
    d.is_listening(id) && d.is_shown(id)
}

/// The front modal widget that is open.
pub(crate) fn modal(d: &Director) -> Option<Id> {
    modal_but(d, None)
}

/// Likewise, as if one were not there.
pub(super) fn modal_but(d: &Director, ignored: Option<Id>) -> Option<Id> {
    let mut open: Vec<Id> = d.get_global::<Focus>()?.modals.iter().copied().filter(|&id| is_usable(d, id)).collect();
    open.retain(|&id| Some(id) != ignored);
    d.sort_by_draw_order(&mut open);
    open.pop()
}

/// Whether a node is shown, hears, and is not shut out by the modal widget.
pub(super) fn within_reach(d: &Director, id: Id, modal: Option<Id>) -> bool {
    is_usable(d, id) && modal.is_none_or(|modal| lineage(d, id).any(|above| above == modal))
}

pub(super) fn can_focus(d: &Director, id: Id, modal: Option<Id>) -> bool {
    widget(d, id).is_some_and(|base| base.focusable && base.enabled) && within_reach(d, id, modal)
}

pub(crate) fn focused(d: &Director) -> Option<Id> {
    let modal = modal(d);
    d.get_global::<Focus>()?.history.iter().copied().rfind(|&id| can_focus(d, id, modal))
}

/// The widget that has the focus, if it takes text.
pub(super) fn typing(d: &Director) -> Option<Id> {
    focused(d).filter(|&id| widget(d, id).is_some_and(|base| base.takes_text))
}

pub(crate) fn focus(d: &mut Director, widget: Id) {
    let mut history = std::mem::take(&mut d.global_or_default::<Focus>().history);
    history.retain(|&id| id != widget && d.get(id).is_some());
    history.push(widget);
    d.global_mut::<Focus>().history = history;
    revise(d);
    hold_keys(d);
}

pub(crate) fn clear_focus(d: &mut Director) {
    let mut history = std::mem::take(&mut d.global_or_default::<Focus>().history);
    let modal = modal(d);
    history.retain(|&id| !can_focus(d, id, modal));
    d.global_mut::<Focus>().history = history;
    revise(d);
    hold_keys(d);
}

/// Acts on a widget's becoming modal, or ceasing to be.
pub(super) fn follow(d: &mut Director, id: Id) {
    let is_modal = widget(d, id).is_some_and(|base| base.modal);
    let modals = &mut d.global_or_default::<Focus>().modals;
    if is_modal == modals.contains(&id) {
        return;
    }
    if is_modal {
        modals.push(id);
    } else {
        modals.retain(|&other| other != id);
    }
    block(d, id);
}

/// Hides from polled input what a widget keeps for itself.
fn block(d: &mut Director, id: Id) {
    let focus = d.global::<Focus>();
    let blocked = if focus.modals.contains(&id) {
        Blocked::All
    } else if focus.typist == Some(id) {
        Blocked::Keys
    } else {
        Blocked::Nothing
    };
    d.block_input(id, blocked);
}

/// Keeps the keys from polled input for as long as the player is typing.
fn hold_keys(d: &mut Director) {
    let now = typing(d);
    let before = std::mem::replace(&mut d.global_mut::<Focus>().typist, now);
    if before != now {
        for id in before.into_iter().chain(now) {
            block(d, id);
        }
    }
}

pub(crate) fn reveal(d: &mut Director, inner: Id) {
    super::lay_out(d);
    for above in lineage(d, inner).skip(1).collect::<Vec<_>>() {
        if let Some(methods) = methods(d, above) {
            (methods.reveal)(d, above, inner);
            super::lay_out(d);
        }
    }
}

/// Shows where the focus has gone.
pub(super) fn update(d: &mut Director) {
    let revision = widget_revision(d);
    if std::mem::replace(&mut d.global_or_default::<Focus>().revision, revision) != revision {
        hold_keys(d);
        let to = focused(d);
        let from = std::mem::replace(&mut d.global_mut::<Focus>().shown, to);
        if from != to {
            hand_over(d, from, to);
        }
    }
    // A camera can move the field without any change to it.
    if let Some(field) = d.global::<Focus>().typist {
        d.set_text_area(super::listing::screen_bounds(d, field));
    }
}

fn hand_over(d: &mut Director, from: Option<Id>, to: Option<Id>) {
    if let Some(from) = from {
        d.set_text_area(None);
        show(d, from, false);
    }
    if let Some(to) = to {
        show(d, to, true);
        reveal(d, to);
    }
    super::lay_out(d);
    if let Some(source) = to.or(from) {
        d.emit_from(source, FocusChanged { from, to });
    }
}

fn show(d: &mut Director, id: Id, focused: bool) {
    let Some(base) = widget_mut(d, id) else { return };
    base.focused = focused;
    if let Some(methods) = methods(d, id) {
        (methods.focus_changed)(d, id, focused);
    }
}
