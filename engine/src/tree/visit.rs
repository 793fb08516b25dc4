//! The visit, which brings the draw lists up to date with whatever changed since the last one.

use super::{Flags, Heritage, Node, Tree};
use crate::base::NONE;
use crate::draw::{Canvas, Entry, Quad, Resources, Run, Space, Stance, Style, pack_color};
use glam::Vec2;

impl Heritage {
    /// What `node`, a child of this, passes on. `style` comes with the index of its branch.
    #[inline]
    fn through(&self, node: &Node, style: Option<(&Style, u32)>) -> Self {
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
            let mut child = branch.first;
            while child != NONE {
                let (slot, links) = (&mut self.slots[child as usize], &self.links[child as usize]);
                if !hidden {
                    slot.flags |= Flags::DIRTY;
                    self.lists.mark(slot.run);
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

    /// Has the nodes of `run` that depend on the pixel scale drawn again by the next [`Self::refresh`].
    pub fn rescale(&mut self, run: u32) {
        let entries = &self.lists.runs[run as usize].entries;
        for slot in entries.iter().map(|entry| entry.node as usize) {
            if let Some(slot) = self.slots.get_mut(slot).filter(|slot| slot.flags.contains(Flags::SCALED)) {
                slot.flags |= Flags::DIRTY;
            }
        }
        self.lists.runs[run as usize].view_scales = None;
        self.lists.mark(run);
    }

    /// Rewrites the quads of every dirty node.
    pub fn refresh(&mut self, resources: &mut Resources) {
        let mut dirty = std::mem::take(&mut self.scratch.indices);
        loop {
            self.lists.take_dirty(&mut dirty);
            if dirty.is_empty() {
                break;
            }
            for id in dirty.drain(..) {
                if self.lists.claim(id) {
                    let mut run = std::mem::take(&mut self.lists.runs[id as usize]);
                    self.refresh_run(&mut run, resources);
                    self.lists.runs[id as usize] = run;
                    self.lists.finish(id, |node, run| self.slots[node as usize].run = run);
                }
            }
        }
        self.scratch.indices = dirty;
    }

    /// Rewrites a run in place, closing up after nodes that have left or shrunk.
    fn refresh_run(&mut self, run: &mut Run, resources: &mut Resources) {
        let view_scales = self.lists.lists[run.list as usize].view_scales;
        let mut drawn = std::mem::take(&mut self.scratch.quads);
        let (mut parent, mut above) = (NONE, Heritage::ROOT);
        let (mut read, mut write, mut kept) = (0, 0, 0);
        for at in 0..run.entries.len() {
            let mut entry = run.entries[at];
            let old = read..read + entry.quads as usize;
            read = old.end;
            let Some(slot) = self.slots.get_mut(entry.node as usize) else { continue };
            let flags = slot.flags;
            slot.flags -= Flags::DIRTY | Flags::REDRAW;
            if flags.contains(Flags::DIRTY) && slot.parent != parent {
                parent = slot.parent;
                above = *self.heritage_above(entry.node);
            }
            let node = &self.nodes[entry.node as usize];
            if !flags.contains(Flags::DIRTY) {
                match old.len() {
                    _ if write == old.start => {}
                    1 => run.quads[write] = run.quads[old.start],
                    _ => run.quads.copy_within(old, write),
                }
            } else if flags & (Flags::FILLS | Flags::REDRAW | Flags::STYLED) == Flags::FILLS
                && node.visible
                && above.visible
            {
                // The hot path: a sprite has moved, and its visual need not be asked.
                let transform = above.transform * node.transform();
                let corner = transform.transform_point2(-node.anchor * node.size);
                let axes = transform.matrix2;
                let points: [Vec2; 3] =
                    [corner, corner + axes.x_axis * node.size.x, corner + axes.y_axis * node.size.y];
                run.quads[write] = Quad { points, color: pack_color(above.tint * node.tint()), ..run.quads[old.start] };
                entry.look = above.look.id & Entry::PLAIN;
            } else {
                drawn.clear();
                entry.look = self.draw(entry.node, &above, view_scales, &mut drawn, resources);
                entry.quads = drawn.len() as u32;
                if self.has(entry.node, Flags::SCALED) {
                    run.view_scales =
                        Some(if run.view_scales.is_none_or(|old| old == view_scales) { view_scales } else { [0.0; 2] });
                }
                let lacking = (write + drawn.len()).saturating_sub(read);
                if lacking > 0 {
                    let len = run.quads.len();
                    run.quads.resize(len + lacking, Quad::default());
                    run.quads.copy_within(read..len, read + lacking);
                    read += lacking;
                }
                run.quads[write..][..drawn.len()].copy_from_slice(&drawn);
            }
            write += entry.quads as usize;
            run.entries[kept] = entry;
            kept += 1;
        }
        run.entries.truncate(kept);
        run.quads.truncate(write);
        self.scratch.quads = drawn;
    }

    /// Asks a node's visual for its quads. Returns the look for its entry.
    #[inline(never)]
    fn draw(
        &mut self,
        index: u32,
        above: &Heritage,
        view_scales: [f32; 2],
        quads: &mut Vec<Quad>,
        resources: &mut Resources,
    ) -> u32 {
        let (node, links) = (self.node(index), self.links[index as usize]);
        let style = self.style(index);
        let lifted = style.is_some_and(|style| style.global_z != 0.0);
        let Heritage { transform, tint, visible, look } = above.through(node, style.map(|style| (style, links.branch)));
        let view_scale = match look.space {
            Space::World(_) => view_scales[0],
            Space::Screen => view_scales[1],
            Space::Target => 1.0,
        };
        let mut canvas = Canvas::new(quads, resources, Stance { transform, tint, rect: node.rect(), view_scale });
        if visible {
            self.columns.draw(links.visual, &mut canvas);
        }
        let needs = canvas.needs;
        self.set(index, Flags::FILLS, needs.fills && !needs.scale && quads.len() == 1);
        self.set(index, Flags::SCALED, needs.scale);
        if needs.next_frame {
            self.redraw_next.push(self.id(index));
        }
        look.id & Entry::PLAIN | if lifted { Entry::LIFTED } else { 0 }
    }
}
