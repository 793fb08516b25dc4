//! From winit's events to the engine's.

use crate::director::Director;
use crate::input::{InputEvent, Key, Letters, MouseButton, Phase, for_all_keys};
use glam::{UVec2, Vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton as WinitButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key as LogicalKey, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::window::Window;

/// The smooth scrolling that counts as one line, in pixels before the display's scale factor.
const LINE: f32 = 40.0;

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
    is_composing: bool,
    has_lost_focus: bool,
}

impl Translator {
    /// In a browser this is always so, since that gives an unfocused page no gamepads.
    #[cfg(gamepads)]
    pub fn has_focus(&self) -> bool {
        !self.has_lost_focus
    }

    pub fn translate(&mut self, event: WindowEvent, window: &Window, d: &mut Director) {
        match event {
            WindowEvent::ModifiersChanged(held) => self.modifiers = held.state(),
            // Presses that winit makes up on gaining focus were meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => key_event(event, self.modifiers, d),
            event => {
                if let Some(event) = self.plain_event(event, || window.scale_factor(), d) {
                    d.feed(event);
                }
            }
        }
    }

    fn plain_event(&mut self, event: WindowEvent, scale: impl Fn() -> f64, d: &Director) -> Option<InputEvent> {
        let vector = |pixels: PhysicalPosition<f64>| Vec2::new(pixels.x as f32, pixels.y as f32);
        let on_screen =
            |pixels: PhysicalPosition<f64>| d.output.screen.to_pixels().inverse().transform_point2(vector(pixels));
        Some(match event {
            WindowEvent::CloseRequested => InputEvent::CloseRequested,
            WindowEvent::Resized(size) => InputEvent::Resized(UVec2::new(size.width, size.height)),
            WindowEvent::Focused(gained) if !cfg!(web) => {
                self.has_lost_focus = !gained;
                InputEvent::Focus(gained)
            }
            WindowEvent::Ime(Ime::Commit(text)) => InputEvent::Text(text),
            WindowEvent::Ime(Ime::Preedit(text, cursor)) => {
                self.is_composing = !text.is_empty();
                InputEvent::Composing(text, cursor)
            }
            // Wayland sends nothing else when the focus is lost in the middle of a composition.
            WindowEvent::Ime(Ime::Disabled) if std::mem::take(&mut self.is_composing) => {
                InputEvent::Composing(String::new(), None)
            }
            WindowEvent::CursorMoved { position, .. } => InputEvent::MouseMove(on_screen(position)),
            WindowEvent::CursorLeft { .. } => InputEvent::MouseLeave,
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                InputEvent::Wheel(Vec2::new(-x, y))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                InputEvent::Wheel(vector(pixels) / Vec2::new(-LINE, LINE) / scale() as f32)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    WinitButton::Left => MouseButton::Left,
                    WinitButton::Right => MouseButton::Right,
                    WinitButton::Middle => MouseButton::Middle,
                    WinitButton::Back => MouseButton::Back,
                    WinitButton::Forward => MouseButton::Forward,
                    WinitButton::Other(_) => return None,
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
            _ => return None,
        })
    }
}

fn key_event(event: KeyEvent, held: ModifiersState, d: &mut Director) {
    // With Ctrl or Cmd, keys are shortcuts and type nothing. Ctrl with Alt is AltGr, which types.
    let shortcuts = (held.control_key() || held.super_key()) && !held.alt_key();
    let character = character_of(&event.logical_key).filter(|_| event.state.is_pressed());
    if cfg!(target_os = "macos") && held.super_key() && character == Some('q') {
        d.feed(InputEvent::CloseRequested);
        return;
    }
    macro_rules! from_code {
        ($($name:ident $code:ident,)*) => {
            match event.physical_key {
                $(PhysicalKey::Code(KeyCode::$code) => Some(Key::$name),)*
                // Android's back key does what Escape does elsewhere.
                _ if cfg!(phone) && event.logical_key == NamedKey::BrowserBack => Some(Key::Escape),
                _ => None,
            }
        };
    }
    if let Some(key) = for_all_keys!(from_code) {
        // Only a letter that is news is told, so a US keyboard adds nothing to a recording.
        if shortcuts
            && let Some(character) = character
            && Letters::resolve(key, character) != d.input().letter(key)
        {
            d.feed(InputEvent::KeyLetter(key, character));
        }
        if let Some(character) =
            character.filter(|&character| held.is_empty() && d.input().labels.is_news(key, character))
        {
            d.feed(InputEvent::KeyLabel(key, character));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smooth_scrolling_goes_as_far_at_any_scale_factor() {
        for scale in [1.0, 2.0, 3.0] {
            let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, 80.0 * scale));
            let wheel =
                WindowEvent::MouseWheel { device_id: winit::event::DeviceId::dummy(), delta, phase: TouchPhase::Moved };
            let event = Translator::default().plain_event(wheel, || scale, &Director::new());
            assert_eq!(event, Some(InputEvent::Wheel(Vec2::new(0.0, 2.0))));
        }
    }

    #[test]
    fn an_input_method_that_is_turned_off_ends_its_composition() {
        let (mut translator, d) = (Translator::default(), Director::new());
        let events = [Ime::Preedit("か".into(), None), Ime::Disabled, Ime::Disabled];
        let [_, first, second] = events.map(|ime| translator.plain_event(WindowEvent::Ime(ime), || 1.0, &d));
        assert_eq!((first, second), (Some(InputEvent::Composing(String::new(), None)), None));
    }
}
