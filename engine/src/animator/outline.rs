//! All that the animator knows of an animation: how long it is, and when its events are.

use crate::base::{Error, Result, some_names};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The longest that an animation or a frame lasts, in seconds. Infinity would turn sums of times into NaN.
const MAX_SECONDS: f32 = 1e9;

/// The timing of one animation of an [`Animated`](crate::Animated).
#[derive(Clone, Debug)]
pub struct Outline {
    pub(super) name: String,
    pub(super) duration: f64,
    pub(super) laps: Option<u32>,
    pub(super) fade: f32,
    /// When each frame ends. It is empty if the animation moves smoothly.
    pub(super) frame_ends: Vec<f64>,
    /// In the order of their times.
    pub(super) marks: Vec<Mark>,
}

/// An event in an animation. It is sent as an [`AnimationEvent`](crate::AnimationEvent).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The event's name.
    pub name: String,
    /// The bone or other part that it belongs to, or nothing.
    pub part: String,
    /// The numbers that it carries.
    pub numbers: Vec<f64>,
    /// The texts that it carries.
    pub texts: Vec<String>,
    /// When it is met going forwards, and going backwards. Those are the two ends of a frame.
    pub(super) times: [f64; 2],
}

impl Mark {
    /// An event that carries nothing but its name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

fn sane_seconds(seconds: f32) -> f64 {
    if seconds > 0.0 { seconds.min(MAX_SECONDS).into() } else { 0.0 }
}

impl Outline {
    /// An animation that moves smoothly for `seconds`, over and over.
    pub fn new(name: impl Into<String>, seconds: f32) -> Self {
        let duration = sane_seconds(seconds);
        Self { name: name.into(), duration, laps: None, fade: 0.0, frame_ends: Vec::new(), marks: Vec::new() }
    }

    /// An animation of frames that last for these seconds, over and over. It is only shown when its frame changes.
    pub fn of_frames(name: impl Into<String>, seconds: impl IntoIterator<Item = f32>) -> Self {
        let mut outline = Self::new(name, 0.0);
        for seconds in seconds {
            outline.duration += sane_seconds(seconds);
            outline.frame_ends.push(outline.duration);
        }
        outline
    }

    /// Sets how often it plays, unless a [`Cue`](crate::Cue) says. `None` and 0 are for ever.
    #[must_use]
    pub fn laps(mut self, laps: Option<u32>) -> Self {
        self.laps = laps.filter(|&laps| laps > 0);
        self
    }

    /// Sets the seconds over which it is faded to from another animation, unless a [`Cue`](crate::Cue) says.
    #[must_use]
    pub fn fade(mut self, seconds: f32) -> Self {
        self.fade = seconds.max(0.0);
        self
    }

    /// Adds an event at a time, which is held within the animation. Events at one time keep their order.
    #[must_use]
    pub fn mark(mut self, seconds: f32, mark: Mark) -> Self {
        self.marks.push(Mark { times: [sane_seconds(seconds).min(self.duration); 2], ..mark });
        self
    }

    /// Adds an event that is sent as a frame begins to show, in either direction. A frame past the last is the end.
    #[must_use]
    pub fn mark_frame(mut self, frame: usize, mark: Mark) -> Self {
        let end_of = |frame: usize| self.frame_ends.get(frame).copied().unwrap_or(self.duration);
        let times = [frame.checked_sub(1).map_or(0.0, end_of), end_of(frame)];
        self.marks.push(Mark { times, ..mark });
        self
    }

    pub(super) fn has_mark(&self, name: &str) -> bool {
        self.marks.iter().any(|mark| mark.name == name)
    }
}

/// The [`Outline`] of each animation of an [`Animated`](crate::Animated), in the order that numbers them. Clones are cheap.
#[derive(Clone, Debug, Default)]
pub struct Outlines(Arc<Table>);

#[derive(Debug, Default)]
struct Table {
    all: Vec<Outline>,
    by_name: FxHashMap<String, usize>,
}

impl FromIterator<Outline> for Outlines {
    fn from_iter<I: IntoIterator<Item = Outline>>(outlines: I) -> Self {
        let mut table = Table::default();
        for mut outline in outlines {
            outline.marks.sort_by(|a, b| a.times[0].total_cmp(&b.times[0]));
            table.by_name.entry(outline.name.clone()).or_insert(table.all.len());
            table.all.push(outline);
        }
        Self(Arc::new(table))
    }
}

impl Outlines {
    /// The number of the first animation with this name. The error lists the names that there are.
    pub fn find(&self, name: &str) -> Result<usize> {
        self.number_of(name).ok_or_else(|| {
            let known = some_names(self.0.all.iter().map(|outline| &*outline.name));
            Error::Invalid(format!("there is no animation {name:?}; there are {known}"))
        })
    }

    pub(super) fn number_of(&self, name: &str) -> Option<usize> {
        self.0.by_name.get(name).copied()
    }

    #[inline]
    pub(super) fn get(&self, animation: usize) -> &Outline {
        &self.0.all[animation]
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// An error unless some animation has an event with this name.
    pub(super) fn require_mark(&self, name: &str) -> Result<()> {
        if self.0.all.iter().any(|outline| outline.has_mark(name)) {
            return Ok(());
        }
        let marks = self.0.all.iter().flat_map(|outline| &outline.marks);
        let known: std::collections::BTreeSet<&str> = marks.map(|mark| &*mark.name).collect();
        Err(Error::Invalid(format!("no animation has the event {name:?}; there are {}", some_names(known))))
    }
}
