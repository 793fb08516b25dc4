//! What a game has said of a set of animations, and what is built from that and the set's atlas.

use super::Keyframes;
use super::slices::Followed;
use crate::{Animation, Error, Mark, Outline, Outlines, Rect, Result};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::rc::Rc;

/// What the game has said. It is applied again when the atlas is reloaded.
#[derive(Clone, Default)]
pub(super) struct Recipe {
    #[cfg(feature = "atlas")]
    pub atlas: Option<crate::Atlas>,
    pub own: Vec<(String, Motion)>,
    /// By the name of their animation.
    pub events: BTreeMap<String, Vec<(usize, String)>>,
    pub slices: BTreeMap<String, Vec<OwnSlice>>,
    pub followed: Followed,
    /// Shared by all the nodes that have these animations.
    pub built: RefCell<Option<Rc<Built>>>,
}

#[derive(Clone)]
pub(super) enum Motion {
    Frames(Animation),
    Keyframes(Keyframes),
}

#[derive(Clone)]
pub(super) struct OwnSlice {
    pub frames: (Bound<usize>, Bound<usize>),
    pub name: String,
    pub bounds: Rect,
}

#[derive(Default)]
pub(super) struct Built {
    pub motions: Vec<(String, Motion)>,
    pub outlines: Outlines,
    pub slices: BTreeSet<String>,
    /// The atlas's first animation, by which a newer atlas is told.
    first_of_atlas: Option<Animation>,
}

impl Recipe {
    pub fn put(&mut self, name: String, motion: Motion) {
        self.own.retain(|own| own.0 != name);
        self.own.push((name, motion));
    }

    fn of_atlas(&self) -> impl Iterator<Item = (&str, &Animation)> {
        #[cfg(feature = "atlas")]
        return self.atlas.iter().flat_map(|atlas| atlas.animations());
        #[cfg(not(feature = "atlas"))]
        std::iter::empty()
    }

    pub fn require_frame(&self, name: &str, frame: usize) -> Result<()> {
        let own = self.own.iter().find(|own| own.0 == name).map(|own| own.1.clone());
        let of_atlas = || self.of_atlas().find(|own| own.0 == name).map(|own| Motion::Frames(own.1.clone()));
        let cause = match own.or_else(of_atlas) {
            None => return self.build().outlines.find(name).map(drop),
            Some(Motion::Frames(animation)) if frame < animation.frames().len() => return Ok(()),
            Some(Motion::Frames(animation)) => format!("it has {}, which count from 0", animation.frames().len()),
            Some(Motion::Keyframes(_)) => "it is a clip of keyframes, whose events have times".into(),
        };
        Err(Error::Invalid(format!("the animation {name:?} has no frame {frame}: {cause}")))
    }

    pub fn build(&self) -> Rc<Built> {
        let first_of_atlas = self.of_atlas().next().map(|(_, animation)| animation);
        let address = |animation: Option<&Animation>| animation.map(|animation| animation.frames().as_ptr());
        let mut cache = self.built.borrow_mut();
        if let Some(built) =
            cache.as_ref().filter(|built| address(built.first_of_atlas.as_ref()) == address(first_of_atlas))
        {
            return built.clone();
        }
        let of_atlas = self.of_atlas().map(|(name, animation)| (name.to_owned(), Motion::Frames(animation.clone())));
        let is_replaced: BTreeSet<&str> = self.own.iter().map(|(name, _)| name.as_str()).collect();
        let of_atlas = of_atlas.filter(|(name, _)| !is_replaced.contains(name.as_str()));
        let motions: Vec<_> = of_atlas.chain(self.own.iter().cloned()).collect();
        let outlines = motions.iter().map(|(name, motion)| self.outline(name, motion)).collect();
        // All the animations of one atlas have the same slices.
        let own = self
            .own
            .iter()
            .filter_map(|(_, motion)| if let Motion::Frames(frames) = motion { Some(frames) } else { None });
        let of_files = own.chain(first_of_atlas).flat_map(Animation::slice_names);
        let slices =
            of_files.chain(self.slices.values().flatten().map(|slice| &*slice.name)).map(String::from).collect();
        cache.insert(Rc::new(Built { motions, outlines, slices, first_of_atlas: first_of_atlas.cloned() })).clone()
    }

    fn outline(&self, name: &str, motion: &Motion) -> Outline {
        let animation = match motion {
            Motion::Frames(animation) => animation,
            Motion::Keyframes(clip) => return clip.outline(name),
        };
        let frames = animation.frames();
        let outline = Outline::of_frames(name, frames.iter().map(|frame| frame.1)).laps(animation.laps());
        let of_file = (0..frames.len()).flat_map(|frame| animation.events(frame).map(move |name| (frame, name)));
        let own = self.events.get(name).into_iter().flatten().map(|(frame, name)| (*frame, name.as_str()));
        of_file.chain(own).fold(outline, |outline, (frame, name)| outline.mark_frame(frame, Mark::new(name)))
    }
}

impl Built {
    pub fn require_slice(&self, name: &str) -> Result<()> {
        if self.slices.contains(name) {
            return Ok(());
        }
        Err(Error::Invalid(format!("there is no slice {name:?}; there are {:?}", self.slices)))
    }
}
