//! From winit's events to the engine's.

use crate::director::Director;
use crate::input::{InputEvent, Key, Letters, MouseButton, Phase, for_all_keys};
use glam::{UVec2, Vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton as WinitButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key as LogicalKey, KeyCode, PhysicalKey};

/// The pixels of smooth scrolling that count as one line.
const LINE: f32 = 40.0;

pub(super) fn window_event(event: WindowEvent, shortcuts: bool, d: &mut Director) {
    let vector = |pixels: PhysicalPosition<f64>| Vec2::new(pixels.x as f32, pixels.y as f32);
    let on_screen =
        |pixels: PhysicalPosition<f64>| d.output.screen.to_pixels().inverse().transform_point2(vector(pixels));
    let event = match event {
        WindowEvent::CloseRequested => InputEvent::CloseRequested,
        WindowEvent::Resized(size) => InputEvent::Resized(UVec2::new(size.width, size.height)),
        WindowEvent::Focused(gained) => InputEvent::Focus(gained),
        // Presses that winit makes up on gaining focus were meant for another window.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return key_event(event, shortcuts, d),
        WindowEvent::Ime(Ime::Commit(text)) => InputEvent::Text(text),
        WindowEvent::Ime(Ime::Preedit(text, cursor)) => InputEvent::Composing(text, cursor),
        WindowEvent::CursorMoved { position, .. } => InputEvent::MouseMove(on_screen(position)),
        WindowEvent::CursorLeft { .. } => InputEvent::MouseLeave,
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => InputEvent::Wheel(Vec2::new(-x, y)),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
            InputEvent::Wheel(vector(pixels) / Vec2::new(-LINE, LINE))
        }
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                WinitButton::Left => MouseButton::Left,
                WinitButton::Right => MouseButton::Right,
                WinitButton::Middle => MouseButton::Middle,
                WinitButton::Back => MouseButton::Back,
                WinitButton::Forward => MouseButton::Forward,
                WinitButton::Other(_) => return,
            };
            if state.is_pressed() { InputEvent::MouseDown(button) } else { InputEvent::MouseUp(button) }
        }
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                TouchPhase::Started => Phase::Down,
                TouchPhase::Moved => Phase::Move,
                TouchPhase::Ended => Phase::Up,
                TouchPhase::Cancelled => Phase::Cancel,
            };
            InputEvent::Touch(touch.id, phase, on_screen(touch.location))
        }
        _ => return,
    };
    d.feed(event);
}

fn key_event(event: KeyEvent, shortcuts: bool, d: &mut Director) {
    macro_rules! from_code {
        ($($name:ident $code:ident,)*) => {
            match event.physical_key {
                $(PhysicalKey::Code(KeyCode::$code) => Some(Key::$name),)*
                _ => None,
            }
        };
    }
    if let Some(key) = for_all_keys!(from_code) {
        // Only a letter that is news is told, so a US keyboard adds nothing to a recording.
        if shortcuts
            && event.state.is_pressed()
            && let Some(character) = character_of(&event.logical_key)
            && Letters::resolve(key, character) != d.input().letter(key)
        {
            d.feed(InputEvent::KeyLetter(key, character));
        }
        d.feed(match (event.state.is_pressed(), event.repeat) {
            (true, false) => InputEvent::KeyDown(key),
            (true, true) => InputEvent::KeyRepeat(key),
            (false, _) => InputEvent::KeyUp(key),
        });
    }
    if event.state.is_pressed()
        && !shortcuts
        && let Some(text) = event.text
    {
        d.feed(InputEvent::Text(text.to_string()));
    }
}

fn character_of(key: &LogicalKey) -> Option<char> {
    match key {
        LogicalKey::Character(text) => text.chars().next().filter(|character| !character.is_control()),
        LogicalKey::Dead(accent) => *accent,
        _ => None,
    }
}
