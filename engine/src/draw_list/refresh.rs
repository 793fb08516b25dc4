//! The refresh: rewriting the quads of every dirty run.

use super::rearrange::Lifted;
use super::run::Run;
use super::{DrawLists, Entry, ListView, LookKey, RUN_NODES, Seat};
use crate::base::{Ahead, NONE, parallel, prefetch};
use crate::draw::{Geometry, Quads, Standing, Texturing};

/// Works out the quads of plain sprites straight from their nodes, without a word to their visuals.
pub(crate) trait PlainSprites: Sync {
    /// Writes the quads of plain sprites from the first entry on, and returns how many. That is none only if the first is
    /// hidden. A blank shrinks to a corner of the quad before it. Meanwhile as many entries are fetched from `ahead`.
    fn place(
        &self,
        entries: &[Entry],
        geometry: &mut [Geometry],
        texturing: Option<&mut [Texturing]>,
        ahead: Ahead,
    ) -> usize;

    /// Writes the geometry of the nodes whose indices count up from `first`, which needs no entries. Returns false, with
    /// the work unfinished, if one is hidden. `parent` is the branch of their parent. Meanwhile as much geometry is
    /// fetched from `ahead`.
    fn place_row(&self, first: u32, parent: u32, geometry: &mut [Geometry], ahead: Ahead) -> bool;

    /// Has the first few nodes of a run brought to the cache. `place` fetches the others ahead of itself.
    fn fetch_first(&self, entries: &[Entry]);
}

/// What the refresh needs of the nodes.
pub(crate) trait Visuals {
    fn plain_sprites(&self) -> impl PlainSprites;

    /// Has a node that is about to be drawn brought to the cache.
    fn fetch(&self, node: u32);

    /// As [`Self::fetch`], for its visual, once the node has arrived.
    fn fetch_visual(&self, node: u32);

    /// Has a node's visual draw into `quads`, which is empty.
    fn draw(&mut self, node: u32, view: &ListView, quads: &mut Quads) -> Drawn;

    /// The parts of what a node last drew that stand among other nodes.
    fn standing(&self, node: u32) -> &[Standing];

    fn set_seat(&mut self, node: u32, seat: Seat);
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
    fn entry(&self, node: u32, end: usize) -> Entry {
        Entry { node, end: end as u32, look: self.look, sprite_parent: self.sprite_parent }
    }
}

/// Buffers kept so that a steady frame allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub dirty: Vec<u32>,
    quads: Quads,
    shared_out: Vec<SharedOut>,
    pub lifted: Lifted,
}

/// A run that has been taken out to be refreshed on any thread.
struct SharedOut {
    id: u32,
    run: Run,
    /// Whether it moved into or out of its list's near area, or `None` if it turned out to need its visuals.
    crossed: Option<bool>,
}

impl DrawLists {
    /// Brings the quads and the segments of every run up to date, which leaves all clean.
    pub fn refresh(&mut self, visuals: &mut impl Visuals) {
        self.recall_unpainted();
        let mut dirty = std::mem::take(&mut self.scratch.dirty);
        loop {
            // Splitting and merging make runs dirty again.
            self.marks.take_dirty(&mut dirty);
            if dirty.is_empty() {
                break;
            }
            if dirty.len() * RUN_NODES >= parallel::MANY {
                self.refresh_in_parallel(&dirty, &visuals.plain_sprites());
            }
            for (place, &run) in dirty.iter().enumerate() {
                let ahead = self.look_ahead(&dirty[place..], &visuals.plain_sprites());
                if self.marks.clean(run) {
                    self.refresh_run(run, visuals, ahead);
                }
            }
            dirty.clear();
        }
        self.scratch.dirty = dirty;
    }

    /// Starts to fetch what the second of these runs needs. Returns what to fetch while the first is placed.
    #[inline]
    fn look_ahead(&self, runs: &[u32], sprites: &impl PlainSprites) -> Ahead {
        let coming = |place: usize| self.runs.get(*runs.get(place)? as usize);
        if let Some(next) = coming(1).filter(|next| next.row().is_none()) {
            sprites.fetch_first(next.entries());
            (0..24).step_by(2).for_each(|quad| prefetch(&next.quads().geometry, quad));
        }
        let Some(first) = coming(0) else { return Ahead::of(runs) };
        match first.row() {
            Some(_) => Ahead::of(&coming(1).unwrap_or(first).quads().geometry),
            None => Ahead::of(coming(2).unwrap_or(first).entries()),
        }
    }

    fn refresh_run(&mut self, id: u32, visuals: &mut impl Visuals, ahead: Ahead) {
        let run = &mut self.runs[id as usize];
        if !place_sprites(run, &visuals.plain_sprites(), ahead, |node| visuals.fetch(node)) {
            let view = &self.lists[run.list as usize].view;
            draw_undrawn(run, view, visuals, &mut self.scratch.quads);
        }
        if std::mem::take(&mut run.shifted) {
            for (index, entry) in run.entries().iter().enumerate() {
                visuals.set_seat(entry.node, Seat::new(id, index));
            }
        }
        if !self.rebalance(id, |node, seat| visuals.set_seat(node, seat)) {
            self.update_segments(id, |node| visuals.standing(node));
        }
    }

    fn update_segments<'a>(&mut self, id: u32, standing: impl Fn(u32) -> &'a [Standing]) {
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
            if self.runs.get(id as usize).is_some_and(|run| !run.is_edited()) && self.marks.clean(id) {
                batch.push(SharedOut { id, run: std::mem::take(&mut self.runs[id as usize]), crossed: None });
            }
        }
        let lists = &self.lists;
        parallel::for_pieces(batch, RUN_NODES, |piece| {
            for SharedOut { run, crossed, .. } in piece {
                if place_sprites(run, sprites, Ahead::of(run.entries()), |_| {}) {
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
/// Returns whether all of its entries are then drawn, and gives `undrawn` the nodes of those that are not.
#[inline(never)]
fn place_sprites(run: &mut Run, sprites: &impl PlainSprites, ahead: Ahead, undrawn: impl Fn(u32)) -> bool {
    if let Some((first, parent)) = run.row()
        && sprites.place_row(first, parent, &mut run.sprites_mut().1.geometry, ahead)
    {
        return true;
    }
    let retextured = run.retextured;
    let mut all_drawn = true;
    let mut index = 0;
    while let Some(&entry) = run.entries().get(index) {
        if entry.sprite_parent != NONE {
            let (entries, quads) = run.sprites_mut();
            let placed = sprites.place(
                &entries[index..],
                &mut quads.geometry[entry.last_quad()..],
                retextured.then(|| &mut quads.texturing[entry.last_quad()..]),
                ahead.skip::<Entry>(index),
            );
            if placed > 0 {
                index += placed;
                continue;
            }
            // It has been hidden.
            run.edit().0[index].undraw();
        }
        if !run.entries()[index].is_drawn() {
            all_drawn = false;
            undrawn(entry.node);
        }
        index += 1;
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
        *entry = drawn.entry(entry.node, quads.len());
        run.drawn_scales = drawn.depends_on_scale.then_some(view.pixel_scales);
        return;
    }
    // The entries from `read` on have yet to be looked at, and those before `write` are done.
    let (mut read, mut write) = (0, 0);
    // Where the quads of the first were, where they are now, and where they belong.
    let (mut was, mut is, mut belongs) = (0, 0, 0);
    let mut depends_on_scale = false;
    loop {
        let drawn = entries[read..].iter().take_while(|entry| entry.is_drawn()).count();
        let count = entries[read..read + drawn].last().map_or(0, |last| last.end as usize - was);
        if is != belongs {
            quads.copy_within(is..is + count, belongs);
        }
        if (read, was) != (write, belongs) {
            for step in 0..drawn {
                let entry = entries[read + step];
                entries[write + step] = Entry { end: (entry.end as usize - was + belongs) as u32, ..entry };
            }
        }
        (read, write, belongs) = (read + drawn, write + drawn, belongs + count);
        let Some(&Entry { node, end, .. }) = entries.get(read) else { break };
        (read, was, is) = (read + 1, end as usize, is + end as usize - was);
        if let Some(coming) = entries.get(read + 2).filter(|coming| !coming.is_drawn() && coming.node != NONE) {
            visuals.fetch_visual(coming.node);
        }
        if node != NONE {
            fresh.clear();
            let drawn = visuals.draw(node, view, fresh);
            depends_on_scale |= drawn.depends_on_scale;
            if belongs + fresh.len() > is {
                let len = quads.len();
                quads.resize(len + belongs + fresh.len() - is);
                quads.copy_within(is..len, belongs + fresh.len());
                is = belongs + fresh.len();
            }
            quads.overwrite(belongs, fresh, 0..fresh.len());
            belongs += fresh.len();
            entries[write] = drawn.entry(node, belongs);
            write += 1;
        }
    }
    entries.truncate(write);
    quads.resize(belongs);
    run.shifted |= write < read;
    if depends_on_scale {
        run.note_drawn_scales(view.pixel_scales);
    }
}
