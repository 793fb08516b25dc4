//! Painting terrain.

mod files;

use super::*;
use proptest::prelude::*;
use proscenium::tiled::{Cells, Grid, MapData, SolidShape, Stagger, TerrainSet, TileInfo, Tileset};
use std::collections::{BTreeMap, BTreeSet};

type Marks = [u8; 8];

const SIDE: i32 = 10;
/// From a cell to those beyond its sides and corners, in the order of its marks.
const STEPS: [[i32; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

fn square() -> Grid {
    Grid::orthogonal([SIDE as u32; 2], [8, 8])
}

fn all_cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|at| ivec2(at % SIDE, at / SIDE))
}

/// Every way to give two terrains to the marks at `places`.
fn mixes(places: &[usize], terrains: [u8; 2]) -> Vec<Marks> {
    let mix = |bits: usize| {
        std::array::from_fn(|index| places.iter().position(|&at| at == index).map_or(0, |at| terrains[bits >> at & 1]))
    };
    (0..1 << places.len()).map(mix).collect()
}

fn corner_tiles(terrains: [u8; 2]) -> Vec<Marks> {
    mixes(&[1, 3, 5, 7], terrains)
}

fn edge_tiles(terrains: [u8; 2]) -> Vec<Marks> {
    mixes(&[0, 2, 4, 6], terrains)
}

/// The 47 tiles in which a corner has the terrain only if both of its sides do.
fn blob_tiles(terrains: [u8; 2]) -> Vec<Marks> {
    let mut tiles = mixes(&[0, 1, 2, 3, 4, 5, 6, 7], terrains);
    let has = |marks: &Marks, at: usize| marks[at % 8] == terrains[1];
    tiles.retain(|it| [1, 3, 5, 7].into_iter().all(|at| !has(it, at) || has(it, at - 1) && has(it, at + 1)));
    tiles
}

/// A map whose first tiles have these marks, and whose last is in no terrain set.
fn map_of(grid: Grid, tiles: Vec<Marks>) -> MapData {
    let mut tileset = Tileset::new("land", (0..=tiles.len()).map(|_| TileInfo::default()));
    tileset.terrain_sets.push(TerrainSet::new("ground", ["grass", "sand", "water"], (0..).zip(tiles)));
    let mut map = MapData::new(grid);
    map.add_tileset(tileset);
    map
}

/// What a cell shows. Flips are worked out for a square grid.
fn marks(map: &MapData, cells: &Cells, cell: impl Into<IVec2>) -> Marks {
    let Some(tile) = cells.get(cell) else { return [0; 8] };
    let tileset = map.tileset_and_tile(tile).unwrap().0;
    let listed = tileset.terrain_sets[0].tiles.iter().find(|entry| entry.0 == tile.id() - tileset.first_id);
    let Some((_, plain)) = listed else { return [0; 8] };
    STEPS.map(|[x, y]| {
        let (x, y) = (if tile.has(Tile::FLIP_X) { -x } else { x }, if tile.has(Tile::FLIP_Y) { -y } else { y });
        let source = if tile.has(Tile::FLIP_DIAGONAL) { [y, x] } else { [x, y] };
        plain[STEPS.iter().position(|&step| step == source).unwrap()]
    })
}

/// The corners and middles of sides, in half pixels, at which cells that meet show different terrains.
fn seams(map: &MapData, cells: &Cells) -> Vec<[i32; 2]> {
    let mut shapes = MapData::new(map.grid);
    let whole = shapes.add_tileset(Tileset::new("", [TileInfo::default()]));
    shapes.layers.push(tiled::Layer::tiles("", Cells::from_fn(map.grid.size, |_| whole)));
    let mut shown: BTreeMap<[i32; 2], BTreeSet<u8>> = BTreeMap::new();
    for solid in shapes.solids("").unwrap() {
        let SolidShape::Polygon(mut corners) = solid.shape else { panic!("a cell is a polygon") };
        // Clockwise from the top left of a square, or the top of a diamond.
        corners.reverse();
        let top = (0..4).max_by_key(|&at| (corners[at].y as i32, -corners[at].x as i32)).unwrap();
        for (index, mark) in marks(map, cells, solid.cell.unwrap()).into_iter().enumerate() {
            let place = corners[(top + index.div_ceil(2)) % 4] + corners[(top + index / 2 + 1) % 4];
            shown.entry(place.as_ivec2().into()).or_default().insert(mark);
        }
    }
    shown.into_iter().filter(|(_, terrains)| terrains.len() > 1).map(|(place, _)| place).collect()
}

fn filled(map: &MapData, terrain: &str) -> Cells {
    let mut cells = Cells::default();
    cells.terrain(map, terrain).unwrap().paint(all_cells());
    cells
}

fn some_cells() -> impl Strategy<Value = Vec<IVec2>> {
    prop::collection::vec((0..SIDE, 0..SIDE).prop_map(IVec2::from), 1..25)
}

#[test]
fn one_painted_cell_is_whole_and_its_eight_neighbours_are_its_edges() {
    let map = map_of(square(), corner_tiles([1, 2]));
    let grass = filled(&map, "grass");
    let mut cells = grass.clone();
    cells.terrain(&map, "sand").unwrap().paint([[4, 4]]);
    assert_eq!(marks(&map, &cells, [4, 4]), [0, 2, 0, 2, 0, 2, 0, 2]);
    assert_eq!(marks(&map, &cells, [4, 3]), [0, 1, 0, 2, 0, 2, 0, 1]);
    assert_eq!(marks(&map, &cells, [5, 5]), [0, 1, 0, 1, 0, 1, 0, 2]);
    assert_eq!(cells.changed_since(&grass).count(), 9);
    cells.terrain(&map, "grass").unwrap().paint([[4, 4]]);
    assert_eq!(cells.changed_since(&grass).count(), 0);
}

#[test]
fn terrains_that_no_tile_joins_get_a_band_of_the_one_between() {
    let map = map_of(square(), [corner_tiles([1, 2]), corner_tiles([2, 3])].concat());
    let mut cells = filled(&map, "grass");
    cells.terrain(&map, "water").unwrap().paint([[5, 5]]);
    assert_eq!([2, 3, 4, 5, 6, 7].map(|x| marks(&map, &cells, [x, 5])[1]), [1, 2, 3, 3, 2, 1]);
    assert_eq!(seams(&map, &cells), [[0; 2]; 0]);
}

#[test]
fn a_third_terrain_on_a_border_changes_only_the_cells_near_it() {
    let map = map_of(square(), [corner_tiles([1, 2]), corner_tiles([1, 3]), corner_tiles([2, 3])].concat());
    let mut before = filled(&map, "grass");
    before.terrain(&map, "sand").unwrap().paint(all_cells().filter(|cell| cell.x < 5));
    let mut cells = before.clone();
    cells.terrain(&map, "water").unwrap().paint([[5, 5]]);
    assert_eq!(seams(&map, &cells), [[0; 2]; 0]);
    assert!(cells.changed_since(&before).all(|cell| (cell - 5).abs().max_element() <= 2));
    assert_eq!(all_cells().filter(|&cell| marks(&map, &cells, cell).contains(&3)).count(), 9);
}

#[test]
fn a_set_of_nine_tiles_does_not_grow_a_bend_into_a_rectangle() {
    let mut tiles = corner_tiles([0, 1]);
    tiles.retain(|marks| marks.iter().sum::<u8>() != 3 && marks[1] + marks[5] != 2 && marks[3] + marks[7] != 2);
    tiles.push([0, 1, 0, 1, 0, 1, 0, 1]);
    let map = map_of(square(), tiles);
    let mut cells = Cells::default();
    cells.terrain(&map, "grass").unwrap().paint((1..9).flat_map(|at| [[1, at], [at, 1]]));
    assert!(all_cells().all(|cell| cells.get(cell).is_some() == (cell.min_element() < 3)));
}

#[test]
fn a_stroke_ends_on_an_infinite_map_whatever_tiles_the_set_lacks() {
    let mut random = oorandom::Rand32::new(3);
    for tiles in [corner_tiles, edge_tiles, blob_tiles].into_iter().cycle().take(30) {
        let mut tiles = [tiles([0, 1]), tiles([1, 2])].concat();
        tiles.retain(|_| random.rand_float() < 0.4);
        tiles.push([2; 8]);
        let mut map = map_of(square(), tiles);
        map.infinite = true;
        let mut cells = Cells::default();
        cells.terrain(&map, "sand").unwrap().paint([[0, 0], [2, 1]]);
        assert!(cells.get([0, 0]).is_some() && cells.iter().all(|(cell, _)| cell.abs().max_element() <= 22));
    }
}

#[test]
fn a_brush_stays_on_a_finite_map_and_goes_anywhere_on_an_infinite_one() {
    let mut map = map_of(square(), corner_tiles([0, 1]));
    let painted = |map: &MapData| {
        let mut cells = Cells::default();
        cells.terrain(map, "grass").unwrap().paint([ivec2(0, 0), ivec2(-50, 3), IVec2::MAX, IVec2::MIN]);
        cells.iter().count()
    };
    assert_eq!(painted(&map), 4);
    map.infinite = true;
    assert_eq!(painted(&map), 18);

    map.infinite = false;
    let mut cells = Cells::default();
    cells.terrain(&map, "grass").unwrap().on(Grid::orthogonal([40, 40], [2, 2])).paint([[30, 30]]);
    assert_eq!(cells.iter().count(), 9);
}

#[test]
fn erasing_gives_edges_that_face_the_gap_and_without_such_tiles_leaves_the_neighbours() {
    let map = map_of(square(), corner_tiles([0, 1]));
    let mut cells = filled(&map, "grass");
    cells.terrain(&map, "grass").unwrap().erase([[4, 4]]);
    assert_eq!((cells.get([4, 4]), marks(&map, &cells, [4, 5])), (None, [0, 0, 0, 1, 0, 1, 0, 0]));

    let map = map_of(square(), corner_tiles([1, 2]));
    let grass = filled(&map, "grass");
    let mut cells = grass.clone();
    cells.terrain(&map, "grass").unwrap().erase([[4, 4]]);
    assert_eq!((cells.get([4, 4]), cells.changed_since(&grass).count()), (None, 1));
}

#[test]
fn tiles_that_are_not_of_the_set_stay_beside_a_road() {
    let map = map_of(square(), edge_tiles([0, 1]));
    let rocks = Cells::from_fn([10, 10], |_| Tile(17));
    let mut cells = rocks.clone();
    cells.terrain(&map, "grass").unwrap().connect([[2, 2], [3, 2]]);
    assert!(cells.changed_since(&rocks).eq([ivec2(2, 2), ivec2(3, 2)]));
}

#[test]
fn variants_come_by_their_probability_and_one_that_was_set_by_hand_stays() {
    let mut map = map_of(Grid::orthogonal([60, 60], [8, 8]), vec![[0, 1, 0, 1, 0, 1, 0, 1]; 3]);
    map.tile_mut(Tile(2)).unwrap().probability = 0.25;
    map.tile_mut(Tile(3)).unwrap().probability = 0.0;
    let mut cells = Cells::default();
    cells.set([7, 7], Tile(3));
    cells.terrain(&map, "grass").unwrap().paint((0..3600).map(|at| [at % 60, at / 60]));
    let [common, rare, never] = [1, 2, 3].map(|id| cells.iter().filter(|(_, tile)| tile.id() == id).count());
    assert!((650..790).contains(&rare) && never == 1 && common + rare == 3599, "{common} {rare} {never}");
}

#[test]
fn a_name_that_finds_no_terrain_or_several_is_an_error_that_lists_them() {
    let mut map = map_of(square(), corner_tiles([1, 2]));
    map.tilesets[0].terrain_sets.push(TerrainSet::new("paths", ["sand"], [(16, [1; 8])]));
    let mut cells = Cells::default();
    assert_fails(cells.terrain(&map, "lava"), &["\"lava\"", "ground/grass", "paths/sand"]);
    assert_fails(cells.terrain(&map, "sand"), &["several", "ground/sand", "paths/sand"]);
    assert_fails(cells.terrain(&map, "water"), &["no tile", "\"water\""]);
    for (x, name) in [(1, "paths/sand"), (5, "paths")] {
        cells.terrain(&map, name).unwrap().paint([[x, 1]]);
        assert_eq!(cells.get([x, 1]), Some(Tile(17)));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_full_set_leaves_no_seam_on_any_grid_and_the_order_of_strokes_does_not_matter(targets in some_cells()) {
        let size = [SIDE as u32; 2];
        let staggers = [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns];
        let staggered = staggers.map(|stagger| Grid::staggered(size, [16, 8], stagger));
        for grid in [square(), Grid::isometric(size, [16, 8])].into_iter().chain(staggered) {
            for tiles in [corner_tiles([1, 2]), edge_tiles([1, 2])] {
                let map = map_of(grid, tiles);
                let mut at_once = filled(&map, "grass");
                let mut one_by_one = at_once.clone();
                at_once.terrain(&map, "sand").unwrap().paint(targets.clone());
                for &cell in &targets {
                    one_by_one.terrain(&map, "sand").unwrap().paint([cell]);
                    prop_assert!(!marks(&map, &at_once, cell).contains(&1));
                }
                prop_assert_eq!(seams(&map, &at_once), [[0; 2]; 0], "{:?}", grid);
                prop_assert_eq!(one_by_one.changed_since(&at_once).count(), 0);
            }
        }
    }

    #[test]
    fn a_set_that_lacks_tiles_still_leaves_no_seam(strokes in prop::collection::vec((0..3usize, some_cells()), 1..5)) {
        // As in most sheets, no tile has a terrain at just two opposite corners.
        let mut tiles = [corner_tiles([1, 2]), corner_tiles([1, 3])].concat();
        tiles.retain(|marks| !(marks[1] == marks[5] && marks[3] == marks[7] && marks[1] != marks[3]));
        let map = map_of(square(), tiles);
        let mut cells = filled(&map, "grass");
        for (index, targets) in strokes {
            cells.terrain(&map, ["grass", "sand", "water"][index]).unwrap().paint(targets.clone());
            for cell in targets {
                prop_assert_eq!(marks(&map, &cells, cell).to_vec(), [0, index as u8 + 1].repeat(4));
            }
            prop_assert_eq!(seams(&map, &cells), [[0; 2]; 0]);
        }
    }

    #[test]
    fn six_tiles_that_may_be_turned_do_for_sixteen(targets in some_cells()) {
        let few = [[1, 1, 1, 1], [2, 1, 1, 1], [2, 2, 1, 1], [2, 1, 2, 1], [2, 2, 2, 1], [2, 2, 2, 2]];
        let mut map = map_of(square(), few.map(|[a, b, c, d]| [0, a, 0, b, 0, c, 0, d]).into());
        map.tilesets[0].terrain_sets[0].rotates = true;
        map.tilesets[0].terrain_sets[0].prefers_untransformed = true;
        let mut cells = filled(&map, "grass");
        prop_assert!(cells.iter().all(|(_, tile)| tile == Tile(1)));
        cells.terrain(&map, "sand").unwrap().paint(targets.clone());
        let full = map_of(square(), corner_tiles([1, 2]));
        let mut wanted = filled(&full, "grass");
        wanted.terrain(&full, "sand").unwrap().paint(targets);
        for (cell, tile) in cells.iter() {
            prop_assert_eq!(marks(&map, &cells, cell), marks(&full, &wanted, cell));
            prop_assert!((tile.0 - tile.id()).count_ones().is_multiple_of(2), "{:?} is mirrored", tile);
        }
    }

    #[test]
    fn connected_cells_join_just_their_neighbours_whatever_the_order(added in some_cells(), removed in some_cells()) {
        for (tiles, stride) in [(edge_tiles([0, 1]), 2), (blob_tiles([0, 1]), 1)] {
            let map = map_of(square(), tiles);
            let mut cells = Cells::default();
            for &cell in &added {
                cells.terrain(&map, "grass").unwrap().connect([cell]);
            }
            cells.terrain(&map, "grass").unwrap().disconnect(removed.clone());
            let is_in = |cell: IVec2| added.contains(&cell) && !removed.contains(&cell);
            for cell in all_cells() {
                prop_assert_eq!(cells.get(cell).is_some(), is_in(cell));
                let joins = |[x, y]: [i32; 2]| [[0, 0], [x, 0], [0, y], [x, y]].iter().all(|&step| is_in(cell + IVec2::from(step)));
                let wanted: Marks = std::array::from_fn(|at| u8::from(at % stride == 0 && joins(STEPS[at])));
                // A tile with no marks is in no set, so a cell that is alone gets a dead end.
                if wanted != [0; 8] {
                    prop_assert_eq!(marks(&map, &cells, cell), wanted, "at {}", cell);
                }
            }
        }
    }
}
