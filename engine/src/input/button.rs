//! Everything that can be pressed.

use super::Key;
use serde::{Deserialize, Serialize};

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MouseButton {
    /// The main mouse button.
    Left,
    /// The mouse button for menus.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The nearer button on the side of the mouse.
    Back,
    /// The farther button on the side of the mouse.
    Forward,
}

/// A gamepad's stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stick {
    /// The left stick, usually for moving.
    Left,
    /// The right stick, usually for aiming.
    Right,
}

/// A gamepad's button. Each direction of a stick counts as one, which is pressed as far as the stick is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadButton {
    /// The lowest face button: A, or cross.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// Left on the direction pad.
    Left,
    /// Right on the direction pad.
    Right,
    /// Down on the direction pad.
    Down,
    /// Up on the direction pad.
    Up,
    /// The left shoulder button.
    LeftBumper,
    /// The right shoulder button.
    RightBumper,
    /// The left trigger.
    LeftTrigger,
    /// The right trigger.
    RightTrigger,
    /// Start, or options.
    Start,
    /// Select, or back.
    Select,
    /// A stick, pressed in.
    StickPress(Stick),
    /// A stick, pushed left.
    StickLeft(Stick),
    /// A stick, pushed right.
    StickRight(Stick),
    /// A stick, pushed down.
    StickDown(Stick),
    /// A stick, pushed up.
    StickUp(Stick),
}

impl Stick {
    /// Left, right, down and up.
    pub(super) fn directions(self) -> [PadButton; 4] {
        [PadButton::StickLeft, PadButton::StickRight, PadButton::StickDown, PadButton::StickUp]
            .map(|direction| direction(self))
    }
}

/// A key, a mouse button or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AnyButton {
    /// A key of the keyboard.
    Key(Key),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A button of any gamepad.
    Pad(PadButton),
}

/// What [`Input`](crate::Input) can be asked about: any button, the name of a control in the
/// [`Bindings`](crate::Bindings), or the primary pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Control<'a> {
    /// One button.
    Button(AnyButton),
    /// All the buttons that are bound to this name.
    Named(&'a str),
    /// The primary pointer: the left mouse button or the first finger. [`Input::pointer`](crate::Input::pointer) is its place.
    Pointer,
}

macro_rules! buttons {
    ($($Variant:ident($Type:ty)),*) => {$(
        impl From<$Type> for AnyButton {
            fn from(button: $Type) -> Self {
                Self::$Variant(button)
            }
        }
    )*};
}
buttons!(Key(Key), Mouse(MouseButton), Pad(PadButton));

impl<B: Into<AnyButton>> From<B> for Control<'_> {
    fn from(button: B) -> Self {
        Self::Button(button.into())
    }
}

impl<'a> From<&'a str> for Control<'a> {
    fn from(name: &'a str) -> Self {
        Self::Named(name)
    }
}
