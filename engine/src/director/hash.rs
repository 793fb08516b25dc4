//! A fingerprint of the game's state. Recordings hold it, so it must stay the same for any game that has not changed.

use super::Director;
use crate::base::{Clock, Start};
use crate::tree::{Flags, Node};

/// The same on every platform and in every release, which the standard hashers are not.
///
/// Its value is the two numbers combined. Keeping them apart takes one step off the chain that every word waits on.
#[derive(Clone, Copy)]
struct Fingerprint(u64, u64);

impl Fingerprint {
    #[inline(always)]
    fn add(&mut self, word: u64) {
        self.0 = ((self.0 ^ word) ^ self.1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.1 = self.0 >> 29;
    }

    #[inline(always)]
    fn add_node(&mut self, node: &Node) {
        let Node { position, rotation, scale, skew, anchor, size, color, opacity, z, visible } = *node;
        let mut add = |[x, y]: [f32; 2]| self.add(u64::from(portable_bits(x)) << 32 | u64::from(portable_bits(y)));
        for pair in [position, scale, skew, anchor, size] {
            add(pair.into());
        }
        for pair in [[color.r, color.g], [color.b, color.a], [rotation, opacity]] {
            add(pair);
        }
        self.add(u64::from(z as u32) << 1 | u64::from(visible));
    }
}

/// Which zero `min` and `max` pick, and the bits of a NaN, differ between platforms and even between builds.
#[inline(always)]
fn portable_bits(number: f32) -> u32 {
    // Adding zero turns -0.0 into 0.0.
    if number.is_nan() { 0x7fc0_0000 } else { (number + 0.0).to_bits() }
}

/// # The state hash
impl Director {
    /// A hash of the nodes of every scene and of the notification node, their timers, actions, animations and tasks,
    /// game time and the random generator. A game's own states are not in it, but show through what they do to those.
    pub fn state_hash(&self) -> u64 {
        let mut hash = Fingerprint(self.random.get().rand_u64(), 0);
        let tree = &self.tree;
        hash.add(self.time.now[Clock::Game as usize].to_bits());
        let leaving = self.scenes.current.filter(|current| !self.scenes.stack.contains(current));
        let tops = self
            .scenes
            .stack
            .iter()
            .copied()
            .chain(leaving)
            .chain([self.notification])
            .filter_map(|top| tree.live(top));
        for top in tops {
            let mut next = Some(top);
            while let Some(index) = next {
                next = tree.next_below(index, top);
                hash.add_node(tree.node(index));
                hash.add(tree.child_count(index) as u64);
                if tree.has(index, Flags::EXTRAS) {
                    self.add_registrations(index, &mut hash);
                }
            }
        }
        hash.0 ^ hash.1
    }

    #[inline(always)]
    fn add_registrations(&self, index: u32, hash: &mut Fingerprint) {
        for (_, timer) in self.timers.running.values_of(index) {
            hash.add(timer.due().map_or(1, |(_, due)| due.to_bits()));
        }
        for &action in self.actions.running.of(index) {
            hash.add(!self.actions.elapsed(action).to_bits());
        }
        if self.animator.has_player(index) {
            *hash = self.with_animations(index, *hash);
        }
        for &task in self.tasks.running.of(index) {
            hash.add(2);
            for due in self.tasks.due_times(task) {
                hash.add(due.to_bits());
            }
        }
    }

    /// Few nodes have any, and setting up this loop would hold up all the others.
    #[inline(never)]
    fn with_animations(&self, index: u32, mut hash: Fingerprint) -> Fingerprint {
        for (_, playing) in self.animator.playing(index, Start::Now, self.now()) {
            for byte in playing.name.bytes() {
                hash.add(byte.into());
            }
            hash.add(playing.time.to_bits().into());
        }
        hash
    }
}
