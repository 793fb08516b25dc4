//! Buttons, toggles, sliders and progress bars.

use super::Slid;
use super::widget::{Core, build};
use crate::base::Rect;
use crate::director::Director;
use crate::draw::{Canvas, Sizing};
use crate::drawable::Drawable;
use crate::tree::Id;
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::fmt::Display;
use std::ops::RangeInclusive;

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
pub struct Button {
    pub(super) core: Core,
}

impl Button {
    /// A button that says `text`.
    pub fn new(text: impl Display) -> NodeBuilder<Self> {
        build(Self { core: Core::new(text, true) })
    }

    /// The button's caption.
    pub fn text(&self) -> &str {
        self.core.label.text()
    }

    /// Changes the button's caption.
    pub fn set_text(&mut self, text: impl Display) {
        self.core.label.set_text(text);
    }
}

impl Drawable for Button {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.core.measure(sizing, |text, theme| text + theme.padding * 2.0)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        let core = &mut self.core;
        let plate = if core.pressed {
            &theme.pressed
        } else if core.hovered && core.enabled {
            &theme.hovered
        } else {
            &theme.button
        };
        core.plate(canvas, rect, plate, theme.radius);
        core.caption(canvas, rect.center() - Vec2::X * core.text_size.x / 2.0, theme.text);
        core.focus_ring(canvas, rect);
    }
}

/// A switch with a caption. It sends [`Toggled`](crate::Toggled).
pub struct Toggle {
    /// Whether it is on. Setting this sends nothing.
    pub on: bool,
    pub(super) core: Core,
}

impl Toggle {
    /// A switch that says `text`.
    pub fn new(text: impl Display, on: bool) -> NodeBuilder<Self> {
        build(Self { on, core: Core::new(text, true) })
    }
}

impl Drawable for Toggle {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.core.measure(sizing, |text, theme| text + theme.gap * 3.0 + theme.height * 1.1)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        let (core, size) = (&mut self.core, Vec2::new(1.1, 0.6) * theme.height);
        let track = Rect::centered(rect.point([1.0, 0.5]) - Vec2::X * (theme.gap + size.x / 2.0), size);
        core.caption(canvas, rect.point([0.0, 0.5]) + Vec2::X * theme.gap, theme.text);
        if self.on {
            core.pill(canvas, track, theme.accent)
        } else {
            core.plate(canvas, track, &theme.well, size.y / 2.0)
        }
        let knob = track.center() + Vec2::X * (size.x - size.y) * (f32::from(self.on) - 0.5);
        core.pill(canvas, Rect::centered(knob, Vec2::splat(size.y * if core.hovered { 0.8 } else { 0.7 })), theme.text);
        core.focus_ring(canvas, rect);
    }
}

/// Draws a track that is filled from the left.
fn gauge(core: &mut Core, canvas: &mut Canvas, track: Rect, fraction: f32) {
    let theme = core.theme.clone();
    core.plate(canvas, track, &theme.well, track.size().y / 2.0);
    if fraction > 0.0 {
        core.pill(canvas, Rect::new(track.min, track.size() * Vec2::new(fraction.min(1.0), 1.0)), theme.accent);
    }
}

/// A knob on a track. It sends [`Slid`].
pub struct Slider {
    /// Where the knob is. Setting this sends nothing.
    pub value: f32,
    range: [f32; 2],
    step: f32,
    pub(super) core: Core,
}

impl Slider {
    /// A slider over `range` that starts at `value`. A key moves it a twentieth of the way.
    pub fn new(range: RangeInclusive<f32>, value: f32) -> NodeBuilder<Self> {
        build(Self { value, range: [*range.start(), *range.end()], step: 0.0, core: Core::new("", true) })
    }

    fn track(&self, rect: Rect) -> Rect {
        Rect::centered(rect.center(), [rect.size().x - self.core.theme.height, self.core.theme.height * 0.22])
    }

    fn fraction(&self) -> f32 {
        let fraction = (self.value - self.range[0]) / (self.range[1] - self.range[0]);
        if fraction > 0.0 { fraction.min(1.0) } else { 0.0 }
    }

    /// Returns whether there was a slider, and a place to put its knob.
    fn slide(d: &mut Director, id: Id<Self>, fraction: f32) -> bool {
        let Some(slider) = d.content_mut(id) else { return false };
        if fraction.is_nan() {
            return false;
        }
        let [low, high] = slider.range;
        let step = slider.step;
        let along = (high - low) * fraction.clamp(0.0, 1.0);
        let value = (low + if step > 0.0 { (along / step).round() * step } else { along })
            .max(low.min(high))
            .min(low.max(high));
        if std::mem::replace(&mut slider.value, value) != value {
            d.emit_from(id, Slid { value });
        }
        true
    }

    pub(super) fn point(d: &mut Director, id: Id<Self>, local: Vec2) {
        let Some(slider) = d.content(id) else { return };
        let track = slider.track(d[id].rect());
        Self::slide(d, id, (local.x - track.min.x) / track.size().x);
    }

    /// Moves the knob by one step. Returns whether the key was of use.
    pub(super) fn nudge(d: &mut Director, id: Id<Self>, way: f32) -> bool {
        let Some(slider) = d.content(id) else { return false };
        let share = if slider.step > 0.0 { slider.step / (slider.range[1] - slider.range[0]).abs() } else { 0.05 };
        Self::slide(d, id, slider.fraction() + share * way)
    }
}

impl NodeBuilder<Slider> {
    /// Keeps the slider to whole steps from the start of its range. A key moves it one step.
    pub fn step(self, step: f32) -> Self {
        self.visual(|slider| slider.step = step)
    }
}

impl Drawable for Slider {
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.core.measure(sizing, |_, theme| theme.height * 6.0)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        let (track, fraction, core) = (self.track(rect), self.fraction(), &mut self.core);
        gauge(core, canvas, track, fraction);
        let side = theme.height * if core.hovered || core.pressed { 0.56 } else { 0.48 };
        core.pill(canvas, Rect::centered(track.point([fraction, 0.5]), [side; 2]), theme.text);
        core.focus_ring(canvas, rect);
    }
}

/// A bar that fills from the left.
pub struct ProgressBar {
    /// How full it is, from 0 to 1.
    pub value: f32,
    pub(super) core: Core,
}

impl ProgressBar {
    /// A progress bar that is filled to `value`, from 0 to 1.
    pub fn new(value: f32) -> NodeBuilder<Self> {
        build(Self { value, core: Core::new("", false) })
    }
}

impl Drawable for ProgressBar {
    fn measure(&mut self, _: &mut Sizing) -> Option<Vec2> {
        self.core.natural = (Vec2::new(6.0, 0.4) * self.core.theme.height).ceil();
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, _) = self.core.begin(canvas);
        gauge(&mut self.core, canvas, rect, self.value);
    }
}
