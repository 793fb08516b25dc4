//! Frame animations.

use super::Image;
use std::sync::Arc;

/// Images, each with the seconds for which it shows. Play it with [`animate`](crate::animate). Clones are cheap.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    frames: Arc<Vec<(Image, f32)>>,
}

impl Animation {
    /// An animation in which every image shows for `seconds`.
    pub fn new(images: impl IntoIterator<Item = Image>, seconds: f32) -> Self {
        Self::timed(images.into_iter().map(|image| (image, seconds)))
    }

    /// An animation in which each image has its own time.
    pub fn timed(frames: impl IntoIterator<Item = (Image, f32)>) -> Self {
        Self { frames: Arc::new(frames.into_iter().collect()) }
    }

    /// The animation's images, each with its seconds.
    #[inline]
    pub fn frames(&self) -> &[(Image, f32)] {
        &self.frames
    }

    /// How many clones of it there are.
    #[cfg(feature = "atlas")]
    pub(super) fn holders(&self) -> usize {
        Arc::strong_count(&self.frames)
    }

    /// A copy of the animation that plays backwards.
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self::timed(self.frames.iter().rev().cloned())
    }

    /// A copy that plays forwards and then backwards, without the ends twice, so that it loops smoothly.
    #[must_use]
    pub fn ping_pong(&self) -> Self {
        let middle = self.frames.get(1..self.frames.len().saturating_sub(1)).unwrap_or_default();
        Self::timed(self.frames.iter().chain(middle.iter().rev()).cloned())
    }
}
