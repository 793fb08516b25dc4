//! The shapes that a map's cells can have.

mod places;

use glam::{BVec2, UVec2, Vec2};

/// The most cells, and the most pixels of a tile, along a side.
pub(super) const MAX_SIDE: u32 = 1 << 20;

/// The shape of a map's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles.
    Orthogonal,
    /// Diamonds, in a diamond.
    Isometric,
    /// Diamonds, in a rectangle.
    Staggered,
    /// Hexagons.
    Hexagonal,
    /// Parallelograms.
    Oblique,
}

/// Which lines of a staggered or hexagonal grid are shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagger {
    /// Rows 1, 3, 5 and so on, to the right. Hexagons have a point at the top.
    OddRows,
    /// Rows 0, 2, 4 and so on, to the right. Hexagons have a point at the top.
    EvenRows,
    /// Columns 1, 3, 5 and so on, downwards. Hexagons have a flat top.
    OddColumns,
    /// Columns 0, 2, 4 and so on, downwards. Hexagons have a flat top.
    EvenColumns,
}

/// How a map's cells lie. It converts between cells and positions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The shape of the cells.
    pub orientation: Orientation,
    /// The columns and rows.
    pub size: UVec2,
    /// The pixels of a cell's box.
    pub cell_size: Vec2,
    /// Whether columns are shifted, not rows, and whether the even ones are.
    stagger_x: bool,
    stagger_even: bool,
    side: f32,
    /// How far each row of an oblique map lies to the right of the last, and each column below the last.
    skew: Vec2,
    /// The axes along which an orthogonal or oblique map is drawn backwards.
    pub(super) backwards: BVec2,
}

impl Grid {
    /// Rectangles of `cell_size` pixels, in `size` columns and rows.
    pub fn orthogonal(size: impl Into<UVec2>, cell_size: impl Into<UVec2>) -> Self {
        Self {
            orientation: Orientation::Orthogonal,
            size: size.into(),
            cell_size: cell_size.into().as_vec2(),
            stagger_x: false,
            stagger_even: false,
            side: 0.0,
            skew: Vec2::ZERO,
            backwards: BVec2::FALSE,
        }
    }

    /// Diamonds of `cell_size` pixels, in `size` columns and rows that form a diamond with cell (0, 0) at its top.
    pub fn isometric(size: impl Into<UVec2>, cell_size: impl Into<UVec2>) -> Self {
        Self { orientation: Orientation::Isometric, ..Self::orthogonal(size, cell_size) }
    }

    /// Diamonds of `cell_size` pixels, in `size` columns and rows that form a rectangle. An odd size is rounded down.
    pub fn staggered(size: impl Into<UVec2>, cell_size: impl Into<UVec2>, stagger: Stagger) -> Self {
        Self { orientation: Orientation::Staggered, ..Self::hexagonal(size, cell_size, stagger, 0) }
    }

    /// Hexagons of `cell_size` pixels, whose two upright or level sides are `side` long, in `size` columns and rows.
    /// As in Tiled, a cell is a pixel smaller where its corners would otherwise fall between pixels.
    pub fn hexagonal(size: impl Into<UVec2>, cell_size: impl Into<UVec2>, stagger: Stagger, side: u16) -> Self {
        let mut grid = Self {
            orientation: Orientation::Hexagonal,
            stagger_x: matches!(stagger, Stagger::OddColumns | Stagger::EvenColumns),
            stagger_even: matches!(stagger, Stagger::EvenRows | Stagger::EvenColumns),
            side: side.into(),
            ..Self::orthogonal(size, cell_size)
        };
        if grid.cell_size.min_element() > 0.0 {
            let sides = grid.turn(Vec2::Y * grid.side);
            grid.cell_size = (((grid.cell_size - sides) / 2.0).trunc() * 2.0 + sides).max(Vec2::splat(2.0));
        }
        grid
    }

    /// Rectangles of `cell_size` pixels, in `size` columns and rows, sheared so that each row lies `skew.x` pixels to
    /// the right of the last, and each column `skew.y` below the last.
    pub fn oblique(size: impl Into<UVec2>, cell_size: impl Into<UVec2>, skew: impl Into<Vec2>) -> Self {
        Self { orientation: Orientation::Oblique, skew: skew.into(), ..Self::orthogonal(size, cell_size) }
    }

    /// What is wrong with the grid, if anything.
    pub(crate) fn check(&self) -> Result<(), String> {
        let fits = |pair: Vec2, least: f32| pair.to_array().iter().all(|side| (least..=MAX_SIDE as f32).contains(side));
        if self.size.max_element() > MAX_SIDE {
            Err(format!("a grid of {} cells is past the limit of {MAX_SIDE} a side", self.size))
        } else if !fits(self.cell_size, 1.0) {
            Err(format!("the sides of a cell, {}, are not from 1 to {MAX_SIDE} pixels", self.cell_size))
        } else if !fits(self.skew.abs(), 0.0) || self.skew.element_product() >= self.cell_size.element_product() {
            Err(format!("a skew of {} is too great for cells of {}", self.skew, self.cell_size))
        } else {
            Ok(())
        }
    }
}
