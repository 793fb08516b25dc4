//! Where an agent of one size can stand, and which steps it can take from there.

use super::lattice::{CellShape, Lattice, STEPS, steps_in};
use super::terrain::Terrain;
use glam::{IVec2, Vec2};

/// The flags of a cell, above a bit for each step that can be taken from it.
const KNOWS_FIT: u16 = 1 << 8;
const FITS: u16 = 1 << 9;
const KNOWS_EXITS: u16 = 1 << 10;
const IS_ODD: u16 = 1 << 11;

/// The ways out of a cell.
#[derive(Clone, Copy)]
pub(super) struct Exits(u16);

impl Exits {
    #[inline]
    pub fn steps(self) -> u8 {
        self.0 as u8
    }

    /// What each step adds to the index of this cell.
    #[inline]
    pub fn strides(self, lattice: &Lattice) -> &[isize; 8] {
        &lattice.strides[usize::from(self.0 & IS_ODD != 0)]
    }
}

/// A cell is worked out when it is first asked about, and again after an edit near it.
#[derive(Clone)]
pub(super) struct Room {
    pub radius: f32,
    /// From a cell's middle to where the agent stands. One that is two or four cells wide stands between cells,
    /// or it would need a gap of three or five.
    pub shift: Vec2,
    cells: Vec<u16>,
}

impl Room {
    pub fn new(lattice: &Lattice, radius: f32) -> Self {
        let mut shift = Vec2::ZERO;
        if lattice.shape != CellShape::Hexagon {
            for (axis, nodes) in [lattice.axes.x_axis, lattice.axes.y_axis].into_iter().zip([0, 1]) {
                let width = (2.0 * (radius - lattice.hair()) * lattice.inverse.row(nodes).length()).ceil();
                if width >= 2.0 && width % 2.0 == 0.0 {
                    shift += axis / 2.0;
                }
            }
        }
        Self { radius, shift, cells: vec![0; lattice.count()] }
    }

    /// Where the agent stands in a node's cell.
    pub fn stand(&self, lattice: &Lattice, node: IVec2) -> Vec2 {
        lattice.middle(node) + self.shift
    }

    /// The nodes whose cells can block a step from `node`, which are also those whose steps its cell can block.
    fn surroundings(&self, lattice: &Lattice, node: IVec2) -> impl Iterator<Item = usize> {
        let reach = lattice.reach(self.radius + lattice.hair()) + 1.5;
        let nodes = lattice.between(node.as_vec2() - reach, node.as_vec2() + reach);
        nodes.filter_map(|node| lattice.index_of(node))
    }

    /// Forgets what depends on a cell that has changed.
    pub fn forget_around(&mut self, lattice: &Lattice, index: usize) {
        for near in self.surroundings(lattice, lattice.node_at_index(index)).collect::<Vec<_>>() {
            self.cells[near] = 0;
        }
    }

    /// The index of a node, if the agent can stand there.
    #[inline]
    pub fn fit(&mut self, terrain: &Terrain, node: IVec2) -> Option<usize> {
        let index = terrain.lattice.index_of(node)?;
        if self.cells[index] & KNOWS_FIT == 0 {
            self.find_fit(terrain, node, index);
        }
        (self.cells[index] & FITS != 0).then_some(index)
    }

    #[inline(never)]
    fn find_fit(&mut self, terrain: &Terrain, node: IVec2, index: usize) {
        let fits = terrain.is_clear([self.stand(&terrain.lattice, node); 2], self.radius);
        self.cells[index] = if fits { KNOWS_FIT | FITS } else { KNOWS_FIT };
    }

    /// The ways out of a cell in which the agent fits.
    #[inline]
    pub fn exits(&mut self, terrain: &Terrain, index: usize) -> Exits {
        let known = self.cells[index];
        if known & KNOWS_EXITS != 0 { Exits(known) } else { self.find_exits(terrain, index) }
    }

    #[cold]
    fn find_exits(&mut self, terrain: &Terrain, index: usize) -> Exits {
        let lattice = &terrain.lattice;
        let node = lattice.node_at_index(index);
        let is_hexagonal = lattice.shape == CellShape::Hexagon;
        let mut open = 0_u8;
        for step in steps_in(lattice.steps()) {
            let cuts_corner = !is_hexagonal && step >= 4 && open >> (step % 4) & open >> ((step + 1) % 4) & 1 == 0;
            if !cuts_corner && self.fit(terrain, node + STEPS[step]).is_some() {
                open |= 1 << step;
            }
        }
        // Among whole four-sided cells, there is room between any two places where there is room.
        let is_near_piece =
            !terrain.pieces.is_empty() && self.surroundings(lattice, node).any(|near| terrain.cells[near].has_pieces);
        if is_near_piece || is_hexagonal && self.radius > 0.0 {
            for step in steps_in(open) {
                // Both ends must agree on a step, so both test it in the same direction.
                let mut ends = [node, node + STEPS[step]];
                ends.sort_by_key(IVec2::to_array);
                if !terrain.is_clear(ends.map(|end| self.stand(lattice, end)), self.radius) {
                    open &= !(1 << step);
                }
            }
        }
        let parity = if lattice.is_odd(node) { IS_ODD } else { 0 };
        self.cells[index] = KNOWS_FIT | FITS | KNOWS_EXITS | parity | u16::from(open);
        Exits(self.cells[index])
    }
}
