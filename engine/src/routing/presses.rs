//! The pointers that are down, and the listeners that are owed the end of each.

use super::reach::Reach;
use crate::base::Ticket;
use crate::event::types::Pointer;
use crate::input::{Phase, PointerId};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// A listener that has heard a pointer land, and has yet to hear it end.
#[derive(Clone, Copy)]
pub(super) struct Hearer {
    pub listener: Ticket,
    /// The one node that it listens to, if any.
    pub source: Option<u32>,
    /// That, or else its owner.
    pub node: u32,
    pub swallows: bool,
}

/// A finger or a mouse button, from when it goes down until it is lifted.
pub(super) struct Press {
    /// Its latest event.
    pub last: Pointer,
    /// By their listeners. They are put in order whenever they are to hear.
    pub hearers: FxHashMap<Ticket, Hearer>,
    pub reach: Reach,
    pub captured: bool,
    /// Whether it has made a gesture that was used.
    pub spent: bool,
    /// Whether those who listen to `Pointers` have heard it land, and have yet to hear it end.
    pub announced: bool,
    /// The real time at which it landed.
    pub landed: f64,
    /// Whether it may yet be a tap or a long press: it has not been held too long, or been one of a pair.
    pub brief: bool,
    /// Whether it landed where and when the second tap of a double tap would.
    pub second_tap: bool,
    /// The finger that it pinches with, and where it was itself at the last `Pinch`.
    pub partner: Option<(PointerId, Vec2)>,
    /// Where it was in its last few frames, and when, oldest first.
    pub trail: VecDeque<(f64, Vec2)>,
}

impl Press {
    pub fn new(landing: Pointer, now: f64) -> Self {
        Self {
            trail: VecDeque::from([(now, landing.position)]),
            last: landing,
            hearers: FxHashMap::default(),
            reach: Reach::default(),
            captured: false,
            spent: false,
            announced: false,
            landed: now,
            brief: true,
            second_tap: false,
            partner: None,
        }
    }

    pub fn hearer(&self, listener: Ticket) -> Option<Hearer> {
        self.hearers.get(&listener).copied()
    }

    /// Strikes a listener off, and returns whether it was still owed the end.
    pub fn strike_off(&mut self, listener: Ticket) -> bool {
        self.hearers.remove(&listener).is_some()
    }

    pub fn cancellation(&self) -> Pointer {
        Pointer { phase: Phase::Cancel, delta: Vec2::ZERO, ..self.last.clone() }
    }
}

/// The pointers that are down, in the order in which they landed.
///
/// Only the router adds and removes presses, so their indices hold across callbacks. A callback can strike a hearer off.
#[derive(Default)]
pub(crate) struct Presses(pub(super) Vec<Press>);

impl Presses {
    pub(super) fn index_of(&self, id: PointerId) -> Option<usize> {
        self.0.iter().position(|press| press.last.id == id)
    }

    /// Whether a listener has yet to hear the end of some pointer.
    pub fn owes(&self, listener: Ticket) -> bool {
        self.0.iter().any(|press| press.hearer(listener).is_some())
    }

    /// Strikes a listener off one pointer, and returns the `Cancel` that it is to hear.
    pub fn settle(&mut self, listener: Ticket) -> Option<Pointer> {
        self.0.iter_mut().find_map(|press| press.strike_off(listener).then(|| press.cancellation()))
    }
}
