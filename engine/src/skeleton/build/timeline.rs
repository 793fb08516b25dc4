//! A rig's animations, as a game describes them.

use super::super::model::Bone;
use crate::{Color, Keys, Vec2};

/// What the keys of a track change.
#[derive(Clone, Debug)]
pub(super) enum Keyed {
    /// One of a bone's channels.
    Bone(usize, Keys<Vec2>),
    Rotation(Keys<f32>),
    IkWeight(Keys<f32>),
    Tint(Keys<Color>),
    Display(Keys<String>),
}

/// An animation of a rig that is built in code. A bone's [`Keys`] are changes to its rest pose.
///
/// In a loop, the last key leads round to the first, with the ease of that. Otherwise the keys hold at both ends.
#[derive(Clone, Debug)]
#[must_use = "an animation is only made when this is given to `RigBuilder::animation`"]
pub struct Timeline {
    pub(super) name: String,
    pub(super) duration: f32,
    pub(super) is_loop: bool,
    /// Each with the name of its bone or slot.
    pub(super) tracks: Vec<(String, Keyed)>,
    pub(super) events: Vec<(f32, String)>,
}

impl Timeline {
    /// An animation of `seconds` that plays once.
    pub fn once(name: impl Into<String>, seconds: f32) -> Self {
        Self { name: name.into(), duration: seconds, is_loop: false, tracks: Vec::new(), events: Vec::new() }
    }

    /// An animation of `seconds` that plays over and over.
    pub fn looping(name: impl Into<String>, seconds: f32) -> Self {
        Self { is_loop: true, ..Self::once(name, seconds) }
    }

    /// Moves a bone, in its parent's space.
    pub fn translate(self, bone: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(bone, Keyed::Bone(Bone::POSITION, keys.into()))
    }

    /// Turns a bone by radians, anticlockwise. It goes through every angle between two keys, so it can spin.
    pub fn rotate(self, bone: &str, keys: impl Into<Keys<f32>>) -> Self {
        self.track(bone, Keyed::Rotation(keys.into()))
    }

    /// Multiplies a bone's scale, along it and across it.
    pub fn scale(self, bone: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(bone, Keyed::Bone(Bone::SCALE, keys.into()))
    }

    /// Sets the weight of the IK constraint of a bone.
    pub fn ik_weight(self, bone: &str, keys: impl Into<Keys<f32>>) -> Self {
        self.track(bone, Keyed::IkWeight(keys.into()))
    }

    /// Sets the colour and the opacity of a part.
    pub fn tint(self, part: &str, keys: impl Into<Keys<Color>>) -> Self {
        self.track(part, Keyed::Tint(keys.into()))
    }

    /// Has a part show each of its [displays](super::Part::display) from a time on. The first has the part's own name, and
    /// `""` is none.
    pub fn show<'a>(self, part: &str, keys: impl IntoIterator<Item = (f32, &'a str)>) -> Self {
        self.track(part, Keyed::Display(Keys::new(keys.into_iter().map(|(time, name)| (time, name.to_owned())))))
    }

    /// Sends an [`AnimationEvent`](crate::AnimationEvent) of this name at a time.
    pub fn event(mut self, seconds: f32, name: impl Into<String>) -> Self {
        self.events.push((seconds, name.into()));
        self
    }

    fn track(mut self, target: &str, keyed: Keyed) -> Self {
        self.tracks.push((target.to_owned(), keyed));
        self
    }
}
