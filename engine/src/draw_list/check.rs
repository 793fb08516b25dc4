//! Tests the invariants that the module's page lists. It is slow, and only the engine's tests call it.

use super::run::{Entry, Locality, RUN_NODES, Run};
use super::{DrawList, DrawLists, PlainSprites};
use crate::base::{NONE, require};
use crate::draw::Geometry;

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
                if !self.marks.is_dirty(id) {
                    require(run.has_only_moved() && run.entries().iter().all(Entry::is_drawn), "Work", id)?;
                    require(has_right_segments(run), "Segments", id)?;
                    let is_row = matches!(run.locality(), Locality::Row { .. });
                    require(!is_row || run.locality() == Locality::of(run.entries()), "Rows", id)?;
                }
            }
            require(self.has_right_near_runs(list), "Near", number)?;
        }
        Ok(())
    }

    fn has_right_near_runs(&self, list: &DrawList) -> bool {
        let Some(area) = list.near.area() else { return true };
        list.runs.iter().filter(|&&run| self.runs[run as usize].may_show_in(area)).eq(&list.near.runs)
    }

    /// Every node of every list, with its run.
    pub fn all_nodes(&self) -> impl Iterator<Item = (u32, u32)> {
        self.runs.iter().flat_map(|(id, run)| run.nodes().map(move |node| (node, id as u32)))
    }

    /// Whether the next refresh will draw `node`, given that it has asked for that.
    pub fn will_redraw(&self, run: u32, node: u32) -> bool {
        let gap = self.find(run, node);
        let run = &self.runs[run as usize];
        run.has_redraws() || !run.entries()[gap.index].is_drawn()
    }

    /// A plain sprite of a clean run whose quad is not where `sprites` would place it.
    pub fn misplaced_sprite(&self, sprites: &impl PlainSprites) -> Option<u32> {
        let clean = self.runs.iter().filter(|&(id, _)| !self.marks.is_dirty(id as u32));
        for (_, run) in clean {
            let mut quad = 0;
            for entry in run.entries() {
                if entry.sprite_parent != NONE {
                    let mut fresh = [Geometry::default()];
                    let placed = sprites.place([entry.node].into_iter(), entry.sprite_parent, &mut fresh);
                    if placed == 0 || entry.quads != 1 || differs(&fresh[0], &run.quads().geometry[quad]) {
                        return Some(entry.node);
                    }
                }
                quad += entry.quads as usize;
            }
        }
        None
    }
}

fn has_right_sizes(run: &Run) -> bool {
    let counted = run.quads_before(run.entries().len());
    run.entries().len() <= RUN_NODES && [run.quads().geometry.len(), run.quads().texturing.len()] == [counted; 2]
}

fn has_right_segments(run: &Run) -> bool {
    let mut looks =
        run.entries().iter().flat_map(|entry| std::iter::repeat_n(entry.look.of_segments(), entry.quads as usize));
    let mut covered = 0;
    for segment in run.segments() {
        let range = segment.range();
        let is_right = range.start == covered
            && range.end <= run.quads().len()
            && looks.by_ref().take(range.len()).all(|look| look == segment.look)
            && run.quads().texturing[range.clone()].iter().all(|quad| quad.own_page() == segment.own_page)
            && Geometry::bounds(&run.quads().geometry[range.clone()]) == segment.bounds;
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
