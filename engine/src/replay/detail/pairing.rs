//! Working out which of a node's children in the game is which in the recording.

use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Child<'a> {
    pub name: &'a str,
    /// A hash of it and all below it, but for its own z, which decides its place.
    pub likeness: u64,
}

/// For each child on the game's side and on the recording's, the place of its partner on the other.
pub(super) struct Pairs(pub [Vec<Option<usize>>; 2]);

impl Pairs {
    /// Pairs the children, from the surest signs to the weakest.
    pub fn new(sides: [&[Child]; 2]) -> Self {
        let [ours, theirs] = sides;
        let mut pairs = Self(sides.map(|side| vec![None; side.len()]));
        let start = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let end = ours[start..].iter().rev().zip(theirs[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        for place in 0..start {
            pairs.join(place, place);
        }
        for back in 1..=end {
            pairs.join(ours.len() - back, theirs.len() - back);
        }
        pairs.join_by(|side, place| Some(sides[side][place]));

        // Among many of a kind, one that has changed may look like another by chance.
        let changed = ours.iter().zip(theirs).filter(|(a, b)| a != b).count();
        let has_same_names = ours.iter().map(|child| child.name).eq(theirs.iter().map(|child| child.name));
        if has_same_names && changed <= pairs.single(0).count() {
            return Self(sides.map(|side| (0..side.len()).map(Some).collect()));
        }

        let counts = sides.map(count_names);
        let is_unique = |name| counts.iter().all(|counts| counts.get(name) == Some(&1));
        pairs.join_by(|side, place| Some(sides[side][place].name).filter(|&name| is_unique(name)));
        let gaps = [0, 1].map(|side| pairs.gaps(side));
        pairs.join_by(|side, place| Some((sides[side][place].name, gaps[side][place])));
        // One that has only been renamed.
        pairs.join_by(|side, place| Some((sides[side][place].likeness, gaps[side][place])));
        pairs
    }

    /// The places of those on a side that have no partner.
    pub fn single(&self, side: usize) -> impl Iterator<Item = usize> {
        (0..self.0[side].len()).filter(move |&place| self.0[side][place].is_none())
    }

    /// For each place on a side, how many before it have a partner.
    fn gaps(&self, side: usize) -> Vec<usize> {
        let mut gaps = vec![0];
        for (place, partner) in self.0[side].iter().enumerate() {
            gaps.push(gaps[place] + usize::from(partner.is_some()));
        }
        gaps
    }

    fn join(&mut self, ours: usize, theirs: usize) {
        self.0[0][ours] = Some(theirs);
        self.0[1][theirs] = Some(ours);
    }

    /// Pairs, in order, the single children for whose side and place `sign` gives the same.
    fn join_by<S: Hash + Eq>(&mut self, sign: impl Fn(usize, usize) -> Option<S>) {
        let mut waiting: FxHashMap<S, VecDeque<usize>> = FxHashMap::default();
        for place in self.single(1) {
            if let Some(sign) = sign(1, place) {
                waiting.entry(sign).or_default().push_back(place);
            }
        }
        for place in self.single(0).collect::<Vec<_>>() {
            if let Some(partner) = sign(0, place).and_then(|sign| waiting.get_mut(&sign)?.pop_front()) {
                self.join(place, partner);
            }
        }
    }
}

fn count_names<'a>(children: &[Child<'a>]) -> FxHashMap<&'a str, usize> {
    let mut counts = FxHashMap::default();
    for child in children {
        *counts.entry(child.name).or_default() += 1;
    }
    counts
}
