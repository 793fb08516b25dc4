//! The refresh: rewriting the quads of every dirty run.

use super::run::{Entry, Locality, RUN_NODES, Run};
use super::{DrawLists, ListView, LookKey};
use crate::base::{NONE, parallel, prefetch};
use crate::draw::{Geometry, Quads, Standing};
use std::ops::Range;

/// Works out the quads of plain sprites straight from their nodes, without a word to their visuals.
///
/// Each method that places writes one quad a node. It stops at the first node that is hidden, or when the nodes or the
/// quads run out, and returns how many it placed. `parent` is the branch of the nodes' parent.
pub(crate) trait PlainSprites: Sync {
    /// Places the nodes whose indices count up from `first`.
    fn place_row(&self, first: u32, parent: u32, quads: &mut [Geometry]) -> usize;

    fn place(&self, nodes: impl Iterator<Item = u32>, parent: u32, quads: &mut [Geometry]) -> usize;

    /// Brings nodes that are about to be placed to the cache. `NONE` is ignored.
    fn warm(&self, nodes: impl Iterator<Item = u32>);
}

/// What the refresh needs of the nodes.
pub(crate) trait Visuals {
    fn plain_sprites(&self) -> impl PlainSprites;

    /// Whether a node has asked to be drawn again, and has not been since.
    fn needs_redraw(&self, node: u32) -> bool;

    /// Has a node's visual draw into `quads`, which is empty.
    fn draw(&mut self, node: u32, view: &ListView, quads: &mut Quads) -> Drawn;

    /// The parts of what a node last drew that stand among other nodes.
    fn standing(&self, node: u32) -> &[Standing];

    /// Tells a node that it is now in another run.
    fn set_run(&mut self, node: u32, run: u32);
}

/// What a node turned out to be when it was drawn.
pub(crate) struct Drawn {
    pub look: LookKey,
    /// For a plain sprite, the branch of its parent. For any other node, `NONE`.
    pub sprite_parent: u32,
    /// Whether it must be drawn again when the pixel scale changes.
    pub depends_on_scale: bool,
}

impl Drawn {
    fn entry(&self, node: u32, quads: &Quads) -> Entry {
        Entry { node, quads: quads.len() as u32, look: self.look, sprite_parent: self.sprite_parent }
    }
}

/// Buffers kept so that a steady frame allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    dirty: Vec<u32>,
    quads: Quads,
    shared_out: Vec<SharedOut>,
}

/// A run that has been taken out to be refreshed on any thread.
struct SharedOut {
    id: u32,
    run: Run,
    /// Whether it moved into or out of its list's near area, or `None` if it turned out to need its visuals.
    crossed: Option<bool>,
}

impl DrawLists {
    /// Brings the quads and the segments of every dirty run up to date, which leaves none dirty.
    pub fn refresh(&mut self, visuals: &mut impl Visuals) {
        let mut dirty = std::mem::take(&mut self.scratch.dirty);
        loop {
            // Splitting and merging make runs dirty again.
            self.marks.take_dirty(&mut dirty);
            if dirty.is_empty() {
                break;
            }
            dirty.retain(|&run| !self.end_sweeps(run));
            if dirty.len() * RUN_NODES >= parallel::MANY {
                self.refresh_in_parallel(&dirty, &visuals.plain_sprites());
            }
            for run in dirty.drain(..) {
                if self.marks.clean(run) {
                    self.refresh_run(run, visuals);
                }
            }
        }
        self.scratch.dirty = dirty;
    }

    fn refresh_run(&mut self, id: u32, visuals: &mut impl Visuals) {
        let run = &mut self.runs[id as usize];
        run.collect_redraws(|node| visuals.needs_redraw(node));
        if !place_sprites(run, &visuals.plain_sprites()) {
            let view = &self.lists[run.list as usize].view;
            draw_undrawn(run, view, visuals, &mut self.scratch.quads);
        }
        if !self.rebalance(id, |node, run| visuals.set_run(node, run)) {
            self.update_segments(id, |node| visuals.standing(node));
        }
    }

    pub(super) fn update_segments<'a>(&mut self, id: u32, standing: impl Fn(u32) -> &'a [Standing]) {
        let run = &mut self.runs[id as usize];
        let near = &mut self.lists[run.list as usize].near;
        if run.update_segments(near.area(), standing) {
            near.forget();
        }
    }

    /// Refreshes, on all cores, those of the `dirty` runs in which sprites have only moved.
    fn refresh_in_parallel(&mut self, dirty: &[u32], sprites: &impl PlainSprites) {
        let batch = &mut self.scratch.shared_out;
        for &id in dirty {
            if self.runs.get(id as usize).is_some_and(Run::has_only_moved) && self.marks.clean(id) {
                batch.push(SharedOut { id, run: std::mem::take(&mut self.runs[id as usize]), crossed: None });
            }
        }
        let lists = &self.lists;
        parallel::for_pieces(batch, RUN_NODES, |_, piece| {
            for SharedOut { run, crossed, .. } in piece {
                if place_sprites(run, sprites) {
                    *crossed = Some(run.update_segments(lists[run.list as usize].near.area(), |_| &[]));
                }
            }
        });
        for SharedOut { id, run, crossed } in batch.drain(..) {
            match crossed {
                Some(true) => self.lists[run.list as usize].near.forget(),
                Some(false) => {}
                None => self.marks.set_changed(id),
            }
            self.runs[id as usize] = run;
        }
    }
}

/// Places every plain sprite of a run, which for so few is cheaper than keeping track of those that have moved.
/// Returns whether all of its entries are then drawn.
#[inline(never)]
fn place_sprites(run: &mut Run, sprites: &impl PlainSprites) -> bool {
    if run.is_edited() {
        // These are needed next, to be closed up or cut into segments.
        for quad in (0..run.quads().len().min(RUN_NODES)).step_by(4) {
            prefetch(&run.quads().texturing, quad);
        }
    }
    match run.locality() {
        Locality::Row { first, parent } if !run.is_edited() => {
            let (_, geometry) = run.geometry_mut();
            if sprites.place_row(first, parent, geometry) == geometry.len() {
                return true;
            }
        }
        Locality::Scattered => sprites.warm(run.entries().iter().map(|entry| entry.node)),
        _ => {}
    }
    let mut all_drawn = true;
    let mut index = 0;
    let mut quad = 0;
    while let Some(&entry) = run.entries().get(index) {
        if entry.sprite_parent != NONE {
            let (entries, geometry) = run.geometry_mut();
            let siblings = entries[index..].iter().take_while(|other| other.sprite_parent == entry.sprite_parent);
            let placed = sprites.place(siblings.map(|entry| entry.node), entry.sprite_parent, &mut geometry[quad..]);
            if placed > 0 {
                index += placed;
                quad += placed;
                continue;
            }
            // It has been hidden.
            let (entries, _) = run.edit();
            entries[index].hand_to(entry.node);
        }
        all_drawn &= run.entries()[index].is_drawn();
        index += 1;
        quad += entry.quads as usize;
    }
    all_drawn
}

/// Asks the visual of each undrawn entry for its quads, and closes up after nodes that have left or shrunk.
fn draw_undrawn(run: &mut Run, view: &ListView, visuals: &mut impl Visuals, fresh: &mut Quads) {
    let (entries, quads) = run.edit();
    if let [entry] = &mut entries[..]
        && entry.node != NONE
    {
        // A large visual is alone in its run, and can draw straight into it.
        quads.clear();
        let drawn = visuals.draw(entry.node, view, quads);
        *entry = drawn.entry(entry.node, quads);
        run.drawn_scales = drawn.depends_on_scale.then_some(view.pixel_scales);
        return;
    }
    // The quads in `kept` have yet to be moved down to `write`.
    let mut kept = 0..0;
    let mut write = 0;
    let mut depends_on_scale = false;
    entries.retain_mut(|entry| {
        if entry.is_drawn() {
            kept.end += entry.quads as usize;
            return true;
        }
        let mut read = kept.end + entry.quads as usize;
        write = close_up(quads, kept.clone(), write);
        fresh.clear();
        if entry.node != NONE {
            let drawn = visuals.draw(entry.node, view, fresh);
            *entry = drawn.entry(entry.node, fresh);
            depends_on_scale |= drawn.depends_on_scale;
        }
        let lacking = (write + fresh.len()).saturating_sub(read);
        if lacking > 0 {
            let len = quads.len();
            quads.resize(len + lacking);
            quads.copy_within(read..len, read + lacking);
            read += lacking;
        }
        quads.overwrite(write, fresh);
        write += fresh.len();
        kept = read..read;
        entry.node != NONE
    });
    let len = close_up(quads, kept, write);
    quads.resize(len);
    if depends_on_scale {
        run.note_drawn_scales(view.pixel_scales);
    }
}

/// Moves `kept` down to `write`, and returns its new end.
fn close_up(quads: &mut Quads, kept: Range<usize>, write: usize) -> usize {
    if kept.start != write {
        quads.copy_within(kept.clone(), write);
    }
    write + kept.len()
}
