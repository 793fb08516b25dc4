//! The events that widgets send.

use crate::Id;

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

#[allow(unused_imports, reason = "a widget may declare its events beside itself")]
pub(super) use events;

events! {
    /// The player switched a [`Toggle`](super::Toggle). Hear it with [`listen_to`](crate::Director::listen_to).
    Toggled {
        /// Whether the toggle is on now.
        on: bool,
    }
    /// The player moved a [`Slider`](super::Slider).
    Slid {
        /// The slider's new value.
        value: f32,
    }
    /// The player changed the text of a [`TextField`](super::TextField) or a [`TextArea`](super::TextArea).
    Edited {
        /// All of the field's text, after the change.
        text: String,
    }
    /// The player pressed Enter in a [`TextField`](super::TextField), or Ctrl+Enter in a [`TextArea`](super::TextArea).
    Submitted {
        /// All of the field's text.
        text: String,
    }
    /// The player turned [`Tabs`](super::Tabs) to another page, or picked another choice of a
    /// [`DropDown`](super::DropDown).
    Chosen {
        /// The page or the choice, counting from 0.
        index: usize,
    }
    /// The player closed a [`Dialog`](super::Dialog), which is then removed.
    Answered {
        /// The button that was chosen, counting from 0, or `None` for Escape.
        choice: Option<usize>,
    }
    /// The focus has moved. It is sent once, before the next drawing, from the widget that has the focus now, or else
    /// from the one that had it.
    FocusChanged {
        /// The widget that had the focus. It may have been removed.
        from: Option<Id>,
        /// The widget that has the focus now.
        to: Option<Id>,
    }
}
