//! Bones and IK constraints, as a game describes them.

use super::super::model::{Armature, Ignores};
use super::super::names::Checked;
use super::{check_finite, within};
use crate::{IntoScale, Vec2};

/// A bone of a rig that is built in code, at rest. It points along its own x axis.
#[derive(Clone, Debug)]
#[must_use = "a bone is only made when this is given to `RigBuilder::bone`"]
pub struct Bone {
    name: String,
    parent: Option<String>,
    position: Vec2,
    rotation: f32,
    scale: Vec2,
    length: f32,
    ignores: Ignores,
}

impl Bone {
    /// A bone at the rig's origin, pointing right.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            parent: None,
            position: Vec2::ZERO,
            rotation: 0.0,
            scale: Vec2::ONE,
            length: 0.0,
            ignores: Ignores::default(),
        }
    }

    /// Sets the bone that it moves with, and in whose space it is described.
    pub fn parent(self, parent: impl Into<String>) -> Self {
        Self { parent: Some(parent.into()), ..self }
    }

    /// Sets where it starts.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// Sets its turn, in radians, anticlockwise.
    pub fn rotation(self, radians: f32) -> Self {
        Self { rotation: radians, ..self }
    }

    /// Sets its scale: one factor, or one for each axis.
    pub fn scale(self, scale: impl IntoScale) -> Self {
        Self { scale: scale.into_scale(), ..self }
    }

    /// Sets how far its tip is from its start. [`Ik::two_bones`] and [`Part::bend`](super::Part::bend) need that.
    pub fn length(self, length: f32) -> Self {
        Self { length, ..self }
    }

    /// Has it keep its own direction when its parent turns, as a foot that stays level does.
    pub fn ignore_rotation(self) -> Self {
        Self { ignores: Ignores { rotation: true, ..self.ignores }, ..self }
    }

    /// Has it keep its own size when its parent is scaled.
    pub fn ignore_scale(self) -> Self {
        Self { ignores: Ignores { scale: true, ..self.ignores }, ..self }
    }
}

/// An IK constraint of a rig that is built in code. It turns bones toward another bone, the target.
#[derive(Clone, Debug)]
#[must_use = "a constraint is only made when this is given to `RigBuilder::ik`"]
pub struct Ik {
    bone: String,
    target: String,
    has_two_bones: bool,
    is_clockwise: bool,
    weight: f32,
}

impl Ik {
    /// Has `bone` point at `target`.
    pub fn one_bone(bone: impl Into<String>, target: impl Into<String>) -> Self {
        Self { bone: bone.into(), target: target.into(), has_two_bones: false, is_clockwise: false, weight: 1.0 }
    }

    /// Turns `bone` and its parent so that its tip lies on `target`, or as near as it gets. The joint bends anticlockwise,
    /// as the elbow of someone who faces right does.
    pub fn two_bones(bone: impl Into<String>, target: impl Into<String>) -> Self {
        Self { has_two_bones: true, ..Self::one_bone(bone, target) }
    }

    /// Has the joint bend clockwise, as the knee of someone who faces right does.
    pub fn clockwise(self) -> Self {
        Self { is_clockwise: true, ..self }
    }

    /// Sets how much of the way it turns its bones, from 0 to 1, the default.
    pub fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// It is named after its bone.
    fn add_to(&self, armature: &mut Armature) -> Checked<()> {
        let bones = [armature.names.bones.find(&self.bone)?, armature.names.bones.find(&self.target)?];
        let bone = &armature.bones[bones[0]];
        if self.has_two_bones && (bone.parent.is_none() || bone.length <= 0.0) {
            return Err("the lower of two bones needs a parent and a length".into());
        }
        armature.add_ik(&self.bone, bones, self.has_two_bones.then_some(self.is_clockwise), self.weight)
    }
}

pub(super) fn add_all(bones: &[Bone], iks: &[Ik], armature: &mut Armature) -> Checked<()> {
    for bone in bones {
        let rest = [bone.position, Vec2::X * bone.rotation, bone.scale];
        within(
            "bone",
            &bone.name,
            check_finite(rest.iter().all(|value| value.is_finite()) && bone.length.is_finite()),
        )?;
        armature.add_bone(&bone.name, rest, bone.length, bone.ignores)?;
    }
    for (index, bone) in bones.iter().enumerate() {
        let parent = bone.parent.as_ref().map(|parent| armature.names.bones.find(parent));
        armature.bones[index].parent = within("the parent of", &bone.name, parent.transpose())?;
    }
    for ik in iks {
        within("the IK constraint of", &ik.bone, ik.add_to(armature))?;
    }
    armature.sort_bones()
}
