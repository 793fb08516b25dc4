//! The nodes that show a map.
