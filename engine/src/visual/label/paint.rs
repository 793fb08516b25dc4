//! Drawing a label: its shadow, then its outline, then its letters.

use super::Label;
use crate::base::{Color, Rect};
use crate::draw::Canvas;
use crate::math;
use crate::text::{Cell, Face, Glyph, Ink};
use glam::{Affine2, Vec2};
use std::f64::consts::TAU;

/// How many times a second shaking text moves.
const SHAKES: f64 = 20.0;
/// How many graphemes one wave spans.
const WAVELENGTH: f64 = 10.0;
/// How far below the baseline an underline starts, and how thick it is, as shares of the font size.
const UNDERLINE: [f32; 2] = [0.1, 0.06];

/// The images of a label's glyphs.
#[derive(Clone, Debug, Default)]
pub(super) struct Inks {
    /// Each with the place of its glyph in the layout.
    outlines: Vec<(usize, Ink)>,
    letters: Vec<(usize, Ink)>,
    /// The pixels to a unit that they were made for. They are stale if it is 0.
    pub scale: f32,
    /// The true scale when the label was last drawn.
    last_scale: f32,
}

/// One pass over the text.
#[derive(Clone, Copy)]
struct Coat {
    /// With none, each span has its own.
    color: Option<Color>,
    offset: Vec2,
    /// With none, it is the letters themselves.
    outline: Option<f32>,
}

impl Label {
    pub(super) fn paint(&mut self, canvas: &mut Canvas) {
        if self.layout.glyphs.is_empty() {
            self.inks.outlines.clear();
            self.inks.letters.clear();
            return;
        }
        let outline = self.outline.map(|(color, width)| (color, width.min(self.layout.font_size * self.layout.unit)));
        self.make_inks(canvas, outline.map(|(_, width)| width));
        if self.sways() {
            self.time = canvas.time.unwrap_or(self.time);
            canvas.draw_next_frame();
        }
        let letters = Coat { color: None, offset: Vec2::ZERO, outline: None };
        let outline = outline.map(|(color, width)| Coat { color: Some(color), outline: Some(width), ..letters });
        if let Some((color, offset)) = self.shadow {
            for coat in outline.into_iter().chain([letters]) {
                self.coat(canvas, Coat { color: Some(color), offset, ..coat });
            }
        }
        for coat in outline.into_iter().chain([letters]) {
            self.coat(canvas, coat);
        }
    }

    /// Whether any span shakes or waves.
    pub(super) fn sways(&self) -> bool {
        self.spans.iter().any(|(_, style)| style.shake.is_some() || style.wave.is_some())
    }

    fn make_inks(&mut self, canvas: &mut Canvas, outline: Option<f32>) {
        let has_curves = self.layout.glyphs.iter().any(|glyph| matches!(glyph.face, Face::Outline { .. }));
        let scale = if has_curves { self.pick_scale(canvas) } else { self.layout.unit.recip() };
        if std::mem::replace(&mut self.inks.scale, scale) == scale {
            return;
        }
        let unit = self.layout.unit;
        for (inks, width) in [(&mut self.inks.outlines, outline), (&mut self.inks.letters, Some(0.0))] {
            inks.clear();
            let Some(width) = width else { continue };
            for (place, glyph) in self.layout.glyphs.iter().enumerate() {
                inks.extend(canvas.resources.text.ink(glyph, scale * unit, width / unit).map(|ink| (place, ink)));
            }
        }
    }

    /// The scale to rasterise at. While the true one keeps changing, coarse steps save the work of
    /// following it; once it rests, the text gets its exact size.
    fn pick_scale(&mut self, canvas: &mut Canvas) -> f32 {
        let scale = canvas.pixel_scale();
        let size = self.layout.font_size * self.layout.unit;
        let last = std::mem::replace(&mut self.inks.last_scale, scale);
        let pixels = if last == 0.0 || (scale / last - 1.0).abs() < 1e-4 || !canvas.may_be_rough() {
            (scale * size * 4.0).round() / 4.0
        } else {
            canvas.draw_next_frame();
            math::exp2((math::log2(scale * size) * 2.0).ceil() / 2.0)
        };
        if pixels > 2.0 { pixels.min(Ink::MAX_PIXELS) / size } else { 2.0 / size }
    }

    fn coat(&self, canvas: &mut Canvas, coat: Coat) {
        self.underlines(canvas, coat);
        let inks = if coat.outline.is_some() { &self.inks.outlines } else { &self.inks.letters };
        for (place, ink) in inks {
            let glyph = &self.layout.glyphs[*place];
            let Some(color) = self.color_of(&glyph.cell, coat) else { continue };
            let color = if ink.colored && coat.color.is_none() { Color::WHITE.with_alpha(color.a) } else { color };
            let offset = coat.offset + self.sway(&glyph.cell);
            let Face::Bitmap { thickening, .. } = glyph.face else {
                self.stamp(canvas, glyph, ink, offset, color);
                continue;
            };
            // A bitmap has no curves to follow, so its outline is eight copies, and its bold is one more.
            let ways = coat.outline.map_or(4..5, |_| 0..9u8);
            for way in ways {
                let away = (Vec2::new((way % 3).into(), (way / 3).into()) - 1.0) * coat.outline.unwrap_or(0.0);
                self.stamp(canvas, glyph, ink, offset + away, color);
                if thickening > 0.0 {
                    let beside = Vec2::X * thickening * glyph.size * self.layout.unit;
                    self.stamp(canvas, glyph, ink, offset + away + beside, color);
                }
            }
        }
        if coat.outline.is_none() {
            self.images(canvas, coat);
        }
    }

    /// `None` if nothing would show.
    fn color_of(&self, cell: &Cell, coat: Coat) -> Option<Color> {
        let own = self.spans[cell.span].1.color;
        let faded = |color: Color| color.with_alpha(color.a * own.map_or(1.0, |own| own.a));
        Some(coat.color.map_or(own.unwrap_or(self.text_color), faded)).filter(|color| color.a > 0.0)
    }

    /// How far a cell has moved by shaking and waving.
    fn sway(&self, cell: &Cell) -> Vec2 {
        let style = &self.spans[cell.span].1;
        let mut sway = Vec2::ZERO;
        if let Some(height) = style.wave {
            sway.y += height * math::sin((self.time - cell.group as f64 / WAVELENGTH) * TAU) as f32;
        }
        if let Some(distance) = style.shake {
            // Drawing must not use up the game's random numbers.
            let seed = ((self.time * SHAKES) as u64) << 32 ^ cell.group as u64;
            let mut random = oorandom::Rand32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            sway += (Vec2::new(random.rand_float(), random.rand_float()) * 2.0 - 1.0) * distance;
        }
        sway
    }

    /// Draws as much of a glyph as is revealed.
    fn stamp(&self, canvas: &mut Canvas, glyph: &Glyph, ink: &Ink, offset: Vec2, color: Color) {
        let Some([from, to]) = self.shown(&glyph.cell) else { return };
        let (size, scale) = (ink.image.size(), ink.density / self.layout.unit);
        let corner = Vec2::new(ink.top_left.x, -ink.top_left.y - size.y) + (offset * scale).round();
        let rect = Rect::new(canvas.rect().point([0.0, 1.0]) + corner / scale, size / scale);
        if to == glyph.cell.ends[1] {
            return canvas.glyph(&ink.image, rect, color);
        }
        let cut = (to * ink.density - ink.top_left.x).round();
        let (left, right) = if from < to { (0.0, cut) } else { (cut, size.x) };
        let part = Rect { min: Vec2::new(left, 0.0), max: Vec2::new(right, size.y) };
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(scale.recip()), 0.0, rect.min);
        canvas.image_part(&ink.image, part, transform, color);
    }

    fn images(&self, canvas: &mut Canvas, coat: Coat) {
        for glyph in self.layout.glyphs.iter().filter(|glyph| matches!(glyph.face, Face::Image)) {
            let (cell, style) = (&glyph.cell, &self.spans[glyph.cell.span].1);
            let color = coat.color.map_or(style.color.or(Some(Color::WHITE)), |_| self.color_of(cell, coat));
            if let (Some(image), Some(color), Some([from, to])) = (&style.image, color, self.shown(cell)) {
                let rect = self.in_node(canvas, Rect::new(glyph.position, [(to - from).abs(), glyph.size]));
                canvas.image(image, Rect::new(rect.min + coat.offset + self.sway(cell), rect.size()), color);
            }
        }
    }

    /// Neighbours share one line, so that no seam shows and a faint outline is not laid twice.
    fn underlines(&self, canvas: &mut Canvas, coat: Coat) {
        let pixel = (self.inks.scale * self.layout.unit).recip();
        let mut lines: Vec<(Rect, Color)> = Vec::new();
        for marked in self.layout.marked.iter().filter(|marked| self.spans[marked.cell.span].1.underline) {
            let (Some([from, to]), Some(color)) = (self.shown(&marked.cell), self.color_of(&marked.cell, coat)) else {
                continue;
            };
            let [below, thickness] = UNDERLINE.map(|share| (share * marked.font_size / pixel).round().max(1.0) * pixel);
            let top = (marked.baseline / pixel).round() * pixel + below;
            let line = Rect::new([from.min(to), top], [(to - from).abs(), thickness]);
            let goes_on =
                |last: &Rect| (last.min.y, last.max.y) == (line.min.y, line.max.y) && last.grow(0.01).touches(line);
            match lines.last_mut() {
                Some((last, last_color)) if *last_color == color && goes_on(last) => *last = last.union(line),
                _ => lines.push((line, color)),
            }
        }
        for (line, color) in lines {
            let rect = self.in_node(canvas, line).grow(coat.outline.unwrap_or(0.0));
            canvas.color(Rect::new(rect.min + coat.offset, rect.size()), color);
        }
    }

    /// A rectangle of the layout, in the node's space.
    fn in_node(&self, canvas: &Canvas, rect: Rect) -> Rect {
        let corner = Vec2::new(rect.min.x, -rect.max.y) * self.layout.unit;
        Rect::new(canvas.rect().point([0.0, 1.0]) + corner, rect.size() * self.layout.unit)
    }
}
