//! Maps that are made in code.

mod grids;
mod reading;
mod solids;

use super::formats::files;
use super::*;
use proptest::prelude::*;
use proscenium::tiled::{Cells, Grid, Layer, LayerKind, MapData, Object, ObjectShape, Property, TerrainSet};
use proscenium::tiled::{Solid, SolidShape, Stagger, TileInfo, Tileset};
use std::collections::BTreeMap;

/// A map of 4 by 4 cells of 8 px, and the first of its four tiles.
fn blank() -> (MapData, Tile) {
    let mut map = MapData::new(Grid::orthogonal([4, 4], [8, 8]));
    let first = map.add_tileset(Tileset::from_sheet("sheet", &white(16), [8, 8], 0, 0).unwrap());
    (map, first)
}

fn load(source: impl Into<String>) -> TiledMap {
    files([("a.tmx", source.into())]).load("a.tmx").unwrap()
}

fn cells_of<'a>(map: &'a MapData, layer: &str) -> &'a Cells {
    let LayerKind::Tiles(cells) = &map.layer(layer).unwrap().kind else { panic!("{layer} has no tiles") };
    cells
}

#[test]
fn a_map_made_in_code_is_the_same_as_one_from_a_file() {
    let read = load(
        r#"<map width="4" height="4" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/>
        <tile id="1" type="crate"><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile></tileset>
        <group name="all" offsetx="5"><layer name="floor"><data encoding="csv">1,2,1,2,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
        <objectgroup name="things" draworder="index"><object id="1" name="door" type="exit" x="8" y="4" width="8" height="12"/>
        <object id="2" gid="2" x="16" y="32"/><object id="3" x="2" y="30"><polygon points="0,0 8,0 0,-8"/></object>
        </objectgroup></group></map>"#,
    );
    let mut map = MapData::new(Grid::orthogonal([4, 4], [8, 8]));
    let first = map.add_tileset(Tileset::from_sheet("", &white(32), [8, 8], 0, 0).unwrap());
    let info = map.tile_mut(first + 1).unwrap();
    info.class = "crate".into();
    info.collision.push(Object::rect(Rect::new([1.0, 2.0], [3.0, 4.0])));
    let floor = Layer::tiles("floor", Cells::from_fn([4, 1], |cell| first + cell.x as u32 % 2));
    let things = [
        Object::rect(Rect::new([8.0, 16.0], [8.0, 12.0])).name("door").class("exit"),
        Object::tile(first + 1, Rect::new([16.0, 0.0], Vec2::ZERO)),
        Object::polygon([[2.0, 2.0], [10.0, 2.0], [2.0, 10.0]]),
    ];
    let mut all = Layer::group("all", [floor, Layer::objects("things", things)]);
    all.offset.x = 5.0;
    map.layers.push(all);
    let made = TiledMap::new(map).unwrap();

    let objects = |map: &TiledMap| -> Vec<_> {
        map.objects().map(|it| (it.id, it.class.clone(), it.position, it.size, Vec::from_iter(it.points()))).collect()
    };
    assert_eq!(objects(&made), objects(&read));
    assert_eq!((made.grid, made.bounds()), (read.grid, read.bounds()));
    assert_eq!(made.solids("all").unwrap(), read.solids("all").unwrap());

    let (mut d, scene) = game();
    let node = d.add(scene, TileMap::new(made));
    d.step(0.1).unwrap();
    assert_eq!((d.stats().quads, d[node].size), (5, vec2(32.0, 32.0)));
}

#[test]
fn objects_get_free_ids_and_are_found_by_them_in_any_group() {
    let (mut map, _) = blank();
    let mut kept = Object::point([1.0, 1.0]).name("kept");
    kept.id = 2;
    let lever = Object::point([2.0, 2.0]).name("lever").property("opens", Property::Object(2));
    map.layers.push(Layer::objects("near", [lever, Object::point([3.0, 3.0]).name("third")]));
    map.layers.push(Layer::group("outer", [Layer::group("inner", [Layer::objects("far", [kept])])]));
    assert_eq!((map.object(2).map(|it| &*it.name), map.object(0).is_none()), (Some("kept"), true));

    let map = TiledMap::new(map).unwrap();
    let names = [0, 1, 2, 3, 4].map(|id| map.object(id).map(|it| &*it.name));
    assert_eq!(names, [None, Some("lever"), Some("kept"), Some("third"), None]);
    assert_eq!(map.object(1).unwrap().properties.get("opens"), Some(&Property::Object(2)));
}

#[test]
fn a_new_anchor_leaves_an_objects_box_in_place() {
    let area = Rect::new([10.0, 20.0], [4.0, 6.0]);
    let object = Object::rect(area).anchor([0.5, 0.0]);
    assert_eq!((object.position, object.bounds()), (vec2(12.0, 20.0), area));
}

#[test]
fn a_loaded_tileset_keeps_its_animations_under_new_ids() {
    let read = load(
        r#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="40" tilewidth="16" tileheight="16">
        <image source="sheet.png"/><tile id="1"><animation><frame tileid="0" duration="250"/>
        <frame tileid="3" duration="500"/></animation></tile></tileset></map>"#,
    );
    let (mut map, _) = blank();
    let first = map.add_tileset(read.tilesets[0].clone());
    let map = TiledMap::new(map).unwrap();
    assert_eq!((first, &map.tile(first + 1).unwrap().animation[..]), (Tile(5), &[(Tile(5), 0.25), (Tile(8), 0.5)][..]));
}

#[test]
fn a_layer_with_its_own_grid_is_measured_by_that() {
    let (mut map, first) = blank();
    let mut fine = Layer::tiles("fine", Cells::from_fn([1, 1], |_| first));
    fine.grid = Some(Grid::orthogonal([20, 3], [2, 2]));
    fine.offset = vec2(0.0, -4.0);
    map.layers.push(fine);
    let map = TiledMap::new(map).unwrap();
    assert_eq!(solids::boxes(&map, "fine"), [Rect::new([0.0, 0.0], [2.0, 2.0])]);
    assert_eq!(map.bounds(), Rect::new([0.0, -4.0], [40.0, 36.0]));
}

#[test]
fn a_mistake_in_a_map_is_an_error_that_says_where() {
    #[track_caller]
    fn refused(spoil: impl FnOnce(&mut MapData, Tile), words: &[&str]) {
        let (mut map, first) = blank();
        spoil(&mut map, first);
        assert_fails(TiledMap::new(map), words);
    }
    let stray = |first: Tile| Layer::tiles("floor", Cells::from_fn([3, 1], |cell| first + cell.x as u32 * 2));
    refused(|map, first| map.layers.push(stray(first)), &["\"floor\"", "[2, 0]", "tile 5"]);
    let lost = Object::point([f32::NAN, 0.0]).name("lost");
    refused(|map, _| map.layers.push(Layer::objects("things", [lost])), &["\"things\"", "\"lost\"", "finite"]);
    let mut twin = Object::point(Vec2::ZERO);
    twin.id = 7;
    refused(|map, _| map.layers.push(Layer::objects("", [twin.clone(), twin])), &["id 7"]);
    refused(|map, _| map.tilesets.push(Tileset::new("second", [white(8)])), &["\"second\"", "add_tileset"]);
    refused(|map, first| map.tile_mut(first).unwrap().animation.push((Tile(9), 1.0)), &["\"sheet\"", "tile 9"]);
    let set = |tile, mark| TerrainSet::new("land", ["grass"], [(tile, [mark; 8])]);
    refused(|map, _| map.tilesets[0].terrain_sets.push(set(0, 2)), &["\"land\"", "1 terrains"]);
    refused(|map, _| map.tilesets[0].terrain_sets.push(set(4, 1)), &["\"land\"", "tile 4"]);
    refused(|map, _| map.grid = Grid::orthogonal([4, 4], [0, 8]), &["sides of a cell"]);
    refused(|map, _| map.grid = Grid::hexagonal([4, 4], [0, 8], Stagger::OddRows, 4), &["sides of a cell"]);
    refused(|map, _| map.grid = Grid::orthogonal([u32::MAX, 4], [8, 8]), &["limit"]);
    refused(|map, _| map.grid = Grid::oblique([4, 4], [8, 8], [8.0, 8.0]), &["skew"]);
    let nest = (0..100).fold(Layer::objects("", []), |inner, _| Layer::group("", [inner]));
    refused(|map, _| map.layers.push(nest), &["limit of 64"]);
    assert_fails(blank().0.tile_mut(Tile(5)), &["tile 5"]);
    assert_fails(Tileset::from_sheet("", &white(8), [0, 8], 0, 0), &["no size"]);
    assert_fails(Tileset::from_sheet("", &white(1).region(0, 0, 2000, 2000), [1, 1], 0, 0), &["limit"]);
    assert_eq!(Tileset::from_sheet("", &white(8), [4, 4], u32::MAX, u32::MAX).unwrap().tiles().count(), 0);
}

#[test]
fn adding_to_a_tile_keeps_its_flags() {
    assert_eq!(Tile(3 | Tile::FLIP_X) + 2, Tile(5 | Tile::FLIP_X));
    assert!(!(Tile(3) + u32::MAX).has(Tile::TURN_120));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn changed_since_lists_just_the_cells_that_differ(
        edits in prop::collection::vec((-20..20, -20..20, 0..3u32), 0..300),
        split in 0..300usize,
    ) {
        let (early, late) = edits.split_at(split.min(edits.len()));
        let apply = |cells: &mut Cells, edits: &[(i32, i32, u32)]| {
            for &(x, y, id) in edits {
                cells.set([x, y], Tile(id));
            }
        };
        let (mut then, mut unrelated) = (Cells::default(), Cells::default());
        apply(&mut then, early);
        apply(&mut unrelated, early);
        let mut now = then.clone();
        apply(&mut now, late);

        let model = |edits: &[(i32, i32, u32)]| BTreeMap::from_iter(edits.iter().map(|&(x, y, id)| ((x, y), id)));
        let before = model(early);
        let differs = |(cell, id): &((i32, i32), u32)| before.get(cell).unwrap_or(&0) != id;
        let wanted: Vec<_> = model(&edits).into_iter().filter(differs).map(|(cell, _)| cell).collect();
        for changed in [now.changed_since(&then), then.changed_since(&now), now.changed_since(&unrelated)] {
            let mut changed: Vec<(i32, i32)> = changed.map(Into::into).collect();
            changed.sort();
            prop_assert_eq!(&changed, &wanted);
        }
    }
}

#[test]
fn an_edit_to_a_large_layer_copies_little_of_it() {
    let then = Cells::from_fn([400, 400], |_| Tile(1));
    let cost = allocation_counter::measure(|| {
        let mut now = then.clone();
        now.set([200, 200], Tile(2));
        assert!(now.changed_since(&then).eq([ivec2(200, 200)]));
    });
    assert!(cost.bytes_total < 8000, "{cost:?}");
}
