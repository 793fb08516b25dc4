//! Storage for what nodes register: timers, updates, actions, tasks and listeners.

mod tickets;

pub(crate) use tickets::Tickets;

use super::{Shelf, prefetch_whole};

/// How many nodes have their tickets in one page.
const PAGE: usize = 64;

/// Names one registration for ever: serials are never reused, and they give the order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Ticket {
    pub serial: u64,
    key: u32,
}

impl Ticket {
    /// Names nothing.
    pub const VOID: Self = Self { serial: 0, key: u32::MAX };

    /// A small number that no other registration has while this one lasts.
    #[inline]
    pub fn slot(self) -> usize {
        self.key as usize
    }
}

struct Record<T> {
    serial: u64,
    node: u32,
    value: T,
}

/// Values that can be found by ticket or by the index of the node that owns them.
pub(crate) struct Registry<T> {
    records: Shelf<Record<T>>,
    /// In pages, of which only those exist that some node has needed.
    by_node: Vec<Option<Box<[Tickets; PAGE]>>>,
    serial: u64,
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        Self { records: Shelf::default(), by_node: Vec::new(), serial: 0 }
    }
}

impl<T> Registry<T> {
    pub fn insert(&mut self, node: u32, value: T) -> Ticket {
        self.insert_with(node, |_| value)
    }

    /// Inserts the value that `make` builds from its own ticket.
    pub fn insert_with(&mut self, node: u32, make: impl FnOnce(Ticket) -> T) -> Ticket {
        self.serial += 1;
        let ticket = Ticket { serial: self.serial, key: self.records.next_key() };
        self.records.insert(Record { serial: ticket.serial, node, value: make(ticket) });
        self.tickets_mut(node).push(ticket);
        ticket
    }

    pub fn remove(&mut self, ticket: Ticket) -> Option<T> {
        self.get(ticket)?;
        let record = self.records.remove(ticket.key)?;
        let tickets = self.tickets_mut(record.node);
        tickets.remove(ticket);
        if tickets.is_empty() {
            *tickets = Tickets::default();
        }
        Some(record.value)
    }

    #[inline]
    pub fn get(&self, ticket: Ticket) -> Option<&T> {
        let record = self.records.get(ticket.key)?;
        (record.serial == ticket.serial).then_some(&record.value)
    }

    #[inline]
    pub fn get_mut(&mut self, ticket: Ticket) -> Option<&mut T> {
        self.entry(ticket).map(|(_, value)| value)
    }

    /// The owning node and the value.
    #[inline]
    pub fn entry(&mut self, ticket: Ticket) -> Option<(u32, &mut T)> {
        let record = self.records.get_mut(ticket.key)?;
        (record.serial == ticket.serial).then_some((record.node, &mut record.value))
    }

    /// What `node` owns, oldest first.
    #[inline]
    pub fn of(&self, node: u32) -> &Tickets {
        self.page_of(node).map_or(Tickets::none(), |page| &page[node as usize % PAGE])
    }

    /// Has the list of what `node` owns brought to the cache.
    #[inline]
    pub fn prefetch(&self, node: u32) {
        if let Some(page) = self.page_of(node) {
            prefetch_whole(page, node as usize % PAGE);
        }
    }

    #[inline]
    pub fn prefetch_value(&self, ticket: Ticket) {
        self.records.prefetch(ticket.key);
    }

    #[inline]
    fn page_of(&self, node: u32) -> Option<&[Tickets; PAGE]> {
        self.by_node.get(node as usize / PAGE)?.as_deref()
    }

    fn tickets_mut(&mut self, node: u32) -> &mut Tickets {
        let number = node as usize / PAGE;
        self.by_node.resize_with(self.by_node.len().max(number + 1), || None);
        &mut self.by_node[number].get_or_insert_with(|| Box::new(std::array::from_fn(|_| Tickets::default())))
            [node as usize % PAGE]
    }

    /// The values that `node` owns, oldest first.
    pub fn values_of(&self, node: u32) -> impl Iterator<Item = (Ticket, &T)> {
        self.of(node).iter().filter_map(|&ticket| Some((ticket, self.get(ticket)?)))
    }

    /// Every value with its node and its ticket, in no order that means anything.
    #[cfg(feature = "replay")]
    pub fn all(&self) -> impl Iterator<Item = (u32, Ticket, &T)> {
        self.records.all.iter().zip(0..).filter_map(|(record, key)| {
            record.as_ref().map(|record| (record.node, Ticket { serial: record.serial, key }, &record.value))
        })
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }
}

/// Tickets in the order in which a pass calls them. Edits wait for the next pass, so a pass can go by index.
#[derive(Default)]
pub(crate) struct Roster {
    order: Vec<Place>,
    joining: Vec<Place>,
    arrivals: u64,
    stale: bool,
}

/// Places sort by rank, and then by arrival.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    rank: i64,
    arrival: u64,
    ticket: Ticket,
}

impl Roster {
    /// Puts `ticket` last among those of equal rank, and returns its arrival number.
    pub fn join(&mut self, rank: i64, ticket: Ticket) -> u64 {
        self.arrivals += 1;
        self.joining.push(Place { rank, arrival: self.arrivals, ticket });
        self.arrivals
    }

    /// Notes that some place is no longer wanted.
    pub fn someone_left(&mut self) {
        self.stale = true;
    }

    /// Applies the edits, keeping each ticket and arrival that is `wanted`. Returns the length.
    pub fn begin_pass(&mut self, wanted: impl Fn(Ticket, u64) -> bool) -> usize {
        self.joining.sort_unstable();
        let mut old = self.order.len();
        self.order.extend_from_slice(&self.joining);
        // Merging from the back needs no buffer, and stops at once when newcomers only append.
        while let Some(&newcomer) = self.joining.last() {
            let end = old + self.joining.len() - 1;
            if old > 0 && self.order[old - 1] > newcomer {
                old -= 1;
                self.order[end] = self.order[old];
            } else {
                self.order[end] = newcomer;
                self.joining.pop();
            }
        }
        if std::mem::take(&mut self.stale) {
            self.order.retain(|place| wanted(place.ticket, place.arrival));
        }
        self.order.len()
    }

    #[inline]
    pub fn at(&self, index: usize) -> Ticket {
        self.order[index].ticket
    }
}
