//! Grids from maps.

use crate::{assert_fails, assert_near, game};
use proscenium::paths::PathGrid;
use proscenium::prelude::*;
use proscenium::tiled::{Cells, Grid, Layer, LayerKind, MapData, Object, Stagger, TileInfo, Tileset};

/// The tiles of `map_with`. A post is 4 pixels wide, in the bottom left corner of its cell.
const BLOCK: Tile = Tile(1);
const POST: Tile = Tile(2);
const MUD: Tile = Tile(3);
const TRIGGER: Tile = Tile(4);

fn data_with(grid: Grid, layers: impl IntoIterator<Item = Layer>) -> MapData {
    let mut tiles: [TileInfo; 4] = Default::default();
    tiles[1].collision.push(Object::rect(Rect::new([0.0, 0.0], [4.0, 4.0])));
    tiles[2].class = "mud".into();
    tiles[3].properties.set("sensor", true);
    let mut map = MapData::new(grid);
    map.add_tileset(Tileset::new("tiles", tiles));
    map.layers.extend(layers);
    map
}

fn map_with(size: [u32; 2], layers: impl IntoIterator<Item = Layer>) -> TiledMap {
    TiledMap::new(data_with(Grid::orthogonal(size, [16, 16]), layers)).unwrap()
}

fn tiles(name: &str, tiles: &[([i32; 2], Tile)]) -> Layer {
    let mut cells = Cells::default();
    for &(cell, tile) in tiles {
        cells.set(cell, tile);
    }
    Layer::tiles(name, cells)
}

fn walls_of(grid: &PathGrid) -> Vec<[i32; 2]> {
    grid.cells().filter(|&cell| grid.is_wall(cell)).map(Into::into).collect()
}

#[test]
fn a_grid_has_the_cells_and_walls_of_a_map_of_any_orientation() -> Result<()> {
    let size = [9, 8];
    let mut grids = vec![
        Grid::orthogonal(size, [24, 16]),
        Grid::isometric(size, [32, 16]),
        Grid::oblique(size, [16, 16], [6.0, -3.0]),
    ];
    for stagger in [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns] {
        grids.extend([Grid::staggered(size, [32, 16], stagger), Grid::hexagonal(size, [28, 24], stagger, 12)]);
    }
    for cells in grids {
        let is_wall = |cell: IVec2| (3..6).contains(&cell.x) && (2..6).contains(&cell.y);
        let layer = Layer::tiles("walls", Cells::from_fn(size, |cell| is_wall(cell).then_some(BLOCK)));
        let grid = PathGrid::from_map(&TiledMap::new(data_with(cells, [layer]))?, &["walls"])?;
        assert_eq!(grid.cells().count(), 72);
        for cell in grid.cells() {
            assert_near(grid.center(cell), cells.cell_rect(cell).center());
            assert_eq!(grid.is_wall(cell), is_wall(cell), "{cell} of {cells:?}");
            let point = grid.center(cell) + Vec2::from_angle((cell.x * 8 + cell.y) as f32 + 0.3) * 11.3;
            assert_eq!(grid.cell_at(point), cells.cell_at(point), "{point} of {cells:?}");
        }
        let (from, to) = (grid.center([1, 4]), grid.center([7, 3]));
        assert!(!grid.line_of_sight(from, to));
        for leg in grid.agent(2.0).path(from, to).unwrap().points().windows(2) {
            assert!(
                (0..100).all(|step| !is_wall(cells.cell_at(leg[0].lerp(leg[1], step as f32 / 100.0)))),
                "{cells:?}"
            );
        }
        let (field, mut here) = (grid.flow_to(to), from);
        for _ in 0..600 {
            here += field.direction(here);
            assert!(!is_wall(cells.cell_at(here)), "{cells:?}");
        }
        assert_near(here, to);
    }
    Ok(())
}

#[test]
fn on_an_isometric_map_lengths_count_as_from_above() -> Result<()> {
    let map = TiledMap::new(data_with(Grid::isometric([9, 9], [32, 16]), [tiles("walls", &[])]))?;
    let grid = PathGrid::from_map(&map, &["walls"])?;
    let field = grid.flow_to(grid.center([4, 4]));
    assert_eq!(field.cost(grid.center([7, 7])), field.cost(grid.center([7, 1])));
    assert_eq!(field.cost(grid.center([4, 8])), Some(4.0));
    Ok(())
}

#[test]
fn a_tile_blocks_only_where_its_shape_is_however_it_is_flipped() -> Result<()> {
    let flipped = Tile(POST.0 | Tile::FLIP_X | Tile::FLIP_Y);
    for (tile, blocked, free) in [(POST, 2.0, 14.0), (flipped, 14.0, 2.0)] {
        let grid = PathGrid::from_map(&map_with([3, 1], [tiles("walls", &[([1, 0], tile)])]), &["walls"])?;
        assert!(!grid.line_of_sight([4.0, blocked], [44.0, blocked]) && grid.line_of_sight([4.0, free], [44.0, free]));
        assert!(grid.agent(3.5).path([8.0, 8.0], [40.0, 8.0]).is_some());
        assert!(grid.agent(6.5).path([8.0, 8.0], [40.0, 8.0]).is_none());
    }
    Ok(())
}

#[test]
fn a_fence_between_cells_is_walked_round_and_a_pond_is_round() -> Result<()> {
    let things = [Object::polyline([[32.0, 0.0], [32.0, 64.0]]), Object::ellipse(Rect::new([64.0, 0.0], [48.0, 48.0]))];
    let grid = PathGrid::from_map(&map_with([8, 5], [Layer::objects("things", things)]), &["things"])?;
    let (from, to) = (vec2(31.0, 8.0), vec2(33.0, 8.0));
    assert!(grid.path(from, to).unwrap().points().iter().any(|point| point.y > 64.0));
    assert!(grid.flow_to(to).cost(from).unwrap() > 8.0);
    assert!(grid.is_wall([5, 3]) && grid.line_of_sight([60.0, 38.0], [74.0, 52.0]));
    Ok(())
}

#[test]
fn only_the_layers_that_are_named_block_and_sensors_never_do() -> Result<()> {
    let group = Layer::group("props", [tiles("crates", &[([1, 0], BLOCK), ([2, 0], TRIGGER)])]);
    let zones = Layer::group("zones", [tiles("traps", &[([3, 0], BLOCK)])]).property("sensor", true);
    let map = map_with([6, 1], [tiles("floor", &[([0, 0], BLOCK)]), group, zones, tiles("walls", &[([4, 0], BLOCK)])]);
    assert_eq!(walls_of(&PathGrid::from_map(&map, &["props", "zones", "walls"])?), [[1, 0], [4, 0]]);
    assert_fails(PathGrid::from_map(&map, &["walls", "trees"]), &["\"trees\"", "\"floor\", \"props\""]);
    Ok(())
}

#[test]
fn a_corridor_in_a_layer_with_an_offset_stays_open() -> Result<()> {
    let mut layer = Layer::tiles("walls", Cells::from_fn([5, 3], |cell| (cell.y != 1).then_some(BLOCK)));
    layer.offset = vec2(40.0, 8.0);
    let grid = PathGrid::from_map(&map_with([5, 3], [layer]), &["walls"])?;
    assert_near(grid.center([0, 1]), [48.0, 32.0]);
    assert!(grid.agent(8.0).path([16.0, 16.0], [112.0, 32.0]).is_some());
    Ok(())
}

#[test]
fn the_grid_of_an_infinite_map_covers_all_its_tiles() -> Result<()> {
    let layers = [tiles("floor", &[([-20, -3], MUD), ([30, 9], MUD)]), tiles("walls", &[([-7, -1], BLOCK)])];
    let mut map = data_with(Grid::orthogonal([4, 4], [16, 16]), layers);
    map.infinite = true;
    let grid = PathGrid::from_map(&TiledMap::new(map)?, &["walls"])?;
    assert_eq!(walls_of(&grid), [[-7, -1]]);
    assert_eq!(grid.cell_path([-20, -3], [30, 9]).unwrap().len(), 51);
    assert_fails(PathGrid::from_map(&map_with([9000, 2], []), &[]), &["8192", "9000 by 2"]);
    Ok(())
}

#[test]
fn a_layer_with_a_grid_of_its_own_gives_the_cells() -> Result<()> {
    let mut layer = tiles("walls", &[([5, 0], BLOCK)]);
    layer.grid = Some(Grid::orthogonal([8, 4], [8, 8]));
    let grid = PathGrid::from_map(&map_with([4, 2], [layer]), &["walls"])?.at([100.0, 0.0]);
    assert_eq!((walls_of(&grid), grid.center([5, 0])), (vec![[5, 0]], vec2(144.0, 28.0)));
    Ok(())
}

#[test]
fn smaller_cells_find_a_gap_that_the_maps_own_miss() -> Result<()> {
    let halves = [0.0, 38.0].map(|y| Object::rect(Rect::new([24.0, y], [16.0, 26.0])));
    let map = map_with([4, 4], [Layer::objects("walls", halves)]);
    let mut fine = PathGrid::new([8, 8], [8.0, 8.0])?;
    fine.add_map(&map, &["walls"])?;
    let passes = |grid: &PathGrid| grid.agent(5.0).path([8.0, 8.0], [56.0, 56.0]).is_some();
    assert!(passes(&fine) && !passes(&PathGrid::from_map(&map, &["walls"])?));
    Ok(())
}

#[test]
fn costs_come_from_the_tiles_of_a_layer() -> Result<()> {
    let map = map_with([3, 1], [tiles("floor", &[([0, 0], BLOCK), ([1, 0], MUD)])]);
    let mut grid = PathGrid::from_map(&map, &[])?.at([500.0, 500.0]);
    grid.set_costs(&map, "floor", |tile| if tile.class == "mud" { 4.0 } else { 0.5 })?;
    assert_eq!(grid.cells().map(|cell| grid.cost(cell)).collect::<Vec<_>>(), [0.5, 4.0, 1.0]);
    assert_fails(grid.set_costs(&map, "flor", |_| 1.0), &["\"flor\"", "\"floor\""]);
    Ok(())
}

#[test]
fn a_door_opens_and_closes_and_leaves_the_wall_that_it_overlaps() -> Result<()> {
    let door = Object::rect(Rect::new([16.0, 0.0], [19.0, 32.0])).name("door");
    let map = map_with([4, 2], [tiles("walls", &[([1, 0], BLOCK)]), Layer::objects("doors", [door])]);
    let mut grid = PathGrid::from_map(&map, &["walls", "doors"])?;
    let door = map.objects().next().unwrap().id;
    for blocks in [true, false, false, true, true, false] {
        grid.set_object_blocks(door, blocks);
        grid.set_object_blocks(99, !blocks);
        assert_eq!(grid.agent(8.0).path([8.0, 8.0], [56.0, 8.0]).is_none(), blocks);
        assert!(grid.is_wall([1, 0]));
    }
    Ok(())
}

#[test]
fn a_grid_follows_the_edited_cells_of_a_layers_node() -> Result<()> {
    let map =
        map_with([4, 1], [tiles("walls", &[([1, 0], BLOCK), ([2, 0], POST)]), tiles("rocks", &[([3, 0], BLOCK)])]);
    let mut grid = PathGrid::from_map(&map, &["walls", "rocks", "walls"])?;
    let (mut d, scene) = game();
    let node = d.add(scene, TileMap::new(map.clone()));
    let walls = d.find(node, "walls").unwrap();
    for (tile, cell, wanted) in
        [(None, 1, &[3][..]), (Some(BLOCK), 2, &[2, 3]), (Some(BLOCK), 3, &[2, 3]), (None, 3, &[2, 3]), (None, 2, &[3])]
    {
        let layer = d.visual_mut::<TileLayer>(walls).unwrap();
        layer.cells.set([cell, 0], tile);
        grid.set_cells("walls", &layer.cells)?;
        assert_eq!(walls_of(&grid), wanted.iter().map(|&column| [column, 0]).collect::<Vec<_>>());
    }
    assert!(grid.agent(8.0).path([8.0, 8.0], [40.0, 8.0]).is_some());
    let LayerKind::Tiles(cells) = &map.layers[0].kind else { unreachable!() };
    assert_fails(grid.set_cells("floor", cells), &["\"floor\"", "\"walls\", \"rocks\""]);
    Ok(())
}
