//! How enemies keep each other at a distance.

use proscenium::prelude::*;

/// Enemies closer than this push each other away. It is also the side of a cell.
const ROOM: f32 = 9.0;
/// The side of the grid that finds neighbours. The world wraps around it.
const GRID: usize = 128;
/// Which of the nine cells round an enemy is its own.
const OWN: u32 = 4;

pub struct Elbows {
    /// For each cell of the grid, the last enemy seen in it.
    cells: Box<[Vec2; GRID * GRID]>,
    /// For each enemy, the column and row of the first of the nine cells round it.
    corners: Vec<UVec2>,
    /// The number of an enemy, and the way to it from one that is close.
    gaps: Vec<(usize, Vec2)>,
    pushes: Vec<Vec2>,
}

fn cell(corner: UVec2, near: u32) -> usize {
    (corner.x + near % 3) as usize % GRID + (corner.y + near / 3) as usize % GRID * GRID
}

impl Elbows {
    pub fn new() -> Self {
        let cells = Box::new([Vec2::INFINITY; GRID * GRID]);
        Self { cells, corners: Vec::new(), gaps: Vec::new(), pushes: Vec::new() }
    }

    /// How the enemy at each place is pushed by those before it.
    pub fn pushes(&mut self, places: &[Vec2]) -> &[Vec2] {
        self.corners.clear();
        self.corners.extend(places.iter().map(|at| (at / ROOM + 1024.0).as_uvec2()));
        self.gaps.resize(self.gaps.len().max(places.len() * 9), (0, Vec2::ZERO));
        let (cells, gaps, mut close) = (&mut *self.cells, &mut self.gaps[..], 0);
        for (number, (&at, &corner)) in places.iter().zip(&self.corners).enumerate() {
            // Which neighbours are close is a toss-up, so counting them in is faster than an `if` for each.
            for near in 0..9 {
                let gap = at - cells[cell(corner, near)];
                gaps[close] = (number, gap);
                close += usize::from(gap.length_squared() < ROOM * ROOM);
            }
            cells[cell(corner, OWN)] = at;
        }
        for &corner in &self.corners {
            cells[cell(corner, OWN)] = Vec2::INFINITY;
        }
        self.pushes.clear();
        self.pushes.resize(places.len(), Vec2::ZERO);
        for &(number, gap) in &gaps[..close] {
            self.pushes[number] += gap.normalize_or(Vec2::X) * (ROOM - gap.length());
        }
        &self.pushes
    }
}
