//! How far a pointer gets from where it lands: which listeners are in its way, and which nodes hear its gestures.

use super::Game;
use super::presses::Hearer;
use crate::base::Ticket;
use crate::event::types::{DoubleTap, LongPress, Pinch, Pointer, Swipe};
use crate::event::{Audience, Rank};
use crate::tree::Id;
use glam::Vec2;
use smallvec::{SmallVec, smallvec};
use std::any::TypeId;
use std::cmp::Reverse;

/// Those who can hear a pointer's gestures.
#[derive(Clone, Default)]
pub(super) struct Reach {
    /// Sorted.
    pub nodes: SmallVec<[Id; 4]>,
    /// Whether nothing has swallowed the pointer, so that those who listen to no node in particular hear too.
    pub open: bool,
}

impl Reach {
    /// Those whom both reach.
    pub fn shared_with(&self, other: &Self) -> Self {
        let nodes = self.nodes.iter().copied().filter(|node| other.nodes.binary_search(node).is_ok()).collect();
        Self { nodes, open: self.open && other.open }
    }

    /// The listeners to `event` among them, from front to back.
    pub fn listeners(&self, game: &mut impl Game, event: TypeId) -> SmallVec<[Hearer; 8]> {
        let sources: SmallVec<[u32; 4]> = self.nodes.iter().filter_map(|&node| game.tree().live(node)).collect();
        let audience = game.audience(event, &sources);
        let mut hearers = line_up(game, audience);
        hearers.retain(|hearer| self.open || hearer.source.is_some());
        hearers
    }
}

/// A listener in the way of a pointer that is landing. It is noted before any of them can change the tree.
pub(super) struct Candidate {
    pub hearer: Hearer,
    rank: Rank,
    /// The nodes that still hear if it swallows.
    spared: SmallVec<[u32; 4]>,
}

impl Candidate {
    /// Whether a listener to `source` still hears if this one swallows.
    pub fn spares(&self, source: Option<u32>) -> bool {
        source.is_some_and(|source| self.spared.contains(&source))
    }
}

/// The listeners for a pointer that lands at `point`, in the order in which they hear.
pub(super) fn candidates(game: &mut impl Game, point: Vec2) -> Vec<Candidate> {
    let under = game.sources_at(TypeId::of::<Pointer>(), point);
    let audience = game.audience(TypeId::of::<Pointer>(), &under);
    let mut candidates = Vec::new();
    for hearer in line_up(game, audience) {
        let spared = hearer.source.map(|source| with_ancestors_within(game, source)).unwrap_or_default();
        candidates.push(Candidate { hearer, rank: game.rank(hearer.listener), spared });
    }
    candidates
}

/// The nodes under a pointer that are listened to for any gesture.
pub(super) struct Targets(SmallVec<[(Id, Rank); 4]>);

impl Targets {
    pub fn at(game: &mut impl Game, point: Vec2) -> Self {
        let mut nodes: SmallVec<[u32; 8]> = SmallVec::new();
        for event in
            [TypeId::of::<Swipe>(), TypeId::of::<LongPress>(), TypeId::of::<DoubleTap>(), TypeId::of::<Pinch>()]
        {
            nodes.extend(game.sources_at(event, point));
        }
        nodes.sort_unstable();
        nodes.dedup();
        let tree = game.tree().in_order();
        Self(nodes.into_iter().map(|node| (tree.id(node), (0, Reverse(tree.draw_key(node))))).collect())
    }

    /// Those that the pointer reaches, if it is stopped by `swallower`.
    pub fn reached(self, swallower: Option<&Candidate>) -> Reach {
        let is_reached = |&(node, rank): &(Id, Rank)| {
            swallower.is_none_or(|swallower| rank <= swallower.rank || swallower.spares(Some(node.index())))
        };
        Reach {
            nodes: self.0.into_iter().filter(is_reached).map(|(node, _)| node).collect(),
            open: swallower.is_none(),
        }
    }
}

/// A node, and those of its ancestors that hear the pointers within them.
fn with_ancestors_within(game: &mut impl Game, node: u32) -> SmallVec<[u32; 4]> {
    let mut nodes: SmallVec<[u32; 4]> = game.tree().lineage(node).collect();
    nodes.retain(|&mut above| above == node || game.hears_within(above));
    nodes
}

/// These listeners, in the order in which they hear now.
pub(super) fn in_turn(game: &mut impl Game, listeners: &[Ticket]) -> SmallVec<[Hearer; 8]> {
    let audience = game.audience_of(listeners.iter().copied());
    line_up(game, audience)
}

/// Puts an audience from front to back, except that a node which hears within it comes after its descendants.
fn line_up(game: &mut impl Game, audience: Audience) -> SmallVec<[Hearer; 8]> {
    let mut hearers: SmallVec<[Hearer; 8]> = SmallVec::new();
    // Those whose source hears within it, by that source and their own place.
    let mut within: SmallVec<[(u32, usize); 8]> = SmallVec::new();
    for &(_, listener) in audience.iter().rev() {
        let Some((owner, source)) = game.nodes_of(listener) else { continue };
        within.extend(source.filter(|&source| game.hears_within(source)).map(|source| (source, hearers.len())));
        hearers.push(Hearer { listener, source, node: source.unwrap_or(owner), swallows: false });
    }
    game.recycle(audience);
    if within.is_empty() {
        return hearers;
    }
    within.sort_unstable();
    let first_of = |node: u32| {
        let found = within.get(within.partition_point(|&(source, _)| source < node));
        found.filter(|&&(source, _)| source == node).map(|&(_, place)| place)
    };

    // Each joins the line just before the first hearer of its nearest ancestor that has one there, or else at the end.
    // The line is linked from back to front, and the last link stands for its end.
    let end = hearers.len();
    let mut in_front_of: SmallVec<[Option<usize>; 9]> = smallvec![None; end + 1];
    for (place, hearer) in hearers.iter().enumerate() {
        let above = hearer.source.and_then(|source| {
            game.tree().lineage(source).filter(|&node| node != source).filter_map(first_of).find(|&first| first < place)
        });
        in_front_of[place] = in_front_of[above.unwrap_or(end)].replace(place);
    }
    let back_to_front = std::iter::successors(in_front_of[end], |&place| in_front_of[place]);
    let mut line: SmallVec<[Hearer; 8]> = back_to_front.map(|place| hearers[place]).collect();
    line.reverse();
    line
}
