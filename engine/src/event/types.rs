//! The events that the engine sends. Any type of a game's own is an event too.

use crate::input::{AnyButton, Key, MouseButton, Phase, PointerId};
use glam::{UVec2, Vec2, Vec3};

macro_rules! events {
    ($($(#[$about:meta])* $Event:ident { $($(#[$note:meta])* $field:ident: $Type:ty,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $Event { $($(#[$note])* pub $field: $Type,)* }

        impl $Event {
            /// Makes this event, for a test to emit.
            #[allow(clippy::new_without_default, reason = "only some events have no fields")]
            pub fn new($($field: $Type),*) -> Self {
                Self { $($field),* }
            }
        }
    )*};
}

#[allow(unused_imports, reason = "only some features have events of their own")]
pub(crate) use events;

events! {
    /// The scheduler is about to update. Not sent while the game is paused.
    BeforeUpdate {}
    /// The scheduler has updated. Not sent while the game is paused.
    AfterUpdate {}
    /// A scene switch, or its transition, is about to begin.
    BeforeSceneSwitch {}
    /// A scene switch, with any transition, is over.
    AfterSceneSwitch {}
    /// The scene has been visited.
    AfterVisit {}
    /// The frame has been rendered, and is about to be counted and presented.
    AfterDraw {}

    /// The game is about to end, and its scenes to exit. It is the last moment to save. Not sent after an error.
    BeforeEnd {}
    /// A key went down.
    KeyDown {
        /// The key, by its place on the keyboard.
        code: Key,
    }
    /// A key is being held, and the keyboard has repeated it.
    KeyRepeat {
        /// The key, by its place on the keyboard.
        code: Key,
    }
    /// A key came up.
    KeyUp {
        /// The key, by its place on the keyboard.
        code: Key,
    }
    /// A key, a mouse button or a gamepad button went down, or a stick was pushed. Listen to it to let a player rebind.
    ButtonDown {
        /// The key, button or direction of a stick.
        button: AnyButton,
        /// The number of the gamepad, if the button is on one.
        pad: Option<u32>,
    }
    /// A gamepad's button or a stick's direction is being held. It repeats after 0.4 s of real time and then every
    /// 0.1 s, at most once a frame. For keys, there is [`KeyRepeat`].
    ButtonRepeat {
        /// The button or direction of a stick.
        button: AnyButton,
        /// The number of the gamepad.
        pad: Option<u32>,
    }
    /// A key, a mouse button or a gamepad button came up, or a stick was let go. It follows a [`ButtonDown`].
    ButtonUp {
        /// The key, button or direction of a stick.
        button: AnyButton,
        /// The number of the gamepad, if the button is on one.
        pad: Option<u32>,
    }
    /// The first of the buttons bound to a control went down.
    ControlDown {
        /// The control's name in the [`Bindings`](crate::Bindings).
        name: String,
    }
    /// The last of the buttons bound to a control came up.
    ControlUp {
        /// The control's name.
        name: String,
    }
    /// Text was typed, or an input method committed it.
    TextInput {
        /// The text, which holds no control character.
        text: String,
    }
    /// The clipboard's text has arrived, as [`paste_lines`](crate::Director::paste_lines) asked.
    Pasted {
        /// The text as it was on the clipboard, with any line breaks and other control characters. It is never empty.
        text: String,
    }
    /// An input method's unfinished text has changed. It is empty when there is none.
    TextComposing {
        /// What to show at the caret for now.
        text: String,
        /// The bytes of `text` that the input method has selected.
        cursor: Option<(usize, usize)>,
    }

    /// All the pointers that did one thing together and were not swallowed.
    /// It follows their [`Pointer`] events.
    Pointers {
        /// The pointers: at least one, all in the same phase.
        pointers: Vec<Pointer>,
    }
    /// A finger or the left mouse button was flicked and lifted. Like the other gestures, it is heard by those who
    /// [listen to](crate::Director::listen_to) the front node that it began on, or if nothing swallowed its pointer,
    /// by those who [listen](crate::Director::listen).
    Swipe {
        /// Where it began on the screen.
        start: Vec2,
        /// The nearest of left, right, down and up, with a length of 1.
        direction: Vec2,
        /// How fast it moved at the end, in screen units a second.
        velocity: Vec2,
    }
    /// A finger or the left mouse button has been held still for half a second of real time. If that is used, the
    /// pointer ends in [`Phase::Cancel`], unless it is [captured](crate::Director::capture_pointer).
    LongPress {
        /// Which pointer it is.
        id: PointerId,
        /// Where it is on the screen.
        position: Vec2,
        /// Where it is in the world, through the camera under it.
        world: Vec2,
    }
    /// A finger or the left mouse button has tapped twice, quickly and in one place. Both taps are clicks too.
    DoubleTap {
        /// Where the second tap was on the screen.
        position: Vec2,
        /// Where it was in the world, through the camera under it.
        world: Vec2,
    }
    /// Two fingers have moved. It holds the change since the last `Pinch`, or since the second of them landed.
    Pinch {
        /// The point of the screen halfway between them.
        center: Vec2,
        /// The factor by which the distance between them has grown. It is always above zero.
        scale: f32,
        /// How far they have turned about each other, in radians, anticlockwise.
        rotation: f32,
        /// How far `center` has moved.
        delta: Vec2,
    }
    /// A [link](crate::Span::link) in a label was clicked or tapped. It is sent from the label's node.
    LinkClicked {
        /// The link's target.
        target: String,
    }
    /// The mouse moved, with or without a button down.
    MouseMove {
        /// Where the mouse is on the screen.
        position: Vec2,
    }
    /// The mouse came over a node or left it. Of the nodes that are listened to for this, only the front one is hovered.
    Hover {
        /// True if the mouse came over the node, and false if it left.
        entered: bool,
    }
    /// The wheel turned. [`listen_to`](crate::Director::listen_to) hears it while the mouse is over the node.
    Wheel {
        /// How far the wheel turned, in lines. Away from the player is up.
        delta: Vec2,
    }
    /// A gamepad was plugged in, or was there at the start.
    PadConnected {
        /// The gamepad's number.
        pad: u32,
        /// The name that the gamepad gives itself.
        name: String,
    }
    /// A gamepad was unplugged. Its buttons have been released.
    PadDisconnected {
        /// The gamepad's number.
        pad: u32,
    }
    /// The device's accelerometer was read.
    Acceleration {
        /// The acceleration in multiples of gravity: x to the right, y up, z out of the screen.
        value: Vec3,
    }

    /// The window gained or lost the keyboard. On a loss, all buttons have been released.
    Focus {
        /// Whether the window has the keyboard now.
        gained: bool,
    }
    /// The window was minimised or covered, or the app suspended. The game goes on, undrawn, unless it pauses.
    Background {}
    /// The window can be seen again.
    Foreground {}
    /// The window has a new size, which is never zero. [`screen`](crate::Director::screen) is up to date.
    Resized {
        /// The window's new size, in pixels.
        pixels: UVec2,
    }
    /// The player asked to close the window. The game ends, unless a listener calls
    /// [`refuse_close`](crate::Director::refuse_close).
    CloseRequested {}
    /// A widget was clicked, or pressed by keyboard or gamepad. [`on_click`](crate::Director::on_click) hears it.
    Click {}
    /// An asset was loaded again, because one of its files changed.
    Reloaded {
        /// The path that the asset was loaded by.
        path: String,
    }
    /// A [`preload`](crate::Director::preload) has finished.
    Loaded {
        /// The path that was given to `preload`.
        path: String,
        /// Why the load failed, if it did.
        error: Option<String>,
    }
}

/// A finger, or the mouse with a button down, has landed, moved or left.
///
/// [`listen`](crate::Director::listen) hears every pointer that nothing in front has swallowed.
/// [`listen_to`](crate::Director::listen_to) hears those that land on a node, and swallows them.
/// [`claim`](crate::Director::claim) changes either. A listener that hears `Down` and does not ignore it hears exactly
/// one `Up` or `Cancel`, even if it is paused by then, unless it has been cancelled or its owner removed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// Which finger or mouse button it is. That stays the same from `Down` to `Up`.
    pub id: PointerId,
    /// Whether the pointer landed, moved, was lifted or was cancelled.
    pub phase: Phase,
    /// Where the pointer is on the screen.
    pub position: Vec2,
    /// Where the pointer is in the world, through the camera under it.
    pub world: Vec2,
    /// How far the pointer moved on the screen since its last event.
    pub delta: Vec2,
    /// Where the pointer landed on the screen.
    pub start: Vec2,
    pub(crate) dragged: bool,
    /// At its end, whether it has been a captured drag or a gesture, and so is no click.
    pub(crate) used: bool,
}

impl Pointer {
    /// Makes this event, for a test to emit. It started `delta` ago, and is no drag.
    pub fn new(id: PointerId, phase: Phase, position: Vec2, world: Vec2, delta: Vec2) -> Self {
        Self { id, phase, position, world, delta, start: position - delta, dragged: false, used: false }
    }

    /// Whether the pointer has ever been further from its [`start`](Self::start) than a tap strays: 1/75 of the
    /// screen's shorter side, which is 8 of 600.
    pub fn is_drag(&self) -> bool {
        self.dragged
    }

    /// Whether the pointer is a finger or the left mouse button.
    pub fn is_primary(&self) -> bool {
        matches!(self.id, PointerId::Touch(_) | PointerId::Mouse(MouseButton::Left))
    }

    /// Whether it makes a click of the node that it landed on, if it is still there.
    pub(crate) fn can_click(&self) -> bool {
        self.phase == Phase::Up && self.is_primary() && !self.used
    }
}
