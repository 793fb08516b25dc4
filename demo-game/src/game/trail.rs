//! The way to the keeper, round all that stands on the moor.

use super::moor::{CELL, Moor, cell_at, middle};
use proscenium::paths::{FlowField, PathGrid};
use proscenium::prelude::*;

/// The cells round the keeper in which enemies can be. Searching these takes a seventh of the time of the whole moor.
const SIZE: IVec2 = IVec2::new(55, 35);

pub struct Trail {
    /// The keeper's cell, which is in the middle.
    cell: IVec2,
    corner: Vec2,
    grid: PathGrid,
    field: FlowField,
    /// For each cell that has been asked about, whether the keeper can be seen from it.
    sight: Vec<Option<bool>>,
}

impl Trail {
    pub fn new(moor: &Moor, keeper: Vec2) -> Result<Self> {
        let cell = cell_at(keeper);
        let first = cell - SIZE / 2;
        let corner = first.as_vec2() * CELL;
        let mut grid = PathGrid::new(SIZE.as_uvec2(), Vec2::splat(CELL))?.at(corner);
        for y in 0..SIZE.y {
            for x in (0..SIZE.x).filter(|&x| moor.is_taken(first + IVec2::new(x, y))) {
                grid.set_wall([x, SIZE.y - 1 - y], true);
            }
        }
        let field = grid.flow_to(keeper);
        Ok(Self { cell, corner, grid, field, sight: vec![None; SIZE.element_product() as usize] })
    }

    /// Searches again if the keeper has left his cell.
    pub fn follow(&mut self, moor: &Moor, keeper: Vec2) -> Result<()> {
        if cell_at(keeper) != self.cell {
            *self = Self::new(moor, keeper)?;
        }
        Ok(())
    }

    /// Which way to go from a point. That is straight wherever it can be, since a field's eight directions would
    /// draw the swarm into lanes.
    #[inline]
    pub fn direction(&mut self, moor: &Moor, from: Vec2, keeper: Vec2) -> Vec2 {
        let ahead = keeper - from;
        // Sight is from the middle of a cell, which is too rough beside a corner.
        if ahead.length_squared() > CELL * CELL && !(moor.is_clear(from) && self.is_in_sight(from)) {
            let way = self.field.direction(from);
            if way != Vec2::ZERO {
                return way;
            }
        }
        ahead.normalize_or_zero()
    }

    fn is_in_sight(&mut self, from: Vec2) -> bool {
        let cell = ((from - self.corner) / CELL).as_ivec2().clamp(IVec2::ZERO, SIZE - 1);
        *self.sight[(cell.y * SIZE.x + cell.x) as usize].get_or_insert_with(|| {
            self.field.goal().is_none_or(|goal| self.grid.line_of_sight(self.corner + middle(cell), goal))
        })
    }
}
