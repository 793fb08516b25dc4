//! The state that input events add up to.

use super::{AnyButton, Bindings, Control, Key, PadButton, Stick};
use crate::base::Clock;
use glam::Vec2;

/// A button is down from the first of these until it is under the second, so that a stick cannot flutter.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.4;

/// A button that is pressed at all.
struct Held {
    button: AnyButton,
    pad: Option<u32>,
    value: f32,
    down: bool,
    /// Whether the game was told when it went down. If not, it is not told of its release either.
    told: bool,
}

/// Something that went down (`true`) or up.
#[derive(Clone)]
pub(crate) enum Change {
    Button(AnyButton, Option<u32>, bool),
    Control(String, bool),
}

/// The keyboard, mouse and gamepads, as they are in this frame.
#[derive(Default)]
pub struct Input {
    pub(crate) bindings: Bindings,
    pub(crate) mouse: Vec2,
    pub(crate) wheel: Vec2,
    pub(crate) pads: Vec<u32>,
    held: Vec<Held>,
    /// The controls that the game was told are down.
    controls: Vec<String>,
    /// What has changed since the last fixed step on each clock, and since the last frame.
    changes: [Vec<Change>; 3],
    /// The clock whose fixed step is running.
    pub(crate) fixed_step: Option<Clock>,
}

const FRAME: usize = 2;

impl Input {
    /// Whether a button or a control is down: `input.down(Key::Space)`, or `input.down("jump")`.
    pub fn down<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.holding(control.into()).any(|held| held.down)
    }

    /// Whether a button or a control went down in this frame, even if it is up again. In a fixed step, whether it did
    /// since the last one. Either way, each press is seen once.
    pub fn pressed<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.changed(control.into(), true)
    }

    /// Whether a button or a control came up in this frame, even if it is down again. In a fixed step, whether it did
    /// since the last one.
    pub fn released<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.changed(control.into(), false)
    }

    /// How far a button or a control is pressed, from 0 to 1. Sticks and triggers give the values between.
    pub fn value<'a>(&self, control: impl Into<Control<'a>>) -> f32 {
        self.holding(control.into()).map(|held| held.value).fold(0.0, f32::max)
    }

    /// An axis of the bindings, from -1 to 1. One that was never bound is 0.
    pub fn axis(&self, name: &str) -> f32 {
        self.bindings.axis(name).map_or(0.0, |(negative, positive)| self.value(&**positive) - self.value(&**negative))
    }

    /// Two axes as a direction, no longer than 1.
    pub fn vector(&self, x: &str, y: &str) -> Vec2 {
        Vec2::new(self.axis(x), self.axis(y)).clamp_length_max(1.0)
    }

    /// The direction of the arrow keys, WASD, the direction pad and the left stick, no longer than 1.
    pub fn arrows(&self) -> Vec2 {
        let keys = [[Key::Left, Key::Right, Key::Down, Key::Up], [Key::A, Key::D, Key::S, Key::W]];
        let pads = [[PadButton::Left, PadButton::Right, PadButton::Down, PadButton::Up], Stick::Left.directions()];
        let push = |way: usize| {
            let values = keys.map(|keys| self.value(keys[way])).into_iter().chain(pads.map(|pad| self.value(pad[way])));
            values.fold(0.0, f32::max)
        };
        Vec2::new(push(1) - push(0), push(3) - push(2)).clamp_length_max(1.0)
    }

    /// Where the mouse last was, in screen units.
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// How far the wheel turned in this frame, in lines.
    pub fn wheel(&self) -> Vec2 {
        self.wheel
    }

    /// The numbers of the gamepads that are plugged in.
    pub fn pads(&self) -> &[u32] {
        &self.pads
    }

    /// How far a button or a control is pressed on one gamepad, from 0 to 1, for games with several players.
    pub fn pad_value<'a>(&self, pad: u32, control: impl Into<Control<'a>>) -> f32 {
        self.holding(control.into()).filter(|held| held.pad == Some(pad)).map(|held| held.value).fold(0.0, f32::max)
    }

    /// The input map.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    fn holding(&self, control: Control) -> impl Iterator<Item = &Held> {
        let (one, bound) = match control {
            Control::Button(button) => (Some(button), &[][..]),
            Control::Named(name) => (None, self.bindings.buttons(name)),
        };
        self.held.iter().filter(move |held| one == Some(held.button) || bound.contains(&held.button))
    }

    fn changed(&self, control: Control, down: bool) -> bool {
        self.changes[self.fixed_step.map_or(FRAME, |clock| clock as usize)].iter().any(|change| match change {
            Change::Button(button, _, went) => *went == down && control == Control::Button(*button),
            Change::Control(name, went) => *went == down && control == Control::Named(name),
        })
    }

    /// Notes how far a button is pressed, and returns what the game is to be told. While `silent`, that is only releases.
    pub(crate) fn set(&mut self, button: AnyButton, pad: Option<u32>, value: f32, silent: bool) -> Vec<Change> {
        let at = self.held.iter().position(|held| (held.button, held.pad) == (button, pad));
        let (was_down, was_told) =
            at.map(|at| self.held.remove(at)).map_or((false, false), |held| (held.down, held.told));
        let down = value >= if was_down { RELEASE } else { PRESS };
        let told = down && if was_down { was_told } else { !silent };
        if value > 0.0 {
            self.held.push(Held { button, pad, value: value.min(1.0), down, told });
        }
        if told == was_told {
            return Vec::new();
        }
        let mut changes = vec![Change::Button(button, pad, told)];
        if told {
            let bound = self.bindings.names().filter(|name| self.bindings.buttons(name).contains(&button));
            let new: Vec<String> =
                bound.filter(|&name| !self.controls.iter().any(|down| down == name)).map(String::from).collect();
            self.controls.extend(new.iter().cloned());
            changes.extend(new.into_iter().map(|name| Change::Control(name, true)));
        } else {
            let controls = std::mem::take(&mut self.controls).into_iter();
            let (kept, ended) = controls.partition(|name| self.holding(Control::Named(name)).any(|held| held.told));
            self.controls = kept;
            changes.extend(ended.into_iter().map(|name| Change::Control(name, false)));
        }
        for list in &mut self.changes {
            list.extend_from_slice(&changes);
        }
        changes
    }

    /// How far a stick at `position` presses each of its directions, after the dead zone.
    pub(crate) fn stick_values(&self, stick: Stick, position: Vec2) -> [(PadButton, f32); 4] {
        let dead = self.bindings.dead_zone();
        let push = position.normalize_or_zero() * ((position.length().min(1.0) - dead) / (1.0 - dead)).max(0.0);
        let values = [-push.x, push.x, -push.y, push.y];
        std::array::from_fn(|way| (stick.directions()[way], values[way].max(0.0)))
    }

    pub(crate) fn held(&self) -> Vec<(AnyButton, Option<u32>)> {
        self.held.iter().map(|held| (held.button, held.pad)).collect()
    }

    /// Forgets the changes that the fixed steps of `clock` have seen, or with `None` the frame.
    pub(crate) fn forget_changes(&mut self, clock: Option<Clock>) {
        self.changes[clock.map_or(FRAME, |clock| clock as usize)].clear();
        if clock.is_none() {
            self.wheel = Vec2::ZERO;
        }
    }
}
