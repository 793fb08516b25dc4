//! Rewriting the quads of the nodes that have changed, run by run.

use super::movers::move_sprites;
use super::{Flags, Heritage, Tree};
use crate::base::{NONE, parallel};
use crate::draw::{Canvas, Entry, Quads, RUN_NODES, Resources, Run, Space, Stance};

impl Tree {
    /// Has the nodes of `run` that depend on the pixel scale drawn again by the next [`Self::refresh`].
    pub fn rescale(&mut self, run: u32) {
        for at in 0..self.lists.runs[run as usize].entries.len() {
            let index = self.lists.runs[run as usize].entries[at].node;
            if index != NONE && self.has(index, Flags::SCALED) {
                self.redraw(index);
            }
        }
        self.lists.runs[run as usize].view_scales = None;
    }

    /// Rewrites the quads of every dirty run.
    pub fn refresh(&mut self, resources: &mut Resources) {
        let mut dirty = std::mem::take(&mut self.scratch.indices);
        loop {
            self.lists.take_dirty(&mut dirty);
            if dirty.is_empty() {
                break;
            }
            dirty.retain(|&id| !self.end_sweeps(id));
            if dirty.len() * RUN_NODES >= parallel::MANY {
                self.move_runs(&dirty);
            }
            for id in dirty.drain(..) {
                if self.lists.claim(id) {
                    let mut run = std::mem::take(&mut self.lists.runs[id as usize]);
                    if std::mem::take(&mut run.flagged) {
                        self.read_flags(&mut run);
                    }
                    if !move_sprites(&self.nodes, &self.branches, &mut run) {
                        self.redraw_run(&mut run, resources);
                    }
                    self.lists.runs[id as usize] = run;
                    self.lists.finish(id, |node, run| self.slots[node as usize].run = run);
                }
            }
        }
        self.scratch.indices = dirty;
    }

    fn read_flags(&mut self, run: &mut Run) {
        run.reshaped = true;
        for entry in &mut run.entries {
            if self.slots.get(entry.node as usize).is_some_and(|slot| slot.flags.contains(Flags::REDRAW)) {
                entry.assign(entry.node);
            }
        }
    }

    /// Refreshes, on all cores, those of the `dirty` runs in which sprites have only moved.
    fn move_runs(&mut self, dirty: &[u32]) {
        let mut batch = std::mem::take(&mut self.scratch.runs);
        for &id in dirty {
            if self.lists.runs.get(id as usize).is_some_and(|run| !run.flagged && !run.reshaped) && self.lists.claim(id)
            {
                batch.push((id, std::mem::take(&mut self.lists.runs[id as usize]), None));
            }
        }
        let (nodes, branches, lists) = (&self.nodes, &self.branches, &self.lists.lists);
        parallel::for_pieces(&mut batch, RUN_NODES, |_, piece| {
            for (_, run, crossed) in piece {
                let only_moved =
                    run.entries.iter().all(|entry| entry.look != Entry::UNDRAWN) && move_sprites(nodes, branches, run);
                *crossed = only_moved.then(|| run.measure(lists[run.list as usize].near_area));
            }
        });
        for (id, run, crossed) in batch.drain(..) {
            match crossed {
                Some(crossed) => _ = self.lists.lists[run.list as usize].near_area.take_if(|_| crossed),
                None => self.lists.mark(id),
            }
            self.lists.runs[id as usize] = run;
        }
        self.scratch.runs = batch;
    }

    /// Asks the marked visuals for their quads, and closes up after nodes that have left or shrunk.
    fn redraw_run(&mut self, run: &mut Run, resources: &mut Resources) {
        let view_scales = self.lists.lists[run.list as usize].view_scales;
        run.reshaped = true;
        if let [entry] = &mut run.entries[..]
            && entry.node != NONE
        {
            // A large visual is alone in its run, and can draw straight into it.
            run.quads.clear();
            *entry = self.draw(entry.node, run.list, &mut run.quads, resources);
            run.view_scales = self.has(entry.node, Flags::SCALED).then_some(view_scales);
            return;
        }
        let mut drawn = std::mem::take(&mut self.scratch.quads);
        // The quads in `kept` have yet to be moved down to `write`.
        let (mut kept, mut write) = (0..0, 0);
        run.entries.retain_mut(|entry| {
            if entry.look != Entry::UNDRAWN {
                kept.end += entry.quads as usize;
                return true;
            }
            let mut read = kept.end + entry.quads as usize;
            write = close_up(&mut run.quads, kept.clone(), write);
            drawn.clear();
            if entry.node != NONE {
                *entry = self.draw(entry.node, run.list, &mut drawn, resources);
                if self.has(entry.node, Flags::SCALED) {
                    // Zero matches no view, so a run drawn for two views will be drawn again.
                    run.view_scales =
                        Some(if run.view_scales.is_none_or(|old| old == view_scales) { view_scales } else { [0.0; 2] });
                }
            }
            if let lacking @ 1.. = (write + drawn.len()).saturating_sub(read) {
                let len = run.quads.len();
                run.quads.resize(len + lacking);
                run.quads.copy_within(read..len, read + lacking);
                read += lacking;
            }
            run.quads.overwrite(write, &drawn);
            (kept, write) = (read..read, write + drawn.len());
            entry.node != NONE
        });
        let len = close_up(&mut run.quads, kept, write);
        run.quads.resize(len);
        self.scratch.quads = drawn;
    }

    /// Asks a node's visual for its quads. Returns its entry.
    fn draw(&mut self, index: u32, list: u32, quads: &mut Quads, resources: &mut Resources) -> Entry {
        let (node, links, style) = (self.node(index), self.links[index as usize], self.style(index));
        let (plain, parent) = (style.is_none(), self.parent(index));
        let lifted = style.is_some_and(|style| style.global_z != 0.0);
        let Heritage { transform, tint, visible, look } =
            self.heritage_above(index).through(node, style.map(|style| (style, links.branch)));
        let (view_scales, seen) = (self.lists.lists[list as usize].view_scales, self.seen(index, list, look.space));
        let near = seen.grow(seen.size().max_element() / 8.0);
        let view_scale = match look.space {
            Space::World(_) => view_scales[0],
            Space::Screen => view_scales[1],
            Space::Target => 1.0,
        };
        let mut canvas = Canvas::new(quads, resources, Stance { transform, tint, rect: node.rect(), view_scale, near });
        if visible {
            self.columns.draw(links.visual, &mut canvas);
        }
        let needs = canvas.needs;
        let mover = parent
            .filter(|_| plain && needs.fills && !needs.scale && !needs.view && quads.len() == 1)
            .map_or(NONE, |parent| self.branch_index(parent));
        if mover == NONE {
            self.stand_out(index);
        }
        self.set(index, Flags::REDRAW, false);
        self.set(index, Flags::FILLS, mover != NONE);
        self.set(index, Flags::SCALED, needs.scale);
        if needs.view {
            let id = self.id(index);
            self.viewers.retain(|viewer| viewer.0 != id);
            self.viewers.push((id, look.space, near));
        }
        if needs.next_frame {
            self.redraw_next.push(self.id(index));
        }
        let look = look.id & Entry::PLAIN | if lifted { Entry::LIFTED } else { 0 };
        Entry { node: index, quads: quads.len() as u32, look, mover }
    }
}

/// Moves `kept` down to `write`, and returns its new end.
fn close_up(quads: &mut Quads, kept: std::ops::Range<usize>, write: usize) -> usize {
    if kept.start != write {
        quads.copy_within(kept.clone(), write);
    }
    write + kept.len()
}
