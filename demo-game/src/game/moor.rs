//! What stands in the way on the moor, and how a walker slides along it.

use proscenium::prelude::*;
use proscenium::tiled::SolidShape;

/// The side of a cell of the map.
pub const CELL: f32 = 16.0;
/// The radius of the keeper, who is the widest walker.
pub const KEEPER: f32 = 5.0;

/// All that is within `radius` of a box, which makes a wall, a stone or a trunk.
#[derive(Clone, Copy)]
struct Block {
    core: Rect,
    radius: f32,
}

#[derive(Clone, Default)]
struct Cell {
    /// The blocks that a walker in this cell can touch.
    near: Vec<Block>,
    is_taken: bool,
}

pub struct Moor {
    /// Where the keeper can go.
    pub fence: Rect,
    side: i32,
    cells: Vec<Cell>,
}

/// The column and row of a point, from the bottom left.
pub fn cell_at(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

pub fn middle(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * CELL
}

impl Block {
    fn new(shape: &SolidShape) -> Option<Self> {
        let (points, radius) = match shape {
            SolidShape::Capsule { from, to, radius } => (&[*from, *to][..], *radius),
            SolidShape::Polygon(corners) => (&corners[..], 0.0),
            _ => return None,
        };
        let (min, max) = (points.iter().copied().reduce(Vec2::min)?, points.iter().copied().reduce(Vec2::max)?);
        // A wall's top rises into the next cell. Enemies find their way by cells, and would catch on that.
        let max = max.min(middle(cell_at(min.midpoint(max))) + CELL / 2.0 - radius);
        Some(Self { core: Rect::new(min, max - min), radius })
    }

    /// From the nearest point of the core to `point`.
    fn gap(&self, point: Vec2) -> Vec2 {
        point - point.max(self.core.min).min(self.core.max)
    }
}

impl Moor {
    pub fn new(map: &TiledMap) -> Result<Self> {
        let side = (map.bounds().size().max_element() / CELL) as i32;
        let mut moor =
            Self { fence: map.bounds().grow(-38.0), side, cells: vec![Cell::default(); (side * side) as usize] };
        let solids = [map.solids("standing")?, map.solids("braziers")?];
        for block in solids.iter().flatten().filter_map(|solid| Block::new(&solid.shape)) {
            let reach = block.core.grow(block.radius + KEEPER);
            let (first, last) = (cell_at(reach.min), cell_at(reach.max));
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
                if let Some(index) = moor.index(cell) {
                    moor.cells[index].near.push(block);
                    moor.cells[index].is_taken |= cell == cell_at(block.core.center());
                }
            }
        }
        Ok(moor)
    }

    fn index(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        ((0..self.side).contains(&x) && (0..self.side).contains(&y)).then(|| (y * self.side + x) as usize)
    }

    fn near(&self, point: Vec2) -> &[Block] {
        // Cutting off the fraction is quicker than `floor`, and differs only beyond the moor's empty edge.
        self.index((point / CELL).as_ivec2()).map_or(&[], |index| &self.cells[index].near)
    }

    /// Whether a walker can touch nothing from anywhere in the cell of a point.
    pub fn is_clear(&self, point: Vec2) -> bool {
        self.near(point).is_empty()
    }

    /// Whether something stands in a cell.
    pub fn is_taken(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index].is_taken)
    }

    /// Whether a walker of this radius can stand at a point.
    pub fn has_room(&self, point: Vec2, radius: f32) -> bool {
        self.near(point).iter().all(|block| block.gap(point).length() >= block.radius + radius)
    }

    /// Where a walker gets to with a step, sliding along what it meets.
    #[inline]
    pub fn slide(&self, mut at: Vec2, step: Vec2, radius: f32) -> Vec2 {
        if step.length_squared() < radius * radius {
            return self.push_out(at + step, radius);
        }
        // No part of a step takes the walker's middle into a block, so a long frame passes through nothing.
        let parts = (step.length() / radius) as u32 + 1;
        for _ in 0..parts {
            at = self.push_out(at + step / parts as f32, radius);
        }
        at
    }

    #[inline(always)]
    fn push_out(&self, mut at: Vec2, radius: f32) -> Vec2 {
        let near = self.near(at);
        // The deepest goes first, or the joints of a wall would catch. The second is the other side of a corner.
        for _ in 0..near.len().min(2) {
            let (mut deepest, mut way) = (0.0, Vec2::ZERO);
            for block in near {
                let gap = block.gap(at);
                let depth = block.radius + radius - gap.length();
                if depth > deepest {
                    deepest = depth;
                    way = gap;
                }
            }
            if deepest == 0.0 {
                break;
            }
            at += way.normalize_or(Vec2::NEG_Y) * deepest;
        }
        at
    }

    /// The point itself if the keeper could stand there, or else the middle of a cell nearby where he could.
    pub fn open_place(&self, point: Vec2) -> Vec2 {
        if self.has_room(point, KEEPER) {
            return point;
        }
        let around = (0..25).map(|cell| middle(cell_at(point) + IVec2::new(cell % 5, cell / 5) - 2));
        let open = around.filter(|&place| self.has_room(place, KEEPER));
        open.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point))).unwrap_or(point)
    }

    /// The nearest place to a point that the keeper can walk to.
    pub fn within_reach(&self, point: Vec2) -> Vec2 {
        self.open_place(point.clamp(self.fence.min, self.fence.max))
    }
}
