//! The hash that a recording holds for each frame. Stored recordings are compared with it, so it must never change.
//!
//! It covers what the state hash does, but is quicker: it follows no link between nodes, and asks no node what it runs.

use super::Director;
use super::hash::{Fingerprint, SCRAMBLER, order_and_visibility};
use crate::replay::Hashing;
use crate::tree::Node;
use glam::{Vec4, vec4};

/// Four numbers as one word, a sum of two products. Those are turned by `turn` bits and by 7 more.
#[inline(always)]
fn term(four: Vec4, turn: u32) -> u64 {
    // Platforms differ in the bits of a NaN and the sign of a zero. This makes the one -inf, and the other positive.
    let four = Vec4::select(four.cmpgt(Vec4::NEG_INFINITY), four + Vec4::ZERO, Vec4::NEG_INFINITY);
    let [a, b]: [u64; 2] = bytemuck::cast(four);
    a.wrapping_mul(SCRAMBLER).rotate_left(turn).wrapping_add(b.wrapping_mul(SCRAMBLER).rotate_left(turn + 7))
}

/// A node as one word. No term waits for another, and each has its own turn, so that changes to two do not cancel.
#[inline(always)]
fn digest(node: &Node) -> u64 {
    let Node { position, rotation, scale, skew, anchor, size, color, opacity, z: _, visible: _ } = *node;
    order_and_visibility(node)
        .wrapping_add(term(vec4(position.x, position.y, rotation, scale.x), 5))
        .wrapping_add(term(vec4(scale.y, skew.x, skew.y, anchor.x), 19))
        .wrapping_add(term(vec4(anchor.y, size.x, size.y, color.r), 34))
        .wrapping_add(term(vec4(color.g, color.b, color.a, opacity), 48))
}

/// A sum of hashes of what nodes have, which is the same in whatever order those lie in memory.
struct Sum<'a> {
    /// By node, the hash of all nodes up to it in drawing order, or 0 if it is left out.
    marks: &'a [u64],
    total: u64,
}

impl Sum<'_> {
    #[inline(always)]
    fn add(&mut self, node: u32, hash: impl FnOnce(Fingerprint) -> Fingerprint) {
        let mark = self.marks[node as usize];
        if mark != 0 {
            self.total = self.total.wrapping_add(hash(Fingerprint::new(mark)).value());
        }
    }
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
                hash.add(digest(tree.node(index)));
                marks[index as usize] = hash.value() | 1;
            }
        }
        hash.add(self.sum_of_belongings(&marks));
        self.marks = marks;
        hash.value()
    }

    /// The sum of a hash for each parent, timer, action, animated node and task.
    fn sum_of_belongings(&self, marks: &[u64]) -> u64 {
        let mut sum = Sum { marks, total: 0 };
        for (parent, children) in self.tree.parents() {
            // A timer or a task can begin with a small word too, so this one is moved clear of those.
            sum.add(parent, |hash| hash.with(u64::from(children) << 8));
        }
        for (node, _, timer) in self.timers.running.all() {
            sum.add(node, |hash| hash.with_timer(timer.due()));
        }
        for (node, elapsed) in self.actions.all_elapsed() {
            sum.add(node, |hash| hash.with_action(elapsed));
        }
        for node in self.animator.nodes() {
            sum.add(node.index(), |hash| self.with_animations(node.index(), hash));
        }
        for (node, task, _) in self.tasks.running.all() {
            sum.add(node, |hash| hash.with_task(self.tasks.due_times(task)));
        }
        sum.total
    }
}
