//! Files nodes by where they are.
//!
//! Each node is filed under the cell that holds its middle, in the finest of a series of grids whose
//! cells are no smaller than it. The nodes of a cell form a linked list.

use crate::base::{NONE, Rect};
use glam::{Affine2, IVec2, Vec2};
use rustc_hash::FxHashMap;

/// The side of the finest cells.
const FINEST: f32 = 16.0;

#[derive(Clone, Copy)]
struct Record {
    /// From the unit square to its box in the world.
    shape: Affine2,
    grid: u32,
    cell: IVec2,
    previous: u32,
    next: u32,
    /// Its place in its run.
    place: u32,
}

#[derive(Default)]
pub(super) struct Grids {
    records: Vec<Record>,
    /// For each grid, the first node of every cell that has one.
    grids: Vec<FxHashMap<IVec2, u32>>,
    pub near: Vec<u32>,
}

/// Each grid is twice as coarse as the last.
fn side(grid: usize) -> f32 {
    FINEST * f32::from_bits((127 + grid as u32) << 23)
}

impl Grids {
    /// Files a node anew. With no shape, it is taken out.
    pub fn file(&mut self, node: u32, place: u32, shape: Option<Affine2>) {
        let absent =
            Record { shape: Affine2::ZERO, grid: NONE, cell: IVec2::ZERO, previous: NONE, next: NONE, place: 0 };
        let mut new = shape.map_or(absent, |shape| {
            let extent = (shape.matrix2.x_axis.abs() + shape.matrix2.y_axis.abs()).max_element();
            let grid = u64::BITS - ((extent / FINEST) as u64).leading_zeros();
            let cell = (shape.transform_point2(Vec2::splat(0.5)) / side(grid as usize)).floor().as_ivec2();
            Record { shape, grid, cell, place, ..absent }
        });
        self.records.resize(self.records.len().max(node as usize + 1), absent);
        let old = self.records[node as usize];
        if (old.grid, old.cell) == (new.grid, new.cell) {
            self.records[node as usize] = Record { shape: new.shape, place, ..old };
            return;
        }
        if let Some(cells) = self.grids.get_mut(old.grid as usize) {
            match (old.previous, old.next) {
                (NONE, NONE) => drop(cells.remove(&old.cell)),
                (NONE, next) => drop(cells.insert(old.cell, next)),
                (previous, next) => self.records[previous as usize].next = next,
            }
            if let Some(next) = self.records.get_mut(old.next as usize) {
                next.previous = old.previous;
            }
        }
        if new.grid != NONE {
            self.grids.resize_with(self.grids.len().max(new.grid as usize + 1), Default::default);
            new.next = self.grids[new.grid as usize].insert(new.cell, node).unwrap_or(NONE);
            if let Some(next) = self.records.get_mut(new.next as usize) {
                next.previous = node;
            }
        }
        self.records[node as usize] = new;
    }

    /// The place and the shape with which a node was filed.
    pub fn filed(&self, node: u32) -> (u32, Affine2) {
        (self.records[node as usize].place, self.records[node as usize].shape)
    }

    /// Lists in `near` the nodes of every cell from which one could reach into `area`.
    pub fn gather(&mut self, area: Rect) {
        let mut take = |first: u32| {
            let next = |&node: &u32| Some(self.records[node as usize].next).filter(|&next| next != NONE);
            self.near.extend(std::iter::successors(Some(first), next));
        };
        for (grid, cells) in self.grids.iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
            let reach = area.grow(side(grid) / 2.0);
            let [low, high] = [reach.min, reach.max].map(|corner| (corner / side(grid)).floor().as_ivec2());
            if (high.as_vec2() - low.as_vec2() + 1.0).element_product() > cells.len() as f32 {
                for (cell, &first) in cells.iter() {
                    if cell.cmpge(low).all() && cell.cmple(high).all() {
                        take(first);
                    }
                }
            } else {
                for y in low.y..=high.y {
                    for x in low.x..=high.x {
                        if let Some(&first) = cells.get(&IVec2::new(x, y)) {
                            take(first);
                        }
                    }
                }
            }
        }
    }
}
