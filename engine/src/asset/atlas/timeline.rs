//! Which of a sprite's frames each frame of an Aseprite sheet shows.
//!
//! Tags and slices count the frames of the whole sprite. A sheet may hold only some of those, or hold them once for
//! each layer or tag, and nothing but the frames' names says so.

use super::frame_names::FrameName;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The frames of the sprite that a tag covers: `count` of them, starting at `from`.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub from: u64,
    pub count: u64,
}

impl Span {
    pub fn end(self) -> u64 {
        self.from + self.count
    }
}

/// One layer of one sprite, or all of a sprite whose layers were not split.
#[derive(Default)]
pub(super) struct Timeline<'a> {
    pub title: &'a str,
    pub layer: &'a str,
    /// Its frames, as indices into the sheet's.
    members: Vec<usize>,
    /// Those of them whose numbers in the sprite are known, each with that number.
    pub numbers: Vec<(usize, u64)>,
    /// The same, by their numbers in the sprite.
    pub by_number: BTreeMap<u64, usize>,
    /// Those that are named after each tag. A frame that two tags share is exported once for each.
    pub by_tag: FxHashMap<usize, Vec<usize>>,
}

/// What the numbers in the frames' names count. One format names them all, so one of these holds for a whole sheet.
#[derive(Clone, Copy)]
enum Counting {
    /// The frames of the tag that the name has, from `base`.
    Tag { base: u64 },
    /// The frames of the sprite, from `base`.
    Sprite { base: u64 },
    /// Nothing of use. The frames follow one another from the sprite's frame `start`.
    Order { start: u64 },
}

/// What is known of an export.
pub(super) struct Export<'a> {
    names: &'a [FrameName<'a>],
    tags: Vec<Span>,
    /// How many frames the sprite must have for its tags.
    end: u64,
    /// Whether the names are in the default format, which counts from 0.
    is_default: bool,
    /// Whether this version of Aseprite took the empty frames that it left out off the tags' numbers.
    renumbers_tags: bool,
}

impl<'a> Export<'a> {
    pub fn new(names: &'a [FrameName<'a>], tags: Vec<Span>, renumbers_tags: bool) -> Self {
        let end = tags.iter().map(|span| span.end()).max().unwrap_or(0);
        let has_titles = names.iter().all(|name| name.title.is_some());
        // The tags of several sprites overlap, so they cannot need every frame of the sheet.
        let only_seem_titles = names.len() as u64 == end && names.iter().any(|name| name.title != names[0].title);
        Self { names, tags, end, is_default: has_titles && !only_seem_titles, renumbers_tags }
    }

    /// The sheet's timelines, in the order of their first frames.
    pub fn timelines(&self) -> Vec<Timeline<'a>> {
        let mut timelines = self.split();
        let counting = self.counting_by_tags(&timelines).unwrap_or_else(|| self.counting_without_tags(&timelines));
        for timeline in &mut timelines {
            let numbers = self.numbers(timeline, counting).unwrap_or_default();
            for (number, &index) in numbers.into_iter().zip(&timeline.members) {
                timeline.numbers.push((index, number));
                timeline.by_number.entry(number).or_insert(index);
                if let (Counting::Tag { .. }, Some(tag)) = (counting, self.names[index].tag) {
                    timeline.by_tag.entry(tag).or_default().push(index);
                }
            }
        }
        timelines
    }

    fn split(&self) -> Vec<Timeline<'a>> {
        let has_layers = self.is_default || self.names.iter().all(|name| name.layer.is_some());
        let mut timelines: Vec<Timeline> = Vec::new();
        let mut places = FxHashMap::default();
        for (index, name) in self.names.iter().enumerate() {
            let title = name.title.filter(|_| self.is_default).unwrap_or_default();
            let layer = name.layer.filter(|_| has_layers).unwrap_or_default();
            let place = *places.entry((title, layer)).or_insert(timelines.len());
            if place == timelines.len() {
                timelines.push(Timeline { title, layer, ..Timeline::default() });
            }
            timelines[place].members.push(index);
        }
        timelines
    }

    /// Each frame's number in the sprite. `None` if the names cannot have been counted in that way.
    fn numbers(&self, timeline: &Timeline, counting: Counting) -> Option<Vec<u64>> {
        let (base, in_tag) = match counting {
            Counting::Tag { base } => (base, true),
            Counting::Sprite { base } => (base, false),
            Counting::Order { start } => return Some((start..).take(timeline.members.len()).collect()),
        };
        let mut numbers = Vec::new();
        // Split tags come one after another, and may share frames. Any other export is in the sprite's order.
        let may_be_split = in_tag && timeline.members.iter().all(|&index| self.names[index].tag.is_some());
        let mut latest = FxHashMap::default();
        for &index in &timeline.members {
            let name = self.names[index];
            // The default format has no number for an only frame.
            let written = name.number.or(self.is_default.then_some(0))?;
            let start = name.tag.filter(|_| in_tag).map_or(0, |tag| self.tags[tag].from);
            let number = start + u64::from(written).checked_sub(base)?;
            let before = latest.insert(name.tag.filter(|_| may_be_split), number);
            if before.is_some_and(|before| before >= number) {
                return None;
            }
            numbers.push(number);
        }
        Some(numbers)
    }

    /// The counting that puts every frame within the tag that it is named after, if there is one. A word may only
    /// look like a tag, as when the sprite has the title of one.
    fn counting_by_tags(&self, timelines: &[Timeline]) -> Option<Counting> {
        if self.names.iter().all(|name| name.tag.is_none()) {
            return None;
        }
        let is_in_its_tag = |(number, &index): (u64, &usize)| {
            self.names[index].tag.is_none_or(|tag| (self.tags[tag].from..self.tags[tag].end()).contains(&number))
        };
        let fits = |timeline: &Timeline, counting| {
            let numbers = self.numbers(timeline, counting);
            numbers.is_some_and(|numbers| numbers.into_iter().zip(&timeline.members).all(is_in_its_tag))
        };
        let mut countings = (0..=1).flat_map(|base| [Counting::Tag { base }, Counting::Sprite { base }]);
        countings.find(|&counting| timelines.iter().all(|timeline| fits(timeline, counting)))
    }

    /// The numbers in the names count where they show that frames were left out.
    fn counting_without_tags(&self, timelines: &[Timeline]) -> Counting {
        let count = timelines.iter().map(|timeline| timeline.members.len() as u64).max().unwrap_or(0);
        let in_order = Counting::Order { start: self.start_of_only_tag(count).unwrap_or(0) };
        let written = timelines.iter().map(|timeline| self.numbers(timeline, Counting::Sprite { base: 0 }));
        let written = written.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        let (Some(&first), Some(&last)) = (written.iter().min(), written.iter().max()) else { return in_order };
        let has_enough = count >= self.end;
        let has_gaps = timelines.iter().any(|timeline| timeline.members.len() as u64 <= last - first);
        let are_tags_right = self.renumbers_tags && timelines.len() == 1 && has_enough;
        // A format of the artist's own may end in a duration, or count from a hundred.
        let count_something_else = !self.is_default && (first > self.end || last > 2 * (count + self.end));
        let is_unbroken = match first {
            _ if has_gaps => false,
            0 => true,
            1 => has_enough || !self.is_default && self.start_of_only_tag(count).is_some(),
            _ => has_enough && !self.is_default,
        };
        if are_tags_right || count_something_else || is_unbroken {
            return in_order;
        }
        Counting::Sprite { base: u64::from(!self.is_default && first > 0 && last >= self.end) }
    }

    /// Where the tag starts that a sheet of `count` frames must be the export of: no other is as long, and some
    /// lie wholly beyond those frames.
    fn start_of_only_tag(&self, count: u64) -> Option<u64> {
        let is_partial = self.tags.iter().any(|span| span.count > 0 && span.from >= count);
        let mut as_long = self.tags.iter().filter(|span| span.count == count);
        match (as_long.next(), as_long.next()) {
            (Some(only), None) if is_partial => Some(only.from),
            _ => None,
        }
    }
}
