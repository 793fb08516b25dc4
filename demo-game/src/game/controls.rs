//! What the player can do, and the buttons that do it.

use proscenium::prelude::*;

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

/// Where the player wants to go: by keys or stick, or else towards the mouse while its button is down.
pub fn heading(d: &Director, hero: Vec2) -> Vec2 {
    let input = d.input();
    match input.vector("x", "y") {
        Vec2::ZERO if input.down(MouseButton::Left) => {
            ((d.screen_to_world(input.mouse()) - hero) / 12.0).clamp_length_max(1.0)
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
