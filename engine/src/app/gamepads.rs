//! Gamepads, through gilrs.

use crate::director::Director;
use crate::input::{InputEvent, PadButton, Stick};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{Axis, Button, EventType, Filter, GamepadId, Gilrs, GilrsBuilder};
use glam::Vec2;

pub(super) struct Gamepads {
    gilrs: Gilrs,
    /// Whether those that were there at the start have been announced.
    listed: bool,
    had_focus: bool,
    /// Each pad that rumbles, how strongly, and what keeps it going.
    rumbles: Vec<(GamepadId, [f32; 2], Option<Effect>)>,
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        // The engine applies the dead zone, so that a game can set it.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        Some(Self {
            gilrs: gilrs.inspect_err(|cause| log::warn!("gamepads cannot be used: {cause}")).ok()?,
            listed: false,
            had_focus: true,
            rumbles: Vec::new(),
        })
    }

    /// A pad belongs to whichever window has the focus, though the system reports it to all.
    pub fn poll(&mut self, d: &mut Director, has_focus: bool) {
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
            if let Some(event) = translate(event.event, number(event.id), pad.name(), |axis| pad.value(axis))
                && (has_focus || !is_press(&event))
            {
                d.feed(event);
            }
        }
        self.gilrs.inc();
        // A stick that is held still sends nothing, so the game would not learn of it.
        if !std::mem::replace(&mut self.had_focus, has_focus) && has_focus {
            for (id, pad) in self.gilrs.gamepads() {
                for stick in [Stick::Left, Stick::Right] {
                    d.feed(stick_event(number(id), stick, |axis| pad.value(axis)));
                }
            }
        }
        self.rumble(d, has_focus && !d.output.is_hidden() && d.is_animating());
    }

    /// An effect goes on until it is dropped.
    fn rumble(&mut self, d: &Director, is_allowed: bool) {
        let wanted = |id: GamepadId| if is_allowed { d.rumble_of(number(id)) } else { [0.0; 2] };
        self.rumbles.retain(|&(id, strengths, _)| strengths == wanted(id));
        let is_new =
            |rumbles: &[(GamepadId, _, _)], id| wanted(id) != [0.0; 2] && rumbles.iter().all(|rumble| rumble.0 != id);
        while let Some((id, _)) =
            self.gilrs.gamepads().find(|(id, pad)| pad.is_ff_supported() && is_new(&self.rumbles, *id))
        {
            let [heavy, light] = wanted(id).map(|strength| (strength * f32::from(u16::MAX)) as u16);
            let mut builder = EffectBuilder::new();
            for kind in [BaseEffectType::Strong { magnitude: heavy }, BaseEffectType::Weak { magnitude: light }] {
                builder.add_effect(BaseEffect { kind, ..Default::default() });
            }
            let effect =
                builder.gamepads(&[id]).finish(&mut self.gilrs).and_then(|effect| effect.play().map(|()| effect));
            self.rumbles.push((
                id,
                wanted(id),
                effect.inspect_err(|cause| log::info!("a pad cannot rumble: {cause}")).ok(),
            ));
        }
    }
}

fn number(id: GamepadId) -> u32 {
    usize::from(id) as u32
}

fn is_press(event: &InputEvent) -> bool {
    matches!(event, InputEvent::PadButton(..) | InputEvent::PadStick(..))
}

fn stick_event(pad: u32, stick: Stick, axis: impl Fn(Axis) -> f32) -> InputEvent {
    let axes = if stick == Stick::Left {
        [Axis::LeftStickX, Axis::LeftStickY]
    } else {
        [Axis::RightStickX, Axis::RightStickY]
    };
    InputEvent::PadStick(pad, stick, Vec2::from(axes.map(axis)))
}

fn translate(event: EventType, pad: u32, name: &str, axis: impl Fn(Axis) -> f32) -> Option<InputEvent> {
    Some(match event {
        EventType::Connected => InputEvent::PadConnected(pad, name.into()),
        EventType::Disconnected => InputEvent::PadDisconnected(pad),
        EventType::ButtonChanged(button, value, _) => InputEvent::PadButton(pad, pad_button(button)?, value),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => stick_event(pad, Stick::Left, axis),
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => stick_event(pad, Stick::Right, axis),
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
