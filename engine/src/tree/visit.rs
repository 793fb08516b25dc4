//! The visit, which brings the draw lists up to date with whatever changed since the last one.

use super::{Flags, Heritage, Node, Tree};
use crate::base::{NONE, Rect};
use crate::draw::{Outlook, Resources, Space, Style};

impl Heritage {
    /// What `node`, a child of this, passes on. `style` comes with the index of its branch.
    #[inline]
    pub(super) fn through(&self, node: &Node, style: Option<(&Style, u32)>) -> Self {
        let outer = if style.is_some_and(|(style, _)| style.target.is_some()) { &Self::ROOT } else { self };
        Self {
            transform: outer.transform * node.transform(),
            tint: outer.tint * node.tint(),
            visible: self.visible && node.visible,
            look: style.map_or(self.look, |(style, id)| self.look.with(style, id)),
        }
    }
}

impl Tree {
    /// Marks the nodes that asked to be drawn again in the next frame.
    pub fn begin_frame(&mut self) {
        while let Some(id) = self.redraw_next.pop() {
            self.held(id).into_iter().for_each(|index| self.redraw(index));
        }
    }

    /// Brings the order and the sizes of nodes up to date.
    pub fn catch_up(&mut self, resources: &mut Resources) {
        self.settle();
        while let Some(id) = self.unmeasured.pop() {
            if let Some(index) = self.held(id).filter(|&index| self.has(index, Flags::UNMEASURED)) {
                self.measure(index, resources);
            }
        }
    }

    pub fn visit(&mut self, resources: &mut Resources) {
        self.catch_up(resources);
        self.wake_viewers();
        self.sort_by_y();
        self.cascade();
        self.refresh(resources);
    }

    /// The part of a node's world that is in view.
    pub(super) fn seen(&self, index: u32, list: u32, space: Space) -> Rect {
        let list = &self.lists.lists[list as usize];
        match space {
            Space::World(share) => {
                let shifted = |&(seen, away): &Outlook| Rect::new(seen.min + away * (share - 1.0), seen.size());
                list.outlooks.iter().map(shifted).reduce(Rect::union).unwrap_or_default()
            }
            Space::Screen => list.screen,
            Space::Target => {
                let target = self.lineage(index).find_map(|above| self.style(above)?.target.as_ref());
                Rect::new([0.0; 2], target.map(|image| image.texture().size.as_vec2()).unwrap_or_default())
            }
        }
    }

    /// Has those drawn again whose view has left what they drew, or has become a small part of it.
    fn wake_viewers(&mut self) {
        let mut viewers = std::mem::take(&mut self.viewers);
        viewers.retain(|&(id, space, drawn)| {
            let Some((index, list)) = self.held(id).and_then(|index| Some((index, self.list_of(index)?))) else {
                return false;
            };
            let seen = self.seen(index, list, space);
            let holds = drawn.union(seen) == drawn && drawn.size().max_element() <= seen.size().max_element() * 3.0;
            if !holds {
                self.redraw(index);
            }
            holds
        });
        self.viewers = viewers;
    }

    pub fn heritage_above(&self, index: u32) -> &Heritage {
        self.parent(index).and_then(|parent| self.branch(parent)).map_or(&Heritage::ROOT, |parent| &parent.heritage)
    }

    /// Passes changes down from parents to children.
    pub(super) fn cascade(&mut self) {
        let mut stale = std::mem::take(&mut self.stale_branches);
        stale.retain(|&branch| self.branches.contains(branch as usize));
        // As a stack with the shallowest on top, so that no branch is worked out before its parent.
        stale.sort_unstable_by_key(|&branch| std::cmp::Reverse(self.branches[branch as usize].depth));
        while let Some(id) = stale.pop() {
            let branch = &mut self.branches[id as usize];
            let index = branch.node;
            if !std::mem::take(&mut branch.stale) || !self.is_staged(index) {
                continue;
            }
            let heritage =
                self.heritage_above(index).through(self.node(index), self.style(index).map(|style| (style, id)));
            let branch = &mut self.branches[id as usize];
            let old = std::mem::replace(&mut branch.heritage, heritage);
            if old == heritage {
                continue;
            }
            // Hidden children hold no quads to move, but parents among them must still learn that they are hidden.
            let hidden = !old.visible && !heritage.visible;
            let only_moved = (old.visible, old.look.id) == (heritage.visible, heritage.look.id);
            let (mut child, mut plain) = (branch.first, true);
            if only_moved && branch.plain && child != NONE {
                self.lists.mark_between(self.slots[child as usize].run, self.slots[branch.last as usize].run);
                continue;
            }
            while child != NONE {
                let (slot, links) = (self.slots[child as usize], self.links[child as usize]);
                if hidden || (only_moved && slot.flags.contains(Flags::FILLS)) {
                    self.lists.mark(slot.run);
                } else {
                    self.redraw(child);
                }
                if slot.flags.contains(Flags::BRANCH) {
                    self.branches[links.branch as usize].stale = true;
                    stale.push(links.branch);
                }
                plain &= slot.flags & (Flags::FILLS | Flags::BRANCH) == Flags::FILLS;
                child = links.next;
            }
            self.branches[id as usize].plain = plain;
        }
        self.stale_branches = stale;
    }
}
