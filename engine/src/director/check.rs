//! The hash that a recording holds for each frame. Stored recordings are compared with it, so it must never change.
//!
//! It covers what the state hash does, but is quicker: it follows no link between nodes, and asks no node what it runs.

use super::Director;
use super::hash::{Fingerprint, SCRAMBLER, order_and_visibility};
use crate::replay::Hashing;
use crate::tree::Node;
use glam::Vec4;

/// A node as one word. It is a sum of products, so no step waits for another. Each is turned by its own number of bits, so that
/// changes to two of them do not cancel.
#[inline(always)]
fn digest(node: &Node, children: usize) -> u64 {
    let Node { position, rotation, scale, skew, anchor, size, color, opacity, z: _, visible: _ } = *node;
    let fours = [
        [position.x, position.y, rotation, scale.x],
        [scale.y, skew.x, skew.y, anchor.x],
        [anchor.y, size.x, size.y, color.r],
        [color.g, color.b, color.a, opacity],
    ];
    let mut digest = order_and_visibility(node) | (children as u64) << 33;
    for (four, turn) in fours.map(Vec4::from).into_iter().zip([5, 19, 34, 48]) {
        // Platforms differ in the bits of a NaN and the sign of a zero. This makes the one -inf, and the other positive.
        let four = Vec4::select(four.cmpgt(Vec4::NEG_INFINITY), four + 0.0, Vec4::NEG_INFINITY);
        let [a, b] = bytemuck::cast::<_, [u64; 2]>(four.to_array()).map(|word| word.wrapping_mul(SCRAMBLER));
        digest = digest.wrapping_add(a.rotate_left(turn).wrapping_add(b.rotate_left(turn + 7)));
    }
    digest
}

impl Director {
    /// What a recording holds of the state at the end of a frame.
    pub(super) fn check(&mut self, hashing: Hashing) -> u16 {
        let hash = match hashing {
            Hashing::Exact => self.fingerprint(true),
            Hashing::OneZero => self.fingerprint(false),
            Hashing::Sums => self.hash_by_sums(),
        };
        hash as u16
    }

    fn hash_by_sums(&mut self) -> u64 {
        let mut marks = std::mem::take(&mut self.marks);
        marks.clear();
        marks.resize(self.tree.indices(), 0);
        let (mut hash, tree) = (self.begin_fingerprint(), &self.tree);
        let lists = self.hashed_tops().filter_map(|top| tree.list_of(top));
        for &run in lists.flat_map(|list| tree.lists.runs_of_list(list)) {
            for index in tree.lists.nodes_of_run(run) {
                hash.add(digest(tree.node(index), tree.child_count(index)));
                marks[index as usize] = hash.value() | 1;
            }
        }
        hash.add(self.sum_of_registrations(&marks));
        self.marks = marks;
        hash.value()
    }

    /// Each node's mark is the hash up to that node, or 0 if it is left out. A sum is the same wherever its terms lie in memory.
    fn sum_of_registrations(&self, marks: &[u64]) -> u64 {
        let on = |node: u32| Some(marks[node as usize]).filter(|&mark| mark != 0).map(Fingerprint::new);
        let timers = self.timers.running.all().filter_map(|(node, _, timer)| Some(on(node)?.with_timer(timer.due())));
        let actions = self.actions.all_elapsed().filter_map(|(node, elapsed)| Some(on(node)?.with_action(elapsed)));
        let animations =
            self.animator.nodes().filter_map(|node| Some(self.with_animations(node.index(), on(node.index())?)));
        let tasks = self
            .tasks
            .running
            .all()
            .filter_map(|(node, task, _)| Some(on(node)?.with_task(self.tasks.due_times(task))));
        timers.chain(actions).chain(animations).chain(tasks).fold(0, |sum, term| sum.wrapping_add(term.value()))
    }
}
