//! Callbacks that run in every pass: one a node, by priority and then by arrival.

use crate::base::{Registry, Roster, Ticket};

pub(crate) struct Update<C> {
    callback: Option<C>,
    priority: i32,
    arrival: u64,
}

pub(crate) struct Updates<C> {
    pub all: Registry<Update<C>>,
    roster: Roster,
}

impl<C> Default for Updates<C> {
    fn default() -> Self {
        Self { all: Registry::default(), roster: Roster::default() }
    }
}

impl<C> Updates<C> {
    /// Gives a node its update. If it has one, only the callback changes.
    pub fn set(&mut self, node: u32, callback: C) -> Ticket {
        let known = self.all.of(node).iter().next().copied();
        let ticket = known.unwrap_or_else(|| self.all.insert(node, Update { callback: None, priority: 0, arrival: 0 }));
        if let Some(update) = self.all.get_mut(ticket) {
            update.callback = Some(callback);
            if known.is_none() {
                update.arrival = self.roster.join(0, ticket);
            }
        }
        ticket
    }

    pub fn set_priority(&mut self, ticket: Ticket, priority: i32) {
        if let Some(update) = self.all.get_mut(ticket).filter(|update| update.priority != priority) {
            update.priority = priority;
            update.arrival = self.roster.join(priority.into(), ticket);
            self.roster.someone_left();
        }
    }

    pub fn remove(&mut self, ticket: Ticket) {
        self.all.remove(ticket);
        self.roster.someone_left();
    }

    /// Returns the length of the pass. What is added or moved during it waits for the next.
    pub fn begin_pass(&mut self) -> usize {
        self.roster.begin_pass(|ticket, arrival| self.all.get(ticket).is_some_and(|update| update.arrival == arrival))
    }

    /// The callback at `index` of the pass, if there is one.
    #[inline]
    pub fn peek(&self, index: usize) -> Option<&C> {
        self.all.get(self.roster.at(index))?.callback.as_ref()
    }

    /// Takes the callback at `index` of the pass, if `wanted` gives something for its node.
    #[inline]
    pub fn take<T>(&mut self, index: usize, wanted: impl FnOnce(u32) -> Option<T>) -> Option<(Ticket, C, T)> {
        let ticket = self.roster.at(index);
        let (node, update) = self.all.entry(ticket)?;
        let answer = wanted(node)?;
        Some((ticket, update.callback.take()?, answer))
    }

    /// Returns a callback, unless it has been cancelled or replaced meanwhile.
    #[inline]
    pub fn give_back(&mut self, ticket: Ticket, callback: C) {
        if let Some(update) = self.all.get_mut(ticket) {
            update.callback.get_or_insert(callback);
        }
    }
}
