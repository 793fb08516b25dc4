//! The tasks that wait for an animation.

use super::playhead::Take;
use super::{Animator, Happening};
use crate::base::{Start, Ticket};

/// What a task waits for. The wait is lost if its take is over first.
pub(crate) enum Awaited {
    End(Take),
    /// The event with this name. With no take, it may come from any.
    Mark(String, Option<Take>),
}

impl Awaited {
    fn take(&self) -> Option<Take> {
        match *self {
            Self::End(take) => Some(take),
            Self::Mark(_, take) => take,
        }
    }

    fn is_met_by(&self, happening: &Happening) -> bool {
        let is_wanted = match self {
            Self::End(_) => happening.is_end(),
            Self::Mark(name, _) => happening.mark().is_some_and(|mark| mark.name == *name),
        };
        is_wanted && self.take().is_none_or(|take| take == happening.take)
    }
}

impl<S> Animator<S> {
    /// Files a wait under a node. The waits that have been given up, which `is_live` tells, are dropped now and then.
    pub fn add_wait(
        &mut self,
        node: u32,
        wait: Ticket,
        awaited: Awaited,
        start: Start,
        is_live: impl Fn(Ticket) -> bool,
    ) {
        let Some(key) = self.key(node) else { return };
        let waits = &mut self.entries[key].waits;
        if waits.len() == waits.capacity() {
            waits.retain(|&(wait, _)| is_live(wait));
            waits.reserve(waits.len());
        }
        waits.push((wait, awaited));
        self.unsettled.push((node, start));
    }

    /// Takes out the waits that a happening ends.
    pub fn take_met_waits(&mut self, happening: &Happening) -> Vec<Ticket> {
        let node = happening.node.index();
        let Some(key) = self.key(node).filter(|&key| !self.entries[key].waits.is_empty()) else { return Vec::new() };
        self.unsettled.push((node, happening.moment));
        let met = self.entries[key].waits.extract_if(.., |(_, awaited)| awaited.is_met_by(happening));
        met.map(|(wait, _)| wait).collect()
    }

    /// Takes out the waits whose takes are over, each with its moment. They stay while there is a backlog, which may hold what they wait for.
    pub fn take_lost_waits(&mut self) -> Vec<(Ticket, Start)> {
        let mut lost = Vec::new();
        if !self.has_no_backlog() {
            return lost;
        }
        while let Some((node, start)) = self.unsettled.pop() {
            let Some(key) = self.key(node) else { continue };
            let super::Entry { waits, player, .. } = &mut self.entries[key];
            let over = waits.extract_if(.., |(_, awaited)| awaited.take().is_some_and(|take| !player.has(take)));
            lost.extend(over.map(|(wait, _)| (wait, start)));
        }
        lost
    }
}
