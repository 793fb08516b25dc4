//! The plan of one frame: all that the GPU is to do, as plain data.
//!
//! Passes nest. One that is begun while another is open makes something that the outer one reads, and so runs before it.

use super::{DrawState, Inputs, Lamp, Packer, Page, Picture, Quads, Sampled, Shade, Stencil, TextureStore};
use crate::asset::{FieldKind, Material, Shader};
use crate::base::Rect;
use glam::{UVec2, Vec2, Vec4};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub instances: Range<u32>,
    pub state: DrawState,
    /// Whether any of its quads may need smooth edges, which cost a software GPU a twentieth of its time.
    pub has_turned: bool,
}

#[derive(Default)]
pub(crate) struct Pass {
    /// `None` is the output: the window, or a screenshot.
    pub target: Option<Page>,
    pub size: UVec2,
    /// Premultiplied. With `None`, the target keeps what it has.
    pub clear: Option<Vec4>,
    pub uses_stencil: bool,
    /// Whether its picture is later laid over another, so that added light must leave its alpha alone.
    pub is_layer: bool,
    /// Whether it goes into something that outlasts the frame, and so must run even if the frame is not shown.
    pub lasts: bool,
    pub batches: Vec<Batch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scratch {
    pub size: UVec2,
    pub half_floats: bool,
}

/// A material with its images found.
pub(crate) struct PlannedMaterial {
    pub shader: Arc<Shader>,
    /// Its `Params`, among the plan's words.
    pub words: Range<usize>,
    pub margin: f32,
    pub inputs: Inputs,
}

#[derive(Default)]
pub(crate) struct Plan {
    /// Those past `used` are only kept for their buffers.
    pub passes: Vec<Pass>,
    used: usize,
    /// The passes that have ended, in the order in which they run.
    pub order: Vec<usize>,
    /// The rest, outermost first.
    open: Vec<usize>,
    pub scratch: Vec<Scratch>,
    /// The scratch pages that no pass still to end will read.
    released: Vec<u32>,
    /// The rows of the shadow map.
    pub shadow_rows: u32,
    pub materials: Vec<PlannedMaterial>,
    pub words: Vec<u32>,
    /// Quads that belong to no node and last this one frame.
    pub quads: Quads,
    pub lamps: Vec<Lamp>,
    pub shades: Vec<Shade>,
    pub packer: Packer,
    /// Whether the GPU took this plan's uploads, and ran the passes that last.
    pub sent: bool,
    pub pixel_art: bool,
    pub time: f32,
}

impl Batch {
    /// Adds it to a list, as part of the last there if it can be.
    pub fn join(self, batches: &mut Vec<Self>) {
        match batches.last_mut() {
            Some(last) if last.instances.end == self.instances.start && last.state == self.state => {
                last.instances.end = self.instances.end;
                last.has_turned |= self.has_turned;
            }
            _ => batches.push(self),
        }
    }
}

impl Plan {
    pub fn begin(&mut self) {
        self.packer.begin(std::mem::take(&mut self.sent));
        self.used = 0;
        self.order.clear();
        self.open.clear();
        self.scratch.clear();
        self.released.clear();
        self.materials.clear();
        self.words.clear();
        self.quads.clear();
        self.lamps.clear();
        self.shades.clear();
    }

    /// Every pass, in the order in which they run.
    pub fn in_order(&self) -> impl Iterator<Item = &Pass> + Clone {
        self.order.iter().chain(self.open.iter().rev()).map(|&pass| &self.passes[pass])
    }

    pub fn begin_pass(&mut self, target: Option<Page>, size: UVec2, clear: Option<Vec4>) -> &mut Pass {
        if self.used == self.passes.len() {
            self.passes.push(Pass::default());
        }
        self.open.push(self.used);
        let pass = &mut self.passes[self.used];
        self.used += 1;
        pass.batches.clear();
        *pass = Pass { target, size, clear, batches: std::mem::take(&mut pass.batches), ..Pass::default() };
        pass
    }

    pub fn end_pass(&mut self) {
        self.order.extend(self.open.pop());
    }

    /// The size of the innermost open pass.
    pub fn size(&self) -> UVec2 {
        self.open.last().map_or(UVec2::ONE, |&pass| self.passes[pass].size)
    }

    /// A scratch page, all of which is a picture once a pass has drawn it.
    pub fn new_picture(&mut self, size: UVec2, half_floats: bool) -> Picture {
        let wanted = Scratch { size, half_floats };
        let index = match self.released.iter().position(|&index| self.scratch[index as usize] == wanted) {
            Some(place) => self.released.swap_remove(place),
            None => {
                self.scratch.push(wanted);
                self.scratch.len() as u32 - 1
            }
        };
        Picture { page: Page::Scratch(index), page_size: size, rect: Rect::new(Vec2::ZERO, size.as_vec2()) }
    }

    /// A picture like another, on a page that no pass so far has used. So it can be drawn before any of them.
    pub fn picture_like(&mut self, other: Picture) -> Picture {
        if let Page::Scratch(index) = other.page {
            self.scratch.push(self.scratch[index as usize]);
        }
        Picture { page: Page::Scratch(self.scratch.len() as u32 - 1), ..other }
    }

    /// Lets a picture's page be used again. Every pass that reads it must have ended.
    pub fn release(&mut self, picture: Picture) {
        if let Page::Scratch(index) = picture.page {
            self.released.push(index);
        }
    }

    /// The index of `material`, which is that of the last one if the two are equal. `named` gives the pictures that stand
    /// in for images which have not been set.
    pub fn material(
        &mut self,
        material: &Material,
        textures: &mut TextureStore,
        named: impl Fn(&str) -> Option<Picture>,
    ) -> Option<usize> {
        let reloaded = material.reloaded();
        let material = reloaded.as_ref().unwrap_or(material);
        if material.is_none() {
            return None;
        }
        let start = self.words.len();
        self.words.extend_from_slice(&material.values);
        let mut inputs = Inputs::default();
        for field in &material.shader().fields {
            let FieldKind::Image(input) = field.kind else { continue };
            let image = material.images[input].as_ref().map(|image| Sampled::image(textures, image));
            if let Some(sampled) = image.or_else(|| named(&field.name).map(Sampled::picture)) {
                self.words[start + field.start..][..Sampled::WORDS].copy_from_slice(&sampled.words(input));
                inputs[input] = Some(sampled.page);
            }
        }
        let is_same = |last: &PlannedMaterial| {
            Arc::ptr_eq(&last.shader, material.shader())
                && (last.margin, last.inputs) == (material.margin, inputs)
                && self.words[last.words.clone()] == self.words[start..]
        };
        if self.materials.last().is_some_and(is_same) {
            self.words.truncate(start);
        } else {
            let (shader, words) = (material.shader().clone(), start..self.words.len());
            self.materials.push(PlannedMaterial { shader, words, margin: material.margin, inputs });
        }
        Some(self.materials.len() - 1)
    }

    /// The pages that a batch reads besides its own.
    pub fn inputs(&self, state: &DrawState) -> Inputs {
        let of_material = state.material.map_or(Inputs::default(), |index| self.materials[index].inputs);
        std::array::from_fn(|input| state.shading.inputs[input].or(of_material[input]))
    }

    /// Draws a batch in the innermost open pass.
    pub fn add(&mut self, batch: Batch) {
        let Some(&pass) = self.open.last() else { return };
        let pass = &mut self.passes[pass];
        pass.uses_stencil |= batch.state.stencil != Stencil::Test || batch.state.stencil_value > 0;
        batch.join(&mut pass.batches);
    }

    /// Draws instances that need no smooth edges.
    pub fn draw(&mut self, instances: Range<u32>, state: &DrawState) {
        self.add(Batch { instances, state: *state, has_turned: false });
    }

    /// Finds room for the plan's own quads from `first` on, and returns the range to draw.
    pub fn pack_own(&mut self, first: usize) -> Range<u32> {
        let len = (self.quads.len() - first) as u32;
        self.packer.place(&mut Default::default(), len, super::Source::Plan(first as u32))
    }

    /// Draws the plan's own quads from `first` on.
    pub fn draw_own(&mut self, first: usize, state: &DrawState) {
        if self.quads.len() > first {
            let quads = self.pack_own(first);
            self.draw(quads, state);
        }
    }
}
