//! The visit, which brings the draw lists up to date with whatever changed since the last one.
//!
//! Its first part changes state: sizes, the order of nodes and what parents pass down. The second only paints, and may
//! be skipped for any number of frames.

use super::{Flags, Heritage, InOrder, Node, Tree};
use crate::base::NONE;
use crate::draw::{Look, Resources, Space, Style};
use crate::draw_list::LookKey;

impl Heritage {
    /// What `node`, a child of this, passes on. `style` comes with the index of its branch.
    #[inline(always)]
    pub(super) fn through(&self, node: &Node, style: Option<(&Style, u32)>) -> Self {
        let outer = if style.is_some_and(|(style, _)| style.target.is_some()) { &Self::ROOT } else { self };
        let mut own = Self {
            transform: outer.transform * node.transform(),
            tint: outer.tint * node.tint(),
            visible: self.visible && node.visible,
            look: style.map_or(self.look, |(style, id)| self.look.with(style, id)),
        };
        if let Some((style, id)) = style
            && let Some(overlay) = style.overlay
            && own.look.target == NONE
        {
            own.transform = overlay;
            own.look = Look { space: Space::Screen, clip: NONE, overlaid: true, ..self.look }.with(style, id);
        }
        own
    }
}

impl InOrder<'_> {
    /// The part of the visit that changes state. [`Tree::paint`] or [`Tree::skip_painting`] must follow at once.
    pub fn arrange(&mut self, resources: &mut Resources) {
        if resources.textures.relocate() {
            // Nothing records which visuals show an image, and one seldom moves.
            self.0.redraw_all(Flags::HAS_VISUAL);
        }
        self.0.measure_changed(resources);
        self.0.keep_times(resources.now);
        self.0.sort_by_y();
        self.0.cascade();
    }
}

impl Tree {
    /// Ends a visit by bringing the quads of every draw list up to date.
    pub fn paint(&mut self, resources: &mut Resources) {
        self.wake_viewers();
        self.refresh(resources);
    }

    /// Ends a visit with no visual drawn. The next that paints makes up for it.
    pub fn skip_painting(&mut self) {
        self.lists.skip_refresh(|node, seat| self.slots[node as usize].seat = seat);
        self.survey.forget();
        self.fillings.weed();
    }

    /// Marks the nodes that asked to be drawn again in the next frame.
    pub fn begin_frame(&mut self) {
        while let Some(id) = self.redraw_next.pop() {
            if let Some(index) = self.held(id) {
                self.redraw(index);
            }
        }
    }

    /// Has every node on stage that has `flag` drawn again.
    #[cold]
    pub fn redraw_all(&mut self, flag: Flags) {
        for index in 0..self.slots.len() as u32 {
            if self.is_staged(index) && self.has(index, flag) {
                self.redraw(index);
            }
        }
    }

    /// Measures the visuals that have changed.
    pub fn measure_changed(&mut self, resources: &mut Resources) {
        while let Some(id) = self.unmeasured.pop() {
            if let Some(index) = self.held(id).filter(|&index| self.has(index, Flags::UNMEASURED)) {
                self.measure(index, resources);
            }
        }
    }

    #[inline]
    pub fn heritage_above(&self, index: u32) -> &Heritage {
        self.parent(index).and_then(|parent| self.branch(parent)).map_or(&Heritage::ROOT, |parent| &parent.heritage)
    }

    /// Drops a node's style if that is empty, and its branch if it then has neither a style nor children, so that it is
    /// as cheap as a node that never had. Returns whether it still has the branch.
    #[inline(never)]
    fn tidy_branch(&mut self, index: u32) -> bool {
        self.update_culling(index);
        let branch = self.branch_mut(index);
        branch.style.take_if(|style| style.is_empty());
        let is_needed = branch.count > 0 || branch.style.is_some();
        if !is_needed {
            self.branches.remove(std::mem::replace(&mut self.links[index as usize].branch, NONE) as usize);
            self.set(index, Flags::BRANCH, false);
        }
        is_needed
    }

    /// Passes changes down from parents to children.
    pub(super) fn cascade(&mut self) {
        let mut stale = std::mem::take(&mut self.stale_branches);
        // Shallowest first, so that no branch is worked out before its parent.
        let depth = |&id: &u32| self.branches.get(id as usize).map_or(0, |branch| branch.depth);
        stale.sort_unstable_by_key(depth);
        let mut below = std::mem::take(&mut self.scratch.indices);
        for &top in &stale {
            self.update_heritage(top, &mut below);
            while let Some(id) = below.pop() {
                self.update_heritage(id, &mut below);
            }
        }
        stale.clear();
        self.scratch.indices = below;
        self.stale_branches = stale;
    }

    /// Works out the heritage of a branch if that is stale, and adds to `below` those of its children that are then.
    #[inline(always)]
    fn update_heritage(&mut self, id: u32, below: &mut Vec<u32>) {
        let Some(branch) = self.branches.get_mut(id as usize).filter(|branch| branch.stale) else { return };
        branch.stale = false;
        let (index, is_usual) = (branch.node, branch.style.is_none() && branch.count > 0);
        if !self.is_staged(index) || (!is_usual && !self.tidy_branch(index)) {
            return;
        }
        let style = self.branches[id as usize].style.as_deref().map(|style| (style, id));
        let heritage = self.heritage_above(index).through(self.node(index), style);
        let branch = &mut self.branches[id as usize];
        let old = &branch.heritage;
        if *old == heritage {
            return;
        }
        // Hidden children hold no quads to move, but parents among them must still learn that they are hidden.
        let hidden = !old.visible && !heritage.visible;
        let only_moved =
            old.visible == heritage.visible && LookKey::new(&old.look, false) == LookKey::new(&heritage.look, false);
        branch.heritage = heritage;
        let (first, last) = (branch.first, branch.last);
        if only_moved && branch.plain_children && first != NONE {
            self.lists.note_moved_between(self.run_of(first), self.run_of(last));
        } else {
            self.pass_down(id, hidden, only_moved, below);
        }
    }

    #[inline(never)]
    fn pass_down(&mut self, id: u32, hidden: bool, only_moved: bool, below: &mut Vec<u32>) {
        let mut child = self.branches[id as usize].first;
        let mut plain = true;
        while child != NONE {
            let slot = self.slots[child as usize];
            if hidden || (only_moved && slot.flags.contains(Flags::PLAIN_SPRITE)) {
                self.lists.note_moved(slot.seat.run());
            } else {
                self.redraw(child);
            }
            if slot.flags.contains(Flags::BRANCH) {
                let branch = self.branch_index(child);
                // One that is stale already has its own turn to come, since it lies deeper.
                if !std::mem::replace(&mut self.branches[branch as usize].stale, true) {
                    below.push(branch);
                }
            }
            plain &= slot.flags.is_plain_leaf();
            child = slot.next;
        }
        self.branches[id as usize].plain_children = plain;
    }
}
