//! Gamepads, through gilrs.

use crate::director::Director;
use crate::input::{InputEvent, PadButton, Stick};
use gilrs::{Axis, Button, EventType, Filter, Gilrs, GilrsBuilder};
use glam::Vec2;

pub(super) struct Gamepads {
    gilrs: Gilrs,
    /// Whether those that were there at the start have been announced.
    listed: bool,
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        // The engine applies the dead zone, so that a game can set it.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        Some(Self {
            gilrs: gilrs.inspect_err(|cause| log::warn!("gamepads cannot be used: {cause}")).ok()?,
            listed: false,
        })
    }

    pub fn poll(&mut self, d: &mut Director) {
        let number = |id: gilrs::GamepadId| usize::from(id) as u32;
        if !std::mem::replace(&mut self.listed, true) {
            for (id, pad) in self.gilrs.gamepads() {
                d.feed(InputEvent::PadConnected(number(id), pad.name().into()));
            }
        }
        while let Some(event) =
            self.gilrs.next_event().filter_ev(&gilrs::ev::filter::axis_dpad_to_button, &mut self.gilrs)
        {
            self.gilrs.update(&event);
            let pad = self.gilrs.gamepad(event.id);
            if let Some(event) = translate(event.event, number(event.id), pad.name(), |axis| pad.value(axis)) {
                d.feed(event);
            }
        }
        self.gilrs.inc();
    }
}

fn translate(event: EventType, pad: u32, name: &str, axis: impl Fn(Axis) -> f32) -> Option<InputEvent> {
    let stick = |stick: Stick, x: Axis, y: Axis| InputEvent::PadStick(pad, stick, Vec2::new(axis(x), axis(y)));
    Some(match event {
        EventType::Connected => InputEvent::PadConnected(pad, name.into()),
        EventType::Disconnected => InputEvent::PadDisconnected(pad),
        EventType::ButtonChanged(button, value, _) => InputEvent::PadButton(pad, pad_button(button)?, value),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        _ => return None,
    })
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadDown => PadButton::Down,
        Button::DPadUp => PadButton::Up,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::LeftThumb => PadButton::StickPress(Stick::Left),
        Button::RightThumb => PadButton::StickPress(Stick::Right),
        _ => return None,
    })
}
