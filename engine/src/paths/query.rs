//! Joining a game's points to cells: they may be anywhere in one, or in a wall.

use super::lattice::CellShape;
use super::room::Room;
use super::search::Search;
use super::terrain::Terrain;
use crate::math;
use glam::{IVec2, Vec2};

/// How many cells around a blocked goal are looked through for an open one.
const MAX_DETOUR: f32 = 16.0;

/// What one query works with. It names cells by their indices.
pub(super) struct Query<'a> {
    pub terrain: &'a Terrain,
    pub room: &'a mut Room,
    pub search: &'a mut Search,
}

impl Query<'_> {
    pub fn stand(&self, index: usize) -> Vec2 {
        self.room.stand(&self.terrain.lattice, self.terrain.lattice.node_at_index(index))
    }

    /// The square of the distance from a cell to a point, precise enough to compare however far that is.
    fn remoteness(&self, index: usize, point: Vec2) -> f64 {
        let (stand, point) = (self.stand(index), point.clamp(Vec2::splat(-1e9), Vec2::splat(1e9)));
        math::powi(f64::from(stand.x) - f64::from(point.x), 2) + math::powi(f64::from(stand.y) - f64::from(point.y), 2)
    }

    /// The cells within `reach` nodes of a point in which the agent fits, nearest first.
    fn open_around(&mut self, point: Vec2, reach: Vec2) -> Vec<usize> {
        if !point.is_finite() {
            return Vec::new();
        }
        let place = self.terrain.lattice.place_of(point - self.room.shift);
        let nodes = self.terrain.lattice.between(place - reach, place + reach);
        let mut open: Vec<usize> = nodes.filter_map(|node| self.room.fit(self.terrain, node)).collect();
        open.sort_by(|&a, &b| self.remoteness(a, point).total_cmp(&self.remoteness(b, point)));
        open
    }

    fn open_beside(&mut self, point: Vec2) -> Vec<usize> {
        self.open_around(point, self.terrain.lattice.reach(self.room.radius) + 0.51)
    }

    /// The cell by which a point is reached: the nearest with room for the walk, or else with no wall in between.
    pub fn join(&mut self, point: Vec2) -> Option<usize> {
        let (terrain, radius) = (self.terrain, self.room.radius);
        if let Some(own) = self.room.fit(terrain, terrain.lattice.node_at(point - self.room.shift))
            && terrain.is_clear([self.stand(own), point], radius)
        {
            return Some(own);
        }
        let nearest = self.in_reach_of(point, radius).first().copied();
        nearest.or_else(|| self.in_reach_of(point, 0.0).first().copied())
    }

    pub fn start(&mut self, from: Vec2) -> Option<usize> {
        self.join(from).or_else(|| self.open_beside(from).first().copied())
    }

    /// How far the agent gets from a cell straight towards a point.
    pub fn approach(&self, index: usize, point: Vec2) -> Vec2 {
        let stand = self.stand(index);
        if self.terrain.is_clear(self.terrain.trimmed([stand, point]), self.room.radius) {
            return point;
        }
        let (mut good, mut bad) = (stand, point);
        for _ in 0..6 {
            let trial = good.midpoint(bad);
            if self.terrain.is_clear([stand, trial], self.room.radius) {
                good = trial;
            } else {
                bad = trial;
            }
        }
        good
    }

    /// The way from a point, which is joined to the cell `start`, to another, and where it ends.
    pub fn exactly(&mut self, from: Vec2, start: usize, to: Vec2) -> Option<(Vec<IVec2>, Vec2)> {
        let mut goal = self.join(to)?;
        if self.search.find(self.terrain, self.room, start, goal).is_none() {
            goal = self.by_other_cells(from, to, goal)?;
        }
        Some((self.search.way_to(self.terrain, goal)?, self.approach(goal, to)))
    }

    /// Among obstacles or hexagons, the cell nearest to a point may be shut in while the next is not. After a search
    /// has failed, this tries the others, searching no cell twice, and gives the one at which a way ends.
    fn by_other_cells(&mut self, from: Vec2, to: Vec2, goal: usize) -> Option<usize> {
        if self.terrain.pieces.is_empty() && self.terrain.lattice.shape != CellShape::Hexagon {
            return None;
        }
        let radius = self.room.radius;
        let (mut starts, mut goals) = (self.in_reach_of(from, radius), self.in_reach_of(to, radius));
        goals.push(goal);
        loop {
            if let Some(&goal) = goals.iter().find(|&&goal| self.search.has_reached(goal)) {
                return Some(goal);
            }
            starts.retain(|&start| !self.search.has_reached(start));
            self.search.flood(self.terrain, self.room, *starts.first()?);
        }
    }

    /// The cells beside a point to which a walker of `radius` can go straight, nearest first.
    fn in_reach_of(&mut self, point: Vec2, radius: f32) -> Vec<usize> {
        let mut open = self.open_beside(point);
        open.retain(|&index| self.terrain.is_clear(self.terrain.trimmed([self.stand(index), point]), radius));
        open
    }

    /// The open cells that tie for being nearest to a point, unless all are far from it.
    pub fn nearest_open(&mut self, point: Vec2) -> Vec<usize> {
        for reach in [2.0, MAX_DETOUR / 2.0, MAX_DETOUR] {
            let mut open = self.open_around(point, Vec2::splat(reach));
            let Some(least) = open.first().map(|&index| self.remoteness(index, point)) else { continue };
            // A cell beyond those that were looked at may be nearer than one in their corners.
            if reach == MAX_DETOUR || least.sqrt() <= f64::from(reach * self.terrain.lattice.inradius) {
                open.retain(|&index| self.remoteness(index, point) == least);
                return open;
            }
        }
        Vec::new()
    }

    /// The way to the nearest cell to a point that can be reached, and among equally near ones the cheapest.
    pub fn nearly(&mut self, start: usize, to: Vec2) -> Option<Vec<IVec2>> {
        if let Some(way) = self.way_beside(start, to) {
            return Some(way);
        }
        self.search.flood(self.terrain, self.room, start);
        let rank = |&(index, cost, _): &(usize, u64, u8)| (self.remoteness(index, to).to_bits(), cost);
        let (nearest, ..) = self.search.flooded().min_by_key(rank)?;
        self.search.way_to(self.terrain, nearest)
    }

    /// The way to the open ground nearest to a point, which spares searching all that can be reached.
    fn way_beside(&mut self, start: usize, to: Vec2) -> Option<Vec<IVec2>> {
        let mut best: Option<(u64, Vec<IVec2>)> = None;
        for goal in self.nearest_open(to) {
            let cost = self.search.find(self.terrain, self.room, start, goal)?;
            if best.as_ref().is_none_or(|best| cost < best.0) {
                best = Some((cost, self.search.way_to(self.terrain, goal)?));
            }
        }
        best.map(|(_, way)| way)
    }
}
