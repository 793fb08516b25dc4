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
    /// An input method's unfinished text has changed. It is empty when there is none.
    TextComposing {
        /// What to show at the caret for now.
        text: String,
        /// The bytes of `text` that the input method has selected.
        cursor: Option<(usize, usize)>,
    }

    /// A finger, or the mouse with a button down, has landed, moved or left.
    ///
    /// [`listen`](crate::Director::listen) hears every pointer that nothing in front has swallowed.
    /// [`listen_to`](crate::Director::listen_to) hears those that land on a node, and swallows them.
    /// [`claim`](crate::Director::claim) changes either.
    Pointer {
        /// Which finger or mouse button it is. That stays the same from `Down` to `Up`.
        id: PointerId,
        /// Whether the pointer landed, moved, was lifted or was cancelled.
        phase: Phase,
        /// Where the pointer is on the screen.
        position: Vec2,
        /// Where the pointer is in the world, through the camera under it.
        world: Vec2,
        /// How far the pointer moved on the screen since its last event.
        delta: Vec2,
    }
    /// All the pointers that did one thing together and were not swallowed, as a pinch needs them.
    /// It follows their [`Pointer`] events.
    Pointers {
        /// The pointers: at least one, all in the same phase.
        pointers: Vec<Pointer>,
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

impl Pointer {
    /// Whether the pointer is a finger or the left mouse button.
    pub fn is_primary(&self) -> bool {
        matches!(self.id, PointerId::Touch(_) | PointerId::Mouse(MouseButton::Left))
    }
}
