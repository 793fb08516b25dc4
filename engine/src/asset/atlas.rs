//! Sprite atlases: many named frames on one sheet, or on a few.

mod aseprite;
mod document;
mod frame_names;
mod json;
mod layers;
mod notes;
mod plist;
mod polygon;
mod timeline;

use super::aseprite::is_aseprite;
use super::files::beside;
use super::{Animation, Asset, Assets, Image, Pixels};
use crate::base::{Error, Rect, Reloadable, Result};
use crate::format::{self, Data, Field};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The most frames in an atlas and its animations.
const MAX_FRAMES: usize = 1 << 20;
/// The most names that an error lists.
const MAX_LISTED: usize = 64;

/// Named images and animations from a cocos2d plist, TexturePacker JSON, Aseprite JSON or `.aseprite` file. Clones
/// are cheap.
///
/// Each image draws as it did before it was packed, and brings its anchor if the file gives one.
#[derive(Clone, Debug)]
pub struct Atlas(Reloadable<Contents>);

/// A named part of an Aseprite picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slice {
    /// The slice's name. A slice that changes over time has one entry for each change.
    pub name: String,
    /// The frame from which this entry holds.
    pub frame: usize,
    /// Where the slice lies in its frame, from the bottom left.
    pub bounds: Rect,
    /// The part of the frame that the slice covers, with its pivot as the anchor.
    pub image: Image,
    /// For a nine-slice, the borders that [`SpriteMode::NineSlice`](crate::SpriteMode) takes.
    pub borders: Option<[f32; 4]>,
    /// The artist's note.
    pub data: String,
}

#[derive(Debug, Default)]
struct Contents {
    path: String,
    frames: Vec<(String, Image)>,
    by_name: FxHashMap<String, usize>,
    animations: Vec<(String, Animation)>,
    /// All of an Aseprite file's tags, also those that have no frames on the sheet.
    tags: Vec<String>,
    slices: Vec<Slice>,
    source: Option<layers::Source>,
    /// How many clones of its frames, slices and animations there were when it had just been loaded.
    own_holders: usize,
    steps: usize,
    polygon_pixels: u64,
}

impl Atlas {
    fn new(mut contents: Contents) -> Self {
        contents.own_holders = contents.clones_of_parts();
        Self(Reloadable::new(contents))
    }

    /// The frame with this name or alias. Those of an `.aseprite` file are `"0"`, `"1"` and so on.
    pub fn image(&self, name: &str) -> Result<Image> {
        let index =
            self.0.by_name.get(name).ok_or_else(|| self.lacks("frame", name, self.images().map(|frame| frame.0)))?;
        Ok(self.0.frames[*index].1.clone())
    }

    /// Every frame with its name, in the file's order.
    pub fn images(&self) -> impl ExactSizeIterator<Item = (&str, &Image)> {
        self.0.frames.iter().map(|(name, image)| (name.as_str(), image))
    }

    /// The animation with this name: an Aseprite tag, or a TexturePacker animation at ten frames a
    /// second. The empty name is all of an Aseprite file's frames. Where layers or sprites were exported
    /// apart, `"shadow/walk"` is the tag `walk` of the one named `shadow`.
    pub fn animation(&self, name: &str) -> Result<Animation> {
        if let Some((_, animation)) = self.0.animations.iter().find(|animation| animation.0 == name) {
            return Ok(animation.clone());
        }
        if self.0.tags.iter().any(|tag| tag == name) {
            let cause =
                format!("none of its frames is known to be in the tag {name:?}; export it with Split Tags, or whole");
            return Err(Error::file(&self.0.path, cause));
        }
        Err(self.lacks("animation", name, self.0.animations.iter().map(|animation| &*animation.0)))
    }

    /// Every animation with its name, in the file's order.
    pub fn animations(&self) -> impl ExactSizeIterator<Item = (&str, &Animation)> {
        self.0.animations.iter().map(|(name, animation)| (name.as_str(), animation))
    }

    /// An Aseprite file's slices.
    pub fn slices(&self) -> &[Slice] {
        &self.0.slices
    }

    fn lacks<'a>(&self, kind: &str, name: &str, mut known: impl Iterator<Item = &'a str>) -> Error {
        let listed: Vec<_> = known.by_ref().take(MAX_LISTED).collect();
        let which = if known.next().is_some() { "its first are" } else { "it has" };
        Error::file(&self.0.path, format!("it has no {kind} {name:?}; {which} {listed:?}"))
    }
}

impl Asset for Atlas {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let bytes = assets.read(path)?;
        if is_aseprite(path, &bytes) {
            return Self::from_aseprite(path, &bytes);
        }
        let mut contents = Contents { path: path.into(), ..Contents::default() };
        if !bytes.starts_with(b"bplist") && format::text(path, &bytes)?.trim_start().starts_with('{') {
            contents.read_json(assets, path)?;
        } else {
            contents.read_plist(assets, &Field::root(path, &Data::from_plist(path, &bytes)?))?;
        }
        Ok(Self::new(contents))
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared() || self.0.clones_of_parts() > self.0.own_holders || self.has_choice_in_use()
    }

    fn reload(&self, newer: &Self) {
        self.reload_choices(newer);
        for (name, image) in self.images() {
            if let Some(&index) = newer.0.by_name.get(name) {
                let newer = &newer.0.frames[index].1;
                // A sheet is an asset of its own, and has been reloaded already.
                if self.0.source.is_some() {
                    image.pass_picture_to(newer);
                }
                image.replace(newer);
            }
        }
        // Slices may share a name, and are then paired in order.
        let mut slices: FxHashMap<_, Vec<&Image>> = FxHashMap::default();
        for slice in newer.slices().iter().rev() {
            slices.entry((&slice.name, slice.frame)).or_default().push(&slice.image);
        }
        for slice in self.slices() {
            if let Some(newer) = slices.get_mut(&(&slice.name, slice.frame)).and_then(Vec::pop) {
                slice.image.replace(newer);
            }
        }
        self.0.replace(&newer.0);
    }
}

/// The path of the sheet that `name` names. Tools write paths from the artist's computer, or none,
/// so it may also lie beside the atlas, under that name or the atlas's own.
fn sheet_path(assets: &Assets, name: &Field) -> String {
    let own = std::path::Path::new(name.file).with_extension("png").to_string_lossy().into_owned();
    let written = name.text_or_empty();
    if written.is_empty() {
        return own;
    }
    let [full, plain] =
        [written, written.rsplit(['/', '\\']).next().unwrap_or(written)].map(|written| beside(name.file, written));
    if !assets.exists(&full) && assets.exists(&plain) { plain } else { full }
}

/// Where a frame lies on its sheet, and in the picture that it was before trimming. y is down.
struct Packed {
    corner: Vec2,
    /// Before any rotation.
    size: Vec2,
    rotated: bool,
    trim: Vec2,
    source_size: Vec2,
}

impl Packed {
    fn cut(&self, sheet: &Image, place: &Field) -> Result<Image> {
        let corner = self.corner;
        let size = if self.rotated { Vec2::new(self.size.y, self.size.x) } else { self.size };
        if corner.min(size).min_element() < 0.0 || (corner + size).cmpgt(sheet.size()).any() {
            return Err(place.error(format!(
                "the frame at {corner} of size {size} does not lie within its sheet of {}",
                sheet.size()
            )));
        }
        if self.source_size.min_element() < 0.0 || self.source_size.max_element() > Pixels::MAX_SIDE as f32 {
            return Err(place.error(format!(
                "the source size {} is past the limit of {}",
                self.source_size,
                Pixels::MAX_SIDE
            )));
        }
        let region = sheet.region(corner.x as u32, corner.y as u32, size.x as u32, size.y as u32);
        let upright = if self.rotated && size.min_element() >= 1.0 { region.unrotated()? } else { region };
        Ok(upright.untrimmed(self.trim.x, self.trim.y, self.source_size.x as u32, self.source_size.y as u32))
    }
}

impl Contents {
    fn clones_of_parts(&self) -> usize {
        let animations = self.animations.iter().map(|(_, animation)| animation.holders());
        let images = self.frames.iter().map(|frame| &frame.1).chain(self.slices.iter().map(|slice| &slice.image));
        // Painted pictures are no assets of their own, so what was cut from them keeps the atlas loaded.
        let cuts = |image: &Image| if self.source.is_some() { Arc::strong_count(image.texture()) } else { 0 };
        images.map(|image| image.holders() + cuts(image)).chain(animations).sum()
    }

    fn add_frame(&mut self, name: &str, image: Image, place: &Field) -> Result<()> {
        self.count(1, place)?;
        self.by_name.entry(name.into()).or_insert(self.frames.len());
        self.frames.push((name.into(), image));
        Ok(())
    }

    fn count(&mut self, frames: usize, place: &Field) -> Result<()> {
        self.tally(frames).map_err(|cause| place.error(cause))
    }

    fn tally(&mut self, frames: usize) -> Result<(), String> {
        self.steps = self.steps.saturating_add(frames);
        if self.steps > MAX_FRAMES { Err(format!("it is past the limit of {MAX_FRAMES} frames")) } else { Ok(()) }
    }
}
