//! Escape and its like cancel a drag by a pointer, and any pointer cancels a drag by keys.

use super::carry::{Hand, cancel_drag, carry};
use crate::{AnyButton, ButtonDown, Claim, ControlDown, Director, Key, KeyDown, MouseButton, PadButton, Pointer};

/// Whether the last button that went down cancelled a drag, so that its controls are not for the game.
struct Taken(bool);

fn cancels(d: &Director, button: AnyButton) -> bool {
    let buttons = [Key::Escape.into(), PadButton::East.into(), AnyButton::Mouse(MouseButton::Right)];
    buttons.contains(&button) && carry(d).is_some_and(|carry| matches!(carry.hand, Hand::Pointer { .. }))
}

pub(super) fn listen(d: &mut Director) {
    d.set_global(Taken(false));
    let top = d.notification_node();
    let listeners = [
        d.listen(top, |_, d, key: &KeyDown| {
            if cancels(d, key.code.into()) {
                d.stop_propagation();
            }
        }),
        d.listen(top, |_, d, down: &ButtonDown| {
            let is_taken = cancels(d, down.button);
            d.global_mut::<Taken>().0 = is_taken;
            if is_taken {
                cancel_drag(d);
                d.consume(down.button);
                d.stop_propagation();
            }
        }),
        d.listen(top, |_, d, _: &ControlDown| {
            if d.global::<Taken>().0 {
                d.stop_propagation();
            }
        }),
        d.listen(top, |_, d, _: &Pointer| {
            d.claim(Claim::Ignore);
            if carry(d).is_some_and(|carry| matches!(carry.hand, Hand::Keys { .. })) {
                cancel_drag(d);
            }
        }),
    ];
    // They come before those of the focus, which would give Escape to a dialog.
    for listener in listeners {
        d.set_priority(listener, -2);
    }
}
