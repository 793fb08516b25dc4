//! Lua's values as serde's, and back. A node is a map with the one key `$node`, as [`Id`](crate::Id) writes itself.

mod reading;
mod writing;

pub(super) use reading::{read, read_arguments, read_checked};
pub(super) use writing::{write, write_with_vectors};
