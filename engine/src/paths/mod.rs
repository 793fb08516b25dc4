//! Finding ways across a grid.
