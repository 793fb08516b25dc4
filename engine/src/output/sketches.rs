//! Debug lines and texts, which last one frame.

use crate::base::{Color, Rect};
use crate::compose::{Composer, Screen};
use crate::draw::{Canvas, Resources};
use crate::drawable::Drawable;
use crate::visual::Label;
use glam::{Affine2, Vec2};

#[derive(Default)]
pub(crate) struct Sketches {
    lines: Vec<(Vec2, Vec2, Color)>,
    texts: Vec<(Vec2, Label, Color)>,
    /// Set by the first text, so that a game without text is linked without the shaper.
    draw_text: Option<fn(&mut Canvas, Vec2, &mut Label)>,
    /// How many of each were there when a frame was last drawn.
    drawn: (usize, usize),
    /// The bytes of all the texts.
    letters: usize,
}

impl Sketches {
    pub fn add_line(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.lines.push((from, to, color));
    }

    pub fn add_text(&mut self, at: Vec2, text: impl std::fmt::Display, color: Color) {
        self.draw_text = Some(draw_text);
        let label = Label::new(text).font_size(14.0).visual;
        self.letters += label.text().len();
        self.texts.push((at, label, color));
    }

    /// How many lines, texts and letters there are to draw.
    #[cfg(scripts)]
    pub fn amount(&self) -> usize {
        self.lines.len() + self.texts.len() + self.letters
    }

    /// Drops those that have been drawn.
    pub fn begin_frame(&mut self) {
        let (lines, texts) = std::mem::take(&mut self.drawn);
        self.lines.drain(..lines);
        for (_, label, _) in self.texts.drain(..texts) {
            self.letters -= label.text().len();
        }
    }

    /// Has all that there are count as drawn.
    pub(super) fn skip(&mut self) {
        self.drawn = (self.lines.len(), self.texts.len());
    }

    pub(super) fn draw(
        &mut self,
        composer: &mut Composer,
        resources: &mut Resources,
        screen: Screen,
        world_to_screen: impl FnOnce() -> Affine2,
    ) {
        self.drawn = (self.lines.len(), self.texts.len());
        if self.drawn == (0, 0) {
            return;
        }
        let view = world_to_screen();
        composer.sketch(resources, screen, Affine2::IDENTITY, |canvas| {
            let half_width = (screen.scale().round().max(1.0) / 2.0) / screen.scale();
            for &(from, to, color) in &self.lines {
                let [from, to] = [from, to].map(|point| view.transform_point2(point));
                let side = (to - from).normalize_or_zero().perp() * half_width;
                canvas.triangle([from - side, to - side, to + side], [color; 3]);
                canvas.triangle([from - side, to + side, from + side], [color; 3]);
            }
            let Some(draw_text) = self.draw_text else { return };
            for (at, label, color) in &mut self.texts {
                canvas.with_tint(*color, |canvas| draw_text(canvas, view.transform_point2(*at), label));
            }
        });
    }
}

fn draw_text(canvas: &mut Canvas, at: Vec2, label: &mut Label) {
    let size = label.measure(&mut canvas.sizing()).unwrap_or_default();
    canvas.stance.rect = Rect::new(at, size);
    label.draw(canvas);
}
