//! The named animations that a node can play.

use super::Keyframes;
use super::mixer::Mixer;
use super::recipe::{Built, Motion, OwnSlice, Recipe};
use super::slices::{self, Followed};
use crate::{Animated, Animation, Director, Error, Id, Outlines, Rect, Result, Sample, Sprite, Vec2};
use std::ops::{Bound, RangeBounds};
use std::rc::Rc;

/// Frame animations and keyframe clips, each under a name, for [`Director::set_animations`]. Clones are cheap, so make one
/// for a kind of character and give each a clone.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id, sheet: Image) -> Result<()> {
/// let frames = sheet.grid(16, 16);
/// let animations = Animations::new()
///     .frames("walk", Animation::new(frames[0..4].to_vec(), 0.12))
///     .frames("attack", Animation::new(frames[4..7].to_vec(), 0.08))
///     .event("attack", 1, "hit")?;
/// let hero = d.add(scene, Sprite::new(frames[0].clone()));
/// d.set_animations(hero, animations);
/// d.play_animation(hero, "walk")?;
/// # Ok(()) }
/// ```
#[derive(Default)]
#[must_use]
pub struct Animations {
    recipe: Rc<Recipe>,
    /// What the node's samples are numbered by.
    built: Rc<Built>,
    mixer: Mixer,
    /// The number of the animation whose frame the sprite shows, and that frame.
    shown: Option<(usize, usize)>,
}

impl Animations {
    /// A set with no animations.
    pub fn new() -> Self {
        Self::default()
    }

    /// The animations of an atlas, such as the tags of an Aseprite file, with their events and slices. They follow the file
    /// when it is reloaded.
    #[cfg(feature = "atlas")]
    pub fn of(atlas: &crate::Atlas) -> Self {
        Self::new().change(|recipe| recipe.atlas = Some(atlas.clone()))
    }

    /// Adds an animation of a sprite's frames, or replaces the one with this name. It loops, unless its file or a
    /// [`Cue`](crate::Cue) says otherwise.
    pub fn frames(self, name: impl Into<String>, animation: Animation) -> Self {
        self.change(|recipe| recipe.put(name.into(), Motion::Frames(animation)))
    }

    /// Adds a keyframe clip, or replaces the animation with this name.
    pub fn keyframes(self, name: impl Into<String>, clip: Keyframes) -> Self {
        self.change(|recipe| recipe.put(name.into(), Motion::Keyframes(clip)))
    }

    /// Has an animation send an [`AnimationEvent`](crate::AnimationEvent) as one of its frames begins to show. They count
    /// from 0. It is an error if there is no such animation or frame.
    pub fn event(self, animation: &str, frame: usize, name: impl Into<String>) -> Result<Self> {
        self.recipe.require_frame(animation, frame)?;
        Ok(self.change(|recipe| recipe.events.entry(animation.into()).or_default().push((frame, name.into()))))
    }

    /// Gives some frames of an animation a slice, in their pixels from the bottom left, with its pivot in its middle. It
    /// is an error if there is no such animation or first frame.
    pub fn slice(
        self,
        animation: &str,
        frames: impl RangeBounds<usize>,
        name: impl Into<String>,
        bounds: Rect,
    ) -> Result<Self> {
        let frames = (frames.start_bound().cloned(), frames.end_bound().cloned());
        self.recipe.require_frame(animation, if let Bound::Included(first) = frames.0 { first } else { 0 })?;
        let slice = OwnSlice { frames, name: name.into(), bounds };
        Ok(self.change(|recipe| recipe.slices.entry(animation.into()).or_default().push(slice)))
    }

    /// Has the node's [hit box](Director::set_hit_box) follow a slice. In a frame without that slice, no query finds
    /// the node. It is an error if there is no such slice.
    pub fn hit_box(self, slice: &str) -> Result<Self> {
        self.recipe.build().require_slice(slice)?;
        Ok(self.change(|recipe| recipe.followed.hit_box = Some(slice.into())))
    }

    /// Has the node's anchor follow the pivot of a slice, so that this point of the picture stays at the node's position. A
    /// frame without that slice keeps the anchor. It is an error if there is no such slice.
    pub fn pivot(self, slice: &str) -> Result<Self> {
        self.recipe.build().require_slice(slice)?;
        Ok(self.change(|recipe| recipe.followed.pivot = Some(slice.into())))
    }

    fn change(mut self, change: impl FnOnce(&mut Recipe)) -> Self {
        let recipe = Rc::make_mut(&mut self.recipe);
        recipe.built.take();
        change(recipe);
        self
    }

    pub(super) fn followed(&self) -> &Followed {
        &self.recipe.followed
    }

    pub(super) fn require_slice(&self, name: &str) -> Result<()> {
        self.built.require_slice(name)
    }

    fn frames_at(&self, number: usize) -> Option<&Animation> {
        match &self.built.motions.get(number)?.1 {
            Motion::Frames(animation) => Some(animation),
            Motion::Keyframes(_) => None,
        }
    }

    /// The box and the pivot of a slice of the frame that shows, in its pixels.
    pub(super) fn shown_slice(&self, name: &str) -> Option<(Rect, Vec2)> {
        let (animation, frame) = self.shown?;
        let mut own = self.recipe.slices.get(&self.built.motions[animation].0).into_iter().flatten().rev();
        match own.find(|slice| slice.name == name && slice.frames.contains(&frame)) {
            Some(slice) => Some((slice.bounds, slice.bounds.center())),
            None => self.frames_at(animation)?.slice(frame, name),
        }
    }
}

impl Animated for Animations {
    fn outlines(&mut self) -> Outlines {
        let built = self.recipe.build();
        if !Rc::ptr_eq(&built, &self.built) {
            self.mixer.forget_clips();
            self.built = built;
            self.shown = None;
        }
        self.built.outlines.clone()
    }

    fn prepare(&mut self, d: &mut Director, node: Id, animation: usize) -> Result<()> {
        match &self.built.motions[animation] {
            (_, Motion::Keyframes(clip)) => self.mixer.prepare(d, node, animation, clip),
            (name, Motion::Frames(_)) if d.cast::<Sprite>(node).is_none() => {
                Err(Error::Invalid(format!("{name:?} is an animation of frames, which only a sprite can play")))
            }
            _ => Ok(()),
        }
    }

    fn show(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()> {
        for sample in samples {
            // It was cued before these animations took the place of others.
            if self.frames_at(sample.animation).is_none() && !self.mixer.is_prepared(sample.animation) {
                self.prepare(d, node, sample.animation)?;
            }
        }
        self.preview(d, node, samples)?;
        self.mixer.show(d, samples)
    }

    fn preview(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()> {
        let top = samples.iter().rev().find_map(|sample| Some((sample, self.frames_at(sample.animation)?)));
        if let Some((sample, animation)) = top
            && let Some((image, _)) = animation.frames().get(sample.frame)
        {
            d.set_image(node, image.clone());
            self.shown = Some((sample.animation, sample.frame));
            slices::follow(d, node, self);
        }
        Ok(())
    }
}

/// The clone is bound to no node.
impl Clone for Animations {
    fn clone(&self) -> Self {
        Self { recipe: self.recipe.clone(), built: self.built.clone(), mixer: Mixer::default(), shown: None }
    }
}

impl std::fmt::Debug for Animations {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.recipe.build().motions.iter().map(|(name, _)| name)).finish()
    }
}
