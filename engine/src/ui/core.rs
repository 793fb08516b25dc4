//! What every widget has: a state, a caption, and ways to draw.

use super::layout::Flow;
use super::{Plate, Theme};
use crate::base::{Color, Rect};
use crate::draw::{Canvas, Sizing};
use crate::drawable::Drawable;
use crate::visual::{Label, Shape, Sprite, SpriteMode};
use glam::Vec2;
use std::fmt::Display;
use std::rc::Rc;

/// All that a rounded rectangle is made from, but for its box.
#[derive(Clone, Copy, PartialEq)]
struct Outfit {
    fill: Color,
    edge: Color,
    radius: f32,
    border: f32,
}

pub struct Core {
    pub(super) theme: Rc<Theme>,
    pub(super) label: Label,
    /// The size of the caption, and the size that the widget would like for it.
    pub(super) text_size: Vec2,
    pub(super) natural: Vec2,
    /// The size that the game asked for. Zero leaves a side to the layout.
    pub(super) wanted: Vec2,
    pub(super) grow: f32,
    /// How it lays out its children, if it does.
    pub(super) flow: Option<Flow>,
    pub(super) solid: bool,
    pub(super) enabled: bool,
    pub(super) focusable: bool,
    /// Only a click gives it the focus.
    pub(super) out_of_turn: bool,
    pub(super) focused: bool,
    pub(super) hovered: bool,
    pub(super) pressed: bool,
    pub(super) autofocus: bool,
    /// The shapes of the last drawing, in order, with their colours and measures, and how many have been drawn again.
    shapes: Vec<(Outfit, Shape)>,
    drawn: usize,
}

impl Core {
    pub(super) fn new(text: impl Display, focusable: bool) -> Self {
        Self {
            theme: Rc::default(),
            label: Label::new(text).visual,
            text_size: Vec2::ZERO,
            natural: Vec2::ZERO,
            wanted: Vec2::ZERO,
            grow: 0.0,
            flow: None,
            solid: true,
            enabled: true,
            focusable,
            out_of_turn: false,
            focused: false,
            hovered: false,
            pressed: false,
            autofocus: false,
            shapes: Vec::new(),
            drawn: 0,
        }
    }

    pub(super) fn set_theme(&mut self, theme: Rc<Theme>) {
        self.label.set_font(theme.font.clone());
        self.label.set_font_size(theme.font_size);
        self.theme = theme;
    }

    /// Measures the caption, and has `width` say how wide a control that makes.
    pub(super) fn measure(&mut self, sizing: &mut Sizing, width: impl FnOnce(f32, &Theme) -> f32) -> Option<Vec2> {
        self.text_size = self.label.measure(sizing).unwrap_or_default();
        self.natural = Vec2::new(width(self.text_size.x, &self.theme), self.theme.height.max(self.text_size.y)).ceil();
        None
    }

    /// Begins a drawing. Returns the box and the theme.
    pub(super) fn begin(&mut self, canvas: &mut Canvas) -> (Rect, Rc<Theme>) {
        self.drawn = 0;
        canvas.stance.tint.w *= if self.enabled { 1.0 } else { 0.4 };
        (canvas.rect(), self.theme.clone())
    }

    /// Draws a rounded rectangle with a border inside its edge.
    pub(super) fn round(&mut self, canvas: &mut Canvas, rect: Rect, colors: [Color; 2], radius: f32, border: f32) {
        let [fill, edge] = colors;
        let border = if edge.a > 0.0 { border } else { 0.0 };
        let outfit = Outfit { fill, edge, radius, border };
        if self.shapes.get(self.drawn).is_none_or(|(old, _)| *old != outfit) {
            self.shapes.truncate(self.drawn);
            self.shapes.push((outfit, Shape::rounded_rect(Vec2::ZERO, radius).fill(fill).stroke(edge, border).visual));
        }
        canvas.stance.rect = rect.grow(-border / 2.0);
        self.shapes[self.drawn].1.draw(canvas);
        self.drawn += 1;
    }

    pub(super) fn pill(&mut self, canvas: &mut Canvas, rect: Rect, color: Color) {
        self.round(canvas, rect, [color, Color::TRANSPARENT], rect.size().min_element() / 2.0, 0.0);
    }

    pub(super) fn plate(&mut self, canvas: &mut Canvas, rect: Rect, plate: &Plate, radius: f32) {
        match plate {
            Plate::Flat(fill, border) => self.round(canvas, rect, [*fill, *border], radius, self.theme.border),
            Plate::NineSlice(image, borders) => {
                canvas.stance.rect = rect;
                Sprite::new(image.clone()).mode(SpriteMode::NineSlice(*borders)).visual.draw(canvas);
            }
        }
    }

    /// Draws the caption, with the middle of its left edge at `start`.
    pub(super) fn caption(&mut self, canvas: &mut Canvas, start: Vec2, color: Color) {
        let tint = canvas.stance.tint;
        canvas.stance.rect = Rect::new(start - Vec2::Y * self.text_size.y / 2.0, self.text_size);
        canvas.stance.tint *= glam::Vec4::from(color);
        self.label.draw(canvas);
        canvas.stance.tint = tint;
    }

    pub(super) fn focus_ring(&mut self, canvas: &mut Canvas, rect: Rect) {
        if self.focused {
            self.round(
                canvas,
                rect,
                [Color::TRANSPARENT, self.theme.focus],
                self.theme.radius,
                self.theme.border * 2.0,
            );
        }
    }
}
