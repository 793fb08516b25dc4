//! The frames, tags and slices of one of Aseprite's own files, as an atlas.

use super::Contents;
use super::notes::{DIRECTIONS, Numbered};
use crate::asset::aseprite::{Area, Canvas, Document, Painter, Tag};
use crate::asset::{Animation, FrameNotes, Image, Pixels};
use crate::base::Result;
use glam::{IVec2, UVec2};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::BuildHasher;
use std::sync::Arc;

impl Contents {
    /// The atlas of the layers that are `shown`.
    pub(super) fn from_document(document: &Document, shown: &[bool]) -> Result<Self> {
        let mut contents = Self { path: document.path.clone(), ..Self::default() };
        for (number, image) in paint_frames(document, shown)?.into_iter().enumerate() {
            contents.by_name.insert(number.to_string(), number);
            contents.frames.push((number.to_string(), image));
        }
        contents.steps = contents.frames.len();
        let notes = Arc::new(contents.read_notes(document)?);
        let mut named = FxHashSet::default();
        for tag in document.tags.iter().filter(|tag| named.insert(&tag.name)) {
            let added = contents.add_tag(document, tag, &notes);
            added.map_err(|cause| document.error(format!("the tag {:?}: {cause}", tag.name)))?;
        }
        if !named.contains(&String::new()) {
            let all = (0..document.frames.len()).map(|number| contents.numbered(document, number));
            contents.animations.push((String::new(), Animation::numbered(all, notes, None)));
        }
        Ok(contents)
    }

    fn numbered(&self, document: &Document, number: usize) -> Numbered {
        (number, (self.frames[number].1.clone(), document.frames[number].seconds))
    }

    fn read_notes(&mut self, document: &Document) -> Result<FrameNotes> {
        let mut notes = FrameNotes::default();
        for (number, frame) in document.frames.iter().enumerate() {
            let added = self.add_events(&mut notes, number, frame.texts());
            added.map_err(|cause| document.error(format!("the events of frame {number}: {cause}")))?;
        }
        let last = self.frames.len() - 1;
        for slice in &document.slices {
            let keys: Vec<_> = slice.keys.iter().map(|key| (key, self.frames[key.frame.min(last)].1.clone())).collect();
            let added = self.add_slice(&mut notes, [&slice.name, &slice.text], &keys);
            added.map_err(|cause| document.error(format!("the slice {:?}: {cause}", slice.name)))?;
        }
        Ok(notes)
    }

    fn add_tag(&mut self, document: &Document, tag: &Tag, notes: &Arc<FrameNotes>) -> Result<(), String> {
        let direction = DIRECTIONS[tag.direction].1;
        let way = tag.frames.len() - 1;
        let animation = if direction.bounces && tag.repeat > 0 && way > 0 {
            // It ends on a frame where it would turn, so it is no number of whole laps.
            let steps = (tag.repeat as usize).saturating_mul(way).saturating_add(1);
            self.tally(steps)?;
            let lead = if direction.starts_at_end { way } else { 0 };
            let numbers = (lead..lead + steps).map(|step| tag.frames.end - 1 - way.abs_diff(step % (2 * way)));
            Animation::numbered(numbers.map(|number| self.numbered(document, number)), notes.clone(), Some(1))
        } else {
            self.tally(tag.frames.len() * 2)?;
            direction.lap(tag.frames.clone().map(|number| self.numbered(document, number)).collect(), notes, tag.repeat)
        };
        self.animations.push((tag.name.clone(), animation));
        Ok(())
    }
}

/// An image of the canvas's size for each frame. Each has its own handle, since a reload may part frames that were alike.
fn paint_frames(document: &Document, shown: &[bool]) -> Result<Vec<Image>> {
    let plans = document.plan(document.frames.len(), shown)?;
    let mut painter = Painter::new(document);
    let mut pictures = Pictures::default();
    let mut parts = Vec::new();
    for plan in &plans.distinct {
        let trimmed = trim(painter.paint(plan)?, document.size);
        parts.push((trimmed.area.min.as_vec2(), pictures.share(trimmed.into_pixels()?)));
    }
    let frames = plans.of_frame.iter().map(|&plan| &parts[plan]);
    Ok(frames.map(|(at, part)| part.untrimmed(at.x, at.y, document.size.x, document.size.y)).collect())
}

/// Keeps one clear pixel around what shows, so that a smooth filter fades its edge as it would on the whole canvas.
fn trim(painted: Canvas, size: UVec2) -> Canvas {
    let inked = painted.inked();
    let kept = Area { min: inked.min - 1, max: inked.max + 1 }.intersection(Area::new(IVec2::ZERO, size));
    if kept == painted.area {
        return painted;
    }
    let mut trimmed = Canvas::clear(kept);
    trimmed.paste(&painted, IVec2::ZERO);
    trimmed
}

/// The pictures so far, by the hash of their pixels.
#[derive(Default)]
struct Pictures(FxHashMap<u64, Image>);

impl Pictures {
    /// An image of `pixels`, which is an earlier one if that has the same.
    fn share(&mut self, pixels: Pixels) -> Image {
        let hash = FxBuildHasher.hash_one((pixels.width(), pixels.bytes()));
        if let Some(known) = self.0.get(&hash)
            && known.texture().pixels().is_some_and(|theirs| *theirs == pixels)
        {
            return known.clone();
        }
        let image = Image::new(pixels);
        self.0.insert(hash, image.clone());
        image
    }
}
