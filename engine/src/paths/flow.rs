//! The way to one goal from everywhere.
//!
//! Each cell holds its step towards the goal. A point lies in a *patch* between the middles of four cells, or of three
//! hexagons, and its direction is a blend of their steps.

use super::lattice::{Lattice, STEPS};
use super::obstacle::Pieces;
use super::patches::OpenPatches;
use super::room::Room;
use super::search::{Search, UNIT};
use super::terrain::Terrain;
use glam::Vec2;
use std::sync::Arc;

/// In place of a step: for the goal's cell, for one with room but no way to the goal, and for one without room.
pub(super) const AT_GOAL: u8 = 8;
pub(super) const CUT_OFF: u8 = 9;
const BLOCKED: u8 = 10;
pub(super) const NO_FLOW: Flow = Flow { step: BLOCKED, exits: 0 };

/// A cell's step towards the goal, and all the steps that can be taken from it.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    pub step: u8,
    pub exits: u8,
}

/// The way to one goal from everywhere on a grid, for any number of walkers.
/// [`PathGrid::flow_to`](super::PathGrid::flow_to) makes one.
///
/// It stays as it was made, so make another when the goal moves or the grid is edited.
#[derive(Clone)]
pub struct FlowField {
    pub(super) lattice: Lattice,
    pub(super) pieces: Arc<Pieces>,
    /// From a cell's middle to where a walker stands.
    pub(super) shift: Vec2,
    pub(super) goal: Option<Vec2>,
    pub(super) flows: Vec<Flow>,
    costs: Vec<f32>,
    /// The direction of each step.
    pub(super) headings: [Vec2; 8],
    open: OpenPatches,
}

impl FlowField {
    /// A field that leads nowhere.
    pub(super) fn empty(terrain: &Terrain) -> Self {
        let count = terrain.lattice.count();
        Self::of(terrain, Vec2::ZERO, None, vec![NO_FLOW; count], vec![0.0; count])
    }

    /// The field of a search that has flooded the grid from the cell with the index `source`.
    pub(super) fn new(terrain: &Terrain, room: &mut Room, search: &Search, source: usize, goal: Vec2) -> Self {
        let count = terrain.lattice.count();
        let (mut flows, mut costs) = (vec![NO_FLOW; count], vec![0.0; count]);
        for (index, cost, step) in search.flooded() {
            flows[index] = Flow { step, exits: room.exits(terrain, index).steps() };
            costs[index] = cost as f32 / UNIT;
        }
        flows[source].step = AT_GOAL;
        for (index, flow) in flows.iter_mut().enumerate() {
            if flow.step == BLOCKED && room.fit(terrain, terrain.lattice.node_at_index(index)).is_some() {
                flow.step = CUT_OFF;
            }
        }
        let mut field = Self::of(terrain, room.shift, None, flows, costs);
        // Walkers head straight for the goal only while its cell is their nearest, so it must lie where that holds.
        let node = terrain.lattice.node_at_index(source);
        let stand = room.stand(&terrain.lattice, node);
        let places = (0..8_u8).rev().map(|eighths| goal + (stand - goal) * f32::from(eighths) / 8.0);
        let is_in_cell = |&place: &Vec2| {
            terrain.lattice.node_at(place - room.shift) == node
                && field.corner_at(place).is_some_and(|corner| corner.node == node)
        };
        field.goal = Some(places.take_while(is_in_cell).last().unwrap_or(stand));
        field
    }

    fn of(terrain: &Terrain, shift: Vec2, goal: Option<Vec2>, flows: Vec<Flow>, costs: Vec<f32>) -> Self {
        let lattice = terrain.lattice.clone();
        let headings = STEPS.map(|step| (lattice.axes * step.as_vec2()).normalize());
        let open = OpenPatches::new(terrain, &flows, shift, &headings);
        Self { lattice, pieces: terrain.pieces.clone(), shift, goal, flows, costs, headings, open }
    }

    /// Where the field leads: its goal, or near it if that is by a wall or in one. `None` if it leads nowhere.
    pub fn goal(&self) -> Option<Vec2> {
        self.goal
    }

    /// Which way to go from a point. It turns smoothly from cell to cell, and leads along walls and out of their edges.
    ///
    /// Its length is 1, but shrinks within half a cell of the goal, so that walkers come to rest there. It is zero
    /// where there is no way to the goal, or the walker is over a cell from where it has room. Move by less than
    /// half a cell between asking.
    #[inline]
    pub fn direction(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        self.open.direction(point).unwrap_or_else(|| self.direction_with_care(point))
    }

    /// What it costs to reach the goal from the cell at a point, counted in cells of plain ground. `None` if there is
    /// no way.
    pub fn cost(&self, point: impl Into<Vec2>) -> Option<f32> {
        Some(self.costs[self.lattice.index_of(self.corner_at(point.into())?.node)?])
    }
}

impl std::fmt::Debug for FlowField {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "FlowField(to {:?})", self.goal)
    }
}
