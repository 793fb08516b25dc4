//! What the animator tells others: where its animations are, and what they have met.

use super::outline::{Mark, Outlines};
use super::playhead::{Playhead, Take};
use crate::base::Start;
use crate::tree::Id;

/// Where one animation of a node is, and how much of it shows. [`Animated::show`](crate::Animated::show) is given these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The animation's number among the [`Outlines`].
    pub animation: usize,
    /// The seconds into its lap.
    pub time: f32,
    /// The seconds from its start, with all the laps before this one. It falls while the animation plays backwards.
    pub elapsed: f64,
    /// The frame that shows, for an animation [of frames](crate::Outline::of_frames). Otherwise it is 0.
    pub frame: usize,
    /// Its share of its layer. The shares add up to at most 1, and the rest is that of the layers below.
    pub weight: f32,
    /// The layer on which it plays.
    pub layer: u32,
}

impl Sample {
    /// All of an animation on layer 0, `time` seconds in.
    pub fn new(animation: usize, time: f32) -> Self {
        Self { animation, time, elapsed: time.into(), frame: 0, weight: 1.0, layer: 0 }
    }

    #[inline]
    pub(super) fn of(playhead: &Playhead, outlines: &Outlines, now: f64, weight: f32, layer: u32) -> Self {
        let outline = outlines.get(playhead.animation);
        let place = playhead.place_at(outline, now);
        Self {
            animation: playhead.animation,
            time: place.time as f32,
            elapsed: place.lap * outline.duration + place.time,
            frame: playhead.frame_at(outline, place),
            weight,
            layer,
        }
    }
}

/// The animation that a node [is playing](crate::Director::playing), or has played to its end and still shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playing<'a> {
    /// The animation's name.
    pub name: &'a str,
    /// The seconds into its lap.
    pub time: f32,
    /// The seconds that a lap takes at a speed of 1.
    pub duration: f32,
    /// The frame that shows, from 0, if it is an animation of frames.
    pub frame: usize,
    /// Whether it has reached its end.
    pub has_ended: bool,
}

/// An animation has reached one of its events. It is [emitted from](crate::Director::emit_from) the node, once each lap.
///
/// The node shows that very moment meanwhile, so its slices and bones are where they were then.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnimationEvent {
    /// The node that plays the animation.
    pub node: Id,
    /// The event's name.
    pub name: String,
    /// The animation's name.
    pub animation: String,
    /// The bone that a rig's event belongs to, or nothing.
    pub part: String,
    /// The numbers that a rig's event carries.
    pub numbers: Vec<f64>,
    /// The texts that a rig's event carries.
    pub texts: Vec<String>,
}

impl AnimationEvent {
    /// The event `name` of an animation of `node`, for a test to emit.
    pub fn new(node: Id<impl Sized>, animation: &str, name: &str) -> Self {
        Self::of(node.untyped(), animation, &Mark::new(name))
    }

    fn of(node: Id, animation: &str, mark: &Mark) -> Self {
        let Mark { name, part, numbers, texts, .. } = mark.clone();
        Self { node, name, animation: animation.into(), part, numbers, texts }
    }
}

/// An animation has played to its end. It is [emitted from](crate::Director::emit_from) the node, when what follows has
/// just begun. One that is cut short sends none, and a loop only if another was queued after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnimationEnded {
    /// The node that played the animation.
    pub node: Id,
    /// The animation's name.
    pub animation: String,
}

impl AnimationEnded {
    /// The end of an animation of `node`, for a test to emit.
    pub fn new(node: Id<impl Sized>, animation: &str) -> Self {
        Self { node: node.untyped(), animation: animation.into() }
    }
}

/// An animation has met a mark or its end.
pub(crate) struct Happening {
    pub node: Id,
    pub moment: Start,
    /// What the node showed then, if a command has since taken its player further.
    pub(super) samples: Option<Vec<Sample>>,
    pub(super) take: Take,
    pub(super) outlines: Outlines,
    pub(super) animation: usize,
    /// `None` is the end.
    pub(super) mark: Option<usize>,
}

impl Happening {
    pub(super) fn mark(&self) -> Option<&Mark> {
        self.outlines.get(self.animation).marks.get(self.mark?)
    }

    pub fn is_end(&self) -> bool {
        self.mark.is_none()
    }

    pub fn event(&self) -> Option<AnimationEvent> {
        self.mark().map(|mark| AnimationEvent::of(self.node, &self.outlines.get(self.animation).name, mark))
    }

    pub fn end(&self) -> AnimationEnded {
        AnimationEnded::new(self.node, &self.outlines.get(self.animation).name)
    }
}
