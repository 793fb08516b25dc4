//! The WGSL shaders of the Proscenium game engine, as text.
//!
//! A whole shader of quads is [`QUAD`] followed by either [`PLAIN`], or [`MATERIAL`] and a material's own source.

/// The placing of corners, the sampling and the lighting that every shader of quads shares.
pub const QUAD: &str = concat!(include_str!("batch.wgsl"), include_str!("quad.wgsl"), include_str!("lit.wgsl"));
/// The whole shader that draws lights into a light map.
pub const LIGHT: &str = concat!(include_str!("batch.wgsl"), include_str!("light.wgsl"));
/// The whole shader that draws what lights need to know of occluders.
pub const SHADOW: &str = concat!(include_str!("batch.wgsl"), include_str!("shadow.wgsl"));
/// The stages for drawing without a material, and for drawing normals and a clip's mask.
pub const PLAIN: &str = include_str!("plain.wgsl");
/// The stages that call a material.
pub const MATERIAL: &str = include_str!("material.wgsl");
/// Stands in for the parameters of a material that has none.
pub const NO_PARAMS: &str = include_str!("no_params.wgsl");
/// A material that mixes in a colour.
pub const FLASH: &str = include_str!("flash.wgsl");
/// A material that draws a line around what is solid.
pub const OUTLINE: &str = include_str!("outline.wgsl");
/// A material that blurs.
pub const BLUR: &str = include_str!("blur.wgsl");
/// A pass that blurs along one axis.
pub const GAUSSIAN: &str = include_str!("gaussian.wgsl");
/// The first pass of bloom, which keeps what is bright.
pub const BRIGHT: &str = include_str!("bright.wgsl");
/// The last pass of bloom, which adds that to the picture.
pub const BLOOM: &str = include_str!("bloom.wgsl");
/// A pass that darkens the corners.
pub const VIGNETTE: &str = include_str!("vignette.wgsl");
/// A pass that looks colours up in a table.
pub const GRADE: &str = include_str!("grade.wgsl");
/// The material through which a dissolve or a wipe shows the new scene.
pub const REVEAL: &str = include_str!("reveal.wgsl");
