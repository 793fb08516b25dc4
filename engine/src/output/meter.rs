//! Measuring frames.

use crate::compose::Composer;
use crate::draw::{Quality, Resources};
use crate::tree::Tree;
use std::collections::VecDeque;
use std::time::Duration;
use web_time::Instant;

/// The frames that the graph shows.
pub(super) const HISTORY: usize = 120;
/// The frames that FPS and MPF are averaged over.
const AVERAGED: usize = 30;

/// The figures of the stats overlay, which is not counted in them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Frames a second, over the last 30 frames.
    pub fps: f32,
    /// Milliseconds of work in a frame, over the last 30 frames, without the wait for the display.
    pub mpf: f32,
    /// The draw calls of the last frame, in all of its passes.
    pub draw_calls: u32,
    /// The quads and triangles that the last frame drew in all of its passes, lights and shadows included. Culling is coarse, so some
    /// may be out of view.
    pub quads: u32,
    /// How many quads the last frame sent to the GPU, which did not have them already.
    pub quads_sent: u32,
    /// The nodes that exist, without the notification node.
    pub nodes: usize,
    /// The texels that images and glyphs take on the GPU, without mipmaps.
    pub texels: u64,
    /// How often a text has been shaped since the start.
    pub texts_shaped: u64,
    /// The quality that the last frame was drawn at, which is never `Auto`.
    pub quality: Quality,
}

/// The parts of a frame that are timed, and their names.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Input,
    Update,
    Visit,
    Render,
    Drain,
}
pub(super) const STEPS: [&str; 5] = ["input", "update", "visit", "render", "drain"];

#[derive(Default)]
pub(crate) struct Meter {
    /// A running average of each step's milliseconds.
    pub(super) steps: [f32; 5],
    /// When each recent frame began, and its work in milliseconds.
    frames: VecDeque<(Instant, f32)>,
    /// The same for the frame that is under way.
    current: Option<(Instant, f32)>,
    /// The counts of the last frame.
    counts: Stats,
}

impl Meter {
    pub fn begin_frame(&mut self) {
        self.current = Some((Instant::now(), 0.0));
    }

    pub fn add_step(&mut self, step: Step, work: Duration) {
        let ms = work.as_secs_f32() * 1e3;
        let average = &mut self.steps[step as usize];
        *average += (ms - *average) * 2.0 / AVERAGED as f32;
        if let Some((_, total)) = &mut self.current {
            *total += ms;
        }
    }

    pub fn end_frame(&mut self) {
        profiling::finish_frame!();
        if self.frames.len() == HISTORY {
            self.frames.pop_front();
        }
        if let Some(frame) = self.current.take() {
            self.frames.push_back(frame);
        }
    }

    /// The milliseconds of work in each recent frame, oldest first.
    pub(super) fn history(&self) -> impl ExactSizeIterator<Item = f32> {
        self.frames.iter().map(|&(_, work)| work)
    }

    /// Counts what has been planned so far.
    pub(super) fn count_plan(&mut self, composer: &Composer) {
        self.counts.draw_calls = composer.plan.in_order().map(|pass| pass.batches.len() as u32).sum();
        self.counts.quality = composer.quality;
        self.counts.quads = composer.quads;
        self.counts.quads_sent = composer.plan.packer.uploads.iter().map(|upload| upload.to.len() as u32).sum();
    }

    pub(super) fn count_no_plan(&mut self) {
        self.counts = Stats { quality: self.counts.quality, ..Stats::default() };
    }

    pub fn stats(&self, tree: &Tree, resources: &Resources) -> Stats {
        let recent = || self.frames.iter().rev().take(AVERAGED);
        let count = recent().len() as f32;
        let span = match (recent().next(), recent().next_back()) {
            (Some((last, _)), Some((first, _))) => (*last - *first).as_secs_f32(),
            _ => 0.0,
        };
        Stats {
            fps: if span > 0.0 { (count - 1.0) / span } else { 0.0 },
            mpf: recent().map(|(_, work)| work).sum::<f32>() / count.max(1.0),
            nodes: tree.len().saturating_sub(1),
            texels: resources.textures.texels(),
            texts_shaped: resources.text.shaped,
            ..self.counts
        }
    }
}
