//! The queries for a walker of some size.

use super::lattice::FOUR_STEPS;
use super::query::Query;
use super::smooth::{smooth, trim_ends};
use super::{FlowField, PathGrid, Route};
use glam::{IVec2, Vec2};

/// The widest agent, in cells.
const MAX_WIDTH: f32 = 64.0;

/// A [`PathGrid`]'s queries for a walker of some size. [`PathGrid::agent`] gives one.
#[derive(Clone, Copy, Debug)]
#[must_use = "an agent does nothing until it is asked for a path"]
pub struct Agent<'a> {
    grid: &'a PathGrid,
    radius: f32,
    is_smooth: bool,
}

impl<'a> Agent<'a> {
    pub(super) fn new(grid: &'a PathGrid, radius: f32) -> Self {
        Self { grid, radius: radius.max(0.0), is_smooth: grid.terrain.steps != FOUR_STEPS }
    }

    /// Has routes go from the middle of one cell to that of the next, in place of the fewest straight lines.
    pub fn unsmoothed(self) -> Self {
        Self { is_smooth: false, ..self }
    }

    /// The cheapest route between two points that has room for the walker, or `None` if there is none.
    ///
    /// A walker that starts in a wall, within a cell of open ground, first steps out of it. A goal in a wall or off
    /// the grid has no route. If the goal is only too near a wall for the walker, the route ends just short of it.
    pub fn path(self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<Route> {
        let (from, to) = (from.into(), to.into());
        self.ask(|query| {
            let start = query.start(from)?;
            query.exactly(from, start, to).map(|(way, end)| self.route(query, from, &way, Some(end)))
        })
    }

    /// As [`path`](Self::path), but if the goal cannot be reached, the route ends in the nearest cell that can.
    ///
    /// It is `None` only if the walker is deep in a wall or off the grid, or a point is NaN or infinite.
    pub fn path_towards(self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<Route> {
        let (from, to) = (from.into(), to.into());
        self.ask(|query| {
            let start = query.start(from).filter(|_| to.is_finite())?;
            Some(match query.exactly(from, start, to) {
                Some((way, end)) => self.route(query, from, &way, Some(end)),
                None => {
                    let way = query.nearly(start, to)?;
                    self.route(query, from, &way, None)
                }
            })
        })
    }

    /// The way to `goal` from everywhere at once, for a crowd of such walkers.
    ///
    /// A goal in a wall or off the grid is moved to the nearest open cell within 16. Failing that, the field leads
    /// nowhere.
    pub fn flow_to(self, goal: impl Into<Vec2>) -> FlowField {
        let goal = goal.into();
        let field = self.ask(|query| {
            let (index, end) = match query.join(goal) {
                Some(index) => (index, query.approach(index, goal)),
                None => query.nearest_open(goal).first().map(|&index| (index, query.stand(index)))?,
            };
            query.room.work_out_ahead(query.terrain);
            query.search.flood(query.terrain, query.room, index);
            Some(FlowField::new(query.terrain, query.room, query.search, index, end))
        });
        field.unwrap_or_else(|| FlowField::empty(&self.grid.terrain))
    }

    /// Whether the walker has room to go straight from one point to another. With both the same, whether it fits there.
    pub fn can_walk(self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> bool {
        !self.is_too_wide() && self.grid.terrain.is_clear([from.into(), to.into()], self.radius)
    }

    fn is_too_wide(self) -> bool {
        self.radius > self.grid.terrain.lattice.inradius * MAX_WIDTH
    }

    fn ask<T>(self, question: impl FnOnce(&mut Query) -> Option<T>) -> Option<T> {
        if self.is_too_wide() {
            return None;
        }
        let terrain = &self.grid.terrain;
        self.grid.with_room(self.radius, |room, search| question(&mut Query { terrain, room, search }))
    }

    fn route(self, query: &Query, from: Vec2, way: &[IVec2], end: Option<Vec2>) -> Route {
        let Query { terrain, room, .. } = query;
        let mut points = vec![from];
        points.extend(way.iter().map(|&node| room.stand(&terrain.lattice, node)));
        points.extend(end);
        points.dedup();
        Route::under_way(if self.is_smooth { smooth(terrain, room, &points) } else { trim_ends(terrain, room, points) })
    }
}
