//! Sorting a node's children by y, so that what stands lower is drawn in front.

use super::{Flags, Tree, sortable};
use crate::base::NONE;
use crate::draw_list::Seat;

#[derive(Default)]
pub(super) struct Sorting {
    seats: Vec<Seat>,
    /// One for each seat.
    keys: Vec<SortKey>,
}

/// Where a node belongs, as one number, which sorts fastest. A child's descendants share its z and its depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey(u128);

impl SortKey {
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
        let run_of = |index: u32| self.slots[index as usize].run;
        self.lists.changed_between(run_of(self.first_drawn(top)), run_of(self.last_drawn(top)))
    }

    fn sort_children(&mut self, parent: u32) {
        let mut sorting = std::mem::take(&mut self.scratch.sorting);
        // Unlike the links between siblings, the draw list lies in order in memory.
        self.lists.list_seats(self.gap_before(self.first_drawn(parent)), self.last_drawn(parent), &mut sorting.seats);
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

    fn rank_seats(&self, parent: u32, Sorting { seats, keys }: &mut Sorting) {
        // The child whose subtree the seats are in, and the last node of that.
        let mut within = None;
        keys.clear();
        keys.extend(seats.iter().zip(0..).map(|(seat, number)| {
            let index = seat.node();
            if let Some(coming) = seats.get(number as usize + 12) {
                self.prefetch(coming.node());
            }
            if index == parent {
                return SortKey::new(0, i32::MIN, number, NONE);
            }
            let (child, last) = within.unwrap_or_else(|| {
                let child = self.lineage(index).find(|&above| self.parent(above) == Some(parent)).unwrap_or(index);
                (child, if self.has(child, Flags::BRANCH) { self.last_drawn(child) } else { child })
            });
            within = (index != last).then_some((child, last));
            let node = self.node(child);
            SortKey::new(node.z, sortable(-node.position.y), number, if index == child { child } else { NONE })
        }));
    }

    /// Links all of the parent's children in a new order, which keeps them sorted by z.
    fn relink(&mut self, parent: u32, keys: &[SortKey]) {
        let mut ends = std::mem::take(&mut self.branch_mut(parent).z_ends);
        let mut previous = NONE;
        let mut end = 0;
        for (number, key) in keys.iter().enumerate().filter(|(_, key)| key.child() != NONE) {
            let (z, child) = (key.z(), key.child());
            if let Some(coming) = keys.get(number + 12) {
                self.prefetch_links(coming.child());
            }
            self.join(parent, previous, child);
            end += usize::from(ends[end].0 != z);
            ends[end].1 = child;
            previous = child;
        }
        self.join(parent, previous, NONE);
        self.branch_mut(parent).z_ends = ends;
    }

    /// Gives `seat` to the node that sat in `from`.
    fn reseat(&mut self, seat: &Seat, from: &Seat) {
        if seat.node() != from.node() {
            let slot = &mut self.slots[from.node() as usize];
            slot.run = seat.run();
            self.lists.reseat(seat, from, slot.flags.contains(Flags::REDRAW));
        }
    }
}
