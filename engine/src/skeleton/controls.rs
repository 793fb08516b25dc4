//! What a game has told one skeleton, beyond which animations to play.

use super::model::{Armature, Display, Model};
use super::reach;
use crate::{Affine2, Id, Vec2};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(super) struct Controls {
    pub masks: Vec<Mask>,
    pub aims: Vec<Goal>,
    pub places: Vec<Goal>,
    pub slots: Vec<(usize, Shown)>,
    pub hung: Vec<Hung>,
}

/// A child node that follows a bone.
#[derive(Clone, Copy)]
pub(super) struct Hung {
    pub node: Id,
    pub bone: usize,
    /// From the node's space to the bone's.
    pub offset: Affine2,
}

/// The bones that a layer moves.
#[derive(Clone)]
pub(super) struct Mask {
    pub layer: u32,
    /// For each bone.
    pub moves: Vec<bool>,
}

/// A point, in the armature's space, that a bone is aimed at or placed on.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub bone: usize,
    pub point: Vec2,
    pub weight: f32,
}

/// What a slot shows, whatever its keys say.
#[derive(Clone)]
pub(super) enum Shown {
    /// One of its displays, or with -1 none.
    Index(f32),
    Own(Arc<Display>),
}

impl Mask {
    /// The mask of `tops` and all bones below them.
    pub fn new(armature: &Armature, layer: u32, tops: impl IntoIterator<Item = usize>) -> Self {
        let mut moves = vec![false; armature.bones.len()];
        for top in tops {
            moves[top] = true;
        }
        for &bone in &armature.order {
            moves[bone] |= armature.bones[bone].parent.is_some_and(|parent| moves[parent]);
        }
        Self { layer, moves }
    }
}

impl Armature {
    /// What `slot` shows in `skin`, if its keys pick the display at `index`.
    #[inline(always)]
    pub fn shown<'a>(
        &'a self,
        controls: Option<&'a Controls>,
        skin: usize,
        slot: usize,
        index: f32,
    ) -> Option<&'a Display> {
        let overrides = controls.map_or(&[][..], |controls| &controls.slots);
        match overrides.iter().find(|own| own.0 == slot) {
            Some((_, Shown::Own(display))) => Some(display),
            Some(&(_, Shown::Index(index))) => self.display(skin, slot, index),
            None => self.display(skin, slot, index),
        }
    }
}

impl Controls {
    pub fn mask(&self, layer: u32) -> Option<&[bool]> {
        self.masks.iter().find(|mask| mask.layer == layer).map(|mask| &mask.moves[..])
    }

    /// Whether any bone is aimed or placed.
    pub fn steers(&self) -> bool {
        !self.aims.is_empty() || !self.places.is_empty()
    }

    pub fn aim(&self, bone: usize) -> Option<&Goal> {
        self.aims.iter().find(|goal| goal.bone == bone)
    }

    pub fn place(&self, bone: usize) -> Option<&Goal> {
        self.places.iter().find(|goal| goal.bone == bone)
    }

    /// How far from the origin the skeleton can draw with these.
    pub fn radius(&self, model: &Model, armature: &Armature) -> f32 {
        let mut radius = armature.radius;
        for (slot, shown) in &self.slots {
            if let Shown::Own(display) = shown {
                radius = radius.max(reach::of_display(model, armature, armature.slots[*slot].bone, display, &[]));
            }
        }
        radius + self.places.iter().map(|goal| goal.point.length()).fold(0.0, f32::max)
    }

    /// Goes over from the `old` armature to its reloaded one, by name. What that no longer has is dropped.
    pub fn carry_over(&mut self, old: &Armature, new: &Armature) {
        let bone = |bone: usize| new.names.bones.get(old.names.bones.name(bone));
        for mask in &mut self.masks {
            let moved = (0..old.bones.len()).filter(|&index| mask.moves[index]);
            *mask = Mask::new(new, mask.layer, moved.filter_map(bone));
        }
        for goals in [&mut self.aims, &mut self.places] {
            goals.retain_mut(|goal| bone(goal.bone).map(|found| goal.bone = found).is_some());
        }
        self.hung.retain_mut(|hung| bone(hung.bone).map(|found| hung.bone = found).is_some());
        let slot = |slot: usize| new.names.slots.get(old.names.slots.name(slot));
        self.slots.retain_mut(|own| slot(own.0).map(|found| own.0 = found).is_some());
    }
}
