//! The stats overlay. It is drawn straight into the frame, and has no nodes that a game could meet.

use super::Director;
use super::stats::{HISTORY, STEPS, Stats};
use crate::base::{Color, Rect};
use crate::draw::{Canvas, Drawable};
use crate::input::Key;
use crate::text::Align;
use crate::visual::Label;
use glam::{Affine2, Vec2};
use web_time::Instant;

const PADDING: f32 = 8.0;
const GRAPH: Vec2 = Vec2::new(HISTORY as f32, 32.0);
const LINE: f32 = 17.0;
/// The milliseconds of a frame at 60 FPS, which reach half way up the graph.
const BUDGET: f32 = 1000.0 / 60.0;

pub(super) struct Overlay {
    pub visible: bool,
    pub key: Option<Key>,
    by_step: bool,
    /// What is wrong with a script or a reloaded file, by the file's name.
    notices: Vec<(String, Label)>,
    names: Label,
    values: Label,
    written: Option<Instant>,
}

impl Default for Overlay {
    fn default() -> Self {
        let column = |text: &str| Label::new(text).font_size(13.0).wrap(GRAPH.x);

        Self {
            visible: false,
            key: Some(Key::F3),
            by_step: false,
            notices: Vec::new(),
            names: column("").visual,
            values: column("").align(Align::Right).visual,
            written: None,
        }
    }
}

impl Overlay {
    pub fn toggle(&mut self, by_step: bool) {
        (self.visible, self.by_step, self.written) = (!self.visible || (by_step && !self.by_step), by_step, None);
    }

    fn draw(&mut self, canvas: &mut Canvas, work: impl ExactSizeIterator<Item = f32>) {
        let text_height = self.names.text().lines().count() as f32 * LINE;
        canvas.color(
            Rect::new(Vec2::ZERO, GRAPH + Vec2::Y * (text_height + PADDING / 2.0)).grow(PADDING),
            Color::hex(0x0c0f14).with_alpha(0.85),
        );
        canvas.color(Rect::new([0.0, GRAPH.y / 2.0], [GRAPH.x, 1.0]), Color::WHITE.with_alpha(0.25));
        for (x, ms) in (HISTORY - work.len()..).zip(work) {
            let color = Color::hex(if ms > BUDGET { 0xff5a5a } else { 0x5fd38a });
            canvas.color(Rect::new([x as f32, 0.0], [1.0, (ms / BUDGET * GRAPH.y / 2.0).clamp(1.0, GRAPH.y)]), color);
        }
        canvas.stance.rect = Rect::new([0.0, GRAPH.y + PADDING / 2.0], [GRAPH.x, text_height]);
        self.names.draw(canvas);
        self.values.draw(canvas);
    }
}

impl Director {
    /// Shows `message` about `subject` across the top of the screen, until it is taken away with `None`.
    #[cfg(any(hot_reload, scripts))]
    pub(crate) fn set_notice(&mut self, subject: &str, message: Option<&str>) {
        let notices = &mut self.meter.overlay.notices;
        notices.retain(|notice| notice.0 != subject);
        notices.extend(
            message.map(|message| (subject.into(), Label::new(message.replace('\t', "    ")).font_size(14.0).visual)),
        );
    }

    fn draw_notices(&mut self) {
        let (screen, notices) = (self.output.drawn_screen(), &mut self.meter.overlay.notices);
        let pixels = Rect::new(Vec2::ZERO, screen.area().size() / (screen.area().size().y / 720.0).round().max(1.0));
        self.output.composer.sketch(&mut self.resources, screen, pixels.onto(screen.visible()), |canvas| {
            let mut top = pixels.max.y;
            for (_, label) in notices {
                label.set_wrap(pixels.max.x - PADDING * 2.0);
                let size = label.measure(&mut canvas.sizing()).unwrap_or_default();
                canvas.stance.rect = Rect::new([PADDING, top - PADDING - size.y], size);
                canvas.color(canvas.rect().grow(PADDING), Color::hex(0x701818));
                label.draw(canvas);
                top -= size.y + PADDING * 2.0;
            }
        });
    }

    pub(super) fn draw_overlay(&mut self) {
        self.count_plan();
        if !self.meter.overlay.notices.is_empty() {
            self.draw_notices();
        }
        if !self.meter.overlay.visible {
            return;
        }
        // Figures that change in every frame cannot be read.
        if self.meter.overlay.written.is_none_or(|written| written.elapsed().as_millis() >= 250) {
            let Stats { fps, mpf, draw_calls, quads, nodes, .. } = self.stats();
            let overlay = &mut self.meter.overlay;
            let steps = STEPS.iter().zip(self.meter.steps).filter(|_| overlay.by_step);
            let (names, times): (String, String) =
                steps.map(|(name, ms)| (format!("   {name}\n"), format!("{ms:.2} ms\n"))).unzip();
            overlay.names.set_text("");
            overlay.names.push_span(format_args!("FPS\nMPF\n{names}Draw calls\nQuads\nNodes"), Color::hex(0xa8b2c0));
            overlay.values.set_text(format_args!("{fps:.1}\n{mpf:.2} ms\n{times}{draw_calls}\n{quads}\n{nodes}"));
            self.meter.overlay.written = Some(Instant::now());
        }
        // It sits at the bottom left, and keeps its size in pixels whatever the design size is.
        let screen = self.output.drawn_screen();
        let zoom = (screen.area().size().y / 720.0).round().max(1.0);
        let units = screen.visible().size() / screen.area().size() * zoom;
        let place = Affine2::from_scale_angle_translation(units, 0.0, screen.visible().min + units * PADDING * 2.0);
        let (meter, shaped) = (&mut self.meter, self.resources.text.shaped);
        let draw = |canvas: &mut Canvas| meter.overlay.draw(canvas, meter.frames.iter().map(|frame| frame.1));
        self.output.composer.sketch(&mut self.resources, screen, place, draw);
        self.resources.text.shaped = shaped;
    }
}
