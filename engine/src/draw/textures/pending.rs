//! The pixels that the GPU lacks.

use super::{CELL, Place};
use crate::asset::Texture;
use glam::UVec2;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// To send a patch at all costs about as much as to send this many more cells.
const PATCH_COST: usize = 32;

/// What the GPU lacks of one texture.
#[derive(Default)]
pub(super) struct Lack {
    /// Whether the GPU has nothing of it in its place.
    is_new: bool,
    planes: [Stale; Texture::PLANES],
}

/// What it lacks of one plane.
#[derive(Default)]
struct Stale {
    all: bool,
    /// Each is a row and a column.
    cells: BTreeSet<(u32, u32)>,
}

impl Lack {
    pub fn everything() -> Self {
        Self { is_new: true, planes: std::array::from_fn(|_| Stale { all: true, cells: BTreeSet::new() }) }
    }

    /// Adds some cells of a plane, or with `None` all.
    pub fn add(&mut self, plane: usize, cells: Option<&[UVec2]>) {
        let stale = &mut self.planes[plane];
        match cells {
            Some(_) if stale.all => {}
            Some(cells) => stale.cells.extend(cells.iter().map(|cell| (cell.y, cell.x))),
            None => stale.all = true,
        }
    }
}

impl Stale {
    /// Rectangles of cells that cover it, in a texture of `size` pixels.
    fn areas(&self, size: UVec2) -> Vec<Range<UVec2>> {
        let mut areas: Vec<Range<UVec2>> = Vec::new();
        if self.all {
            areas.push(UVec2::ZERO..size.map(|side| side.div_ceil(CELL)));
            return areas;
        }
        for &(row, column) in &self.cells {
            let cell = UVec2::new(column, row);
            match areas.last_mut() {
                Some(last) if last.end == cell + UVec2::Y => last.end.x += 1,
                _ => areas.push(cell..cell + 1),
            }
        }
        let around = areas.iter().cloned().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        if let Some(around) = around
            && (around.end - around.start).element_product() as usize <= self.cells.len() + areas.len() * PATCH_COST
        {
            areas.clear();
            areas.push(around);
        }
        areas
    }
}

/// What to send of one texture.
pub(crate) struct Delivery {
    pub texture: Arc<Texture>,
    pub place: Place,
    /// How many layers its place has.
    pub depth: u32,
    /// Whether a texture of its own has yet to be made.
    pub is_new: bool,
    pub patches: Vec<Patch>,
}

/// Pixels for one layer of a place.
pub(crate) struct Patch {
    /// Counted from the first of the place.
    pub layer: u32,
    /// The texture itself, or one of its maps.
    pub source: Arc<Texture>,
    /// From the top left corner to the bottom right, in pixels. It is of whole cells, so it may reach past the picture.
    pub area: Range<UVec2>,
}

impl Delivery {
    pub(super) fn new(texture: Arc<Texture>, place: Place, depth: u32, lack: Lack) -> Self {
        let mut patches = Vec::new();
        // A map that was set since the last visit may have no layer yet.
        for ((layer, source), stale) in (0..depth).zip(texture.planes()).zip(lack.planes) {
            let Some(source) = source else { continue };
            for cells in stale.areas(texture.size) {
                patches.push(Patch { layer, source: source.clone(), area: cells.start * CELL..cells.end * CELL });
            }
        }
        Self { texture, place, depth, is_new: lack.is_new, patches }
    }
}
