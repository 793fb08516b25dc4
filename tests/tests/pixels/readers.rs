//! Atlases, fonts and effects, as they are drawn.
