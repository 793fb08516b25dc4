//! The state that input events add up to.

use super::held::Held;
use super::hiding::Primary;
use super::journal::{Entry, Journal};
use super::{Bindings, Control, Key, PadButton, PointerId, Stick};
use crate::base::Clock;
use glam::Vec2;
use std::sync::atomic::AtomicU8;

/// The keyboard, mouse and gamepads, as they are in this frame.
///
/// It leaves out what has been [consumed](crate::Director::consume) or [blocked](crate::Director::block_input), as
/// all that widgets use is.
#[derive(Default)]
pub struct Input {
    pub(crate) bindings: Bindings,
    pub(crate) mouse: Vec2,
    pub(crate) wheel: Vec2,
    /// While a turn of the wheel is being heard, what `wheel` was before it. Otherwise zero.
    pub(crate) earlier_wheel: Vec2,
    pub(crate) pads: Vec<u32>,
    pub(crate) letters: super::Letters,
    pub(crate) labels: super::labels::Labels,
    pub(super) pointer: Vec2,
    pub(super) primary: Option<Primary>,
    /// The fingers that are down, and the left mouse button if it is.
    pub(super) raw_pointers: Vec<PointerId>,
    pub(super) held: Vec<Held>,
    /// The controls that listeners were told are down, and those that polled input saw go down.
    pub(super) told_controls: Vec<String>,
    pub(super) seen_controls: Vec<String>,
    pub(super) journal: Journal,
    /// A `Blocked`. It is set through a shared reference, and `Input` is `Sync`.
    pub(super) blocked: AtomicU8,
    /// Whether a bot is looking, which knows what it holds down, hidden or not.
    pub(crate) for_bot: bool,
    /// The clock whose fixed step is running.
    pub(crate) fixed_step: Option<Clock>,
}

impl Input {
    /// Whether a button or a control is down: `input.down(Key::Space)`, or `input.down("jump")`.
    pub fn down<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        match control.into() {
            Control::Pointer => !self.is_blocked(None) && self.primary.as_ref().is_some_and(|primary| primary.down),
            control => self.showing(control).any(|held| held.down),
        }
    }

    /// Whether a button or a control is down, even if it has been consumed or blocked. It is for widgets, which need to
    /// know of Shift while they hide the keyboard from the game.
    pub fn raw_down<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        match control.into() {
            Control::Pointer => !self.raw_pointers.is_empty(),
            control => self.holding(control).any(|held| held.down),
        }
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
        match control.into() {
            Control::Pointer => self.down(Control::Pointer).into(),
            control => self.showing(control).map(|held| held.value).fold(0.0, f32::max),
        }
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

    /// Where the [primary pointer](Control::Pointer) last was, in screen units: the first finger while that is down,
    /// and afterwards until the mouse moves.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// How far the wheel turned in this frame, in lines.
    pub fn wheel(&self) -> Vec2 {
        if self.is_blocked(None) { Vec2::ZERO } else { self.wheel }
    }

    /// The numbers of the gamepads that are plugged in.
    pub fn pads(&self) -> &[u32] {
        &self.pads
    }

    /// How far a button or a control is pressed on one gamepad, from 0 to 1, for games with several players.
    pub fn pad_value<'a>(&self, pad: u32, control: impl Into<Control<'a>>) -> f32 {
        self.showing(control.into()).filter(|held| held.pad == Some(pad)).map(|held| held.value).fold(0.0, f32::max)
    }

    /// The input map.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub(super) fn holding(&self, control: Control) -> impl Iterator<Item = &Held> {
        let (one, bound) = match control {
            Control::Button(button) => (Some(button), &[][..]),
            Control::Named(name) => (None, self.bindings.buttons(name)),
            Control::Pointer => (None, &[][..]),
        };
        self.held.iter().filter(move |held| one == Some(held.button) || bound.contains(&held.button))
    }

    fn showing(&self, control: Control) -> impl Iterator<Item = &Held> {
        self.holding(control).filter(|held| self.for_bot || (!held.consumed && !self.is_blocked(Some(held.button))))
    }

    fn changed(&self, control: Control, down: bool) -> bool {
        let shows = |entry: &Entry| !entry.down || !self.is_blocked(entry.button);
        self.journal
            .entries(self.fixed_step)
            .iter()
            .any(|entry| entry.down == down && entry.is_about(control) && shows(entry))
    }

    /// Adds a turn of the wheel that is about to be heard.
    pub(crate) fn turn_wheel(&mut self, delta: Vec2) {
        self.earlier_wheel = self.wheel;
        if !self.is_blocked(None) {
            self.wheel += delta;
        }
    }

    /// Forgets the changes that the fixed steps of `clock` have seen, or with `None` the frame.
    pub(crate) fn forget_changes(&mut self, clock: Option<Clock>) {
        self.journal.forget(clock);
        if clock.is_none() {
            self.wheel = Vec2::ZERO;
        }
    }
}
