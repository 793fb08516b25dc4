//! LDtk levels, as they are drawn.
