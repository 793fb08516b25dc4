//! Frame animations.

use super::Image;
use crate::base::Rect;
use glam::Vec2;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Images, each with the seconds for which it shows. Clones are cheap.
///
/// Play it with [`animate`](crate::animate), or under a name among a node's [`Animations`](crate::Animations), which
/// also sends its events and follows its slices.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    reel: Arc<Reel>,
}

#[derive(Clone, Debug, Default)]
struct Reel {
    frames: Vec<(Image, f32)>,
    /// For each frame, the number that `notes` has for it.
    numbers: Vec<usize>,
    notes: Arc<FrameNotes>,
    /// How often its file says that it plays. `None` is for ever.
    laps: Option<u32>,
}

/// What is known of numbered frames besides their pictures. All the animations of one file share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct FrameNotes {
    pub events: BTreeMap<usize, Vec<Arc<str>>>,
    /// For each slice, its keys by frame. A key holds until the next, and `None` hides the slice.
    pub slices: BTreeMap<String, BTreeMap<usize, Option<SliceKey>>>,
}

/// Where a slice lies in a frame, in pixels from the bottom left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SliceKey {
    pub bounds: Rect,
    pub pivot: Vec2,
}

impl Animation {
    /// An animation in which every image shows for `seconds`.
    pub fn new(images: impl IntoIterator<Item = Image>, seconds: f32) -> Self {
        Self::timed(images.into_iter().map(|image| (image, seconds)))
    }

    /// An animation in which each image has its own time.
    pub fn timed(frames: impl IntoIterator<Item = (Image, f32)>) -> Self {
        Self::numbered(frames.into_iter().enumerate(), Arc::default(), None)
    }

    /// An animation of frames that `notes` knows by the numbers given with them.
    pub(crate) fn numbered(
        frames: impl IntoIterator<Item = (usize, (Image, f32))>,
        notes: Arc<FrameNotes>,
        laps: Option<u32>,
    ) -> Self {
        let (numbers, frames) = frames.into_iter().unzip();
        Self { reel: Arc::new(Reel { frames, numbers, notes, laps }) }
    }

    /// The animation's images, each with its seconds.
    #[inline]
    pub fn frames(&self) -> &[(Image, f32)] {
        &self.reel.frames
    }

    /// How many clones of it there are.
    #[cfg(feature = "atlas")]
    pub(super) fn holders(&self) -> usize {
        Arc::strong_count(&self.reel)
    }

    /// A copy of the animation that plays backwards.
    #[must_use]
    pub fn reversed(&self) -> Self {
        self.rearranged((0..self.frames().len()).rev())
    }

    /// A copy that plays forwards and then backwards, without the ends twice, so that it loops smoothly.
    #[must_use]
    pub fn ping_pong(&self) -> Self {
        let count = self.frames().len();
        self.rearranged((0..count).chain((1..count.saturating_sub(1)).rev()))
    }

    fn rearranged(&self, order: impl Iterator<Item = usize>) -> Self {
        let frames = order.map(|frame| (self.reel.numbers[frame], self.reel.frames[frame].clone()));
        Self::numbered(frames, self.reel.notes.clone(), self.reel.laps)
    }

    /// How often its file says that it plays, as one of a node's named animations. `None` is for ever.
    pub fn laps(&self) -> Option<u32> {
        self.reel.laps
    }

    /// The names of the events that are sent as `frame` begins. Frames count from 0.
    pub fn events(&self, frame: usize) -> impl Iterator<Item = &str> {
        let events = self.reel.numbers.get(frame).and_then(|number| self.reel.notes.events.get(number));
        events.into_iter().flatten().map(|name| &**name)
    }

    /// The names of the slices of its file.
    pub fn slice_names(&self) -> impl Iterator<Item = &str> {
        self.reel.notes.slices.keys().map(String::as_str)
    }

    /// The box of a slice in `frame`, and its pivot, in pixels from the frame's bottom left. It is `None` where the slice
    /// is hidden or empty. A slice with no pivot has it in its middle.
    pub fn slice(&self, frame: usize, name: &str) -> Option<(Rect, Vec2)> {
        let (_, key) = self.reel.notes.slices.get(name)?.range(..=self.reel.numbers.get(frame)?).next_back()?;
        key.map(|key| (key.bounds, key.pivot))
    }
}
