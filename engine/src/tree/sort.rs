//! Sorting a node's children by y, so that what stands lower is drawn in front.

use super::{Flags, Tree, ordered};
use crate::base::NONE;
use crate::draw::{Entry, Skin};

/// A place in the draw list within the subtree being sorted, and what it held before.
struct Seat {
    run: u32,
    index: u16,
    first_quad: u32,
    entry: Entry,
    /// That of its quad, if the entry has a mover.
    skin: Skin,
}

#[derive(Default)]
pub(super) struct Sorting {
    seats: Vec<Seat>,
    /// One for each seat.
    keys: Vec<Key>,
}

/// Where a node belongs, as one number, which sorts fastest. A child's descendants share its z and its depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u128);

impl Key {
    const SIGN: u32 = 1 << 31;

    /// `child` is the node, or `NONE` if that is the parent or a deeper descendant.
    fn new(z: i32, depth: i32, seat: u32, child: u32) -> Self {
        let words = [z as u32 ^ Self::SIGN, depth as u32 ^ Self::SIGN, seat, child];
        Self(words.into_iter().fold(0, |key, word| key << 32 | u128::from(word)))
    }

    fn z(self) -> i32 {
        ((self.0 >> 96) as u32 ^ Self::SIGN) as i32
    }

    fn seat(self) -> usize {
        (self.0 >> 32) as u32 as usize
    }

    fn child(self) -> u32 {
        self.0 as u32
    }
}

impl Tree {
    pub fn set_sorted_by_y(&mut self, index: u32, on: bool) {
        let id = self.id(index);
        self.sorted_by_y.retain(|&other| other != id);
        if on {
            self.sorted_by_y.push(id);
            self.touch(index);
        }
    }

    pub(super) fn sort_by_y(&mut self) {
        let mut parents = std::mem::take(&mut self.sorted_by_y);
        parents.retain(|&parent| self.held(parent).is_some());
        for parent in parents.iter().map(|parent| parent.index()) {
            if self.is_staged(parent) && self.may_have_moved(parent) {
                self.sort_children(parent);
            }
        }
        self.sorted_by_y = parents;
    }

    /// Whether any run that the subtree reaches into is dirty.
    pub fn may_have_moved(&self, top: u32) -> bool {
        let [first, last] = [self.first_drawn(top), self.last_drawn(top)]
            .map(|index| &self.lists.runs[self.slots[index as usize].run as usize]);
        let runs = &self.lists.lists[first.list as usize].runs[first.rank as usize..=last.rank as usize];
        runs.iter().any(|&run| self.lists.is_dirty(run))
    }

    fn sort_children(&mut self, parent: u32) {
        let mut sorting = std::mem::take(&mut self.scratch.sorting);
        self.list_seats(parent, &mut sorting.seats);
        self.rank_seats(parent, &mut sorting);
        if !sorting.keys.is_sorted() {
            sorting.keys.sort_unstable();
            self.relink(parent, &sorting.keys);
            for (seat, key) in sorting.seats.iter().zip(&sorting.keys) {
                self.reseat(seat, &sorting.seats[key.seat()]);
            }
        }
        self.scratch.sorting = sorting;
    }

    /// Reads the subtree off the draw list, which unlike the links between siblings lies in order in memory.
    fn list_seats(&self, top: u32, seats: &mut Vec<Seat>) {
        seats.clear();
        let (start, last) = (self.cursor(self.first_drawn(top)), self.last_drawn(top));
        let first = &self.lists.runs[start.run as usize];
        for &id in &self.lists.lists[first.list as usize].runs[first.rank as usize..] {
            let (run, mut first_quad) = (&self.lists.runs[id as usize], 0);
            for (&entry, index) in run.entries.iter().zip(0..) {
                if entry.node != NONE && (id != start.run || usize::from(index) >= start.index) {
                    let skin = run.quads.skins.get(first_quad as usize).copied().unwrap_or_default();
                    seats.push(Seat { run: id, index, first_quad, entry, skin });
                }
                if entry.node == last {
                    return;
                }
                first_quad += entry.quads;
            }
        }
    }

    fn rank_seats(&self, parent: u32, Sorting { seats, keys }: &mut Sorting) {
        // The child whose subtree the seats are in, and the last node of that.
        let mut within = None;
        keys.clear();
        keys.extend(seats.iter().zip(0..).map(|(seat, number)| {
            let index = seat.entry.node;
            seats.get(number as usize + 12).into_iter().for_each(|coming| self.prefetch(coming.entry.node));
            if index == parent {
                return Key::new(0, i32::MIN, number, NONE);
            }
            let (child, last) = within.unwrap_or_else(|| {
                let child = self.lineage(index).find(|&above| self.parent(above) == Some(parent)).unwrap_or(index);
                (child, if self.has(child, Flags::BRANCH) { self.last_drawn(child) } else { child })
            });
            within = (index != last).then_some((child, last));
            let node = self.node(child);
            Key::new(node.z, ordered(-node.position.y), number, if index == child { child } else { NONE })
        }));
    }

    /// Links all of the parent's children in a new order, which keeps them sorted by z.
    fn relink(&mut self, parent: u32, keys: &[Key]) {
        let mut ends = std::mem::take(&mut self.branch_mut(parent).z_ends);
        let (mut previous, mut end) = (NONE, 0);
        for (number, key) in keys.iter().enumerate().filter(|(_, key)| key.child() != NONE) {
            let (z, child) = (key.z(), key.child());
            keys.get(number + 12).into_iter().for_each(|coming| self.prefetch_links(coming.child()));
            self.join(parent, previous, child);
            end += usize::from(ends[end].0 != z);
            (ends[end].1, previous) = (child, child);
        }
        self.join(parent, previous, NONE);
        self.branch_mut(parent).z_ends = ends;
    }

    /// Gives `seat` to the node that sat in `from`. A plain sprite brings its quad along, and any other is drawn again.
    fn reseat(&mut self, seat: &Seat, from: &Seat) {
        if seat.entry.node == from.entry.node {
            return;
        }
        let (run, slot) = (&mut self.lists.runs[seat.run as usize], &mut self.slots[from.entry.node as usize]);
        let entry = &mut run.entries[usize::from(seat.index)];
        if entry.quads == 1 && from.entry.mover != NONE && !slot.flags.contains(Flags::REDRAW) {
            (*entry, run.quads.skins[seat.first_quad as usize]) = (from.entry, from.skin);
        } else {
            entry.assign(from.entry.node);
        }
        (slot.run, run.reshaped) = (seat.run, true);
        self.lists.mark(seat.run);
    }
}
