//! The builders of text fields and text areas.

use crate::{Element, NodeBuilder, TextArea, TextField};
use std::fmt::Display;

impl NodeBuilder<TextField> {
    /// Shows `hint`, dimly, while the field is empty. A screen reader takes it for the field's name.
    pub fn hint(self, hint: impl Display) -> Self {
        self.visual(|field| field.base_mut().set_caption(hint))
    }

    /// Sets the most characters that the player can put in the field. The default is 1,000.
    pub fn max_length(self, characters: usize) -> Self {
        self.visual(|field| field.set_max_length(characters))
    }
}

impl NodeBuilder<TextArea> {
    /// Shows `hint`, dimly, while the area is empty. A screen reader takes it for the area's name.
    pub fn hint(self, hint: impl Display) -> Self {
        self.visual(|area| area.base_mut().set_caption(hint))
    }

    /// Sets the most characters that the player can put in the area. The default is 10,000.
    pub fn max_length(self, characters: usize) -> Self {
        self.visual(|area| area.set_max_length(characters))
    }

    /// Makes the area high enough for this many rows, unless it is given a size. The default is 4.
    pub fn rows(self, rows: usize) -> Self {
        self.visual(|area| area.set_rows(rows))
    }
}
