//! A sweep: one pass of `each_mut` down a column.
//!
//! A large swarm does not fit in the cache, so coming back to it in the visit means reading it all from memory again.
//! The sweep that is likely to be a run's last in the frame therefore places the run's sprites as it leaves them.

use super::sprites::place_siblings;
use super::{Flags, Id, InOrder, Node, Tree};
use crate::base::prefetch;

/// A sweep that leaves a run after no more rows than this is not following the draw list, and is not counted.
const SHORTEST: usize = 16;

impl InOrder<'_> {
    /// Calls `f` with each live `T` and its node.
    #[inline(always)]
    pub fn each_mut<T: 'static>(&mut self, f: impl FnMut(Id<T>, &mut T, &mut Node)) {
        self.0.sweep(f);
    }
}

impl Tree {
    #[inline(always)]
    fn sweep<T: 'static>(&mut self, mut f: impl FnMut(Id<T>, &mut T, &mut Node)) {
        let Some(column) = self.columns.of_mut::<T>() else { return };
        let mut values = std::mem::take(&mut column.values);
        let nodes = std::mem::take(&mut column.nodes);
        let is_visual = column.is_visual();
        // A plain sprite in the run that was last marked needs no further note of its change.
        let mut marked = None;
        let mut entered = 0;
        let special = Flags::BRANCH | Flags::REMOVED | Flags::WATCHED;
        for (row, (value, &index)) in values.iter_mut().zip(&nodes).enumerate() {
            let Some(value) = value else { continue };
            let slot = self.slots[index as usize];
            let plain = slot.flags & (Flags::PLAIN_SPRITE | special) == Flags::PLAIN_SPRITE;
            if !plain || marked != Some(slot.run) {
                if slot.flags.contains(Flags::REMOVED) {
                    continue;
                }
                if is_visual {
                    self.visual_changed(index);
                } else if let Some(left) = marked.replace(slot.run)
                    && left != slot.run
                    && row - std::mem::replace(&mut entered, row) > SHORTEST
                {
                    self.leave_run(left, index);
                }
                self.touch(index);
                if let Some(&coming) = nodes.get(row + 8).filter(|coming| coming.abs_diff(index) > 16) {
                    self.prefetch(coming);
                }
            }
            let node = &mut self.nodes[index as usize];
            let z = node.z;
            f(Id::new(index, slot.generation), value, node);
            if node.z != z {
                self.move_last(index, z);
            }
        }
        if let Some(column) = self.columns.of_mut() {
            column.values = values;
            column.nodes = nodes;
        }
    }

    /// Tells the lists that the sweep has left a run, and goes on to the node `next`.
    #[inline(never)]
    fn leave_run(&mut self, run: u32, next: u32) {
        self.lists.note_swept(run, |first, parent, quads| {
            // Memory has nothing to do while these are placed, so it fetches what comes next.
            let nodes = self.nodes[first as usize..].iter().zip(0..).map(|(node, step)| {
                prefetch(&self.nodes, next as usize + step);
                prefetch(&self.slots, next as usize + step);
                node
            });
            place_siblings(nodes, &self.branches[parent as usize].heritage, quads)
        });
    }
}
