//! A list of tickets, oldest first, from which any can be taken without moving all the rest.

use super::Ticket;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

/// Up to this many close ranks at once when one leaves.
const FEW: usize = 32;

pub(crate) enum Tickets {
    One(Ticket),
    Few(Vec<Ticket>),
    Many(Box<Holed>),
}

/// A ticket that leaves becomes a hole, which keeps its serial for the binary search. Holes are swept out once they are
/// the greater part. Neither the last place nor that at `first` is a hole.
pub(crate) struct Holed {
    places: Vec<Ticket>,
    /// All before this are holes.
    first: usize,
    holes: usize,
}

impl Default for Tickets {
    fn default() -> Self {
        Self::Few(Vec::new())
    }
}

impl Tickets {
    pub fn none() -> &'static Self {
        static NONE: Tickets = Tickets::Few(Vec::new());
        &NONE
    }

    /// Removes a ticket from the list under `key`, and that list if it is then empty.
    #[inline]
    pub fn remove_under<K: Eq + Hash>(lists: &mut FxHashMap<K, Self>, key: K, ticket: Ticket) {
        if let Entry::Occupied(mut list) = lists.entry(key) {
            list.get_mut().remove(ticket);
            if list.get().is_empty() {
                list.remove();
            }
        }
    }

    /// Adds a ticket that is newer than all the others.
    #[inline]
    pub fn push(&mut self, ticket: Ticket) {
        match self {
            Self::Few(few) if few.capacity() == 0 => *self = Self::One(ticket),
            Self::One(first) => *self = Self::Few(vec![*first, ticket]),
            Self::Few(few) => {
                few.push(ticket);
                if few.len() > FEW {
                    *self = Self::Many(Box::new(Holed { places: std::mem::take(few), first: 0, holes: 0 }));
                }
            }
            Self::Many(many) => many.places.push(ticket),
        }
    }

    /// Does nothing if the ticket is not there.
    #[inline]
    pub fn remove(&mut self, ticket: Ticket) {
        match self {
            Self::One(one) if *one == ticket => *self = Self::default(),
            Self::One(_) => {}
            Self::Few(few) => few.retain(|&other| other != ticket),
            Self::Many(many) => many.remove(ticket),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Many(many) => many.places.len() - many.holes,
            _ => self.places().len(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.places().is_empty()
    }

    #[inline]
    pub fn iter(&self) -> Iter<'_> {
        Iter(self.places().iter())
    }

    #[inline]
    pub fn last(&self) -> Option<Ticket> {
        self.places().last().copied()
    }

    /// The oldest that is newer than `ticket`, which need not be in the list. All are newer than [`Ticket::VOID`].
    #[inline]
    pub fn after(&self, ticket: Ticket) -> Option<Ticket> {
        let places = self.places();
        places[places.partition_point(|other| other.serial <= ticket.serial)..].iter().copied().find(is_there)
    }

    /// The newest that is older than `ticket`, which need not be in the list.
    #[inline]
    pub fn before(&self, ticket: Ticket) -> Option<Ticket> {
        let places = self.places();
        places[..places.partition_point(|other| other.serial < ticket.serial)].iter().copied().rfind(is_there)
    }

    #[inline]
    fn places(&self) -> &[Ticket] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::Few(few) => few,
            Self::Many(many) => &many.places[many.first..],
        }
    }
}

#[inline]
fn is_there(place: &Ticket) -> bool {
    place.key != Ticket::VOID.key
}

impl Holed {
    fn remove(&mut self, ticket: Ticket) {
        let Ok(place) = self.places.binary_search(&ticket) else { return };
        self.places[place].key = Ticket::VOID.key;
        self.holes += 1;
        if self.holes * 2 > self.places.len() {
            self.places.retain(is_there);
            self.first = 0;
            self.holes = 0;
            return;
        }
        while self.places.pop_if(|last| !is_there(last)).is_some() {
            self.holes -= 1;
        }
        while !is_there(&self.places[self.first]) {
            self.first += 1;
        }
    }
}

pub(crate) struct Iter<'a>(std::slice::Iter<'a, Ticket>);

impl<'a> Iterator for Iter<'a> {
    type Item = &'a Ticket;

    #[inline]
    fn next(&mut self) -> Option<&'a Ticket> {
        self.0.find(|place| is_there(place))
    }
}

impl<'a> IntoIterator for &'a Tickets {
    type Item = &'a Ticket;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

// A node's entry in a registry is read on every change, so it is kept to half a cache line.
const _: () = assert!(size_of::<(u32, Tickets)>() <= 32);
