//! Placing a run's sprites as a sweep leaves it, so that the refresh can pass it over.
//!
//! That only pays if nothing changes the run again in the frame. So it is done by the sweep that came last in the
//! frame before.

use super::DrawLists;
use super::run::Locality;
use crate::draw::Geometry;

/// The sweeps over one run.
#[derive(Default)]
pub(super) struct Sweeps {
    /// How many there have been since it was last refreshed.
    count: u32,
    /// The number of the one that changed it last in the frame before, or zero if something else did.
    last: u32,
    /// Whether the latest placed its sprites.
    placed: bool,
}

impl DrawLists {
    /// Notes that a sweep has left a run. If the run's sprites are to be placed now, `place_row` is called as
    /// [`PlainSprites::place_row`](super::PlainSprites::place_row) would be. `NONE` is ignored.
    #[inline]
    pub fn note_swept(&mut self, id: u32, place_row: impl FnOnce(u32, u32, &mut [Geometry]) -> usize) {
        let Some(run) = self.runs.get_mut(id as usize).filter(|run| run.has_only_moved()) else { return };
        let Locality::Row { first, parent } = run.locality() else { return };
        run.sweeps.count = run.sweeps.count.saturating_add(1);
        let likely_last = run.sweeps.count == run.sweeps.last;
        let (_, geometry) = run.geometry_mut();
        run.sweeps.placed = likely_last && place_row(first, parent, geometry) == geometry.len();
        if run.sweeps.placed {
            self.update_segments(id, |_| &[]);
        }
        self.marks.set_swept(id);
    }

    /// Ends the frame's sweeps of a dirty run. If they have left the refresh nothing to do, it cleans the run and
    /// returns true.
    pub(super) fn end_sweeps(&mut self, id: u32) -> bool {
        let Some(run) = self.runs.get_mut(id as usize) else { return false };
        let swept = self.marks.is_swept(id);
        let ended = std::mem::take(&mut run.sweeps);
        if swept {
            run.sweeps.last = ended.count;
        }
        ended.placed && swept && self.marks.clean(id)
    }
}
