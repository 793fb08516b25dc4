//! The instances that lights and shadows are drawn from.

use bytemuck::{Pod, Zeroable};

/// The width of the shadow map, which is the most that every device allows.
pub(crate) const SHADOW_WIDTH: u32 = 2048;

/// One light, as an upright rectangle of the light map. It matches `light.wgsl`, which says more of the numbers.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Lamp {
    /// In pixels: left, top, right and bottom.
    pub rect: [f32; 4],
    /// From a step in pixels to one in the way from the light, and to one in its shape.
    pub to_offset: [f32; 4],
    pub to_shape: [f32; 4],
    /// Those two at the top left.
    pub origins: [f32; 4],
    pub color_and_falloff: [f32; 4],
    pub form: [f32; 4],
    pub shadow: [f32; 4],
    /// The texels of its image.
    pub limits: [f32; 4],
}

/// One instance for `shadow.wgsl`. The last value is the number of the occluder's face, or 0 if it is convex. In a row it
/// may be negative, and is then how far beyond the edge light gets.
///
/// | Program | `place` | The other `values` |
/// |---|---|---|
/// | `ShadowRows` | The columns that an edge covers, the row, and the light's first column | The edge, as the `m` for which `m · point` is 1 along it; the light's bins |
/// | `Faces` | Two corners of a triangle | The third |
/// | `SunShadows` | The ends of an edge | How far its shadow reaches; how dark that is |
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Shade {
    pub place: [f32; 4],
    pub values: [f32; 4],
}
