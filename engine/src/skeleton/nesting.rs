//! Joining armatures into a model: the limits on nesting, and the events that nested armatures pass up.

use super::limits::{Budget, MAX_NESTING, MAX_SHOWN};
use super::model::{Animation, Armature, Content, Display, Event, Model, Slot};
use super::names::{Checked, Names, unknown};
use super::order::dependencies_first;
use super::reach;
use super::track::Playhead;
use crate::{Outline, Outlines};
use std::collections::BTreeSet;

/// How deep an armature nests, and how much it can show at once.
#[derive(Clone, Copy, Default)]
struct Size {
    depth: usize,
    shown: usize,
}

impl Model {
    pub fn new(names: Names, armatures: Vec<Armature>, budget: &mut Budget) -> Checked<Self> {
        let nested = |armature: &Armature| armature.displays.iter().filter_map(nested_in).collect();
        let order = dependencies_first(&names, &armatures.iter().map(nested).collect::<Vec<_>>())
            .map_err(|cause| format!("nested armatures: {cause}"))?;
        let mut sizes = vec![Size::default(); armatures.len()];
        let mut model = Self { names, armatures };
        for index in order {
            let finished = model.finish(index, &mut sizes, budget);
            finished.map_err(|cause| format!("armature {:?}: {cause}", model.names.name(index)))?;
        }
        Ok(model)
    }

    /// Those nested in it are finished already.
    fn finish(&mut self, index: usize, sizes: &mut [Size], budget: &mut Budget) -> Checked<()> {
        sizes[index] = size(&self.armatures[index], sizes)?;
        self.check_played(&self.armatures[index], budget)?;
        for number in 0..self.armatures[index].animations.len() {
            let passed_up = self.nested_events(&self.armatures[index], number, budget)?;
            let events = &mut self.armatures[index].animations[number].events;
            events.extend(passed_up);
            events.sort_by(|a, b| a.time.total_cmp(&b.time));
        }
        reach::measure(self, index);
        self.armatures[index].outlines = outlines(&self.armatures[index]);
        Ok(())
    }

    /// Checks the names of the animations that an armature has itself or its nested ones play.
    fn check_played(&self, armature: &Armature, budget: &mut Budget) -> Checked<()> {
        for (animation, name) in armature.animations.iter().zip(armature.names.animations.iter()) {
            for played in animation.events.iter().filter_map(Event::played) {
                armature.names.animations.find(played).map_err(|cause| format!("an action of {name:?}: {cause}"))?;
            }
        }
        let mut known = BTreeSet::new();
        for nested in armature.displays.iter().filter_map(nested_in).collect::<BTreeSet<_>>() {
            budget.spend(self.armatures[nested].animations.len())?;
            known.extend(self.armatures[nested].names.animations.iter());
        }
        match armature.cues.iter().find(|cue| !known.is_empty() && !known.contains(cue)) {
            Some(cue) => Err(format!("in its nested armatures, {}", unknown("animation", cue, known.into_iter()))),
            None => Ok(()),
        }
    }

    /// The events of all that an animation starts in the nested armatures of the default skin.
    fn nested_events(&self, armature: &Armature, number: usize, budget: &mut Budget) -> Checked<Vec<Event>> {
        let Animation { tracks, duration, .. } = &armature.animations[number];
        let track_of =
            |channel: usize| Some(&tracks[tracks.binary_search_by_key(&channel, |track| track.target).ok()?]);
        let mut events = Vec::new();
        budget.spend(armature.slots.len() / 16)?;
        for (index, slot) in armature.slots.iter().enumerate() {
            let Some(cues) = slot.cue_channel.and_then(track_of) else { continue };
            // The last key only holds the end of the one before it.
            for key in cues.keys[..cues.keys.len() - 1].iter().filter(|key| key.value.x != Slot::UNCUED) {
                let playhead = Playhead::at(number, key.time);
                let keyed = track_of(slot.channel).map(|track| track.value(&playhead, *duration, &armature.curves));
                let display = armature.display(0, index, keyed.unwrap_or(armature.rest[slot.channel]).x);
                let Some(&Content::Armature { armature: nested, cue }) = display.map(|display| &display.content) else {
                    continue;
                };
                let nested = &self.armatures[nested];
                if let Some(played) = nested.animations.get(armature.cued(nested, key.value.x, cue)) {
                    add_events(played, key.time, key.change.y, &mut events, budget)?;
                }
            }
        }
        Ok(events)
    }
}

fn outlines(armature: &Armature) -> Outlines {
    let outline = |(animation, name): (&Animation, &str)| {
        let bare = Outline::new(name, animation.duration).laps(Some(animation.laps)).fade(animation.fade);
        animation.events.iter().fold(bare, |outline, event| outline.mark(event.time, event.mark.clone()))
    };
    armature.animations.iter().zip(armature.names.animations.iter()).map(outline).collect()
}

fn nested_in(display: &Display) -> Option<usize> {
    if let Content::Armature { armature, .. } = display.content { Some(armature) } else { None }
}

fn size(armature: &Armature, sizes: &[Size]) -> Checked<Size> {
    let depth = armature.displays.iter().filter_map(nested_in).map(|nested| sizes[nested].depth + 1).max().unwrap_or(0);
    if depth > MAX_NESTING {
        return Err(format!("it nests deeper than the limit of {MAX_NESTING} armatures"));
    }
    let of_display = |display: &Display| match display.content {
        Content::Armature { armature, .. } => sizes[armature].shown,
        Content::Mesh { mesh, .. } => {
            let mesh = &armature.meshes[mesh];
            mesh.vertices.len().max(mesh.weights.len()) + mesh.binds.len() + mesh.triangles.len()
        }
        _ => 0,
    };
    let of_slot = |slot: usize| armature.every_display_of(slot).map(of_display).max().unwrap_or(0);
    let own = armature.bones.len() + armature.iks.len() + armature.slots.len() + 1;
    let shown = (0..armature.slots.len()).map(of_slot).fold(own, usize::saturating_add);
    if shown > MAX_SHOWN {
        return Err(format!(
            "with what is nested in it, it has {shown} bones, slots, vertices and triangles, past the limit of {MAX_SHOWN}"
        ));
    }
    Ok(Size { depth, shown })
}

/// Adds the events of `played`, which starts at `start` and plays for `span` seconds.
fn add_events(played: &Animation, start: f32, span: f32, events: &mut Vec<Event>, budget: &mut Budget) -> Checked<()> {
    let laps = match played.laps {
        _ if played.events.is_empty() => 0,
        _ if played.duration == 0.0 => 1,
        0 => u32::MAX,
        laps => laps,
    };
    // All are paid for before any is made. There is always the first lap, for the events at its very start.
    let laps = laps.min(((span / played.duration).ceil() as u32).max(1));
    let in_a_lap: usize = played.events.iter().map(Event::values).sum();
    budget.spend(in_a_lap.saturating_mul(laps as usize))?;
    for lap in 0..laps {
        for event in played.events.iter().filter(|event| event.played().is_none()) {
            let time = lap as f32 * played.duration + event.time;
            if time < span || time == 0.0 {
                events.push(Event { time: start + time, ..event.clone() });
            }
        }
    }
    Ok(())
}
