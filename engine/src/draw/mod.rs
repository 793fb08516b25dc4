//! What is drawn, as plain data: quads, where their images lie, and the plan of a frame.

mod canvas;
mod filling;
mod mesh;
mod pack;
mod parts;
mod plan;
mod quad;
mod quads;
mod stamp;
mod stand;
mod style;
mod textures;

pub use canvas::{Canvas, Sizing};
pub(crate) use canvas::{Resources, Stance, flipped};
pub(crate) use filling::Filling;
pub use mesh::Vertex;
pub(crate) use pack::{Change, Packer, Placement, Source, Upload};
pub(crate) use parts::Parts;
pub(crate) use plan::{DrawState, Page, Pass, Plan, Stencil};
pub(crate) use quad::{Geometry, Quad, Texturing, pack_color};
pub(crate) use quads::Quads;
pub use stamp::Stamp;
pub(crate) use stand::{Stand, Standing};
pub use style::{Blend, Clip};
pub(crate) use style::{Look, Space, Style};
pub(crate) use textures::{CELL, LAYER_SIZE, Place, TextureStore, texel_step};
