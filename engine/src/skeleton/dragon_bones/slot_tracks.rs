//! Reading the timelines that change slots: their displays, colours, meshes, order and nested armatures.

use super::At;
use super::animation::Reader;
use super::armature::display_index;
use super::keys::Frames;
use super::skin::{find_mesh, find_skin};
use super::values::{self, all, groups, named};
use crate::base::Result;
use crate::format::Field;
use crate::skeleton::assemble::color_channels;
use crate::skeleton::model::{Content, Deform, Mixing, Slot};
use crate::skeleton::track::{Curve, Key, Track};
use glam::Vec2;

impl<'f> Reader<'_, 'f> {
    pub fn read_slot(&mut self, timeline: &Field<'f>) -> Result<()> {
        let slot = named(&timeline.get("name"), &self.armature.names.slots)?;
        let channel = self.armature.slots[slot].channel;
        // Until version 5.0, one frame has both the display and the colour.
        let key_or_both = |key| if timeline.get(key).exists() { key } else { "frame" };
        let value_or = |frame: &Field<'f>, key| frame.get("value").present().unwrap_or_else(|| frame.get(key));

        let frames = Frames::held(timeline, key_or_both("displayFrame"), self.timing)?;
        let count = self.known.display_counts[slot];
        let index = |frame: &Field<'f>| Ok(Vec2::X * display_index(&value_or(frame, "displayIndex"), count)?);
        if let Some(track) = frames.track(channel + Slot::DISPLAY, index)? {
            self.restart_when_shown(slot, &track);
            self.animation.tracks.push(track);
        }
        self.read_actions(&frames, None, Some(slot))?;

        let frames = self.frames(timeline, key_or_both("colorFrame"))?;
        for (half, which) in [Slot::RED_GREEN, Slot::BLUE_ALPHA].into_iter().enumerate() {
            let read = |frame: &Field<'f>| Ok(color_channels(values::color(&value_or(frame, "color"))?)[half]);
            self.animation.tracks.extend(frames.track(channel + which, read)?);
        }
        Ok(())
    }

    /// A nested armature starts anew whenever its slot comes to show it.
    fn restart_when_shown(&mut self, slot: usize, displays: &Track) {
        if self.armature.slots[slot].cue_channel.is_none() {
            return;
        }
        let at_rest = self.armature.rest[displays.target];
        let mut before = displays.keys.last().filter(|_| self.animation.laps != 1).map_or(at_rest, |key| key.value);
        for key in &displays.keys {
            if key.value != before {
                self.cues.entry(slot).or_default().push((key.time, Slot::RESTARTED));
            }
            before = key.value;
        }
    }

    /// Each key counts the seconds since its cue.
    pub fn add_cue_tracks(&mut self) {
        let duration = self.animation.duration;
        for (slot, mut cues) in std::mem::take(&mut self.cues) {
            let Some(target) = self.armature.slots[slot].cue_channel else { continue };
            cues.push((0.0, Slot::UNCUED));
            // Of several at one time, one that names an animation counts before a restart, and that before none.
            cues.reverse();
            cues.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.min(0.0).total_cmp(&a.1.min(0.0))));
            cues.dedup_by_key(|cue| cue.0);
            let ends = cues.iter().skip(1).map(|cue| cue.0).chain([duration]);
            let key = |(&(time, cue), end): (&(f32, f32), f32)| {
                Key::new([time, end], [Vec2::new(cue, 0.0), Vec2::new(cue, end - time)], Curve::LINEAR)
            };
            let mut keys: Vec<Key> = cues.iter().zip(ends).map(key).collect();
            keys.extend(keys.last().map(|last| Key::held(duration, last.value + last.change)));
            self.animation.tracks.push(Track::new(target, keys, None));
        }
    }

    pub fn read_deform(&mut self, timeline: &Field<'f>) -> Result<()> {
        let (mesh, slot) = self.deformed_mesh(timeline)?;
        let frames = self.frames(timeline, "frame")?;
        let count = self.armature.meshes[mesh].vertices.len();
        let shifts = frames.frames.iter().map(|frame| shifts(&frame.field, count)).collect::<Result<Vec<_>>>()?;
        let indices: Vec<Vec2> = (0..shifts.len()).chain([0]).map(|index| Vec2::X * index as f32).collect();
        if let Some(track) = frames.track_through(mesh, &indices) {
            self.animation.deforms.push(Deform { track, bone: self.armature.slots[slot].bone, shifts });
        }
        Ok(())
    }

    /// The mesh that a timeline deforms, and its slot.
    fn deformed_mesh(&self, timeline: &Field<'f>) -> Result<(usize, usize)> {
        let skin = find_skin(&timeline.get("skin"), self.armature)?;
        if let Some(slot) = timeline.get("slot").present() {
            let slot = named(&slot, &self.armature.names.slots)?;
            return Ok((find_mesh(&self.known.meshes, skin, &timeline.get("name"), slot)?, slot));
        }
        // Version 4.5 may name the slot, and count its displays.
        let slot = named(&timeline.get("name"), &self.armature.names.slots)?;
        let index: usize = timeline.get("displayIndex").whole_or(0)?;
        match self.armature.displays_of(skin, slot).get(index).map(|display| &display.content) {
            Some(&Content::Mesh { mesh, .. }) => Ok((mesh, slot)),
            _ => Err(timeline.error(format!("display {index} of its slot is not a mesh"))),
        }
    }

    pub fn read_draw_orders(&mut self, timeline: &Field<'f>) -> Result<()> {
        let frames = Frames::held(timeline, "frame", self.timing)?;
        if frames.frames.is_empty() {
            return Ok(());
        }
        let channel = self.armature.order_channel;
        let channel = channel.unwrap_or_else(|| self.armature.add_channel(Vec2::NEG_X, Mixing::Choice, None));
        self.armature.order_channel = Some(channel);
        let track = frames.track(channel, |frame| {
            let moves = groups(frame, "zOrder", Field::whole::<i32>)?;
            if moves.is_empty() {
                return Ok(Vec2::NEG_X);
            }
            let count = self.armature.slots.len();
            self.budget.spend(count).at(frame)?;
            self.armature.draw_orders.push(draw_order(&moves, count).at(&frame.get("zOrder"))?);
            Ok(Vec2::X * (self.armature.draw_orders.len() - 1) as f32)
        })?;
        self.animation.tracks.extend(track);
        Ok(())
    }
}

/// The first vertex that a frame moves, of a mesh that has `count`, and the way of that and the following ones.
fn shifts(frame: &Field, count: usize) -> Result<(usize, Vec<Vec2>)> {
    // The zeros at both ends are left out, so the list may start with a y or end with an x.
    let offset: usize = frame.get("offset").whole_or(0)?;
    let mut numbers = all(frame, "vertices", Field::number)?;
    if numbers.is_empty() {
        return Ok((0, Vec::new()));
    }
    if offset.saturating_add(numbers.len()) > count * 2 {
        return Err(frame
            .get("vertices")
            .error(format!("from offset {offset}, they pass the mesh's {count} vertices")));
    }
    if offset % 2 == 1 {
        numbers.insert(0, 0.0);
    }
    let point = |pair: &[f32]| Vec2::new(pair[0], pair.get(1).copied().unwrap_or(0.0)) * values::FLIP;
    Ok((offset / 2, numbers.chunks(2).map(point).collect()))
}

/// The order of `count` slots, of which each of `moves` takes one so many places forward. The rest keep their order.
fn draw_order(moves: &[[i32; 2]], count: usize) -> Result<Vec<u32>, String> {
    let mut places = vec![None; count];
    let mut is_moved = vec![false; count];
    for &[slot, offset] in moves {
        let within = |index: i64| usize::try_from(index).ok().filter(|&index| index < count);
        let (Some(from), Some(to)) = (within(slot.into()), within(i64::from(slot) + i64::from(offset))) else {
            return Err(format!("it moves slot {slot} by {offset}, but there are only {count}"));
        };
        if is_moved[from] || places[to].is_some() {
            return Err(format!("it moves slot {slot} twice, or to the place of another"));
        }
        is_moved[from] = true;
        places[to] = Some(from);
    }
    let mut unmoved = (0..count).filter(|&slot| !is_moved[slot]);
    Ok(places.into_iter().filter_map(|moved| moved.or_else(|| unmoved.next())).map(|slot| slot as u32).collect())
}
