//! Listeners, generic over the type of their callbacks, and the order in which they hear.

use crate::base::{Registry, Ticket, Tickets};
use crate::tree::{DrawKey, InOrder};
use rustc_hash::{FxHashMap, FxHashSet};
use std::any::TypeId;
use std::cmp::Reverse;

pub(crate) struct Listener<C> {
    pub callback: Option<C>,
    pub enabled: bool,
    /// Zero is the order of the scene graph.
    pub priority: i32,
    /// The one node that it listens to, if any.
    pub source: Option<u32>,
    /// If it hears for a task, that task's wait. The game has no token for such a listener.
    pub wait: Option<Ticket>,
    pub event: TypeId,
    #[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "only the inspector shows it"))]
    pub name: &'static str,
}

/// The listeners to one type of event, each list oldest first. No source has an empty one.
#[derive(Default)]
struct Topic {
    plain: Tickets,
    by_source: FxHashMap<u32, Tickets>,
}

/// Those who are to hear one event, from the last to the first.
pub(crate) type Audience = Vec<(Rank, Ticket)>;
/// Priority, and then from front to back.
pub(crate) type Rank = (i32, Reverse<DrawKey>);

pub(crate) struct Listeners<C> {
    pub all: Registry<Listener<C>>,
    topics: FxHashMap<TypeId, Topic>,
    /// Those who listen to each node, for any event.
    by_source: FxHashMap<u32, Tickets>,
    /// The nodes that hear the pointers which land on their descendants.
    within: FxHashSet<u32>,
    spare: Vec<Audience>,
}

impl<C> Default for Listeners<C> {
    fn default() -> Self {
        Self {
            all: Registry::default(),
            topics: FxHashMap::default(),
            by_source: FxHashMap::default(),
            within: FxHashSet::default(),
            spare: Vec::new(),
        }
    }
}

impl<C> Listeners<C> {
    pub fn add<E: 'static>(&mut self, owner: u32, source: Option<u32>, wait: Option<Ticket>, callback: C) -> Ticket {
        let (event, name) = (TypeId::of::<E>(), std::any::type_name::<E>());
        let ticket = self.all.insert(
            owner,
            Listener { callback: Some(callback), enabled: true, priority: 0, source, wait, event, name },
        );
        let topic = self.topics.entry(event).or_default();
        if let Some(source) = source {
            topic.by_source.entry(source).or_default().push(ticket);
            self.by_source.entry(source).or_default().push(ticket);
        } else {
            topic.plain.push(ticket);
        }
        ticket
    }

    pub fn remove(&mut self, ticket: Ticket) {
        let Some(Listener { source, event, .. }) = self.all.remove(ticket) else { return };
        let topic = self.topics.entry(event).or_default();
        if let Some(source) = source {
            Tickets::remove_under(&mut topic.by_source, source, ticket);
            Tickets::remove_under(&mut self.by_source, source, ticket);
        } else {
            topic.plain.remove(ticket);
        }
    }

    /// Takes all that listen to `source` out of every audience to come, and returns them, to be removed from `all`.
    pub fn unfile_source(&mut self, source: u32) -> Tickets {
        self.within.remove(&source);
        let tickets = self.by_source.remove(&source).unwrap_or_default();
        for &ticket in &tickets {
            if let Some(topic) = self.all.get(ticket).and_then(|listener| self.topics.get_mut(&listener.event)) {
                topic.by_source.remove(&source);
            }
        }
        tickets
    }

    pub fn set_within(&mut self, node: u32, hears: bool) {
        if hears {
            self.within.insert(node);
        } else {
            self.within.remove(&node);
        }
    }

    pub fn hears_within(&self, node: u32) -> bool {
        self.within.contains(&node)
    }

    /// Whether anyone may be listening to `event`.
    pub fn has_topic(&self, event: TypeId) -> bool {
        self.topics.contains_key(&event)
    }

    /// The nodes that are listened to for `event`, in no order.
    pub fn sources(&self, event: TypeId) -> impl Iterator<Item = u32> {
        self.topics.get(&event).into_iter().flat_map(|topic| topic.by_source.keys().copied())
    }

    pub fn has_any(&self, event: TypeId) -> bool {
        self.topics.get(&event).is_some_and(|topic| !topic.plain.is_empty() || !topic.by_source.is_empty())
    }

    /// Those who listen to `event` from anywhere, or from one of `sources`.
    pub fn audience(&mut self, tree: &InOrder, event: TypeId, sources: &[u32]) -> Audience {
        let mut audience = self.spare.pop().unwrap_or_default();
        if let Some(topic) = self.topics.get(&event) {
            let sourced = sources.iter().filter_map(|source| topic.by_source.get(source)).flatten();
            audience.extend(topic.plain.iter().chain(sourced).map(|&ticket| (Rank::default(), ticket)));
        }
        self.sort(tree, &mut audience);
        audience
    }

    /// An audience of just these.
    pub fn audience_of(&mut self, tree: &InOrder, tickets: impl Iterator<Item = Ticket>) -> Audience {
        let mut audience = self.spare.pop().unwrap_or_default();
        audience.extend(tickets.map(|ticket| (Rank::default(), ticket)));
        self.sort(tree, &mut audience);
        audience
    }

    fn sort(&mut self, tree: &InOrder, audience: &mut Audience) {
        if audience.len() < 2 {
            return;
        }
        for (rank, ticket) in audience.iter_mut() {
            *rank = self.rank(tree, *ticket);
        }
        audience.sort_unstable_by(|a, b| b.cmp(a));
    }

    pub fn rank(&mut self, tree: &InOrder, ticket: Ticket) -> Rank {
        match self.all.entry(ticket) {
            Some((owner, listener)) if listener.priority == 0 => {
                (0, Reverse(tree.draw_key(listener.source.unwrap_or(owner))))
            }
            Some((_, listener)) => (listener.priority, Default::default()),
            None => Rank::default(),
        }
    }

    /// Keeps an audience's buffer for the next event.
    pub fn recycle(&mut self, mut audience: Audience) {
        audience.clear();
        if self.spare.len() < 8 {
            self.spare.push(audience);
        }
    }
}
