//! Random sprites, exported by the rules of Aseprite 1.3 with each of its options, and played back.

use super::*;
use oorandom::Rand32;
use serde_json::json;
use std::ops::Range;

/// An artist may well name the sprite, or a layer that is not exported apart, as a tag is named.
const TAGS: [&str; 5] = ["walk", "walk left", "hit2", "fire_loop", "fur"];
const LAYERS: [&str; 2] = ["body", "Layer 2"];

#[derive(Debug)]
struct Drawing {
    frames: u32,
    /// In Aseprite's order. One may lie within the one before it.
    tags: Vec<(&'static str, Range<u32>)>,
    /// The cels that "Ignore Empty" leaves out, by layer and frame.
    empty: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frames {
    All,
    SplitTags,
    LastTag,
}

impl Drawing {
    fn random(random: &mut Rand32, has_empty_cels: bool) -> Self {
        let (mut frames, mut tags) = (0, Vec::new());
        let mut names = TAGS.into_iter().skip(random.rand_range(0..5) as usize);
        while let Some(name) = names.next() {
            let from = frames + random.rand_range(0..2);
            frames = from + random.rand_range(1..6);
            tags.push((name, from..frames));
            if frames - from > 3
                && let Some(inner) = names.next()
            {
                tags.push((inner, from + 1..frames - 1));
            }
        }
        frames += random.rand_range(0..3);
        // With nothing at an end of a sprite or a tag, some formats cannot tell where the counting starts.
        let is_end = |frame: u32| tags.iter().any(|(_, span)| frame == span.start || frame + 1 == span.end);
        let cels = (0..2).flat_map(|layer| (0..frames).map(move |frame| (layer, frame)));
        let may_be_empty =
            cels.filter(|&(layer, frame)| layer > 0 || frame > 0 && frame + 1 < frames && !is_end(frame));
        let empty = may_be_empty.filter(|_| has_empty_cels && random.rand_range(0..3) == 0).collect();
        Self { frames, tags, empty }
    }

    /// Each frame lasts as many seconds as its number, and is one wider than its layer's.
    fn export(&self, format: &str, choice: Frames, layers: usize) -> Atlas {
        let items: Vec<_> = match choice {
            Frames::All => vec![None],
            Frames::SplitTags => self.tags.iter().map(Some).collect(),
            Frames::LastTag => vec![self.tags.last()],
        };
        let mut frames = Vec::new();
        for (item, layer) in items.into_iter().flat_map(|item| (0..layers).map(move |layer| (item, layer))) {
            let span = item.map_or(0..self.frames, |tag| tag.1.clone());
            let mut format = format.to_owned();
            for (part, applies) in
                [(" ({layer})", layers > 1), (" #{tag}", item.is_some()), (" {frame}", span.len() > 1)]
            {
                format = format.replace(&format!("[{part}]"), if applies { part } else { "" });
            }
            for frame in span.clone().filter(|&frame| !self.empty.contains(&(layer, frame))) {
                let tag = item.or(self.tags.iter().rfind(|tag| tag.1.contains(&frame)));
                let (in_item, in_tag) = (frame - span.start, frame - tag.map_or(0, |tag| tag.1.start));
                let name = format
                    .replace("{layer}", if layers > 1 { LAYERS[layer] } else { "" })
                    .replace("{tag}", tag.map_or("", |tag| tag.0))
                    .replace("{frame}", &in_item.to_string())
                    .replace("{frame001}", &format!("{:03}", in_item + 1))
                    .replace("{tagframe}", &in_tag.to_string())
                    .replace("{tagframe1}", &(in_tag + 1).to_string());
                frames.push(json!({"filename": name, "frame": {"w": layer + 1, "h": 1}, "duration": frame * 1000}));
            }
        }
        let tag = |(name, span): &(&str, Range<u32>)| json!({"name": name, "from": span.start, "to": span.end - 1});
        let tags: Vec<_> = self.tags.iter().map(tag).collect();
        let listed = if layers > 1 { LAYERS } else { ["fur", "hit2"] };
        let meta = json!({"frameTags": tags, "layers": listed.map(|name| json!({"name": name}))});
        files([("sheet.json", json!({"frames": frames, "meta": meta}).to_string())]).load("sheet.json").unwrap()
    }

    #[track_caller]
    fn assert_plays(&self, format: &str, choice: Frames, layers: usize) {
        let atlas = self.export(format, choice, layers);
        let first = if choice == Frames::LastTag { self.tags.len() - 1 } else { 0 };
        for (tag, span) in &self.tags[first..] {
            for (layer, layer_name) in LAYERS.iter().enumerate().take(layers) {
                let name = if layer == 0 { (*tag).to_owned() } else { format!("{layer_name}/{tag}") };
                let animation = atlas.animation(&name).unwrap_or_default();
                let drawn = animation.frames().iter().filter(|(image, _)| atlas.images().any(|own| own.1 == image));
                let played: Vec<_> = drawn.map(|(image, time)| (image.size().x as usize - 1, *time as u32)).collect();
                let cels = span.clone().map(|frame| (layer, frame));
                let wanted: Vec<_> = cels.filter(|cel| !self.empty.contains(cel)).collect();
                assert_eq!(played, wanted, "{name} of {format}, {choice:?}, {layers} layers: {self:?}");
            }
        }
    }
}

/// The parts in brackets are there only when they apply.
const DEFAULT: &str = "walk[ ({layer})][ #{tag}][ {frame}].aseprite";
const WITH_TAGS: [&str; 5] = [
    DEFAULT,
    "{layer}:{tag}:{tagframe}",
    "cat_{layer}_{tag}_{frame}.png",
    "{tag}-{layer}-{tagframe1}",
    "cat ({layer}) {tag} {frame001}.aseprite",
];

#[test]
fn a_whole_sprite_plays_its_tags_whatever_its_frames_are_named() {
    let mut random = Rand32::new(1);
    for _ in 0..20 {
        let drawing = Drawing::random(&mut random, false);
        let others = ["{tag}", "walk", "walk{frame001}", "{tagframe}", "{frame}00", "walk {frame001}.aseprite"];
        for format in WITH_TAGS.into_iter().chain(others) {
            drawing.assert_plays(format, Frames::All, 1);
        }
    }
}

#[test]
fn each_tag_plays_its_own_frames_in_each_layer_however_the_sheet_was_split() {
    let mut random = Rand32::new(2);
    for round in 0..20 {
        let drawing = Drawing::random(&mut random, round % 2 == 0);
        for layers in [1, 2] {
            for format in WITH_TAGS {
                for choice in [Frames::All, Frames::SplitTags, Frames::LastTag] {
                    drawing.assert_plays(format, choice, layers);
                }
            }
            drawing.assert_plays("{layer} {frame}", Frames::All, layers);
            drawing.assert_plays("{layer} {frame001}", Frames::All, layers);
        }
    }
}
