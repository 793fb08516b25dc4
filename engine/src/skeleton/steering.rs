//! What a game can tell a skeleton: skins, displays, masks, and where bones point and lie.

use super::Skeleton;
use super::controls::{Controls, Goal, Mask, Shown};
use super::model::{Content, Display};
use super::names::unknown;
use crate::{Affine2, Error, Image, Result, Vec2};
use std::sync::Arc;

/// # Changing what it shows
///
/// Each of these holds until it is taken back, whatever the animations do.
impl Skeleton {
    /// Changes the skin. The slots that it leaves out show the default skin's displays.
    pub fn set_skin(&mut self, skin: &str) -> Result<()> {
        self.skin = self.armature().names.skins.find(skin).map_err(Error::Invalid)?;
        Ok(())
    }

    /// Has a slot show the display of this name, which is looked up in the present skin, or with `None` nothing.
    pub fn set_display<'a>(&mut self, slot: &str, display: impl Into<Option<&'a str>>) -> Result<()> {
        let slot = self.find_slot(slot)?;
        let names = || self.armature().displays_of(self.skin, slot).iter().map(|display| &*display.name);
        let index = match display.into().map(|name| (name, names().position(|own| own == name))) {
            None => -1.0,
            Some((_, Some(index))) => index as f32,
            Some((name, None)) => return Err(Error::Invalid(unknown("display", name, names()))),
        };
        self.override_slot(slot, Some(Shown::Index(index)));
        Ok(())
    }

    /// Has a slot show an image of the game's, such as a sword, in the slot's place among the others and in its colour.
    /// `transform` takes the image, whose middle is at the origin, to the space of the slot's bone.
    pub fn set_slot_image(&mut self, slot: &str, image: Image, transform: Affine2) -> Result<()> {
        let display = Display { name: String::new(), transform, content: Content::image(image) };
        self.override_slot(self.find_slot(slot)?, Some(Shown::Own(Arc::new(display))));
        Ok(())
    }

    /// Leaves what a slot shows to the animations again.
    pub fn release_slot(&mut self, slot: &str) -> Result<()> {
        self.override_slot(self.find_slot(slot)?, None);
        Ok(())
    }

    /// Has what plays on a [layer](crate::Cue::layer) move only `bones`, all bones below them, and their slots. With no
    /// bones the layer has no mask, as at first.
    pub fn set_mask<'a>(&mut self, layer: u32, bones: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let tops = bones.into_iter().map(|bone| self.find_bone(bone)).collect::<Result<Vec<_>>>()?;
        let mask = (!tops.is_empty()).then(|| Mask::new(self.armature(), layer, tops));
        let masks = &mut self.controls_mut().masks;
        masks.retain(|mask| mask.layer != layer);
        masks.extend(mask);
        Ok(())
    }

    /// Turns a bone to point at `point`: all the way with a `weight` of 1, and part of the way from where its animations
    /// have it with less. A weight of 0 lets it go. See [`Director::aim_bone`](crate::Director::aim_bone).
    pub fn aim_bone(&mut self, bone: &str, point: impl Into<Vec2>, weight: f32) -> Result<()> {
        let goal = Goal { bone: self.find_bone(bone)?, point: point.into(), weight };
        set_goal(&mut self.controls_mut().aims, goal);
        Ok(())
    }

    /// Moves a bone, such as the target of an IK constraint, to `point`. `weight` is as for [`aim_bone`](Self::aim_bone).
    pub fn place_bone(&mut self, bone: &str, point: impl Into<Vec2>, weight: f32) -> Result<()> {
        let goal = Goal { bone: self.find_bone(bone)?, point: point.into(), weight };
        set_goal(&mut self.controls_mut().places, goal);
        Ok(())
    }

    fn override_slot(&mut self, slot: usize, shown: Option<Shown>) {
        let slots = &mut self.controls_mut().slots;
        slots.retain(|own| own.0 != slot);
        slots.extend(shown.map(|shown| (slot, shown)));
    }

    pub(super) fn controls_mut(&mut self) -> &mut Controls {
        self.forget_pose();
        self.controls.get_or_insert_default()
    }
}

/// A goal that is nowhere lets its bone go.
fn set_goal(goals: &mut Vec<Goal>, goal: Goal) {
    goals.retain(|old| old.bone != goal.bone);
    if goal.weight > 0.0 && goal.point.is_finite() {
        goals.push(Goal { weight: goal.weight.min(1.0), ..goal });
    }
}
