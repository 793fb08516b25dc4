//! Which frames are painted. One that is not leaves all that a game can ask as it would have been.

use super::Output;
use crate::compose::{Composer, subtree_target};
use crate::draw::Resources;
use crate::tree::{Flags, Id, Tree};
use rustc_hash::FxHashSet;

/// A query brings the lights up to date itself. Unpainted frames only do so this often, to drop those that have gone.
const LIGHTS_EVERY: u64 = 64;

#[derive(Default)]
pub(crate) struct Painting {
    /// Whether frames are only simulated, since no one is to see them.
    pub is_off: bool,
    /// Whether the last visit wrote no quads.
    has_skipped: bool,
    /// How many frames have needed no plan.
    unplanned: u64,
    /// The nodes that have been given a mask.
    masked: FxHashSet<Id>,
}

impl Painting {
    pub fn add_masked(&mut self, tree: &Tree, node: Id) {
        if self.masked.len() == self.masked.capacity() {
            self.weed(tree);
        }
        self.masked.insert(node);
    }

    fn weed(&mut self, tree: &Tree) {
        self.masked.retain(|&node| tree.live(node).is_some_and(|index| tree.mask_of(index).is_some()));
    }

    fn has_mask_on_stage(&mut self, tree: &Tree) -> bool {
        self.weed(tree);
        self.masked.iter().any(|node| tree.is_staged(node.index()))
    }
}

impl Output {
    /// Ends a visit by writing the quads that have changed, if anything needs them.
    pub(super) fn paint(&mut self, tree: &mut Tree, resources: &mut Resources, is_captured: bool) {
        if !is_captured && !self.needs_quads(tree) {
            self.painting.has_skipped = true;
            return tree.skip_painting();
        }
        resources.is_exact = std::mem::take(&mut self.painting.has_skipped) || is_captured;
        if resources.is_exact {
            tree.redraw_all(Flags::ROUGH);
        }
        Composer::paint(tree, resources, self.drawn_screen(), &self.shown.lists);
    }

    /// Whether the visit must write quads. Hit tests read those of a mask, so they are state.
    fn needs_quads(&mut self, tree: &Tree) -> bool {
        self.needs_plan(tree) || self.painting.has_mask_on_stage(tree)
    }

    /// Whether the frame must be composed and rendered. A picture that is drawn into a render target outlasts its frame,
    /// so it is state.
    pub fn needs_plan(&mut self, tree: &Tree) -> bool {
        let lists = &self.shown.lists;
        !self.painting.is_off
            || lists.iter().any(|shown| !shown.target_views.is_empty())
            || self.targets.in_order(tree).iter().any(|&node| subtree_target(tree, lists, node).is_some())
    }

    /// Takes the place of [`Self::compose`] in a frame that needs no plan.
    pub fn skip_plan(&mut self, tree: &mut Tree) {
        self.painting.unplanned += 1;
        if self.painting.unplanned.is_multiple_of(LIGHTS_EVERY) {
            self.lights.update(tree);
        } else {
            self.lights.skip_update(tree);
        }
        self.sketches.skip();
        self.meter.count_no_plan();
    }
}
