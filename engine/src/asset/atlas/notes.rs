//! What Aseprite's two formats share: the directions of tags, slices, and events.

use super::{Contents, Slice};
use crate::asset::aseprite::SliceShape;
use crate::asset::{Animation, FrameNotes, Image, SliceKey};
use crate::base::Rect;
use glam::Vec2;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::sync::Arc;

/// An image and its seconds, with the frame of the sprite that it shows.
pub(super) type Numbered = (usize, (Image, f32));

#[derive(Clone, Copy)]
pub(super) struct Direction {
    pub starts_at_end: bool,
    pub bounces: bool,
}

/// By their names in JSON, and in the order of their numbers in Aseprite's own files.
pub(super) const DIRECTIONS: [(&str, Direction); 4] = [
    ("forward", Direction { starts_at_end: false, bounces: false }),
    ("reverse", Direction { starts_at_end: true, bounces: false }),
    ("pingpong", Direction { starts_at_end: false, bounces: true }),
    ("pingpong_reverse", Direction { starts_at_end: true, bounces: true }),
];

impl Direction {
    /// One lap of a tag. `repeat` is 0 for ever, and counts each way of a ping-pong.
    pub fn lap(self, frames: Vec<Numbered>, notes: &Arc<FrameNotes>, repeat: u32) -> Animation {
        let laps = if self.bounces && frames.len() > 1 { repeat.div_ceil(2) } else { repeat };
        let forwards = Animation::numbered(frames, notes.clone(), (laps > 0).then_some(laps));
        let one_way = if self.starts_at_end { forwards.reversed() } else { forwards };
        if self.bounces { one_way.ping_pong() } else { one_way }
    }
}

/// The names in `event:step, event:dust`, which may also be on lines of their own, or share one `event:`.
fn event_names(text: &str) -> impl Iterator<Item = &str> {
    let names =
        text.lines().flat_map(|line| line.split(',').map(str::trim).skip_while(|part| !part.starts_with("event:")));
    names.map(|part| part.strip_prefix("event:").unwrap_or(part).trim()).filter(|name| !name.is_empty())
}

impl Contents {
    /// Notes the events in the user data of a frame's cels, each name once.
    pub(super) fn add_events<'a>(
        &mut self,
        notes: &mut FrameNotes,
        frame: usize,
        texts: impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let mut seen = FxHashSet::default();
        for text in texts {
            // Linked cels share a text, which is read for each.
            self.tally(text.len() / 256)?;
            for name in event_names(text).filter(|&name| seen.insert(name)) {
                self.tally(1)?;
                notes.events.entry(frame).or_default().push(name.into());
            }
        }
        Ok(())
    }

    /// Adds a slice's keys, each with the picture of its frame. Of two slices with one name, animations know the first.
    pub(super) fn add_slice(
        &mut self,
        notes: &mut FrameNotes,
        [name, data]: [&str; 2],
        keys: &[(&SliceShape, Image)],
    ) -> Result<(), String> {
        let mut by_frame = BTreeMap::new();
        for (key, picture) in keys {
            // Each key has a copy of the name and the note.
            self.tally(1 + (name.len() + data.len()) / 32)?;
            let &&SliceShape { frame, corner, size, center, pivot } = key;
            let bounds = Rect::new(corner.with_y(picture.size().y - corner.y - size.y), size);
            let pivot = pivot.map(|pivot| pivot.with_y(size.y - pivot.y));

            let whole = picture.untrimmed(-corner.x, -corner.y, size.x as u32, size.y as u32);
            let mut image = whole.region(0, 0, size.x as u32, size.y as u32);
            if let Some(pivot) = pivot {
                image = image.with_anchor(pivot / size.max(Vec2::ONE));
            }
            let borders = center.map(|(low, inner)| [low.x, size.x - low.x - inner.x, size.y - low.y - inner.y, low.y]);
            self.slices.push(Slice { name: name.into(), frame, bounds, image, borders, data: data.into() });

            let pivot = bounds.min + pivot.unwrap_or(size / 2.0);
            by_frame.insert(frame, (size.min_element() > 0.0).then_some(SliceKey { bounds, pivot }));
        }
        notes.slices.entry(name.into()).or_insert(by_frame);
        Ok(())
    }
}
