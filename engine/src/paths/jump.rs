//! Jump point search: on even ground with eight neighbours, only the cells at which a way may turn are queued.
//!
//! Of the many equally short ways across open ground it follows one, which takes its diagonal steps first.

use super::room::Room;
use super::terrain::Terrain;

pub(super) struct Jumper<'a> {
    pub terrain: &'a Terrain,
    pub room: &'a mut Room,
    pub goal: usize,
    /// A jump of this many steps ends, wherever it is.
    pub longest: u16,
    /// How many cells it has looked at.
    pub work: u64,
}

/// The two straight steps that make up a diagonal one.
fn parts(diagonal: usize) -> [usize; 2] {
    [diagonal % 4, (diagonal + 1) % 4]
}

/// The steps to either side of a straight one.
fn sides(step: usize) -> u8 {
    0b1010 >> (step % 2)
}

impl Jumper<'_> {
    #[inline]
    fn exits(&mut self, index: usize) -> u8 {
        self.room.exits(self.terrain, index).steps()
    }

    #[inline]
    fn stride(&self, step: usize) -> isize {
        self.terrain.lattice.strides[0][step]
    }

    /// The steps worth taking from a cell, given the step that led to it.
    pub fn ways_on(&mut self, index: usize, came_by: Option<usize>) -> u8 {
        let exits = self.exits(index);
        let Some(step) = came_by else { return exits };
        let mut ways = 1 << step;
        if step >= 4 {
            let [first, second] = parts(step);
            return exits & (ways | 1 << first | 1 << second);
        }
        let opened = exits & !self.exits(index.wrapping_add_signed(-self.stride(step)));
        let (left, right) = ((step + 1) % 4, (step + 3) % 4);
        for (side, diagonal) in [(left, 4 + step), (right, 4 + right)] {
            if opened & 1 << side != 0 {
                ways |= 1 << side | 1 << diagonal;
            }
        }
        exits & ways
    }

    /// Repeats a step until the way may turn. Gives that cell and the number of steps, or `None` at a dead end.
    pub fn jump(&mut self, mut index: usize, step: usize) -> Option<(usize, u16)> {
        if step < 4 {
            return self.jump_straight(index, step);
        }
        let mut run = 0;
        while self.exits(index) & 1 << step != 0 {
            index = index.wrapping_add_signed(self.stride(step));
            run += 1;
            self.work += 1;
            if index == self.goal
                || run >= self.longest
                || parts(step).into_iter().any(|part| self.jump_straight(index, part).is_some())
            {
                return Some((index, run));
            }
        }
        None
    }

    fn jump_straight(&mut self, mut index: usize, step: usize) -> Option<(usize, u16)> {
        let (stride, ahead, sides) = (self.stride(step), 1 << step, sides(step));
        let mut exits = self.exits(index);
        let mut run = 0;
        let mut may_turn = false;
        while exits & ahead != 0 && !may_turn {
            index = index.wrapping_add_signed(stride);
            run += 1;
            let before = exits;
            exits = self.exits(index);
            // A wall to one side has ended.
            may_turn = exits & !before & sides != 0 || index == self.goal || run >= self.longest;
        }
        self.work += u64::from(run);
        may_turn.then_some((index, run))
    }
}
