//! A recording's detail: all that the state hash covers, written as what changed in each frame.
//!
//! The text of a line is words such as `x=310.25`, each ended by `;`. It is not nested JSON, so that a line costs no more
//! memory than its length, and whatever has no use for it passes over one string.

mod explain;
mod pairing;
mod reader;
mod words;
mod writer;

pub(super) use reader::Reader;
pub(crate) use words::{Exact, Plain};
pub(crate) use writer::{Sighting, Writer};

use crate::tree::Node;

/// The most nodes that detail can tell of.
const MAX_NODES: usize = 1_000_000;

/// The entry whose children are the scenes, and then the notification node. No link leads to it, so as a link it is "none".
const GAME: u32 = 0;

/// The inspector's names for a node's numbers, and `alpha`, which it does not show.
const NUMBERS: [&str; 18] = [
    "x", "y", "scale x", "scale y", "width", "height", "anchor x", "anchor y", "skew x", "skew y", "rotation", "red",
    "green", "blue", "alpha", "opacity", "visible", "z",
];
const VISIBLE: usize = 16;
const Z: usize = 17;

/// The lists that a node has, in which `,` ends each item.
const DUTIES: [&str; 4] = ["timers", "actions", "animations", "tasks"];
pub(crate) type Duties = [String; DUTIES.len()];
static NO_DUTIES: Duties = [const { String::new() }; DUTIES.len()];

/// The bits of each of [`NUMBERS`].
fn numbers_of(node: &Node) -> [u32; NUMBERS.len()] {
    let Node { position: at, rotation, scale, skew, anchor, size, color, opacity, z, visible } = *node;
    let floats = [
        at.x, at.y, scale.x, scale.y, size.x, size.y, anchor.x, anchor.y, skew.x, skew.y, rotation, color.r, color.g,
        color.b, color.a, opacity,
    ];
    let mut numbers = [0; NUMBERS.len()];
    numbers[..VISIBLE].copy_from_slice(&floats.map(f32::to_bits));
    numbers[VISIBLE] = visible.into();
    numbers[Z] = z as u32;
    numbers
}

/// What is known of a node. One that has left the game stays, with no link to it, until another takes its entry.
struct Entry {
    /// It tells nodes apart, but is no part of the state.
    name: Box<str>,
    numbers: [u32; NUMBERS.len()],
    duties: Option<Box<Duties>>,
    /// The keys of its first child and its next sibling.
    child: u32,
    next: u32,
}

impl Entry {
    fn new() -> Self {
        Self { name: "".into(), numbers: numbers_of(&Node::default()), duties: None, child: GAME, next: GAME }
    }

    fn duties(&self) -> &Duties {
        self.duties.as_deref().unwrap_or(&NO_DUTIES)
    }

    fn set_duty(&mut self, kind: usize, list: &str) {
        list.clone_into(&mut self.duties.get_or_insert_default()[kind]);
    }

    /// Whether it has the same state and the same kinds of link.
    fn agrees_with(&self, other: &Self) -> bool {
        let shape = |entry: &Self| (entry.child == GAME, entry.next == GAME);
        let are_idle = self.duties.is_none() && other.duties.is_none();
        self.numbers == other.numbers && shape(self) == shape(other) && (are_idle || self.duties() == other.duties())
    }
}

/// A game at the end of a frame. Keys differ from run to run, so two of these are compared by their links.
pub(crate) struct State {
    /// By key.
    entries: Vec<Entry>,
    time: f64,
    /// How fast game time runs. It lets a reader work out the next frame's time, which is written only if it is another.
    rate: f32,
    /// The generator's next number.
    random: u64,
}

impl Default for State {
    fn default() -> Self {
        Self { entries: vec![Entry::new()], time: 0.0, rate: 0.0, random: 0 }
    }
}

impl State {
    fn begin_frame(&mut self, dt: f32) {
        self.time += f64::from(dt * self.rate);
    }

    fn entry(&self, key: u32) -> &Entry {
        &self.entries[key as usize]
    }

    /// It has no end if the links of a damaged recording form a loop.
    fn children(&self, key: u32) -> impl Iterator<Item = u32> {
        let links = std::iter::successors(Some(self.entry(key).child), |&child| Some(self.entry(child).next));
        links.take_while(|&child| child != GAME)
    }

    /// It ends if either is a tree. `pending` is a buffer.
    fn agrees_with(&self, other: &Self, pending: &mut Vec<(u32, u32)>) -> bool {
        pending.clear();
        pending.push((GAME, GAME));
        while let Some((ours, theirs)) = pending.pop() {
            let (ours, theirs) = (self.entry(ours), other.entry(theirs));
            if !ours.agrees_with(theirs) {
                return false;
            }
            if ours.next != GAME {
                pending.push((ours.next, theirs.next));
            }
            if ours.child != GAME {
                pending.push((ours.child, theirs.child));
            }
        }
        self.time.to_bits() == other.time.to_bits() && self.random == other.random
    }
}
