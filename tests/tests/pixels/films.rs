//! Filming.
