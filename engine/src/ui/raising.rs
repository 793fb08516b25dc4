//! Drawing a child in front of its siblings while it keeps its slot among them.

use super::registry::lineage;
use crate::{Director, Id};
use rustc_hash::{FxHashMap, FxHashSet};

/// The z of a child that is raised.
const RAISED: i32 = i32::MAX;

#[derive(Default)]
struct Raised {
    /// The z that each raised child goes back to.
    homes: FxHashMap<Id, i32>,
    /// For each parent of such a child, its children in the order of their slots when one was last raised or lowered.
    orders: FxHashMap<Id, Vec<Id>>,
}

/// The z that a child has been raised from. One whose z the game has changed since is no longer raised.
fn home(d: &Director, child: Id) -> Option<i32> {
    if d.get(child)?.z != RAISED {
        return None;
    }
    d.get_global::<Raised>()?.homes.get(&child).copied()
}

/// The z by which a child takes its slot.
pub(super) fn slot_z(d: &Director, child: Id) -> i32 {
    home(d, child).unwrap_or(d[child].z)
}

/// A node's children in the order of their slots.
pub(super) fn slot_order(d: &Director, parent: Id) -> Vec<Id> {
    let Some(old) = d.get_global::<Raised>().and_then(|raised| raised.orders.get(&parent)) else {
        return d.children(parent).collect();
    };
    // Each raised child comes after the last of those before it that is still in its place.
    let mut followers = FxHashMap::<Option<Id>, Vec<Id>>::default();
    let mut leader = None;
    for &child in old.iter().filter(|&&child| d.parent(child) == Some(parent)) {
        match home(d, child) {
            Some(_) => followers.entry(leader).or_default().push(child),
            None => leader = Some(child),
        }
    }
    let following: FxHashSet<Id> = followers.values().flatten().copied().collect();
    let mut order = followers.remove(&None).unwrap_or_default();
    for child in d.children(parent).filter(|child| !following.contains(child)) {
        order.push(child);
        order.extend(followers.remove(&Some(child)).unwrap_or_default());
    }
    order
}

pub(crate) fn set_raised(d: &mut Director, child: Id, raised: bool) {
    let Some(parent) = d.parent(child) else { return };
    if !raised && home(d, child).is_none() {
        return;
    }
    let order = slot_order(d, parent);
    let z = slot_z(d, child);
    let mut all = std::mem::take(d.global_or_default::<Raised>());
    all.homes.retain(|&id, _| d.get(id).is_some_and(|node| node.z == RAISED));
    if raised {
        all.homes.insert(child, z);
        d.reorder(child, RAISED);
    } else {
        all.homes.remove(&child);
        d.reorder(child, z);
        // That put it last among its equals, so those that belong after it go last in turn.
        for &later in order.iter().skip_while(|&&id| id != child).skip(1) {
            if d[later].z == z {
                d.reorder(later, z);
            }
        }
    }
    all.orders.insert(parent, order);
    let parents: FxHashSet<Id> = all.homes.keys().filter_map(|&id| d.parent(id)).collect();
    all.orders.retain(|parent, _| parents.contains(parent));
    d.set_global(all);
}

/// Sorts nodes as they would be drawn if none were raised.
pub(crate) fn sort_for_reading(d: &Director, nodes: &mut [Id]) {
    d.sort_by_draw_order(nodes);
    let Some(raised) = d.get_global::<Raised>() else { return };
    let mut parents: Vec<Id> = raised.orders.keys().copied().collect();
    parents.sort();
    for parent in parents {
        let slots: FxHashMap<Id, usize> = slot_order(d, parent).into_iter().zip(0..).collect();
        let slot_of = |id: Id| lineage(d, id).find_map(|above| slots.get(&above).copied());
        let places: Vec<usize> = (0..nodes.len()).filter(|&at| slot_of(nodes[at]).is_some()).collect();
        let mut inside: Vec<Id> = places.iter().map(|&at| nodes[at]).collect();
        inside.sort_by_cached_key(|&id| slot_of(id));
        for (at, id) in places.into_iter().zip(inside) {
            nodes[at] = id;
        }
    }
}
