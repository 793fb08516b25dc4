//! What one draw call is made with.

use super::Blend;
use crate::asset::IMAGES;
use glam::{Affine2, Vec3};

/// A texture to draw from or into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The array texture that most images share.
    Shared,
    /// The texture in one of the store's own slots.
    Own(u32),
    /// One of the plan's scratch pages, which last one frame.
    Scratch(u32),
    /// The shadow map, whose rows last from frame to frame.
    Shadows,
}

/// The pages that a shader reads besides its quads' own: a material's images or what lights need, then the light map.
pub(crate) type Inputs = [Option<Page>; IMAGES + 1];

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

/// The stages that a batch is drawn with, which also say what its instances are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Program {
    /// Quads as they are.
    Plain,
    /// Quads under the light map.
    Lit,
    /// The same, where some may have a glow map.
    Glowing,
    /// The normals of quads.
    Normals,
    /// Lamps that are round or directional, with hard shadows and no normals.
    SimpleLights,
    /// Any lamps.
    FullLights,
    /// These three draw shades.
    ShadowRows,
    Faces,
    SunShadows,
}

/// What lighting adds to a batch. See `PrBatch`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shading {
    pub inputs: Inputs,
    pub to_map: [f32; 4],
    pub glow: Vec3,
    pub range: f32,
}

/// All that neighbouring instances must share to be drawn in one call.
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
    pub program: Program,
    pub shading: Shading,
}
