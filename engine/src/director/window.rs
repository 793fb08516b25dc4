//! What the game wants of its window, as plain data that the app carries out after each frame.

use super::Director;
use crate::asset::Pixels;
use crate::base::{HostKind, Rect};
use std::sync::Arc;

/// How often frames are run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FrameRate {
    /// This many a second, from 1 to 1,000. The default is 60.
    Fixed(u32),
    /// As often as the display refreshes.
    Display,
    /// As often as vsync allows, or without vsync as fast as they go.
    Unlimited,
}

/// The look of the mouse pointer.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Cursor {
    /// The usual arrow.
    #[default]
    Arrow,
    /// A pointing hand.
    Hand,
    /// A text caret.
    Text,
    /// Crosshairs.
    Crosshair,
    /// No pointer at all.
    Hidden,
    /// A picture of up to 2,048 pixels a side, with the column and row that point.
    Picture(Arc<Pixels>, [u16; 2]),
}

#[derive(Clone, PartialEq)]
pub(crate) struct WindowSettings {
    pub title: String,
    pub fullscreen: bool,
    pub borderless: bool,
    pub confines_pointer: bool,
    /// The monitor that the game has asked for, until the window has been moved there.
    pub monitor: Option<usize>,
    pub icon: Option<Arc<Pixels>>,
    pub cursor: Cursor,
    pub text_area: Option<Rect>,
    pub frame_rate: FrameRate,
}

impl Default for WindowSettings {
    fn default() -> Self {
        Self {
            title: String::new(),
            fullscreen: false,
            borderless: false,
            confines_pointer: false,
            monitor: None,
            icon: None,
            cursor: Cursor::Arrow,
            text_area: None,
            frame_rate: FrameRate::Fixed(60),
        }
    }
}

/// # The window
impl Director {
    /// Where the game is played. In a replay, that is where it was recorded, so a game that asks this, and not `cfg!`,
    /// replays on any platform.
    pub fn host(&self) -> HostKind {
        self.host
    }

    /// Sets the window's title.
    pub fn set_title(&mut self, title: impl std::fmt::Display) {
        self.window.title = title.to_string().replace('\0', "");
    }

    /// Whether the game fills the display, or has just asked to. It follows what the player or the system does about that.
    pub fn is_fullscreen(&self) -> bool {
        self.window.fullscreen
    }

    /// Fills the display without changing its mode, or goes back to a window.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.window.fullscreen = fullscreen;
    }

    /// Whether the game has taken away the window's title bar and frame.
    pub fn is_borderless(&self) -> bool {
        self.window.borderless
    }

    /// Takes away the window's title bar and frame, or gives them back.
    pub fn set_borderless(&mut self, borderless: bool) {
        self.window.borderless = borderless;
    }

    /// Moves the window to the middle of the monitor at this index of [`monitors`](Self::monitors), or fills that one if it is
    /// in fullscreen. An index past the last does nothing. On Wayland only a fullscreen window can be moved.
    pub fn move_to_monitor(&mut self, index: usize) {
        self.window.monitor = Some(index);
    }

    /// Keeps the mouse pointer inside the window while that has the focus, or lets it go. macOS and browsers cannot.
    pub fn confine_pointer(&mut self, confined: bool) {
        self.window.confines_pointer = confined;
    }

    /// Sets the window's icon, where the platform has such a thing.
    pub fn set_icon(&mut self, icon: Pixels) {
        self.window.icon = Some(Arc::new(icon));
    }

    /// Sets the look of the mouse pointer over the window.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.window.cursor = cursor;
    }

    /// Turns the input method on for a text field at this place on the screen, or with `None` off.
    /// [`TextInput`](crate::TextInput) from plain keys is sent either way.
    pub fn set_text_area(&mut self, area: impl Into<Option<Rect>>) {
        self.window.text_area = area.into();
    }

    /// Sets how often frames are run. The default is 60 a second.
    pub fn set_frame_rate(&mut self, rate: FrameRate) {
        self.window.frame_rate = rate;
    }
}
