//! What the player does, as data: the events that enter a frame, the state that they add up to, and the input map.

mod bindings;
mod button;
mod event;
mod held;
mod hiding;
mod journal;
mod key;
mod labels;
mod letters;
#[cfg(feature = "screen-reader")]
mod reader;
mod state;

pub use bindings::Bindings;
pub use button::{AnyButton, Control, MouseButton, PadButton, Stick};
pub use event::{InputEvent, Monitor, Phase, PointerId};
pub(crate) use held::Change;
pub use hiding::Blocked;
pub use key::Key;
pub(crate) use key::for_all_keys;
pub(crate) use letters::Letters;
#[cfg(feature = "screen-reader")]
pub use reader::ReaderAction;
pub use state::Input;
