//! Inverse kinematics: turning one bone toward a point, or two so that the tip of the second lies on it.
//!
//! Bones are turned in the armature's space and keep their shapes, so no scale or mirroring above them matters.

use crate::{Affine2, Vec2, math};
use glam::Mat2;

/// The turn from one direction to another, or none if either has no length.
fn angle(from: Vec2, to: Vec2) -> f32 {
    let (across, along) = (from.perp_dot(to), from.dot(to));
    if across == 0.0 && along == 0.0 { 0.0 } else { math::atan2(across, along) }
}

/// Turns a bone `weight` of the way to pointing at `target`.
pub(super) fn aim(bone: &mut Affine2, target: Vec2, weight: f32) {
    let turn = angle(bone.matrix2.x_axis, target - bone.translation);
    bone.matrix2 = Mat2::from_angle(turn * weight) * bone.matrix2;
}

/// A bone and its child, turned `weight` of the way to where the child's tip, `length` along it, is nearest `target`.
pub(super) fn reach(bones: [Affine2; 2], length: f32, target: Vec2, clockwise: bool, weight: f32) -> [Affine2; 2] {
    let [mut upper, mut lower] = bones;
    let to_joint = lower.translation - upper.translation;
    let to_target = target - upper.translation;
    let lengths = [to_joint.length(), (lower.matrix2.x_axis * length).length()];
    let whole_turn = angle(to_joint, joint_direction(lengths, to_target, clockwise));

    let turn = Mat2::from_angle(whole_turn * weight);
    upper.matrix2 = turn * upper.matrix2;
    lower.translation = upper.translation + turn * to_joint;
    let carried = Mat2::from_angle(whole_turn) * lower.matrix2.x_axis;
    let bend = angle(carried, target - lower.translation);
    lower.matrix2 = Mat2::from_angle((whole_turn + bend) * weight) * lower.matrix2;
    [upper, lower]
}

/// Which way the joint lies from the root of two bones of these lengths.
fn joint_direction([upper, lower]: [f32; 2], to_target: Vec2, clockwise: bool) -> Vec2 {
    let distance = to_target.length();
    if distance >= upper + lower || distance + lower <= upper {
        return to_target;
    }
    if distance + upper <= lower {
        return -to_target;
    }
    let along = (upper * upper - lower * lower + distance * distance) / (2.0 * distance);
    let aside = (upper * upper - along * along).max(0.0).sqrt();
    to_target.rotate(Vec2::new(along, if clockwise { aside } else { -aside }))
}
