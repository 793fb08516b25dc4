//! Where cells lie, in each orientation.

use super::{Grid, Orientation};
use crate::base::Rect;
use glam::{IVec2, Mat2, Vec2, Vec2Swizzles};

impl Grid {
    /// Staggering is worked out for shifted rows. This swaps the axes if columns are shifted.
    pub(super) fn turn<V: Vec2Swizzles>(&self, pair: V) -> V {
        if self.stagger_x { pair.yx() } else { pair }
    }

    fn is_shifted(&self, row: i32) -> bool {
        (row & 1 == 1) != self.stagger_even
    }

    /// From one staggered cell to the next along a row, and from row to row.
    fn stride(&self) -> Vec2 {
        let size = self.turn(self.cell_size);
        Vec2::new(size.x, (((size.y - self.side) / 2.0).trunc() + self.side).max(1.0))
    }

    /// How far the first corner of an oblique map lies from the top left of the map's box, y down.
    pub(in crate::tiled) fn inset(&self) -> Vec2 {
        (-self.skew * self.size.yx().as_vec2()).max(Vec2::ZERO)
    }

    /// The point in Tiled's pixels at which a cell starts, on a grid that is not staggered.
    fn vertex(&self, cell: IVec2) -> Vec2 {
        let at = cell.as_vec2();
        match self.orientation {
            Orientation::Isometric => Vec2::new(at.x - at.y + self.size.y as f32, at.x + at.y) * self.cell_size / 2.0,
            _ => at * self.cell_size + at.yx() * self.skew + self.inset(),
        }
    }

    /// The top left of the box of a cell's tile, in Tiled's pixels, y down.
    fn corner(&self, cell: IVec2) -> Vec2 {
        let at = cell.as_vec2();
        match self.orientation {
            Orientation::Orthogonal => at * self.cell_size,
            Orientation::Oblique => self.vertex(cell) + Vec2::X * self.skew.x,
            Orientation::Isometric => {
                Vec2::new(at.x - at.y + self.size.y as f32 - 1.0, at.x + at.y) * self.cell_size / 2.0
            }
            _ => self
                .turn((self.turn(at) + Vec2::X * 0.5 * f32::from(self.is_shifted(self.turn(cell).y))) * self.stride()),
        }
    }

    /// The box around the cells from `first` up to `end`, in Tiled's pixels.
    fn pixels_of(&self, first: IVec2, end: IVec2) -> Rect {
        let count = (end - first).as_vec2();
        match self.orientation {
            Orientation::Orthogonal => Rect::new(self.corner(first), count * self.cell_size),
            Orientation::Oblique => {
                Rect::around([first, first.with_x(end.x), end, end.with_x(first.x)].map(|cell| self.vertex(cell)))
            }
            Orientation::Isometric => {
                let corner = Vec2::new(self.corner(first.with_y(end.y - 1)).x, self.corner(first).y);
                Rect::new(corner, (count.element_sum() * self.cell_size / 2.0).floor())
            }
            _ => {
                let count = self.turn(count);
                let stride = self.stride();
                let mut corner = self.turn(self.corner(first));
                let overhang = if count.y > 1.0 { stride.x / 2.0 } else { 0.0 };
                corner.x -= overhang * f32::from(self.is_shifted(self.turn(first).y));
                Rect::new(self.turn(corner), self.turn(count * stride + Vec2::new(overhang, stride.y - self.side)))
            }
        }
    }

    /// The size of the map in pixels.
    pub fn pixel_size(&self) -> Vec2 {
        self.pixels_of(IVec2::ZERO, self.size.as_ivec2()).size()
    }

    /// Between Tiled's pixels and the map's space, either way.
    pub(in crate::tiled) fn flip(&self, point: Vec2) -> Vec2 {
        point.with_y(self.pixel_size().y - point.y)
    }

    pub(in crate::tiled) fn area_of(&self, first: IVec2, end: IVec2) -> Rect {
        let pixels = self.pixels_of(first, end);
        Rect::around([pixels.min, pixels.max].map(|corner| self.flip(corner)))
    }

    /// The box around a cell.
    pub fn cell_rect(&self, cell: impl Into<IVec2>) -> Rect {
        let cell = cell.into();
        match self.orientation {
            Orientation::Oblique => self.area_of(cell, cell.saturating_add(IVec2::ONE)),
            _ => self.tile_rect(cell),
        }
    }

    /// The box of a cell's size in whose bottom left its tile stands. It differs from
    /// [`cell_rect`](Self::cell_rect) only on an oblique grid.
    pub fn tile_rect(&self, cell: impl Into<IVec2>) -> Rect {
        Rect::new(self.flip(self.corner(cell.into()) + Vec2::Y * self.cell_size), self.cell_size)
    }

    /// The corners of a cell, anticlockwise. Neighbours work out a corner that they share by the very same sum.
    pub(in crate::tiled) fn outline(&self, cell: IVec2) -> Vec<Vec2> {
        if !self.is_staggered() {
            let steps = [IVec2::Y, IVec2::ONE, IVec2::X, IVec2::ZERO];
            return steps.map(|step| self.flip(self.vertex(cell.saturating_add(step)))).into();
        }
        let (at, stride) = (self.turn(cell), self.stride());
        let left = at.x as f32 * 2.0 + f32::from(self.is_shifted(at.y));
        let slope = stride.y - self.side;
        let steps = [
            (1.0, 0.0, 0.0),
            (0.0, 0.0, slope),
            (0.0, 1.0, 0.0),
            (1.0, 1.0, slope),
            (2.0, 1.0, 0.0),
            (2.0, 0.0, slope),
        ];
        let mut corners = Vec::from(steps.map(|(halves, rows, drop)| {
            self.flip(self.turn(Vec2::new((left + halves) * stride.x / 2.0, (at.y as f32 + rows) * stride.y + drop)))
        }));
        corners.dedup();
        if self.stagger_x {
            corners.reverse();
        }
        corners
    }

    /// The eight cells around one, clockwise from that beyond its top side. A diamond's top side is the upper right.
    pub(in crate::tiled) fn around(&self, cell: IVec2) -> [IVec2; 8] {
        if !self.is_staggered() {
            let steps = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
            return steps.map(|step| cell + IVec2::from(step));
        }
        let at = self.turn(cell);
        // Along a row, these count half cells.
        let shift = |row: i32| i32::from(self.is_shifted(row));
        [[1, -1], [2, 0], [1, 1], [0, 2], [-1, 1], [-2, 0], [-1, -1], [0, -2]].map(|step| {
            let to = IVec2::new(at.x * 2 + shift(at.y), at.y) + self.turn(IVec2::from(step));
            self.turn(IVec2::new((to.x - shift(to.y)) / 2, to.y))
        })
    }

    fn is_staggered(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered | Orientation::Hexagonal)
    }

    /// The cell at a point, which may lie outside the map.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        let point = point.into();
        let pixel = self.flip(point);
        let whole = |cell: Vec2| cell.floor().clamp(Vec2::splat(-1e8), Vec2::splat(1e8)).as_ivec2();
        match self.orientation {
            Orientation::Orthogonal => whole(pixel / self.cell_size),
            Orientation::Oblique => {
                let (column, row) = (self.cell_size.with_y(self.skew.y), self.cell_size.with_x(self.skew.x));
                let pixel = pixel - self.inset();
                whole(Vec2::new(pixel.perp_dot(row), column.perp_dot(pixel)) / column.perp_dot(row))
            }
            Orientation::Isometric => {
                let Vec2 { x, y } = pixel / self.cell_size - Vec2::X * self.size.y as f32 / 2.0;
                whole(Vec2::new(y + x, y - x))
            }
            _ => {
                let guess = whole(self.turn(self.turn(pixel) / self.stride()));
                let half = self.turn(self.cell_size) / 2.0;
                // At most 1 inside a cell's hexagon or diamond.
                let distance = |cell: &IVec2| {
                    let gap = self.turn(point - self.cell_rect(*cell).center()).abs() / half;
                    gap.x.max(gap.y + gap.x * (1.0 - self.side / 2.0 / half.y))
                };
                let near = [IVec2::ZERO, IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_ONE].map(|step| guess + step);
                near.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(guess)
            }
        }
    }

    /// What a pixel to the right and a pixel up, in the units of objects, are in the map's space.
    pub(in crate::tiled) fn axes(&self) -> Mat2 {
        let Vec2 { x: width, y: height } = self.cell_size;
        match self.orientation {
            Orientation::Isometric => Mat2::from_cols_array(&[width / height, -1.0, width / height, 1.0]) * 0.5,
            _ => Mat2::from_cols_array(&[1.0, -self.skew.y / width, -self.skew.x / height, 1.0]),
        }
    }

    /// The point that objects are measured from.
    pub(in crate::tiled) fn origin(&self) -> Vec2 {
        self.flip(self.vertex(IVec2::ZERO))
    }

    /// A key that sorts cells into the order in which they are drawn, from back to front.
    pub fn draw_key(&self, cell: IVec2) -> (i32, i32) {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => IVec2::select(self.backwards, -cell, cell).yx().into(),
            Orientation::Isometric => (cell.x + cell.y, cell.x),
            _ if self.stagger_x => (cell.y * 2 + i32::from(self.is_shifted(cell.x)), cell.x),
            _ => (cell.y, cell.x),
        }
    }
}
