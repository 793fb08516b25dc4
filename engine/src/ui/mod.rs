//! Widgets, their layout, and the keyboard's focus.

mod controls;
mod core;
mod dialog;
mod editing;
mod focus;
mod layout;
mod list;
mod panel;
mod text_field;
mod theme;
mod widget;

pub use controls::{Button, ProgressBar, Slider, Toggle};
pub use dialog::Dialog;
pub use list::List;
pub use panel::Panel;
pub use text_field::TextField;
pub use theme::{Plate, Theme};
pub use widget::Widget;

use crate::event::types::events;
use crate::tree::Id;
use std::rc::Rc;

events! {
    /// The player switched a [`Toggle`]. Hear it with [`listen_to`](crate::Director::listen_to).
    Toggled {
        /// Whether the toggle is on now.
        on: bool,
    }
    /// The player moved a [`Slider`].
    Slid {
        /// The slider's new value.
        value: f32,
    }
    /// The player changed the text of a [`TextField`].
    Edited {
        /// All of the field's text, after the change.
        text: String,
    }
    /// The player pressed Enter in a [`TextField`].
    Submitted {
        /// All of the field's text.
        text: String,
    }
    /// The player closed a [`Dialog`], which is then removed.
    Answered {
        /// The button that was chosen, counting from 0, or `None` for Escape.
        choice: Option<usize>,
    }
}

/// What all widgets share.
#[derive(Default)]
struct Ui {
    theme: Rc<Theme>,
    /// Every widget. Those that are gone are dropped now and then.
    widgets: Vec<Id>,
    started: bool,
    focus: focus::State,
    layouts: layout::Layouts,
    /// Whether the pointer that is down has scrolled a list, and so clicks nothing.
    scrolled: bool,
}

/// What a widget says, if anything.
pub(crate) fn text_of(d: &crate::Director, id: Id) -> Option<&str> {
    let typed = d.content::<TextField>(id.typed()).map(TextField::text);
    typed.or(widget::core(d, id).map(|core| core.label.text())).filter(|text| !text.is_empty())
}
