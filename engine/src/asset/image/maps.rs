//! The normal map and the glow map of a picture.

use super::{Image, Notice, Texture, TextureKey};
use crate::asset::lock;
use crate::base::{Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, Weak};

/// Held while a link is checked and made, so that two threads cannot each make half of a cycle.
static LINKING: Mutex<()> = Mutex::new(());

/// A texture's ties to others. A reload moves them all to its successor. No thread locks those of two textures at once.
#[derive(Default)]
pub(super) struct Links {
    /// By plane. There is none for the colours.
    maps: [Option<Arc<Texture>>; Texture::PLANES],
    /// The textures whose map this is, by their key and the plane.
    users: FxHashMap<(TextureKey, usize), Weak<Texture>>,
}

impl Image {
    /// Gives a normal map to the whole picture that this image is cut from, wherever it is drawn, so that lights show its
    /// relief. The frames and tiles of a sheet each take their own part of the map.
    ///
    /// The map is in the OpenGL convention: red is right and green is up, in each frame as it is shown unflipped.
    /// The picture keeps it for as long as the picture lives, and follows its edits and reloads.
    ///
    /// It is an error if the whole picture of `map` has another size, if either is a render target, or if the picture would
    /// be its own map, directly or through others.
    pub fn set_normal_map(&self, map: &Image) -> Result<()> {
        self.texture().set_map(Texture::NORMAL_MAP, map.texture())
    }

    /// Gives a glow map to the whole picture that this image is cut from, wherever it is drawn. It holds the colours that
    /// show even in the dark. The rest is as for [`set_normal_map`](Self::set_normal_map).
    pub fn set_glow_map(&self, map: &Image) -> Result<()> {
        self.texture().set_map(Texture::GLOW_MAP, map.texture())
    }
}

impl Texture {
    // The planes of a texture, in the order of their layers on the GPU.
    pub const COLOR: usize = 0;
    pub const NORMAL_MAP: usize = 1;
    pub const GLOW_MAP: usize = 2;
    pub const PLANES: usize = 3;
    pub const MAPS: [usize; 2] = [Self::NORMAL_MAP, Self::GLOW_MAP];

    /// What holds the pixels of each plane: itself, and its maps.
    ///
    /// A map that a reload has left with another size is dropped only here, so that a picture and its maps can grow together.
    pub fn planes(self: &Arc<Self>) -> [Option<Arc<Self>>; Self::PLANES] {
        let mut planes = lock(&self.links).maps.clone();
        for plane in Self::MAPS {
            if let Some(map) = &planes[plane]
                && let Err(fault) = self.check_size_of(plane, map)
            {
                log::warn!("{fault}; the picture goes without");
                planes[plane] = None;
                self.unlink(plane);
                self.tell(Notice::Remapped(self.key()));
            }
        }
        planes[Self::COLOR] = Some(self.clone());
        planes
    }

    /// The textures whose map this is, each with the plane.
    pub(crate) fn users(&self) -> Vec<(Arc<Self>, usize)> {
        lock(&self.links).users.iter().filter_map(|(&(_, plane), user)| Some((user.upgrade()?, plane))).collect()
    }

    /// Has `newer` take its place, both as a picture with maps and as the map of others.
    pub(super) fn pass_links_to(&self, newer: &Arc<Self>) {
        let _linking = lock(&LINKING);
        let relink = |user: &Arc<Self>, plane: usize, map: &Arc<Self>| match user.check_link(plane, map) {
            Ok(()) => user.link(plane, map),
            Err(fault) => log::warn!("{fault}; the picture goes without"),
        };
        for plane in Self::MAPS {
            if let Some(map) = self.unlink(plane) {
                self.tell(Notice::Remapped(self.key()));
                relink(newer, plane, &map);
            }
        }
        for (user, plane) in self.users() {
            user.unlink(plane);
            relink(&user, plane, newer);
            user.tell(Notice::Remapped(user.key()));
        }
    }

    fn set_map(self: &Arc<Self>, plane: usize, map: &Arc<Self>) -> Result<()> {
        let _linking = lock(&LINKING);
        self.check_link(plane, map)?;
        self.check_size_of(plane, map)?;
        self.link(plane, map);
        Ok(())
    }

    fn link(self: &Arc<Self>, plane: usize, map: &Arc<Self>) {
        let old = self.unlink(plane);
        lock(&self.links).maps[plane] = Some(map.clone());
        lock(&map.links).users.insert((self.key(), plane), Arc::downgrade(self));
        if old.is_none_or(|old| old.key() != map.key()) {
            self.tell(Notice::Remapped(self.key()));
        }
    }

    pub(super) fn unlink(&self, plane: usize) -> Option<Arc<Self>> {
        let map = lock(&self.links).maps[plane].take()?;
        lock(&map.links).users.remove(&(self.key(), plane));
        Some(map)
    }

    pub(super) fn take_maps(&self) -> impl Iterator<Item = Arc<Self>> {
        Self::MAPS.into_iter().filter_map(|plane| self.unlink(plane))
    }

    fn check_link(&self, plane: usize, map: &Arc<Self>) -> Result<()> {
        let name = name_of(plane);
        let fault = if self.is_target() {
            format!("a render target cannot have a {name}")
        } else if map.is_target() {
            format!("a render target cannot be a {name}; make an image of its pixels with `read_pixels`")
        } else if map.key() == self.key() {
            format!("a picture cannot be its own {name}, nor can a part of it; use a separate picture")
        } else if map.leads_to(self) {
            format!("this {name} has the picture among its own maps, and maps cannot form a cycle")
        } else {
            return Ok(());
        };
        Err(Error::Invalid(fault))
    }

    fn check_size_of(&self, plane: usize, map: &Self) -> Result<()> {
        if map.size == self.size {
            return Ok(());
        }
        let [has, needs] = [map.size, self.size].map(|size| format!("{}x{}", size.x, size.y));
        Err(Error::Invalid(format!(
            "the {} is {has}, but must be the size of the whole picture, which is {needs}",
            name_of(plane)
        )))
    }

    /// Whether `other` is one of its maps, or one of theirs, and so on.
    fn leads_to(self: &Arc<Self>, other: &Self) -> bool {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![self.clone()];
        while let Some(texture) = waiting.pop() {
            if seen.insert(texture.key()) {
                waiting.extend(lock(&texture.links).maps.iter().flatten().cloned());
            }
        }
        seen.contains(&other.key())
    }
}

fn name_of(plane: usize) -> &'static str {
    if plane == Texture::NORMAL_MAP { "normal map" } else { "glow map" }
}
