//! Measuring frames.

use super::Director;
use super::overlay::Overlay;
use crate::input::Key;
use std::collections::VecDeque;
use web_time::Instant;

/// The frames that the graph shows.
pub(super) const HISTORY: usize = 120;
/// The frames that FPS and MPF are averaged over.
const AVERAGED: usize = 30;

/// The figures of the stats overlay, which is not counted in them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Frames a second, over the last 30.
    pub fps: f32,
    /// Milliseconds of work in a frame, over the last 30, without the wait for the display.
    pub mpf: f32,
    /// The draw calls of the last frame.
    pub draw_calls: u32,
    /// The quads and triangles in them. Culling is coarse, so some may be out of view.
    pub quads: u32,
    /// How many of those the GPU did not have already.
    pub quads_sent: u32,
    /// The nodes that exist, without the notification node.
    pub nodes: usize,
    /// The texels that images and glyphs take on the GPU, without mipmaps.
    pub texels: u64,
    /// How often a text has been shaped since the start.
    pub texts_shaped: u64,
}

/// The parts of a frame that are timed, and their names.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Input,
    Update,
    Visit,
    Render,
    Drain,
}
pub(super) const STEPS: [&str; 5] = ["input", "update", "visit", "render", "drain"];

#[derive(Default)]
pub(super) struct Meter {
    /// A running average of each step's milliseconds, and their sum in this frame.
    pub steps: [f32; 5],
    work: f32,
    /// When each recent frame began, and its work in milliseconds.
    pub frames: VecDeque<(Instant, f32)>,
    began: Option<Instant>,
    /// The counts of the last frame.
    pub counts: Stats,
    pub overlay: Overlay,
}

impl Meter {
    pub fn begin_frame(&mut self) {
        (self.began, self.work) = (Some(Instant::now()), 0.0);
    }
}

impl Director {
    /// The figures that the overlay shows, and a few more.
    pub fn stats(&self) -> Stats {
        let recent = || self.meter.frames.iter().rev().take(AVERAGED);
        let count = recent().len() as f32;
        let span =
            recent().next().zip(recent().next_back()).map_or(0.0, |(last, first)| (last.0 - first.0).as_secs_f32());
        Stats {
            fps: if span > 0.0 { (count - 1.0) / span } else { 0.0 },
            mpf: recent().map(|frame| frame.1).sum::<f32>() / count.max(1.0),
            nodes: self.tree.len().saturating_sub(1),
            texels: self.resources.atlas.texels(),
            texts_shaped: self.resources.text.shaped,
            ..self.meter.counts
        }
    }

    /// Whether the stats overlay is on.
    pub fn stats_visible(&self) -> bool {
        self.meter.overlay.visible
    }

    /// Turns the stats overlay on or off.
    pub fn set_stats_visible(&mut self, visible: bool) {
        self.meter.overlay.visible = visible;
    }

    /// Sets the key that toggles the overlay, F3 by default. With `None`, no key does. With Shift, it
    /// shows MPF step by step.
    pub fn set_stats_key(&mut self, key: impl Into<Option<Key>>) {
        self.meter.overlay.key = key.into();
    }

    /// Counts what has been planned so far.
    pub(super) fn count_plan(&mut self) {
        let composer = &self.output.composer;
        let sent = composer.plan.packer.uploads.iter().map(|upload| upload.to.len() as u32).sum();
        let counts = &mut self.meter.counts;
        (counts.draw_calls, counts.quads, counts.quads_sent) =
            (composer.plan.batches.len() as u32, composer.quads, sent);
    }

    /// Runs one step of the frame, in a span for profilers.
    pub(super) fn timed(&mut self, step: Step, work: impl FnOnce(&mut Self)) {
        let began = Instant::now();
        match step {
            Step::Input => {
                profiling::scope!("input");
                work(self)
            }
            Step::Update => {
                profiling::scope!("update");
                work(self)
            }
            Step::Visit => {
                profiling::scope!("visit");
                work(self)
            }
            Step::Render => {
                profiling::scope!("render");
                work(self)
            }
            Step::Drain => {
                profiling::scope!("drain");
                work(self)
            }
        }
        let waited =
            self.output.renderer.as_mut().map(|renderer| std::mem::take(&mut renderer.waited)).unwrap_or_default();
        let (ms, average) =
            (began.elapsed().saturating_sub(waited).as_secs_f32() * 1e3, &mut self.meter.steps[step as usize]);
        *average += (ms - *average) * 2.0 / AVERAGED as f32;
        self.meter.work += ms;
    }

    pub(super) fn measure_frame(&mut self) {
        profiling::finish_frame!();
        let Some(began) = self.meter.began else { return };
        if self.meter.frames.len() == HISTORY {
            self.meter.frames.pop_front();
        }
        self.meter.frames.push_back((began, self.meter.work));
    }
}
