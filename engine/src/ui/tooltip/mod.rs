//! Tooltips: which node's is due, and for how long.

mod bubble;

use super::focus::{modal, within_reach};
use super::{FocusChanged, drag, hotspot, registry};
use crate::{AnyButton, ButtonDown, Claim, Director, Focus, Hover, Id, LongPress, Moment, Phase, Pointer, PointerId};
use crate::{Token, Vec2, Wheel};
use bubble::Shown;
use rustc_hash::FxHashMap;
use std::fmt::Display;
use std::rc::Rc;

/// The seconds of real time before the mouse or the focus brings one up.
const DELAY: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Mouse,
    Focus,
    Finger(Vec2),
}

/// The node whose tooltip is shown, or soon will be.
#[derive(Clone, Copy)]
struct Subject {
    node: Id,
    cause: Cause,
    waited: f32,
}

#[derive(Default)]
struct Tooltips {
    /// Each node's text, and the listeners that it has for that.
    texts: FxHashMap<Id, (Rc<str>, [Token; 2])>,
    subject: Option<Subject>,
    shown: Option<Shown>,
    /// Whether keys or a gamepad were used since any pointer. A click gives the focus too, but should bring up nothing.
    by_keys: bool,
    /// The finger that is down and has not moved.
    finger: Option<PointerId>,
}

pub(crate) fn set_tooltip(d: &mut Director, node: Id, text: impl Display) {
    let text = text.to_string();
    if d.get(node).is_none() {
        return;
    }
    start(d);
    let old = d.global_mut::<Tooltips>().texts.remove(&node).map(|(_, listeners)| listeners);
    if text.is_empty() {
        for listener in old.into_iter().flatten() {
            d.cancel(listener);
        }
        return;
    }
    let listeners = old.unwrap_or_else(|| listen(d, node));
    d.watch::<Tooltips>(node);
    d.global_mut::<Tooltips>().texts.insert(node, (text.into(), listeners));
}

/// Has the mouse and a long press on a node bring up its tooltip, or for a hotspot that has none, its parent's.
pub(super) fn listen(d: &mut Director, node: Id) -> [Token; 2] {
    let hover = d.listen_to(node, node, move |_, d, hover: &Hover| {
        if hover.entered {
            attend(d, node, Cause::Mouse);
        } else {
            dismiss(d, |cause| cause == Cause::Mouse);
        }
    });
    let press = d.listen_to(node, node, move |_, d, press: &LongPress| {
        let is_used = matches!(press.id, PointerId::Touch(_)) && attend(d, node, Cause::Finger(press.position));
        d.claim(if is_used { Claim::Share } else { Claim::Ignore });
    });
    [hover, press]
}

/// Starts the wait for a node's tooltip. Returns whether it has one.
fn attend(d: &mut Director, id: Id, cause: Cause) -> bool {
    let Some(tooltips) = d.get_global::<Tooltips>() else { return false };
    let Some(node) = [id, hotspot::host(d, id)].into_iter().find(|node| tooltips.texts.contains_key(node)) else {
        return false;
    };
    let waited = if matches!(cause, Cause::Finger(_)) { DELAY } else { 0.0 };
    d.global_mut::<Tooltips>().subject = Some(Subject { node, cause, waited });
    true
}

fn dismiss(d: &mut Director, applies: impl Fn(Cause) -> bool) {
    if d.get_global::<Tooltips>().is_some() {
        d.global_mut::<Tooltips>().subject.take_if(|subject| applies(subject.cause));
    }
}

fn start(d: &mut Director) {
    if d.get_global::<Tooltips>().is_some() {
        return;
    }
    // The layout's frame hook must come before the one that places the bubble.
    registry::start(d);
    d.set_global(Tooltips::default());
    d.add_frame_hook(Moment::AfterScheduler, pass_time);
    d.add_frame_hook(Moment::BeforeVisit, show);
    let top = d.notification_node();
    let listeners = [
        d.listen(top, |_, d, pointer: &Pointer| point(d, pointer)),
        d.listen(top, |_, d, _: &Wheel| dismiss(d, |_| true)),
        d.listen(top, |_, d, window: &Focus| dismiss(d, |_| !window.gained)),
        d.listen(top, |_, d, down: &ButtonDown| {
            d.global_mut::<Tooltips>().by_keys = !matches!(down.button, AnyButton::Mouse(_));
            dismiss(d, |_| true);
        }),
        d.listen(top, |_, d, moved: &FocusChanged| {
            dismiss(d, |cause| cause == Cause::Focus);
            if let Some(to) = moved.to.filter(|_| d.global::<Tooltips>().by_keys) {
                attend(d, to, Cause::Focus);
            }
        }),
    ];
    // Widgets keep what they use from those who come later.
    for listener in listeners {
        d.set_priority(listener, -2);
    }
}

fn point(d: &mut Director, pointer: &Pointer) {
    let tooltips = d.global_mut::<Tooltips>();
    if pointer.phase == Phase::Down {
        tooltips.by_keys = false;
        tooltips.subject = None;
        tooltips.finger = Some(pointer.id);
    } else if pointer.phase != Phase::Move || pointer.is_drag() {
        tooltips.finger.take_if(|finger| *finger == pointer.id);
    }
}

fn pass_time(d: &mut Director) {
    while let Some(id) = d.next_changed::<Tooltips>() {
        if d.get(id).is_none() {
            d.global_mut::<Tooltips>().texts.remove(&id);
        }
    }
    let seconds = d.dt_of(d.notification_node());
    if let Some(subject) = &mut d.global_mut::<Tooltips>().subject {
        subject.waited = (subject.waited + seconds).min(DELAY);
    }
}

/// Whether whatever brought a tooltip up still holds.
fn holds(d: &Director, subject: Subject) -> bool {
    let is_wanted = match subject.cause {
        // The same long press may have picked the node up, which takes the finger from all other listeners.
        Cause::Finger(_) => d.global::<Tooltips>().finger.is_some() || drag::is_held_still(d),
        Cause::Mouse | Cause::Focus => drag::dragged(d).is_none(),
    };
    is_wanted && within_reach(d, subject.node, modal(d))
}

fn show(d: &mut Director) {
    if d.global::<Tooltips>().subject.is_some_and(|subject| !holds(d, subject)) {
        dismiss(d, |_| true);
    }
    let tooltips = d.global_mut::<Tooltips>();
    let due = tooltips.subject.filter(|subject| subject.waited >= DELAY && tooltips.texts.contains_key(&subject.node));
    if let Some(old) = tooltips.shown.take_if(|shown| due.is_none_or(|due| due.node != shown.owner)) {
        old.remove(d);
    }
    let Some(due) = due else { return };
    let point = match due.cause {
        Cause::Mouse => Some(d.input().mouse()),
        Cause::Finger(point) => Some(point),
        Cause::Focus => None,
    };
    let shown = d.global_mut::<Tooltips>().shown.take();
    let mut shown = shown.unwrap_or_else(|| Shown::new(d, due.node, point));
    let text = d.global::<Tooltips>().texts[&due.node].0.clone();
    shown.follow(d, &text);
    d.global_mut::<Tooltips>().shown = Some(shown);
}
