//! Which cells of a picture an edit writes to, so that it costs only as much as it changes.

use super::Pixels;
use glam::UVec2;
use std::sync::atomic::{AtomicU64, Ordering};

/// Names one edit. A game can carry pixels from one edit into another, and their journal then says nothing of that one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Edit(u64);

pub(super) struct Journal {
    edit: Edit,
    columns: u32,
    /// A bit for each cell, row by row, which is set if it is in `cells`.
    listed: Vec<u64>,
    cells: Vec<UVec2>,
}

impl Journal {
    #[inline]
    pub fn note(&mut self, pixel: UVec2) {
        let cell = pixel / Pixels::CELL;
        let number = (cell.y * self.columns + cell.x) as usize;
        let word = &mut self.listed[number / 64];
        let bit = 1 << (number % 64);
        if *word & bit == 0 {
            *word |= bit;
            self.cells.push(cell);
        }
    }
}

impl Pixels {
    /// The side of the squares by which changes are tracked.
    pub(crate) const CELL: u32 = 16;

    /// Starts to note the cells that are written to.
    pub(crate) fn begin_edit(&mut self) -> Edit {
        static EDITS: AtomicU64 = AtomicU64::new(0);
        let edit = Edit(EDITS.fetch_add(1, Ordering::Relaxed));
        let [columns, rows] = [self.width(), self.height()].map(|side| side.div_ceil(Self::CELL));
        let listed = vec![0; (columns * rows).div_ceil(64) as usize];
        self.1 = Some(Box::new(Journal { edit, columns, listed, cells: Vec::new() }));
        edit
    }

    /// The column and row of each cell that `edit` wrote to, or `None` if it may have changed any.
    pub(crate) fn end_edit(&mut self, edit: Edit) -> Option<Vec<UVec2>> {
        self.1.take().filter(|journal| journal.edit == edit).map(|journal| journal.cells)
    }

    /// Takes some cells from a picture of the same size.
    pub(crate) fn copy_cells(&mut self, source: &Self, cells: &[UVec2]) {
        let size = UVec2::new(self.width(), self.height());
        let bytes = self.bytes_mut();
        for &cell in cells {
            let first = cell * Self::CELL;
            let end = (first + Self::CELL).min(size);
            for row in first.y..end.y {
                let [from, to] = [first.x, end.x].map(|column| (row * size.x + column) as usize * 4);
                bytes[from..to].copy_from_slice(&source.bytes()[from..to]);
            }
        }
    }
}
