//! Routing input: each event of a device updates the polled state, and becomes the events that listeners hear.

mod gestures;
mod inbox;

pub use gestures::Claim;
pub(crate) use inbox::{Delivery, Inbox};

use crate::base::Ticket;
use crate::event::Audience;
use crate::event::types::*;
use crate::input::{AnyButton, Change, Input, InputEvent, MouseButton, Phase, PointerId};
use crate::tree::{Id, Tree};
use gestures::Gestures;
use glam::Vec2;
use smallvec::SmallVec;
use std::any::{Any, TypeId};

/// What a listener has said about its event.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answer {
    /// Whether those after it are not to hear the event.
    pub stop: bool,
    pub claim: Option<Claim>,
}

/// The game that input is routed into.
pub(crate) trait Game {
    fn input(&mut self) -> &mut Input;

    fn tree(&mut self) -> &mut Tree;

    /// Whether presses are to reach nobody for now. Releases still do, and what is down is still known.
    fn holds_input(&self) -> bool;

    fn screen_to_world(&self, point: Vec2) -> Vec2;

    /// The running nodes under a point of the screen that are listened to for `event`, in no order.
    fn sources_at(&self, event: TypeId, point: Vec2) -> SmallVec<[u32; 8]>;

    /// Sends an event to all who listen to it from anywhere or from one of `sources`.
    fn announce_from(&mut self, sources: &[u32], event: &dyn Any);

    /// Those who listen to `event` from anywhere or from one of `sources`.
    fn audience(&mut self, event: TypeId, sources: &[u32]) -> Audience;

    /// An audience of just these listeners.
    fn audience_of(&mut self, listeners: impl Iterator<Item = Ticket>) -> Audience;

    fn recycle(&mut self, audience: Audience);

    /// Whether a listener listens to one node only.
    fn is_aimed(&self, listener: Ticket) -> bool;

    /// Calls one listener, if it can hear, and then all that it sets off.
    fn tell(&mut self, listener: Ticket, event: &dyn Any) -> Option<Answer>;

    fn announce(&mut self, event: &dyn Any) {
        self.announce_from(&[], event);
    }
}

/// Decides who hears what the keyboard, the mouse, fingers and gamepads do.
#[derive(Default)]
pub(crate) struct Router {
    gestures: Gestures,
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
            InputEvent::Composing(text, cursor) if open => game.announce(&TextComposing { text, cursor }),

            InputEvent::MouseMove(position) => {
                game.input().mouse = position;
                self.mouse_inside = true;
                if open {
                    game.announce(&MouseMove { position });
                }
                self.gestures.drag_mouse(game, position);
            }
            InputEvent::MouseLeave => self.mouse_inside = false,
            InputEvent::MouseDown(button) => self.set_mouse_button(game, button, Phase::Down),
            InputEvent::MouseUp(button) => self.set_mouse_button(game, button, Phase::Up),
            InputEvent::Wheel(delta) if open => {
                game.input().wheel += delta;
                let mouse = game.input().mouse;
                game.announce_from(&game.sources_at(TypeId::of::<Wheel>(), mouse), &Wheel { delta });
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
                    self.gestures.cancel(game);
                    release_buttons(game, |_| true);
                }
                game.announce(&Focus { gained });
            }
            _ => {}
        }
    }

    /// Routes fingers that have all done the same thing.
    pub fn route_fingers(&mut self, game: &mut impl Game, phase: Phase, fingers: &[(PointerId, Vec2)]) {
        self.gestures.deliver(game, phase, fingers);
    }

    /// Cancels every pointer that is down, and ends any hover, as a scene switch needs.
    pub fn let_go(&mut self, game: &mut impl Game) {
        self.gestures.cancel(game);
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
        self.gestures.deliver(game, phase, &[(PointerId::Mouse(button), mouse)]);
    }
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
