//! Turning the timelines that a game has described into tracks.

use super::super::assemble::{check_weight, color_channels};
use super::super::limits::Budget;
use super::super::model::{Animation, Armature, Bone, Event, Slot};
use super::super::names::{Checked, unknown};
use super::super::track::{self, CURVE_PIECES, Curve, Track};
use super::timeline::{Keyed, Timeline};
use super::{check_finite, within};
use crate::{Ease, Keys, Mark, Vec2};

/// A channel's value at a time, and the ease of the way to it. With none, the key before holds until then.
#[derive(Clone, Copy)]
struct Key {
    time: f32,
    value: Vec2,
    ease: Option<Ease>,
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
    /// Those that have been sampled. Few rigs have many, so only the first are looked through.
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
            within("event", name, check_time(*time, duration))?;
            animation.events.push(Event { time: *time, mark: Mark::new(name) });
        }
        Ok(animation)
    }

    /// The channels that `keys` change, with their values as those are kept.
    fn channels(&self, name: &str, keys: &Keyed) -> Checked<Vec<(usize, Vec<Key>)>> {
        let Armature { names, rest, slots, iks, .. } = &*self.armature;
        Ok(match keys {
            Keyed::Bone(which, keys) => {
                let channel = Bone::channel(names.bones.find(name)?, *which);
                let rest = rest[channel];
                vec![(channel, mapped(keys, |&own| Ok(if *which == Bone::SCALE { rest * own } else { rest + own }))?)]
            }
            Keyed::Rotation(keys) => {
                let channel = Bone::channel(names.bones.find(name)?, Bone::ANGLES);
                vec![(channel, mapped(keys, |&radians| Ok(rest[channel] + Vec2::X * radians))?)]
            }
            Keyed::IkWeight(keys) => {
                vec![(
                    iks[names.iks.find(name)?].channel,
                    mapped(keys, |&own| check_weight(own).map(|()| Vec2::X * own))?,
                )]
            }
            Keyed::Tint(keys) => {
                let channel = slots[names.slots.find(name)?].channel;
                let half = |half: usize| mapped(keys, |&color| Ok(color_channels(color)[half]));
                vec![(channel + Slot::RED_GREEN, half(0)?), (channel + Slot::BLUE_ALPHA, half(1)?)]
            }
            Keyed::Display(keys) => {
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

    fn track(&mut self, target: usize, mut keys: Vec<Key>, timeline: &Timeline) -> Checked<Option<Track>> {
        let (Some(&first), Some(&last)) = (keys.first(), keys.last()) else { return Ok(None) };
        for key in &keys {
            check_time(key.time, timeline.duration)?;
            check_finite(key.value.is_finite())?;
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
        Ok(Some(Track::new(target, made, None)))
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

fn mapped<T: Clone>(keys: &Keys<T>, convert: impl Fn(&T) -> Checked<Vec2>) -> Checked<Vec<Key>> {
    keys.iter().map(|(time, value, ease)| Ok(Key { time, value: convert(value)?, ease: Some(ease) })).collect()
}

/// Sums of floats may pass the end by a hair.
fn check_time(time: f32, duration: f32) -> Checked<()> {
    if (0.0..=duration * 1.0001).contains(&time) {
        return Ok(());
    }
    Err(format!("the time {time} is not within the animation's {duration} seconds"))
}
