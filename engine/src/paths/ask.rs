//! What a game can ask a grid.

use super::room::Room;
use super::search::Search;
use super::{Agent, FlowField, PathGrid, Route};
use glam::{IVec2, Vec2};

/// For how many sizes of agent a grid remembers where there is room.
const MAX_ROOMS: usize = 8;

/// # Finding the way
impl PathGrid {
    /// The grid's queries for a walker that keeps `radius` pixels away from walls. A negative or NaN radius is zero.
    pub fn agent(&self, radius: f32) -> Agent<'_> {
        Agent::new(self, radius)
    }

    /// The cheapest route between two points for a walker of no size, smoothed, or `None` if there is none.
    /// [`Agent::path`] has the details.
    pub fn path(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<Route> {
        self.agent(0.0).path(from, to)
    }

    /// As [`path`](Self::path), but if the goal cannot be reached, the route ends as near to it as it can.
    pub fn path_towards(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<Route> {
        self.agent(0.0).path_towards(from, to)
    }

    /// Each cell of the cheapest way between two cells, both included. `None` if either is blocked, or there is no way.
    pub fn cell_path(&self, from: impl Into<IVec2>, to: impl Into<IVec2>) -> Option<Vec<IVec2>> {
        let (terrain, lattice) = (&self.terrain, &self.terrain.lattice);
        let (start, goal) = (lattice.index_of_cell(from.into())?, lattice.index_of_cell(to.into())?);
        self.with_room(0.0, |room, search| {
            room.fit(terrain, lattice.node_at_index(start))?;
            room.fit(terrain, lattice.node_at_index(goal))?;
            search.find(terrain, room, start, goal)?;
            Some(search.way_to(terrain, goal)?.into_iter().map(|node| lattice.cell_of(node)).collect())
        })
    }

    /// The way to `goal` from everywhere at once, for a crowd of walkers of no size.
    pub fn flow_to(&self, goal: impl Into<Vec2>) -> FlowField {
        self.agent(0.0).flow_to(goal)
    }

    /// Whether no wall or obstacle lies between two points. Nothing is seen from off the grid, or between walls that
    /// touch.
    pub fn line_of_sight(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> bool {
        self.terrain.is_in_sight([from.into(), to.into()])
    }

    /// How many cells the grid's searches have looked at so far. A game can spread its queries over frames by this,
    /// since unlike a clock it is the same in every run.
    pub fn cells_searched(&self) -> u64 {
        self.search.borrow().work
    }

    pub(super) fn with_room<T>(&self, radius: f32, query: impl FnOnce(&mut Room, &mut Search) -> T) -> T {
        let mut rooms = self.rooms.borrow_mut();
        let mut room = match rooms.iter().position(|room| room.radius == radius) {
            Some(found) => rooms.remove(found),
            None => Room::new(&self.terrain.lattice, radius),
        };
        let answer = query(&mut room, &mut self.search.borrow_mut());
        if rooms.len() == MAX_ROOMS {
            rooms.remove(0);
        }
        rooms.push(room);
        answer
    }
}
