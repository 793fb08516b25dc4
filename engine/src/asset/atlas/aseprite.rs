//! What Aseprite adds to TexturePacker's JSON: durations, tags, slices and events.

use super::Contents;
use super::frame_names::Vocabulary;
use super::json::{FRAME_TIME, corner, size};
use super::notes::{DIRECTIONS, Direction, Numbered};
use super::timeline::{Export, Span, Timeline};
use crate::asset::aseprite::SliceShape;
use crate::asset::{Animation, FrameNotes};
use crate::base::Result;
use crate::format::Field;
use glam::Vec2;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::sync::Arc;

struct Tag<'a> {
    place: Field<'a>,
    name: &'a str,
    span: Span,
    direction: Direction,
    repeat: u32,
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
            repeat: place.get("repeat").whole_or(0)?,
            place,
        })
    }

    /// The tag's frames in one layer, and a blank wherever only the other `layers` have one, to stay in step with them.
    fn frames(&self, own: &Timeline, layers: &BTreeMap<u64, usize>, timed: &[Numbered]) -> Vec<Numbered> {
        let numbers = self.span.from..self.span.end();
        if own.by_number.range(numbers.clone()).next().is_none() {
            return Vec::new();
        }
        let blank = |(number, (image, seconds)): &Numbered| {
            let Vec2 { x, y } = image.size();
            (*number, (image.region(0, 0, 0, 0).untrimmed(0.0, 0.0, x as u32, y as u32), *seconds))
        };
        let frame = |(number, &other): (&u64, &usize)| match own.by_number.get(number) {
            Some(&index) => timed[index].clone(),
            None => blank(&timed[other]),
        };
        layers.range(numbers).map(frame).collect()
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

fn has_sprites(timelines: &[Timeline]) -> bool {
    timelines.iter().any(|timeline| timeline.title != timelines[0].title)
}

fn slice_shape(key: &Field) -> Result<SliceShape> {
    let center = key.get("center");
    Ok(SliceShape {
        frame: key.get("frame").whole_or(0)?,
        corner: corner(&key.get("bounds"))?,
        size: size(&key.get("bounds"))?,
        center: if center.exists() { Some((corner(&center)?, size(&center)?)) } else { None },
        pivot: key.get("pivot").present().map(|pivot| corner(&pivot)).transpose()?,
    })
}

impl Contents {
    pub(super) fn read_aseprite(&mut self, root: &Field) -> Result<()> {
        let meta = root.get("meta");
        let mut timed = Vec::new();
        let mut has_durations = false;
        for (frame, (_, image)) in root.get("frames").members().zip(&self.frames) {
            let duration = frame.get("duration");
            has_durations |= duration.exists();
            timed.push((timed.len(), (image.clone(), duration.number_or(FRAME_TIME * 1000.0)? / 1000.0)));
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
        for &(index, number) in timelines.iter().flat_map(|timeline| &timeline.numbers) {
            timed[index].0 = number as usize;
        }
        let notes = self.read_json_notes(&meta, timelines.first())?;
        // Nothing says which of several sprites a slice or a cel belongs to.
        let notes = if has_sprites(&timelines) { Arc::default() } else { Arc::new(notes) };
        self.add_tags(&tags, &timelines, &timed, &notes)?;
        if has_durations {
            self.animations.push((String::new(), Animation::numbered(timed, notes, None)));
        }
        Ok(())
    }

    /// A tag's plain name goes to the first timeline that has frames for it.
    fn add_tags(
        &mut self,
        tags: &[Tag],
        timelines: &[Timeline],
        timed: &[Numbered],
        notes: &Arc<FrameNotes>,
    ) -> Result<()> {
        let owners = owners(tags, timelines);
        let has_sprites = has_sprites(timelines);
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
                    let animation = tag.direction.lap(frames, notes, tag.repeat);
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

    fn read_json_notes(&mut self, meta: &Field, timeline: Option<&Timeline>) -> Result<FrameNotes> {
        let mut notes = FrameNotes::default();
        let mut texts: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for cel in meta.get("layers").members().flat_map(|layer| layer.get("cels").members()) {
            texts.entry(cel.get("frame").whole_or(0)?).or_default().push(cel.get("data").text_or_empty());
        }
        for (frame, texts) in texts {
            self.add_events(&mut notes, frame, texts.into_iter()).map_err(|cause| meta.get("layers").error(cause))?;
        }
        for slice in meta.get("slices").members() {
            let texts = [slice.get("name").text()?, slice.get("data").text_or_empty()];
            let shapes = slice.get("keys").members().map(|key| slice_shape(&key)).collect::<Result<Vec<_>>>()?;
            let mut keys = Vec::new();
            for shape in &shapes {
                // An export of some frames keeps the keys of them all.
                let frames = timeline.map(|timeline| &timeline.by_number);
                let shown = frames.and_then(|all| all.range(shape.frame as u64..).next().or(all.last_key_value()));
                let (_, &index) = shown.ok_or_else(|| slice.error("there are no frames"))?;
                keys.push((shape, self.frames[index].1.clone()));
            }
            self.add_slice(&mut notes, texts, &keys).map_err(|cause| slice.get("keys").error(cause))?;
        }
        Ok(notes)
    }
}
