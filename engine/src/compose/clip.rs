//! Clipping. Upright rectangles use the scissor, which is free; anything else is drawn into the stencil.

use super::{Composer, Sight, look_of, plain_state};
use crate::base::{NONE, Rect};
use crate::draw::{Batch, DrawState, Look, Quad, Stencil};
use crate::draw_list::SegmentId;
use crate::tree::Tree;
use glam::{Affine2, Vec4};

/// The stencil has eight bits. Masks nested deeper are ignored.
const MAX_DEPTH: usize = 255;

#[derive(Clone, Copy, PartialEq)]
enum Mask {
    /// A rectangle, and its transform to pixels.
    Turned(Rect, Affine2),
    /// All that is drawn below the node with this branch.
    Shape(u32),
}

#[derive(Default)]
pub(super) struct Clips {
    /// The masks in the stencil, outermost first.
    applied: Vec<Mask>,
    wanted: Vec<Mask>,
    /// The segments of all masks near the view, by their masks' branches, once one has been needed.
    shapes: Vec<(u32, SegmentId)>,
    knows_shapes: bool,
}

impl Clips {
    pub fn forget_shapes(&mut self) {
        self.knows_shapes = false;
    }

    fn find_shapes(&mut self, tree: &Tree, list: u32) {
        if !std::mem::replace(&mut self.knows_shapes, true) {
            let near = tree.lists.near_segments(list).map(|(id, segment)| (look_of(tree, segment.look).mask, id));
            self.shapes.clear();
            self.shapes.extend(near.filter(|&(mask, _)| mask != NONE));
            self.shapes.sort_unstable();
        }
    }
}

impl Composer {
    /// Brings the stencil in line with `look`. Returns the scissor area and the stencil value to draw
    /// at, or `None` if nothing can show.
    pub(super) fn apply_clips(&mut self, tree: &mut Tree, sight: &Sight, look: &Look) -> Option<(Rect, u32)> {
        let mut area = sight.area;
        let mut next = look.clip;
        self.clips.wanted.clear();
        while let Some(branch) = tree.branches.get(next as usize) {
            let style = branch.style.as_deref()?;
            if let Some(rect) = tree.clip_rect(branch.node) {
                let to_pixels =
                    sight.to_pixels(branch.heritage.look.space, self.plan.pixel_art) * branch.heritage.transform;
                area = area.intersection(rect.transformed(to_pixels))?;
                if to_pixels.matrix2.x_axis.y != 0.0 || to_pixels.matrix2.y_axis.x != 0.0 {
                    self.clips.wanted.push(Mask::Turned(rect, to_pixels));
                }
            }
            if let Some(mask) = tree.mask_of(branch.node) {
                self.clips.wanted.push(Mask::Shape(tree.branch_index(mask)));
            }
            let starts_afresh = style.target.is_some() || (style.overlay.is_some() && branch.heritage.look.overlaid);
            next = if starts_afresh { NONE } else { tree.heritage_above(branch.node).look.clip };
        }
        self.clips.wanted.reverse();
        self.clips.wanted.truncate(MAX_DEPTH);
        self.switch_masks(tree, sight);
        Some((area, self.clips.applied.len() as u32))
    }

    pub(super) fn clear_masks(&mut self, tree: &mut Tree, sight: &Sight) {
        self.clips.wanted.clear();
        self.switch_masks(tree, sight);
    }

    fn switch_masks(&mut self, tree: &mut Tree, sight: &Sight) {
        while !self.clips.wanted.starts_with(&self.clips.applied) {
            let value = self.clips.applied.len() as u32;
            let Some(mask) = self.clips.applied.pop() else { break };
            self.draw_mask(tree, sight, mask, Stencil::Pop, value);
        }
        while let Some(&mask) = self.clips.wanted.get(self.clips.applied.len()) {
            self.draw_mask(tree, sight, mask, Stencil::Push, self.clips.applied.len() as u32);
            self.clips.applied.push(mask);
        }
    }

    fn draw_mask(&mut self, tree: &mut Tree, sight: &Sight, mask: Mask, stencil: Stencil, stencil_value: u32) {
        let state = |view: Affine2| DrawState { stencil, stencil_value, ..plain_state(view, sight.area) };
        match mask {
            Mask::Turned(rect, to_pixels) => {
                self.plan.quads.push(Quad::solid(Quad::points_of(rect), Vec4::ONE));
                let instances = self.plan.pack_own(self.plan.quads.len() - 1);
                self.draw_quads(Batch { instances, state: state(to_pixels), has_turned: false }, 0);
            }
            Mask::Shape(branch) => {
                self.clips.find_shapes(tree, sight.list);
                let mut next = self.clips.shapes.partition_point(|&(mask, _)| mask < branch);
                while let Some(&(_, segment)) = self.clips.shapes.get(next).filter(|&&(mask, _)| mask == branch) {
                    let space = look_of(tree, tree.lists.segment(segment).look).space;
                    self.draw_segment(tree, segment, &state(sight.to_pixels(space, self.plan.pixel_art)));
                    next += 1;
                }
            }
        }
    }
}
