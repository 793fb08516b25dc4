//! What keys and gamepads do to widgets, and what of them the game still hears.

use super::focus::{modal, typing};
use super::registry::{self, Methods, lineage, methods};
use super::{Intent, focused, widget};
use crate::{AnyButton, ButtonDown, ButtonRepeat, ButtonUp, ControlDown, Director, Id, Key, KeyDown, KeyRepeat};
use crate::{PadButton, Stick};

#[derive(Default)]
struct Keys {
    /// The intents that follow a control of the game's, in place of their usual buttons.
    controls: Vec<(Intent, String)>,
    /// Whether the last button that went down was for the widgets, and so is not for the game's listeners.
    taken: bool,
    /// The gamepad's buttons that went down for the widgets, and are held. No other repeats for them, or a stick
    /// that was steering the game would run through a menu that opens.
    held: Vec<AnyButton>,
}

/// What became of a button.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    /// It means nothing to the widgets.
    Ignored,
    /// It would have moved the focus, which had nowhere to go.
    Idle,
    Used,
}

pub(crate) fn set_intent_control(d: &mut Director, intent: Intent, control: Option<&str>) {
    registry::start(d);
    let controls = &mut d.global_mut::<Keys>().controls;
    controls.retain(|(other, _)| *other != intent);
    controls.extend(control.map(|name| (intent, name.to_owned())));
}

pub(super) fn listen(d: &mut Director) {
    d.set_global(Keys::default());
    let top = d.notification_node();
    let listeners = [
        d.listen(top, |_, d, _: &KeyDown| hold_back(d, false)),
        d.listen(top, |_, d, _: &ControlDown| {
            let taken = d.global::<Keys>().taken;
            hold_back(d, taken);
        }),
        d.listen(top, |_, d, down: &ButtonDown| {
            let taken = press(d, down.button, false);
            let keys = d.global_mut::<Keys>();
            keys.taken = taken;
            keys.held.retain(|&button| button != down.button);
            if taken && matches!(down.button, AnyButton::Pad(_)) {
                keys.held.push(down.button);
            }
            hold_back(d, taken);
        }),
        d.listen(top, |_, d, up: &ButtonUp| d.global_mut::<Keys>().held.retain(|&button| button != up.button)),
        d.listen(top, |_, d, key: &KeyRepeat| {
            let taken = press(d, key.code.into(), true);
            hold_back(d, taken);
        }),
        d.listen(top, |_, d, repeat: &ButtonRepeat| {
            let taken = d.global::<Keys>().held.contains(&repeat.button) && press(d, repeat.button, true);
            hold_back(d, taken);
        }),
    ];
    for listener in listeners {
        d.set_priority(listener, -1);
    }
}

fn hold_back(d: &mut Director, taken: bool) {
    if taken || typing(d).is_some() || modal(d).is_some() {
        d.stop_propagation();
    }
}

/// Returns whether the button means anything to the widgets. If one has used it, polled input does not show it.
fn press(d: &mut Director, button: AnyButton, repeat: bool) -> bool {
    if matches!(button, AnyButton::Mouse(_)) {
        return false;
    }
    let fate = if offer(d, |d, id, methods| (methods.take_button)(d, id, button, repeat)) {
        Fate::Used
    } else {
        match intent_of(d, button) {
            Some(Intent::Accept | Intent::Cancel) if repeat => Fate::Ignored,
            Some(intent) => act(d, intent),
            None => Fate::Ignored,
        }
    };
    if fate == Fate::Used {
        d.consume(button);
    }
    fate != Fate::Ignored
}

/// Asks the widget that has the focus and each around it, as far as the modal one, until `take` says yes.
fn offer(d: &mut Director, take: impl Fn(&mut Director, Id, &Methods) -> bool) -> bool {
    let modal = modal(d);
    let Some(first) = focused(d).or(modal) else { return false };
    for id in lineage(d, first).collect::<Vec<_>>() {
        if widget(d, id).is_some_and(|base| base.enabled)
            && let Some(methods) = methods(d, id)
            && take(d, id, &methods)
        {
            return true;
        }
        if Some(id) == modal {
            break;
        }
    }
    false
}

fn act(d: &mut Director, intent: Intent) -> Fate {
    super::layout::catch_up(d);
    if offer(d, |d, id, methods| (methods.take_intent)(d, id, intent)) {
        return Fate::Used;
    }
    match (intent, focused(d)) {
        (Intent::Accept, Some(id)) => super::listing::click(d, id),
        (Intent::Cancel, _) if typing(d).is_some() => super::clear_focus(d),
        (Intent::Accept | Intent::Cancel, _) => return Fate::Ignored,
        (_, now) => match super::neighbors::next_focus(d, intent) {
            None => return Fate::Ignored,
            next if next == now => return Fate::Idle,
            // A game that is steered by the arrows goes on being so, though it has a button that takes the focus.
            Some(next) if now.is_none() => {
                super::focus(d, next);
                return Fate::Idle;
            }
            Some(next) => super::focus(d, next),
        },
    }
    Fate::Used
}

fn intent_of(d: &Director, button: AnyButton) -> Option<Intent> {
    let usual = usual_intent(d, button);
    // A field takes the letters, which the game's controls may be on, and the player must still be able to leave it.
    if matches!(button, AnyButton::Key(_)) && typing(d).is_some() {
        return usual;
    }
    let controls = &d.global::<Keys>().controls;
    let bound = controls.iter().find(|(_, name)| d.input().bindings().buttons(name).contains(&button));
    bound.map(|(intent, _)| *intent).or(usual.filter(|usual| controls.iter().all(|(intent, _)| intent != usual)))
}

fn usual_intent(d: &Director, button: AnyButton) -> Option<Intent> {
    use AnyButton::{Key as K, Pad as P};
    Some(match button {
        K(Key::Left) | P(PadButton::Left | PadButton::StickLeft(Stick::Left)) => Intent::Left,
        K(Key::Right) | P(PadButton::Right | PadButton::StickRight(Stick::Left)) => Intent::Right,
        K(Key::Down) | P(PadButton::Down | PadButton::StickDown(Stick::Left)) => Intent::Down,
        K(Key::Up) | P(PadButton::Up | PadButton::StickUp(Stick::Left)) => Intent::Up,
        K(Key::Tab) if d.input().raw_down(Key::ShiftLeft) || d.input().raw_down(Key::ShiftRight) => Intent::Previous,
        K(Key::Tab) => Intent::Next,
        K(Key::Enter | Key::NumpadEnter | Key::Space) | P(PadButton::South) => Intent::Accept,
        K(Key::Escape) | P(PadButton::East) => Intent::Cancel,
        _ => return None,
    })
}
