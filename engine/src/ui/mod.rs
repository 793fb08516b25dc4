//! Widgets, their layout, and the keyboard's focus.
//!
//! This is built on the public API alone. Its functions become the Director's methods in `doors`.

mod base;
mod caption;
mod controls;
mod dialog;
mod drag;
mod drop_down;
mod element;
mod events;
mod floating;
mod flow;
mod focus;
mod hotspot;
mod keys;
mod layout;
mod list;
mod listing;
mod meaning;
mod neighbors;
mod paint;
mod panel;
mod pointer;
mod raising;
mod registry;
mod scroll;
mod sealed;
mod slider;
mod tabs;
mod text_edit;
mod text_field;
mod theme;
mod theming;
mod tooltip;

pub use base::WidgetBase;
pub use controls::{Button, ProgressBar, Toggle};
pub use dialog::Dialog;
pub use drag::{DragAimed, DragEnded, DragOver, DragStarted, Draggable, DropTarget, Dropped};
pub use drop_down::DropDown;
pub use element::Element;
pub use events::{Answered, Chosen, Edited, FocusChanged, Slid, Submitted, Toggled};
pub use flow::Flow;
pub use hotspot::Hotspot;
pub use list::List;
pub use meaning::{Intent, Role, Value, WidgetInfo};
pub use panel::Panel;
pub use scroll::{PageTurned, ScrollView, Scrolled, VirtualList};
pub use sealed::Widget;
pub use slider::Slider;
pub use tabs::{TabPage, Tabs};
pub use text_edit::TextArea;
pub use text_field::TextField;
pub use theme::{Plate, Theme};

pub(crate) use drag::{cancel_drag, dragged, pick_up, set_draggable, set_drop_target, willing_targets};
pub(crate) use focus::{clear_focus, focus, focused, reveal};
pub(crate) use keys::set_intent_control;
pub(crate) use layout::lay_out;
pub(crate) use listing::{activate, enter_value, nudge, text_of, widget_info, widgets};
pub(crate) use raising::set_raised;
pub(crate) use registry::{register_widget, set_enabled, widget, widget_mut, widget_revision};
pub(crate) use theming::{follow_theme, set_theme, set_theme_of, theme_of};
pub(crate) use tooltip::set_tooltip;
#[cfg(feature = "screen-reader")]
pub(crate) use {focus::modal, raising::sort_for_reading};
