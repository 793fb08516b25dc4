//! What the player can do, and the buttons that do it.

use proscenium::prelude::*;
use std::mem::discriminant;

/// The controls that the player can bind.
pub const CONTROLS: [&str; 5] = ["up", "down", "left", "right", "pause"];

pub fn defaults() -> Bindings {
    let mut bindings = Bindings::default();
    let ways = [
        ("left", Key::Left, Key::A, PadButton::Left, PadButton::StickLeft(Stick::Left)),
        ("right", Key::Right, Key::D, PadButton::Right, PadButton::StickRight(Stick::Left)),
        ("down", Key::Down, Key::S, PadButton::Down, PadButton::StickDown(Stick::Left)),
        ("up", Key::Up, Key::W, PadButton::Up, PadButton::StickUp(Stick::Left)),
    ];
    for (name, arrow, letter, pad, stick) in ways {
        bindings.bind(name, arrow).bind(name, letter).bind(name, pad).bind(name, stick);
    }
    bindings.bind_axis("x", "left", "right").bind_axis("y", "down", "up");
    bindings.bind("pause", Key::Escape).bind("pause", Key::P).bind("pause", PadButton::Start);
    bindings.bind("back", Key::Escape).bind("back", PadButton::East);
    bindings
}

/// Makes `button` the control's only one on its device. A control that so loses its last gets the old ones in exchange.
pub fn rebind(bindings: &mut Bindings, control: &str, button: AnyButton) {
    let before = bindings.clone();
    for other in CONTROLS {
        bindings.unbind(other, button);
    }
    bindings.rebind(control, button);
    make_good(bindings, &before);
}

/// Gives `saved` the buttons of each control that has changed between `before` and `now`.
pub fn merge(saved: &mut Bindings, before: &Bindings, now: &Bindings) {
    let old = saved.clone();
    for control in CONTROLS.into_iter().filter(|control| now.buttons(control) != before.buttons(control)) {
        for &button in old.buttons(control) {
            saved.unbind(control, button);
        }
        for &button in now.buttons(control) {
            for other in CONTROLS {
                saved.unbind(other, button);
            }
            saved.bind(control, button);
        }
    }
    make_good(saved, &old);
}

/// Gives a free button to each control that has lost its last on a device: one that was in use `before` if it can.
fn make_good(bindings: &mut Bindings, before: &Bindings) {
    let all = |bindings: &Bindings| CONTROLS.map(|control| bindings.buttons(control)).concat();
    let spares = [all(before), all(&defaults())].concat();
    for control in CONTROLS {
        for lost in before.buttons(control) {
            let is_alike = |button: &AnyButton| discriminant(button) == discriminant(lost);
            let used = all(bindings);
            // Escape closes menus, so it must not steer.
            let is_free =
                |button: &AnyButton| !used.contains(button) && (control == "pause" || *button != Key::Escape.into());
            if !bindings.buttons(control).iter().any(is_alike)
                && let Some(&spare) = spares.iter().find(|button| is_alike(button) && is_free(button))
            {
                bindings.bind(control, spare);
            }
        }
    }
}

/// The names of a control's keys.
pub fn key_names(bindings: &Bindings, control: &str) -> Vec<String> {
    let name = |button: &AnyButton| match button {
        AnyButton::Key(Key::Escape) => Some("Esc".into()),
        AnyButton::Key(key) => Some(format!("{key:?}").replace("Digit", "")),
        _ => None,
    };
    bindings.buttons(control).iter().filter_map(name).collect()
}

/// A line that tells a new player which keys to press.
pub fn hint(d: &Director) -> String {
    let bindings = d.input().bindings();
    let mut keys = ["up", "left", "down", "right"].map(|way| key_names(bindings, way));
    let mut sets = Vec::new();
    // The arrows come first among a direction's keys, so the last are the letters.
    while let Some(set) = keys.iter_mut().map(Vec::pop).collect::<Option<Vec<_>>>() {
        sets.push(if set == ["Up", "Left", "Down", "Right"] {
            "the arrows".into()
        } else {
            set.join(if set.iter().all(|name| name.len() == 1) { "" } else { "/" })
        });
    }
    let keys = if sets.is_empty() { String::new() } else { sets.join(", ") + " or " };
    let pause = key_names(bindings, "pause").first().map_or(String::new(), |key| format!(" · {key} pauses"));
    if super::layout::is_handheld(d) {
        format!("Hold a finger where the keeper should go · Or use {keys}the mouse{pause}")
    } else {
        format!("Move with {keys}the mouse{pause} · F3 shows stats")
    }
}

/// Where the player wants to go: by keys or stick, or else towards a finger, or the mouse while its button is down.
pub fn heading(d: &Director, hero: Vec2) -> Vec2 {
    let input = d.input();
    match input.vector("x", "y") {
        Vec2::ZERO if input.down(Control::Pointer) => {
            ((d.screen_to_world(input.pointer()) - hero) / 12.0).clamp_length_max(1.0)
        }
        heading => heading,
    }
}

/// How to get a gamepad working in this build.
pub const GAMEPAD_HINT: &str = if cfg!(any(feature = "gamepad", not(target_os = "linux"))) {
    "Gamepads work too"
} else {
    "For gamepads, install libudev-dev and use: cargo run --features gamepad"
};
