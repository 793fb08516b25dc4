//! The stats overlay. It is drawn straight into the frame, and has no nodes that a game could meet.

use super::meter::{HISTORY, Meter, STEPS, Stats};
use crate::base::{Color, Rect};
use crate::compose::{Composer, Screen};
use crate::draw::{Canvas, Resources};
use crate::drawable::Drawable;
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

pub(crate) struct Overlay {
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
        // Asking for the steps while only the totals show adds them, in place of hiding all.
        self.visible = !self.visible || (by_step && !self.by_step);
        self.by_step = by_step;
        self.written = None;
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, work: impl ExactSizeIterator<Item = f32>) {
        let text = self.text_rect();
        canvas.color(Rect::new(Vec2::ZERO, text.max).grow(PADDING), Color::hex(0x0c0f14).with_alpha(0.85));
        canvas.color(Rect::new([0.0, GRAPH.y / 2.0], [GRAPH.x, 1.0]), Color::WHITE.with_alpha(0.25));
        for (x, ms) in (HISTORY - work.len()..).zip(work) {
            let color = Color::hex(if ms > BUDGET { 0xff5a5a } else { 0x5fd38a });
            canvas.color(Rect::new([x as f32, 0.0], [1.0, (ms / BUDGET * GRAPH.y / 2.0).clamp(1.0, GRAPH.y)]), color);
        }
        // A page writes the words itself, so that a game without text need not download the shaper and its font.
        if !cfg!(web) {
            canvas.stance.rect = text;
            self.names.draw(canvas);
            self.values.draw(canvas);
        }
    }

    /// Where the words are within the panel.
    fn text_rect(&self) -> Rect {
        let height = self.names.text().lines().count() as f32 * LINE;
        Rect::new([0.0, GRAPH.y + PADDING / 2.0], [GRAPH.x, height])
    }

    /// The column of names and that of values, and the pixels that they share, if they are on show.
    #[cfg(web)]
    pub fn words(&self, screen: Screen) -> Option<([&str; 2], Rect)> {
        let pixels = self.text_rect().transformed(screen.to_pixels() * place(screen));
        self.visible.then(|| ([self.names.text(), self.values.text()], pixels))
    }

    #[cfg(any(hot_reload, scripts))]
    pub fn set_notice(&mut self, subject: &str, message: Option<&str>) {
        self.notices.retain(|notice| notice.0 != subject);
        if let Some(message) = message {
            self.notices.push((subject.into(), Label::new(message.replace('\t', "    ")).font_size(14.0).visual));
        }
    }

    pub(super) fn draw_notices(&mut self, composer: &mut Composer, resources: &mut Resources, screen: Screen) {
        // A browser has neither scripts nor reloading.
        if cfg!(web) || self.notices.is_empty() {
            return;
        }
        let pixels = Rect::new(Vec2::ZERO, screen.area().size() / zoom(screen));
        composer.sketch(resources, screen, pixels.onto(screen.visible()), |canvas| {
            let mut top = pixels.max.y;
            for (_, label) in &mut self.notices {
                label.set_wrap(pixels.max.x - PADDING * 2.0);
                let size = label.measure(&mut canvas.sizing()).unwrap_or_default();
                canvas.stance.rect = Rect::new([PADDING, top - PADDING - size.y], size);
                canvas.color(canvas.rect().grow(PADDING), Color::hex(0x701818));
                label.draw(canvas);
                top -= size.y + PADDING * 2.0;
            }
        });
    }

    /// Writes the figures anew, four times a second. If they changed in every frame, they could not be read.
    pub(super) fn update_figures(&mut self, meter: &Meter, stats: Stats) {
        if self.written.is_some_and(|written| written.elapsed().as_millis() < 250) {
            return;
        }
        let Stats { fps, mpf, draw_calls, quads, nodes, .. } = stats;
        let steps = if self.by_step { &STEPS[..] } else { &[] };
        let (names, times): (String, String) =
            steps.iter().zip(meter.steps).map(|(name, ms)| (format!("   {name}\n"), format!("{ms:.2} ms\n"))).unzip();
        self.names.set_text("");
        self.names.push_span(format_args!("FPS\nMPF\n{names}Draw calls\nQuads\nNodes"), Color::hex(0xa8b2c0));
        self.values.set_text(format_args!("{fps:.1}\n{mpf:.2} ms\n{times}{draw_calls}\n{quads}\n{nodes}"));
        self.written = Some(Instant::now());
    }

    /// Draws the figures at the bottom left. They keep their size in pixels whatever the design size is.
    pub(super) fn draw_figures(
        &mut self,
        composer: &mut Composer,
        resources: &mut Resources,
        screen: Screen,
        meter: &Meter,
    ) {
        // The overlay is not counted in its own figures.
        let shaped = resources.text.shaped;
        composer.sketch(resources, screen, place(screen), |canvas| self.draw_panel(canvas, meter.history()));
        resources.text.shaped = shaped;
    }
}

/// From the panel to the screen.
fn place(screen: Screen) -> Affine2 {
    let units = screen.visible().size() / screen.area().size() * zoom(screen);
    Affine2::from_scale_angle_translation(units, 0.0, screen.visible().min + units * PADDING * 2.0)
}

/// The window's pixels to one of the overlay's.
fn zoom(screen: Screen) -> f32 {
    (screen.area().size().y / 720.0).round().max(1.0)
}
