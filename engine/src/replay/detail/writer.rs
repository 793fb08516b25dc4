//! Following a game from frame to frame, and writing what has changed in it.

use super::words::{Exact, Number, Plain};
use super::{DUTIES, Duties, Entry, GAME, MAX_NODES, NO_DUTIES, NUMBERS, State, numbers_of};
use crate::tree::Node;
use std::fmt::{Display, Write};

/// The most text in a line, and in all lines. These keep a recording within the limits on reading one.
const MAX_LINE: usize = 64 << 20;
const MAX_TOTAL: usize = 768 << 20;

/// A node as it is now. Nodes are given by their indices in the tree.
pub(crate) struct Sighting<'a> {
    pub index: u32,
    pub node: &'a Node,
    pub duties: Option<&'a Duties>,
    pub child: Option<u32>,
    pub next: Option<u32>,
    /// A number that changes when its name does.
    pub stamp: u64,
}

pub(crate) struct Writer {
    pub(super) state: State,
    /// By index in the tree, a node's key and its last stamp.
    known: Vec<(u32, Option<u64>)>,
    text: Text,
    total: usize,
}

struct Text {
    line: String,
    /// Whether there is a recording to write for.
    is_wanted: bool,
    /// The entry that the line's last words were about.
    subject: u32,
}

impl Text {
    fn add(&mut self, word: &str, value: impl Display) {
        if self.is_wanted {
            _ = write!(self.line, "{word}={value};");
        }
    }

    fn add_about(&mut self, key: u32, word: &str, value: impl Display) {
        if self.subject != key {
            self.add("node", key);
            self.subject = key;
        }
        self.add(word, value);
    }
}

impl Writer {
    /// One that only follows the game, unless it `writes`.
    pub fn new(writes: bool) -> Self {
        let text = Text { line: String::new(), is_wanted: writes, subject: GAME };
        Self { state: State::default(), known: Vec::new(), text, total: 0 }
    }

    pub fn writes(&self) -> bool {
        self.text.is_wanted
    }

    /// Begins the line for a frame of `dt`. `random` is the generator's next number, and `first` is the lowest scene.
    pub fn begin(&mut self, dt: f32, time: f64, rate: f32, random: u64, first: Option<u32>) {
        let Self { state, text, .. } = self;
        text.line.clear();
        text.subject = GAME;
        state.begin_frame(dt);
        if std::mem::replace(&mut state.time, time).to_bits() != time.to_bits() {
            text.add("time", Exact(time));
        }
        if std::mem::replace(&mut state.rate, rate) != rate {
            text.add("rate", Exact(rate));
        }
        if std::mem::replace(&mut state.random, random) != random {
            text.add("random", format_args!("{random:x}"));
        }
        self.link(GAME, first, None);
    }

    /// Notes a node, which must come after its parent and its earlier siblings.
    pub fn see(&mut self, seen: Sighting, name: impl FnOnce() -> String) {
        let (key, stamp) = &mut self.known[seen.index as usize];
        let key = *key;
        let entry = &mut self.state.entries[key as usize];
        if stamp.replace(seen.stamp) != Some(seen.stamp) {
            entry.name = Plain(&name()).to_string().into();
            self.text.add_about(key, "name", &entry.name);
        }
        let numbers = numbers_of(seen.node);
        if numbers != entry.numbers {
            for (place, bits) in numbers.into_iter().enumerate() {
                if std::mem::replace(&mut entry.numbers[place], bits) != bits {
                    self.text.add_about(key, NUMBERS[place], Number(place, bits));
                }
            }
        }
        if seen.duties.is_some() || entry.duties.is_some() {
            for (kind, list) in seen.duties.unwrap_or(&NO_DUTIES).iter().enumerate() {
                if entry.duties()[kind] != *list {
                    entry.set_duty(kind, list);
                    self.text.add_about(key, DUTIES[kind], list);
                }
            }
        }
        self.link(key, seen.child, seen.next);
    }

    fn link(&mut self, key: u32, child: Option<u32>, next: Option<u32>) {
        let child = self.key_of(child);
        let next = self.key_of(next);
        let entry = &mut self.state.entries[key as usize];
        if std::mem::replace(&mut entry.child, child) != child {
            self.text.add_about(key, "child", child);
        }
        if std::mem::replace(&mut entry.next, next) != next {
            self.text.add_about(key, "next", next);
        }
    }

    /// Keys are given out in the order in which they are first written, so that no number can claim much memory.
    fn key_of(&mut self, index: Option<u32>) -> u32 {
        let Some(index) = index.map(|index| index as usize) else { return GAME };
        if index >= self.known.len() {
            self.known.resize(index + 1, (GAME, None));
        }
        if self.known[index].0 == GAME {
            self.known[index].0 = self.state.entries.len() as u32;
            self.state.entries.push(Entry::new());
        }
        self.known[index].0
    }

    /// The index in the tree of the node with this key.
    pub(super) fn index_of(&self, key: u32) -> Option<u32> {
        self.known.iter().position(|known| known.0 == key).map(|index| index as u32)
    }

    /// The frame's line, which is empty if nothing has changed. Past a limit, it is the word that ends the detail.
    pub fn finish(&mut self) -> &mut String {
        let text = &mut self.text;
        self.total += text.line.len();
        let is_past_limit =
            self.state.entries.len() - 1 > MAX_NODES || text.line.len() > MAX_LINE || self.total > MAX_TOTAL;
        if text.is_wanted && is_past_limit {
            log::warn!(
                "the recording goes on without detail, which is past its limit of a million nodes, 64 MiB a frame or 768 MiB in all"
            );
            text.line = "end=;".into();
            text.is_wanted = false;
        }
        &mut text.line
    }
}
