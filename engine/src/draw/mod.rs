//! What is drawn, as plain data: quads, where their images lie, and the plan of a frame.

mod atlas;
mod canvas;
mod list;
mod pack;
mod plan;
mod quad;
mod quads;
mod run;
mod style;

pub(crate) use atlas::{Atlas, CELL, LAYER_SIZE, Place, texel_step};
pub use canvas::{Canvas, Drawable, Owner, Sizing, Vertex};
pub(crate) use canvas::{Resources, Stamp, Stance, flipped};
pub(crate) use list::{Cursor, DrawLists, Outlook};
pub(crate) use pack::{Change, Packer, Placement, Source, Upload};
pub(crate) use plan::{DrawState, Page, Pass, Plan, Stencil};
pub(crate) use quad::{Pose, Quad, Skin, pack_color};
pub(crate) use quads::Quads;
pub(crate) use run::{Entry, RUN_NODES, Run, Spread, Sweeps};
pub use style::{Blend, Clip};
pub(crate) use style::{Look, Space, Style};
