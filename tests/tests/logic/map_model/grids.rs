//! Where the cells of each kind of grid lie.

use super::*;

const STAGGERS: [Stagger; 4] = [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns];

fn grid(attributes: &str) -> Grid {
    load(format!(r#"<map width="3" height="2" {attributes}/>"#)).grid
}

#[test]
fn hexagons_of_an_odd_size_lie_as_far_apart_as_in_the_editor() {
    let hexagons = r#"orientation="hexagonal" tilewidth="21" tileheight="21" hexsidelength="9""#;
    let step = |grid: Grid, cell: [i32; 2]| grid.cell_rect(cell).min - grid.cell_rect([0, 0]).min;
    let rows = grid(&format!(r#"{hexagons} staggeraxis="y""#));
    assert_eq!([[1, 0], [0, 1], [0, 2]].map(|cell| step(rows, cell)), [vec2(20., 0.), vec2(10., -15.), vec2(0., -30.)]);
    assert_eq!(rows.pixel_size(), vec2(70.0, 36.0));
    let columns = grid(&format!(r#"{hexagons} staggeraxis="x""#));
    assert_eq!([[1, 0], [0, 1]].map(|cell| step(columns, cell)), [vec2(15.0, -10.0), vec2(0.0, -20.0)]);
    assert_eq!(columns, Grid::hexagonal([3, 2], [21, 21], Stagger::OddColumns, 9));
}

#[test]
fn an_oblique_map_shears_its_cells_and_shapes_but_not_its_pictures() {
    let map = load(
        r#"<map orientation="oblique" skewx="-4" width="2" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>
        <layer name="floor"><data encoding="csv">1,2,3,4</data></layer><objectgroup>
        <object id="1" x="8" y="0" width="8" height="8"/><object id="2" gid="1" x="0" y="16"/></objectgroup></map>"#,
    );
    assert_eq!((cells_of(&map, "floor").iter().count(), map.grid.pixel_size()), (4, vec2(24.0, 16.0)));
    assert_eq!(map.grid.cell_rect([1, 0]), Rect::new([12.0, 8.0], [12.0, 8.0]));
    assert_eq!(map.grid.tile_rect([1, 0]), Rect::new([12.0, 8.0], [8.0, 8.0]));
    let corners = [vec2(16.0, 16.0), vec2(24.0, 16.0), vec2(20.0, 8.0), vec2(12.0, 8.0)];
    assert_eq!(Vec::from_iter(map.object(1).unwrap().points()), corners);
    assert_eq!(map.object(2).unwrap().bounds(), Rect::new([0.0, 0.0], [8.0, 8.0]));
}

#[test]
fn whole_cells_cover_the_plane_once_and_agree_with_cell_at() {
    let mut grids = vec![Grid::orthogonal([5, 4], [12, 7]), Grid::isometric([5, 4], [15, 9])];
    grids.extend([[4.0, 0.0], [-5.0, 0.0], [0.0, 3.0], [3.0, -2.0]].map(|skew| Grid::oblique([5, 4], [12, 8], skew)));
    for stagger in STAGGERS {
        grids.push(Grid::staggered([5, 4], [15, 9], stagger));
        grids.extend([6, 7].map(|side| Grid::hexagonal([5, 4], [15, 12], stagger, side)));
    }
    for grid in grids {
        let mut map = MapData::new(grid);
        let wall = map.add_tileset(Tileset::new("marks", [TileInfo::default()]));
        map.layers.push(Layer::tiles("walls", Cells::from_fn(grid.size, |_| wall)));
        let all = map.solids("walls").unwrap();
        for solid in &all {
            assert_eq!(solids::area_of(solid), grid.cell_rect(solid.cell.unwrap()), "{grid:?}");
        }
        let area = Rect::new(Vec2::ZERO, grid.pixel_size()).grow(3.0);
        for sample in 0..600u16 {
            // Spread evenly, and never just on a side.
            let point =
                area.point((vec2(0.754_877, 0.569_84) * f32::from(sample)).fract()).floor() + vec2(0.313, 0.171);
            let cell = grid.cell_at(point);
            let on_map = cell.min_element() >= 0 && cell.as_uvec2().cmplt(grid.size).all();
            let found: Vec<_> = all.iter().filter(|it| solids::contains(it, point)).flat_map(|it| it.cell).collect();
            assert_eq!(found, Vec::from_iter(on_map.then_some(cell)), "at {point} of {grid:?}");
        }
    }
}
