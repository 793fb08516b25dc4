//! What the game wants of its window, as plain data that the app carries out after each frame.

use super::Director;
use crate::asset::Pixels;
use crate::base::Rect;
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
            icon: None,
            cursor: Cursor::Arrow,
            text_area: None,
            frame_rate: FrameRate::Fixed(60),
        }
    }
}

/// # The window
impl Director {
    /// Sets the window's title.
    pub fn set_title(&mut self, title: impl std::fmt::Display) {
        self.window.title = title.to_string().replace('\0', "");
    }

    /// Whether the game has asked to fill the display.
    pub fn is_fullscreen(&self) -> bool {
        self.window.fullscreen
    }

    /// Fills the display without changing its mode, or goes back to a window.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.window.fullscreen = fullscreen;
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
