//! The asset that skeletons are made from.

use super::model::{Armature, Model};
use super::track::Playhead;
use super::{RigBuilder, Skeleton};
use crate::{Error, Rect, Reloadable, Result};
use std::sync::Arc;

/// Bones, the images and meshes on them, and their animations. Clones are cheap and share all of it.
///
/// Load one from DragonBones JSON, or [build](Self::builder) one. A file can hold several *armatures*, each with bones and
/// animations of its own. A rig stands for the first, and [`armature`](Self::armature) gives the others.
#[derive(Clone)]
pub struct Rig {
    /// A skeleton keeps the model that its indices are for, until it has gone over to the reloaded one.
    pub(super) model: Reloadable<Arc<Model>>,
    /// It is kept by name, since a reload may change the order.
    armature: Option<Arc<str>>,
}

impl Rig {
    pub(super) fn new(model: Model) -> Self {
        Self { model: Reloadable::new(Arc::new(model)), armature: None }
    }

    /// Starts a rig that is described in code.
    pub fn builder() -> RigBuilder {
        RigBuilder::default()
    }

    /// The names of all armatures in its file.
    pub fn armatures(&self) -> impl ExactSizeIterator<Item = &str> {
        self.model.names.iter()
    }

    /// The rig of another armature in its file. An unknown name is an error that lists the known ones.
    pub fn armature(&self, name: &str) -> Result<Self> {
        self.model.names.find(name).map_err(Error::Invalid)?;
        Ok(Self { model: self.model.clone(), armature: Some(name.into()) })
    }

    /// The name of its armature.
    pub fn name(&self) -> &str {
        self.model.names.name(self.index())
    }

    /// The names of its bones.
    pub fn bones(&self) -> impl ExactSizeIterator<Item = &str> {
        self.own().names.bones.iter()
    }

    /// The names of its slots, from the back to the front.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = &str> {
        self.own().names.slots.iter()
    }

    /// The names of its skins. The first is the default.
    pub fn skins(&self) -> impl ExactSizeIterator<Item = &str> {
        self.own().names.skins.iter()
    }

    /// The names of its animations.
    pub fn animations(&self) -> impl ExactSizeIterator<Item = &str> {
        self.own().names.animations.iter()
    }

    /// The box around all that it shows at rest.
    pub fn bounds(&self) -> Rect {
        self.own().bounds.unwrap_or_default()
    }

    /// A skeleton that is `time` seconds into `animation`, played once, to ask where its [bones](Skeleton::bone) are then.
    /// It needs no node.
    pub fn posed(&self, animation: &str, time: f32) -> Result<Skeleton> {
        let number = self.own().names.animations.find(animation).map_err(Error::Invalid)?;
        let time = time.max(0.0).min(self.own().animations[number].duration);
        let mut skeleton = Skeleton::at_rest(self.clone());
        skeleton.playheads.push(Playhead::at(number, time));
        Ok(skeleton)
    }

    /// Which armature it stands for. If a reload has taken that away, it is the first.
    pub(super) fn index(&self) -> usize {
        self.armature.as_ref().and_then(|name| self.model.names.get(name)).unwrap_or(0)
    }

    pub(super) fn own(&self) -> &Armature {
        &self.model.armatures[self.index()]
    }
}

impl std::fmt::Debug for Rig {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Rig({:?}, {} bones)", self.name(), self.bones().len())
    }
}
