//! The node tree: handles, order, transforms, the autorelease pool, and the visit that keeps the draw lists true.
//!
//! A node's data is spread over arrays by how often it is read, and what only parents need is in a
//! [`Branch`]. Nothing here recurses, so a tree may be of any depth.

mod check;
mod columns;
mod contents;
mod cull;
mod each;
mod fetch;
mod fillings;
mod flags;
mod grid;
mod id;
mod index;
mod keys;
mod links;
mod node;
mod order;
mod placer;
mod pool;
mod refresh;
mod restack;
mod sort;
mod space;
mod sprites;
mod stage;
mod standing;
mod survey;
mod sway;
mod viewers;
mod visit;
mod watch;
mod z_ends;

use columns::{Cell, Columns};
pub use each::Each;
pub(crate) use flags::Flags;
pub use id::Id;
#[cfg(scripts)]
pub(crate) use id::NODE_KEY;
pub use links::Children;
pub use node::Node;
pub(crate) use order::InOrder;
pub use pool::Retained;
pub(crate) use stage::{DrawKey, sortable};
pub(crate) use standing::Usher;

use crate::base::{Clock, NONE, Rect};
use crate::draw::{Look, Parts, Style};
use crate::draw_list::{DrawLists, Seat};
use glam::{Affine2, Vec4};
use rustc_hash::FxHashMap;
use slab::Slab;
use std::borrow::Cow;
use std::num::NonZeroU32;
use z_ends::ZEnds;

/// What every write to a node reads, and all that a sort writes.
#[derive(Clone, Copy)]
struct Slot {
    generation: NonZeroU32,
    flags: Flags,
    seat: Seat,
    /// Its neighbours among its siblings.
    previous: u32,
    next: u32,
}

/// The rest of what every node has.
#[derive(Clone, Copy)]
struct Links {
    parent: u32,
    branch: u32,
    visual: Cell,
    state: Cell,
}

/// What a node passes down to its children, as of the last visit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Heritage {
    pub transform: Affine2,
    pub tint: Vec4,
    pub visible: bool,
    pub look: Look,
}

impl Heritage {
    const ROOT: Self = Self { transform: Affine2::IDENTITY, tint: Vec4::ONE, visible: true, look: Look::PLAIN };
}

/// What only a node with children or a style has.
pub(crate) struct Branch {
    pub node: u32,
    first: u32,
    last: u32,
    count: u32,
    z_ends: ZEnds,
    depth: u32,
    /// Whether `heritage` is waiting to be worked out again.
    stale: bool,
    /// Whether each child is known to be a plain sprite with no children, so that moving them needs no walk.
    plain_children: bool,
    pub heritage: Heritage,
    pub style: Option<Box<Style>>,
}

#[derive(Default)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    slots: Vec<Slot>,
    links: Vec<Links>,
    fillings: fillings::Fillings,
    free: Vec<u32>,
    pub branches: Slab<Branch>,
    columns: Columns,
    pub lists: DrawLists,
    pub names: FxHashMap<u32, Cow<'static, str>>,
    survey: survey::Survey,
    pool: pool::Pool,
    index: index::Index,
    /// By node, for those that have [`Flags::HIT_BOX`].
    hit_boxes: FxHashMap<u32, Rect>,
    watching: watch::Watching,
    lent: Option<order::Lent>,
    stale_branches: Vec<u32>,
    sorted_by_y: Vec<Id>,
    unmeasured: Vec<Id>,
    redraw_next: Vec<Id>,
    /// The nodes in which a text with links has been measured, for the Director to listen to.
    pub with_links: Vec<Id>,
    /// The nodes in which a text that sways has been measured, with the time at which their clocks last ran.
    swaying: FxHashMap<Id, Option<f64>>,
    /// The nodes that draw only what is near the view, with the part of the world that they last drew.
    viewers: FxHashMap<u32, viewers::Viewer>,
    /// By node, what the visuals that have [`Flags::HOLDS_PARTS`] last drew.
    drawn_parts: FxHashMap<u32, Parts>,
    scratch: Scratch,
}

/// Buffers kept so that a steady frame allocates nothing.
#[derive(Default)]
struct Scratch {
    indices: Vec<u32>,
    sorting: sort::Sorting,
    /// The nodes that `each_mut` has given a new z, with it.
    restacked: Vec<(u32, i32)>,
    restacking: restack::Restacking,
}

impl Tree {
    /// Makes a node, which belongs to the pool until it has a parent.
    pub fn create(&mut self, node: Node) -> Id {
        let slot =
            Slot { generation: NonZeroU32::MIN, flags: Flags::empty(), seat: Seat::NONE, previous: NONE, next: NONE };
        let links = Links { parent: NONE, branch: NONE, visual: Cell::EMPTY, state: Cell::EMPTY };
        let Some(index) = self.free.pop() else {
            self.nodes.push(node);
            self.slots.push(slot);
            self.links.push(links);
            return self.id(self.nodes.len() as u32 - 1);
        };
        if let Some(&next) = self.free.last() {
            self.prefetch(next);
            self.prefetch_links(next);
        }
        let at = index as usize;
        self.nodes[at] = node;
        self.links[at] = links;
        self.slots[at] = Slot { generation: self.slots[at].generation, ..slot };
        self.id(index)
    }

    /// The nodes that have not been freed.
    pub fn len(&self) -> usize {
        self.nodes.len() - self.free.len()
    }

    /// How many indices there are, with those of freed nodes.
    #[cfg(feature = "replay")]
    pub fn indices(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn id(&self, index: u32) -> Id {
        Id::new(index, self.slots[index as usize].generation)
    }

    /// As [`id`](Self::id), for an index that may be past the end.
    #[cfg(scripts)]
    pub fn id_at(&self, index: u32) -> Option<Id> {
        Some(Id::new(index, self.slots.get(index as usize)?.generation))
    }

    /// The index of a node that has not been freed.
    #[inline]
    pub fn held<T>(&self, id: Id<T>) -> Option<u32> {
        (self.slots.get(id.index() as usize)?.generation == id.generation()).then_some(id.index())
    }

    /// The index of a node that has not been removed.
    #[inline]
    pub fn live<T>(&self, id: Id<T>) -> Option<u32> {
        self.held(id).filter(|&index| !self.has(index, Flags::REMOVED))
    }

    #[inline]
    pub fn flags(&self, index: u32) -> Flags {
        self.slots[index as usize].flags
    }

    #[inline]
    pub fn has(&self, index: u32, flags: Flags) -> bool {
        self.flags(index).intersects(flags)
    }

    #[inline]
    pub fn set(&mut self, index: u32, flags: Flags, on: bool) {
        self.slots[index as usize].flags.set(flags, on);
    }

    /// The clock that a node's timers, updates and actions follow, unless they are on hold.
    #[inline]
    pub fn clock(&self, index: u32) -> Option<Clock> {
        let flags = self.flags(index);
        let active = flags & (Flags::RUNNING | Flags::PAUSED | Flags::FROZEN) == Flags::RUNNING;
        active.then_some(if flags.contains(Flags::REAL_TIME) { Clock::Real } else { Clock::Game })
    }

    /// Whether a node's listeners hear events.
    pub fn hears(&self, index: u32) -> bool {
        self.flags(index) & (Flags::RUNNING | Flags::MUTED | Flags::FROZEN) == Flags::RUNNING
    }

    #[inline]
    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// Has the next visit look at a node.
    #[inline(always)]
    fn touch(&mut self, index: u32) {
        let slot = self.slots[index as usize];
        if slot.flags.contains(Flags::KEEPS_ENTRY) {
            self.lists.note_moved(slot.seat.run())
        } else {
            self.redraw(index)
        }
        if slot.flags.intersects(Flags::BRANCH | Flags::WATCHED) {
            self.touch_further(index);
        }
    }

    #[inline(never)]
    fn touch_further(&mut self, index: u32) {
        if self.has(index, Flags::BRANCH) {
            self.mark_stale(index);
        }
        self.note_change(index);
    }

    fn mark_stale(&mut self, index: u32) {
        let branch = self.links[index as usize].branch;
        if !std::mem::replace(&mut self.branches[branch as usize].stale, true) {
            self.stale_branches.push(branch);
        }
    }

    /// Has the next visit call a node's visual, if it has one.
    #[inline(never)]
    fn redraw(&mut self, index: u32) {
        let Slot { seat, flags, .. } = self.slots[index as usize];
        if seat != Seat::NONE && flags.contains(Flags::HAS_VISUAL) {
            self.lists.note_redraw(seat, index);
            self.set(index, Flags::KEEPS_ENTRY, true);
        } else {
            self.lists.note_moved(seat.run());
        }
    }

    /// The run that holds a node's entry. Off stage, that is one which does not exist.
    #[inline]
    fn run_of(&self, index: u32) -> u32 {
        self.slots[index as usize].seat.run()
    }

    #[inline]
    pub fn branch(&self, index: u32) -> Option<&Branch> {
        self.branches.get(self.links[index as usize].branch as usize)
    }

    fn branch_mut(&mut self, index: u32) -> &mut Branch {
        if !self.has(index, Flags::BRANCH) {
            let depth = self.parent(index).and_then(|parent| self.branch(parent)).map_or(0, |parent| parent.depth + 1);
            self.links[index as usize].branch = self.branches.insert(Branch {
                node: index,
                first: NONE,
                last: NONE,
                count: 0,
                z_ends: ZEnds::default(),
                depth,
                stale: false,
                plain_children: false,
                heritage: Heritage::ROOT,
                style: None,
            }) as u32;
            self.set(index, Flags::BRANCH, true);
            self.note_special_child(index);
            self.mark_stale(index);
        }
        &mut self.branches[self.links[index as usize].branch as usize]
    }

    /// Notes that a node is not, or may not be, a plain sprite with no children.
    fn note_special_child(&mut self, index: u32) {
        if let Some(parent) = self.parent(index) {
            self.branches[self.links[parent as usize].branch as usize].plain_children = false;
        }
    }

    pub fn style(&self, index: u32) -> Option<&Style> {
        self.branch(index)?.style.as_deref()
    }

    pub fn style_mut(&mut self, index: u32) -> &mut Style {
        self.redraw(index);
        self.touch(index);
        self.branch_mut(index).style.get_or_insert_default()
    }
}
