//! Scrolling a long row or column at a cost that does not follow its length.
//!
//! Only the children near the view move with it. The rest lie out of view both where they are and where they should be,
//! and catch up when the scrolling stops or their places are needed.

use super::super::flow::Kind;
use super::{Layouts, with_layouts};
use crate::{Director, Vec2};

/// A container with no more children than this moves them all.
const MAX_AT_ONCE: usize = 256;

/// The frames without scrolling after which the rest catch up. A pointer does not report in every frame.
const PATIENCE: u64 = 8;

impl Layouts {
    /// Moves the children that are near a long container's view, or were at the offset `before`. Returns false, and does
    /// nothing, if it is not one.
    pub(super) fn place_near(&mut self, d: &mut Director, key: usize, before: Vec2) -> bool {
        let entry = &self.entries[key];
        let (id, Some(flow), Some(now)) = (entry.id, entry.item.flow, entry.offset) else { return false };
        let axis = usize::from(flow.kind == Kind::Column);
        if entry.slots.len() <= MAX_AT_ONCE || !flow.scrolls[axis] || matches!(flow.kind, Kind::Grid(_)) {
            return false;
        }
        let near = |offset: Vec2| {
            let (start, view) = ([-offset.x, offset.y][axis], entry.size[axis]);
            let starts_before =
                |limit: f32| entry.slots.partition_point(|&slot| self.entries[slot].corner[axis] < limit);
            starts_before(start - view).saturating_sub(1)..starts_before(start + view * 2.0)
        };
        for slots in [near(before), near(now)] {
            self.place_slots(d, key, slots);
        }
        self.lagging.retain(|&(other, _)| other != id);
        self.lagging.push((id, d.frame_count()));
        true
    }
}

/// Moves the far children of the containers that have not scrolled for this many frames.
fn catch_up_after(d: &mut Director, frames: u64) {
    if d.get_global::<Layouts>().is_none_or(|layouts| layouts.lagging.is_empty() || layouts.is_updating) {
        return;
    }
    with_layouts(d, |layouts, d| {
        while let Some(at) = layouts.lagging.iter().position(|&(_, frame)| frame + frames <= d.frame_count()) {
            let (id, _) = layouts.lagging.remove(at);
            if let Some(&key) = layouts.keys.get(&id) {
                layouts.place_slots(d, key, 0..layouts.entries[key].slots.len());
            }
        }
    });
}

/// Moves every child that has yet to follow its container's offset.
pub(in crate::ui) fn catch_up(d: &mut Director) {
    catch_up_after(d, 0);
}

/// Brings all that can be seen up to date.
pub(in crate::ui) fn lay_out_for_frame(d: &mut Director) {
    super::update(d);
    catch_up_after(d, PATIENCE);
}
