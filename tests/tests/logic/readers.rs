//! Atlases, fonts and effects as their editors write them.
