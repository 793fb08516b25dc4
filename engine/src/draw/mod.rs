//! What is drawn, as plain data: quads, where their images lie, and the plan of a frame.

mod atlas;
mod canvas;
mod list;
mod pack;
mod plan;
mod quad;
mod style;

pub(crate) use atlas::{Atlas, CELL, LAYER_SIZE, Place, texel_step};
pub use canvas::{Canvas, Drawable, Owner, Sizing, Stamp, Vertex};
pub(crate) use canvas::{Resources, Stance, flipped};
pub(crate) use list::{Cursor, DrawLists, Entry, Outlook, RUN_NODES, Run};
pub(crate) use pack::{Packer, Placement, Source, Upload};
pub(crate) use plan::{DrawState, Page, Pass, Plan, Stencil};
pub(crate) use quad::{Quad, pack_color};
pub use style::{Blend, Clip};
pub(crate) use style::{Look, Space, Style};
