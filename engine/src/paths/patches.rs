//! A flow field's directions on open ground, which is where most of a crowd is, laid out to be read quickly.

use super::flow::Flow;
use super::lattice::OPPOSED;
use super::terrain::Terrain;
use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// A patch with a wall, an obstacle or the goal in it, or with steps that oppose each other.
const NOT_OPEN: [u8; 2] = [u8::MAX; 2];
/// Adding this rounds a float to a whole number, which then lies in its low bits. That is much quicker than a cast.
const ROUNDER: f32 = (3 << 22) as f32;

/// The patches of a grid that is not staggered. A patch lies between the middles of four cells.
#[derive(Clone)]
pub(super) struct OpenPatches {
    /// What x and y are multiplied by, and what is added, to give a point's column and row. Those are whole in the
    /// middle of a patch. They are the first half of a `Vec4`, whose sums take one instruction.
    to_place: [Vec4; 3],
    columns: u32,
    rows: u32,
    /// The pair of steps along the first side of each, and that along the opposite one.
    patches: Vec<[u8; 2]>,
    /// The directions of each pair of steps.
    pairs: Box<[Vec4; 64]>,
}

impl OpenPatches {
    /// `shift` leads from a cell's middle to where a walker stands, and `headings` are the directions of the steps.
    pub fn new(terrain: &Terrain, flows: &[Flow], shift: Vec2, headings: &[Vec2; 8]) -> Self {
        let lattice = &terrain.lattice;
        let width = lattice.size.x as usize;
        let rows = if lattice.stagger.is_some() { 0 } else { lattice.size.y as usize - 1 };
        let mut patches = Vec::with_capacity((width - 1) * rows);
        for row in 0..rows {
            let (above, below) = flows[row * width..][..width * 2].split_at(width);
            patches.extend(above.array_windows().zip(below.array_windows()).map(|(above, below)| pack(*above, *below)));
        }
        for index in terrain.pieces.keys() {
            let (column, row) = (index % width, index / width);
            for row in row.saturating_sub(1)..rows.min(row + 1) {
                patches[row * (width - 1)..][column.saturating_sub(1)..(width - 1).min(column + 1)].fill(NOT_OPEN);
            }
        }
        let first = lattice.middle(lattice.first) + shift;
        let to_place = [lattice.inverse.x_axis, lattice.inverse.y_axis, -0.5 - lattice.inverse * first];
        Self {
            to_place: to_place.map(|pair| pair.xyxy()),
            columns: width as u32 - 1,
            rows: rows as u32,
            patches,
            pairs: Box::new(std::array::from_fn(|pair| Vec4::from((headings[pair % 8], headings[pair / 8])))),
        }
    }

    /// The blend of the steps around a point, if it is in an open patch.
    #[inline]
    pub fn direction(&self, point: Vec2) -> Option<Vec2> {
        let place = self.to_place[0] * point.x + self.to_place[1] * point.y + self.to_place[2];
        let rounded = place + ROUNDER;
        let [column, row] = [rounded.x, rounded.y].map(|number| number.to_bits().wrapping_sub(ROUNDER.to_bits()));
        if column >= self.columns || row >= self.rows {
            return None;
        }
        let [above, below] = self.patches[(row * self.columns + column) as usize];
        let (above, below) = (*self.pairs.get(usize::from(above))?, *self.pairs.get(usize::from(below))?);
        let share = place - (rounded - ROUNDER) + 0.5;
        let sides = above + (below - above) * share.yyyy();
        let blend = sides + (sides.zwxy() - sides) * share.xxxx();
        Some(blend.xy() / blend.xy().length())
    }
}

fn pack([a, b]: [Flow; 2], [c, d]: [Flow; 2]) -> [u8; 2] {
    // Of the six ways between the corners, three are seen from `a`, one from `b` and two from `d`.
    let closed = (!a.exits & 0b0001_0011) | (!b.exits & 0b0010_0000) | (!d.exits & 0b0000_1100);
    if closed != 0 || (a.step | b.step | c.step | d.step) >= 8 {
        return NOT_OPEN;
    }
    let (mut taken, mut opposed) = (0, 0);
    for step in [a.step, b.step, c.step, d.step] {
        taken |= 1 << step;
        opposed |= OPPOSED[usize::from(step)];
    }
    if taken & opposed == 0 { [a.step + b.step * 8, c.step + d.step * 8] } else { NOT_OPEN }
}
