//! Where an agent of one size can stand, and which steps it can take from there.

use super::lattice::{CellShape, FOUR_STEPS, Lattice, STEPS, steps_in};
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

/// Keeps a diagonal step only with the straight steps on both of its sides.
#[inline]
fn without_cut_corners(steps: u8) -> u8 {
    let straight = steps & FOUR_STEPS;
    steps & (FOUR_STEPS | (straight & (straight >> 1 | straight << 3)) << 4)
}

/// A cell is worked out when it is first asked about, and again after an edit near it.
#[derive(Clone)]
pub(super) struct Room {
    pub radius: f32,
    /// From a cell's middle to where the agent stands. One that is two or four cells wide stands between cells,
    /// or it would need a gap of three or five.
    pub shift: Vec2,
    cells: Vec<u16>,
    /// Whether `work_out_ahead` has had its one turn.
    is_worked_out: bool,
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
        Self { radius, shift, cells: vec![0; lattice.count()], is_worked_out: false }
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

    /// Whether only a cell itself can be in the agent's way there: it fits inside one, and all cells are whole.
    #[inline]
    fn is_local(&self, terrain: &Terrain) -> bool {
        self.radius <= terrain.lattice.inradius && terrain.pieces.is_empty()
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
        let fits = if self.is_local(terrain) {
            !terrain.cells[index].blocks_way()
        } else {
            terrain.is_clear([self.stand(&terrain.lattice, node); 2], self.radius)
        };
        self.cells[index] = if fits { KNOWS_FIT | FITS } else { KNOWS_FIT };
    }

    /// The ways out of a cell in which the agent fits.
    #[inline]
    pub fn exits(&mut self, terrain: &Terrain, index: usize) -> Exits {
        let known = self.cells[index];
        if known & KNOWS_EXITS != 0 { Exits(known) } else { self.find_exits(terrain, index) }
    }

    /// Works out a new room on a plain grid for an agent that fits inside a cell, but for the cells at its edge. That is
    /// several times quicker than a cell at a time. Any other room is left as it is.
    pub fn work_out_ahead(&mut self, terrain: &Terrain) {
        let (lattice, width) = (&terrain.lattice, terrain.lattice.size.x as usize);
        if std::mem::replace(&mut self.is_worked_out, true) || lattice.stagger.is_some() || !self.is_local(terrain) {
            return;
        }
        let open: Vec<u8> = terrain.cells.iter().map(|cell| u8::from(!cell.blocks_way())).collect();
        for first in (width..open.len() - width).step_by(width) {
            for index in (first + 1..first + width - 1).filter(|&index| open[index] == 1) {
                let beside = |step: usize| open[index.wrapping_add_signed(lattice.strides[0][step])] << step;
                let steps = without_cut_corners((0..8).fold(0, |steps, step| steps | beside(step)));
                self.cells[index] = KNOWS_FIT | FITS | KNOWS_EXITS | u16::from(steps);
            }
        }
    }

    #[cold]
    fn find_exits(&mut self, terrain: &Terrain, index: usize) -> Exits {
        let lattice = &terrain.lattice;
        let node = lattice.node_at_index(index);
        let is_hexagonal = lattice.shape == CellShape::Hexagon;
        let fitting = steps_in(lattice.steps()).filter(|&step| self.fit(terrain, node + STEPS[step]).is_some());
        let fitting = fitting.fold(0, |steps, step| steps | 1 << step);
        let mut open = if is_hexagonal { fitting } else { without_cut_corners(fitting) };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paths::{Hexagons, PathGrid};

    #[test]
    fn an_agent_that_fits_inside_a_cell_stands_and_steps_where_the_geometry_lets_it() -> crate::Result<()> {
        let mut random = oorandom::Rand32::new(7);
        for mut grid in [
            PathGrid::new([9, 7], [16.0, 10.0])?,
            PathGrid::new([1, 5], [3.0, 3.0])?,
            PathGrid::new([5, 1], [3.0, 3.0])?,
            PathGrid::hexagons([9, 7], [14.0, 16.0], Hexagons::PointyTop)?,
            PathGrid::hexagons([9, 7], [30.0, 11.0], Hexagons::FlatTop)?,
        ] {
            for cell in grid.cells() {
                grid.set_wall(cell, random.rand_range(0..5) == 0);
                grid.set_cost(cell, if random.rand_range(0..9) == 0 { f32::INFINITY } else { 2.0 });
            }
            let (terrain, lattice) = (&grid.terrain, &grid.terrain.lattice);
            for radius in [0.0, 0.5, 1.0, 1.05].map(|share| lattice.inradius * share) {
                let (mut slow, mut quick) = (Room::new(lattice, radius), Room::new(lattice, radius));
                quick.work_out_ahead(terrain);
                for (index, node) in (0..lattice.count()).map(|index| (index, lattice.node_at_index(index))) {
                    let fits = terrain.is_clear([slow.stand(lattice, node); 2], radius);
                    let steps = [&mut slow, &mut quick]
                        .map(|room| room.fit(terrain, node).map(|_| room.exits(terrain, index).steps()));
                    assert!(steps[0] == steps[1] && steps[0].is_some() == fits, "{grid:?}, {radius}, {node}");
                }
            }
        }
        Ok(())
    }
}
