//! What the player does, as data: the events that enter a frame, the state that they add up to, and the input map.

mod bindings;
mod button;
mod event;
mod key;
mod state;

pub use bindings::Bindings;
pub use button::{AnyButton, Control, MouseButton, PadButton, Stick};
pub use event::{InputEvent, Phase, PointerId};
pub use key::Key;
pub(crate) use key::for_all_keys;
pub(crate) use state::Change;
pub use state::Input;
