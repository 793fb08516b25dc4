//! What each of rapier's colliders is to us. Most colliders of a game are one part, and those of a map are many.

use rapier2d::prelude::Collider;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// All of a collider.
    Whole,
    /// The first collider of a character, which finds its own contacts with all but dynamic bodies.
    Walker,
    /// The edges of some of a map, without those between its tiles. Dynamic bodies slide on it.
    Outline,
    /// A convex piece of what lies within an outline, for characters, sensors and queries.
    Filling,
}

/// Kept in a collider's user data.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// The key of its body's link.
    pub key: usize,
    /// Which of the body's colliders it belongs to.
    pub index: usize,
    pub role: Role,
    pub one_way: bool,
}

impl Part {
    pub fn of(collider: &Collider) -> Self {
        let [key, index, role, one_way] = [0, 32, 64, 96].map(|shift| (collider.user_data >> shift) as u32 as usize);
        let role = [Role::Whole, Role::Walker, Role::Outline, Role::Filling][role];
        Self { key, index, role, one_way: one_way != 0 }
    }

    pub fn user_data(self) -> u128 {
        self.key as u128 | (self.index as u128) << 32 | (self.role as u128) << 64 | u128::from(self.one_way) << 96
    }
}
