//! Going through every node that has a state or a visual of one type.

use super::{Flags, Id, InOrder, Node, Tree};
use crate::base::{NONE, prefetch};

/// How many rows are marked as changed together, and then changed together: one word of a column's `taken`.
const ROWS: usize = 64;

/// The places of the bits that are set, from the lowest.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest as usize)
    })
}

impl InOrder<'_> {
    /// Calls `f` with each live `T` and its node.
    #[inline(always)]
    pub fn each_mut<T: 'static>(&mut self, mut f: impl FnMut(Id<T>, &mut T, &mut Node)) {
        let tree = &mut *self.0;
        let Some(column) = tree.columns.of_mut::<T>() else { return };
        let is_visual = column.is_visual();
        let mut values = std::mem::take(&mut column.values);
        let (indices, taken) = (std::mem::take(&mut column.nodes), std::mem::take(&mut column.taken));
        for (number, (values, &taken)) in values.chunks_mut(ROWS).zip(&taken).enumerate() {
            let indices = &indices[number * ROWS..];
            let live = tree.touch_rows(indices, taken, is_visual);
            let (indices, nodes, slots) = (&indices[..values.len()], &mut tree.nodes[..], &tree.slots[..]);
            let slots = &slots[..nodes.len()];
            for row in bits(live) {
                let (index, Some(value)) = (indices[row], &mut values[row]) else { continue };
                prefetch(nodes, index as usize + ROWS);
                let node = &mut nodes[index as usize];
                let z = node.z;
                f(Id::new(index, slots[index as usize].generation), value, node);
                if node.z != z {
                    // Until the pass is over, each node has the z by which it is linked.
                    tree.scratch.restacked.push((index, std::mem::replace(&mut node.z, z)));
                }
            }
        }
        if let Some(column) = tree.columns.of_mut() {
            (column.values, column.nodes, column.taken) = (values, indices, taken);
        }
        if !tree.scratch.restacked.is_empty() {
            tree.restack();
        }
    }
}

impl Tree {
    /// Marks as changed the nodes in the `taken` rows among the first of `indices`. Returns the rows of the live ones.
    #[inline(never)]
    fn touch_rows(&mut self, indices: &[u32], taken: u64, is_visual: bool) -> u64 {
        // Rows mostly follow the nodes' order in memory, and then so does what is fetched ahead.
        let first = bits(taken).next().map_or(0, |row| indices[row]);
        let is_far = |&index: &u32| index != NONE && index.wrapping_sub(first) as usize > 4 * ROWS;
        if indices.iter().skip(ROWS).step_by(ROWS / 4).take(4).any(is_far) {
            indices.iter().skip(ROWS).take(ROWS).for_each(|&index| self.prefetch(index));
        }
        let (slots, special) = (&self.slots[..], Flags::BRANCH | Flags::REMOVED | Flags::WATCHED);
        let mut others = if is_visual { taken } else { 0 };
        for row in bits(taken & !others) {
            let index = indices[row] as usize;
            prefetch(slots, index + 2 * ROWS);
            let slot = &slots[index];
            if slot.flags & (Flags::KEEPS_ENTRY | special) == Flags::KEEPS_ENTRY {
                self.lists.note_moved(slot.seat.run());
            } else {
                self.lists.prefetch(slot.seat);
                others |= 1 << row;
            }
        }
        let mut live = taken;
        for row in bits(others) {
            if self.has(indices[row], Flags::REMOVED) {
                live &= !(1 << row);
                continue;
            }
            if is_visual {
                self.visual_changed(indices[row]);
            }
            self.touch(indices[row]);
        }
        live
    }
}

/// Every live node that has a `T`, with it. See [`Director::each`](crate::Director::each).
pub struct Each<'a, T> {
    tree: &'a Tree,
    rows: std::iter::Zip<std::slice::Iter<'a, u32>, std::slice::Iter<'a, Option<T>>>,
}

impl<'a, T: 'static> Each<'a, T> {
    pub(crate) fn new(tree: &'a Tree) -> Self {
        let (nodes, values) =
            tree.columns.of::<T>().map_or((&[][..], &[][..]), |column| (&column.nodes, &column.values));
        Self { tree, rows: nodes.iter().zip(values) }
    }
}

impl<'a, T> Iterator for Each<'a, T> {
    type Item = (Id<T>, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let tree = self.tree;
        self.rows.find_map(|(&index, value)| {
            let value = value.as_ref()?;
            if tree.has(index, Flags::REMOVED) {
                return None;
            }
            Some((tree.id(index).typed(), value))
        })
    }
}
