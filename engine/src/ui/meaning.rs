//! What a widget is, what it holds, and what the player asks of it.

use crate::{Id, Rect, Vec2};

/// What kind of thing a widget is, for a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It only holds others, as a panel does.
    Group,
    /// Text to read.
    Text,
    /// A picture.
    Image,
    /// It does something when pressed.
    Button,
    /// It is on or off.
    Toggle,
    /// It sets a number within a range.
    Slider,
    /// It shows a number within a range.
    ProgressBar,
    /// One line of text to edit.
    TextField,
    /// Several lines of text to edit.
    TextArea,
    /// Rows.
    List,
    /// One row of a list, or one choice of a drop-down.
    ListItem,
    /// It shows a part of what it holds.
    ScrollView,
    /// A question that must be answered.
    Dialog,
    /// A set of tabs.
    TabList,
    /// One of a set of tabs.
    Tab,
    /// It opens a list of choices.
    DropDown,
    /// A note on another widget.
    Tooltip,
}

/// What a widget holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing, as a button.
    None,
    /// Whether it is on, or is the one selected.
    On(bool),
    /// A number. [`Director::enter_value`](crate::Director::enter_value) reads only its `value`.
    Number {
        /// The number itself.
        value: f32,
        /// The least that it can be.
        min: f32,
        /// The most that it can be.
        max: f32,
        /// How far one press of a key moves it, or zero if the player cannot.
        step: f32,
    },
    /// A text.
    Text(String),
}

/// What a key or a gamepad's button means to widgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// The up arrow, or up on the direction pad or the left stick.
    Up,
    /// The down arrow, or down on the direction pad or the left stick.
    Down,
    /// The left arrow, or left on the direction pad or the left stick.
    Left,
    /// The right arrow, or right on the direction pad or the left stick.
    Right,
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
    /// Enter, Space or the south button. It does not repeat.
    Accept,
    /// Escape or the east button. It does not repeat.
    Cancel,
}

impl Intent {
    /// The way that it points, with y up, if it is one of the four directions.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::Y),
            Self::Down => Some(Vec2::NEG_Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }
}

/// A widget as the player meets it. [`Director::widgets`](crate::Director::widgets) lists them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WidgetInfo {
    /// Its node.
    pub id: Id,
    /// The nearest widget around it.
    pub parent: Option<Id>,
    /// What kind of widget it is.
    pub role: Role,
    /// Its [accessible name](super::WidgetBase::accessible_name), or else its caption.
    pub name: String,
    /// What it holds.
    pub value: Value,
    /// Whether it is turned on.
    pub enabled: bool,
    /// Whether it can take the focus now.
    pub focusable: bool,
    /// Whether it keeps the focus inside itself.
    pub modal: bool,
    /// The smallest upright rectangle of the screen around it.
    pub bounds: Rect,
}
