//! Where each grapheme of a paragraph lies, and so where a caret and a selection do.

use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Which grapheme the caret keeps to where the two around it lie apart: at a wrap, or where the direction changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lean {
    /// The one before it, unless a row ends with that. This is where typing goes on.
    #[default]
    Natural,
    Before,
    After,
}

/// The place of one grapheme.
#[derive(Clone)]
struct Cell {
    bytes: Range<usize>,
    row: usize,
    /// The x at which it begins, and at which it ends. That is to the left in Arabic or Hebrew.
    from: f32,
    to: f32,
}

impl Cell {
    fn sides(&self) -> [f32; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }

    /// Grows to hold another glyph of the same grapheme.
    fn take_in(&mut self, other: &Self) {
        let backwards = self.to < self.from || other.to < other.from;
        let left = self.sides()[0].min(other.sides()[0]);
        let right = self.sides()[1].max(other.sides()[1]);
        self.from = if backwards { right } else { left };
        self.to = if backwards { left } else { right };
    }
}

/// A cell for every grapheme, in the order of the text.
#[derive(Clone, Default)]
pub(crate) struct Cells(Vec<Cell>);

impl Cells {
    /// Takes each glyph's bytes, its row, and the x at which it begins and ends. A ligature is shared out evenly.
    pub fn new(text: &str, glyphs: impl Iterator<Item = (Range<usize>, usize, [f32; 2])>) -> Self {
        let graphemes: Vec<_> = text.grapheme_indices(true).map(|(start, own)| start..start + own.len()).collect();
        let mut found: Vec<Option<Cell>> = graphemes.iter().map(|_| None).collect();
        for (bytes, row, [from, to]) in glyphs {
            let first = graphemes.partition_point(|grapheme| grapheme.end <= bytes.start);
            let end = graphemes.partition_point(|grapheme| grapheme.start < bytes.end);
            let x = |index: usize| from + (to - from) * (index - first) as f32 / (end - first) as f32;
            for index in first..end {
                let part = Cell { bytes: graphemes[index].clone(), row, from: x(index), to: x(index + 1) };
                match &mut found[index] {
                    Some(cell) if cell.row == row => cell.take_in(&part),
                    Some(_) => {}
                    vacant => *vacant = Some(part),
                }
            }
        }
        let mut cells: Vec<Cell> = Vec::with_capacity(graphemes.len());
        for (bytes, cell) in graphemes.into_iter().zip(found) {
            // The space at which a row is broken has no glyph.
            let (row, x) = cells.last().map_or((0, 0.0), |last| (last.row, last.to));
            let cell = cell.unwrap_or(Cell { bytes, row, from: x, to: x });
            cells.push(Cell { row: cell.row.max(row), ..cell });
        }
        Self(cells)
    }

    pub fn rows(&self) -> usize {
        self.0.last().map_or(0, |last| last.row) + 1
    }

    /// The cells of a row, or of the next that has any.
    fn row(&self, row: usize) -> &[Cell] {
        let rest = &self.0[self.0.partition_point(|cell| cell.row < row)..];
        &rest[..rest.partition_point(|cell| cell.row == rest[0].row)]
    }

    pub fn row_bytes(&self, row: usize) -> Range<usize> {
        let cells = self.row(row);
        cells.first().zip(cells.last()).map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end)
    }

    /// The left and the right of a row.
    pub fn row_sides(&self, row: usize) -> [f32; 2] {
        let sides = self.row(row).iter().map(Cell::sides);
        sides.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
    }

    /// The row and the x of a caret.
    pub fn caret(&self, offset: usize, lean: Lean) -> (usize, f32) {
        let (before, after) = self.0.split_at(self.0.partition_point(|cell| cell.bytes.start < offset));
        match (before.last(), after.first(), lean) {
            (None, Some(after), _) | (_, Some(after), Lean::After) => (after.row, after.from),
            (Some(before), Some(after), Lean::Natural) if before.row != after.row => (after.row, after.from),
            (Some(before), ..) => (before.row, before.to),
            (None, None, _) => (0, 0.0),
        }
    }

    /// The place for a caret in a row that is nearest to `x`.
    pub fn hit(&self, row: usize, x: f32) -> (usize, Lean) {
        let gap = |cell: &Cell| (cell.sides()[0] - x).max(x - cell.sides()[1]).max(0.0);
        match self.row(row).iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            Some(cell) if (cell.to - x).abs() < (cell.from - x).abs() => (cell.bytes.end, Lean::Before),
            Some(cell) => (cell.bytes.start, Lean::After),
            None => (0, Lean::Natural),
        }
    }

    /// The row, and the left and right, of each unbroken stretch that `bytes` cover.
    pub fn stretches(&self, bytes: Range<usize>) -> Vec<(usize, [f32; 2])> {
        let covered = self.0.iter().filter(|cell| cell.bytes.start < bytes.end && bytes.start < cell.bytes.end);
        let mut stretches: Vec<_> = covered.map(|cell| (cell.row, cell.sides())).collect();
        stretches.sort_by(|a, b| a.0.cmp(&b.0).then(a.1[0].total_cmp(&b.1[0])));
        stretches.dedup_by(|(row, [left, right]), (last_row, [_, last_right])| {
            // Kerning in a bitmap font can leave a gap between neighbours, but a small one.
            let touches = row == last_row && *left - *last_right <= (*right - *left) / 8.0;
            if touches {
                *last_right = last_right.max(*right);
            }
            touches
        });
        stretches
    }
}
