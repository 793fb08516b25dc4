//! Working out where each bone is. A pose follows from the playheads and the controls alone.

use super::controls::Controls;
use super::ik;
use super::mix::{Share, mix};
use super::model::{Armature, Bone, Ignores};
use super::track::Playhead;
use crate::{Affine2, Vec2, Vec4};
use glam::Mat2;
use std::f32::consts::{PI, TAU};

#[derive(Clone, Default)]
pub(super) struct Pose {
    /// Of every channel.
    pub values: Vec<Vec2>,
    /// From each bone's space to the armature's.
    pub bones: Vec<Affine2>,
    shares: Vec<Share>,
}

impl Pose {
    pub fn strike(&mut self, armature: &Armature, playheads: &[Playhead], controls: Option<&Controls>) {
        mix(armature, playheads, controls, &mut self.values, &mut self.shares);
        // The sines are worked out first, where none waits for a parent.
        let channels = self.values.as_chunks::<{ Bone::CHANNELS }>().0;
        self.bones.clear();
        self.bones.extend(channels[..armature.bones.len()].iter().map(|&channels| local(channels)));

        let controls = controls.filter(|controls| controls.steers());
        for &index in &armature.order {
            let bone = &armature.bones[index];
            if !bone.is_lower {
                self.inherit(bone, index);
            }
            if controls.is_some() || !bone.iks.is_empty() {
                self.constrain(armature, index, controls);
            }
        }
    }

    /// Takes a bone from its parent's space to the armature's.
    #[inline(always)]
    fn inherit(&mut self, bone: &Bone, index: usize) {
        let Some(parent) = bone.parent else { return };
        self.bones[index] = if bone.ignores == Ignores::default() {
            self.bones[parent] * self.bones[index]
        } else {
            self.inherit_partly(bone.ignores, parent, index)
        };
    }

    #[inline(never)]
    fn inherit_partly(&self, ignores: Ignores, parent: usize, index: usize) -> Affine2 {
        let (outer, own) = (self.bones[parent], self.bones[index]);
        let heading = outer.matrix2.x_axis.normalize_or(Vec2::X);
        let axes = match (ignores.scale, ignores.rotation) {
            (false, false) => outer.matrix2 * own.matrix2,
            (false, true) => {
                // A parent that is mirrored along its length points the other way, but has not turned.
                let heading = heading * self.values[Bone::channel(parent, Bone::SCALE)].x.signum();
                outer.matrix2 * turn(heading).transpose() * own.matrix2
            }
            (true, false) if outer.matrix2.determinant() < 0.0 => {
                let Vec2 { x: rotation, y: skew } = self.values[Bone::channel(index, Bone::ANGLES)];
                let angles = Vec2::new(-rotation, if ignores.mirroring { skew } else { skew + PI });
                turn(heading) * local([Vec2::ZERO, angles, self.values[Bone::channel(index, Bone::SCALE)]]).matrix2
            }
            (true, false) => turn(heading) * own.matrix2,
            (true, true) => own.matrix2,
        };
        let position = if ignores.position { own.translation } else { outer.transform_point2(own.translation) };
        Affine2::from_mat2_translation(axes, position)
    }

    /// Moves a bone as the game says, turns it as its IK says, and then as the game says.
    #[inline(never)]
    fn constrain(&mut self, armature: &Armature, index: usize, controls: Option<&Controls>) {
        let bone = &armature.bones[index];
        if let Some(place) = controls.and_then(|controls| controls.place(index)) {
            self.bones[index].translation = self.bones[index].translation.lerp(place.point, place.weight);
        }
        for (count, ik) in bone.iks.iter().map(|&ik| &armature.iks[ik]).enumerate() {
            let target = self.bones[ik.target].translation;
            let weight = self.values[ik.channel].x.clamp(0.0, 1.0);
            let Some(lower) = ik.lower else {
                ik::aim(&mut self.bones[index], target, weight);
                continue;
            };
            if bone.iks[..count].iter().all(|&earlier| armature.iks[earlier].lower != ik.lower) {
                self.inherit(&armature.bones[lower], lower);
            }
            let is_mirrored = bone.parent.is_some_and(|parent| self.bones[parent].matrix2.determinant() < 0.0);
            let clockwise = (self.values[ik.channel + 1].x > 0.0) != is_mirrored;
            let pair = [self.bones[index], self.bones[lower]];
            [self.bones[index], self.bones[lower]] =
                ik::reach(pair, armature.bones[lower].length, target, clockwise, weight);
        }
        if let Some(aim) = controls.and_then(|controls| controls.aim(index)) {
            let before = self.bones[index];
            ik::aim(&mut self.bones[index], aim.point, aim.weight);
            self.carry_lower_bones(armature, index, before);
        }
    }

    /// Has the bones that IK has placed with `upper` follow its turn from `before`.
    fn carry_lower_bones(&mut self, armature: &Armature, upper: usize, before: Affine2) {
        let (Some(from), Some(to)) =
            (before.matrix2.x_axis.try_normalize(), self.bones[upper].matrix2.x_axis.try_normalize())
        else {
            return;
        };
        let turned = turn(to) * turn(from).transpose();
        let about_joint = Affine2::from_mat2_translation(turned, before.translation - turned * before.translation);
        for (index, bone) in armature.bones.iter().enumerate() {
            if bone.is_lower && bone.parent == Some(upper) {
                self.bones[index] = about_joint * self.bones[index];
            }
        }
    }
}

/// The rotation that takes the x axis to `heading`, which is one long.
fn turn(heading: Vec2) -> Mat2 {
    Mat2::from_cols(heading, heading.perp())
}

/// The transform that a bone's channels stand for.
#[inline(always)]
pub(super) fn local([position, angles, scale]: [Vec2; Bone::CHANNELS]) -> Affine2 {
    let (x_axis, y_axis) = (angles.x, angles.x + angles.y);
    // A cosine is the sine of a quarter turn more.
    let turns = Vec4::new(x_axis, x_axis, -y_axis, y_axis) * (1.0 / TAU) + Vec4::new(0.25, 0.0, 0.0, 0.25);
    let axes = sines(turns) * Vec4::new(scale.x, scale.x, scale.y, scale.y);
    Affine2::from_mat2_translation(Mat2::from_cols_array(&axes.to_array()), position)
}

/// Four sines at once, of angles in whole turns, right to 2e-7. They are the same on every platform.
#[inline(always)]
fn sines(turns: Vec4) -> Vec4 {
    // Adding and taking away 1.5 * 2^23 rounds to a whole number.
    let within_half = turns - ((turns + 12_582_912.0) - 12_582_912.0);
    let within_quarter = within_half.min(0.5 - within_half).max(-0.5 - within_half);
    let angle = within_quarter * TAU;
    let square = angle * angle;
    let series = [-1.0 / 39_916_800.0, 1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0];
    let sum = series[1..].iter().fold(Vec4::splat(series[0]), |sum, &term| sum * square + term);
    angle + angle * square * sum
}
