//! How cells lie, and the numbers that stand for tiles.

use crate::script::bind::*;
use crate::tiled::{Grid, Orientation, Stagger, Tile};
use crate::{IVec2, Rect, UVec2, Vec2};
use mlua::Value;

object!(Grid: eq);
choice!(Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique });
choice!(Stagger { OddRows, EvenRows, OddColumns, EvenColumns });

impl Typed for Tile {
    const KIND: Kind = Kind::Named("integer");
}

impl FromScript for Tile {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let number = f64::from_script(value, cx).ok().filter(|&number| f64::from(number as u32) == number);
        number.map(|number| Self(number as u32)).ok_or_else(|| expected("a tile, which is a whole number", value))
    }
}

impl IntoScript for Tile {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        self.0.into_script(vm)
    }
}

/// One of a tile's flags, by its name.
struct Flag(u32);

const FLAGS: &[&str] = &["FLIP_X", "FLIP_Y", "FLIP_DIAGONAL", "TURN_120"];

impl Typed for Flag {
    const KIND: Kind = Kind::Choice("TileFlag", FLAGS);
}

impl FromScript for Flag {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        Ok(Self([Tile::FLIP_X, Tile::FLIP_Y, Tile::FLIP_DIAGONAL, Tile::TURN_120][Call::choose(value, FLAGS)?]))
    }
}

/// The size of a cell or a tile.
pub(super) fn pixels(Pair(size): Pair) -> Fallible<UVec2> {
    let whole = Some(size.as_uvec2()).filter(|whole| whole.as_vec2() == size);
    Ok(whole.ok_or_else(|| format!("the size of a cell is in whole pixels, not {size}"))?)
}

fn checked(grid: Grid) -> Fallible<Grid> {
    grid.check()?;
    Ok(grid)
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Grid {
        fn orthogonal(size: UVec2, cell_size: Pair) -> Self = checked(Self::orthogonal(size, pixels(cell_size)?))?;
        fn isometric(size: UVec2, cell_size: Pair) -> Self = checked(Self::isometric(size, pixels(cell_size)?))?;
        fn staggered(size: UVec2, cell_size: Pair, stagger: Stagger) -> Self =
            checked(Self::staggered(size, pixels(cell_size)?, stagger))?;
        fn hexagonal(size: UVec2, cell_size: Pair, stagger: Stagger, side: u16) -> Self =
            checked(Self::hexagonal(size, pixels(cell_size)?, stagger, side))?;
        fn oblique(size: UVec2, cell_size: Pair, skew: Vec2) -> Self =
            checked(Self::oblique(size, pixels(cell_size)?, skew))?;
        fn cell_at(this: &Self, point: Vec2) -> IVec2;
        fn cell_rect(this: &Self, cell: IVec2) -> Rect;
        fn tile_rect(this: &Self, cell: IVec2) -> Rect;
        fn pixel_size(this: &Self) -> Vec2;
    });
    fields!(api, fixed Grid { orientation: Orientation, size: UVec2, cell_size: Vec2 });
    bind!(api, Tile {
        fn id(tile: Self) -> u32;
        /// Whether the tile has a flag, such as `"FLIP_X"`.
        fn has(tile: Self, flag: Flag) -> bool = tile.has(flag.0);
        /// The tile with a flag switched: on if it was off, and off if it was on.
        fn flipped(tile: Self, flag: Flag) -> Self = Self(tile.0 ^ flag.0);
    });
}
