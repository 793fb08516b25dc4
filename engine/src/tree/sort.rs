//! Sorting a node's children by y, so that what stands lower is drawn in front.
//!
//! Only a child in a dirty run can be out of place. So each stretch of dirty runs is sorted alone, with enough of its
//! neighbours that the first and the last stay where they are. One actor among many trees costs little.

use super::keys::{self, Sorter};
use super::stage::from_sortable;
use super::{Flags, Node, Tree, sortable};
use crate::base::{NONE, prefetch, prefetch_whole};
use crate::draw_list::{RUN_NODES, Stretch};

/// A subtree in no more runs than this is sorted whole.
const FEW_RUNS: usize = 3;
/// How many entries ahead of the one that is being read a node is fetched.
const AHEAD: usize = 32;

#[derive(Default)]
pub(super) struct Sorting {
    /// For each node of a stretch, its depth and its ordinal. A child's descendants share its depth.
    keys: Vec<u64>,
    /// Where in `keys` the children with each z start. The parent counts as one with a z of its own.
    starts: Vec<usize>,
    /// The child that each z ends with in the stretch, if it has been sorted.
    lasts: Vec<u32>,
    /// The runs that the subtree reaches into, in order, and whether each was dirty before it was sorted.
    runs: Vec<(u32, bool)>,
    sorter: Sorter,
}

/// Siblings in a row: the first and the last.
#[derive(Clone, Copy)]
struct Siblings {
    first: u32,
    last: u32,
}

/// What sorts a node among its equals in z.
#[inline(always)]
pub(super) fn depth(node: &Node) -> i32 {
    sortable(-node.position.y)
}

impl Tree {
    pub fn set_sorted_by_y(&mut self, index: u32, on: bool) {
        if on && !self.has(index, Flags::SORTS_BY_Y) {
            self.sorted_by_y.push(self.id(index));
            self.touch(index);
            if self.is_staged(index) {
                let Stretch { first, last } = self.stretch_of(index, index);
                self.lists.note_moved_between(first.run(), last.run());
            }
        }
        self.set(index, Flags::SORTS_BY_Y, on);
    }

    pub(super) fn sort_by_y(&mut self) {
        let mut parents = std::mem::take(&mut self.sorted_by_y);
        parents.retain(|&parent| self.held(parent).is_some_and(|index| self.has(index, Flags::SORTS_BY_Y)));
        // One that was turned off and on again is there twice.
        parents.sort_unstable();
        parents.dedup();
        let mut sorting = std::mem::take(&mut self.scratch.sorting);
        for parent in parents.iter().map(|parent| parent.index()) {
            if self.is_staged(parent) && self.runs_of(parent).iter().any(|&run| self.lists.is_dirty(run)) {
                self.sort_children(parent, &mut sorting);
            }
        }
        self.scratch.sorting = sorting;
        self.sorted_by_y = parents;
    }

    /// The runs that a subtree on stage reaches into.
    fn runs_of(&self, top: u32) -> &[u32] {
        self.lists.runs_between(self.run_of(self.first_drawn(top)), self.run_of(self.last_drawn(top)))
    }

    fn sort_children(&mut self, parent: u32, sorting: &mut Sorting) {
        if !self.sort_dirty_stretches(parent, sorting)
            && let Some(branch) = self.branch(parent).filter(|branch| branch.first != NONE)
        {
            self.sort_siblings(parent, Siblings { first: branch.first, last: branch.last }, sorting);
        }
    }

    /// Returns false, with the work unfinished, if it is better to sort all of the children at once.
    fn sort_dirty_stretches(&mut self, parent: u32, sorting: &mut Sorting) -> bool {
        let mut runs = std::mem::take(&mut sorting.runs);
        runs.clear();
        runs.extend(self.runs_of(parent).iter().map(|&run| (run, self.lists.is_dirty(run))));
        let to_sort = (runs.iter().filter(|run| run.1).count() * RUN_NODES).min(self.child_count(parent));
        // A survey only pays if its quads are used.
        if runs.len() > FEW_RUNS && to_sort >= self.nodes.len() / 2 && !self.lists.has_unpainted() {
            self.survey(parent);
        }
        let mut budget = self.child_count(parent);
        let mut dirty = runs.chunk_by(|a, b| a.1 == b.1).filter(|runs| runs[0].1);
        let is_done = runs.len() > FEW_RUNS && dirty.all(|runs| self.sort_around(parent, runs, &mut budget, sorting));
        sorting.runs = runs;
        is_done
    }

    /// Sorts the children in `runs` into their places, unless that means looking at more than `budget` of them.
    fn sort_around(&mut self, parent: u32, runs: &[(u32, bool)], budget: &mut usize, sorting: &mut Sorting) -> bool {
        let children_in = |run: u32| self.lists.nodes_of_run(run).filter_map(|node| self.child_above(node, parent));
        let first = runs.iter().find_map(|&(run, _)| children_in(run).next());
        let last = runs.iter().rev().find_map(|&(run, _)| children_in(run).last());
        let (Some(first), Some(last)) = (first, last) else { return true };
        let mut siblings = self.widen(Siblings { first, last }, 1);
        while !self.sort_siblings(parent, siblings, sorting) {
            let Some(left) = budget.checked_sub(sorting.keys.len() * 3) else { return false };
            *budget = left;
            siblings = self.widen(siblings, sorting.keys.len());
        }
        true
    }

    /// The child of `parent` that `node` is, or lies below.
    #[inline]
    pub(super) fn child_above(&self, node: u32, parent: u32) -> Option<u32> {
        self.lineage(node).find(|&above| self.parent(above) == Some(parent))
    }

    fn previous_sibling(&self, index: u32) -> Option<u32> {
        Some(self.slots[index as usize].previous).filter(|&previous| previous != NONE)
    }

    /// Takes in up to `count` more siblings at each end.
    fn widen(&self, Siblings { mut first, mut last }: Siblings, count: usize) -> Siblings {
        for _ in 0..count {
            first = self.previous_sibling(first).unwrap_or(first);
            last = self.next_sibling(last).unwrap_or(last);
        }
        Siblings { first, last }
    }

    /// Sorts children and returns true, unless that would change one of their ends that has a sibling beyond.
    fn sort_siblings(&mut self, parent: u32, siblings: Siblings, sorting: &mut Sorting) -> bool {
        // Unlike the links between siblings, the draw list lies in order in memory.
        let stretch = self.stretch_of(siblings.first, siblings.last);
        self.list_keys(parent, stretch, sorting);
        let Sorting { keys, starts, lasts, sorter, .. } = sorting;
        let ends = |keys: &[u64]| [keys[0], keys[keys.len() - 1]];
        let old_ends = ends(keys);
        lasts.clear();
        for pair in starts.windows(2) {
            let equals = &mut keys[pair[0]..pair[1]];
            if !equals.is_sorted() {
                sorter.sort(equals, from_sortable);
                lasts.extend(self.child_above(self.lists.node_at(stretch, ends(equals)[1] as u32), parent));
            }
        }
        let beyond = [self.previous_sibling(siblings.first), self.next_sibling(siblings.last)];
        if (0..2).any(|end| beyond[end].is_some() && ends(keys)[end] != old_ends[end]) {
            return false;
        }
        if !lasts.is_empty() {
            self.rearrange(parent, stretch, keys, beyond.map(|sibling| sibling.unwrap_or(NONE)));
        }
        for &last in &*lasts {
            let z = self.node(last).z;
            if self.next_sibling(last).is_none_or(|next| self.node(next).z != z) {
                self.branch_mut(parent).z_ends.set(z, last);
            }
        }
        true
    }

    fn list_keys(&self, parent: u32, stretch: Stretch, Sorting { keys, starts, .. }: &mut Sorting) {
        if let Some(depths) = self.survey.depths(self.branch_index(parent)) {
            self.list_keys_by(parent, stretch, keys, depths, |&depth| depth);
        } else {
            self.list_keys_by(parent, stretch, keys, &self.nodes, depth);
        }
        starts.clear();
        starts.push(0);
        while let Some(&key) = keys.get(starts[starts.len() - 1]) {
            let child = self.child_above(self.lists.node_at(stretch, key as u32), parent);
            let last_of_z = child.and_then(|child| self.branch(parent)?.z_ends.up_to(self.node(child).z));
            let last = last_of_z.map_or(parent, |last| self.last_drawn(last));
            let last = self.lists.ordinal_at(stretch, self.gap_before(last));
            starts.push(keys.partition_point(|&key| key as u32 <= last));
        }
    }

    /// Lists the keys of a stretch, with the depth of each child from its item in `by_node`.
    #[inline(never)]
    fn list_keys_by<T>(
        &self,
        parent: u32,
        stretch: Stretch,
        keys: &mut Vec<u64>,
        by_node: &[T],
        depth: impl Fn(&T) -> i32,
    ) {
        let branch = self.branch_index(parent);
        let mut len = 0;
        let mut runs = self.lists.entries_of(stretch).peekable();
        while let Some((first, entries)) = runs.next() {
            let coming = runs.peek().map_or(entries, |next| next.1);
            keys.resize(keys.len().max(len + entries.len()), 0);
            let keys = &mut keys[..];
            for (count, entry) in entries.iter().enumerate() {
                prefetch(coming, count);
                if let Some(later) = entries.get(count + AHEAD).or_else(|| coming.get(count + AHEAD - entries.len())) {
                    prefetch_whole(by_node, later.node as usize);
                    if later.sprite_parent != branch {
                        self.prefetch_links(later.node);
                    }
                }
                let is_child = entry.sprite_parent == branch
                    || self.links.get(entry.node as usize).is_some_and(|links| links.parent == parent);
                let child = if is_child { entry.node } else { self.stand_in(entry.node, parent) };
                if let Some(item) = by_node.get(child as usize) {
                    keys[len] = keys::key(depth(item), first + count as u32);
                    len += 1;
                }
            }
        }
        keys.truncate(len);
    }

    /// The node whose depth counts for `node`, which may be `NONE`.
    #[inline(never)]
    fn stand_in(&self, node: u32, parent: u32) -> u32 {
        if node == NONE { NONE } else { self.child_above(node, parent).unwrap_or(parent) }
    }

    /// Puts a stretch of the parent's subtree in the order of `keys`, and links its children so between two others.
    #[inline(never)]
    fn rearrange(&mut self, parent: u32, stretch: Stretch, keys: &[u64], [before, after]: [u32; 2]) {
        let branch = self.branch_index(parent);
        let Self { slots, links, lists, .. } = self;
        let (mut first, mut previous) = (NONE, NONE);
        lists.rearrange(stretch, keys, |seat, entries| {
            for entry in entries.iter().take(AHEAD) {
                prefetch_whole(slots, entry.node as usize);
            }
            for (count, entry) in entries.iter().enumerate() {
                if let Some(coming) = entries.get(count + AHEAD) {
                    prefetch_whole(slots, coming.node as usize);
                    if coming.sprite_parent != branch {
                        prefetch(links, coming.node as usize);
                    }
                }
                let slot = &mut slots[entry.node as usize];
                slot.seat = seat.plus(count);
                if entry.sprite_parent == branch || links[entry.node as usize].parent == parent {
                    slot.previous = previous;
                    *slots.get_mut(previous as usize).map_or(&mut first, |slot| &mut slot.next) = entry.node;
                    previous = entry.node;
                }
            }
        });
        self.join(parent, before, first);
        self.join(parent, previous, after);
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
        tree.in_order().arrange(&mut resources);
        tree.paint(&mut resources);

        tree.scratch.sorting = Sorting::default();
        for _ in 0..20 {
            tree.node_mut(children[10_000]).position.y += 40.5;
            tree.node_mut(children[40_000]).position.y -= 40.5;
            tree.in_order().arrange(&mut resources);
            tree.paint(&mut resources);
            assert!(tree.children(Some(parent)).map(|child| -tree.node(child.index()).position.y).is_sorted());
        }
        let most_compared = tree.scratch.sorting.keys.capacity();
        assert!((1..=2048).contains(&most_compared), "{most_compared}");
    }
}
