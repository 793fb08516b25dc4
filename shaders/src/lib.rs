//! The WGSL shaders of the Proscenium game engine, as text.
//!
//! A whole shader is [`QUAD`] followed by either [`PLAIN`], or [`MATERIAL`] and a material's own source.

/// The placing of corners and the sampling that every shader shares.
pub const QUAD: &str = include_str!("quad.wgsl");
/// The stages for drawing without a material, and for drawing a clip's mask.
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
