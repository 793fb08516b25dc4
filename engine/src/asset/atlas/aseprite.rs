//! What Aseprite adds to TexturePacker's JSON: durations, tags and slices.

use super::frame_names::Vocabulary;
use super::json::{FRAME_TIME, corner, size};
use super::timeline::{Export, Span, Timeline};
use super::{Contents, Slice};
use crate::asset::{Animation, Image};
use crate::base::{Rect, Result};
use crate::format::Field;
use glam::Vec2;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// Whether each plays backwards, and whether it then comes back.
const DIRECTIONS: [(&str, (bool, bool)); 4] = [
    ("forward", (false, false)),
    ("reverse", (true, false)),
    ("pingpong", (false, true)),
    ("pingpong_reverse", (true, true)),
];

struct Tag<'a> {
    place: Field<'a>,
    name: &'a str,
    span: Span,
    direction: (bool, bool),
}

impl<'a> Tag<'a> {
    fn read(place: Field<'a>) -> Result<Self> {
        let (from, to) = (place.get("from").whole::<u32>()?, place.get("to").whole::<i32>()?);
        // A tag whose frames were all left out may end just before it starts.
        let count = u64::try_from(i64::from(to) + 1 - i64::from(from))
            .map_err(|_| place.error(format!("it ends at frame {to}, before it starts at {from}")))?;
        Ok(Self {
            name: place.get("name").text()?,
            span: Span { from: from.into(), count },
            direction: place.get("direction").one_of(&DIRECTIONS)?,
            place,
        })
    }

    /// The tag's frames in one layer, and a blank wherever only the other `layers` have one, to stay in step with them.
    fn frames(&self, own: &Timeline, layers: &BTreeMap<u64, usize>, timed: &[(Image, f32)]) -> Vec<(Image, f32)> {
        let numbers = self.span.from..self.span.end();
        if own.by_number.range(numbers.clone()).next().is_none() {
            return Vec::new();
        }
        let blank = |size: Vec2| timed[0].0.region(0, 0, 0, 0).untrimmed(0.0, 0.0, size.x as u32, size.y as u32);
        let frame = |(number, &other): (&u64, &usize)| match own.by_number.get(number) {
            Some(&index) => timed[index].clone(),
            None => (blank(timed[other].0.size()), timed[other].1),
        };
        layers.range(numbers).map(frame).collect()
    }

    fn animation(&self, frames: Vec<(Image, f32)>) -> Animation {
        let (backwards, bounces) = self.direction;
        let forwards = Animation::timed(frames);
        let one_way = if backwards { forwards.reversed() } else { forwards };
        if bounces { one_way.ping_pong() } else { one_way }
    }
}

/// Whether the file is from a version that adjusted its tags for "Ignore Empty".
fn renumbers_tags(meta: &Field) -> bool {
    let patch = meta.get("version").text_or_empty().strip_prefix("1.2.").unwrap_or_default();
    let digits = patch.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    digits.parse::<u32>().is_ok_and(|patch| (14..=34).contains(&patch))
}

/// The title of the sprite that each tag belongs to, where that can be told. Each sprite's tags are listed together,
/// in the order of their first frames, and of two that start together the longer comes first.
fn owners<'a>(tags: &[Tag], timelines: &[Timeline<'a>]) -> Option<Vec<&'a str>> {
    let mut titles: Vec<&str> = timelines.iter().map(|timeline| timeline.title).collect();
    titles.dedup();
    for may_nest in [false, true] {
        let is_of_one_sprite = |before: &Tag, after: &Tag| {
            let is_nested = after.span.from == before.span.from && after.span.count < before.span.count;
            after.span.from > before.span.from || may_nest && is_nested && after.name != before.name
        };
        let groups: Vec<&[Tag]> = tags.chunk_by(is_of_one_sprite).collect();
        if groups.len() == titles.len() {
            return Some(groups.iter().zip(titles).flat_map(|(group, title)| vec![title; group.len()]).collect());
        }
    }
    None
}

impl Contents {
    pub(super) fn read_aseprite(&mut self, root: &Field) -> Result<()> {
        let meta = root.get("meta");
        let mut timed = Vec::new();
        let mut has_durations = false;
        for (frame, (_, image)) in root.get("frames").members().zip(&self.frames) {
            let duration = frame.get("duration");
            has_durations |= duration.exists();
            timed.push((image.clone(), duration.number_or(FRAME_TIME * 1000.0)? / 1000.0));
        }
        let tags = meta.get("frameTags").members().map(Tag::read).collect::<Result<Vec<_>>>()?;
        if !has_durations && tags.is_empty() && !meta.get("slices").exists() {
            return Ok(());
        }
        let vocabulary = Vocabulary {
            tags: tags.iter().enumerate().rev().map(|(index, tag)| (tag.name, index)).collect(),
            layers: meta.get("layers").members().map(|layer| layer.get("name").text_or_empty()).collect(),
        };
        let written: Vec<String> = self.frames.iter().take(timed.len()).map(|frame| frame.0.clone()).collect();
        let names: Vec<_> = written.iter().map(|name| vocabulary.parse(name)).collect();
        let spans = tags.iter().map(|tag| tag.span).collect();
        let timelines = Export::new(&names, spans, renumbers_tags(&meta)).timelines();
        // Each timeline is tried with each tag.
        self.count(timelines.len().saturating_mul(tags.len()), &meta.get("frameTags"))?;
        self.tags = tags.iter().map(|tag| tag.name.into()).collect();
        self.add_tags(&tags, &timelines, &timed)?;
        if has_durations {
            self.animations.push((String::new(), Animation::timed(timed)));
        }
        for slice in meta.get("slices").members() {
            self.add_slice(&slice, timelines.first())?;
        }
        Ok(())
    }

    /// A tag's plain name goes to the first timeline that has frames for it.
    fn add_tags(&mut self, tags: &[Tag], timelines: &[Timeline], timed: &[(Image, f32)]) -> Result<()> {
        let owners = owners(tags, timelines);
        let has_sprites = timelines.iter().any(|timeline| timeline.title != timelines[0].title);
        let mut named = FxHashSet::default();
        for sprite in timelines.chunk_by(|a, b| a.title == b.title) {
            let layers: BTreeMap<u64, usize> = sprite.iter().flat_map(|layer| layer.by_number.clone()).collect();
            for timeline in sprite {
                let parts = [if has_sprites { timeline.title } else { "" }, timeline.layer];
                let prefix: String =
                    parts.iter().filter(|part| !part.is_empty()).flat_map(|&part| [part, "/"]).collect();
                for (index, tag) in tags.iter().enumerate() {
                    let own = timeline.by_tag.get(&index);
                    if own.is_none() && owners.as_ref().is_some_and(|owners| owners[index] != timeline.title) {
                        continue;
                    }
                    let frames = match own {
                        Some(own) if own.len() as u64 == tag.span.count => {
                            own.iter().map(|&index| timed[index].clone()).collect()
                        }
                        _ => tag.frames(timeline, &layers, timed),
                    };
                    if frames.is_empty() {
                        continue;
                    }
                    self.count(frames.len() * 2 + (prefix.len() + tag.name.len()) / 32, &tag.place)?;
                    let animation = tag.animation(frames);
                    if named.insert(tag.name) {
                        self.animations.push((tag.name.into(), animation.clone()));
                    }
                    if !prefix.is_empty() {
                        self.animations.push((format!("{prefix}{}", tag.name), animation));
                    }
                }
            }
        }
        Ok(())
    }

    fn add_slice(&mut self, slice: &Field, timeline: Option<&Timeline>) -> Result<()> {
        let (name, data) = (slice.get("name").text()?, slice.get("data").text_or_empty());
        for key in slice.get("keys").members() {
            // Each key has a copy of the name and the note.
            self.count(1 + (name.len() + data.len()) / 32, &key)?;
            let frame: usize = key.get("frame").whole_or(0)?;
            // An export of some frames keeps the keys of them all.
            let frames = timeline.map(|timeline| &timeline.by_number);
            let shown = frames.and_then(|frames| frames.range(frame as u64..).next().or(frames.last_key_value()));
            let picture = &self.frames[*shown.ok_or_else(|| key.error("there are no frames"))?.1].1;
            let (at, extent) = (corner(&key.get("bounds"))?, size(&key.get("bounds"))?);
            let whole = picture.untrimmed(-at.x, -at.y, extent.x as u32, extent.y as u32);
            let mut image = whole.region(0, 0, extent.x as u32, extent.y as u32);
            if let Some(pivot) = key.get("pivot").present() {
                let pivot = corner(&pivot)?;
                image = image.with_anchor(pivot.with_y(extent.y - pivot.y) / extent.max(Vec2::ONE));
            }
            let mut borders = None;
            if let Some(center) = key.get("center").present() {
                let (low, inner) = (corner(&center)?, size(&center)?);
                borders = Some([low.x, extent.x - low.x - inner.x, extent.y - low.y - inner.y, low.y]);
            }
            let bounds = Rect::new(at.with_y(picture.size().y - at.y - extent.y), extent);
            self.slices.push(Slice { name: name.into(), frame, bounds, image, borders, data: data.into() });
        }
        Ok(())
    }
}
