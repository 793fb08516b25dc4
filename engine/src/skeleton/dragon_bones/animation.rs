//! Reading one animation: the timelines of its bones and IK constraints, and its events.

use super::keys::{Frames, Timing};
use super::skin::Meshes;
use super::values::{self, amount, filled, list, named};
use super::{At, actions};
use crate::base::Result;
use crate::format::Field;
use crate::skeleton::assemble::check_weight;
use crate::skeleton::limits::Budget;
use crate::skeleton::model::{Animation, Armature, Bone};
use glam::Vec2;
use std::collections::BTreeMap;

/// What reading an armature has found out, and its animations need.
pub(super) struct Known<'a> {
    pub meshes: Meshes<'a>,
    /// For each slot, the most displays that a skin gives it.
    pub display_counts: Vec<usize>,
    pub frame_rate: f32,
}

pub(super) struct Reader<'a, 'f> {
    pub known: &'a Known<'f>,
    pub armature: &'a mut Armature,
    pub budget: &'a mut Budget,
    pub timing: Timing,
    pub animation: Animation,
    /// By slot, when its nested armature starts anew, and with which cue.
    pub cues: BTreeMap<usize, Vec<(f32, f32)>>,
}

pub(super) fn read<'f>(
    field: &Field<'f>,
    known: &Known<'f>,
    armature: &mut Armature,
    budget: &mut Budget,
) -> Result<()> {
    if let Some(timeline) = list(field, "timeline")?.next() {
        return Err(timeline.error("these timelines are of version 5.6; export the data as version 5.5"));
    }
    let scale = amount(&field.get("scale"), 1.0)?;
    let frame_rate = known.frame_rate / if scale > 0.0 { scale } else { 1.0 };
    let timing = Timing { length: amount(&field.get("duration"), 0.0)?, frame_rate };
    if !(timing.duration().is_finite() && frame_rate.is_finite()) {
        return Err(field.get("duration").error("at its frame rate and scale, it is not a length of time"));
    }
    let animation = Animation {
        duration: timing.duration(),
        laps: field.get("playTimes").whole_or(1_i32)?.max(0) as u32,
        fade: field.get("fadeInTime").number_or(0.0)?.max(0.0),
        ..Animation::default()
    };
    let mut reader = Reader { known, armature, budget, timing, animation, cues: BTreeMap::new() };
    reader.read_timelines(field)?;
    let animation = reader.animation;
    armature.add_animation(filled(&field.get("name")).unwrap_or("default"), animation).at(field)
}

impl<'f> Reader<'_, 'f> {
    fn read_timelines(&mut self, field: &Field<'f>) -> Result<()> {
        for timeline in list(field, "bone")? {
            self.read_bone(&timeline)?;
        }
        for timeline in list(field, "ik")? {
            self.read_ik(&timeline)?;
        }
        for timeline in list(field, "slot")? {
            self.read_slot(&timeline)?;
        }
        for timeline in list(field, "ffd")? {
            self.read_deform(&timeline)?;
        }
        self.read_draw_orders(&field.get("zOrder"))?;
        self.read_actions(&Frames::held(field, "frame", self.timing)?, None, None)?;
        self.add_cue_tracks();
        Ok(())
    }

    pub fn frames(&mut self, timeline: &Field<'f>, key: &'f str) -> Result<Frames<'f>> {
        Frames::tweened(timeline, key, self.timing, &mut self.armature.curves, self.budget)
    }

    /// Keys are written as changes to the rest pose.
    fn read_bone(&mut self, timeline: &Field<'f>) -> Result<()> {
        let bone = named(&timeline.get("name"), &self.armature.names.bones)?;
        let [position, angles, scale] = [Bone::POSITION, Bone::ANGLES, Bone::SCALE].map(|own| Bone::channel(bone, own));
        let [place, turn, size] = [position, angles, scale].map(|channel| self.armature.rest[channel]);

        // Until version 5.0, a frame has the whole transform.
        let whole = self.frames(timeline, "frame")?;
        self.read_actions(&whole, Some(bone), None)?;
        let tracks = [
            whole.track(position, |frame| Ok(place + values::position(&frame.get("transform"))?))?,
            whole.angle_track(angles, turn, "tweenRotate", |frame| values::degrees(&frame.get("transform")))?,
            whole.track(scale, |frame| Ok(size * values::scale(&frame.get("transform"))?))?,
            self.frames(timeline, "translateFrame")?.track(position, |frame| Ok(place + values::position(frame)?))?,
            self.frames(timeline, "rotateFrame")?.angle_track(angles, turn, "clockwise", values::degrees)?,
            self.frames(timeline, "scaleFrame")?.track(scale, |frame| Ok(size * frame.pair_or(["x", "y"], 1.0)?))?,
        ];
        self.animation.tracks.extend(tracks.into_iter().flatten());
        Ok(())
    }

    fn read_ik(&mut self, timeline: &Field<'f>) -> Result<()> {
        let channel = self.armature.iks[named(&timeline.get("name"), &self.armature.names.iks)?].channel;
        let frames = self.frames(timeline, "frame")?;
        self.animation.tracks.extend(frames.track(channel, |frame| {
            let weight = frame.get("weight").number_or(1.0)?;
            check_weight(weight).at(frame)?;
            Ok(Vec2::X * weight)
        })?);
        let bend = |frame: &Field| Ok(Vec2::X * f32::from(frame.get("bendPositive").flag_or(true)?));
        self.animation.tracks.extend(frames.without_curves().track(channel + 1, bend)?);
        Ok(())
    }

    /// Reads the actions of frames that belong to a bone, to a slot, or with neither to the whole armature.
    pub fn read_actions(&mut self, frames: &Frames<'f>, bone: Option<usize>, slot: Option<usize>) -> Result<()> {
        for frame in &frames.frames {
            for action in actions::of_frame(&frame.field)? {
                let names = &self.armature.names;
                let own = |key, names| filled(&action.field.get(key)).map(|_| named(&action.field.get(key), names));
                let slot = own("slot", &names.slots).transpose()?.or(slot);
                let bone = own("bone", &names.bones).transpose()?.or(bone);
                let bone = bone.or(slot.map(|slot| self.armature.slots[slot].bone));
                match bone {
                    Some(bone) if action.kind == actions::Kind::Play => self.cue(&action, frame.span[0], bone, slot)?,
                    _ => {
                        let event = action.event(frame.span[0], bone.map_or("", |bone| names.bones.name(bone)))?;
                        self.budget.spend(event.values()).at(&action.field)?;
                        self.animation.events.push(event);
                    }
                }
            }
        }
        Ok(())
    }

    /// Has the armature that is nested in `slot`, or else each that is on `bone`, play what `action` names.
    fn cue(&mut self, action: &actions::Action, time: f32, bone: usize, slot: Option<usize>) -> Result<()> {
        let cue = self.armature.cue(action.name).at(&action.field)?;
        let candidates = slot.map_or(0..self.armature.slots.len(), |slot| slot..slot + 1);
        self.budget.spend(candidates.len() * 8).at(&action.field)?;
        for index in candidates {
            let candidate = &self.armature.slots[index];
            if candidate.cue_channel.is_some() && (slot.is_some() || candidate.bone == bone) {
                self.cues.entry(index).or_default().push((time, cue as f32));
            }
        }
        Ok(())
    }
}
