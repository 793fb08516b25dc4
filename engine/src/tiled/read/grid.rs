//! Reading how the cells of a map lie, and the grid on which a tileset's collision shapes were drawn.

use crate::base::Result;
use crate::format::Field;
use crate::tiled::grid::MAX_SIDE;
use crate::tiled::{Grid, Orientation, Stagger};
use glam::UVec2;

fn sides(owner: &Field, keys: [&'static str; 2], least: u32) -> Result<UVec2> {
    let [x, y] = keys.map(|key| match owner.get(key).whole()? {
        side if (least..=MAX_SIDE).contains(&side) => Ok(side),
        side => Err(owner.get(key).error(format!("{side} is not from {least} to {MAX_SIDE}"))),
    });
    Ok(UVec2::new(x?, y?))
}

pub(super) fn read(map: &Field) -> Result<Grid> {
    let orientation = map.get("orientation").one_of(&[
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric),
        ("staggered", Orientation::Staggered),
        ("hexagonal", Orientation::Hexagonal),
        ("oblique", Orientation::Oblique),
    ])?;
    let cell_size = sides(map, ["tilewidth", "tileheight"], 1)?;
    let size = sides(map, ["width", "height"], 0)?;
    let [odd, even] = map
        .get("staggeraxis")
        .one_of(&[("y", [Stagger::OddRows, Stagger::EvenRows]), ("x", [Stagger::OddColumns, Stagger::EvenColumns])])?;
    let stagger = map.get("staggerindex").one_of(&[("odd", odd), ("even", even)])?;
    let mut grid = match orientation {
        Orientation::Orthogonal => Grid::orthogonal(size, cell_size),
        Orientation::Isometric => Grid::isometric(size, cell_size),
        Orientation::Staggered => Grid::staggered(size, cell_size, stagger),
        Orientation::Hexagonal => Grid::hexagonal(size, cell_size, stagger, map.get("hexsidelength").whole_or(0)?),
        Orientation::Oblique => Grid::oblique(size, cell_size, map.pair_or(["skewx", "skewy"], 0.0)?),
    };
    let orders = [
        ("right-down", [false, false]),
        ("right-up", [false, true]),
        ("left-down", [true, false]),
        ("left-up", [true, true]),
    ];
    grid.backwards = map.get("renderorder").one_of(&orders)?.into();
    grid.check().map_err(|cause| map.error(cause))?;
    Ok(grid)
}

/// The one diamond at the foot of each of a tileset's pictures, if the tileset is isometric.
pub(super) fn diamond(tileset: &Field) -> Result<Option<Grid>> {
    let grid = tileset.get("grid");
    if grid.get("orientation").text_or_empty() != "isometric" {
        return Ok(None);
    }
    let own = grid.pair_or(["width", "height"], 0.0)?;
    let size = if own.min_element() >= 1.0 { own } else { tileset.pair_or(["tilewidth", "tileheight"], 0.0)? };
    Ok(Some(Grid::isometric(UVec2::ONE, size.as_uvec2().max(UVec2::ONE))))
}
