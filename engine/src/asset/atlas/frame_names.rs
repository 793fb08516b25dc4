//! What the name of an Aseprite frame says of it. By default that is `title (layer) #tag 0.aseprite`, with only the
//! parts that apply, but the artist may give any format.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// A longer name is not looked into, and a tag or a layer is looked for among so many of a name's last words.
const MAX_NAME: usize = 512;
const MAX_WORDS: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct FrameName<'a> {
    /// The sprite's title, which can only be told in the default format.
    pub title: Option<&'a str>,
    pub layer: Option<&'a str>,
    /// An index among the file's tags.
    pub tag: Option<usize>,
    pub number: Option<u32>,
}

/// The names of a file's tags and layers.
pub(super) struct Vocabulary<'a> {
    pub tags: FxHashMap<&'a str, usize>,
    pub layers: FxHashSet<&'a str>,
}

impl Vocabulary<'_> {
    pub fn parse<'a>(&self, name: &'a str) -> FrameName<'a> {
        if name.len() > MAX_NAME {
            return FrameName::default();
        }
        let (stem, extension) = match name.rsplit_once('.') {
            Some((stem, extension)) if ["aseprite", "ase", "png", "gif"].contains(&extension) => (stem, extension),
            _ => (name, ""),
        };
        let default = if extension.is_empty() { None } else { self.default_format(stem, extension.starts_with("ase")) };
        default.unwrap_or_else(|| self.any_format(stem))
    }

    fn default_format<'a>(&self, stem: &'a str, is_sprite_file: bool) -> Option<FrameName<'a>> {
        let tagged = |text: &'a str| {
            text.match_indices(" #").find_map(|(at, _)| Some((&text[..at], *self.tags.get(&text[at + 2..])?)))
        };
        // A tag of one frame has no number, but its name may end in one.
        let (rest, number) = match stem.rsplit_once(' ') {
            Some((rest, digits)) if tagged(stem).is_none() && digits.parse::<u32>().is_ok() => {
                (rest, digits.parse().ok())
            }
            _ => (stem, None),
        };
        let (rest, tag) = tagged(rest).map_or((rest, None), |(rest, tag)| (rest, Some(tag)));
        let (title, layer) = match rest.strip_suffix(')').and_then(|rest| rest.split_once(" (")) {
            Some((title, layer)) => (title, Some(layer)),
            None => (rest, None),
        };
        // With none of the marks, a title that holds a tag or a layer is more likely a format of the artist's own.
        let is_marked = tag.is_some() || layer.is_some() && is_sprite_file;
        let is_plain = || {
            let other = self.any_format(title);
            is_sprite_file && number.is_some() && other.tag.is_none() && other.layer.is_none_or(|layer| layer == title)
        };
        (is_marked || is_plain()).then_some(FrameName { title: Some(title), layer, tag, number })
    }

    fn any_format<'a>(&self, stem: &'a str) -> FrameName<'a> {
        let edges = word_edges(stem);
        let tag = longest(stem, &edges, |words| self.tags.contains_key(&stem[words]));
        // A layer may be named as a tag is, but one word cannot be both.
        let layer = longest(stem, &edges, |words| {
            (words.end <= tag.start || words.start >= tag.end) && self.layers.contains(&stem[words])
        });
        let rest = &stem[tag.end.max(layer.end)..];
        let digits = &rest[rest.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
        FrameName {
            title: None,
            layer: (!layer.is_empty()).then(|| &stem[layer]),
            tag: self.tags.get(&stem[tag.clone()]).copied().filter(|_| !tag.is_empty()),
            number: digits.parse().ok(),
        }
    }
}

/// The longest run of words that is wanted and is no number, or an empty one. Of two as long the later counts, since
/// the title tends to come first.
fn longest(text: &str, edges: &[usize], is_wanted: impl Fn(Range<usize>) -> bool) -> Range<usize> {
    let mut best = 0..0;
    for (at, &start) in edges.iter().enumerate() {
        for &end in &edges[at + 1..] {
            if end - start >= best.len() && is_wanted(start..end) && text[start..end].parse::<u32>().is_err() {
                best = start..end;
            }
        }
    }
    best
}

/// Where the last few words of the text start and end. A run of digits is a word, and so is each sign.
fn word_edges(text: &str) -> Vec<usize> {
    let mut edges = Vec::new();
    let mut before = ' ';
    for (at, letter) in text.char_indices() {
        let goes_on = letter.is_alphabetic() && before.is_alphabetic() || letter.is_numeric() && before.is_numeric();
        if !goes_on {
            edges.push(at);
        }
        before = letter;
    }
    edges.push(text.len());
    edges.split_off(edges.len().saturating_sub(MAX_WORDS + 1))
}
