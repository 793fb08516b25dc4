//! The focus, and moving it by keyboard and gamepad.

use super::widget::{activate, core, core_mut};
use super::{Dialog, Slider, TextField, Ui};
use crate::director::Director;
use crate::event::types::{ButtonDown, ControlDown, KeyDown, KeyRepeat};
use crate::input::{AnyButton, Key, PadButton, Stick};
use crate::tree::Id;
use glam::Vec2;

#[derive(Default)]
pub(super) struct State {
    /// The widgets that have had the focus. The last that can have it does, so it comes back when a dialog closes.
    history: Vec<Id>,
    /// The one that is drawn with it.
    shown: Option<Id>,
    /// Whether the last button that went down was for a widget, and so is not for the game.
    taken: bool,
}

fn is_usable(d: &Director, id: Id<impl Sized>) -> bool {
    d.tree.live(id).is_some_and(|index| d.tree.hears(index) && d.tree.is_shown(index))
}

/// The front dialog that is open.
fn modal(d: &Director) -> Option<Id<Dialog>> {
    d.each::<Dialog>().map(|(id, _)| id).filter(|&id| is_usable(d, id)).max_by_key(|id| d.tree.draw_key(id.index()))
}

fn can_focus(d: &Director, id: Id) -> bool {
    is_usable(d, id)
        && core(d, id).is_some_and(|core| core.focusable && core.enabled)
        && modal(d).is_none_or(|dialog| d.tree.lineage(id.index()).any(|above| above == dialog.index()))
}

/// # Focus
impl Director {
    /// The widget that keys and gamepads work. There is none until one is clicked, is given the focus, or is
    /// reached with Tab or a direction.
    pub fn focused(&self) -> Option<Id> {
        self.get_global::<Ui>()?.focus.history.iter().copied().rfind(|&id| can_focus(self, id))
    }

    /// Gives a widget the focus, or has it take that as soon as it is shown.
    pub fn focus(&mut self, widget: Id<impl Sized>) {
        let mut history = std::mem::take(&mut self.global_or_default::<Ui>().focus.history);
        history.retain(|&id| id != widget && self.get(id).is_some());
        history.push(widget.untyped());
        self.global_or_default::<Ui>().focus.history = history;
    }

    /// Takes the focus from all widgets that are shown, and so gives the keys back to the game.
    pub fn clear_focus(&mut self) {
        let mut history = std::mem::take(&mut self.global_or_default::<Ui>().focus.history);
        history.retain(|&id| !can_focus(self, id));
        self.global_or_default::<Ui>().focus.history = history;
    }
}

/// Shows where the focus has gone.
pub(super) fn update(d: &mut Director) {
    let now = d.focused();
    let before = std::mem::replace(&mut d.global_or_default::<Ui>().focus.shown, now);
    if before != now {
        if let Some(before) = before {
            if let Some(core) = core_mut(d, before) {
                core.focused = false;
            }
            if let Some(field) = d.visual_mut::<TextField>(before) {
                field.compose("");
            }
            d.set_text_area(None);
        }
        if let Some(now) = now {
            if let Some(core) = core_mut(d, now) {
                core.focused = true;
            }
            super::list::reveal(d, now);
            super::layout::update(d);
        }
    }
    if let Some(field) = typing(d) {
        d.set_text_area(d.node_to_screen(field).map(|transform| d[field].rect().transformed(transform)));
    }
}

fn typing(d: &Director) -> Option<Id<TextField>> {
    d.cast(d.focused()?)
}

pub(super) fn listen(d: &mut Director) {
    let top = d.notification_node();
    let hold_back = |d: &mut Director, taken: bool| {
        if taken || typing(d).is_some() || modal(d).is_some() {
            d.stop_propagation();
        }
    };
    let listeners = [
        d.listen(top, move |_, d, _: &KeyDown| hold_back(d, false)),
        d.listen(top, move |_, d, _: &ControlDown| {
            let taken = d.global_or_default::<Ui>().focus.taken;
            hold_back(d, taken);
        }),
        d.listen(top, move |_, d, down: &ButtonDown| {
            let taken = press(d, down.button, false);
            d.global_or_default::<Ui>().focus.taken = taken;
            hold_back(d, taken);
        }),
        d.listen(top, move |_, d, key: &KeyRepeat| {
            let taken = press(d, key.code.into(), true);
            hold_back(d, taken);
        }),
    ];
    for listener in listeners {
        d.set_priority(listener, -1);
    }
}

/// Returns whether the button means anything to the widgets.
fn press(d: &mut Director, button: AnyButton, repeat: bool) -> bool {
    use AnyButton::{Key as K, Pad as P};
    if let (Some(field), K(key)) = (typing(d), button)
        && super::editing::press(d, field, key)
    {
        return true;
    }
    let way = match button {
        K(Key::Left) | P(PadButton::Left | PadButton::StickLeft(Stick::Left)) => -Vec2::X,
        K(Key::Right) | P(PadButton::Right | PadButton::StickRight(Stick::Left)) => Vec2::X,
        K(Key::Down) | P(PadButton::Down | PadButton::StickDown(Stick::Left)) => -Vec2::Y,
        K(Key::Up) | P(PadButton::Up | PadButton::StickUp(Stick::Left)) => Vec2::Y,
        K(Key::Tab) => Vec2::ZERO,
        K(Key::Enter | Key::NumpadEnter | Key::Space) | P(PadButton::South) if !repeat => {
            let Some(focused) = d.focused() else { return false };
            activate(d, focused);
            return true;
        }
        K(Key::Escape) | P(PadButton::East) if !repeat => {
            if let Some(dialog) = modal(d) {
                super::dialog::answer(d, dialog, None);
            } else if typing(d).is_some() {
                d.clear_focus();
            } else {
                return false;
            }
            return true;
        }
        _ => return false,
    };
    if way.x != 0.0
        && let Some(slider) = d.focused().and_then(|id| d.cast(id))
    {
        return Slider::nudge(d, slider, way.x);
    }
    let Some(next) = next_focus(d, way) else { return false };
    d.focus(next);
    true
}

/// The widget that the focus goes to in a direction, or with none, for Tab.
fn next_focus(d: &Director, way: Vec2) -> Option<Id> {
    let mut all: Vec<Id> = d.get_global::<Ui>()?.widgets.iter().copied().filter(|&id| can_focus(d, id)).collect();
    let out_of_turn = |id: Id| core(d, id).is_some_and(|core| core.out_of_turn);
    all.retain(|&id| out_of_turn(id) == d.focused().is_some_and(out_of_turn));
    all.sort_by_cached_key(|id| d.tree.draw_key(id.index()));
    if way == Vec2::ZERO && super::editing::shift(d) {
        all.reverse();
    }
    let next = match d.focused() {
        None => *all.first()?,
        Some(now) if way == Vec2::ZERO => all[(all.iter().position(|&id| id == now)? + 1) % all.len()],
        Some(now) => neighbor(d, now, way, &all).unwrap_or(now),
    };
    Some(next)
}

/// A widget that the focus could move to.
struct Candidate {
    id: Id,
    leaves_list: bool,
    cost: f32,
}

/// The nearest widget in a direction. Those in line are preferred, and then those of the same list.
fn neighbor(d: &Director, from: Id, way: Vec2, all: &[Id]) -> Option<Id> {
    let bounds = |id: Id| Some(d[id].rect().transformed(d.node_to_screen(id)?));
    let own = bounds(from)?;
    let list = super::list::around(d, from);
    let rate = |&id: &Id| {
        let other = bounds(id)?;
        let apart = (other.min - own.max).max(own.min - other.max);
        let ahead =
            (other.center() - own.center()).dot(way) > 0.0 && apart.dot(way.abs()) > -own.size().dot(way.abs()) / 2.0;
        let cost = apart.dot(way.abs()).max(0.0) + apart.dot(way.perp().abs()).max(0.0) * 4.0;
        let inside = super::list::around(d, id);
        // What is scrolled out of another list is not where it seems to be.
        let hidden = inside != list
            && inside.and_then(|inside| bounds(inside.untyped())).is_some_and(|view| !view.overlaps(other));
        (ahead && !hidden).then_some(Candidate { id, leaves_list: list.is_some() && inside != list, cost })
    };
    let best =
        all.iter().filter_map(rate).min_by(|a, b| a.leaves_list.cmp(&b.leaves_list).then(a.cost.total_cmp(&b.cost)));
    best.map(|best| best.id)
}
