//! What the game is told of the player's displays, and what it asks of their gamepads.

use super::Director;
use crate::base::{Clock, Rect};
use crate::event::types::Resized;
use crate::input::Monitor;
use glam::Vec2;

#[derive(Default)]
pub(super) struct Devices {
    pub monitors: Vec<Monitor>,
    /// In the window's pixels: left, right, bottom and top.
    insets: [u32; 4],
    /// Each pad that has been told to rumble, how strongly, and until what real time.
    rumbles: Vec<(u32, [f32; 2], f64)>,
}

/// # Displays and gamepads
impl Director {
    /// The part of the [screen](Self::screen) that a phone's notch, round corners, bars and keyboard leave free. Elsewhere it
    /// is the whole screen. Keep text and buttons inside it, as pinned panels do. [`Resized`] is sent when it changes.
    pub fn safe_area(&self) -> Rect {
        let screen = self.screen();
        if self.devices.insets == [0; 4] {
            return screen;
        }
        let [left, right, bottom, top] = self.devices.insets.map(|inset| inset as f32);
        let free =
            Rect { min: Vec2::new(left, top), max: self.output.screen.pixels.as_vec2() - Vec2::new(right, bottom) };
        let to_screen = self.output.screen.to_pixels().inverse();
        let free = Some(free).filter(|free| free.size().min_element() > 0.0);
        free.and_then(|free| free.transformed(to_screen).intersection(screen)).unwrap_or(screen)
    }

    pub(super) fn set_insets(&mut self, insets: [u32; 4]) {
        if std::mem::replace(&mut self.devices.insets, insets) != insets {
            self.announce(&Resized { pixels: self.output.screen.pixels });
        }
    }

    /// The monitors of a desktop, from the first frame on. With no window, in a browser and on a phone there are none.
    pub fn monitors(&self) -> &[Monitor] {
        &self.devices.monitors
    }

    /// Has a gamepad rumble for `seconds` of real time, in place of any rumble that it has. The strengths of its heavy and its
    /// light motor run from 0 to 1. A pad with no motors, or one in a browser, does nothing.
    pub fn rumble(&mut self, pad: u32, heavy: f32, light: f32, seconds: f32) {
        let now = self.time.now[Clock::Real as usize];
        let strengths = [heavy, light].map(|strength| if strength > 0.0 { strength.min(1.0) } else { 0.0 });
        self.devices.rumbles.retain(|&(other, _, until)| other != pad && until > now);
        self.devices.rumbles.push((pad, strengths, now + f64::from(seconds)));
    }

    /// How strongly a gamepad's heavy and light motor [rumble](Self::rumble) now.
    pub fn rumble_of(&self, pad: u32) -> [f32; 2] {
        let now = self.time.now[Clock::Real as usize];
        let rumble = self.devices.rumbles.iter().find(|&&(other, _, until)| other == pad && until > now);
        rumble.map_or([0.0; 2], |&(_, strengths, _)| strengths)
    }
}
