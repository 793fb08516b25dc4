//! Sizing widgets and placing their children, at a cost that follows the change.
//!
//! Each widget, and each child of one with a flow, has an [`Entry`]. The Director reports the nodes that may have
//! changed. Where an entry's [`Item`] then differs, what is cached is dropped from there up to the outermost container,
//! and only that path is worked out again.

mod grid;
mod item;
mod lagging;
mod noticing;
mod placing;
mod solver;

use super::registry::{methods, revise};
use crate::{Director, Id, Rect, Vec2};
use item::Item;
pub(super) use lagging::{catch_up, lay_out_for_frame};
use rustc_hash::FxHashMap;
use slab::Slab;

/// How often one update goes round, for widgets that change others when they are laid out. The rest waits for the next.
const MAX_ROUNDS: usize = 16;

/// The key under which writes to nodes are watched.
struct Writes;
/// The key under which visuals and lists of children are watched.
struct Contents;
/// The key under which lists of children alone are watched, so that scrolling does not list them again.
struct Children;

/// What the layout keeps for a node. Entries name each other by their keys in the slab.
struct Entry {
    id: Id,
    item: Item,
    /// The container in whose `slots` it is.
    holder: Option<usize>,
    /// The children that take room, in order.
    slots: Vec<usize>,
    /// The size that the game asked for. Zero leaves a side to the layout.
    wanted: Vec2,
    natural: Vec2,
    /// The node's size when it was last looked at or set, by which a write of the game's shows.
    seen: Vec2,
    /// Its size and its top left corner in the holder, with y down, as they were worked out.
    size: Vec2,
    corner: Vec2,
    /// What the layout has added to the node's position.
    placed: Vec2,
    /// The offset that its children were placed with, or `None` if they have been laid out since.
    offset: Option<Vec2>,
    /// The last update in which it was told that it is laid out.
    told_in: u64,
    cache: taffy::Cache,
}

#[derive(Default)]
struct Layouts {
    entries: Slab<Entry>,
    keys: FxHashMap<Id, usize>,
    /// The containers whose children must be listed again.
    unlisted: Vec<Id>,
    /// The outermost widgets that must be worked out again.
    unsolved: Vec<Id>,
    /// The widgets whose visuals or children have changed.
    edited: Vec<Id>,
    /// The containers whose far children have yet to follow their offsets, and the frame in which each last scrolled.
    lagging: Vec<(Id, u64)>,
    screen: Rect,
    safe_area: Rect,
    updates: u64,
    is_updating: bool,
}

/// Starts to follow a new widget, and gives it the size that it has by itself.
pub(super) fn adopt(d: &mut Director, id: Id) {
    with_layouts(d, |layouts, d| {
        let key = layouts.entry(d, id);
        layouts.entries[key].wanted = d[id].size;
        layouts.edited.push(id);
        layouts.unlisted.push(id);
    });
    size_alone(d, id);
}

/// Gives a widget its size at once, as if it had no children and were in no container.
pub(super) fn size_alone(d: &mut Director, id: Id) {
    with_layouts(d, |layouts, d| {
        let Some(&key) = layouts.keys.get(&id) else { return };
        layouts.refresh(d, key, true);
        layouts.invalidate(key);
        let entry = &mut layouts.entries[key];
        entry.seen = Vec2::select(entry.wanted.cmpgt(Vec2::ZERO), entry.wanted, entry.natural);
        d[id].size = entry.seen;
    });
    revise(d);
}

/// No code of a widget's runs meanwhile but `natural_size`, which cannot reach the Director.
fn with_layouts<R>(d: &mut Director, work: impl FnOnce(&mut Layouts, &mut Director) -> R) -> R {
    d.global_or_default::<Layouts>();
    d.with_global(work)
}

/// Brings every size and position up to date. While that is under way, it does nothing.
pub(crate) fn lay_out(d: &mut Director) {
    update(d);
    catch_up(d);
}

fn update(d: &mut Director) {
    let layouts = d.global_or_default::<Layouts>();
    if std::mem::replace(&mut layouts.is_updating, true) {
        return;
    }
    layouts.updates += 1;
    for _ in 0..MAX_ROUNDS {
        super::theming::update(d);
        d.measure_changed();
        if !d.with_global(Layouts::notice) {
            break;
        }
        revise(d);
        let (to_tell, to_place) = d.with_global(Layouts::solve);
        for id in to_tell {
            if let Some(methods) = methods(d, id) {
                (methods.laid_out)(d, id);
            }
        }
        d.with_global(|layouts: &mut Layouts, d| layouts.place_children(d, &to_place));
    }
    d.global_mut::<Layouts>().is_updating = false;
}

/// Sorts a list of nodes, so that it owes nothing to the order of the changes, and drops those that come twice.
fn tidied(mut nodes: Vec<Id>) -> Vec<Id> {
    nodes.sort();
    nodes.dedup();
    nodes
}
