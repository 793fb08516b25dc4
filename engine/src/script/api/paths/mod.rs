//! Path grids, and asking them the way.

#[cfg(feature = "tiled")]
mod map;
mod ways;

use crate::paths::{self, FlowField, Hexagons, Route};
use crate::script::bind::*;
use crate::script::limits::{Charge, reserve};
use crate::{Director, IVec2, Rect, UVec2, Vec2};
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;
use ways::Agent;

/// What a grid takes for each cell, once it has been asked about every size of agent that it remembers.
const CELL_BYTES: usize = 40;
/// What it takes for a cell through which the edge of an obstacle goes.
const PIECE_BYTES: usize = 128;

/// A grid that its agents share.
#[derive(Clone)]
struct PathGrid(Rc<Shared>);

struct Shared {
    grid: RefCell<paths::PathGrid>,
    /// What has been added since the grid was made, with its rectangle if it is an obstacle.
    added: RefCell<Vec<(Option<Rect>, Charge)>>,
}

object!(PathGrid: shared);
choice!(Hexagons { PointyTop, FlatTop });

impl PathGrid {
    /// Makes a grid of about `size` cells, if there is room for that.
    fn make(d: &Director, size: UVec2, make: impl FnOnce() -> crate::Result<paths::PathGrid>) -> Fallible<Self> {
        let bytes = (size.x as usize).saturating_mul(size.y as usize).saturating_mul(CELL_BYTES);
        reserve(d, bytes).map_err(|fault| format!("with a grid of {} by {} cells, {fault}", size.x, size.y))?;
        Ok(Self(Rc::new(Shared { grid: RefCell::new(make()?), added: RefCell::default() })))
    }

    fn grid(&self) -> Ref<'_, paths::PathGrid> {
        self.0.grid.borrow()
    }

    fn edit(&self) -> RefMut<'_, paths::PathGrid> {
        self.0.grid.borrow_mut()
    }

    fn count(&self) -> usize {
        self.grid().cells().size_hint().0
    }

    /// Changes the grid by a method that takes all of it.
    fn change(&self, change: impl FnOnce(paths::PathGrid) -> paths::PathGrid) -> Fallible<Self> {
        let grid = self.0.grid.replace(paths::PathGrid::new([1, 1], Vec2::ONE)?);
        self.0.grid.replace(change(grid));
        Ok(self.clone())
    }

    /// Charges the grid with the pieces of something that is about to be added to it.
    fn make_room(&self, d: &Director, area: Option<Rect>, pieces: usize) -> Fallible<()> {
        reserve(d, pieces.saturating_mul(PIECE_BYTES))?;
        self.0.added.borrow_mut().push((area, Vm::running(d)?.limits.charge_given(0)));
        Ok(())
    }

    fn add_obstacle(&self, d: &Director, area: Rect) -> Fallible<()> {
        let [first, last] = [area.min, area.max].map(|corner| self.grid().cell_at(corner).as_vec2());
        let rim = ((last - first).abs().element_sum() * 2.0 + 1.0) as usize;
        self.make_room(d, Some(area), rim.min(self.count()))?;
        self.edit().add_obstacle(area);
        Ok(())
    }

    fn remove_obstacle(&self, area: Rect) {
        let mut added = self.0.added.borrow_mut();
        if let Some(found) = added.iter().rposition(|(added, _)| *added == Some(area)) {
            added.swap_remove(found);
        }
        self.edit().remove_obstacle(area);
    }

    fn agent(&self, radius: f32) -> Agent {
        Agent { grid: self.clone(), radius, is_smooth: true }
    }
}

pub(super) fn declare(api: &mut Api) {
    making(api);
    asking(api);
    ways::declare(api);
    #[cfg(feature = "tiled")]
    map::declare(api);
}

fn making(api: &mut Api) {
    bind!(api, PathGrid with d {
        fn new(size: UVec2, cell_size: Pair) -> Self = Self::make(d, size, || paths::PathGrid::new(size, cell_size))?;
        fn hexagons(size: UVec2, cell_size: Pair, way_up: Hexagons) -> Self =
            Self::make(d, size, || paths::PathGrid::hexagons(size, cell_size, way_up))?;
        /// Puts the bottom left of this grid, or of its map, at `position`, and gives the grid. Its walls go with it.
        fn at(this: &Self, position: Vec2) -> Self = this.change(|grid| grid.at(position))?;
        /// Gives each cell of this grid four neighbours in place of eight, and gives the grid.
        fn without_diagonals(this: &Self) -> Self = this.change(paths::PathGrid::without_diagonals)?;
        fn set_wall(this: &mut Self, cell: IVec2, is_wall: bool) = this.edit().set_wall(cell, is_wall);
        fn set_cost(this: &mut Self, cell: IVec2, cost: f32) = this.edit().set_cost(cell, cost);
        fn add_obstacle(this: &mut Self, area: Rect) = this.add_obstacle(d, area)?;
        fn remove_obstacle(this: &mut Self, area: Rect) = this.remove_obstacle(area);
    });
}

fn asking(api: &mut Api) {
    bind!(api, PathGrid with d {
        fn cells(this: &Self) -> Vec<IVec2> = this.grid().cells().collect();
        fn cell_at(this: &Self, point: Vec2) -> IVec2 = this.grid().cell_at(point);
        fn center(this: &Self, cell: IVec2) -> Vec2 = this.grid().center(cell);
        fn is_wall(this: &Self, cell: IVec2) -> bool = this.grid().is_wall(cell);
        fn cost(this: &Self, cell: IVec2) -> f32 = this.grid().cost(cell);
        fn agent(this: &Self, radius: f32) -> Agent;
        fn path(this: &Self, from: Vec2, to: Vec2) -> Option<Route> = ways::weighed(d, this.grid().path(from, to))?;
        fn path_towards(this: &Self, from: Vec2, to: Vec2) -> Option<Route> =
            ways::weighed(d, this.grid().path_towards(from, to))?;
        fn cell_path(this: &Self, from: IVec2, to: IVec2) -> Option<Vec<IVec2>> = this.grid().cell_path(from, to);
        fn flow_to(this: &Self, goal: Vec2) -> FlowField = this.agent(0.0).flow_to(d, goal)?;
        fn line_of_sight(this: &Self, from: Vec2, to: Vec2) -> bool = this.grid().line_of_sight(from, to);
        fn cells_searched(this: &Self) -> u64 = this.grid().cells_searched();
    });
}
