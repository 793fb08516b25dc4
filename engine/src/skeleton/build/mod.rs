//! Describing a rig in code. Names are looked up and values checked in [`RigBuilder::build`].

mod bending;
mod bone;
mod part;
mod timeline;

pub use bone::{Bone, Ik};
pub use part::Part;
pub use timeline::{Key, Timeline};

use super::Rig;
use super::limits::Budget;
use super::model::{Armature, Model};
use super::names::{Checked, Names};
use super::pose::Pose;
use crate::{Error, Result};

/// Collects the bones, parts and animations of a [`Rig`], in any order.
///
/// ```
/// # use proscenium::prelude::*;
/// use proscenium::skeleton::{Bone, Part, Timeline};
///
/// # fn windmill(tower: Image, sails: Image) -> Result<Rig> {
/// Rig::builder()
///     .bone(Bone::new("tower"))
///     .bone(Bone::new("hub").parent("tower").at([0.0, 90.0]))
///     .part(Part::image("tower", tower).anchor([0.5, 0.0]))
///     .part(Part::image("hub", sails))
///     .animation(Timeline::looping("turn", 4.0).rotate("hub", [(0.0, 0.0), (4.0, std::f32::consts::TAU)]))
///     .build()
/// # }
/// ```
#[derive(Clone, Default)]
#[must_use = "a rig is only made by `build`"]
pub struct RigBuilder {
    bones: Vec<Bone>,
    iks: Vec<Ik>,
    parts: Vec<Part>,
    timelines: Vec<Timeline>,
}

impl RigBuilder {
    /// Adds a bone.
    pub fn bone(mut self, bone: Bone) -> Self {
        self.bones.push(bone);
        self
    }

    /// Adds an IK constraint.
    pub fn ik(mut self, ik: Ik) -> Self {
        self.iks.push(ik);
        self
    }

    /// Adds a part, in a slot of its own. It is drawn in front of those added before it.
    pub fn part(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    /// Adds an animation.
    pub fn animation(mut self, timeline: Timeline) -> Self {
        self.timelines.push(timeline);
        self
    }

    /// Makes the rig. An unknown or repeated name, bones in a cycle and a value out of range are errors that say where.
    pub fn build(self) -> Result<Rig> {
        self.model().map(Rig::new).map_err(|cause| Error::Invalid(format!("cannot build the rig: {cause}")))
    }

    fn model(self) -> Checked<Model> {
        let mut budget = Budget::default();
        let mut armature = Armature::new();
        bone::add_all(&self.bones, &self.iks, &mut armature)?;
        let mut rest = Pose::default();
        rest.strike(&armature, &[], None);
        part::add_all(&self.parts, &rest.bones, &mut armature, &mut budget)?;
        timeline::add_all(&self.timelines, &mut armature, &mut budget)?;
        let mut names = Names::new("armature", 1);
        names.add("default")?;
        Model::new(names, vec![armature], &mut budget)
    }
}

/// Says that a cause lies in the thing of this kind and name.
fn within<T>(kind: &str, name: &str, checked: Checked<T>) -> Checked<T> {
    checked.map_err(|cause| format!("{kind} {name:?}: {cause}"))
}

fn check_finite(is_finite: bool) -> Checked<()> {
    if is_finite { Ok(()) } else { Err("it has a value that is not a finite number".into()) }
}
