//! A* to one cell, and Dijkstra's search to all.
//!
//! Costs are summed as whole numbers, so that ways of equal cost tie exactly, on every machine.

use super::jump::Jumper;
use super::lattice::{EIGHT_STEPS, FOUR_STEPS, STEPS, steps_in};
use super::queue::Queue;
use super::room::Room;
use super::terrain::Terrain;
use glam::IVec2;

/// The cost of one cell's length of plain ground.
pub(super) const UNIT: f32 = (1 << 23) as f32;
/// Jumps can cross one open field again from every corner beside it. After looking at so many times the grid's cells, a
/// search starts over by steps, which look at each once.
const JUMP_PASSES: u64 = 4;

/// What steps cost on one terrain.
struct Prices<'a> {
    terrain: &'a Terrain,
    is_even: bool,
    /// Half of each step's length, since half of it lies in either cell.
    halves: [f32; 8],
    /// What each step costs on the cheapest ground.
    least: [u64; 8],
}

impl<'a> Prices<'a> {
    fn new(terrain: &'a Terrain) -> Self {
        let halves = STEPS.map(|step| (terrain.lattice.ground * step.as_vec2()).length() * UNIT / 2.0);
        let least = halves.map(|half| (half * (terrain.least_cost() * 2.0)) as u64);
        Self { terrain, is_even: terrain.is_even(), halves, least }
    }

    #[inline]
    fn step(&self, step: usize, from: usize, to: usize) -> u64 {
        if self.is_even {
            return self.least[step];
        }
        (self.halves[step] * (self.terrain.cells[from].cost + self.terrain.cells[to].cost)) as u64
    }

    /// What it would cost to cross `gap` with nothing in the way, which no way can beat.
    #[inline]
    fn estimate(&self, gap: IVec2) -> u64 {
        let (x, y) = (u64::from(gap.x.unsigned_abs()), u64::from(gap.y.unsigned_abs()));
        let [across, down, .., slant] = self.least;
        let slants = match self.terrain.steps {
            FOUR_STEPS => 0,
            EIGHT_STEPS => x.min(y),
            // Hexagons have only one of the two diagonals.
            _ if (gap.x < 0) != (gap.y < 0) => x.min(y),
            _ => 0,
        };
        slants * slant + (x - slants) * across + (y - slants) * down
    }
}

/// How the cheapest way so far came to a cell: by `run` of the same step.
#[derive(Clone, Copy, Default)]
struct Arrival {
    step: u8,
    is_final: bool,
    run: u16,
}

/// What a search needs, kept for the next. Only the cells that one reached are reset.
#[derive(Clone, Default)]
pub(super) struct Search {
    costs: Vec<u64>,
    arrivals: Vec<Arrival>,
    reached: Vec<u32>,
    queue: Queue,
    /// How many cells searches have looked at.
    pub work: u64,
}

impl Search {
    fn begin(&mut self, terrain: &Terrain, start: usize) {
        self.costs.resize(terrain.cells.len(), u64::MAX);
        self.arrivals.resize(terrain.cells.len(), Arrival::default());
        for &index in &self.reached {
            self.costs[index as usize] = u64::MAX;
        }
        self.reached.clear();
        self.queue.clear();
        self.reach(start, 0, (0, 0), 0);
    }

    #[inline]
    fn reach(&mut self, index: usize, cost: u64, (step, run): (usize, u16), key: u64) {
        if std::mem::replace(&mut self.costs[index], cost) == u64::MAX {
            self.reached.push(index as u32);
        }
        self.arrivals[index] = Arrival { step: step as u8, is_final: false, run };
        self.queue.push(key, index);
    }

    /// The next cell whose cost is final.
    #[inline]
    fn settle(&mut self) -> Option<usize> {
        loop {
            let index = self.queue.pop()?;
            if !std::mem::replace(&mut self.arrivals[index].is_final, true) {
                self.work += 1;
                return Some(index);
            }
        }
    }

    /// Finds the cheapest way between two cells, and gives its cost.
    pub fn find(&mut self, terrain: &Terrain, room: &mut Room, start: usize, goal: usize) -> Option<u64> {
        let is_plain = terrain.is_even() && terrain.pieces.is_empty() && terrain.lattice.stagger.is_none();
        if is_plain && terrain.steps == EIGHT_STEPS {
            let most_work = self.work + terrain.cells.len() as u64 * JUMP_PASSES;
            let cost = self.find_by_jumps(terrain, room, [start, goal], most_work);
            if cost.is_some() || self.work <= most_work {
                return cost;
            }
        }
        self.find_by_steps(terrain, room, [start, goal])
    }

    fn find_by_steps(&mut self, terrain: &Terrain, room: &mut Room, [start, goal]: [usize; 2]) -> Option<u64> {
        let (lattice, prices) = (&terrain.lattice, Prices::new(terrain));
        let goal_node = lattice.node_at_index(goal);
        self.begin(terrain, start);
        while let Some(index) = self.settle() {
            let so_far = self.costs[index];
            if index == goal {
                return Some(so_far);
            }
            let (gap, exits) = (goal_node - lattice.node_at_index(index), room.exits(terrain, index));
            for step in steps_in(exits.steps() & terrain.steps) {
                let next = index.wrapping_add_signed(exits.strides(lattice)[step]);
                let cost = so_far + prices.step(step, index, next);
                if cost < self.costs[next] {
                    self.reach(next, cost, (step, 1), cost + prices.estimate(gap - STEPS[step]));
                }
            }
        }
        None
    }

    /// Gives up once the work done has passed `most_work`.
    fn find_by_jumps(&mut self, terrain: &Terrain, room: &mut Room, ends: [usize; 2], most_work: u64) -> Option<u64> {
        let ([start, goal], lattice, prices) = (ends, &terrain.lattice, Prices::new(terrain));
        let goal_node = lattice.node_at_index(goal);
        self.begin(terrain, start);
        while let Some(index) = self.settle().filter(|_| self.work <= most_work) {
            let so_far = self.costs[index];
            if index == goal {
                return Some(so_far);
            }
            let gap = goal_node - lattice.node_at_index(index);
            // No jump is longer than the way is known to be, so a short way across a vast field is found quickly.
            let longest = ((so_far + prices.estimate(gap)) / prices.least[4]).min(u16::MAX.into()) as u16;
            let mut jumper = Jumper { terrain, room, goal, longest, work: 0 };
            let came_by = (index != start).then_some(self.arrivals[index].step.into());
            for step in steps_in(jumper.ways_on(index, came_by)) {
                let Some((next, run)) = jumper.jump(index, step) else { continue };
                let cost = so_far + prices.least[step] * u64::from(run);
                if cost < self.costs[next] {
                    self.reach(next, cost, (step, run), cost + prices.estimate(gap - STEPS[step] * i32::from(run)));
                }
            }
            self.work += jumper.work;
        }
        None
    }

    /// Finds the cheapest way to every cell that can be reached.
    pub fn flood(&mut self, terrain: &Terrain, room: &mut Room, start: usize) {
        let prices = Prices::new(terrain);
        // Cells whose costs differ by less than a step cannot lead to each other, so they need no sorting.
        let coarseness = prices.least.iter().min().map_or(0, |least| least.ilog2());
        self.begin(terrain, start);
        while let Some(index) = self.settle() {
            let (so_far, exits) = (self.costs[index], room.exits(terrain, index));
            let strides = exits.strides(&terrain.lattice);
            // Most steps cannot match the best way so far. A branch on each would often be mispredicted.
            let mut worth_trying = 0;
            for (step, stride) in strides.iter().enumerate() {
                let best = self.costs.get(index.wrapping_add_signed(*stride)).copied().unwrap_or(0);
                worth_trying |= u8::from(so_far + prices.least[step] <= best) << step;
            }
            for step in steps_in(exits.steps() & terrain.steps & worth_trying) {
                let next = index.wrapping_add_signed(strides[step]);
                let cost = so_far + prices.step(step, index, next);
                if cost < self.costs[next] {
                    self.reach(next, cost, (step, 1), cost >> coarseness);
                } else if cost == self.costs[next] {
                    // Ties go the same way everywhere, or a flow field would wiggle.
                    self.arrivals[next].step = self.arrivals[next].step.max(step as u8);
                }
            }
        }
    }

    /// Whether the last search came to a cell.
    pub fn has_reached(&self, index: usize) -> bool {
        self.costs[index] != u64::MAX
    }

    /// Each cell that the last flood reached, with its cost and the step that leads back towards the start.
    pub fn flooded(&self) -> impl Iterator<Item = (usize, u64, u8)> {
        self.reached.iter().map(|&index| index as usize).map(|at| (at, self.costs[at], self.arrivals[at].step ^ 2))
    }

    /// The nodes of the way that the last search found to a cell, from the start on.
    pub fn way_to(&self, terrain: &Terrain, mut index: usize) -> Option<Vec<IVec2>> {
        let mut node = terrain.lattice.node_at_index(index);
        let mut way = vec![node];
        while let Arrival { step, run: run @ 1.., .. } = self.arrivals[index] {
            for _ in 0..run {
                node -= STEPS[usize::from(step)];
                way.push(node);
            }
            index = terrain.lattice.index_of(node)?;
        }
        way.reverse();
        Some(way)
    }
}
