//! What is in a grid's cells, and whether a straight line is clear of it.

use super::lattice::Lattice;
use super::obstacle::{Origin, Piece, Pieces};
use glam::{Vec2, ivec2};
use std::collections::BTreeMap;
use std::sync::Arc;

const LEAST_COST: f32 = 0.01;
const GREATEST_COST: f32 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub cost: f32,
    /// How many obstacles fill it.
    fills: u16,
    /// Whether the game made it a wall.
    is_wall: bool,
    pub has_pieces: bool,
}

impl Cell {
    pub fn is_filled(self) -> bool {
        self.is_wall | (self.fills > 0)
    }

    #[inline]
    pub fn blocks_way(self) -> bool {
        self.is_filled() | self.cost.is_infinite()
    }
}

#[derive(Clone)]
pub(super) struct Terrain {
    pub lattice: Lattice,
    pub cells: Vec<Cell>,
    /// Flow fields share these.
    pub pieces: Arc<Pieces>,
    /// The steps that a search may take.
    pub steps: u8,
    /// How many cells have each finite cost. The bits of positive floats sort as the floats do.
    cost_counts: BTreeMap<u32, usize>,
}

impl Terrain {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            cells: vec![Cell { cost: 1.0, fills: 0, is_wall: false, has_pieces: false }; lattice.count()],
            pieces: Arc::default(),
            steps: lattice.steps(),
            cost_counts: BTreeMap::from([(1.0_f32.to_bits(), lattice.count())]),
            lattice,
        }
    }

    pub fn least_cost(&self) -> f32 {
        self.cost_counts.keys().next().map_or(1.0, |&bits| f32::from_bits(bits))
    }

    /// Whether all cells that can be crossed cost the same.
    pub fn is_even(&self) -> bool {
        self.cost_counts.len() <= 1
    }

    pub fn set_cost(&mut self, index: usize, cost: f32) {
        let cost = match cost {
            f32::INFINITY => cost,
            _ if cost.is_nan() => 1.0,
            _ => cost.clamp(LEAST_COST, GREATEST_COST),
        };
        let old = std::mem::replace(&mut self.cells[index].cost, cost).to_bits();
        match self.cost_counts.get_mut(&old) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.cost_counts.remove(&old)),
        }
        if cost.is_finite() {
            *self.cost_counts.entry(cost.to_bits()).or_default() += 1;
        }
    }

    /// Makes a cell a wall, or clears it of all that blocks.
    pub fn set_wall(&mut self, index: usize, is_wall: bool) {
        self.cells[index].is_wall = is_wall;
        if !is_wall {
            self.cells[index].fills = 0;
            self.remove_pieces(index, Vec::clear);
        }
    }

    /// Adds an obstacle's piece to a cell, or with none fills the cell.
    pub fn cover(&mut self, index: usize, piece: Option<Piece>) {
        let cell = &mut self.cells[index];
        if let Some(piece) = piece {
            cell.has_pieces = true;
            Arc::make_mut(&mut self.pieces).entry(index).or_default().push(piece);
        } else {
            cell.fills = cell.fills.saturating_add(1);
        }
    }

    /// Undoes [`Self::cover`], given the origin of the piece.
    pub fn uncover(&mut self, index: usize, origin: Option<Origin>) {
        let Some(origin) = origin else {
            self.cells[index].fills = self.cells[index].fills.saturating_sub(1);
            return;
        };
        self.remove_pieces(index, |pieces| {
            if let Some(found) = pieces.iter().position(|piece| piece.origin == origin) {
                pieces.remove(found);
            }
        });
    }

    fn remove_pieces(&mut self, index: usize, remove: impl FnOnce(&mut Vec<Piece>)) {
        if !self.cells[index].has_pieces {
            return;
        }
        let all = Arc::make_mut(&mut self.pieces);
        let pieces = all.entry(index).or_default();
        remove(pieces);
        if pieces.is_empty() {
            all.remove(&index);
            self.cells[index].has_pieces = false;
        }
    }

    /// Whether an agent of `radius` can go straight along a line.
    pub fn is_clear(&self, line: [Vec2; 2], radius: f32) -> bool {
        // An agent fits a gap of its own width, but not even a point slips between walls that touch.
        let margin = (radius - self.lattice.hair()).max(self.lattice.hair());
        self.is_free_of(line, margin, Cell::blocks_way)
    }

    /// Whether no wall is on a line. Its ends may touch one.
    pub fn is_in_sight(&self, line: [Vec2; 2]) -> bool {
        self.is_free_of(self.trimmed(line), self.lattice.hair(), Cell::is_filled)
    }

    /// A line without its very ends.
    pub fn trimmed(&self, [from, to]: [Vec2; 2]) -> [Vec2; 2] {
        let (middle, trim) = (from.midpoint(to), self.lattice.hair() * 4.0);
        [from.move_towards(middle, trim), to.move_towards(middle, trim)]
    }

    fn is_free_of(&self, line: [Vec2; 2], margin: f32, blocks: impl Fn(Cell) -> bool) -> bool {
        let lattice = &self.lattice;
        if line.iter().any(|&end| lattice.index_of(lattice.node_at(end)).is_none()) {
            return false;
        }
        for (y, xs) in lattice.rows_along(line, margin) {
            for node in xs.map(|x| ivec2(x, y)) {
                let meets = match lattice.index_of(node) {
                    Some(index) if !blocks(self.cells[index]) => {
                        self.cells[index].has_pieces && self.meets_piece(index, line, margin)
                    }
                    _ => lattice.share_in(node, line, margin).is_some(),
                };
                if meets {
                    return false;
                }
            }
        }
        true
    }

    fn meets_piece(&self, index: usize, line: [Vec2; 2], margin: f32) -> bool {
        let node = self.lattice.node_at_index(index);
        let holds_start = self.lattice.node_at(line[0]) == node;
        let line = line.map(|end| end - self.lattice.middle(node));
        self.pieces[&index].iter().any(|piece| piece.is_near(line, margin) || holds_start && piece.encloses(line[0]))
    }

    /// What it costs to go straight along a line.
    pub fn cost_along(&self, line: [Vec2; 2]) -> f32 {
        let lattice = &self.lattice;
        let mut mean = 0.0;
        for node in lattice.along(line, 0.0) {
            if let (Some(index), Some(share)) = (lattice.index_of(node), lattice.share_in(node, line, 0.0)) {
                mean += share * self.cells[index].cost.min(GREATEST_COST);
            }
        }
        mean * (lattice.ground * (lattice.inverse * (line[1] - line[0]))).length()
    }
}
