//! Routing input: each event of a device updates the polled state, and becomes the events that listeners hear.

mod game;
mod gestures;
mod inbox;
mod pointers;
mod presses;
mod reach;

pub(crate) use game::{Answer, Game};
pub(crate) use inbox::{Delivery, Inbox};
pub use pointers::Claim;
pub(crate) use presses::Presses;

use crate::event::types::*;
use crate::input::{AnyButton, Change, InputEvent, MouseButton, Phase, PointerId};
use crate::tree::Id;
use gestures::Tap;
use glam::Vec2;
use presses::Press;
use smallvec::SmallVec;
use std::any::TypeId;

/// Decides who hears what the keyboard, the mouse, fingers and gamepads do.
#[derive(Default)]
pub(crate) struct Router {
    last_tap: Option<Tap>,
    hovered: Option<Id>,
    mouse_inside: bool,
}

impl Router {
    /// Routes an event of a device, or of the window's focus. Any other is ignored.
    pub fn route(&mut self, game: &mut impl Game, event: InputEvent) {
        let open = !game.holds_input();
        match event {
            InputEvent::KeyDown(key) => set_button(game, key.into(), None, 1.0),
            InputEvent::KeyUp(key) => set_button(game, key.into(), None, 0.0),
            InputEvent::KeyRepeat(code) if open => game.announce(&KeyRepeat { code }),
            InputEvent::Text(mut text) if open => {
                text.retain(|character| !character.is_control());
                if !text.is_empty() {
                    game.announce(&TextInput { text });
                }
            }
            InputEvent::KeyLetter(key, character) => game.input().letters.set(key, character),
            InputEvent::KeyLabel(key, character) => game.input().labels.set(key, character),
            InputEvent::Paste(text) if open && !text.is_empty() => game.announce(&Pasted { text }),
            InputEvent::Composing(text, cursor) if open => game.announce(&TextComposing { text, cursor }),

            InputEvent::MouseMove(position) => {
                game.input().move_mouse(position);
                self.mouse_inside = true;
                if open {
                    game.announce(&MouseMove { position });
                }
                let held = game.presses().0.iter().map(|press| (press.last.id, position));
                let moved: SmallVec<[_; 4]> = held.filter(|(id, _)| matches!(id, PointerId::Mouse(_))).collect();
                self.route_pointers(game, Phase::Move, &moved);
            }
            InputEvent::MouseLeave => self.mouse_inside = false,
            InputEvent::MouseDown(button) => self.set_mouse_button(game, button, Phase::Down),
            InputEvent::MouseUp(button) => self.set_mouse_button(game, button, Phase::Up),
            InputEvent::Wheel(delta) if open => {
                game.input().turn_wheel(delta);
                let mouse = game.input().mouse;
                game.announce_from(&game.sources_at(TypeId::of::<Wheel>(), mouse), &Wheel { delta });
                game.input().earlier_wheel = Vec2::ZERO;
            }

            InputEvent::PadConnected(pad, name) if !game.input().pads.contains(&pad) => {
                game.input().pads.push(pad);
                game.announce(&PadConnected { pad, name });
            }
            InputEvent::PadDisconnected(pad) => {
                game.input().pads.retain(|&known| known != pad);
                release_buttons(game, |on| on == Some(pad));
                game.announce(&PadDisconnected { pad });
            }
            InputEvent::PadButton(pad, button, value) => set_button(game, button.into(), Some(pad), value),
            InputEvent::PadStick(pad, stick, position) => {
                for (direction, value) in game.input().stick_values(stick, position) {
                    set_button(game, direction.into(), Some(pad), value);
                }
            }

            InputEvent::Acceleration(value) => game.announce(&Acceleration { value }),
            InputEvent::Focus(gained) => {
                if !gained {
                    self.route(game, InputEvent::LetGo);
                }
                game.announce(&Focus { gained });
            }
            InputEvent::LetGo => {
                self.cancel_pointers(game);
                release_buttons(game, |_| true);
            }
            _ => {}
        }
    }

    /// Routes pointers that have all done the same thing.
    pub fn route_pointers(&mut self, game: &mut impl Game, phase: Phase, moved: &[(PointerId, Vec2)]) {
        pointers::deliver(game, &mut self.last_tap, phase, moved);
    }

    /// Sends what comes of holding something down. It is called once a frame, after the frame's events.
    pub fn pass_time(&mut self, game: &mut impl Game) {
        gestures::pass_time(game);
        let now = game.real_time();
        for (button, pad) in game.input().take_repeats(now) {
            if !game.holds_input() {
                game.announce(&ButtonRepeat { button, pad });
            }
        }
    }

    fn cancel_pointers(&mut self, game: &mut impl Game) {
        let all: SmallVec<[_; 4]> = game.presses().0.iter().map(|press| (press.last.id, press.last.position)).collect();
        self.route_pointers(game, Phase::Cancel, &all);
        self.last_tap = None;
    }

    /// Cancels every pointer that is down, and ends any hover, as a scene switch needs.
    pub fn let_go(&mut self, game: &mut impl Game) {
        self.cancel_pointers(game);
        self.hover(game, None);
    }

    /// Finds the node under the mouse. It is needed in every frame, since a node can move under a mouse that is still.
    pub fn update_hover(&mut self, game: &mut impl Game) {
        let mut under = SmallVec::new();
        if self.mouse_inside && !game.holds_input() {
            let mouse = game.input().mouse;
            under = game.sources_at(TypeId::of::<Hover>(), mouse);
        }
        let tree = game.tree().in_order();
        let front = under.into_iter().max_by_key(|&node| tree.draw_key(node)).map(|node| tree.id(node));
        self.hover(game, front);
    }

    fn hover(&mut self, game: &mut impl Game, new: Option<Id>) {
        let old = std::mem::replace(&mut self.hovered, new);
        if old == new {
            return;
        }
        for (node, entered) in [(old, false), (new, true)] {
            if let Some(index) = node.and_then(|node| game.tree().live(node)) {
                game.announce_from(&[index], &Hover { entered });
            }
        }
    }

    fn set_mouse_button(&mut self, game: &mut impl Game, button: MouseButton, phase: Phase) {
        set_button(game, button.into(), None, if phase == Phase::Down { 1.0 } else { 0.0 });
        let mouse = game.input().mouse;
        self.route_pointers(game, phase, &[(PointerId::Mouse(button), mouse)]);
    }
}

fn press(game: &mut impl Game, index: usize) -> &mut Press {
    &mut game.presses().0[index]
}

/// Releases each button whose gamepad, or `None` for the keyboard and the mouse, `wanted` picks.
fn release_buttons(game: &mut impl Game, wanted: impl Fn(Option<u32>) -> bool) {
    for (button, pad) in game.input().held() {
        if wanted(pad) {
            set_button(game, button, pad, 0.0);
        }
    }
}

fn set_button(game: &mut impl Game, button: AnyButton, pad: Option<u32>, value: f32) {
    let silent = game.holds_input();
    for change in game.input().set(button, pad, value, silent) {
        match change {
            Change::Button(button, pad, true) => {
                if let AnyButton::Key(code) = button {
                    game.announce(&KeyDown { code });
                }
                game.announce(&ButtonDown { button, pad });
            }
            Change::Button(button, pad, false) => {
                if let AnyButton::Key(code) = button {
                    game.announce(&KeyUp { code });
                }
                game.announce(&ButtonUp { button, pad });
            }
            // A listener to the button may have asked for a scene switch.
            Change::Control(_, true) if game.holds_input() => {}
            Change::Control(name, true) => game.announce(&ControlDown { name }),
            Change::Control(name, false) => game.announce(&ControlUp { name }),
        }
    }
}
