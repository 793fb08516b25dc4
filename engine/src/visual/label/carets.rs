//! Where the characters of a label lie, for editing.

use super::Label;

impl Label {
    pub(crate) fn keep_carets(&mut self) {
        self.shaped &= self.layout.clusters.is_some();
        self.layout.clusters.get_or_insert_default();
    }

    /// The bytes of each glyph or space, its row, and the x at which it starts and ends. It takes `keep_carets`.
    pub(crate) fn clusters(&self) -> impl Iterator<Item = (std::ops::Range<usize>, usize, [f32; 2])> {
        self.layout.clusters.iter().flatten().cloned()
    }

    /// Whether the first paragraph runs from right to left.
    pub(crate) fn runs_from_right(&self) -> bool {
        self.layout.from_right
    }
}
