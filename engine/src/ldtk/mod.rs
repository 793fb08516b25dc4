//! The contents of an LDtk project.
