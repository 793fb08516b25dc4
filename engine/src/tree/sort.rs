//! Sorting a node's children by y, so that what stands lower is drawn in front.
//!
//! Only a child in a dirty run can be out of place. So each stretch of dirty runs is sorted alone, with enough of its
//! neighbours that the first and the last stay where they are. One actor among many trees costs little.

use super::{Flags, Tree, sortable};
use crate::base::NONE;
use crate::draw_list::Seat;

#[derive(Default)]
pub(super) struct Sorting {
    seats: Vec<Seat>,
    /// One for each seat.
    keys: Vec<SortKey>,
    /// The runs that the subtree reaches into, in order, and whether each was dirty before it was sorted.
    runs: Vec<(u32, bool)>,
}

/// Siblings in a row: the first and the last.
#[derive(Clone, Copy)]
struct Stretch {
    first: u32,
    last: u32,
}

/// A subtree in no more runs than this is sorted whole.
const FEW_RUNS: usize = 3;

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
            if self.is_staged(index) {
                let (first, last) = self.runs_at_ends(index);
                self.lists.note_moved_between(first, last);
            }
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
        let (first, last) = self.runs_at_ends(top);
        self.lists.changed_between(first, last)
    }

    fn runs_at_ends(&self, top: u32) -> (u32, u32) {
        (self.slots[self.first_drawn(top) as usize].run, self.slots[self.last_drawn(top) as usize].run)
    }

    fn sort_children(&mut self, parent: u32) {
        let mut sorting = std::mem::take(&mut self.scratch.sorting);
        if !self.sort_dirty_stretches(parent, &mut sorting)
            && let Some(branch) = self.branch(parent).filter(|branch| branch.first != NONE)
        {
            self.sort_stretch(parent, Stretch { first: branch.first, last: branch.last }, &mut sorting);
        }
        self.scratch.sorting = sorting;
    }

    /// Returns false, with the work unfinished, if it is better to sort all of the children at once.
    fn sort_dirty_stretches(&mut self, parent: u32, sorting: &mut Sorting) -> bool {
        if !self.list_runs(parent, &mut sorting.runs) {
            return false;
        }
        let runs = std::mem::take(&mut sorting.runs);
        let mut budget = self.children(Some(parent)).len();
        let mut dirty = runs.chunk_by(|a, b| a.1 == b.1).filter(|runs| runs[0].1);
        let is_done = dirty.all(|runs| self.sort_around(parent, runs, &mut budget, sorting));
        sorting.runs = runs;
        is_done
    }

    /// Lists the runs of a subtree, unless they are few.
    fn list_runs(&self, top: u32, runs: &mut Vec<(u32, bool)>) -> bool {
        let (first, last) = self.runs_at_ends(top);
        let (Some(first), Some(last)) = (self.lists.position(first), self.lists.position(last)) else { return false };
        let count = (last.rank - first.rank) as usize + 1;
        if count <= FEW_RUNS {
            return false;
        }
        runs.resize(count, (NONE, false));
        let placed = (0..NONE).filter_map(|run| Some((run, self.lists.position(run)?)));
        let within = placed.filter(|(_, at)| at.list == first.list && (first.rank..=last.rank).contains(&at.rank));
        for (run, at) in within.take(count) {
            runs[(at.rank - first.rank) as usize] = (run, self.lists.changed_between(run, run));
        }
        true
    }

    /// Sorts the children in `runs` into their places, unless that means looking at more than `budget` of them.
    fn sort_around(&mut self, parent: u32, runs: &[(u32, bool)], budget: &mut usize, sorting: &mut Sorting) -> bool {
        let children_in = |run: u32| self.lists.nodes_of_run(run).filter_map(|node| self.child_above(node, parent));
        let first = runs.iter().find_map(|&(run, _)| children_in(run).next());
        let last = runs.iter().rev().find_map(|&(run, _)| children_in(run).last());
        let (Some(first), Some(last)) = (first, last) else { return true };
        let mut stretch = self.widen(Stretch { first, last }, 1);
        while !self.sort_stretch(parent, stretch, sorting) {
            let Some(left) = budget.checked_sub(sorting.seats.len() * 3) else { return false };
            *budget = left;
            stretch = self.widen(stretch, sorting.seats.len());
        }
        true
    }

    /// The child of `parent` that `node` is, or lies below.
    #[inline]
    pub(super) fn child_above(&self, node: u32, parent: u32) -> Option<u32> {
        self.lineage(node).find(|&above| self.parent(above) == Some(parent))
    }

    fn previous_sibling(&self, index: u32) -> Option<u32> {
        Some(self.links[index as usize].previous).filter(|&previous| previous != NONE)
    }

    /// Takes in up to `count` more siblings at each end.
    fn widen(&self, Stretch { mut first, mut last }: Stretch, count: usize) -> Stretch {
        for _ in 0..count {
            first = self.previous_sibling(first).unwrap_or(first);
            last = self.next_sibling(last).unwrap_or(last);
        }
        Stretch { first, last }
    }

    /// Sorts a stretch of children and returns true, unless that would change one of its ends that has a sibling beyond.
    fn sort_stretch(&mut self, parent: u32, stretch: Stretch, sorting: &mut Sorting) -> bool {
        // Unlike the links between siblings, the draw list lies in order in memory.
        let start = self.gap_before(self.first_drawn(stretch.first));
        self.lists.list_seats(start, self.last_drawn(stretch.last), &mut sorting.seats);
        self.rank_seats(parent, sorting);
        if sorting.keys.is_sorted() {
            return true;
        }
        sorting.keys.sort_unstable();
        let keeps_first = sorting.keys[0].seat() == 0;
        let keeps_last = sorting.keys[sorting.keys.len() - 1].seat() == sorting.keys.len() - 1;
        if (!keeps_first && self.previous_sibling(stretch.first).is_some())
            || (!keeps_last && self.next_sibling(stretch.last).is_some())
        {
            return false;
        }
        self.relink(parent, stretch, &sorting.keys);
        for (seat, key) in sorting.seats.iter().zip(&sorting.keys) {
            self.reseat(seat, &sorting.seats[key.seat()]);
        }
        true
    }

    fn rank_seats(&self, parent: u32, Sorting { seats, keys, .. }: &mut Sorting) {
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
                let child = self.child_above(index, parent).unwrap_or(index);
                (child, if self.has(child, Flags::BRANCH) { self.last_drawn(child) } else { child })
            });
            within = (index != last).then_some((child, last));
            let node = self.node(child);
            SortKey::new(node.z, sortable(-node.position.y), number, if index == child { child } else { NONE })
        }));
    }

    /// Links a stretch of the parent's children in a new order, which keeps them sorted by z.
    fn relink(&mut self, parent: u32, stretch: Stretch, keys: &[SortKey]) {
        let mut ends = std::mem::take(&mut self.branch_mut(parent).z_ends);
        let mut previous = self.links[stretch.first as usize].previous;
        let next = self.links[stretch.last as usize].next;
        // The last child with this z lies beyond the stretch.
        let goes_on = self.next_sibling(stretch.last).map(|next| self.node(next).z);
        let mut end = ends.partition_point(|end| end.0 < self.node(stretch.first).z);
        for (number, key) in keys.iter().enumerate().filter(|(_, key)| key.child() != NONE) {
            let (z, child) = (key.z(), key.child());
            if let Some(coming) = keys.get(number + 12) {
                self.prefetch_links(coming.child());
            }
            self.join(parent, previous, child);
            end += usize::from(ends[end].0 != z);
            if goes_on != Some(z) {
                ends[end].1 = child;
            }
            previous = child;
        }
        self.join(parent, previous, next);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Resources;
    use crate::tree::Node;

    #[test]
    fn a_child_that_moves_among_very_many_is_compared_with_few() {
        let mut tree = Tree::default();
        let mut resources = Resources::default();
        let parent = tree.create(Node::default()).index();
        tree.in_order().stage_root(parent, 0);
        tree.set_sorted_by_y(parent, true);
        let mut children = Vec::new();
        for y in 0..50_000 {
            let child = tree.create(Node { position: glam::vec2(0.0, y as f32), ..Node::default() }).index();
            tree.in_order().attach(parent, child);
            children.push(child);
        }
        tree.in_order().visit(&mut resources);

        tree.scratch.sorting = Sorting::default();
        for _ in 0..20 {
            tree.node_mut(children[10_000]).position.y += 40.5;
            tree.node_mut(children[40_000]).position.y -= 40.5;
            tree.in_order().visit(&mut resources);
            assert!(tree.children(Some(parent)).map(|child| -tree.node(child.index()).position.y).is_sorted());
        }
        let most_compared = tree.scratch.sorting.seats.capacity();
        assert!((1..=2048).contains(&most_compared), "{most_compared}");
    }
}
