//! Finding the way: routes round walls, line of sight, and flow fields for crowds.
//!
//! Start at [`PathGrid`]. Points are pixels, y up. Cells are columns and rows from the top left, as in a map.

// `lattice` says where cells lie and `terrain` what is in them. `room` turns both into a graph for one size of agent,
// which `search` walks. `query` joins a game's points to that graph.
mod agent;
mod ask;
mod flow;
mod grid;
mod jump;
mod lattice;
#[cfg(feature = "tiled")]
mod map;
mod obstacle;
mod patches;
mod query;
mod queue;
mod room;
mod route;
mod search;
mod smooth;
mod steering;
mod sweep;
mod terrain;

pub use agent::Agent;
pub use flow::FlowField;
pub use grid::{Hexagons, PathGrid};
pub use route::Route;
