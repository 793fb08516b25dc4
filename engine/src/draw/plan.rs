//! The plan of one frame: all that the GPU is to do, as plain data.

use super::{Blend, Packer, Quads};
use crate::asset::Material;
use crate::base::Color;
use glam::{Affine2, UVec2};
use std::ops::Range;

/// A texture to draw from or into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The array texture that most images share.
    Shared,
    /// The texture in one of the store's own slots.
    Own(u32),
    /// One of the spare textures that are as large as the output.
    Scratch(u32),
}

/// What a batch does with the stencil, whose value is the number of masks that cover a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stencil {
    /// Draws colour where the value is right.
    Test,
    /// Raises the value there.
    Push,
    /// Lowers the value there.
    Pop,
}

/// All that neighbouring quads must share to be drawn in one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawState {
    /// From the world to the target's pixels, y down.
    pub view: Affine2,
    /// Left, top, width and height, in pixels.
    pub scissor: [u32; 4],
    pub page: Page,
    pub blend: Blend,
    /// An index into the plan's materials.
    pub material: Option<usize>,
    pub stencil: Stencil,
    pub stencil_value: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub quads: Range<u32>,
    pub state: DrawState,
}

#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// `None` is the output: the window, or a screenshot.
    pub target: Option<Page>,
    pub size: UVec2,
    pub clear: Color,
    pub uses_stencil: bool,
    pub batches: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub passes: Vec<Pass>,
    pub batches: Vec<Batch>,
    pub materials: Vec<Material>,
    /// Quads that belong to no node and last this one frame.
    pub quads: Quads,
    pub packer: Packer,
    /// Whether the GPU took this plan's uploads.
    pub sent: bool,
    pub pixel_art: bool,
    pub time: f32,
}

impl Plan {
    pub fn begin(&mut self) {
        self.packer.begin(std::mem::take(&mut self.sent));
        self.passes.clear();
        self.batches.clear();
        self.materials.clear();
        self.quads.clear();
    }

    pub fn begin_pass(&mut self, target: Option<Page>, size: UVec2, clear: Color) {
        let batches = self.batches.len()..self.batches.len();
        self.passes.push(Pass { target, size, clear, uses_stencil: false, batches });
    }

    /// The index of `material`, which is that of the last one if the two are equal.
    pub fn material(&mut self, material: &Material) -> usize {
        let material = material.newest();
        if self.materials.last() != Some(&material) {
            self.materials.push(material);
        }
        self.materials.len() - 1
    }

    /// Draws `quads` in the current pass, as part of the last batch if it can.
    pub fn draw(&mut self, quads: Range<u32>, state: &DrawState) {
        let Some(pass) = self.passes.last_mut() else { return };
        pass.uses_stencil |= state.stencil != Stencil::Test || state.stencil_value > 0;
        match self.batches[pass.batches.clone()].last_mut() {
            Some(last) if last.quads.end == quads.start && last.state == *state => last.quads.end = quads.end,
            _ => {
                self.batches.push(Batch { quads, state: *state });
                pass.batches.end += 1;
            }
        }
    }

    /// Draws the plan's own quads from `first` on.
    pub fn draw_own(&mut self, first: usize, state: &DrawState) {
        let len = (self.quads.len() - first) as u32;
        if len > 0 {
            let quads = self.packer.place(&mut Default::default(), len, super::Source::Plan(first as u32));
            self.draw(quads, state);
        }
    }
}
