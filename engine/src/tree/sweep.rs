//! A sweep: one pass of `each_mut` down a column.
//!
//! A large swarm does not fit in the cache, so coming back to it in the visit means reading it all from memory again.
//! The sweep that is likely to be a run's last in the frame therefore places the run's sprites as it leaves them.

use super::movers::place_siblings;
use super::{Flags, Id, Node, Tree};
use crate::base::prefetch;
use crate::draw::{Run, Spread, Sweeps};

/// A sweep that leaves a run after no more rows than this is not following the draw list, and is not counted.
const SHORTEST: usize = 16;

impl Tree {
    /// Calls `f` with each live `T` and its node.
    #[inline(always)]
    pub fn each_mut<T: 'static>(&mut self, mut f: impl FnMut(Id<T>, &mut T, &mut Node)) {
        let Some(column) = self.columns.of_mut::<T>() else { return };
        let (mut values, nodes) = (std::mem::take(&mut column.values), std::mem::take(&mut column.nodes));
        let is_visual = column.is_visual();
        self.settle();
        // A plain sprite in the run that was last marked needs no further note of its change.
        let (mut marked, mut entered) = (None, 0);
        for (row, (value, &index)) in values.iter_mut().zip(&nodes).enumerate() {
            let Some(value) = value else { continue };
            let slot = self.slots[index as usize];
            let plain = slot.flags & (Flags::FILLS | Flags::BRANCH | Flags::REMOVED) == Flags::FILLS;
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
            (column.values, column.nodes) = (values, nodes);
        }
    }

    /// Counts a sweep of a run, and perhaps places its sprites. The sweep goes on to the node `next`.
    #[inline(never)]
    fn leave_run(&mut self, id: u32, next: u32) {
        let Some(run) = self.lists.runs.get_mut(id as usize) else { return };
        let Run { spread: Spread::Row { first, mover }, flagged: false, reshaped: false, .. } = *run else { return };
        run.sweeps.count = run.sweeps.count.saturating_add(1);
        run.sweeps.placed = run.sweeps.count == run.sweeps.last && {
            // Memory has nothing to do while these are placed, so it fetches what comes next.
            let nodes = self.nodes[first as usize..].iter().zip(0..).map(|(node, step)| {
                prefetch(&self.nodes, next as usize + step);
                prefetch(&self.slots, next as usize + step);
                node
            });
            place_siblings(nodes, &self.branches[mover as usize].heritage, &mut run.quads.poses) == run.quads.len()
        };
        if run.sweeps.placed {
            self.lists.measure(id);
        }
        self.lists.sweep(id);
    }

    /// Ends the frame's sweeps of a dirty run. Returns whether they have left the visit nothing to do.
    pub(super) fn end_sweeps(&mut self, id: u32) -> bool {
        let swept = self.lists.is_swept(id);
        let Some(run) = self.lists.runs.get_mut(id as usize) else { return false };
        let last = if swept { run.sweeps.count } else { 0 };
        let placed = std::mem::replace(&mut run.sweeps, Sweeps { last, ..Sweeps::default() }).placed;
        placed && swept && self.lists.claim(id)
    }
}
