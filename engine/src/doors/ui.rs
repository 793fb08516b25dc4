//! Widgets, the focus and themes, as methods of the Director and of builders.

use crate::ui;
use crate::{Align, Director, Element, Id, Intent, NodeBuilder, Overflow, Panel, Slider, Theme, Value, Vec2};
use crate::{Widget, WidgetBase, WidgetInfo};
use std::rc::Rc;

impl<W: Widget> NodeBuilder<W> {
    /// Gives the widget this share of the room that is left over in its row or column.
    pub fn grow(self, share: f32) -> Self {
        self.visual(|widget| widget.base_mut().grow = share.max(0.0))
    }

    /// Starts the widget dimmed and out of use, until [`Director::set_enabled`] turns it on.
    pub fn disabled(self) -> Self {
        self.visual(|widget| widget.base_mut().enabled = false)
    }

    /// Gives the widget the focus as soon as it is shown.
    pub fn focused(self) -> Self {
        self.visual(|widget| widget.base_mut().autofocus = true)
    }

    /// Keeps the focus off the widget, so that only the pointer works it. That suits a button over a game that is
    /// steered by the arrows.
    pub fn unfocusable(self) -> Self {
        self.visual(|widget| widget.base_mut().focusable = false)
    }
}

impl<W: Element> NodeBuilder<W> {
    /// Changes the part that every widget has: `.base(|base| base.grow = 1.0)`.
    pub fn base(self, change: impl FnOnce(&mut WidgetBase)) -> Self {
        self.visual(|widget| change(widget.base_mut()))
    }

    /// Sets what a screen reader calls the widget, in place of its caption.
    pub fn accessible_name(self, name: impl Into<String>) -> Self {
        self.visual(|widget| widget.base_mut().accessible_name = Some(name.into()))
    }

    /// Lets the widget be narrower than its caption, which then wraps, shrinks or is cut.
    pub fn overflow(self, overflow: Overflow) -> Self {
        self.visual(|widget| widget.base_mut().overflow = Some(overflow))
    }
}

impl NodeBuilder<Panel> {
    /// Sets the space inside the panel's edge.
    pub fn padding(self, padding: f32) -> Self {
        self.visual(|panel| panel.flow_mut().padding = Some(padding.max(0.0)))
    }

    /// Sets the space between the panel's children.
    pub fn gap(self, gap: f32) -> Self {
        self.visual(|panel| panel.flow_mut().gap = Some(gap.max(0.0)))
    }

    /// Sets where narrower children lie across the panel. By default those of a column or a grid are centred, and those
    /// of a row start on the left. In a column or a grid, a widget with no width of its own is stretched.
    pub fn align(self, align: Align) -> Self {
        self.visual(|panel| panel.flow_mut().align = Some(align))
    }

    /// Holds the panel against a point of the screen, through any resize and whatever the camera does: `[1.0, 1.0]` is
    /// the top right. Its position is then an offset from there.
    pub fn pin(self, point: impl Into<Vec2>) -> Self {
        self.visual(|panel| panel.flow_mut().pin = Some(point.into())).fixed_to_screen()
    }

    /// Keeps the panel's size at this share of the screen's. Zero leaves a side as it is.
    pub fn cover(self, share: impl Into<Vec2>) -> Self {
        self.visual(|panel| panel.flow_mut().cover = share.into())
    }
}

impl NodeBuilder<Slider> {
    /// Keeps the slider to whole steps from the start of its range. A key moves it one step.
    pub fn step(self, step: f32) -> Self {
        self.visual(|slider| slider.set_step(step))
    }
}

/// # Widgets
impl Director {
    /// Makes a node whose visual is an [`Element`] a widget. Call it in [`on_added`](crate::Drawable::on_added). The
    /// node has its theme and its natural size when this returns.
    pub fn register_widget<W: Element>(&mut self, me: Id<W>) {
        ui::register_widget(self, me)
    }

    /// The part that every widget has, if the node is a widget.
    pub fn widget(&self, widget: Id<impl Sized>) -> Option<&WidgetBase> {
        ui::widget(self, widget.untyped())
    }

    /// The part that every widget has, to change, if the node is a widget. It is laid out and drawn again.
    pub fn widget_mut(&mut self, widget: Id<impl Sized>) -> Option<&mut WidgetBase> {
        ui::widget_mut(self, widget.untyped())
    }

    /// Turns a widget on or off. One that is off is dimmed, takes no focus, and only swallows the pointer.
    pub fn set_enabled(&mut self, widget: Id<impl Sized>, enabled: bool) {
        ui::set_enabled(self, widget.untyped(), enabled)
    }

    /// Every widget that is running and shown, in the order in which Tab goes through them. Those that are scrolled out
    /// of view count.
    pub fn widgets(&self) -> Vec<WidgetInfo> {
        ui::widgets(self)
    }

    /// A widget as [`widgets`](Self::widgets) lists it, if it is running and shown.
    pub fn widget_info(&self, widget: Id<impl Sized>) -> Option<WidgetInfo> {
        ui::widget_info(self, widget.untyped())
    }

    /// A number that has changed by the end of any frame in which the focus or [`widgets`](Self::widgets) has, unless
    /// only a camera has moved. It stays the same on an idle screen.
    pub fn widget_revision(&self) -> u64 {
        ui::widget_revision(self)
    }

    /// Does what a click on a widget does. It returns false, and does nothing, if the widget is off, hidden, paused or
    /// behind a modal one.
    pub fn activate(&mut self, widget: Id<impl Sized>) -> bool {
        ui::activate(self, widget.untyped())
    }

    /// Offers a widget an intent as if it had the focus: [`Intent::Right`] moves a slider by one step. Returns whether
    /// it was used. A widget that [`activate`](Self::activate) would not reach is left alone.
    pub fn nudge(&mut self, widget: Id<impl Sized>, intent: Intent) -> bool {
        ui::nudge(self, widget.untyped(), intent)
    }

    /// Gives a widget a value as if the player had set it, so that it sends its event. It ignores one of another kind
    /// than its own. Returns false where [`activate`](Self::activate) would.
    pub fn enter_value(&mut self, widget: Id<impl Sized>, value: Value) -> bool {
        ui::enter_value(self, widget.untyped(), value)
    }
}

/// # Layout and themes
impl Director {
    /// Brings the size and position of every widget, and of what panels hold, up to date now. That otherwise happens
    /// before the next drawing. From [`Element::laid_out`] it does nothing.
    pub fn lay_out(&mut self) {
        ui::lay_out(self)
    }

    /// Draws a node in front of its siblings while it keeps its slot in a panel and its turn for Tab, or puts it back.
    /// Its z is `i32::MAX` meanwhile.
    pub fn set_raised(&mut self, child: Id<impl Sized>, raised: bool) {
        ui::set_raised(self, child.untyped(), raised)
    }

    /// Changes the look of all widgets, those that exist too, but for those under a [theme of their own](Self::set_theme_of).
    pub fn set_theme(&mut self, theme: Theme) {
        ui::set_theme(self, theme)
    }

    /// Gives a theme to any node, and so to all widgets that are or come to be at or below it. The nearest theme counts.
    /// `None` takes it away.
    pub fn set_theme_of(&mut self, top: Id<impl Sized>, theme: impl Into<Option<Theme>>) {
        ui::set_theme_of(self, top.untyped(), theme.into())
    }

    /// The theme that holds for a node.
    pub fn theme_of(&self, node: Id<impl Sized>) -> Rc<Theme> {
        ui::theme_of(self, node.untyped())
    }

    /// Has a node whose visual is a [`Label`](crate::Label) take its font and font size from the theme that holds for
    /// it, now and whenever that changes.
    pub fn follow_theme(&mut self, label: Id<impl Sized>) {
        ui::follow_theme(self, label.untyped())
    }
}

/// # Focus
impl Director {
    /// The widget that keys and gamepads work. There is none until one is clicked, is given the focus, or is
    /// reached with Tab or a direction.
    pub fn focused(&self) -> Option<Id> {
        ui::focused(self)
    }

    /// Gives a widget the focus, or has it take that as soon as it is shown.
    pub fn focus(&mut self, widget: Id<impl Sized>) {
        ui::focus(self, widget.untyped())
    }

    /// Takes the focus from all widgets that are shown, and so gives the keys back to the game.
    pub fn clear_focus(&mut self) {
        ui::clear_focus(self)
    }

    /// Has each list and scroll view around a node bring it into view, as they do for the focus.
    pub fn reveal(&mut self, node: Id<impl Sized>) {
        ui::reveal(self, node.untyped())
    }

    /// Has widgets read an intent from the keys and gamepad buttons of a control in the [`Bindings`](crate::Bindings),
    /// as they are at each press, in place of the usual ones. `None` brings those back. While the player is typing, the
    /// keyboard keeps its usual meanings.
    pub fn set_intent_control<'a>(&mut self, intent: Intent, control: impl Into<Option<&'a str>>) {
        ui::set_intent_control(self, intent, control.into())
    }
}
