//! Where cells lie, in each of the four orientations.

use crate::base::{Rect, Result};
use crate::format::Field;
use glam::{BVec2, IVec2, UVec2, Vec2, Vec2Swizzles};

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
    /// The axes along which an orthogonal map is drawn backwards.
    backwards: BVec2,
}

impl Grid {
    pub(super) fn read(map: &Field) -> Result<Self> {
        use Orientation::*;
        let sides = |keys: [&'static str; 2], least: u32| {
            let [x, y] = keys.map(|key| match map.get(key).whole()? {
                side if (least..=MAX_SIDE).contains(&side) => Ok(side),
                side => Err(map.get(key).error(format!("{side} is not from {least} to {MAX_SIDE}"))),
            });
            Ok::<_, crate::Error>(UVec2::new(x?, y?))
        };
        let orientation = map.get("orientation").one_of(&[
            ("orthogonal", Orthogonal),
            ("isometric", Isometric),
            ("staggered", Staggered),
            ("hexagonal", Hexagonal),
        ])?;
        let orders = [
            ("right-down", [false, false]),
            ("right-up", [false, true]),
            ("left-down", [true, false]),
            ("left-up", [true, true]),
        ];
        let cell_size = sides(["tilewidth", "tileheight"], 1)?;
        Ok(Self {
            orientation,
            size: sides(["width", "height"], 0)?,
            // Tiled rounds these down to even numbers where it halves them.
            cell_size: if matches!(orientation, Staggered | Hexagonal) {
                (cell_size / 2 * 2).max(UVec2::splat(2))
            } else {
                cell_size
            }
            .as_vec2(),
            stagger_x: map.get("staggeraxis").one_of(&[("y", false), ("x", true)])?,
            stagger_even: map.get("staggerindex").one_of(&[("odd", false), ("even", true)])?,
            side: if orientation == Hexagonal { map.get("hexsidelength").whole_or(0u16)?.into() } else { 0.0 },
            backwards: map.get("renderorder").one_of(&orders)?.into(),
        })
    }

    /// Staggering is worked out for shifted rows. This swaps the axes if columns are shifted.
    fn turn<V: Vec2Swizzles>(&self, pair: V) -> V {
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

    /// The top left of a cell's box in Tiled's pixels, y down.
    fn corner(&self, cell: IVec2) -> Vec2 {
        let at = cell.as_vec2();
        match self.orientation {
            Orientation::Orthogonal => at * self.cell_size,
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
    pub(super) fn flip(&self, point: Vec2) -> Vec2 {
        point.with_y(self.pixel_size().y - point.y)
    }

    pub(super) fn area_of(&self, first: IVec2, end: IVec2) -> Rect {
        let pixels = self.pixels_of(first, end);
        Rect::around([pixels.min, pixels.max].map(|corner| self.flip(corner)))
    }

    /// The box around a cell.
    pub fn cell_rect(&self, cell: impl Into<IVec2>) -> Rect {
        Rect::new(self.flip(self.corner(cell.into()) + Vec2::Y * self.cell_size), self.cell_size)
    }

    /// The cell at a point, which may lie outside the map.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        let point = point.into();
        let pixel = self.flip(point);
        let whole = |cell: Vec2| cell.floor().clamp(Vec2::splat(-1e8), Vec2::splat(1e8)).as_ivec2();
        match self.orientation {
            Orientation::Orthogonal => whole(pixel / self.cell_size),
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

    /// A step in the units of objects, in the map's space.
    pub(super) fn project(&self, step: Vec2) -> Vec2 {
        match self.orientation {
            Orientation::Isometric => {
                Vec2::new(step.x - step.y, -step.x - step.y) * self.cell_size / self.cell_size.y / 2.0
            }
            _ => Vec2::new(step.x, -step.y),
        }
    }

    /// The point that objects are measured from.
    pub(super) fn origin(&self) -> Vec2 {
        self.flip(if self.orientation == Orientation::Isometric {
            Vec2::X * self.size.y as f32 * self.cell_size.x / 2.0
        } else {
            Vec2::ZERO
        })
    }

    /// A key that sorts cells into the order in which they are drawn, from back to front.
    pub fn draw_key(&self, cell: IVec2) -> (i32, i32) {
        match self.orientation {
            Orientation::Orthogonal => IVec2::select(self.backwards, -cell, cell).yx().into(),
            Orientation::Isometric => (cell.x + cell.y, cell.x),
            _ if self.stagger_x => (cell.y * 2 + i32::from(self.is_shifted(cell.x)), cell.x),
            _ => (cell.y, cell.x),
        }
    }
}
