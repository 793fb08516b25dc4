//! Tests the invariants that the module's page lists. It is slow, and only the engine's tests call it.

use super::run::Run;
use super::{DrawList, DrawLists, Entry, PlainSprites, RUN_NODES, Seat};
use crate::base::{Ahead, NONE, require};
use crate::draw::{Geometry, Texturing};

impl DrawLists {
    /// Names the first invariant that does not hold.
    pub fn check(&self) -> Result<(), String> {
        let listed: usize = self.lists.iter().map(|(_, list)| list.runs.len()).sum();
        require(listed == self.runs.len(), "Ranks", "a run is in no list")?;
        for (number, list) in &self.lists {
            for (rank, &id) in list.runs.iter().enumerate() {
                let run = &self.runs[id as usize];
                require((run.list as usize, run.rank as usize) == (number, rank), "Ranks", id)?;
                require(has_right_sizes(run), "Sizes", id)?;
                require(self.marks.is_queued(id), "Queues", id)?;
                require(self.has_unpainted || !run.unpainted, "Queues", id)?;
                require(self.marks.is_dirty(id) || has_no_gaps(run), "Gaps", id)?;
                if self.is_clean(id) {
                    require(!run.is_edited() && run.entries().iter().all(Entry::is_drawn), "Work", id)?;
                    require(has_right_segments(run), "Segments", id)?;
                    require(has_right_blanks(run), "Blanks", id)?;
                }
            }
            require(self.has_right_near_runs(list), "Near", number)?;
        }
        Ok(())
    }

    fn is_clean(&self, run: u32) -> bool {
        !self.marks.is_dirty(run) && !self.runs[run as usize].unpainted
    }

    fn has_right_near_runs(&self, list: &DrawList) -> bool {
        let Some(area) = list.near.area() else { return true };
        list.runs.iter().filter(|&&run| self.runs[run as usize].may_show_in(area)).eq(&list.near.runs)
    }

    /// Every node of every list, with its seat, and whether the node must know the index in that.
    pub fn all_nodes(&self) -> impl Iterator<Item = (u32, Seat, bool)> {
        self.runs.iter().flat_map(move |(id, run)| {
            let is_exact = !run.shifted || !self.marks.is_dirty(id as u32);
            let entries = run.entries().iter().enumerate().filter(|(_, entry)| entry.node != NONE);
            entries.map(move |(index, entry)| (entry.node, Seat::new(id as u32, index), is_exact))
        })
    }

    /// Whether the entry at a true seat has its quads.
    pub fn is_drawn(&self, seat: Seat) -> bool {
        self.runs[seat.run() as usize].entries()[seat.index()].is_drawn()
    }

    /// A plain sprite of a clean run whose quad is not where `sprites` would place it.
    pub fn misplaced_sprite(&self, sprites: &impl PlainSprites) -> Option<u32> {
        let clean = self.runs.iter().filter(|&(id, _)| self.is_clean(id as u32));
        for (_, run) in clean {
            for (index, &entry) in run.entries().iter().enumerate() {
                if entry.sprite_parent != NONE && entry.node != NONE {
                    let mut fresh = [Geometry::default()];
                    let kept = &run.quads().geometry[run.quads_of(index)];
                    let mut texturing = [Texturing::default()];
                    if sprites.place(&[entry], &mut fresh, Some(&mut texturing), Ahead::of(&[entry])) == 0
                        || kept.len() != 1
                        || differs(&fresh[0], &kept[0])
                        || texturing[0] != run.quads().texturing[entry.end as usize - 1]
                    {
                        return Some(entry.node);
                    }
                }
            }
        }
        None
    }
}

fn has_right_sizes(run: &Run) -> bool {
    let counted = run.quads_before(run.entries().len());
    run.entries().len() <= RUN_NODES
        && run.entries().is_sorted_by_key(|entry| entry.end)
        && [run.quads().geometry.len(), run.quads().texturing.len()] == [counted; 2]
}

fn has_no_gaps(run: &Run) -> bool {
    run.entries().len() - run.nodes().count() == run.blanks_in(0..run.entries().len()) as usize
}

fn has_right_blanks(run: &Run) -> bool {
    let mut blanks = run.entries().iter().enumerate().filter(|(_, entry)| entry.node == NONE).map(|(index, _)| index);
    let geometry = &run.quads().geometry;
    let hides = |index: usize| {
        let bits = |point: glam::Vec2| point.to_array().map(f32::to_bits);
        index > 0 && geometry[index].points.map(bits) == [bits(geometry[index - 1].points[0]); 3]
    };
    blanks.clone().count() == run.blanks_in(0..run.entries().len()) as usize && blanks.all(hides)
}

fn has_right_segments(run: &Run) -> bool {
    let mut looks = run
        .entries()
        .iter()
        .enumerate()
        .flat_map(|(index, entry)| run.quads_of(index).map(|_| entry.look.of_segments()));
    let mut covered = 0;
    for segment in run.segments() {
        let range = segment.range();
        let is_right = range.start == covered
            && range.end <= run.quads().len()
            && looks.by_ref().take(range.len()).all(|look| look == segment.look)
            && run.quads().texturing[range.clone()].iter().all(|quad| quad.own_page() == segment.own_page)
            && Geometry::bounds(&run.quads().geometry[range.clone()]) == (segment.bounds, segment.has_turned);
        if !is_right {
            return false;
        }
        covered = range.end;
    }
    covered == run.quads().len()
}

/// Whether two quads differ by more than rounding. A visual and the fast path multiply in different orders.
fn differs(first: &Geometry, second: &Geometry) -> bool {
    let reach = first.points.iter().map(|point| point.length()).fold(1.0, f32::max);
    let moved = first.points.iter().zip(second.points).any(|(a, b)| a.distance(b) > reach * 1e-3);
    let mut channels = first.color.to_le_bytes().into_iter().zip(second.color.to_le_bytes());
    moved || channels.any(|(a, b)| a.abs_diff(b) > 1)
}
