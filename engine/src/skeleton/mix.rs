//! Reading the channels from the animations that play, through their fades, layers and masks.

use super::controls::Controls;
use super::model::{Armature, Mixing};
use super::track::Playhead;
use crate::Vec2;
use std::f32::consts::TAU;

/// What one layer makes of a channel, and how much of the channel that is.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    value: Vec2,
    weight: f32,
}

/// The playheads of each layer, lowest first.
pub(super) fn layers(playheads: &[Playhead]) -> impl DoubleEndedIterator<Item = &[Playhead]> {
    playheads.chunk_by(|a, b| a.layer == b.layer)
}

/// Fills `values` with every channel. A layer changes only those that its animations key. `shares` is room to work in.
pub(super) fn mix(
    armature: &Armature,
    playheads: &[Playhead],
    controls: Option<&Controls>,
    values: &mut Vec<Vec2>,
    shares: &mut Vec<Share>,
) {
    values.clear();
    values.extend_from_slice(&armature.rest);
    for layer in layers(playheads) {
        let mask = controls.and_then(|controls| controls.mask(layer[0].layer));
        match layer {
            [alone] if alone.weight >= 1.0 && mask.is_none() => overwrite(armature, alone, values),
            _ => blend(armature, layer, mask, values, shares),
        }
    }
}

fn overwrite(armature: &Armature, playhead: &Playhead, values: &mut [Vec2]) {
    let animation = &armature.animations[playhead.animation];
    for track in &animation.tracks {
        values[track.target] = track.value(playhead, animation.duration, &armature.curves);
    }
}

fn blend(armature: &Armature, layer: &[Playhead], mask: Option<&[bool]>, values: &mut [Vec2], shares: &mut Vec<Share>) {
    shares.clear();
    shares.resize(values.len(), Share::default());
    for playhead in layer.iter().filter(|playhead| playhead.weight > 0.0) {
        let animation = &armature.animations[playhead.animation];
        for track in &animation.tracks {
            let channel = armature.channels[track.target];
            if mask.is_none_or(|mask| channel.bone.is_some_and(|bone| mask[bone])) {
                let own = track.value(playhead, animation.duration, &armature.curves);
                let share = &mut shares[track.target];
                share.weight += playhead.weight;
                share.value = between(channel.mixing, share.value, own, playhead.weight / share.weight);
            }
        }
    }
    for ((value, share), channel) in values.iter_mut().zip(&*shares).zip(&armature.channels) {
        if share.weight > 0.0 {
            *value = between(channel.mixing, *value, share.value, share.weight);
        }
    }
}

fn between(mixing: Mixing, from: Vec2, to: Vec2, share: f32) -> Vec2 {
    match mixing {
        _ if share >= 1.0 => to,
        Mixing::Evenly => from.lerp(to, share),
        Mixing::Angles => from + (to - from).map(shortest) * share,
        Mixing::Choice if share < 0.5 => from,
        Mixing::Choice => to,
    }
}

/// The turn of half a circle or less that ends where `angle` does. Exactly half a circle keeps its direction.
pub(super) fn shortest(angle: f32) -> f32 {
    if angle.abs() <= TAU / 2.0 { angle } else { angle - (angle / TAU).round() * TAU }
}

/// Adds to `vertices` what the animations deform `mesh` by.
pub(super) fn deform(
    armature: &Armature,
    playheads: &[Playhead],
    controls: Option<&Controls>,
    mesh: usize,
    vertices: &mut [Vec2],
) {
    // The weight that the layers above have left.
    let mut left = 1.0;
    for layer in layers(playheads).rev() {
        let mask = controls.and_then(|controls| controls.mask(layer[0].layer));
        let mut taken = 0.0;
        for playhead in layer {
            let animation = &armature.animations[playhead.animation];
            let found = animation.deforms.binary_search_by_key(&mesh, |deform| deform.track.target);
            let found = found.ok().map(|index| &animation.deforms[index]);
            let Some(deform) = found.filter(|deform| mask.is_none_or(|mask| mask[deform.bone])) else { continue };
            let (key, progress) = deform.track.locate(playhead, animation.duration, &armature.curves);
            for (index, share) in [(key.value.x, 1.0 - progress), (key.value.x + key.change.x, progress)] {
                let (first, shifts) = &deform.shifts[index as usize];
                for (vertex, &shift) in vertices[*first..].iter_mut().zip(shifts) {
                    *vertex += shift * (share * playhead.weight * left);
                }
            }
            taken += playhead.weight;
        }
        left *= (1.0 - taken).max(0.0);
    }
}
