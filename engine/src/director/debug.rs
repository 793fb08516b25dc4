//! Debug drawing, which lasts one frame.

use super::Director;
use crate::base::{Color, Rect};
use crate::draw::Drawable;
use crate::visual::Label;
use glam::{Affine2, Vec2};
use std::f32::consts::TAU;

#[derive(Default)]
pub(super) struct Sketches {
    lines: Vec<(Vec2, Vec2, Color)>,
    texts: Vec<(Vec2, Label, Color)>,
    /// How many of each were there when a frame was last drawn.
    drawn: (usize, usize),
}

impl Sketches {
    pub fn begin_frame(&mut self) {
        let (lines, texts) = std::mem::take(&mut self.drawn);
        self.lines.drain(..lines);
        self.texts.drain(..texts);
    }
}

impl Director {
    /// Draws a thin line in the world, over everything, for one frame.
    pub fn debug_line(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, color: Color) {
        self.output.sketches.lines.push((from.into(), to.into(), color));
    }

    /// As [`debug_line`](Self::debug_line), around a rectangle.
    pub fn debug_rect(&mut self, rect: Rect, color: Color) {
        let corners = rect.corners();
        (0..4).for_each(|side| self.debug_line(corners[side], corners[(side + 1) % 4], color));
    }

    /// As [`debug_line`](Self::debug_line), around a circle.
    pub fn debug_circle(&mut self, center: impl Into<Vec2>, radius: f32, color: Color) {
        let center = center.into();
        let rim = |step: u8| center + Vec2::from_angle(f32::from(step) * TAU / 32.0) * radius;
        (0..32).for_each(|step| self.debug_line(rim(step), rim(step + 1), color));
    }

    /// As [`debug_line`](Self::debug_line), for small text above and to the right of a point.
    pub fn debug_text(&mut self, at: impl Into<Vec2>, text: impl std::fmt::Display, color: Color) {
        self.output.sketches.texts.push((at.into(), Label::new(text).font_size(14.0).visual, color));
    }

    pub(super) fn draw_sketches(&mut self) {
        let sketches = &mut self.output.sketches;
        sketches.drawn = (sketches.lines.len(), sketches.texts.len());
        if sketches.drawn == (0, 0) {
            return;
        }
        let (view, screen, output) = (self.first_view(), self.output.drawn_screen(), &mut self.output);
        output.composer.sketch(&mut self.resources, screen, Affine2::IDENTITY, |canvas| {
            let half_width = (screen.scale().round().max(1.0) / 2.0) / screen.scale();
            for &(from, to, color) in &output.sketches.lines {
                let (from, to) = (view.transform_point2(from), view.transform_point2(to));
                let side = (to - from).normalize_or_zero().perp() * half_width;
                canvas.triangle([from - side, to - side, to + side], [color; 3]);
                canvas.triangle([from - side, to + side, from + side], [color; 3]);
            }
            for (at, label, color) in &mut output.sketches.texts {
                let size = label.measure(&mut canvas.sizing()).unwrap_or_default();
                (canvas.stance.rect, canvas.stance.tint) =
                    (Rect::new(view.transform_point2(*at), size), (*color).into());
                label.draw(canvas);
            }
        });
    }
}
