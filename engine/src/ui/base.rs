//! What every widget has: its settings, its state, and its caption.

use super::caption::Caption;
use super::paint::Shapes;
use super::{Flow, Theme};
use crate::{Overflow, Vec2};
use std::fmt::Display;
use std::rc::Rc;

/// The part that every widget has. An [`Element`](super::Element) holds one, and draws with its help.
/// [`Director::widget_mut`](crate::Director::widget_mut) reaches that of any widget.
#[derive(Clone)]
pub struct WidgetBase {
    /// Whether the player can work it. One that is off is dimmed, and only swallows the pointer. The default is true.
    pub enabled: bool,
    /// Whether it can take the focus. The default is true.
    pub focusable: bool,
    /// Whether it takes the focus as soon as it is shown. This is read when it is registered.
    pub autofocus: bool,
    /// Whether keys pass it by while the focus is not on another such widget, as suits a tool over a game.
    pub out_of_turn: bool,
    /// Whether it swallows the pointer and the wheel. The default is true. This is read when it is registered.
    pub solid: bool,
    /// Whether a pointer presses, focuses and activates it. The default is true. This is read when it is registered.
    pub clickable: bool,
    /// Whether, while it is shown, the focus stays inside it and the game hears no button. The front one of these counts.
    pub modal: bool,
    /// Whether the player types into it. While it has the focus, the game hears no key, and input methods are on.
    pub takes_text: bool,
    /// Its share of the room that is left over in its row or column.
    pub grow: f32,
    /// How it lays out its children. With `None`, the default, they lie where they are put.
    pub flow: Option<Flow>,
    /// How its caption gives way to a lack of room. With `Some`, its row or column may make it narrower than it would
    /// like. `None`, the default, leaves that to the [theme](Theme::captions).
    pub overflow: Option<Overflow>,
    /// What a screen reader calls it, in place of its caption.
    pub accessible_name: Option<String>,
    pub(super) theme: Rc<Theme>,
    pub(super) caption: Caption,
    pub(super) shapes: Shapes,
    pub(super) content_size: Vec2,
    pub(super) focused: bool,
    pub(super) hovered: bool,
    pub(super) pressed: bool,
}

impl WidgetBase {
    /// The base of a control, such as a button: solid, clickable and focusable. The caption may be empty.
    pub fn new(caption: impl Display) -> Self {
        Self {
            enabled: true,
            focusable: true,
            autofocus: false,
            out_of_turn: false,
            solid: true,
            clickable: true,
            modal: false,
            takes_text: false,
            grow: 0.0,
            flow: None,
            overflow: None,
            accessible_name: None,
            theme: Rc::default(),
            caption: Caption::new(caption),
            shapes: Shapes::default(),
            content_size: Vec2::ZERO,
            focused: false,
            hovered: false,
            pressed: false,
        }
    }

    /// The base of a widget that lays out its children: solid, but neither clickable nor focusable.
    pub fn container(flow: Flow) -> Self {
        Self { flow: Some(flow), focusable: false, clickable: false, ..Self::new("") }
    }

    /// The theme that holds for the widget.
    pub fn theme(&self) -> Rc<Theme> {
        self.theme.clone()
    }

    /// The widget's caption.
    pub fn caption(&self) -> &str {
        self.caption.text()
    }

    /// Changes the widget's caption.
    pub fn set_caption(&mut self, caption: impl Display) {
        self.caption.set_text(caption);
    }

    /// The room that the children of its [`flow`](Self::flow) took when they were last laid out, with the padding.
    pub fn content_size(&self) -> Vec2 {
        self.content_size
    }

    /// Whether it is drawn as having the focus.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Whether the mouse is over it.
    pub fn is_hovered(&self) -> bool {
        self.hovered
    }

    /// Whether a pointer is holding it down.
    pub fn is_pressed(&self) -> bool {
        self.pressed && self.enabled
    }
}
