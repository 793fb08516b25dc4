//! How far a skeleton can draw from its origin, which lets one that is out of view go unposed.
//!
//! The bound takes every bone at its longest and laid end to end, so no turn, by a key, by IK or by the game, passes it.
//! Nor does a fade, whose values lie between those of keys.

use super::figure::{Figure, Room, around};
use super::model::{Armature, Bone, Content, Display, Model};
use super::pose::Pose;
use crate::{Affine2, Rect, Vec2, math};

/// Sets the reach of an armature's bones, its radius and its bounds. Those nested in it have theirs.
pub(super) fn measure(model: &mut Model, index: usize) {
    measure_bones(&mut model.armatures[index]);
    let armature = &model.armatures[index];
    let shifts = largest_shifts(armature);
    let mut radius = 0.0_f32;
    for (number, slot) in armature.slots.iter().enumerate() {
        for display in armature.every_display_of(number) {
            radius = radius.max(of_display(model, armature, slot.bone, display, &shifts));
        }
    }
    let bounds = rest_bounds(model, armature);
    model.armatures[index].radius = radius;
    model.armatures[index].bounds = bounds;
}

fn measure_bones(armature: &mut Armature) {
    let mut largest: Vec<Vec2> = armature.rest.iter().map(|value| value.abs()).collect();
    for track in armature.animations.iter().flat_map(|animation| &animation.tracks) {
        for key in &track.keys {
            for progress in armature.curves.range(key.curve) {
                largest[track.target] = largest[track.target].max((key.value + key.change * progress).abs());
            }
        }
    }
    for &index in &armature.order {
        let of = |which: usize| largest[Bone::channel(index, which)];
        let Bone { parent, ignores, .. } = armature.bones[index];
        let (reach, stretch) = parent.map_or((0.0, 1.0), |parent| {
            let parent = &armature.bones[parent];
            (parent.reach, parent.stretch)
        });
        let distance = of(Bone::POSITION).length();
        let own_stretch = of(Bone::SCALE).max_element() * (1.0 + of(Bone::ANGLES).y.min(1.0)).sqrt();
        let bone = &mut armature.bones[index];
        bone.reach = reach + distance * if ignores.position { stretch.max(1.0) } else { stretch };
        bone.stretch = if ignores.scale { own_stretch } else { stretch * own_stretch };
    }
}

/// For each mesh, the furthest that a key moves a vertex.
fn largest_shifts(armature: &Armature) -> Vec<f32> {
    let mut largest = vec![0.0_f32; armature.meshes.len()];
    for deform in armature.animations.iter().flat_map(|animation| &animation.deforms) {
        let progresses = deform.track.keys.iter().flat_map(|key| armature.curves.range(key.curve));
        let overshoot = progresses.map(|progress| progress.abs() + (1.0 - progress).abs()).fold(1.0, f32::max);
        let shift = furthest(deform.shifts.iter().flat_map(|(_, shifts)| shifts.iter().copied()));
        largest[deform.track.target] = largest[deform.track.target].max(shift * overshoot);
    }
    largest
}

/// How far from the origin `display` can draw while it is on `bone`.
pub(super) fn of_display(model: &Model, armature: &Armature, bone: usize, display: &Display, shifts: &[f32]) -> f32 {
    let on_bone = |bone: usize, transform: Affine2, point: Vec2, radius: f32| {
        let Bone { reach, stretch, .. } = armature.bones[bone];
        let own_stretch = math::hypot(transform.matrix2.x_axis.length(), transform.matrix2.y_axis.length());
        reach + stretch * (transform.transform_point2(point).length() + own_stretch * radius)
    };
    let of_point = |point: Vec2, radius: f32| on_bone(bone, display.transform, point, radius);
    match &display.content {
        Content::Nothing | Content::Shape(_) => 0.0,
        Content::Image(prepared) => of_point(Vec2::ZERO, prepared.image().size().length() / 2.0),
        &Content::Armature { armature, .. } => of_point(Vec2::ZERO, model.armatures[armature].radius),
        &Content::Mesh { mesh, .. } => {
            let (shift, mesh) = (shifts[mesh], &armature.meshes[mesh]);
            if mesh.binds.is_empty() {
                return mesh.vertices.iter().map(|&vertex| of_point(vertex, shift)).fold(0.0, f32::max);
            }
            let by_vertex = mesh.weights.chunk_by(|a, b| a.vertex == b.vertex).map(|weights| {
                let shares = weights.iter().map(|weight| {
                    let (bone, to_bone) = mesh.binds[weight.bind as usize];
                    weight.weight * on_bone(bone, to_bone, mesh.vertices[weight.vertex as usize], shift)
                });
                shares.sum::<f32>()
            });
            by_vertex.fold(0.0, f32::max)
        }
    }
}

fn furthest(points: impl Iterator<Item = Vec2>) -> f32 {
    points.map(Vec2::length).fold(0.0, f32::max)
}

fn rest_bounds(model: &Model, armature: &Armature) -> Option<Rect> {
    let mut pose = Pose::default();
    pose.strike(armature, &[], None);
    let figure = Figure { model, armature, playheads: &[], controls: None, skin: 0, pose: &pose };
    let mut room = Room::default();
    let boxes = (0..armature.slots.len()).filter_map(|slot| around(figure.outline(slot, &mut room)));
    boxes.reduce(Rect::union).filter(|bounds| bounds.size().is_finite())
}
