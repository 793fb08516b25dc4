//! The grid that a game makes and edits.

use super::lattice::{CellShape, FOUR_STEPS, Lattice, Stagger};
use super::obstacle::{Obstacle, Origin};
use super::room::Room;
use super::search::Search;
use super::terrain::Terrain;
use crate::{Rect, Result};
use glam::{IVec2, UVec2, Vec2, vec2};
use std::cell::RefCell;

/// Which way up a grid's hexagons are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hexagons {
    /// With a corner at the top. Odd rows are shifted to the right.
    PointyTop,
    /// With a side at the top. Odd columns are shifted down.
    FlatTop,
}

/// Cells with walls and costs, in which to find the way.
///
/// Points are pixels, y up. Cells are columns and rows from the top left, as in a map. All beyond the grid is wall.
///
/// ```
/// # use proscenium::{paths::PathGrid, prelude::*};
/// let mut grid = PathGrid::new([20, 15], [16.0, 16.0])?;
/// grid.set_wall([5, 14], true);
/// let route = grid.path([8.0, 8.0], [200.0, 8.0]).ok_or("there is no way")?;
/// let walk = follow_path(60.0, &route);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct PathGrid {
    pub(super) terrain: Terrain,
    /// Where the bottom left is.
    pub(super) position: Vec2,
    added: Vec<Rect>,
    #[cfg(feature = "tiled")]
    pub(super) sources: super::map::Sources,
    /// The one that was used last is last.
    pub(super) rooms: RefCell<Vec<Room>>,
    pub(super) search: RefCell<Search>,
}

/// # Making a grid
impl PathGrid {
    /// An open grid of `size` columns and rows of rectangles, with its bottom left at the origin.
    ///
    /// It is an error to have no cells, over 8,192 a side, or over 16,777,216 in all.
    pub fn new(size: impl Into<UVec2>, cell_size: impl Into<Vec2>) -> Result<Self> {
        let (size, cell_size) = (size.into(), cell_size.into());
        let middle = |cell: IVec2| vec2(cell.x as f32 + 0.5, size.y as f32 - cell.y as f32 - 0.5) * cell_size;
        Ok(Self::of(Lattice::new(CellShape::Rectangle, None, (IVec2::ZERO, size), cell_size, middle)?))
    }

    /// An open grid of `size` columns and rows of hexagons, each in a box of `cell_size`, with its bottom left at the
    /// origin.
    pub fn hexagons(size: impl Into<UVec2>, cell_size: impl Into<Vec2>, way_up: Hexagons) -> Result<Self> {
        let (size, cell_size) = (size.into(), cell_size.into());
        let columns = way_up == Hexagons::FlatTop;
        let middle = |cell: IVec2| {
            let (column, rows_below) = (cell.x as f32, size.y as f32 - cell.y as f32 - 1.0);
            let corner = if columns {
                vec2(column * 0.75, rows_below + f32::from(size.x > 1) / 2.0 - (cell.x & 1) as f32 / 2.0)
            } else {
                vec2(column + (cell.y & 1) as f32 / 2.0, rows_below * 0.75)
            };
            (corner + 0.5) * cell_size
        };
        let stagger = Some(Stagger { columns, even: false });
        Ok(Self::of(Lattice::new(CellShape::Hexagon, stagger, (IVec2::ZERO, size), cell_size, middle)?))
    }

    pub(super) fn of(lattice: Lattice) -> Self {
        Self {
            terrain: Terrain::new(lattice),
            position: Vec2::ZERO,
            added: Vec::new(),
            #[cfg(feature = "tiled")]
            sources: Default::default(),
            rooms: RefCell::default(),
            search: RefCell::default(),
        }
    }

    /// Puts the bottom left of the grid, or of its map, at `position`. Its walls go with it.
    #[must_use]
    pub fn at(mut self, position: impl Into<Vec2>) -> Self {
        let position = position.into();
        self.terrain.lattice.origin += position - self.position;
        self.position = position;
        self
    }

    /// Gives each cell four neighbours in place of eight. Routes then go from cell to cell, unsmoothed. Hexagons keep
    /// their six.
    #[must_use]
    pub fn without_diagonals(mut self) -> Self {
        if self.terrain.lattice.shape != CellShape::Hexagon {
            self.terrain.steps = FOUR_STEPS;
        }
        self
    }
}

/// # Cells
impl PathGrid {
    /// Every cell of the grid, row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let lattice = self.terrain.lattice.clone();
        (0..lattice.count()).map(move |index| lattice.cell_at_index(index))
    }

    /// The cell at a point, which may lie off the grid.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        self.terrain.lattice.cell_of(self.terrain.lattice.node_at(point.into()))
    }

    /// The middle of a cell, in pixels.
    pub fn center(&self, cell: impl Into<IVec2>) -> Vec2 {
        let cell = cell.into().clamp(IVec2::splat(-1 << 28), IVec2::splat(1 << 28));
        self.terrain.lattice.middle(self.terrain.lattice.node_of(cell))
    }

    /// Whether the middle of a cell is in a wall or an obstacle, or off the grid.
    pub fn is_wall(&self, cell: impl Into<IVec2>) -> bool {
        !self.terrain.is_in_sight([self.center(cell); 2])
    }

    /// Makes a cell a wall, or clears it of all walls and obstacles. A cell off the grid is ignored.
    pub fn set_wall(&mut self, cell: impl Into<IVec2>, is_wall: bool) {
        if let Some(index) = self.terrain.lattice.index_of_cell(cell.into()) {
            self.terrain.set_wall(index, is_wall);
            self.forget_around(index);
        }
    }

    /// What it costs to cross a cell, where plain ground is 1. It is infinite off the grid.
    pub fn cost(&self, cell: impl Into<IVec2>) -> f32 {
        self.terrain.lattice.index_of_cell(cell.into()).map_or(f32::INFINITY, |index| self.terrain.cells[index].cost)
    }

    /// Sets what it costs to cross a cell, where plain ground is 1. It is kept from 0.01 to 1,000, and NaN counts as 1.
    ///
    /// A cell of infinite cost cannot be crossed, but unlike a wall it can be seen across.
    pub fn set_cost(&mut self, cell: impl Into<IVec2>, cost: f32) {
        let Some(index) = self.terrain.lattice.index_of_cell(cell.into()) else { return };
        if (self.terrain.cells[index].cost == f32::INFINITY) != (cost == f32::INFINITY) {
            self.forget_around(index);
        }
        self.terrain.set_cost(index, cost);
    }

    /// Blocks a rectangle of pixels, such as a crate, which need not line up with the cells.
    pub fn add_obstacle(&mut self, area: Rect) {
        let area = self.as_added(area);
        if area.min.is_finite() && area.max.is_finite() {
            self.added.push(area);
            self.set_obstacle(&rectangle(area), Vec2::ZERO, Origin::Added(area), true);
        }
    }

    /// Takes away a rectangle that [`add_obstacle`](Self::add_obstacle) was given. Whatever else is there still blocks.
    pub fn remove_obstacle(&mut self, area: Rect) {
        let area = self.as_added(area);
        if let Some(found) = self.added.iter().rposition(|added| *added == area) {
            self.added.swap_remove(found);
            self.set_obstacle(&rectangle(area), Vec2::ZERO, Origin::Added(area), false);
        }
    }

    fn as_added(&self, area: Rect) -> Rect {
        Rect { min: area.min - self.position, max: area.max - self.position }
    }

    /// Adds or takes away an obstacle at `offset` from the grid's bottom left.
    pub(super) fn set_obstacle(&mut self, obstacle: &Obstacle, offset: Vec2, origin: Origin, is_there: bool) {
        for (index, piece) in obstacle.cut(&self.terrain.lattice, self.position + offset, origin) {
            if is_there {
                self.terrain.cover(index, piece);
            } else {
                self.terrain.uncover(index, piece.map(|piece| piece.origin));
            }
            self.forget_around(index);
        }
    }

    fn forget_around(&mut self, index: usize) {
        for room in self.rooms.get_mut() {
            room.forget_around(&self.terrain.lattice, index);
        }
    }
}

fn rectangle(area: Rect) -> Obstacle {
    Obstacle { points: area.corners().into(), is_filled: true, radius: 0.0 }
}

impl std::fmt::Debug for PathGrid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "PathGrid({} by {})", self.terrain.lattice.size.x, self.terrain.lattice.size.y)
    }
}
