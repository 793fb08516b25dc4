//! Drawing the parts of a widget, as its theme has them.

use super::{Plate, WidgetBase};
use crate::{Canvas, Color, Drawable, Rect, Shape, Sprite, SpriteMode, Vec2};

/// How many rounded rectangles a widget keeps the triangles of.
const KEPT_SHAPES: usize = 8;

/// All that a rounded rectangle is made from, but for its box.
#[derive(Clone, Copy, PartialEq)]
struct Outfit {
    fill: Color,
    edge: Color,
    radius: f32,
    border: f32,
}

/// The shapes that were last drawn, so that a widget that only moves is not cut into triangles again.
#[derive(Clone, Default)]
pub(super) struct Shapes(Vec<(Outfit, Rect, Shape)>);

impl Shapes {
    /// Draws a rounded rectangle with a border inside its edge.
    fn draw(&mut self, canvas: &mut Canvas, rect: Rect, mut outfit: Outfit) {
        if outfit.edge.a <= 0.0 {
            outfit.border = 0.0;
        }
        let shape = match self.0.iter().position(|kept| (kept.0, kept.1) == (outfit, rect)) {
            Some(at) => self.0.remove(at).2,
            None => Shape::rounded_rect(Vec2::ZERO, outfit.radius)
                .fill(outfit.fill)
                .stroke(outfit.edge, outfit.border)
                .into_visual(),
        };
        self.0.truncate(KEPT_SHAPES - 1);
        self.0.insert(0, (outfit, rect, shape));
        canvas.with_rect(rect.grow(-outfit.border / 2.0), |canvas| self.0[0].2.draw(canvas));
    }
}

/// # Drawing
impl WidgetBase {
    /// What dims the widget while it is off, for [`Canvas::with_tint`]. The `draw_` methods apply it themselves.
    pub fn tint(&self) -> Color {
        Color::WHITE.with_alpha(if self.enabled { 1.0 } else { 0.4 })
    }

    /// Draws a plate over `rect`. A flat one has corners of this radius, and the theme's border.
    pub fn draw_plate(&mut self, canvas: &mut Canvas, rect: Rect, plate: &Plate, radius: f32) {
        self.draw_bordered(canvas, rect, plate, radius, self.theme.border);
    }

    /// Draws a knob, a fill or a bar over `rect`: the plate if there is one, or else a pill of this colour.
    pub fn draw_part(&mut self, canvas: &mut Canvas, rect: Rect, plate: &Option<Plate>, color: Color) {
        let pill = Plate::Flat(color, Color::TRANSPARENT);
        self.draw_plate(canvas, rect, plate.as_ref().unwrap_or(&pill), rect.size().min_element() / 2.0);
    }

    /// Draws the focus ring along the edge of `rect`, if the widget has the focus.
    pub fn draw_focus(&mut self, canvas: &mut Canvas, rect: Rect) {
        if self.focused {
            let theme = self.theme();
            let line = Plate::Flat(Color::TRANSPARENT, theme.focus);
            let ring = theme.focus_ring.as_ref().unwrap_or(&line);
            self.draw_bordered(canvas, rect, ring, theme.radius, theme.border * 2.0);
        }
    }

    fn draw_bordered(&mut self, canvas: &mut Canvas, rect: Rect, plate: &Plate, radius: f32, border: f32) {
        canvas.with_tint(self.tint(), |canvas| match plate {
            &Plate::Flat(fill, edge) => self.shapes.draw(canvas, rect, Outfit { fill, edge, radius, border }),
            Plate::Image(image) => canvas.image(image, rect, Color::WHITE),
            Plate::NineSlice(image, borders) => {
                let mut sprite = Sprite::new(image.clone()).mode(SpriteMode::NineSlice(*borders)).into_visual();
                canvas.with_rect(rect, |canvas| sprite.draw(canvas));
            }
        });
    }
}
