//! The visit, which brings the draw lists up to date with whatever changed since the last one.

use super::{Flags, Heritage, Node, Tree};
use crate::base::NONE;
use crate::draw::{Resources, Style};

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

    pub fn visit(&mut self, resources: &mut Resources) {
        self.settle();
        while let Some(id) = self.unmeasured.pop() {
            if let Some(index) = self.held(id).filter(|&index| self.has(index, Flags::UNMEASURED)) {
                self.measure(index, resources);
            }
        }
        self.sort_by_y();
        self.cascade();
        self.refresh(resources);
    }

    pub fn heritage_above(&self, index: u32) -> &Heritage {
        self.parent(index).and_then(|parent| self.branch(parent)).map_or(&Heritage::ROOT, |parent| &parent.heritage)
    }

    /// Passes changes down from parents to children.
    fn cascade(&mut self) {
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
            let mut child = branch.first;
            while child != NONE {
                let (slot, links) = (self.slots[child as usize], self.links[child as usize]);
                if only_moved && slot.flags.contains(Flags::FILLS) {
                    self.lists.mark(slot.run);
                } else if !hidden {
                    self.redraw(child);
                }
                if slot.flags.contains(Flags::BRANCH) {
                    self.branches[links.branch as usize].stale = true;
                    stale.push(links.branch);
                }
                child = links.next;
            }
        }
        self.stale_branches = stale;
    }
}
