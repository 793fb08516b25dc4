//! Buttons, toggles and progress bars.

use super::{Element, Role, Toggled, Value, WidgetBase};
use crate::{Align, Canvas, Director, Drawable, Id, NodeBuilder, Owner, Rect, Result, Sizing, Vec2};
use std::fmt::Display;

/// The size of a control that is wider than its caption by `beside`, of which it can spare all but `kept`.
fn captioned(base: &mut WidgetBase, sizing: &mut Sizing, width: Option<f32>, beside: f32, kept: f32) -> Vec2 {
    let theme = base.theme();
    let free = base.caption_size(sizing, None);
    let wrapped = base.caption_size(sizing, width.map(|width| width - kept)).y;
    let height = if wrapped > free.y { wrapped + theme.gap } else { free.y };
    Vec2::new(free.x + beside, theme.height.max(height)).ceil()
}

/// A button with a caption. [`on_click`](Director::on_click) hears it, however it is pressed.
///
/// ```
/// # use proscenium::prelude::*;
/// fn menu(d: &mut Director, scene: Id) {
///     let panel = d.add(scene, Panel::new().pin([0.5, 0.5]));
///     let quit = d.add(panel, Button::new("Quit").focused());
///     d.on_click(quit, scene, |_, d| d.end());
/// }
/// ```
#[derive(Clone)]
pub struct Button {
    base: WidgetBase,
}

impl Button {
    /// A button that says `text`.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        NodeBuilder::of(Self { base: WidgetBase::new(text) })
    }

    /// The button's caption.
    pub fn text(&self) -> &str {
        self.base.caption()
    }

    /// Changes the button's caption.
    pub fn set_text(&mut self, text: impl Display) {
        self.base.set_caption(text);
    }

    /// The space that is kept on each side of a caption that has to give way.
    fn margin(&self) -> f32 {
        let theme = &self.base.theme;
        (theme.gap / 2.0).min(theme.padding)
    }
}

impl Owner for Button {
    type State = ();
}

impl Drawable for Button {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme, margin) = (canvas.rect(), self.base.theme(), self.margin());
        let base = &mut self.base;
        let plate = if base.is_pressed() {
            &theme.pressed
        } else if base.is_hovered() && base.enabled {
            &theme.hovered
        } else {
            &theme.button
        };
        base.draw_plate(canvas, rect, plate, theme.radius);
        let fits = base.chosen_overflow().is_none() && base.caption_size(&mut canvas.sizing(), None).x <= rect.size().x;
        let inset = Vec2::X * if fits { 0.0 } else { margin };
        base.draw_caption(canvas, Rect { min: rect.min + inset, max: rect.max - inset }, Align::Center, theme.text);
        base.draw_focus(canvas, rect);
    }
}

impl Element for Button {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Button
    }

    fn natural_size(&mut self, sizing: &mut Sizing, width: Option<f32>) -> Vec2 {
        let (padding, margin) = (self.base.theme.padding, self.margin());
        captioned(&mut self.base, sizing, width, padding * 2.0, margin * 2.0)
    }
}

/// A switch with a caption. It sends [`Toggled`].
#[derive(Clone)]
pub struct Toggle {
    /// Whether it is on. Setting this sends nothing.
    pub on: bool,
    base: WidgetBase,
}

impl Toggle {
    /// A switch that says `text`.
    pub fn new(text: impl Display, on: bool) -> NodeBuilder<Self> {
        NodeBuilder::of(Self { on, base: WidgetBase::new(text) })
    }

    fn switch(d: &mut Director, me: Id<Self>, on: bool) {
        if d.content_mut(me).is_some_and(|toggle| std::mem::replace(&mut toggle.on, on) != on) {
            d.emit_from(me, Toggled { on });
        }
    }
}

impl Owner for Toggle {
    type State = ();
}

impl Drawable for Toggle {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), self.base.theme());
        let (base, size) = (&mut self.base, Vec2::new(1.1, 0.6) * theme.height);
        let track = Rect::centered(rect.point([1.0, 0.5]) - Vec2::X * (theme.gap + size.x / 2.0), size);
        let beside = Rect { min: rect.min + Vec2::X * theme.gap, max: Vec2::new(track.min.x, rect.max.y) };
        base.draw_caption(canvas, beside, Align::Left, theme.text);
        if self.on {
            base.draw_part(canvas, track, &theme.fill, theme.accent);
        } else {
            base.draw_plate(canvas, track, theme.track.as_ref().unwrap_or(&theme.well), size.y / 2.0);
        }
        let knob = track.center() + Vec2::X * (size.x - size.y) * (f32::from(self.on) - 0.5);
        let side = size.y * if base.is_hovered() { 0.8 } else { 0.7 };
        base.draw_part(canvas, Rect::centered(knob, Vec2::splat(side)), &theme.knob, theme.text);
        base.draw_focus(canvas, rect);
    }
}

impl Element for Toggle {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Toggle
    }

    fn value(&self) -> Value {
        Value::On(self.on)
    }

    fn natural_size(&mut self, sizing: &mut Sizing, width: Option<f32>) -> Vec2 {
        let (gap, track) = (self.base.theme.gap, self.base.theme.height * 1.1);
        captioned(&mut self.base, sizing, width, gap * 3.0 + track, gap * 2.0 + track)
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        let Some(on) = d.content(me).map(|toggle| toggle.on) else { return };
        Self::switch(d, me, !on);
    }

    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {
        if let Value::On(on) = value {
            Self::switch(d, me, on);
        }
    }
}

/// Draws a track that is filled from the left.
pub(super) fn gauge(base: &mut WidgetBase, canvas: &mut Canvas, track: Rect, fraction: f32) {
    let theme = base.theme();
    base.draw_plate(canvas, track, theme.track.as_ref().unwrap_or(&theme.well), track.size().y / 2.0);
    if fraction > 0.0 {
        let filled = Rect::new(track.min, track.size() * Vec2::new(fraction.min(1.0), 1.0));
        base.draw_part(canvas, filled, &theme.fill, theme.accent);
    }
}

/// A bar that fills from the left.
#[derive(Clone)]
pub struct ProgressBar {
    /// How full it is, from 0 to 1.
    pub value: f32,
    base: WidgetBase,
}

impl ProgressBar {
    /// A progress bar that is filled to `value`, from 0 to 1.
    pub fn new(value: f32) -> NodeBuilder<Self> {
        NodeBuilder::of(Self { value, base: WidgetBase { focusable: false, ..WidgetBase::new("") } })
    }
}

impl Owner for ProgressBar {
    type State = ();
}

impl Drawable for ProgressBar {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let rect = canvas.rect();
        gauge(&mut self.base, canvas, rect, self.value);
    }
}

impl Element for ProgressBar {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::ProgressBar
    }

    fn value(&self) -> Value {
        let value = if self.value > 0.0 { self.value.min(1.0) } else { 0.0 };
        Value::Number { value, min: 0.0, max: 1.0, step: 0.0 }
    }

    fn natural_size(&mut self, _: &mut Sizing, _: Option<f32>) -> Vec2 {
        (Vec2::new(6.0, 0.4) * self.base.theme.height).ceil()
    }
}
