//! The visit, which brings the draw lists up to date with whatever changed since the last one.

use super::{Flags, Heritage, InOrder, Node, Tree};
use crate::base::{NONE, Rect};
use crate::draw::{Look, Resources, Space, Style};
use crate::draw_list::{ListView, Outlook};

impl Heritage {
    /// What `node`, a child of this, passes on. `style` comes with the index of its branch.
    #[inline]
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
    /// Brings every draw list up to date.
    pub fn visit(&mut self, resources: &mut Resources) {
        self.0.measure_changed(resources);
        self.0.wake_viewers();
        self.0.sort_by_y();
        self.0.cascade();
        self.0.refresh(resources);
    }
}

impl Tree {
    /// Marks the nodes that asked to be drawn again in the next frame.
    pub fn begin_frame(&mut self) {
        while let Some(id) = self.redraw_next.pop() {
            if let Some(index) = self.held(id) {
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

    /// The part of a node's world that is in view.
    pub(super) fn seen(&self, index: u32, view: &ListView, space: Space) -> Rect {
        match space {
            Space::World(share) => {
                let shifted = |&Outlook { seen, from_home }: &Outlook| {
                    Rect::new(seen.min + from_home * (share - 1.0), seen.size())
                };
                view.outlooks.iter().map(shifted).reduce(Rect::union).unwrap_or_default()
            }
            Space::Screen => view.screen,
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
            let Some(index) = self.held(id) else { return false };
            let Some(list) = self.list_of(index) else { return false };
            let seen = self.seen(index, self.lists.view(list), space);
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
            if self.branches[id as usize].style.is_some() {
                self.update_culling(index);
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
            let mut plain = true;
            if only_moved && branch.plain_children && child != NONE {
                self.lists.note_moved_between(self.slots[child as usize].run, self.slots[branch.last as usize].run);
                continue;
            }
            while child != NONE {
                let (slot, links) = (self.slots[child as usize], self.links[child as usize]);
                if hidden || (only_moved && slot.flags.contains(Flags::PLAIN_SPRITE)) {
                    self.lists.note_moved(slot.run);
                } else {
                    self.redraw(child);
                }
                if slot.flags.contains(Flags::BRANCH) {
                    self.branches[links.branch as usize].stale = true;
                    stale.push(links.branch);
                }
                plain &= slot.flags.is_plain_leaf();
                child = links.next;
            }
            self.branches[id as usize].plain_children = plain;
        }
        self.stale_branches = stale;
    }
}
