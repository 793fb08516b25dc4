//! The input that waits to be delivered.

use crate::input::{InputEvent, Phase, PointerId};
use glam::Vec2;
use smallvec::{SmallVec, smallvec};
use std::collections::VecDeque;

/// What is delivered at one go.
pub(crate) enum Delivery {
    Event(InputEvent),
    /// Different fingers that did the same thing, one after another.
    Fingers(Phase, SmallVec<[(PointerId, Vec2); 4]>),
}

#[derive(Default)]
pub(crate) struct Inbox {
    events: VecDeque<InputEvent>,
    /// How many of them belong to the delivery that is under way.
    due: usize,
}

impl Inbox {
    pub fn push(&mut self, event: InputEvent) {
        self.events.push_back(event);
    }

    #[cfg(feature = "replay")]
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Makes all that is waiting due. What is pushed from now on waits for the next time.
    pub fn begin_delivery(&mut self) {
        self.due = self.events.len();
    }

    /// The next of what is due.
    pub fn take(&mut self) -> Option<Delivery> {
        self.due = self.due.checked_sub(1)?;
        let event = self.events.pop_front()?;
        let InputEvent::Touch(finger, phase, position) = event else { return Some(Delivery::Event(event)) };
        let mut fingers: SmallVec<[(PointerId, Vec2); 4]> = smallvec![(PointerId::Touch(finger), position)];
        while self.due > 0
            && let Some(&InputEvent::Touch(finger, next_phase, position)) = self.events.front()
            && next_phase == phase
            && fingers.iter().all(|known| known.0 != PointerId::Touch(finger))
        {
            fingers.push((PointerId::Touch(finger), position));
            self.events.pop_front();
            self.due -= 1;
        }
        Some(Delivery::Fingers(phase, fingers))
    }
}
