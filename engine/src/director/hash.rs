//! A fingerprint of the game's state. Old recordings hold it, so it must stay the same for any game that has not changed.

use super::Director;
use crate::base::{Clock, Start};
use crate::tree::{Flags, Node};
use glam::Vec4;

/// An odd number whose bits look random.
pub(super) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The same on every platform and in every release, which the standard hashers are not.
///
/// Its value is the two numbers combined. Keeping them apart takes one step off the chain that every word waits on.
#[derive(Clone, Copy)]
pub(super) struct Fingerprint(u64, u64);

/// A node's z and whether it is visible, in 33 bits.
#[inline(always)]
pub(super) fn order_and_visibility(node: &Node) -> u64 {
    u64::from(node.z as u32) << 1 | u64::from(node.visible)
}

impl Fingerprint {
    pub fn new(seed: u64) -> Self {
        Self(seed, 0)
    }

    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0 ^ self.1
    }

    #[inline(always)]
    pub fn add(&mut self, word: u64) {
        self.0 = ((self.0 ^ word) ^ self.1).wrapping_mul(SCRAMBLER);
        self.1 = self.0 >> 29;
    }

    #[inline(always)]
    pub fn with(mut self, word: u64) -> Self {
        self.add(word);
        self
    }

    #[inline(always)]
    pub fn with_timer(self, due: Option<(Clock, f64)>) -> Self {
        self.with(due.map_or(1, |(_, due)| due.to_bits()))
    }

    #[inline(always)]
    pub fn with_action(self, elapsed: f64) -> Self {
        self.with(!elapsed.to_bits())
    }

    #[inline(always)]
    pub fn with_task(self, due_times: impl Iterator<Item = f64>) -> Self {
        due_times.fold(self.with(2), |hash, due| hash.with(due.to_bits()))
    }

    /// `zero` is added to each number. Adding 0.0 makes -0.0 positive, and adding -0.0 changes nothing.
    #[inline(always)]
    fn add_node(&mut self, node: &Node, zero: f32) {
        let Node { position, rotation, scale, skew, anchor, size, color, opacity, z: _, visible: _ } = *node;
        let fours = [
            [position.x, position.y, scale.x, scale.y],
            [skew.x, skew.y, anchor.x, anchor.y],
            [size.x, size.y, color.r, color.g],
            [color.b, color.a, rotation, opacity],
        ];
        for four in fours.map(Vec4::from) {
            // The bits of a NaN differ between platforms, and even between builds.
            let four = Vec4::select(four.is_nan_mask(), Vec4::splat(f32::from_bits(0x7fc0_0000)), four + zero);
            let [a, b, c, d] = four.to_array().map(|number| u64::from(number.to_bits()));
            self.add(a << 32 | b);
            self.add(c << 32 | d);
        }
        self.add(order_and_visibility(node));
    }
}

/// # The state hash
impl Director {
    /// A hash of the nodes of every scene and of the notification node, their timers, actions, animations and tasks,
    /// game time and the random generator. A game's own states are not in it, but show through what they do to those.
    pub fn state_hash(&self) -> u64 {
        self.fingerprint(true)
    }

    /// Without `signed_zeros`, -0.0 counts as 0.0.
    pub(super) fn fingerprint(&self, signed_zeros: bool) -> u64 {
        let zero = if signed_zeros { -0.0 } else { 0.0 };
        let (mut hash, tree) = (self.begin_fingerprint(), &self.tree);
        for top in self.hashed_tops() {
            let mut next = Some(top);
            while let Some(index) = next {
                next = tree.next_below(index, top);
                hash.add_node(tree.node(index), zero);
                hash.add(tree.child_count(index) as u64);
                if tree.has(index, Flags::EXTRAS) {
                    self.add_registrations(index, &mut hash);
                }
            }
        }
        hash.value()
    }

    /// The hash of the random generator and game time.
    pub(super) fn begin_fingerprint(&self) -> Fingerprint {
        let mut hash = Fingerprint::new(self.random.get().rand_u64());
        hash.add(self.time.now[Clock::Game as usize].to_bits());
        hash
    }

    /// The scenes on the stack, one that is leaving, and the notification node.
    pub(super) fn hashed_tops(&self) -> impl Iterator<Item = u32> {
        let leaving = self.scenes.current.filter(|current| !self.scenes.stack.contains(current));
        let tops = self.scenes.stack.iter().copied().chain(leaving).chain([self.notification]);
        tops.filter_map(|top| self.tree.live(top))
    }

    #[inline(always)]
    fn add_registrations(&self, index: u32, hash: &mut Fingerprint) {
        for (_, timer) in self.timers.running.values_of(index) {
            *hash = hash.with_timer(timer.due());
        }
        for &action in self.actions.running.of(index) {
            *hash = hash.with_action(self.actions.elapsed(action));
        }
        if self.animator.has_player(index) {
            *hash = self.with_animations(index, *hash);
        }
        for &task in self.tasks.running.of(index) {
            *hash = hash.with_task(self.tasks.due_times(task));
        }
    }

    /// Few nodes have any, and setting up this loop would hold up all the others.
    #[inline(never)]
    pub(super) fn with_animations(&self, index: u32, mut hash: Fingerprint) -> Fingerprint {
        for (_, playing) in self.animator.playing(index, Start::Now, self.now()) {
            for byte in playing.name.bytes() {
                hash.add(byte.into());
            }
            hash.add(playing.time.to_bits().into());
        }
        hash
    }
}
