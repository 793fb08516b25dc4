//! All that enters a frame from outside.

use super::{Key, MouseButton, PadButton, Stick};
use glam::{UVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Tells pointers apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PointerId {
    /// The mouse, while this button is down.
    Mouse(MouseButton),
    /// A finger.
    Touch(u64),
}

/// The stages in the life of a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// The pointer landed.
    Down,
    /// The pointer was dragged.
    Move,
    /// The pointer was lifted.
    Up,
    /// The pointer was taken away, by a loss of focus, a scene switch, another node or the system.
    Cancel,
}

/// One of a desktop's [monitors](crate::Director::monitors).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Monitor {
    /// What the system calls it, which may be nothing.
    pub name: String,
    /// Its width and height in pixels.
    pub pixels: UVec2,
    /// How often it refreshes in a second, or 0 if that is not known.
    pub hertz: f32,
    /// Whether the game's window is on it.
    pub has_window: bool,
}

/// Something from outside the game. The window feeds these in, and so can a test or a bot, through
/// [`Director::feed`](crate::Director::feed). Positions are in screen units, y up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum InputEvent {
    /// A key went down.
    KeyDown(Key),
    /// The keyboard repeated a key.
    KeyRepeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// The mouse moved to here.
    MouseMove(Vec2),
    /// The mouse left the window.
    MouseLeave,
    /// A mouse button went down.
    MouseDown(MouseButton),
    /// A mouse button came up.
    MouseUp(MouseButton),
    /// The wheel turned by this many lines.
    Wheel(Vec2),
    /// The finger with this number did something here.
    Touch(u64, Phase, Vec2),
    /// Text was typed or committed.
    Text(String),
    /// An input method's unfinished text, and its selection in bytes.
    Composing(String, Option<(usize, usize)>),
    /// The gamepad with this number and name was plugged in.
    PadConnected(u32, String),
    /// A gamepad was unplugged.
    PadDisconnected(u32),
    /// A gamepad's button is pressed this far, from 0 to 1.
    PadButton(u32, PadButton, f32),
    /// A gamepad's stick is here, from -1 to 1 on each axis, before any dead zone.
    PadStick(u32, Stick, Vec2),
    /// The accelerometer was read.
    Acceleration(Vec3),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The window went out of sight, or came back.
    Hidden(bool),
    /// The window has this size in pixels. Zero means that it is minimised.
    Resized(UVec2),
    /// The player asked to close the window.
    CloseRequested,
    /// The file at this path was loaded in the background, or failed with this message.
    Loaded(String, Option<String>),
    /// The system now asks for the languages with these tags, best first.
    SystemLanguages(Vec<String>),
    /// A screen reader began or ceased to listen.
    #[cfg(feature = "screen-reader")]
    ScreenReader(bool),
    /// A screen reader did this to the node that it knows by this number. A test has
    /// [`Tester::reader_does`](crate::Tester::reader_does).
    #[cfg(feature = "screen-reader")]
    Reader(u64, super::ReaderAction),
    /// This key types this character on the player's layout. See [`Input::letter`](crate::Input::letter).
    KeyLetter(Key, char),
    /// The clipboard holds this text, which [`paste_lines`](crate::Director::paste_lines) asked for.
    Paste(String),
    /// This key bears this character. See [`Input::label`](crate::Input::label).
    KeyLabel(Key, char),
    /// This many pixels at the window's left, right, bottom and top are covered. See
    /// [`Director::safe_area`](crate::Director::safe_area).
    Insets([u32; 4]),
    /// The player or the system took the window into fullscreen or out of it, or refused the game's request.
    Fullscreen(bool),
    /// These are the desktop's monitors now.
    Monitors(Vec<Monitor>),
    /// Every button comes up and every pointer is cancelled, as when the player takes over from a recording.
    LetGo,
}
