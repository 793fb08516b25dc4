//! Where a grid's cells lie.
//!
//! The middles of the cells of any orientation form a lattice: the middle of a *node* is `origin + axes * node`.
//! Geometry works on nodes, where a step means the same everywhere. A game's *cells* differ from nodes only on a
//! staggered grid, and an *index* counts cells row by row.

use crate::{Error, Result};
use glam::{IVec2, Mat2, UVec2, Vec2, Vec2Swizzles, ivec2, vec2};

const MAX_SIDE: u32 = 8192;
const MAX_CELLS: u32 = 1 << 24;
const MAX_ASPECT: f32 = 64.0;

/// Step `n ^ 2` undoes step `n`. Diagonal `4 + n` is step `n` and the straight step after it.
pub(super) const STEPS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];
/// Sets of steps, a bit for each.
pub(super) const FOUR_STEPS: u8 = 0b0000_1111;
pub(super) const SIX_STEPS: u8 = 0b1010_1111;
pub(super) const EIGHT_STEPS: u8 = 0b1111_1111;
/// For each step, those that differ from it by more than a right angle.
pub(super) const OPPOSED: [u8; 8] =
    [0b0110_0100, 0b1100_1000, 0b1001_0001, 0b0011_0010, 0b0100_1100, 0b1000_1001, 0b0001_0011, 0b0010_0110];

/// The steps in a set.
#[inline]
pub(super) fn steps_in(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let step = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (step < 8).then_some(step)
    })
}

/// The set of the one step that crosses a gap of at most a node each way. It is empty if there is no gap.
#[inline]
pub(super) fn step_across(gap: IVec2) -> u8 {
    const SETS: [[u8; 3]; 3] = [[1 << 6, 1 << 3, 1 << 7], [1 << 2, 0, 1], [1 << 5, 1 << 1, 1 << 4]];
    SETS[(gap.y + 1) as usize][(gap.x + 1) as usize]
}

/// As `value.floor() as i32`, which on most processors is a slow call.
#[inline]
pub(super) fn floor(value: f32) -> i32 {
    let cut = value as i32;
    cut.saturating_sub(i32::from(cut as f32 > value))
}

/// As `value.ceil() as i32`.
#[inline]
pub(super) fn ceil(value: f32) -> i32 {
    let cut = value as i32;
    cut.saturating_add(i32::from((cut as f32) < value))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellShape {
    Rectangle,
    #[cfg_attr(not(feature = "tiled"), expect(dead_code, reason = "only maps are isometric"))]
    Diamond,
    Hexagon,
}

/// Which rows or columns are shifted by half a cell.
#[derive(Clone, Copy)]
pub(super) struct Stagger {
    pub columns: bool,
    pub even: bool,
}

impl Stagger {
    /// Staggering is worked out for shifted rows. This swaps the axes if columns are shifted.
    fn turn<V: Vec2Swizzles>(self, pair: V) -> V {
        if self.columns { pair.yx() } else { pair }
    }

    /// By how many cells a row lags behind a slanting axis.
    fn lag(self, row: i32) -> IVec2 {
        ivec2((row + i32::from(self.even)) >> 1, 0)
    }
}

#[derive(Clone)]
pub(super) struct Lattice {
    pub shape: CellShape,
    pub stagger: Option<Stagger>,
    /// The cell whose index is 0, and the columns and rows.
    pub first: IVec2,
    pub size: IVec2,
    pub origin: Vec2,
    pub axes: Mat2,
    pub inverse: Mat2,
    /// The axes as seen from straight above, with a cell's longer side as 1. Lengths are compared in these.
    pub ground: Mat2,
    /// A cell's corners, from its middle.
    pub corners: Vec<Vec2>,
    /// For each pair of a cell's opposite sides, their normal and their distance from the middle.
    pub sides: Vec<(Vec2, f32)>,
    /// The least of those distances.
    pub inradius: f32,
    /// How far a cell reaches from its middle, in nodes.
    pub extent: Vec2,
    /// The least and the greatest node, with a ring of nodes off the grid.
    pub bounds: [IVec2; 2],
    /// What each step adds to an index, in an even and in an odd row.
    pub strides: [[isize; 8]; 2],
}

impl Lattice {
    /// The lattice of cells with boxes of `cell_size`, whose middles `middle` gives.
    pub fn new(
        shape: CellShape,
        stagger: Option<Stagger>,
        (first, size): (IVec2, UVec2),
        cell_size: Vec2,
        middle: impl Fn(IVec2) -> Vec2,
    ) -> Result<Self> {
        if size.min_element() == 0 || size.max_element() > MAX_SIDE || size.element_product() > MAX_CELLS {
            let limits = format!("from 1 to {MAX_SIDE} cells a side, and at most {MAX_CELLS} in all");
            return Err(Error::Invalid(format!("a path grid has {limits}, not {} by {}", size.x, size.y)));
        }
        let is_sound = cell_size.to_array().iter().all(|side| (1e-3..=1e6).contains(side));
        if !is_sound || cell_size.max_element() > cell_size.min_element() * MAX_ASPECT {
            let limits = format!("from 0.001 to a million pixels a side, one at most {MAX_ASPECT} times the other");
            return Err(Error::Invalid(format!("a path grid's cells are {limits}, not {cell_size}")));
        }
        let mut lattice = Self {
            shape,
            stagger,
            first,
            size: size.as_ivec2(),
            origin: middle(IVec2::ZERO),
            axes: Mat2::IDENTITY,
            inverse: Mat2::IDENTITY,
            ground: Mat2::IDENTITY,
            corners: Vec::new(),
            sides: Vec::new(),
            inradius: 0.0,
            extent: Vec2::ZERO,
            bounds: [IVec2::MAX, IVec2::MIN],
            strides: [[0; 8]; 2],
        };
        // Measured over many cells, so that rounding does not add up across the grid.
        let [u, v] = IVec2::AXES.map(|axis| (middle(lattice.cell_of(axis * 4096)) - lattice.origin) / 4096.0);
        lattice.axes = Mat2::from_cols(u, v);
        lattice.inverse = lattice.axes.inverse();
        lattice.outline(cell_size);
        lattice.number();
        Ok(lattice)
    }

    /// Works out the shape of a cell.
    fn outline(&mut self, cell_size: Vec2) {
        let (u, v) = (self.axes.x_axis, self.axes.y_axis);
        // One half of the corners. The others lie opposite.
        let mut half = vec![(u + v) / 2.0, (u - v) / 2.0];
        match (self.shape, self.stagger) {
            (CellShape::Hexagon, Some(stagger)) => {
                let down = (v - u / 2.0).normalize();
                let rise = v.dot(down);
                let tip = (stagger.turn(cell_size).y / 2.0).clamp(rise * 0.501, rise * 0.999);
                half = vec![down * tip, u / 2.0 + down * (rise - tip), u / 2.0 - down * (rise - tip)];
                self.ground = Mat2::from_cols(Vec2::X, vec2(0.5, 0.75_f32.sqrt()));
            }
            (CellShape::Rectangle, _) => self.ground = Mat2::from_diagonal(cell_size / cell_size.max_element()),
            _ => {}
        }
        self.corners = half.iter().copied().chain(half.iter().map(|corner| -corner)).collect();
        for pair in self.corners.windows(2).take(half.len()) {
            let normal = (pair[1] - pair[0]).perp().normalize();
            self.sides.push((normal, normal.dot(pair[0]).abs()));
        }
        self.inradius = self.sides.iter().map(|side| side.1).fold(f32::INFINITY, f32::min);
        self.extent = half.iter().map(|corner| (self.inverse * corner).abs()).fold(Vec2::ZERO, Vec2::max);
    }

    /// Works out how indices and nodes go together.
    fn number(&mut self) {
        for corner in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
            let node = self.node_of(self.first + (self.size - 1) * corner);
            self.bounds = [self.bounds[0].min(node - 2), self.bounds[1].max(node + 2)];
        }
        self.strides = [IVec2::ZERO, IVec2::ONE].map(|cell| {
            STEPS.map(|step| {
                let change = self.cell_of(self.node_of(cell) + step) - cell;
                (change.y * self.size.x + change.x) as isize
            })
        });
    }

    pub fn count(&self) -> usize {
        self.size.element_product() as usize
    }

    /// A length too small to matter, and large enough to outlast rounding.
    pub fn hair(&self) -> f32 {
        self.inradius / 128.0
    }

    /// The steps to the cells that touch a cell.
    pub fn steps(&self) -> u8 {
        if self.shape == CellShape::Hexagon { SIX_STEPS } else { EIGHT_STEPS }
    }

    #[inline]
    pub fn node_of(&self, cell: IVec2) -> IVec2 {
        let Some(stagger) = self.stagger else { return cell };
        let cell = stagger.turn(cell);
        let slanted = cell - stagger.lag(cell.y);
        if self.shape == CellShape::Hexagon { slanted } else { ivec2(slanted.x + slanted.y, -slanted.x) }
    }

    #[inline]
    pub fn cell_of(&self, node: IVec2) -> IVec2 {
        let Some(stagger) = self.stagger else { return node };
        let slanted = if self.shape == CellShape::Hexagon { node } else { ivec2(-node.y, node.x + node.y) };
        stagger.turn(slanted + stagger.lag(slanted.y))
    }

    #[inline]
    pub fn index_of_cell(&self, cell: IVec2) -> Option<usize> {
        let (column, row) = (cell.x.wrapping_sub(self.first.x), cell.y.wrapping_sub(self.first.y));
        let is_inside = column >= 0 && row >= 0 && column < self.size.x && row < self.size.y;
        is_inside.then(|| (row * self.size.x + column) as usize)
    }

    #[inline]
    pub fn index_of(&self, node: IVec2) -> Option<usize> {
        self.index_of_cell(self.cell_of(node))
    }

    #[inline]
    pub fn cell_at_index(&self, index: usize) -> IVec2 {
        self.first + ivec2(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    #[inline]
    pub fn node_at_index(&self, index: usize) -> IVec2 {
        self.node_of(self.cell_at_index(index))
    }

    /// Whether a node is in an odd one of the staggered rows or columns.
    pub fn is_odd(&self, node: IVec2) -> bool {
        self.stagger.is_some_and(|stagger| stagger.turn(self.cell_of(node)).y & 1 == 1)
    }

    #[inline]
    pub fn middle(&self, node: IVec2) -> Vec2 {
        self.origin + self.axes * node.as_vec2()
    }

    /// A point in nodes, with their fractions.
    #[inline]
    pub fn place_of(&self, point: Vec2) -> Vec2 {
        self.inverse * (point - self.origin)
    }

    /// The node whose cell holds a point. It may be off the grid, and is so for NaN.
    #[inline]
    pub fn node_at(&self, point: Vec2) -> IVec2 {
        let place = self.place_of(point);
        let place = if place.is_nan() { Vec2::MIN } else { place }.clamp(Vec2::splat(-1e8), Vec2::splat(1e8));
        if self.shape != CellShape::Hexagon {
            return ivec2(floor(place.x + 0.5), floor(place.y + 0.5));
        }
        self.hexagon_at(point, place)
    }

    fn hexagon_at(&self, point: Vec2, place: Vec2) -> IVec2 {
        // At most 1 inside the node's cell.
        let distance = |node: &IVec2| {
            let gap = point - self.middle(*node);
            self.sides.iter().map(|(normal, half)| normal.dot(gap).abs() / half).fold(0.0, f32::max)
        };
        let low = place.floor().as_ivec2();
        let near = [low, low + IVec2::X, low + IVec2::Y, low + IVec2::ONE];
        near.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(low)
    }
}
