//! Leaving out what lies far outside a clip that has asked for that.

use super::Tree;
use crate::base::{NONE, Rect};
use crate::draw::Look;
use glam::Affine2;

impl Tree {
    /// Whether a box, with its transform to the world, lies far outside a culling clip around it.
    #[inline]
    pub(super) fn is_culled(&self, rect: Rect, transform: Affine2, look: &Look) -> bool {
        let mut clip = look.clip;
        while clip != NONE {
            let branch = &self.branches[clip as usize];
            if let Some(kept) = branch.style.as_ref().and_then(|style| style.kept)
                && branch.heritage.look.space == look.space
                && rect.min.cmplt(rect.max).all()
                && !rect.transformed(transform).touches(kept.transformed(branch.heritage.transform))
            {
                return true;
            }
            let outer = &self.heritage_above(branch.node).look;
            clip = if (outer.target, outer.overlaid) == (look.target, look.overlaid) { outer.clip } else { NONE };
        }
        false
    }

    /// Brings the area that a styled node keeps up to date. If that has changed, all below it are drawn again.
    pub(super) fn update_culling(&mut self, index: u32) {
        let Some(style) = self.style(index) else { return };
        let clip = self.clip_rect(index).filter(|_| style.culls);
        let kept = clip.map(|rect| rect.grow(rect.size().max_element() / 4.0));
        if kept == style.kept {
            return;
        }
        if let Some(style) = &mut self.branch_mut(index).style {
            style.kept = kept;
        }
        let mut next = self.next_below(index, index);
        while let Some(below) = next {
            self.redraw(below);
            next = self.next_below(below, index);
        }
    }
}
