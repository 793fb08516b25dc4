//! The trait that makes a visual a widget.

use super::{Intent, Role, Value, WidgetBase};
use crate::{AnyButton, Director, Drawable, Id, Sizing, Vec2};

/// A visual that is a widget: it is laid out, themed and focused, and worked by pointer, keyboard, gamepad and screen
/// reader. Every built-in widget is one, and a game can write its own.
///
/// It holds a [`WidgetBase`], and its [`on_added`](Drawable::on_added) calls [`Director::register_widget`]. It leaves
/// [`Drawable::measure`] alone, since the layout sets its size.
#[allow(unused_variables, reason = "the default methods do nothing")]
pub trait Element: Drawable + Sized {
    /// The part that every widget has.
    fn base(&self) -> &WidgetBase;

    /// The part that every widget has, to change.
    fn base_mut(&mut self) -> &mut WidgetBase;

    /// What kind of widget it is, as a screen reader tells it.
    fn role(&self) -> Role;

    /// What the widget holds, as a screen reader tells it.
    fn value(&self) -> Value {
        Value::None
    }

    /// Measures the size that the widget would like. `width` is given where that side is already settled, so that text
    /// can wrap. It is called after the widget or its theme has changed.
    ///
    /// A widget with a [`Flow`](super::Flow) is at least this large, and exactly so on an axis that scrolls.
    fn natural_size(&mut self, sizing: &mut Sizing, width: Option<f32>) -> Vec2 {
        Vec2::ZERO
    }

    /// Does what a click, Enter or the south button does. A [`Click`](crate::Click) is sent afterwards.
    fn activate(d: &mut Director, me: Id<Self>) {}

    /// Takes a value as if the player had set it, and sends what that would. A screen reader does this.
    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {}

    /// Is offered a key or a gamepad's button that went down or repeated, before that is read as an [`Intent`].
    /// Returns whether the widget used it, which hides it from the game.
    ///
    /// The widget with the focus is asked first, and then each widget around it, as far as a modal one.
    fn take_button(d: &mut Director, me: Id<Self>, button: AnyButton, repeat: bool) -> bool {
        false
    }

    /// Is offered an intent before it moves the focus or activates, in the same order as
    /// [`take_button`](Self::take_button). Returns whether the widget used it.
    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        false
    }

    /// Is offered a turn of the wheel over the widget, in lines, or over one inside it that had no use for it. Returns
    /// whether the widget used it.
    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        false
    }

    /// Is told that the widget has gained the focus, or has lost it.
    fn focus_changed(d: &mut Director, me: Id<Self>, gained: bool) {}

    /// Is asked to bring `inner`, a node at any depth below it, into view. The nearest widget around that is asked first.
    fn reveal(d: &mut Director, me: Id<Self>, inner: Id) {}

    /// Is told, once its size is settled, that the widget, its children, its theme or its size has changed. One that
    /// places its children itself does so here, and those that it adds are laid out in the same frame.
    fn laid_out(d: &mut Director, me: Id<Self>) {}

    /// How far the children of its [`Flow`](super::Flow) are moved from their slots, with y up. A change moves them
    /// without laying them out again.
    fn content_offset(&self) -> Vec2 {
        Vec2::ZERO
    }
}
