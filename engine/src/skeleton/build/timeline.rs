//! A rig's animations, as a game describes them.

use super::super::assemble::{check_weight, color_channels};
use super::super::limits::Budget;
use super::super::model::{Animation, Armature, Bone, Event, Slot};
use super::super::names::{Checked, unknown};
use super::super::track::{self, CURVE_PIECES, Curve, Track};
use super::{check_finite, within};
use crate::{Color, Ease, IntoScale, Mark, Vec2};

/// A value at a time. Write one as `(seconds, value)`, or as `(seconds, value, ease)` to ease the way to it.
#[derive(Clone, Copy, Debug)]
pub struct Key<T> {
    time: f32,
    value: T,
    ease: Option<Ease>,
}

impl<T> From<(f32, T)> for Key<T> {
    fn from((time, value): (f32, T)) -> Self {
        Self { time, value, ease: None }
    }
}

impl<T> From<(f32, T, Ease)> for Key<T> {
    fn from((time, value, ease): (f32, T, Ease)) -> Self {
        Self { time, value, ease: Some(ease) }
    }
}

#[derive(Clone, Debug)]
enum Keys {
    /// One of a bone's channels.
    Bone(usize, Vec<Key<Vec2>>),
    IkWeight(Vec<Key<Vec2>>),
    Tint(Vec<Key<Color>>),
    Display(Vec<Key<String>>),
}

/// An animation of a rig that is built in code. A bone's keys are changes to its rest pose.
///
/// Keys come in the order of their times. In a loop, the last leads on to the first. Otherwise they hold at both ends.
#[derive(Clone, Debug)]
#[must_use = "an animation is only made when this is given to `RigBuilder::animation`"]
pub struct Timeline {
    name: String,
    duration: f32,
    is_loop: bool,
    ease: Ease,
    /// Each with the name of its bone or slot.
    tracks: Vec<(String, Keys)>,
    events: Vec<(f32, String)>,
}

impl Timeline {
    /// An animation of `seconds` that plays once.
    pub fn once(name: impl Into<String>, seconds: f32) -> Self {
        let name = name.into();
        Self { name, duration: seconds, is_loop: false, ease: Ease::Linear, tracks: Vec::new(), events: Vec::new() }
    }

    /// An animation of `seconds` that plays over and over.
    pub fn looping(name: impl Into<String>, seconds: f32) -> Self {
        Self { is_loop: true, ..Self::once(name, seconds) }
    }

    /// Sets the ease of the keys that are added after this and name none. At first it is linear.
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Moves a bone, in its parent's space.
    pub fn translate<T: Into<Vec2>>(self, bone: &str, keys: impl IntoIterator<Item = impl Into<Key<T>>>) -> Self {
        self.add(bone, keys, Into::into, |keys| Keys::Bone(Bone::POSITION, keys))
    }

    /// Turns a bone by radians, anticlockwise. It goes through every angle between two keys, so it can spin.
    pub fn rotate(self, bone: &str, keys: impl IntoIterator<Item = impl Into<Key<f32>>>) -> Self {
        self.add(bone, keys, |radians| Vec2::X * radians, |keys| Keys::Bone(Bone::ANGLES, keys))
    }

    /// Multiplies a bone's scale: by one factor, or by one for each axis.
    pub fn scale<T: IntoScale>(self, bone: &str, keys: impl IntoIterator<Item = impl Into<Key<T>>>) -> Self {
        self.add(bone, keys, IntoScale::into_scale, |keys| Keys::Bone(Bone::SCALE, keys))
    }

    /// Sets the weight of the IK constraint of a bone.
    pub fn ik_weight(self, bone: &str, keys: impl IntoIterator<Item = impl Into<Key<f32>>>) -> Self {
        self.add(bone, keys, |weight| Vec2::X * weight, Keys::IkWeight)
    }

    /// Sets the colour and the opacity of a part.
    pub fn tint(self, part: &str, keys: impl IntoIterator<Item = impl Into<Key<Color>>>) -> Self {
        self.add(part, keys, |color| color, Keys::Tint)
    }

    /// Has a part show each of its [displays](super::Part::display) from a time on. The first has the part's own name, and
    /// `""` is none.
    pub fn show<'a>(self, part: &str, keys: impl IntoIterator<Item = (f32, &'a str)>) -> Self {
        self.add(part, keys, |name: &str| name.to_owned(), Keys::Display)
    }

    /// Sends an [`AnimationEvent`](crate::AnimationEvent) of this name at a time.
    pub fn event(mut self, seconds: f32, name: impl Into<String>) -> Self {
        self.events.push((seconds, name.into()));
        self
    }

    fn add<T, U>(
        mut self,
        target: &str,
        keys: impl IntoIterator<Item = impl Into<Key<T>>>,
        convert: impl Fn(T) -> U,
        kind: impl FnOnce(Vec<Key<U>>) -> Keys,
    ) -> Self {
        let own = |key: Key<T>| Key { time: key.time, value: convert(key.value), ease: key.ease.or(Some(self.ease)) };
        let keys = keys.into_iter().map(Into::into).map(own).collect();
        self.tracks.push((target.to_owned(), kind(keys)));
        self
    }
}

pub(super) fn add_all(timelines: &[Timeline], armature: &mut Armature, budget: &mut Budget) -> Checked<()> {
    let mut maker = Maker { armature, budget, curves: vec![(Some(Ease::Linear), Curve::LINEAR), (None, Curve::HOLD)] };
    for timeline in timelines {
        let animation = within("animation", &timeline.name, maker.animation(timeline))?;
        maker.armature.add_animation(&timeline.name, animation)?;
    }
    Ok(())
}

struct Maker<'a> {
    armature: &'a mut Armature,
    budget: &'a mut Budget,
    /// Those that have been sampled. With no ease, a key holds.
    curves: Vec<(Option<Ease>, Curve)>,
}

impl Maker<'_> {
    fn animation(&mut self, timeline: &Timeline) -> Checked<Animation> {
        let duration = timeline.duration;
        if !(duration >= 0.0 && duration.is_finite()) {
            return Err(format!("{duration} is not a number of seconds"));
        }
        let mut animation = Animation { duration, laps: u32::from(!timeline.is_loop), ..Animation::default() };
        for (name, keys) in &timeline.tracks {
            for (channel, keys) in self.channels(name, keys)? {
                animation.tracks.extend(within("the keys of", name, self.track(channel, keys, timeline))?);
            }
        }
        for (time, name) in &timeline.events {
            within("event", name, check_time(*time, 0.0, duration))?;
            animation.events.push(Event { time: *time, mark: Mark::new(name) });
        }
        Ok(animation)
    }

    /// The channels that `keys` change, with their values as those are kept.
    fn channels(&self, name: &str, keys: &Keys) -> Checked<Vec<(usize, Vec<Key<Vec2>>)>> {
        let Armature { names, rest, slots, iks, .. } = &*self.armature;
        Ok(match keys {
            Keys::Bone(which, keys) => {
                let channel = Bone::channel(names.bones.find(name)?, *which);
                let rest = rest[channel];
                vec![(channel, mapped(keys, |&own| Ok(if *which == Bone::SCALE { rest * own } else { rest + own }))?)]
            }
            Keys::IkWeight(keys) => {
                vec![(iks[names.iks.find(name)?].channel, mapped(keys, |&own| check_weight(own.x).map(|()| own))?)]
            }
            Keys::Tint(keys) => {
                let channel = slots[names.slots.find(name)?].channel;
                let half = |half: usize| mapped(keys, |&color| Ok(color_channels(color)[half]));
                vec![(channel + Slot::RED_GREEN, half(0)?), (channel + Slot::BLUE_ALPHA, half(1)?)]
            }
            Keys::Display(keys) => {
                let slot = names.slots.find(name)?;
                let known = || self.armature.displays_of(0, slot).iter().map(|display| &*display.name);
                let mut keys = mapped(keys, |name| match known().position(|own| own == name) {
                    Some(index) => Ok(Vec2::X * index as f32),
                    None if name.is_empty() => Ok(Vec2::NEG_X),
                    None => Err(unknown("display", name, known())),
                })?;
                keys.iter_mut().for_each(|key| key.ease = None);
                vec![(slots[slot].channel + Slot::DISPLAY, keys)]
            }
        })
    }

    fn track(&mut self, target: usize, mut keys: Vec<Key<Vec2>>, timeline: &Timeline) -> Checked<Option<Track>> {
        let (Some(&first), Some(&last)) = (keys.first(), keys.last()) else { return Ok(None) };
        let mut earliest = 0.0;
        for key in &keys {
            check_time(key.time, earliest, timeline.duration)?;
            check_finite(key.value.is_finite())?;
            earliest = key.time;
        }
        // What a loop shows before its first key and after its last is the way between those two.
        if timeline.is_loop && first.time > 0.0 {
            keys.insert(0, Key { time: last.time - timeline.duration, ..last });
        }
        if timeline.is_loop && last.time < timeline.duration {
            keys.push(Key { time: first.time + timeline.duration, ..first });
        }
        // A display is not shown before its key.
        if !timeline.is_loop && first.time > 0.0 && first.ease.is_none() {
            keys.insert(0, Key { time: 0.0, value: self.armature.rest[target], ease: None });
        }
        let mut made = Vec::new();
        for pair in keys.windows(2) {
            let curve = self.curve(pair[1].ease)?;
            made.push(track::Key::new([pair[0].time, pair[1].time], [pair[0].value, pair[1].value], curve));
        }
        made.extend(keys.last().map(|end| track::Key::held(end.time, end.value)));
        Ok(Some(Track { target, keys: made.into(), retiming: None }))
    }

    fn curve(&mut self, ease: Option<Ease>) -> Checked<Curve> {
        if let Some(known) = self.curves.iter().take(64).find(|known| known.0 == ease) {
            return Ok(known.1);
        }
        let curve = self.armature.curves.add(CURVE_PIECES, self.budget, |time| ease.unwrap_or_default().apply(time))?;
        self.curves.push((ease, curve));
        Ok(curve)
    }
}

fn mapped<T>(keys: &[Key<T>], convert: impl Fn(&T) -> Checked<Vec2>) -> Checked<Vec<Key<Vec2>>> {
    keys.iter().map(|key| Ok(Key { time: key.time, value: convert(&key.value)?, ease: key.ease })).collect()
}

/// Sums of floats may pass the end by a hair.
fn check_time(time: f32, earliest: f32, duration: f32) -> Checked<()> {
    if (earliest..=duration * 1.0001).contains(&time) {
        return Ok(());
    }
    Err(format!(
        "the time {time} is not from {earliest} to {duration}; times must be in order, and within the animation"
    ))
}
