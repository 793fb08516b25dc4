//! Particles that show the frames of an animation.

use super::Effect;
use super::particle::Particle;
use crate::{Animation, Canvas, Stamp};

/// Which frame of an animation each particle shows; see [`Effect::frames`](method@Effect::frames).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParticleFrames {
    /// The animation plays once, stretched over the particle's life.
    OverLife,
    /// The animation loops at its own speed, from the particle's birth.
    Looping,
    /// Each particle keeps one frame. All are as likely, whatever their times.
    Random,
}

impl Effect {
    /// Has particles show the frames of `animation`, in place of the image.
    ///
    /// Frames keep their proportions, and a particle's size is the longest side among them. Particles fade out unless
    /// told otherwise, as by `opacity_over_life(1.0)`.
    pub fn frames(self, animation: Animation, order: ParticleFrames) -> Self {
        Self { frames: Some((animation, order)), ..self }
    }
}

/// The time at which each frame ends. It is only kept so that drawing need not allocate.
#[derive(Clone, Default)]
pub(super) struct Reel(Vec<f32>);

impl Reel {
    /// Draws the particles in their order. The animation must have a frame.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        animation: &Animation,
        order: ParticleFrames,
        particles: &[Particle],
        lots: &[f32],
        stamp: impl Fn(usize) -> Stamp,
    ) {
        let frames = animation.frames();
        let length = self.time(animation);
        let longest = frames.iter().map(|(image, _)| image.size().max_element()).fold(1.0, f32::max);
        let shown_at = |time: f32| self.0.partition_point(|&end| end <= time);
        let frame_of = |number: usize| {
            let Particle { age, aging, .. } = particles[number];
            let frame = match order {
                ParticleFrames::OverLife => shown_at(age * length),
                ParticleFrames::Looping => shown_at(age / aging % length),
                ParticleFrames::Random => (lots.get(number).unwrap_or(&0.0) * frames.len() as f32) as usize,
            };
            frame.min(frames.len() - 1)
        };
        // Neighbours that show one frame are stamped together.
        let mut shown = (0..particles.len()).map(frame_of).enumerate().peekable();
        while let Some((first, frame)) = shown.next() {
            let mut count = 1;
            while shown.next_if(|&(_, next)| next == frame).is_some() {
                count += 1;
            }
            let image = &frames[frame].0;
            let shape = image.size() / longest;
            canvas.stamps(image, count, |number| {
                let mut stamp = stamp(first + number);
                stamp.size *= shape;
                stamp
            });
        }
    }

    /// Notes when each frame ends, and returns when the last does. If none has a time, each gets a second.
    fn time(&mut self, animation: &Animation) -> f32 {
        let times =
            animation.frames().iter().map(|&(_, seconds)| if seconds > 0.0 { seconds.min(Self::LONGEST) } else { 0.0 });
        let is_timed = times.clone().any(|seconds| seconds > 0.0);
        let mut end = 0.0;
        self.0.clear();
        for seconds in times {
            end += if is_timed { seconds } else { 1.0 };
            self.0.push(end);
        }
        end
    }

    /// What stands for a frame that never ends.
    const LONGEST: f32 = 1e9;
}
